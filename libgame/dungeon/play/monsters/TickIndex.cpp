#include "libgame/dungeon/play/monsters/TickIndex.h"

#include "libgame/dungeon/play/engine/Floors.h"
#include "libgame/dungeon/play/monsters/Flood.h"

namespace kostka::dungeon::monsters {
namespace {

constexpr int roomInSector = 2;

int bulkOf(const MonsterKind& kind)
{
    if (kind.traits.testFlag(Trait::Bodiless))
        return 0;
    return kind.behaviour.testFlag(Behaviour::Big) ? roomInSector : 1;
}

} // namespace

TickIndex::TickIndex(Engine& engine)
    : m_engine(engine)
{
    survey();
}

bool TickIndex::hasRoom(SectorId sector, const MonsterKind& kind) const
{
    return bulkOf(kind) == 0 || m_load[size_t(sector.value)] + bulkOf(kind) <= roomInSector;
}

bool TickIndex::isAlone(SectorId sector, const MonsterKind& kind) const
{
    return m_load[size_t(sector.value)] == bulkOf(kind) && sector != world().party.sector;
}

void TickIndex::move(MonsterId id, Place to)
{
    const SectorId from = world().find(id)->place.sector;
    const SectorId party = world().party.sector;
    const qsizetype count = world().here().monsters.size();

    Floors(m_engine).moveMonster(id, to);

    if (world().here().monsters.size() != count || world().party.sector != party) {
        survey();
        return;
    }

    const Monster& moved = *world().find(id);
    const int bulk = bulkOf(*world().kindOf(moved));
    m_load[size_t(from.value)] -= bulk;
    m_load[size_t(moved.place.sector.value)] += bulk;
}

const Sight& TickIndex::sight()
{
    if (!m_sight)
        m_sight.emplace(world().map(), world().party.sector, m_keenestSight);
    return *m_sight;
}

int TickIndex::stepsFromParty(SectorId sector)
{
    if (m_stepsFromParty.isEmpty()) {
        for (const Reached& each : flood(world().map(), world().party.sector, SideFlag::BlocksParty, farFromParty))
            m_stepsFromParty.insert(each.sector.value, each.steps);
    }
    return m_stepsFromParty.value(sector.value, farFromParty);
}

bool TickIndex::hasTimeToPlan() const
{
    constexpr size_t sectorsInTick = 3000;
    return m_searched < sectorsInTick;
}

void TickIndex::survey()
{
    m_sight.reset();
    m_stepsFromParty.clear();
    m_load.assign(size_t(world().map().sectors.size()), 0);

    for (const Monster& monster : world().here().monsters) {
        const MonsterKind& kind = *world().kindOf(monster);
        m_load[size_t(monster.place.sector.value)] += bulkOf(kind);
        m_keenestSight = std::max(m_keenestSight, kind.sight);
    }
}

} // namespace kostka::dungeon::monsters
