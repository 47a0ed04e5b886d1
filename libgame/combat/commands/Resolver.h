#pragma once

#include "libgame/combat/commands/Actions.h"
#include "libgame/combat/rules/Checks.h"
#include "libgame/combat/rules/Wounds.h"

namespace kostka::combat {

/// Plays out one action, or the answer to one of its prompts: the rolls, and all that follows from them. What it
/// cannot decide, it leaves as a prompt that carries the rest.
class Resolver
{
public:
    Resolver(Encounter& encounter, std::optional<CombatantId> source, const QList<CombatantId>& targets,
             GivenRolls rolls = {});

    /// One threat reaches every target. Several go round the targets.
    void resolve(QList<Threat> threats);

    /// With `total`, that is the player's roll.
    void rollSaveOf(CombatantId target, const Threat& threat, std::optional<int> total = std::nullopt);
    void rollFlatCheck(CombatantId target, const Threat& threat, int difficulty, std::optional<int> total);

    void afterAttack(CombatantId target, Threat threat, Degree degree);

    /// It offers Legendary Resistance first.
    void afterSave(CombatantId target, const Threat& threat, Degree degree);
    void applySave(CombatantId target, const Threat& threat, Degree degree);

private:
    void attack(CombatantId target, Threat threat);
    CheckRoll rollAttack(CombatantId target, const Threat& threat, ActionDice::Purpose purpose);
    void affect(const QList<CombatantId>& targets, Threat threat);
    void askForSave(CombatantId target, const Threat& threat);

    /// With plain numbers in place of its dice.
    Outcome rolled(Outcome outcome, ActionDice::Purpose purpose, int step, bool isCritical = false);

    /// Returns the damage that the target took.
    int apply(CombatantId target, const Threat& threat, const Outcome& outcome, DamageShare share,
              bool isCritical = false);

    Encounter& m_encounter;
    QList<CombatantId> m_targets;
    GivenRolls m_rolls; ///< those that are not used yet
    ActionDice m_dice;
};

/// Whether a condition of the target makes any hit of that attack critical.
bool isAlwaysCritical(const Encounter& encounter, CombatantId target, const Threat& threat);

Result<> checkGivenRolls(const GivenRolls& rolls);

/// A feature's or a spell's rules, with what the conditions of its source change in them.
Threat threatOf(const Encounter& encounter, CombatantId source, const QString& name, ActionRules rules,
                const GivenRolls& rolls, bool isSpell);

} // namespace kostka::combat
