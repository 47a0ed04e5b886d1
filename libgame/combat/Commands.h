#pragma once

#include "libgame/combat/Encounter.h"

namespace kostka::combat {

/// Someone with no stat block. Without an initiative, a d20 is rolled.
struct AddCombatant
{
    QString name;
    int hitPoints = 1;
    std::optional<int> armorClass;
    std::optional<int> initiative;
    Role role = Role::PlayerCharacter;
};

/// Numbered monsters of one kind. They share one initiative roll, so their turns are adjacent.
struct AddCreatures
{
    Creature creature;
    int count = 1;
    bool hidden = false;
    bool rollsHitPoints = false;
};

/// A combatant's effects go with it, unless they have other targets.
struct Remove
{
    QList<Place> places;
};

/// Starts the fight, or passes the turn.
struct NextTurn
{};

struct Damage
{
    QList<CombatantId> targets;
    int amount = 0;
};

struct Heal
{
    QList<CombatantId> targets;
    int amount = 0;
};

/// Moves the combatant to the place of that number. The turn stays with whoever has it.
struct SetInitiative
{
    CombatantId combatant;
    int initiative = 0;
};

struct Rename
{
    CombatantId combatant;
    QString name;
};

/// Its source is whoever is acting.
struct AddEffect
{
    QString name;
    QList<CombatantId> targets;
    int rounds = 1;
    EffectKind kind = EffectKind::Passive;
};

/// Whoever is acting steps out of the ring, and the next one acts.
struct Delay
{};

/// Ends the present turn. The delaying combatant acts now, and here from now on.
struct Resume
{
    CombatantId combatant;
};

using Command = std::variant<AddCombatant, AddCreatures, Remove, NextTurn, Damage, Heal, SetInitiative, Rename,
                             AddEffect, Delay, Resume>;

/// The encounter after a command, or why the command is refused.
/// It is an object, so that argument-dependent lookup cannot pick std::apply instead.
inline constexpr struct Apply
{
    Result<Encounter> operator()(Encounter encounter, const Command& command) const;
} apply;

} // namespace kostka::combat
