#pragma once

#include "libgame/combat/commands/Actions.h"
#include "libgame/combat/map/MapCommands.h"
#include "libgame/combat/party/Rewards.h"
#include "libgame/combat/ring/Ring.h"
#include "libgame/combat/rules/Adjustment.h"
#include "libgame/combat/rules/Damage.h"
#include "libgame/core/Dice.h"

/// Everything that can happen in a fight. A command is a record with apply() and stepName(), its name in the undo
/// history. A refusal may leave the encounter half changed, so callers use after(), which works on a copy.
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
    bool isAlly = false;

    Result<> apply(Encounter& encounter) const;
    Text stepName() const;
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
    bool isAlly = false;
    Adjustment adjustment = Adjustment::None;

    Result<> apply(Encounter& encounter) const;
    Text stepName() const;
};

/// A combatant's effects go with it, unless they have other targets.
struct Remove
{
    QList<RingPlace> places;

    Result<> apply(Encounter& encounter) const;
    Text stepName() const;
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

    Result<> apply(Encounter& encounter) const;
    Text stepName() const;
};

/// Gives a character another sheet. It stays as far below its maximum of hit points as it was.
struct ReviseCharacter
{
    CombatantId combatant;
    Creature sheet;
    int experience = 0;
    QList<int> spentSlots; ///< how many of each level, from 1
    int spentHitDice = 0;

    Result<> apply(Encounter& encounter) const;
    Text stepName() const;
};

struct SetHidden
{
    QList<CombatantId> targets;
    bool hidden = true;

    Result<> apply(Encounter& encounter) const;
    Text stepName() const;
};

/// Characters stay in the party.
struct SetAlly
{
    QList<CombatantId> targets;
    bool isAlly = true;

    Result<> apply(Encounter& encounter) const;
    Text stepName() const;
};

/// An empty one takes it away.
struct SetNote
{
    CombatantId combatant;
    QString note;

    Result<> apply(Encounter& encounter) const;
    Text stepName() const;
};

/// The bytes of a small PNG or JPEG. With none, the combatant has its stat block's picture again.
struct SetPortrait
{
    static constexpr qsizetype mostBytes = 256LL * 1024;

    QList<CombatantId> targets;
    QByteArray portrait;

    Result<> apply(Encounter& encounter) const;
    Text stepName() const;
};

/// Without a creature, the combatant returns to its own shape.
struct ChangeShape
{
    CombatantId combatant;
    std::optional<Creature> creature;
    std::optional<int> temporaryHitPoints; ///< as Wild Shape gives in 2024; the shape then outlasts them

    Result<> apply(Encounter& encounter) const;
    Text stepName() const;
};

// Turns

/// A number for each of several combatants.
using CombatantNumbers = QList<std::pair<CombatantId, int>>;

/// Starts the fight with the players' own rolls.
struct Start
{
    CombatantNumbers rolls;

    Result<> apply(Encounter& encounter) const;
    Text stepName() const;
};

/// Starts the fight, or passes the turn.
struct NextTurn
{

    Result<> apply(Encounter& encounter) const;
    Text stepName() const;
};

/// Moves combatants to the place of that number. The turn stays with whoever has it.
struct SetInitiative
{
    QList<CombatantId> targets;
    Dice initiative;

    Result<> apply(Encounter& encounter) const;
    Text stepName() const;
};

/// Whether everyone's initiative is rolled anew at the top of each round.
struct SetRerolling
{
    bool isOn = true;

    Result<> apply(Encounter& encounter) const;
    Text stepName() const;
};

struct MoveInOrder
{
    QList<RingPlace> places;
    ring::RelativeOrder position = ring::RelativeOrder::Before;
    RingPlace beside;

    Result<> apply(Encounter& encounter) const;
    Text stepName() const;
};

/// Whoever is acting steps out, and the next one acts.
struct Delay
{

    Result<> apply(Encounter& encounter) const;
    Text stepName() const;
};

/// Whoever is acting holds an action until its next turn, and the next one acts.
struct Ready
{

    Result<> apply(Encounter& encounter) const;
    Text stepName() const;
};

/// Someone who delays acts now, and here from now on. Someone with a readied action takes it within the present turn.
struct Resume
{
    CombatantId combatant;

    Result<> apply(Encounter& encounter) const;
    Text stepName() const;
};

// Health

/// One hit on each target. Dice are rolled once for all. A critical hit multiplies dice, but never a plain number.
struct Damage
{
    QList<CombatantId> targets;
    QList<DamagePart> parts;
    HitKind blow;
    QList<CombatantId> halved; ///< those who saved; they are targets too

    Result<> apply(Encounter& encounter) const;
    Text stepName() const;
};

struct Heal
{
    QList<CombatantId> targets;
    Dice amount;

    Result<> apply(Encounter& encounter) const;
    Text stepName() const;
};

/// 0 takes them away.
struct GiveTemporary
{
    QList<CombatantId> targets;
    Dice amount;

    Result<> apply(Encounter& encounter) const;
    Text stepName() const;
};

/// With neither a face nor a verdict, the tracker rolls the d20.
struct RollAgainstDeath
{
    CombatantId combatant;
    std::optional<int> face;
    std::optional<bool> succeeds;

    Result<> apply(Encounter& encounter) const;
    Text stepName() const;
};

struct Stabilise
{
    CombatantId combatant;

    Result<> apply(Encounter& encounter) const;
    Text stepName() const;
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
    EffectChanges changes;
    std::optional<RepeatedSave> save;
    bool ignoresImmunity = false;

    Result<> apply(Encounter& encounter) const;
    Text stepName() const;
};

/// Takes an effect off some of its targets; with none given, off all.
struct EndEffects
{
    QList<EffectId> effects;
    QList<CombatantId> targets;

    Result<> apply(Encounter& encounter) const;
    Text stepName() const;
};

struct DropConcentration
{
    CombatantId combatant;

    Result<> apply(Encounter& encounter) const;
    Text stepName() const;
};

/// Puts a monster in its lair, or takes it out. The lair has a turn at initiative 20, unless it only gives more uses.
struct ToggleLair
{
    CombatantId combatant;

    Result<> apply(Encounter& encounter) const;
    Text stepName() const;
};

/// Without a face, the tracker rolls the d6.
struct Recharge
{
    CombatantId combatant;
    FeatureId feature;
    std::optional<int> face;
    bool succeeds = false; ///< by a die whose face is not given

    Result<> apply(Encounter& encounter) const;
    Text stepName() const;
};

struct SpendLegendary
{
    CombatantId combatant;
    int count = 1;

    Result<> apply(Encounter& encounter) const;
    Text stepName() const;
};

// The table

struct RollDice
{
    Dice dice;

    Result<> apply(Encounter& encounter) const;
    Text stepName() const;
};

struct Dismiss
{
    Prompt prompt;

    Result<> apply(Encounter& encounter) const;
    Text stepName() const;
};

struct SetRules
{
    Rules rules = Rules::Generic;

    Result<> apply(Encounter& encounter) const;
    Text stepName() const;
};

/// Shares out experience and loot, and clears away monsters and effects. The party keeps its wounds and its allies.
struct EndFight
{
    std::optional<FightRewards> rewards; ///< in place of usualRewards()

    Result<> apply(Encounter& encounter) const;
    Text stepName() const;
};

/// Replaces what the party has won.
struct SetLoot
{
    QStringList loot;

    Result<> apply(Encounter& encounter) const;
    Text stepName() const;
};

struct TakeRest
{
    RestLength length = RestLength::Short;
    CombatantNumbers regained; ///< by real hit dice, potions and the like
    CombatantNumbers hitDice;  ///< how many each spends in a short rest; they are rolled unless `regained` has it

    Result<> apply(Encounter& encounter) const;
    Text stepName() const;
};

using Command =
    std::variant<AddCombatant, AddCreatures, Remove, Revise, SetHidden, Start, NextTurn, SetInitiative, MoveInOrder,
                 Delay, Ready, Resume, Damage, Heal, GiveTemporary, RollAgainstDeath, Stabilise, AddEffect, EndEffects,
                 DropConcentration, ToggleLair, UseFeature, Recharge, SpendLegendary, RollDice, Dismiss, SetRules,
                 EndFight, TakeRest, CastSpell, RollSaves, AnswerRoll, Overrule, SetAlly, SetNote, SetPortrait,
                 ChangeShape, SetRerolling, ReviseCharacter, SetLoot, SetMap, MoveTokens, SetDoor, PaintFog, SetFog,
                 DrawOnMap, EraseOnMap, SetRoom>;

/// The encounter after a command, or why the command is refused.
Result<Encounter> after(Encounter encounter, const Command& command);

Text stepName(const Command& command);

/// A way to answer a prompt with one click.
struct PromptAnswer
{
    Text label;
    Command command;
};

/// Every prompt has at least one.
QList<PromptAnswer> answersTo(const Encounter& encounter, const Prompt& prompt);

/// The other verdicts that one of LastOutcome::checks could have.
QList<PromptAnswer> overrulingsOf(const Encounter& encounter, qsizetype check);

/// Whoever still had to roll when a command passed the turn, which takes the prompt away.
std::optional<CombatantId> whoMissedRollAgainstDeath(const Encounter& before, const Encounter& after);

} // namespace kostka::combat
