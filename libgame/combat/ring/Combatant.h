#pragma once

#include "libgame/combat/creature/Creature.h"
#include "libgame/core/Id.h"

#include <QPoint>

namespace kostka::combat {

using CombatantId = Id<struct CombatantTag>;
/// Indexes Encounter::creatures.
using CreatureId = Id<struct CreatureTag>;
/// Indexes Creature::features.
using FeatureId = Id<struct FeatureTag>;

enum class Role { Monster, PlayerCharacter };
/// An ally is a monster that fights for the party.
enum class CombatSide { Party, Ally, Enemy };

enum class RestLength { Short, Long };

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

/// How much of the maximum of hit points comes from effects, so that it can be taken back when they end.
struct MaximumChange
{
    int raised = 0;
    int lowered = 0;

    static Description<MaximumChange> describe();
    bool operator==(const MaximumChange&) const = default;
};

/// What a caster's spells need to know. A missing figure is worked out from the others.
struct CasterFigures
{
    std::optional<int> difficulty;
    std::optional<int> attackBonus;
    std::optional<int> modifier;

    static Description<CasterFigures> describe();
    bool operator==(const CasterFigures&) const = default;
};

/// The hit points that someone has in another shape.
enum class ShapeHealth {
    OwnPool,        ///< the shape's; at 0 it ends, and the rest of the damage carries over
    WhileTemporary, ///< their own, and temporary ones; it ends when those are gone
    Kept,           ///< their own; it ends when they drop
};

/// Another shape that someone has taken, and the figures that they get back when it ends.
struct TakenShape
{
    CreatureId creature;
    ShapeHealth health = ShapeHealth::OwnPool;

    int hitPoints = 0;
    int maxHitPoints = 0;
    MaximumChange maximumChange;
    std::optional<int> armorClass;
    QList<FeatureId> spentUses;

    static Description<TakenShape> describe();
    bool operator==(const TakenShape&) const = default;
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

    QList<int> spentSlots;   ///< a level is listed once for each slot
    QStringList spentSpells; ///< of those with uses a day; likewise
    CasterFigures casting;   ///< as they were last given
    QList<int> spentHitDice; ///< the sides of each

    bool isAlly = false;
    bool isInLair = false; ///< one that gives it more uses; a lair with a turn is an effect
    std::optional<TakenShape> shape;
    MaximumChange maximumChange;      ///< `maxHitPoints` includes it
    int attacksMade = 0;              ///< in its present turn
    bool mayRegenerate = false;       ///< it is down, but gets up unless that is stopped
    bool regenerationStopped = false; ///< for its next turn

    QString note;        ///< the game master's
    QByteArray portrait; ///< its own picture, in place of the stat block's

    std::optional<QPoint> square; ///< the top left one of its token, while the fight has a map
    bool awaitsSight = false;     ///< it is hidden only until a character sees it

    CombatSide side() const
    {
        return isCharacter() ? CombatSide::Party : isAlly ? CombatSide::Ally : CombatSide::Enemy;
    }
    bool isCharacter() const { return role == Role::PlayerCharacter; }
    bool isWaiting() const { return stance == Stance::Delaying || stance == Stance::Readied; }
    int level() const { return std::clamp(challenge.value_or(Challenge{1}).numerator, 1, highestLevel); }

    /// A dying character still has turns.
    bool isDefeated() const { return life == Life::Dead || (!isCharacter() && life != Life::Up); }

    /// A troll at 0 is defeated, and yet has a turn to get up in.
    bool takesTurns() const { return !isDefeated() || mayRegenerate; }

    static Description<Combatant> describe();
    bool operator==(const Combatant&) const = default;
};

/// Its keys are those of the command line.
Codec<CombatSide> combatSideCodec();

} // namespace kostka::combat
