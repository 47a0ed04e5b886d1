#pragma once

#include "libgame/combat/Table.h"
#include "libgame/combat/variants/Variant.h"

/// A prepared encounter as groups of like monsters. An edit keeps the notes, effects and hit points of those that it
/// does not touch. Its result is meant for a Rewrite.
namespace kostka::combat {

/// Monsters with one stat block and one name, on one side, and all hidden or none.
struct MonsterGroup
{
    QString name; ///< without their numbers
    QList<CombatantId> members;
};

/// In the order in which they were added.
QList<MonsterGroup> groupsOf(const Encounter& encounter);

/// The members' stat block, or one made of their figures if they have none.
Creature statBlockOf(const Encounter& encounter, const MonsterGroup& group);

/// They join the group that has this stat block and its name, if there is one.
Result<Encounter> withMonsters(Encounter encounter, const Creature& creature, int count);

/// With 0 the group goes.
Result<Encounter> withCount(Encounter encounter, const MonsterGroup& group, int count);

Result<Encounter> withStatBlock(Encounter encounter, const MonsterGroup& group, const Creature& creature,
                                const QString& name);
Result<Encounter> withVariant(const Encounter& encounter, const MonsterGroup& group, MonsterVariant variant,
                              Rules rules);

/// Whether its name was made up from its monsters. Such a name follows them.
bool hasMadeUpName(const Stored& entry);

/// The command that gives the entry these monsters. A new entry has no name.
Rewrite rewriting(const Stored& entry, const Encounter& edited, const Text& step);

/// An empty name is made up again.
Rewrite renaming(const Stored& entry, const QString& name);

} // namespace kostka::combat
