#include "editors/dungeon/table/KeptExpeditions.h"

#include "editors/common/Settings.h"
#include "libgame/core/Codecs.h"
#include "libgame/core/files/Files.h"
#include "libgame/dungeon/model/Identity.h"
#include "libgame/dungeon/table/ExpeditionFile.h"
#include "libgame/dungeon/table/Logbook.h"
#include "libgame/dungeon/table/RoomMonsters.h"

namespace kostka::dungeon {
namespace {

constexpr QLatin1String expeditionPrefix("expedition-");

struct LogbookClaims
{
    static constexpr auto key = "logbook";

    QList<int> claimed; ///< the expeditions of the logbook that were migrated already

    static Description<LogbookClaims> describe()
    {
        return Description<LogbookClaims>().stored("claimed", &LogbookClaims::claimed,
                                                   codec::list(codec::number(0, INT32_MAX)));
    }
};

Text unreadableExpedition(const Error& error)
{
    return translate("DungeonTable", "A stored expedition cannot be read. %1").arg(error.text());
}

} // namespace

WorkKind KeptExpeditions::kind()
{
    return {"expedition", translate("DungeonTable", "Expedition")};
}

std::optional<Expedition> KeptExpeditions::into(const QUuid& dungeon)
{
    return entryOf(dungeon).expedition;
}

void KeptExpeditions::advance(const Expedition& expedition, const QString& dungeonPath)
{
    // It is not read again here: if another Kostka has written it meanwhile, that version is set aside.
    Entry& entry =
        m_entries.contains(expedition.dungeon) ? m_entries.at(expedition.dungeon) : entryOf(expedition.dungeon);
    entry.expedition = expedition;
    entry.dungeonPath = dungeonPath;
    ++entry.changes;
    entry.draft->noteChange();
}

Result<> KeptExpeditions::replace(const Expedition& expedition, const QString& dungeonPath)
{
    Entry& entry = entryOf(expedition.dungeon);
    return entry.draft
        ->replaceAndTell([&] {
            entry.changes = 0;
            advance(expedition, dungeonPath);
            return Result<>();
        })
        .and_then([&] { return entry.draft->storeNow(); });
}

void KeptExpeditions::followFight(const combat::Encounter& fight)
{
    if (!std::exchange(m_hasListed, true)) {
        for (const QString& name : m_workspace.sharedNames(expeditionPrefix))
            entryOf(QUuid::fromString(name.mid(expeditionPrefix.size())));
    }

    const auto counted = [&](std::optional<Expedition> expedition) {
        if (expedition)
            countTheDead(*expedition, fight);
        return expedition;
    };
    for (const auto& [dungeon, entry] : m_entries) {
        if (counted(entry.expedition) == entry.expedition)
            continue;
        if (const auto latest = counted(into(dungeon)))
            advance(*latest, entry.dungeonPath);
    }
}

void KeptExpeditions::migrateLogbook(const Adventure& adventure, Settings& settings)
{
    const QString file = m_workspace.dataFolder().filePath("logbook.kexpedition");
    if (!QFile::exists(file) || into(identityOf(adventure)))
        return;

    auto claims = settings.optionsOf<LogbookClaims>(LogbookClaims::key);
    const auto match = parseFile(file, [&](const QByteArray& bytes) {
        return expeditionFormat.unwrap(bytes).and_then(
            [&](const QJsonObject& logbook) { return findInLogbook(logbook, adventure, claims.claimed); });
    });

    if (!match) {
        emit m_workspace.problem(unreadableExpedition(match.error()));
    } else if (*match && replace((*match)->expedition, {})) {
        claims.claimed << (*match)->index;
        settings.setOptionsOf(LogbookClaims::key, claims);
    }
}

KeptExpeditions::Entry& KeptExpeditions::entryOf(const QUuid& dungeon)
{
    Entry& entry = m_entries[dungeon];
    if (!entry.draft) {
        const auto takeSnapshot = [&entry] {
            const Expedition expedition = entry.expedition.value_or(Expedition());
            return KeptWork::Snapshot{{.path = entry.dungeonPath,
                                       .modified = true,
                                       .summary = expedition.summary().toString(),
                                       .changes = entry.changes},
                                      [expedition] { return writeExpedition(expedition); }};
        };
        const QString file = m_workspace.sharedFile(expeditionPrefix + dungeon.toString(QUuid::WithoutBraces));
        entry.draft = std::make_unique<KeptWork>(m_workspace, kind(), file, takeSnapshot);
    }

    const auto load = [&entry](const Draft& draft) {
        return readExpedition(draft.content).map([&](const Expedition& expedition) {
            entry.expedition = expedition;
            entry.dungeonPath = draft.path;
            entry.changes = draft.changes;
        });
    };
    if (const Result<> read = entry.draft->isUnread() ? entry.draft->read(load) : Result<>(); !read)
        emit m_workspace.problem(unreadableExpedition(read.error()));
    return entry;
}

} // namespace kostka::dungeon
