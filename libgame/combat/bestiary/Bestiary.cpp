#include "libgame/combat/bestiary/Bestiary.h"

#include "libgame/combat/creature/Compendium.h"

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

QByteArray writeBestiary(const QList<Creature>& creatures)
{
    // Written piece by piece: as one JSON value, a large bestiary would take several times the memory.
    QByteArray bytes = bestiaryFormat.wrap({}).chopped(3) + ",\n\t\"creatures\": [";
    for (const Creature& creature : creatures)
        bytes += (&creature == creatures.data() ? "\n\t\t" : ",\n\t\t") +
                 compactJson(descriptionOf<Creature>().write(creature));
    bytes += "\n\t]\n}\n";
    return bytes;
}

} // namespace kostka::combat
