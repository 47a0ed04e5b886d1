#pragma once

#include "libgame/combat/creature/Spell.h"
#include "libgame/combat/ring/Encounter.h"
#include "libgame/combat/rules/Damage.h"

/// The commands that resolve themselves: they roll, compare, and apply what follows. They are part of `Command`.
namespace kostka::combat {

/// What the game master says about the rolls of one action. Whatever is not given is rolled.
struct GivenRolls
{
    RollMode mode = RollMode::Plain; ///< of its attacks; with no attack, of the targets' saves
    bool isRanged = false;           ///< for an attack that could be either
    QList<int> faces;                ///< what real d20s showed, attack by attack
    QList<int> damage;               ///< real totals, part by part
};

/// Spends the feature's use. With targets it also resolves its attack, its save or its multiattack. Several attacks go
/// round the targets, and leave out those who drop meanwhile.
struct UseFeature
{
    CombatantId combatant;
    FeatureId feature;
    QList<CombatantId> targets;
    GivenRolls rolls;
    int way = 0; ///< of a multiattack

    Result<> apply(Encounter& encounter) const;
    Text stepName() const;
};

/// Spends the slot or the use, if the caster's stat block lists the spell, starts concentration, and resolves it.
/// A spell on oneself needs no targets. With none, any other is only spent.
struct CastSpell
{
    CombatantId caster;
    Spell spell;
    QList<CombatantId> targets;
    int level = 0; ///< 0 for its own, or the lowest of which the caster has slots
    GivenRolls rolls;
    CasterFigures figures;            ///< in place of the stat block's; they are remembered
    std::optional<FeatureId> feature; ///< the one that casts it, if several could
    bool isAgain = false;             ///< a spell that goes on strikes again, and nothing is spent

    Result<> apply(Encounter& encounter) const;
    Text stepName() const;
};

/// What is known of the caster's figures for that spell. If one that it needs is empty, CastSpell must give it.
CasterFigures casterFiguresOf(const Encounter& encounter, CombatantId caster, const QString& spell);

/// The spell that goes by that name for this caster. One that only its stat block knows has a name and no rules.
std::optional<Spell> spellFor(const Encounter& encounter, CombatantId caster, const QString& englishName);

/// A save with no stat block behind it, such as a trap's.
struct RollSaves
{
    QList<CombatantId> targets;
    SavingThrow save;
    HitKind blow;
    RollMode mode = RollMode::Plain;

    Result<> apply(Encounter& encounter) const;
    Text stepName() const;
};

/// Answers a prompt that asks for a roll: with the player's total, with a verdict, or with neither by rolling.
/// For Legendary Resistance, Success spends a use.
struct AnswerRoll
{
    Prompt prompt;
    std::optional<int> total;
    std::optional<Degree> degree;
    std::optional<int> bonus; ///< of a character's save, which its sheet then keeps

    Result<> apply(Encounter& encounter) const;
    Text stepName() const;
};

/// Works the last outcome out again with another verdict on one of its rolls. The other dice stay as they fell.
struct Overrule
{
    qsizetype check = 0; ///< indexes LastOutcome::checks
    Degree degree = Degree::Success;

    Result<> apply(Encounter& encounter) const;
    Text stepName() const;
};

} // namespace kostka::combat
