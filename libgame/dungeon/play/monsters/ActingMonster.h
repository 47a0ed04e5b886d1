#pragma once

#include "libgame/dungeon/play/monsters/Flood.h"
#include "libgame/dungeon/play/monsters/TickIndex.h"

namespace kostka::dungeon::monsters {

class Specproc;

/// Whether a search goes round squares that have no room, or hopes that they will clear.
enum class Crowds { Avoided, Ignored };

enum class Progress {
    Arrived, ///< before this step, so none was taken
    UnderWay,
    Blocked,
};

/// One monster while it decides: what it can sense and do. Any call that moves it may kill it; after that, only
/// exists() may be called.
class ActingMonster
{
public:
    ActingMonster(TickIndex& scene, MonsterId id);

    TickIndex& scene() const { return m_scene; }
    Engine& engine() const { return m_scene.engine(); }
    const World& world() const { return m_scene.world(); }
    const Map& map() const { return world().map(); }
    Random& random() const { return engine().world().random; }

    MonsterId id() const { return m_id; }
    bool exists() const { return world().find(m_id) != nullptr; }
    const Monster& self() const { return world().here().monsters[index()]; }
    Monster& edit() { return engine().world().here().monsters[index()]; }
    SectorId sector() const { return self().place.sector; }
    const MonsterKind& kind() const { return m_kind; }
    const Specproc& specproc() const { return m_specproc; }

    bool has(Behaviour behaviour) const { return m_kind.behaviour.testFlag(behaviour); }
    bool has(Trait trait) const { return m_kind.traits.testFlag(trait); }
    bool has(Condition condition) const { return hasCondition(statsOf(m_kind, self()), condition); }

    // Senses

    /// Where it stands from the party, if it would see the party on turning round.
    std::optional<Offset> lineFromParty() const;

    /// In the half of the world that it faces, or right beside it.
    bool seesParty() const;

    std::optional<Bearing> bearing() const { return bearingOf(map(), world().party, sector()); }
    bool isBesideParty() const;
    int stepsFromParty() const { return m_scene.stepsFromParty(sector()); }
    void faceParty();

    // Ways

    /// Where a side would take it, whoever stands there; `nowhere` if it would not go through.
    SectorId beyond(Place side) const;
    bool hasRoomIn(SectorId sector) const;
    bool canGo(Direction direction) const;

    /// The sectors that it can walk to, as far as the first goal.
    Flood explore(int mostSteps, Crowds crowds, const std::function<bool(SectorId)>& isGoal) const;

    /// The shortest; with no steps if it stands at a goal.
    std::optional<QList<Direction>> wayTo(const std::function<bool(SectorId)>& isGoal, int mostSteps,
                                          Crowds crowds) const;

    // Steps

    /// Needs canGo(). At a shut door, it opens that instead.
    void go(Direction direction);

    /// One step along a path that it keeps for the next ones.
    Progress walkTo(SectorId target, int mostSteps = anyDistance);

    /// One step away from the party, unless it is cornered.
    bool retreat();

private:
    qsizetype index() const;
    bool isInTerritory(SectorId sector) const;
    bool plan(SectorId target, int mostSteps, Crowds crowds);

    /// Bends its path round whoever stands in the way, if there is room close by.
    void sidestep();

    /// Returns whether it has gone through.
    bool cross(Direction direction);
    void collect();

    TickIndex& m_scene;
    MonsterId m_id;
    mutable qsizetype m_index = 0; ///< where it was last found among the monsters
    const ExitTable* m_ways;
    const MonsterKind& m_kind; ///< kinds never change in play
    const Specproc& m_specproc;
    mutable std::optional<std::vector<SectorId>> m_territory;
};

} // namespace kostka::dungeon::monsters
