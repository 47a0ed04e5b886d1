#include "libgame/combat/bestiary/Bestiary.h"

#include "libgame/combat/creature/Starters.h"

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
    forget(removals, setOf(fresh));
    creatures += fresh;
    return fresh.size();
}

void Bestiary::remove(const QList<Creature>& unwanted)
{
    const StatBlockSet set = setOf(unwanted);
    creatures.removeIf([&](const Creature& creature) { return set.contains(&creature); });
    forget(removals, set);
    if (!unwanted.isEmpty())
        removals.append(unwanted);
}

QList<Creature> Bestiary::withStarters() const
{
    QList<Creature> starters = starterCreatures();
    starters.removeIf([&](const Creature& starter) {
        return std::ranges::count(creatures, starter.name, &Creature::name) > 0 ||
               std::ranges::any_of(removals, [&](const QList<Creature>& removal) { return removal.contains(starter); });
    });

    QList<Creature> all;
    all.reserve(creatures.size() + starters.size());
    return all << creatures << starters;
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
