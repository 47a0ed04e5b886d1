#include "libgame/combat/Table.h"

#include "libgame/combat/creature/Compendium.h"
#include "libgame/combat/creature/RulesText.h"

#include <QMap>

#include <algorithm>

namespace kostka::combat {

const Stored* Table::find(StoredKind kind, const QString& name) const
{
    const auto found = std::ranges::find_if(stored, [&](const Stored& entry) {
        return entry.kind == kind && entry.name.compare(name, Qt::CaseInsensitive) == 0;
    });
    return found == stored.end() ? nullptr : &*found;
}

qint64 memoryOfVersion(const Table& table)
{
    const Encounter& fight = table.fight;
    return qint64(fight.combatants.size() * sizeof(Combatant) + fight.effects.size() * sizeof(Effect) +
                  fight.prompts.size() * sizeof(Prompt) + table.stored.size() * sizeof(Stored));
}

QString summaryOf(const Encounter& encounter, Role role)
{
    constexpr qsizetype mostParts = 5;

    QMap<QString, int> counts;
    for (const CombatantId id : encounter.withRole(role))
        ++counts[withoutNumber(encounter.nameOf(id))];

    QStringList parts;
    for (const auto& [name, count] : counts.asKeyValueRange())
        parts << (count == 1 ? name : QString("%1 × ").arg(count) + name);
    return parts.mid(0, mostParts).join(", ") + (parts.size() > mostParts ? ", …" : "");
}

Table sampleTable(Random random)
{

    const auto band = [](const QString& name, int count) {
        const Creature creature = builtInCreature(name);
        return AddCreatures{.creature = creature, .count = count, .name = titleOf(creature).toString()};
    };
    const auto character = [](const QString& name, int hitPoints, int armorClass, int initiative) {
        return AddCombatant{name, hitPoints, armorClass, initiative, Role::PlayerCharacter, Challenge{3}};
    };

    const std::vector<Command> commands{
        character("Alva", 28, 18, 17),
        character("Borin", 24, 16, 9),
        character("Cira", 17, 12, 14),
        band("Goblin", 3),
        band("Bugbear", 1),
    };

    Table table{.fight = {.rules = Rules::Fifth2014, .random = random}};
    for (const Command& command : commands)
        table = after(table, command).value();
    return table;
}

} // namespace kostka::combat
