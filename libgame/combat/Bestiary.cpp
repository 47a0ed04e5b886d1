#include "libgame/combat/Bestiary.h"

#include "libgame/combat/Starters.h"
#include "libgame/core/Codecs.h"

#include <QMultiHash>

namespace kostka::combat {

qsizetype Bestiary::merge(const QList<Creature>& others)
{
    QMultiHash<QString, qsizetype> byName;
    for (qsizetype i = 0; i < creatures.size(); ++i)
        byName.insert(creatures[i].name, i);

    const qsizetype before = creatures.size();
    for (const Creature& other : others) {
        if (std::ranges::none_of(byName.values(other.name), [&](qsizetype i) { return creatures[i] == other; })) {
            byName.insert(other.name, creatures.size());
            creatures.append(other);
        }
    }
    return creatures.size() - before;
}

QList<Creature> Bestiary::withStarters() const
{
    QList<Creature> all = creatures;
    for (const Creature& starter : starterCreatures()) {
        if (std::ranges::count(creatures, starter.name, &Creature::name) == 0)
            all.append(starter);
    }
    return all;
}

Description<Bestiary> Bestiary::describe()
{
    return Description<Bestiary>().stored("creatures", &Bestiary::creatures, codec::list(codec::record<Creature>()));
}

QByteArray writeBestiary(const Bestiary& bestiary)
{
    return bestiaryFormat.wrap(descriptionOf<Bestiary>().write(bestiary));
}

Result<Bestiary> readBestiary(const QByteArray& bytes)
{
    return bestiaryFormat.unwrap(bytes).and_then(codec::record<Bestiary>().read);
}

} // namespace kostka::combat
