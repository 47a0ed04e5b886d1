#pragma once

#include "libgame/combat/creature/Creature.h"
#include "libgame/core/Id.h"

namespace kostka::combat {

using CombatantId = Id<struct CombatantTag>;
/// Indexes Encounter::creatures.
using CreatureId = Id<struct CreatureTag>;
/// Indexes Creature::features.
using FeatureId = Id<struct FeatureTag>;

enum class Role { Monster, PlayerCharacter };
enum class Life { Up, Dying, Stable, Dead };
enum class Stance {
    Normal,
    Delaying,
    Readied,
    Resumed, ///< has stepped in after a delay; until the next turn
};

/// How near to death someone is. Each rule set uses its own part.
struct DeathTrack
{
    int successes = 0;
    int failures = 0;
    int dying = 0;
    int wounded = 0;

    static Description<DeathTrack> describe();
    bool operator==(const DeathTrack&) const = default;
};

struct Combatant
{
    static constexpr int highestLevel = 30;

    CombatantId id;
    QString name;
    Role role = Role::Monster;
    std::optional<CreatureId> creature;
    bool hidden = false; ///< from the players

    int hitPoints = 0;
    int maxHitPoints = 0;
    int temporaryHitPoints = 0;
    std::optional<int> armorClass;
    int constitution = 10;
    Life life = Life::Up;
    DeathTrack death;

    int initiative = 0; ///< only decides where it is placed on the ring
    int initiativeModifier = 0;
    bool awaitsRoll = false; ///< a character whose player has not given a roll; the tracker's own stands in
    Stance stance = Stance::Normal;

    std::optional<Challenge> challenge; ///< a character's level
    int experience = 0;

    int legendaryActions = 0;
    int legendarySpent = 0;
    QList<FeatureId> spentUses; ///< a feature is listed once for each use

    bool isCharacter() const { return role == Role::PlayerCharacter; }
    bool isWaiting() const { return stance == Stance::Delaying || stance == Stance::Readied; }
    int level() const { return std::clamp(challenge.value_or(Challenge{1}).numerator, 1, highestLevel); }

    /// A dying character still has turns.
    bool isDefeated() const { return life == Life::Dead || (!isCharacter() && life != Life::Up); }

    static Description<Combatant> describe();
    bool operator==(const Combatant&) const = default;
};

} // namespace kostka::combat
