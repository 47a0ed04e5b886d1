#pragma once

#include "libgame/dungeon/play/engine/Engine.h"
#include "libgame/dungeon/play/monsters/Sight.h"

namespace kostka::dungeon::monsters {

/// What the monsters of one tick share, so that none has to look at all the others.
/// It is worked out from the world and thrown away, so nothing outlives the tick but the world itself.
class TickIndex
{
public:
    /// The party is no nearer than this to whatever stepsFromParty() does not find.
    static constexpr int farFromParty = 12;

    explicit TickIndex(Engine& engine);

    Engine& engine() const { return m_engine; }
    const World& world() const { return m_engine.world(); }

    /// Two monsters fit on a square, or one big one; the bodiless always do.
    bool hasRoom(SectorId sector, const MonsterKind& kind) const;
    bool isEmpty(SectorId sector) const { return m_load[size_t(sector.value)] == 0; }
    bool isAlone(SectorId sector, const MonsterKind& kind) const;

    /// Through the engine, so the monster may end up elsewhere, or dead.
    void move(MonsterId id, Place to);

    const Sight& sight();
    int stepsFromParty(SectorId sector);

    /// Once the searches of this tick have covered many sectors, further monsters plan in the next one.
    bool hasTimeToPlan() const;
    void countSearched(size_t sectors) { m_searched += sectors; }

private:
    void survey();

    Engine& m_engine;
    std::vector<int> m_load; ///< by sector
    int m_keenestSight = 0;
    size_t m_searched = 0;
    std::optional<Sight> m_sight;
    QHash<int, int> m_stepsFromParty;
};

} // namespace kostka::dungeon::monsters
