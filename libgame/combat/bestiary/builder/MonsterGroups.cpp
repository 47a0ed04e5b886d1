#include "libgame/combat/bestiary/builder/MonsterGroups.h"

#include "libgame/combat/commands/Run.h"
#include "libgame/combat/creature/RulesText.h"
#include "libgame/combat/rules/Usage.h"
#include "libgame/core/Limits.h"

#include <map>

namespace kostka::combat {

namespace {

/// The number of a creature such as "Unit 7" is part of its name.
QString groupNameOf(const Encounter& encounter, const Combatant& monster)
{
    return monster.name == encounter.creatureOf(monster.id).name ? monster.name : withoutNumber(monster.name);
}

/// Numbers all that go by the name from 1, unless there is only one. `joining` take the name first.
void numberAllCalled(Encounter& encounter, const QString& name, const QList<CombatantId>& joining = {})
{
    QList<CombatantId> ids;
    for (const Combatant& monster : encounter.combatants) {
        if (joining.contains(monster.id) || groupNameOf(encounter, monster).compare(name, Qt::CaseInsensitive) == 0)
            ids << monster.id;
    }

    for (int number = 1; const CombatantId id : std::as_const(ids))
        encounter.edit(id).name = ids.size() == 1 ? name : name + u' ' + QString::number(number++);
}

QString madeUpNameOf(const Encounter& encounter)
{
    const QString summary = summaryOf(encounter, Role::Monster);
    return summary.isEmpty() ? translate("Builder", "New encounter").toString() : summary;
}

} // namespace

QList<MonsterGroup> groupsOf(const Encounter& encounter)
{
    QList<MonsterGroup> groups;
    std::map<std::tuple<QString, std::optional<CreatureId>, bool, bool>, qsizetype> indexes;

    for (const Combatant& monster : encounter.combatants) {
        if (monster.isCharacter())
            continue;

        const QString name = groupNameOf(encounter, monster);
        const auto [entry, isNew] =
            indexes.try_emplace({name, monster.creature, monster.isAlly, monster.hidden}, groups.size());
        if (isNew)
            groups.append({name});
        groups[entry->second].members << monster.id;
    }
    return groups;
}

Creature statBlockOf(const Encounter& encounter, const MonsterGroup& group)
{
    const Combatant& first = *encounter.find(group.members.first());
    if (first.creature)
        return encounter.creatures[first.creature->value];

    return {.name = group.name,
            .maxHitPoints = first.maxHitPoints,
            .armorClass = first.armorClass,
            .initiativeModifier = first.initiativeModifier,
            .challenge = first.challenge,
            .legendaryActions = first.legendaryActions};
}

Result<Encounter> withMonsters(Encounter encounter, const Creature& creature, int count)
{
    const QString name = titleOf(creature).toString();
    for (const MonsterGroup& group : groupsOf(encounter)) {
        if (group.name == name && statBlockOf(encounter, group) == creature &&
            !encounter.find(group.members.first())->isAlly)
            return withCount(std::move(encounter), group, int(group.members.size()) + count);
    }

    return after(std::move(encounter), AddCreatures{.creature = creature, .count = count, .name = name})
        .map([&](Encounter edited) {
            numberAllCalled(edited, name);
            return edited;
        });
}

Result<Encounter> withCount(Encounter encounter, const MonsterGroup& group, int count)
{
    const int others = int(encounter.combatants.size() - group.members.size());
    if (count > limits::combatants - others)
        return fail(translate("Combat", "A fight holds at most %1 combatants.").arg(limits::combatants));

    if (const QList<CombatantId> leaving = group.members.mid(count); !leaving.isEmpty())
        encounter = after(encounter, Remove{QList<RingPlace>(leaving.begin(), leaving.end())}).value();

    QList<CombatantId> joining;
    for (qsizetype size = group.members.size(); size < count; ++size) {
        const Combatant last = *encounter.find(group.members.last());
        const int hitPoints = std::max(1, last.maxHitPoints - last.maximumChange.raised + last.maximumChange.lowered);

        Combatant twin{.id = CombatantId(++encounter.lastId),
                       .name = group.name,
                       .creature = last.creature,
                       .hidden = last.hidden,
                       .hitPoints = hitPoints,
                       .maxHitPoints = hitPoints,
                       .armorClass = last.armorClass,
                       .constitution = last.constitution,
                       .initiative = last.initiative,
                       .initiativeModifier = last.initiativeModifier,
                       .challenge = last.challenge,
                       .legendaryActions = last.legendaryActions,
                       .isAlly = last.isAlly,
                       .portrait = last.portrait};
        encounter.ring.insert(encounter.ring.indexOf(RingPlace(last.id)) + 1, twin.id);
        joining << twin.id;
        encounter.combatants.append(twin);
    }

    numberAllCalled(encounter, group.name, joining);
    return encounter;
}

Result<Encounter> withStatBlock(Encounter encounter, const MonsterGroup& group, const Creature& creature,
                                const QString& name)
{
    const CreatureId statBlock = keepStatBlock(encounter, creature);
    for (const CombatantId id : group.members) {
        Combatant& monster = encounter.edit(id);
        monster.creature = statBlock;
        monster.shape.reset();
        monster.hitPoints = monster.maxHitPoints = std::max(1, creature.maxHitPoints.value_or(1));
        monster.maximumChange = {};
        monster.life = Life::Up;
        monster.armorClass = creature.armorClass;
        monster.initiativeModifier = creature.initiativeModifier.value_or(0);
        monster.challenge = creature.challenge;
        monster.legendaryActions = legendaryActionsOf(creature);
        monster.legendarySpent = 0;
        monster.spentUses.clear();
        if (creature.abilities)
            monster.constitution = creature.abilities->at(size_t(Ability::Constitution));
    }

    numberAllCalled(encounter, name, group.members);
    numberAllCalled(encounter, group.name);
    return encounter;
}

Result<Encounter> withVariant(const Encounter& encounter, const MonsterGroup& group, MonsterVariant variant,
                              Rules rules)
{
    return variantOf(statBlockOf(encounter, group), variant, rules).and_then([&](const Creature& creature) {
        return withStatBlock(encounter, group, creature, nameOfVariant(group.name, variant));
    });
}

bool hasMadeUpName(const Stored& entry)
{
    const QString madeUp = madeUpNameOf(entry.encounter);
    return entry.name.isEmpty() || entry.name == madeUp ||
           (entry.name.endsWith(u')') && withoutNumber(entry.name) == madeUp);
}

Rewrite rewriting(const Stored& entry, const Encounter& edited, const Text& step)
{
    return {entry.name, hasMadeUpName(entry) ? madeUpNameOf(edited) : entry.name, edited, step};
}

Rewrite renaming(const Stored& entry, const QString& name)
{
    //: Follows "Undo:".
    const Text step = translate("Builder", "change of name");
    return {entry.name, name.trimmed().isEmpty() ? madeUpNameOf(entry.encounter) : name, entry.encounter, step};
}

} // namespace kostka::combat
