#include "libgame/combat/bestiary/Bestiary.h"

#include "libgame/combat/creature/Compendium.h"

#include <QHash>
#include <QSet>

#include <unordered_set>

namespace kostka::combat {
namespace {

struct StatBlockHash
{
    size_t operator()(const Creature* creature) const
    {
        return qHashMulti(0, creature->name, creature->source, creature->maxHitPoints.value_or(0),
                          creature->armorClass.value_or(0));
    }
};

struct SameStatBlock
{
    bool operator()(const Creature* one, const Creature* other) const { return *one == *other; }
};

/// Points into a list, and compares by value.
using StatBlockSet = std::unordered_set<const Creature*, StatBlockHash, SameStatBlock>;

StatBlockSet setOf(const QList<Creature>& creatures)
{
    StatBlockSet set;
    for (const Creature& creature : creatures)
        set.insert(&creature);
    return set;
}

void forget(QList<QList<Creature>>& removals, const StatBlockSet& set)
{
    for (QList<Creature>& removal : removals)
        removal.removeIf([&](const Creature& creature) { return set.contains(&creature); });
    removals.removeAll(QList<Creature>());
}

QHash<QString, qsizetype> placesOfSpells(const QList<Spell>& spells)
{
    QHash<QString, qsizetype> places;
    for (qsizetype i = 0; i < spells.size(); ++i)
        places[spells[i].name.toLower()] = i;
    return places;
}

/// Piece by piece: as one JSON value, a large bestiary would take several times the memory.
template <class Record>
void appendRecordLines(QByteArray& bytes, const QByteArray& key, const QList<Record>& records)
{
    bytes += ",\n\t\"" + key + "\": [";
    for (const Record& record : records)
        bytes +=
            (&record == records.data() ? "\n\t\t" : ",\n\t\t") + compactJson(descriptionOf<Record>().write(record));
    bytes += "\n\t]";
}

} // namespace

QList<Creature> Bestiary::newAmong(const QList<Creature>& others) const
{
    StatBlockSet fresh = setOf(others);
    for (const Creature& creature : creatures)
        fresh.erase(&creature);
    if (std::ssize(fresh) == others.size())
        return others;

    QList<Creature> list;
    for (const Creature& other : others) {
        if (fresh.erase(&other) > 0)
            list << other;
    }
    return list;
}

qsizetype Bestiary::merge(const QList<Creature>& others)
{
    const QList<Creature> fresh = newAmong(others);
    const StatBlockSet set = setOf(fresh);
    forget(removals, set);

    // A built-in creature that is restored shows again as it ships.
    const StatBlockSet hidden = setOf(hiddenBuiltIns);
    if (hidden.empty())
        creatures += fresh;
    else
        std::ranges::copy_if(fresh, std::back_inserter(creatures),
                             [&](const Creature& creature) { return !hidden.contains(&creature); });
    hiddenBuiltIns.removeIf([&](const Creature& creature) { return set.contains(&creature); });

    return fresh.size();
}

void Bestiary::remove(const QList<Creature>& unwanted)
{
    for (const Creature& creature : unwanted) {
        if (creature.isBuiltIn && !creatures.contains(creature))
            hiddenBuiltIns << creature;
    }

    const StatBlockSet set = setOf(unwanted);
    creatures.removeIf([&](const Creature& creature) { return set.contains(&creature); });
    forget(removals, set);
    if (!unwanted.isEmpty())
        removals.append(unwanted);
}

QList<Creature> Bestiary::withBuiltIn(Rules rules) const
{
    // Names are compared, because what ships may be corrected later.
    QSet<QString> taken;
    for (const QList<Creature>* list : {&creatures, &hiddenBuiltIns}) {
        for (const Creature& creature : *list)
            taken << creature.name;
    }

    const QList<Creature>& builtIn = builtInCreatures(rules);
    if (taken.isEmpty())
        return builtIn;

    QList<Creature> all;
    all.reserve(creatures.size() + builtIn.size());
    all << creatures;
    std::ranges::copy_if(builtIn, std::back_inserter(all),
                         [&](const Creature& creature) { return !taken.contains(creature.name); });
    return all;
}

QList<Spell> Bestiary::newSpellsAmong(const QList<Spell>& others) const
{
    const QHash<QString, qsizetype> places = placesOfSpells(spells);
    QList<Spell> fresh = others;
    fresh.removeIf([&](const Spell& spell) { return spells.value(places.value(spell.name.toLower(), -1)) == spell; });
    return fresh;
}

void Bestiary::mergeSpells(const QList<Spell>& others)
{
    QHash<QString, qsizetype> places = others.isEmpty() ? QHash<QString, qsizetype>() : placesOfSpells(spells);
    for (const Spell& spell : others) {
        const qsizetype place = places.value(spell.name.toLower(), spells.size());
        places[spell.name.toLower()] = place;
        if (place == spells.size())
            spells << spell;
        else
            spells[place] = spell;
    }
}

QByteArray writeBestiary(const QList<Creature>& creatures, const QList<Spell>& spells)
{
    QByteArray bytes = bestiaryFormat.wrap({}).chopped(3);
    appendRecordLines(bytes, "creatures", creatures);
    if (!spells.isEmpty())
        appendRecordLines(bytes, "spells", spells);
    bytes += "\n}\n";
    return bytes;
}

} // namespace kostka::combat
