#include "libgame/dungeon/table/ExpeditionFile.h"

#include "libgame/core/Codecs.h"
#include "libgame/dungeon/model/Identity.h"
#include "libgame/dungeon/table/Logbook.h"

namespace kostka::dungeon {

QByteArray writeExpedition(const Expedition& expedition)
{
    return expeditionFormat.wrap(descriptionOf<Expedition>().write(expedition));
}

Result<Expedition> readExpedition(const QByteArray& bytes)
{
    return expeditionFormat.unwrap(bytes).and_then(codec::record<Expedition>().read);
}

Result<Expedition> readExpeditionInto(const Adventure& adventure, const QByteArray& bytes)
{
    const auto elsewhere =
        fail(translate("DungeonTable", "This expedition is into another dungeon. Open that one first."));

    return expeditionFormat.unwrap(bytes).and_then([&](const QJsonObject& content) -> Result<Expedition> {
        if (content.contains("dungeon")) {
            const auto expedition = descriptionOf<Expedition>().read(content);
            return !expedition || expedition->dungeon == identityOf(adventure) ? expedition : elsewhere;
        }

        return findInLogbook(content, adventure).and_then([&](const std::optional<LogbookMatch>& match) {
            return match ? Result<Expedition>(match->expedition) : elsewhere;
        });
    });
}

} // namespace kostka::dungeon
