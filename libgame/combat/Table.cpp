#include "libgame/combat/Table.h"

#include "libgame/combat/commands/Run.h"
#include "libgame/combat/creature/StarterWords.h"
#include "libgame/combat/creature/Starters.h"
#include "libgame/core/Limits.h"
#include "libgame/core/Overloaded.h"

#include <QSet>

namespace kostka::combat {
namespace {

/// Those of one role with their stat blocks and lasting effects, in a fight that has not started.
Encounter only(Role role, const Encounter& fight)
{
    Encounter part{.rules = fight.rules, .lastId = fight.lastId};
    std::map<CreatureId, CreatureId> creatures;

    for (Combatant combatant : fight.combatants) {
        if (combatant.role != role)
            continue;

        if (combatant.creature) {
            const auto [kept, isNew] = creatures.try_emplace(*combatant.creature, int(part.creatures.size()));
            if (isNew)
                part.creatures.append(fight.creatureOf(combatant.id));
            combatant.creature = kept->second;
        }
        combatant.stance = Stance::Normal;
        part.combatants.append(combatant);
    }

    for (Effect effect : fight.effects) {
        effect.targets.removeIf([&](CombatantId id) { return !part.contains(id); });
        if (!effect.rounds && !effect.until && !effect.targets.isEmpty())
            part.effects.append(effect);
    }

    std::ranges::copy_if(fight.ring, std::back_inserter(part.ring),
                         [&](const Place& place) { return part.contains(place); });
    return part;
}

void removeAll(Encounter& fight, Role role)
{
    if (const QList<CombatantId> ids = fight.withRole(role); !ids.isEmpty())
        commands::run(fight, Remove{QList<Place>(ids.begin(), ids.end())});
}

/// Under the name, or the first free one like it.
QString putAside(Table& table, StoredKind stock, const QString& wanted, const Encounter& encounter)
{
    QString name = wanted;
    for (int number = 2; table.find(stock, name); ++number)
        name = QString("%1 (%2)").arg(wanted, QString::number(number));

    table.stored.append({stock, name, encounter});
    return name;
}

void takeOut(Table& table, const Stored* entry)
{
    table.stored.removeAt(entry - table.stored.constData());
}

/// The party's entry must exist.
void rewriteParty(Table& table)
{
    const Stored* entry = table.find(StoredKind::Party, table.partyName);
    const qsizetype index = entry - table.stored.constData();

    if (const Encounter party = only(Role::PlayerCharacter, table.fight); entry->encounter != party)
        table.stored[index].encounter = party;
}

/// Once a member leaves, the entry stays as it was, so that an absent player's character is not lost.
void followParty(Table& table)
{
    const Stored* entry = table.find(StoredKind::Party, table.partyName);
    const auto isPresent = [&](const Combatant& member) { return table.fight.contains(member.id); };

    if (entry && std::ranges::all_of(entry->encounter.combatants, isPresent))
        rewriteParty(table);
    else
        table.partyName.clear();
}

Result<> storeParty(Table& table, const QString& name)
{
    if (table.fight.withRole(Role::PlayerCharacter).isEmpty())
        return fail(translate("Combat", "There are no characters in the fight."));

    if (const Stored* entry = table.find(StoredKind::Party, name.isEmpty() ? table.partyName : name))
        table.partyName = entry->name;
    else
        table.partyName = putAside(table, StoredKind::Party,
                                   name.isEmpty() ? summaryOf(table.fight, Role::PlayerCharacter) : name, {});

    rewriteParty(table);
    return {};
}

Result<> prepare(Table& table, const QString& name)
{
    const Encounter monsters = only(Role::Monster, table.fight);
    if (monsters.combatants.isEmpty())
        return fail(translate("Combat", "There are no monsters in the fight."));

    putAside(table, StoredKind::Prepared, name.isEmpty() ? summaryOf(monsters, Role::Monster) : name, monsters);
    if (!table.fight.hasStarted())
        removeAll(table.fight, Role::Monster);
    return {};
}

Result<> pause(Table& table, const QString& name)
{
    if (!table.fight.hasStarted())
        return fail(translate("Combat", "The fight has not started."));

    const QString monsters = summaryOf(table.fight, Role::Monster);
    putAside(table, StoredKind::Paused,
             !name.isEmpty()       ? name
             : !monsters.isEmpty() ? monsters
                                   : summaryOf(table.fight, Role::PlayerCharacter),
             table.fight);

    Encounter next = only(Role::PlayerCharacter, table.fight);
    next.random = Random(table.fight.random.next());
    commands::awaitPlayersRolls(next);
    table.fight = next;
    return {};
}

Result<> run(Table& table, const Command& command)
{
    return after(table.fight, command).map([&](const Encounter& fight) { table.fight = fight; });
}

Result<> run(Table& table, const Store& store)
{
    const QString name = store.name.simplified();

    switch (store.stock) {
    case StoredKind::Party: return storeParty(table, name);
    case StoredKind::Prepared: return prepare(table, name);
    case StoredKind::Paused: break;
    }
    return pause(table, name);
}

Result<> fetchParty(Table& table, const Stored& party)
{
    if (party.name == table.partyName)
        return fail(translate("Combat", "That party is already in the fight."));

    // It is refused only if there is nobody to keep.
    storeParty(table, {});
    removeAll(table.fight, Role::PlayerCharacter);

    table.partyName = party.name;
    return commands::bringIn(table.fight, party.encounter, Role::PlayerCharacter).map([&] { rewriteParty(table); });
}

QSet<QString> charactersOf(const Encounter& encounter)
{
    QSet<QString> names;
    for (const CombatantId id : encounter.withRole(Role::PlayerCharacter))
        names << encounter.nameOf(id);
    return names;
}

void goOnWith(Table& table, const Stored& paused)
{
    // Neither is refused if it has anything to keep.
    if (table.fight.hasStarted())
        pause(table, {});
    else
        prepare(table, {});

    // The paused fight has its own characters, as they were. Anyone else is kept as a party.
    if (charactersOf(table.fight) != charactersOf(paused.encounter)) {
        storeParty(table, {});
        table.partyName.clear();
    }

    takeOut(table, table.find(StoredKind::Paused, paused.name));
    const Encounter meanwhile = std::exchange(table.fight, paused.encounter);

    // What they have learnt since is theirs.
    for (const CombatantId id : table.fight.withRole(Role::PlayerCharacter)) {
        const auto twin = std::ranges::find(meanwhile.combatants, table.fight.nameOf(id), &Combatant::name);
        if (twin != meanwhile.combatants.end() && twin->experience > table.fight.find(id)->experience)
            table.fight.edit(id).experience = twin->experience;
    }
}

Error nothingStoredAs(const QString& name)
{
    return {translate("Combat", "Nothing is saved as “%1”.").arg(name)};
}

Result<> run(Table& table, const Fetch& fetch)
{
    const Stored* found = table.find(fetch.stock, fetch.name);
    if (!found)
        return fail(nothingStoredAs(fetch.name));
    const Stored entry = *found;

    if (fetch.stock == StoredKind::Paused) {
        goOnWith(table, entry);
        return {};
    }

    if (table.fight.hasStarted() && !fetch.joins)
        pause(table, {});
    return fetch.stock == StoredKind::Party ? fetchParty(table, entry)
                                            : commands::bringIn(table.fight, entry.encounter, Role::Monster);
}

Result<> run(Table& table, const Forget& forget)
{
    const Stored* entry = table.find(forget.stock, forget.name);
    if (!entry)
        return fail(nothingStoredAs(forget.name));

    takeOut(table, entry);
    return {};
}

qsizetype entriesOf(const Table& table)
{
    const auto entriesIn = [](const Encounter& each) {
        return each.log.size() + each.effects.size() + each.combatants.size() + each.creatures.size();
    };

    qsizetype entries = entriesIn(table.fight);
    for (const Stored& entry : table.stored)
        entries += entriesIn(entry.encounter);
    return entries;
}

} // namespace

const Stored* Table::find(StoredKind stock, const QString& name) const
{
    const auto found = std::ranges::find_if(stored, [&](const Stored& entry) {
        return entry.stock == stock && entry.name.compare(name, Qt::CaseInsensitive) == 0;
    });
    return found == stored.end() ? nullptr : &*found;
}

Result<Table> after(Table table, const TableCommand& command)
{
    const qsizetype entriesBefore = entriesOf(table);
    if (const auto done = std::visit([&](const auto& each) { return run(table, each); }, command); !done)
        return fail(done.error());
    followParty(table);

    // Pausing is how a long log leaves the table, so that it can be forgotten.
    const auto* store = std::get_if<Store>(&command);
    const bool pauses = store && store->stock == StoredKind::Paused;
    if (!pauses && entriesOf(table) > std::max<qsizetype>(entriesBefore, limits::fightEntries)) {
        return fail(translate("Combat",
                              "A file holds at most %1 log lines, effects and combatants. To make room, pause "
                              "the fight and forget it, or forget what else is saved.")
                        .arg(limits::fightEntries));
    }
    return table;
}

qint64 memoryOfVersion(const Table& table)
{
    const Encounter& fight = table.fight;
    return qint64(fight.combatants.size() * sizeof(Combatant) + fight.effects.size() * sizeof(Effect) +
                  fight.prompts.size() * sizeof(Prompt) + table.stored.size() * sizeof(Stored));
}

Text stepName(const TableCommand& command)
{
    return std::visit(Overloaded{
                          [](const Command& inFight) { return stepName(inFight); },
                          [](const Store&) { return translate("Combat", "putting aside"); },
                          [](const Fetch& fetch) { return translate("Combat", "add %1").arg(fetch.name); },
                          [](const Forget&) { return translate("Combat", "removal"); },
                      },
                      command);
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
    const QList<Creature> starters = starterCreatures();
    const auto band = [&](const QString& name, int count) {
        const Creature& creature = *std::ranges::find(starters, name, &Creature::name);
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
