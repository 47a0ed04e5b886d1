#include "editors/dungeon/table/TableSession.h"

#include "editors/common/Progress.h"
#include "libgame/combat/map/MapPlaces.h"
#include "libgame/core/files/Files.h"
#include "libgame/dungeon/model/Identity.h"
#include "libgame/dungeon/table/ExpeditionFile.h"
#include "libgame/dungeon/table/Exploring.h"
#include "libgame/dungeon/table/level/LevelProgress.h"

#include <QTimer>

namespace kostka::dungeon {
namespace {

/// Null unless the dungeon has that level, as it was when the map was made.
std::shared_ptr<const DungeonLevel> levelWithOrigin(const Adventure& adventure, const LevelOrigin& origin)
{
    const auto map = mapWithSerial(adventure, origin.map);
    if (!map || !adventure.map(*map).has(origin.focus) || identityOf(adventure) != origin.dungeon)
        return nullptr;

    auto level = std::make_shared<const DungeonLevel>(adventure, Location{*map, origin.focus});
    return level->origin().hasSameGround(origin) ? level : nullptr;
}

} // namespace

TableSession::TableSession(Tracker& tracker, Workspace& workspace, QWidget* window)
    : m_tracker(tracker)
    , m_window(window)
    , m_expeditions(workspace)
{}

Result<> TableSession::begin()
{
    const OpenDungeon dungeon = m_tracker.openDungeon();
    return makeLevel(dungeon.adventure, keptExpedition(dungeon.adventure))
        .and_then([&](const LevelPointer& made) -> Result<> {
            if (!made)
                return {};

            const Expedition before = keptExpedition(dungeon.adventure);
            const bool isSameDungeon = level() && before.dungeon == m_expedition.dungeon;
            const bool isUpToDate = isSameDungeon && before == m_expedition;
            if (isUpToDate && m_party && made->origin().hasSameGround(m_level->origin()) &&
                made->origin().notes == LevelOrigin::of(*m_followed)->notes) {
                m_level = made;
                m_dungeonPath = dungeon.path;
                emit changed();
                m_tracker.comeForward();
                return {};
            }

            const combat::Table table =
                level() && !isSameDungeon ? withoutRoomMonsters(m_tracker.table(), m_expedition) : m_tracker.table();
            return enterLevel(table, *made, before, isUpToDate ? level() : nullptr).map([&](const combat::Table& next) {
                commit(next, translate("BattleMap", "change of map"), made, dungeon.path, before, before);
                m_tracker.comeForward();
            });
        });
}

Result<> TableSession::replace(const Expedition& expedition, const QString& dungeonPath)
{
    if (const auto dungeon = dungeonAtHand(expedition.dungeon))
        return enter(*dungeon, expedition);

    return m_expeditions.replace(expedition, dungeonPath).map([this] {
        emit announcement(translate("DungeonTab", "The expedition is back. Open its dungeon to go on with it."));
    });
}

Result<> TableSession::openExpedition(const QString& path)
{
    const auto read = [this](const QByteArray& bytes) {
        auto expedition = readExpeditionInto(m_tracker.openDungeon().adventure, bytes);
        return expedition || !level() ? expedition : readExpeditionInto(m_level->adventure(), bytes);
    };
    return parseFile(path, read).and_then([this](const Expedition& expedition) { return replace(expedition, {}); });
}

void TableSession::followFight()
{
    m_expeditions.followFight(fight());

    const auto origin = fight().map ? LevelOrigin::of(*fight().map) : std::nullopt;
    if (origin && m_level && origin->hasSameGround(m_level->origin())) {
        m_soughtOrigin.clear();
        record(*origin);
    } else {
        m_followed.reset();
        if (origin && std::exchange(m_soughtOrigin, fight().map->origin) != fight().map->origin) {
            // Later, since it may have to build the dungeon tab.
            m_isSeeking = true;
            QTimer::singleShot(0, this, &TableSession::seekLevel);
        }
    }

    const auto party = level() ? squareOfParty(fight()) : std::nullopt;
    if (std::exchange(m_party, party) != party && party && (!m_chosen || !fight().hasStarted())) {
        m_chosen = party;
        emit squareWanted(*party);
    }
    emit changed();
}

void TableSession::forgetMap()
{
    m_followed.reset();
    m_soughtOrigin.clear();
}

bool TableSession::lacksDungeon() const
{
    return !level() && !m_isSeeking && fight().map && LevelOrigin::of(*fight().map);
}

void TableSession::choose(QPoint square)
{
    m_chosen = square;
    emit changed();
}

void TableSession::stepParty(Direction direction)
{
    const auto step = stepOfParty(*m_level, fight(), direction);
    if (!step)
        emit notice(step.error().text());
    else if (const auto* to = std::get_if<Location>(&*step))
        takePartyTo(*to);
    else
        m_tracker.run(std::get<combat::Command>(*step));
}

void TableSession::takePartyTo(const Location& to)
{
    if (const auto square = m_level->squareOf(to)) {
        m_chosen.reset();
        m_tracker.run(combat::gatheringAt(fight(), partyIn(fight()), *square));
        return;
    }

    const Adventure adventure = m_level->adventure();
    const auto arriving = [&] {
        Expedition expedition = m_expedition;
        putParty(adventure, expedition, to);
        return expedition;
    };
    report(makeLevel(adventure, arriving()).and_then([&](const LevelPointer& made) -> Result<> {
        if (!made)
            return {};
        return enterLevel(m_tracker.table(), *made, arriving()).map([&](const combat::Table& next) {
            commit(next, translate("BattleMap", "change of map"), made, m_dungeonPath, m_expedition, arriving());
        });
    }));
}

void TableSession::meetMonstersOf(const std::vector<SectorId>& room)
{
    Expedition engaged = m_expedition;
    report(meetMonsters(m_tracker.table(), *m_level, engaged, room, m_tracker.bestiary())
               .map([&](const combat::Table& next) {
                   commit(next, combat::AddEncounter().stepName(), m_level, m_dungeonPath, m_expedition, engaged);
                   // The party's own room may be another, and this one has the notes.
                   if (const auto square = m_level->layout().squareOf(room.front()))
                       emit squareWanted(*square);
               }));
}

void TableSession::toggle(const ChecklistEntry& entry)
{
    combat::Table next = m_tracker.table();
    Expedition ticked = m_expedition;
    entry.toggle(*m_level, next.fight, ticked);

    //: Follows "Undo:". The game master marks a monster as dead, or a secret as found.
    commit(next, translate("DungeonTable", "marking as dead or found"), m_level, m_dungeonPath, m_expedition, ticked);
}

void TableSession::beginAgain()
{
    const OpenDungeon dungeon = *dungeonAtHand(m_expedition.dungeon);
    Expedition fresh = newExpedition(dungeon.adventure);
    fresh.id = QUuid::createUuid();
    report(enter(dungeon, fresh));
}

std::optional<OpenDungeon> TableSession::dungeonAtHand(const QUuid& identity) const
{
    if (OpenDungeon open = m_tracker.openDungeon(); identityOf(open.adventure) == identity)
        return open;
    if (level() && m_level->origin().dungeon == identity)
        return OpenDungeon{m_level->adventure(), m_dungeonPath};
    return std::nullopt;
}

Expedition TableSession::keptExpedition(const Adventure& adventure)
{
    const Expedition fresh = newExpedition(adventure);
    return m_expeditions.into(fresh.dungeon).value_or(fresh);
}

/// Null if the user cancels.
Result<TableSession::LevelPointer> TableSession::makeLevel(const Adventure& adventure, const Expedition& expedition)
{
    const auto party = whereIsParty(adventure, expedition);
    return (party ? Result<Location>(*party) : entranceOf(adventure)).map([&](const Location& focus) {
        LevelPointer made;
        const auto make = [&](const std::stop_token& /*stop*/) {
            made = std::make_shared<const DungeonLevel>(adventure, focus);
        };
        return runWithProgress(m_window, translate("DungeonTable", "Making the map…"), make) ? made : nullptr;
    });
}

Result<> TableSession::enter(const OpenDungeon& dungeon, const Expedition& replacement)
{
    return makeLevel(dungeon.adventure, replacement).and_then([&](const LevelPointer& made) -> Result<> {
        if (!made)
            return fail(translate("DungeonTable", "Making the map was cancelled."));

        const Expedition before = keptExpedition(dungeon.adventure);
        const combat::Table table = withoutRoomMonsters(m_tracker.table(), level() ? m_expedition : before);
        return enterLevel(table, *made, replacement).and_then([&](const combat::Table& next) {
            return m_expeditions.replace(replacement, dungeon.path).map([&] {
                //: Follows "Undo:".
                commit(next, translate("DungeonTable", "change of expedition"), made, dungeon.path, before,
                       replacement);
                m_tracker.comeForward();
            });
        });
    });
}

void TableSession::commit(const combat::Table& next, const Text& step, const LevelPointer& level, const QString& path,
                          const Expedition& before, const Expedition& after)
{
    // Of a level, and of the list of what was seen.
    constexpr qint64 bytesOfSector = 256;
    constexpr qint64 bytesOfMark = sizeof(SectorMark);
    const qint64 memory = std::ssize(level->layout().sectors()) * (level == m_level ? bytesOfMark : bytesOfSector);

    m_tracker.commit(next, step, memory, [=, this, formerLevel = m_level, formerPath = m_dungeonPath](bool isDone) {
        m_level = isDone ? level : formerLevel;
        m_dungeonPath = isDone ? path : formerPath;
        m_expeditions.advance(isDone ? after : before, path);
    });
}

void TableSession::record(const LevelOrigin& origin)
{
    const combat::BattleMap& map = *fight().map;
    const Expedition kept =
        m_expeditions.into(origin.dungeon).value_or(Expedition{.dungeon = origin.dungeon, .id = origin.expedition});
    std::optional<combat::BattleMap> before = std::exchange(m_followed, std::nullopt);
    if (kept.id != origin.expedition)
        return;

    // Of a map that is new here, all that it shows is added.
    if (!before || before->origin != map.origin) {
        before = m_level->ground();
        if (origin.notes != m_level->origin().notes)
            before->rooms = map.rooms;
        m_party.reset();
        m_chosen.reset();
    }

    m_expedition = kept;
    recordChanges(*m_level, *before, map, m_expedition);
    recordParty(*m_level, fight(), m_expedition);
    if (m_expedition != kept)
        m_expeditions.advance(m_expedition, m_dungeonPath);
    m_followed = map;
}

void TableSession::seekLevel()
{
    QList<OpenDungeon> dungeons{m_tracker.openDungeon()};
    if (m_level)
        dungeons.append({m_level->adventure(), m_dungeonPath});

    const auto origin = fight().map ? LevelOrigin::of(*fight().map) : std::nullopt;
    const auto seek = [dungeons, origin](const std::stop_token& /*stop*/) -> std::pair<LevelPointer, QString> {
        for (const OpenDungeon& dungeon : dungeons) {
            if (const LevelPointer found = origin ? levelWithOrigin(dungeon.adventure, *origin) : nullptr)
                return {found, dungeon.path};
        }
        return {};
    };
    m_seeking.start(seek, [this](const std::pair<LevelPointer, QString>& found) {
        m_isSeeking = false;
        if (found.first && !level())
            std::tie(m_level, m_dungeonPath) = found;
        followFight();
    });

    // A small level is there before the next input.
    m_seeking.finishWithin(std::chrono::milliseconds(40));
}

void TableSession::report(const Result<>& outcome)
{
    if (!outcome)
        emit problem(outcome.error().text());
}

} // namespace kostka::dungeon
