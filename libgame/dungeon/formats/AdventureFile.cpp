#include "libgame/dungeon/formats/AdventureFile.h"

#include "libgame/core/Codecs.h"
#include "libgame/dungeon/formats/Migration.h"
#include "libgame/dungeon/formats/MigrationOfTranslations.h"

namespace kostka::dungeon {

QByteArray writeAdventure(const Adventure& adventure)
{
    return fileFormat.wrap(descriptionOf<Adventure>().write(adventure));
}

Result<Adventure> readAdventureIn(const JsonInParts& json, const QJsonValue& outline, bool isOlder)
{
    const auto migrated = [isOlder](const QJsonValue& owner) {
        return withLootAndSpellsListed(isOlder ? withStatBlocksRead(owner) : owner);
    };

    QJsonObject fields = migrated(outline).toObject();
    if (!fields.contains("maps"))
        return descriptionOf<Adventure>().read(migrated(outline));

    Codec<Map> part = codec::record<Map>();
    part.read = [&, read = part.read](const QJsonValue& entry) {
        return json.part(entry).map(migrated).and_then(read);
    };
    const auto maps = codec::list(part, 1, limits::maps).read(fields.take("maps"));
    if (!maps)
        return fail(maps.error().under("maps"));
    return descriptionOf<Adventure>().read(fields, {.maps = *maps});
}

Result<Adventure> readAdventure(const QByteArray& bytes)
{
    const auto file = fileFormat.open(bytes);
    if (!file)
        return fail(file.error());

    auto adventure = readAdventureIn(file->json, file->content, file->version < 3);
    const auto lacksSectors = [](const Map& map) { return map.sectors.isEmpty(); };
    if (adventure && (adventure->maps.isEmpty() || std::ranges::any_of(adventure->maps, lacksSectors)))
        return fail(Error{translate("Dungeon", "A dungeon needs a map with a list of sectors.")}.under("maps"));
    if (adventure && file->version < 3) {
        migrateToSimplifiedRules(*adventure);
        migrateOwnTranslations(*adventure);
    }
    return adventure;
}

} // namespace kostka::dungeon
