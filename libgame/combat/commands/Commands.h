#pragma once

#include "libgame/combat/ring/Ring.h"
#include "libgame/combat/rules/Damage.h"
#include "libgame/core/Dice.h"

namespace kostka::combat {

// Joining and leaving

/// Someone with no stat block. Without an initiative, a d20 is rolled.
struct AddCombatant
{
    QString name;
    Dice hitPoints = 1;
    std::optional<int> armorClass;
    std::optional<int> initiative;
    Role role = Role::PlayerCharacter;
    std::optional<Challenge> challenge;
    int constitution = 10;
    int legendaryActions = 0;
    int count = 1;
    bool hidden = false;
};

/// Numbered monsters of one kind. Where the rules let them share one roll, their turns are adjacent.
struct AddCreatures
{
    Creature creature;
    int count = 1;
    bool hidden = false;
    bool rollsHitPoints = false;
    std::optional<int> initiative;
    QString name; ///< what they are called, if not as in the stat block
};

/// A combatant's effects go with it, unless they have other targets.
struct Remove
{
    QList<Place> places;
};

/// Changes what is given. A lower maximum is no damage.
struct Revise
{
    CombatantId combatant;
    std::optional<QString> name;
    std::optional<int> maxHitPoints;
    std::optional<int> armorClass;
    std::optional<Challenge> challenge;
    std::optional<int> constitution;
};

struct SetHidden
{
    QList<CombatantId> targets;
    bool hidden = true;
};

// Turns

/// A number for each of several combatants.
using Tally = QList<std::pair<CombatantId, int>>;

/// Starts the fight with the players' own rolls.
struct Start
{
    Tally rolls;
};

/// Starts the fight, or passes the turn.
struct NextTurn
{};

/// Moves combatants to the place of that number. The turn stays with whoever has it.
struct SetInitiative
{
    QList<CombatantId> targets;
    Dice initiative;
};

struct MoveInOrder
{
    QList<Place> places;
    ring::RelativeOrder position = ring::RelativeOrder::Before;
    Place beside;
};

/// Whoever is acting steps out, and the next one acts.
struct Delay
{};

/// Whoever is acting holds an action until its next turn, and the next one acts.
struct Ready
{};

/// Someone who delays acts now, and here from now on. Someone with a readied action takes it within the present turn.
struct Resume
{
    CombatantId combatant;
};

// Health

/// Dice are rolled once for all targets.
struct Damage
{
    QList<CombatantId> targets;
    Dice amount;
    DamageKind blow;
    QList<CombatantId> halved; ///< those who saved; they are targets too
};

struct Heal
{
    QList<CombatantId> targets;
    Dice amount;
};

/// 0 takes them away.
struct GiveTemporary
{
    QList<CombatantId> targets;
    Dice amount;
};

/// Without a face, the tracker rolls the d20.
struct RollAgainstDeath
{
    CombatantId combatant;
    std::optional<int> face;
};

struct Stabilise
{
    CombatantId combatant;
};

// Effects and abilities

/// Unless it is given, its source is whoever is acting.
struct AddEffect
{
    QString name;
    QList<CombatantId> targets;
    std::optional<Dice> rounds;
    EffectKind kind = EffectKind::Passive;
    std::optional<Anchor> until;
    bool concentration = false;
    bool secret = false;
    std::optional<CombatantId> source;
};

/// Takes an effect off some of its targets; with none given, off all.
struct EndEffects
{
    QList<EffectId> effects;
    QList<CombatantId> targets;
};

struct DropConcentration
{
    CombatantId combatant;
};

/// Gives a monster's lair a turn at initiative 20, or takes it away.
struct ToggleLair
{
    CombatantId combatant;
};

struct UseFeature
{
    CombatantId combatant;
    FeatureId feature;
};

/// Without a face, the tracker rolls the d6.
struct Recharge
{
    CombatantId combatant;
    FeatureId feature;
    std::optional<int> face;
};

struct SpendLegendary
{
    CombatantId combatant;
    int count = 1;
};

// The table

struct RollDice
{
    Dice dice;
};

struct Dismiss
{
    Prompt prompt;
};

struct SetRules
{
    Rules rules = Rules::Generic;
};

/// Shares out experience, and clears away monsters and effects. The party keeps its wounds.
struct EndFight
{};

enum class RestLength { Short, Long };

struct TakeRest
{
    RestLength length = RestLength::Short;
    Tally regained; ///< by hit dice, potions and the like
};

using Command = std::variant<AddCombatant, AddCreatures, Remove, Revise, SetHidden, Start, NextTurn, SetInitiative,
                             MoveInOrder, Delay, Ready, Resume, Damage, Heal, GiveTemporary, RollAgainstDeath,
                             Stabilise, AddEffect, EndEffects, DropConcentration, ToggleLair, UseFeature, Recharge,
                             SpendLegendary, RollDice, Dismiss, SetRules, EndFight, TakeRest>;

/// The encounter after a command, or why the command is refused.
Result<Encounter> after(Encounter encounter, const Command& command);

/// What the undo history calls it.
Text stepName(const Command& command);

/// A way to answer a prompt with one click.
struct PromptAnswer
{
    Text label;
    Command command;
};

/// Every prompt has at least one.
QList<PromptAnswer> answersTo(const Encounter& encounter, const Prompt& prompt);

/// Whoever still had to roll when a command passed the turn, which takes the prompt away.
std::optional<CombatantId> whoMissedRollAgainstDeath(const Encounter& before, const Encounter& after);

} // namespace kostka::combat
