#include "libgame/combat/creature/OwnSpells.h"

#include <QHash>

#include <list>
#include <map>
#include <mutex>

namespace kostka::combat {

namespace {

struct SpellsInUse
{
    QList<Spell> own;
    std::map<const QList<Spell>*, QList<Spell>> merged; ///< by the built-in list; made when first asked for
};

std::mutex spellsMutex;

/// The last is in use. The others are kept, because another thread or an open dialog may still point into them.
std::list<SpellsInUse>& spellsSoFar()
{
    static std::list<SpellsInUse> all(1);
    return all;
}

QList<Spell> mergedSpells(QList<Spell> spells, const QList<Spell>& own)
{
    QHash<QString, qsizetype> places;
    for (qsizetype i = 0; i < spells.size(); ++i)
        places[spells.at(i).name.toLower()] = i;

    for (const Spell& spell : own) {
        if (const qsizetype place = places.value(spell.name.toLower(), -1); place >= 0)
            spells[place].text = spell.text;
        else
            spells << spell;
    }
    return spells;
}

} // namespace

void useOwnSpells(const QList<Spell>& spells)
{
    const std::scoped_lock lock(spellsMutex);
    if (spellsSoFar().back().own != spells)
        spellsSoFar().push_back({spells});
}

const QList<Spell>& availableSpells(Rules rules)
{
    const QList<Spell>& builtIn = builtInSpells(rules);
    const std::scoped_lock lock(spellsMutex);
    SpellsInUse& inUse = spellsSoFar().back();
    if (builtIn.isEmpty() || inUse.own.isEmpty())
        return builtIn;
    if (!inUse.merged.contains(&builtIn))
        inUse.merged[&builtIn] = mergedSpells(builtIn, inUse.own);
    return inUse.merged[&builtIn];
}

} // namespace kostka::combat
