#pragma once

#include "libgame/combat/creature/CreatureKind.h"
#include "libgame/combat/creature/Defence.h"
#include "libgame/core/Dice.h"

/// What an action or a spell does, as figures. The rules read these, and never a sentence.
namespace kostka::combat {

/// No hit points, damage or armour class go beyond this.
constexpr int largestFigure = 99'999;

/// What a field's words are, so that a form can read them in the user's language.
constexpr Domain diceDomain = "dice";
constexpr Domain conditionDomain = "condition";
constexpr Domain spellDomain = "spell";

/// Such as "2d6+3". Forms show it as words.
Codec<Dice> diceCodec();

/// Pathfinder's Fortitude, Reflex and Will are Constitution, Dexterity and Wisdom.
enum class Ability { Strength, Dexterity, Constitution, Intelligence, Wisdom, Charisma };

/// "str" to "cha", as files and the command line write it.
QString keyOf(Ability ability);
Text titleOf(Ability ability);

/// "Dex".
Text shortTitleOf(Ability ability);
Codec<Ability> abilityCodec();

enum class Size { Tiny, Small, Medium, Large, Huge, Gargantuan };

Codec<Size> sizeCodec();

enum class TurnEdge { Start, End };

struct DamagePart
{
    Dice dice;
    DamageType type = DamageType::Untyped;

    static Description<DamagePart> describe();
    bool operator==(const DamagePart&) const = default;
};

/// How a d20 is rolled.
enum class RollMode { Plain, Advantage, Disadvantage };

/// What an effect does to whoever has it, beyond the rules of a condition of that name.
struct EffectChanges
{
    int armorClass = 0;
    int leastArmorClass = 0;
    int maxHitPoints = 0; ///< the present ones rise with it
    QList<Defence> defences;
    QStringList conditionImmunities;

    Dice attackBonus; ///< may be negative, as in "-1d4"
    Dice saveBonus;
    RollMode ownAttacks = RollMode::Plain;
    RollMode attacksAgainst = RollMode::Plain;
    RollMode saves = RollMode::Plain;

    QList<DamagePart> damageEachTurn;
    Dice healingEachTurn;
    Dice temporaryEachTurn;
    TurnEdge worksAt = TurnEdge::Start; ///< of the target's turn
    bool blocksHealing = false;

    static Description<EffectChanges> describe();
    bool operator==(const EffectChanges&) const = default;
};

enum class Lasting { UntilRemoved, Rounds, SourceTurnStart, SourceTurnEnd, TargetTurnStart, TargetTurnEnd };

/// A condition or another effect that an action leaves on its target.
struct Rider
{
    QString name; ///< a condition's English name, or any other
    int level = 0;
    Lasting lasts = Lasting::UntilRemoved;
    int rounds = 0;
    bool endsOnSave = false; ///< the action's save is repeated at the end of each of the target's turns
    int escapeDifficulty = 0;
    std::optional<Size> largestTarget;
    EffectChanges changes;

    static Description<Rider> describe();
    bool operator==(const Rider&) const = default;
};

/// What follows from a hit, from a failed save, or from an action that needs no roll.
struct Outcome
{
    QList<DamagePart> damage;
    bool lowersMaximum = false; ///< by the damage taken; by its necrotic part, if it has one
    Dice healing;
    Dice temporaryHitPoints;
    QList<Rider> riders;

    static Description<Outcome> describe();
    bool operator==(const Outcome&) const = default;
};

struct AttackRoll
{
    int bonus = 0; ///< in a spell, the caster's takes its place
    int reach = 0; ///< in feet; 0 if it is only ranged
    int range = 0; ///< 0 if it is only melee
    int longRange = 0;
    bool isSpell = false;
    bool isAgile = false;      ///< Pathfinder 2e
    bool halvesOnMiss = false; ///< the damage of a hit, and nothing else of it
    bool isTouch = false;      ///< Pathfinder 1e; the tracker knows no touch armour class, and so asks

    static Description<AttackRoll> describe();
    bool operator==(const AttackRoll&) const = default;
};

struct SavingThrow
{
    Ability ability = Ability::Dexterity;
    int difficulty = 0;  ///< in a spell, the caster's takes its place
    bool halves = false; ///< on a success; Pathfinder's basic save
    Outcome onFailure;
    QList<CreatureKind> only; ///< if there are any, other kinds need not save and are unaffected
    QList<CreatureKind> spares;

    /// Someone of no known kind is affected.
    bool affects(const QList<CreatureKind>& kinds) const;

    static Description<SavingThrow> describe();
    bool operator==(const SavingThrow&) const = default;
};

enum class AreaShape { Cone, Line, Sphere, Cube, Cylinder, Emanation };

struct Area
{
    AreaShape shape = AreaShape::Sphere;
    int size = 0;  ///< in feet: a length, a radius or an edge
    int width = 0; ///< of a line; a cylinder's height

    static Description<Area> describe();
    bool operator==(const Area&) const = default;
};

/// With an attack, `outcome` and the save follow only on a hit.
struct ActionRules
{
    std::optional<AttackRoll> attack;
    Outcome outcome;
    std::optional<SavingThrow> save;
    std::optional<Area> area;
    int range = 0; ///< in feet, of what is no attack

    static Description<ActionRules> describe();
    bool operator==(const ActionRules&) const = default;
};

} // namespace kostka::combat
