#pragma once

#include "libgame/combat/Creature.h"
#include "libgame/combat/LogEntry.h"
#include "libgame/core/Id.h"
#include "libgame/core/Random.h"
#include "libgame/core/SharedList.h"

#include <variant>

namespace kostka::combat {

using CombatantId = Id<struct CombatantTag>;
using EffectId = Id<struct EffectTag>;

/// Indexes Encounter::creatures.
using CreatureId = Id<struct CreatureTag>;

enum class Role { Monster, PlayerCharacter };

struct Combatant
{
    CombatantId id;
    QString name;
    Role role = Role::Monster;
    int hitPoints = 0;
    int maxHitPoints = 0;
    std::optional<int> armorClass;
    int initiative = 0; ///< only seeds the order
    std::optional<CreatureId> creature;

    /// A player character at 0 is dying, and still has turns.
    bool isDefeated() const { return role == Role::Monster && hitPoints == 0; }

    bool operator==(const Combatant&) const = default;
};

enum class EffectKind {
    Passive, ///< passed silently, like an armour bonus
    Active,  ///< has a turn of its own, like poison
};

struct Effect
{
    static constexpr int mostRounds = 99'999;

    EffectId id;
    QString name;
    EffectKind kind = EffectKind::Passive;
    QList<CombatantId> targets;
    std::optional<CombatantId> source; ///< may have left the fight since
    int rounds = 1;
    int passes = 0; ///< how often the turn has reached its place

    /// The running round counts as left.
    int roundsLeft() const { return rounds - std::max(0, passes - 1); }

    bool operator==(const Effect&) const = default;
};

/// A place on the ring of turns.
using Place = std::variant<CombatantId, EffectId>;

/// A fight. Commands.h has everything that can happen to it.
struct Encounter
{
    SharedList<Combatant> combatants;
    SharedList<Effect> effects;
    SharedList<Creature> creatures; ///< the stat blocks in use, so that a saved fight needs no bestiary

    QList<Place> ring;           ///< from the top of the round; whoever delays is not on it
    std::optional<Place> acting; ///< kept by identity, so no edit of the ring moves the turn
    int round = 0;               ///< 0 until the fight starts

    int lastId = 0;
    Random random;
    SharedList<LogEntry> log;

    bool hasStarted() const { return round > 0; }

    /// Null if there is none with that id.
    const Combatant* find(CombatantId id) const;
    const Effect* find(EffectId id) const;

    /// These must exist.
    Combatant& edit(CombatantId id);
    Effect& edit(EffectId id);

    QString nameOf(const Place& place) const;
    QString namesOf(const QList<CombatantId>& ids) const;

    bool isDelaying(CombatantId id) const { return !ring.contains(Place(id)); }
    std::optional<CombatantId> actingCombatant() const;
    QList<Effect> effectsOn(CombatantId id) const;

    /// Says why no fight can be in this state.
    Result<> validate() const;

    bool operator==(const Encounter&) const = default;
};

} // namespace kostka::combat
