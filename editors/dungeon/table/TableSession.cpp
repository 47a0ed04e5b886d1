#include "editors/dungeon/table/TableSession.h"

#include "libgame/dungeon/model/Identity.h"
#include "libgame/dungeon/table/Exploring.h"
#include "libgame/dungeon/table/RoomMonsters.h"
#include "libgame/dungeon/table/Rooms.h"

namespace kostka::dungeon {

TableSession::TableSession(EditingContext& editing, Tracker& tracker)
    : m_editing(editing)
    , m_tracker(tracker)
{
    connect(&tracker.expeditions(), &KeptExpeditions::changed, this, &TableSession::catchUp);
    connect(&tracker, &Tracker::fightChanged, this, &TableSession::changed);
    connect(&editing.document(), &Document::replaced, this, [this] {
        m_history.clear();
        m_dungeon = {};
    });
    connect(&editing, &EditingContext::mapSwitched, this, [this] { choose(nowhere); });
}

void TableSession::resume()
{
    m_dungeon = identityOf(adventure());
    catchUp();
    turnToParty();
}

std::optional<Location> TableSession::party() const
{
    return whereIsParty(adventure(), m_expedition);
}

void TableSession::choose(SectorId id)
{
    m_chosen = m_editing.map().has(id) ? id : nowhere;
    m_room = roomAround(m_editing.map(), m_chosen);
    m_progress = progressIn(adventure(), m_expedition, m_editing.mapId());
    emit changed();
}

void TableSession::edit(const std::function<void(Expedition&)>& work)
{
    tryEdit([&](Expedition& expedition) {
        work(expedition);
        return Result<>();
    });
}

void TableSession::tryEdit(const std::function<Result<>(Expedition&)>& work)
{
    catchUp();

    Expedition edited = m_expedition;
    const Result<> done = work(edited);
    emit m_editing.notice(done ? Text() : done.error().text());

    if (done && edited != m_expedition) {
        remember(m_expedition);
        enter(edited);
    }
}

Result<> TableSession::replace(const Expedition& expedition)
{
    const Expedition former = m_expedition;
    return m_tracker.expeditions().replace(expedition, m_editing.document().path()).map([&] {
        remember(former);
        turnToParty();
    });
}

void TableSession::takeBack()
{
    // Taking a step back does not revive the monsters that died in the tracker.
    Expedition earlier = m_history.takeLast();
    countTheDead(earlier, m_tracker.fight());
    enter(earlier);
}

void TableSession::beginFight()
{
    const MapId map = m_editing.mapId();
    const RoomEncounter roomEncounter =
        RoomEncounter::of(adventure(), m_expedition, map, m_room, m_tracker.fight(), m_tracker.bestiary());
    if (const Result<> added = m_tracker.add(roomEncounter); !added) {
        emit m_editing.problem(added.error().text());
        return;
    }

    // The history is cleared, because earlier states do not know which combatant is which monster. The tracker's own
    // Undo takes this back.
    Expedition engaged = m_expedition;
    engage(adventure(), engaged, map, roomEncounter, m_tracker.fight());
    m_history.clear();
    enter(engaged);
    m_tracker.comeForward();
}

void TableSession::enter(const Expedition& expedition)
{
    const auto before = party();
    Document& dungeon = m_editing.document();
    m_tracker.expeditions().advance(expedition, dungeon.path());
    if (party() != before)
        turnToParty();

    // Mark an untitled dungeon as modified. Otherwise New or Open would drop it, and the expedition would be useless.
    if (dungeon.path().isEmpty() && !dungeon.isModified())
        dungeon.setStatus({}, true);
}

void TableSession::remember(const Expedition& former)
{
    constexpr qsizetype mostSteps = 200;

    m_history.append(former);
    if (m_history.size() > mostSteps)
        m_history.removeFirst();
}

void TableSession::turnToParty()
{
    const auto where = party();
    if (!where)
        return;

    const Cell cell = adventure().map(where->map).sector(where->sector).cell;
    if (where->map != m_editing.mapId())
        m_editing.showMap(where->map);
    m_editing.showLayer(cell.layer);
    choose(where->sector);
    emit turnedTo(cell);
}

void TableSession::catchUp()
{
    const auto kept = m_tracker.expeditions().into(m_dungeon);
    m_expedition = kept ? *kept : newExpedition(adventure());
    choose(m_chosen);
}

} // namespace kostka::dungeon
