#include "libgame/combat/Table.h"

#include "libgame/combat/commands/Run.h"
#include "libgame/combat/commands/storage/EncounterParts.h"
#include "libgame/combat/map/Tokens.h"
#include "libgame/core/Limits.h"
#include "libgame/core/Overloaded.h"

#include <QSet>

namespace kostka::combat {
namespace {

void removeAll(Encounter& fight, Role role)
{
    if (const QList<CombatantId> ids = fight.withRole(role); !ids.isEmpty())
        Remove{QList<RingPlace>(ids.begin(), ids.end())}.apply(fight);
}

/// The name, or the first free one like it.
QString freeName(const Table& table, StoredKind kind, const QString& wanted)
{
    QString name = wanted;
    for (int number = 2; table.find(kind, name); ++number)
        name = QString("%1 (%2)").arg(wanted, QString::number(number));
    return name;
}

QString putAside(Table& table, StoredKind kind, const QString& wanted, const Encounter& encounter)
{
    const QString name = freeName(table, kind, wanted);
    table.stored.append({kind, name, encounter});
    return name;
}

void addNotesAndTreasure(Encounter& fight, const QString& notes, const QString& treasure)
{
    const auto add = [](QString& text, const QString& more) {
        if (!more.isEmpty() && !(u'\n' + text + u'\n').contains(u'\n' + more + u'\n'))
            text += text.isEmpty() ? more : u'\n' + more;
    };
    add(fight.notes, notes);
    add(fight.treasure, treasure);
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

    if (const Encounter party = partWithRole(Role::PlayerCharacter, table.fight); entry->encounter != party)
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
    const Encounter monsters = partWithRole(Role::Monster, table.fight);
    if (monsters.combatants.isEmpty() && !hasOwnMap(table.fight))
        return fail(translate("Combat", "There are no monsters in the fight."));

    const QString mapName =
        monsters.map && !monsters.map->name.isEmpty() ? monsters.map->name : translate("BattleMap", "Map").toString();
    const QString usualName = monsters.combatants.isEmpty() ? mapName : summaryOf(monsters, Role::Monster);
    putAside(table, StoredKind::Prepared, name.isEmpty() ? usualName : name, monsters);
    if (!table.fight.hasStarted()) {
        removeAll(table.fight, Role::Monster);
        table.fight.notes.clear();
        table.fight.treasure.clear();
        if (hasOwnMap(table.fight))
            SetMap().apply(table.fight);
    }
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

    // A file does not hold the sight, which is worked out again when the fight goes on.
    if (std::optional<BattleMap>& map = table.stored.last().encounter.map)
        map->sight.reset();

    Encounter next = partWithRole(Role::PlayerCharacter, table.fight);
    next.rerollsInitiative = table.fight.rerollsInitiative;
    next.random = Random(table.fight.random.next());
    if (table.fight.map && !hasOwnMap(table.fight)) {
        next.map = table.fight.map;
        for (const CombatantId id : next.order())
            next.edit(id).square = table.fight.find(id)->square;
    }
    awaitPlayersRolls(next);
    table.fight = next;
    return {};
}

/// What the fight's loot has and the party's lacks.
QStringList lootBeside(const Encounter& fight, const Encounter& party)
{
    QStringList lines = fight.loot;
    for (const QString& line : party.loot)
        lines.removeOne(line);
    return lines;
}

Result<> fetchParty(Table& table, const Stored& party)
{
    if (party.name == table.partyName)
        return fail(translate("Combat", "That party is already in the fight."));

    // It is refused only if there is nobody to keep.
    const bool wasKept = storeParty(table, {}).has_value();
    table.fight.loot = wasKept ? party.encounter.loot : party.encounter.loot + lootBeside(table.fight, party.encounter);
    removeAll(table.fight, Role::PlayerCharacter);

    table.partyName = party.name;
    return bringIn(table.fight, party.encounter, Role::PlayerCharacter).map([&] { rewriteParty(table); });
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
    const bool isSameParty = charactersOf(table.fight) == charactersOf(paused.encounter);
    if (!isSameParty) {
        storeParty(table, {});
        table.partyName.clear();
    }

    takeOut(table, table.find(StoredKind::Paused, paused.name));
    const Encounter meanwhile = std::exchange(table.fight, paused.encounter);

    // Characters keep the experience and the loot that they earned since the fight was paused.
    if (isSameParty)
        table.fight.loot = meanwhile.loot;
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

Result<> Store::apply(Table& table) const
{
    const QString wanted = name.simplified();

    switch (kind) {
    case StoredKind::Party: return storeParty(table, wanted);
    case StoredKind::Prepared: return prepare(table, wanted);
    case StoredKind::Paused: break;
    }
    return pause(table, wanted);
}

Text Store::stepName() const
{
    return translate("Combat", "putting aside");
}

Result<> Fetch::apply(Table& table) const
{
    const Stored* found = table.find(kind, name);
    if (!found)
        return fail(nothingStoredAs(name));
    const Stored entry = *found;

    if (kind == StoredKind::Paused) {
        goOnWith(table, entry);
        return {};
    }

    if (table.fight.hasStarted() && !joins)
        pause(table, {});
    if (kind == StoredKind::Party)
        return fetchParty(table, entry);

    const std::optional<BattleMap>& map = entry.encounter.map;
    if (map && !(table.fight.map && (table.fight.hasStarted() || table.fight.map->hasSameGround(*map)))) {
        if (table.fight.map)
            prepare(table, {});
        if (auto laid = SetMap{map}.apply(table.fight); !laid)
            return laid;
    }

    addNotesAndTreasure(table.fight, entry.encounter.notes, entry.encounter.treasure);
    return bringIn(table.fight, entry.encounter, Role::Monster);
}

Text Fetch::stepName() const
{
    return translate("Combat", "add %1").arg(name);
}

Result<> Forget::apply(Table& table) const
{
    const Stored* entry = table.find(kind, name);
    if (!entry)
        return fail(nothingStoredAs(name));

    takeOut(table, entry);
    return {};
}

Text Forget::stepName() const
{
    return translate("Combat", "removal");
}

Result<> Rewrite::apply(Table& table) const
{
    const QString wanted = newName.simplified();
    if (wanted.isEmpty())
        return fail(translate("Combat", "Type a name first."));

    const Stored* entry = table.find(StoredKind::Prepared, name);
    const qsizetype index = entry ? entry - table.stored.constData() : table.stored.size();
    if (entry)
        takeOut(table, entry);

    table.stored.insert(index, {StoredKind::Prepared, freeName(table, StoredKind::Prepared, wanted),
                                partWithRole(Role::Monster, encounter)});
    return {};
}

Result<> AddEncounter::apply(Table& table) const
{
    for (const AddCreatures& band : bands) {
        const Result<Encounter> joined = after(table.fight, band);
        if (!joined)
            return fail(joined.error());
        table.fight = *joined;
    }

    addNotesAndTreasure(table.fight, notes, treasure);
    return {};
}

Text AddEncounter::stepName() const
{
    //: Follows "Undo:". The monsters of a dungeon's room join the fight.
    return translate("Combat", "arrival of monsters");
}

Result<> SetNotesAndTreasure::apply(Table& table) const
{
    table.fight.notes = notes;
    table.fight.treasure = treasure;
    return {};
}

Text SetNotesAndTreasure::stepName() const
{
    //: Follows "Undo:".
    return translate("Combat", "change of notes or treasure");
}

Result<Table> after(Table table, const TableCommand& command)
{
    const qsizetype entriesBefore = entriesOf(table);
    const Overloaded applyToTable{
        [&](const Command& inFight) {
            return after(table.fight, inFight).map([&](const Encounter& fight) { table.fight = fight; });
        },
        [&](const auto& each) {
            table.fight.lastOutcome = {};
            return each.apply(table).map([&] { settleMap(table.fight); });
        }};
    if (const auto done = std::visit(applyToTable, command); !done)
        return fail(done.error());
    followParty(table);

    // Pausing is allowed even beyond the limit: pausing and then forgetting the fight is how the user gets rid of a
    // long log.
    const auto* store = std::get_if<Store>(&command);
    const bool pauses = store && store->kind == StoredKind::Paused;
    if (!pauses && entriesOf(table) > std::max<qsizetype>(entriesBefore, limits::fightEntries)) {
        return fail(translate("Combat",
                              "A file holds at most %1 log lines, effects and combatants. To make room, pause "
                              "the fight and forget it, or forget what else is saved.")
                        .arg(limits::fightEntries));
    }
    return table;
}

Text stepName(const TableCommand& command)
{
    return std::visit(Overloaded{[](const Command& inFight) { return stepName(inFight); },
                                 [](const auto& each) { return each.stepName(); }},
                      command);
}

QString mergeKeyOf(const TableCommand& command)
{
    if (const auto* rewrite = std::get_if<Rewrite>(&command); rewrite && !rewrite->typedField.isEmpty())
        return rewrite->typedField + u' ' + rewrite->name;
    return std::holds_alternative<SetNotesAndTreasure>(command) ? "notes of the fight" : "";
}

} // namespace kostka::combat
