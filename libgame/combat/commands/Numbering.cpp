#include "libgame/combat/commands/Numbering.h"

#include <QMap>

namespace kostka::combat {
namespace {

bool hasNumber(const Combatant& combatant)
{
    return withoutNumber(combatant.name) != combatant.name;
}

bool isCountedApart(const Combatant& combatant)
{
    return combatant.name.endsWith(u')') && hasNumber(combatant);
}

/// "Goblin 2" becomes "Goblin (2)" if that is free.
void countApart(Encounter& encounter, CombatantId id, NamesInFight& names)
{
    Combatant& monster = encounter.edit(id);
    const QString stem = withoutNumber(monster.name);
    const QString alike = stem + " (" + monster.name.mid(stem.size() + 1) + u')';

    monster.name = hasNumber(monster) && names.take(alike) ? alike : names.takeNumbered(stem, true);
}

/// One that is alone of its kind needs no number, which would hint at a second.
void numberAnew(Encounter& encounter, const QString& stem, const QList<CombatantId>& ids)
{
    for (const CombatantId id : ids)
        encounter.edit(id).name.clear();
    freeNameOfHidden(encounter, stem);

    NamesInFight names(encounter);
    const bool isAlone =
        ids.size() == 1 && !names.has(stem) && std::ranges::none_of(encounter.combatants, [&](const Combatant& other) {
            return other.name.startsWith(stem) && countsForPlayers(other) && withoutNumber(other.name) == stem;
        });

    // After a plain "Goblin" comes "Goblin 2".
    if (names.has(stem))
        names.take(stem + " 1");
    for (const CombatantId id : ids)
        encounter.edit(id).name = isAlone ? stem : names.takeNumbered(stem, false);
}

} // namespace

NamesInFight::NamesInFight(const Encounter& encounter)
{
    for (const Combatant& combatant : encounter.combatants)
        m_taken.insert(combatant.name.toLower());
}

bool NamesInFight::take(const QString& name)
{
    const bool isFree = !has(name);
    m_taken.insert(name.toLower());
    return isFree;
}

QString NamesInFight::takeNumbered(const QString& stem, bool isHidden)
{
    const QString head = stem + (isHidden ? " (" : " ");

    for (int& number = m_lastNumbers[head];;) {
        if (QString name = head + QString::number(++number) + (isHidden ? ")" : ""); take(name))
            return name;
    }
}

bool countsForPlayers(const Combatant& combatant)
{
    return !combatant.hidden || (hasNumber(combatant) && !isCountedApart(combatant));
}

void freeNameOfHidden(Encounter& encounter, const QString& name)
{
    const auto holder = std::ranges::find_if(encounter.combatants, [&](const Combatant& each) {
        return each.hidden && !each.isCharacter() && each.name.compare(name, Qt::CaseInsensitive) == 0 &&
               !hasNumber(each);
    });

    if (holder != encounter.combatants.end()) {
        NamesInFight names(encounter);
        countApart(encounter, holder->id, names);
    }
}

void numberRevealed(Encounter& encounter, const QList<CombatantId>& revealed)
{
    QMap<QString, QList<CombatantId>> byStem;
    for (const CombatantId id : revealed) {
        if (isCountedApart(*encounter.find(id)))
            byStem[withoutNumber(encounter.nameOf(id))] << id;
    }

    for (const auto& [stem, ids] : byStem.asKeyValueRange())
        numberAnew(encounter, stem, ids);
}

void numberWithoutHidden(Encounter& encounter)
{
    struct Kind
    {
        QList<CombatantId> inSight;
        QList<CombatantId> hidden; ///< but not yet counted apart
    };

    QMap<QString, Kind> kinds;
    for (const Combatant& monster : encounter.combatants) {
        if (!monster.isCharacter() && !isCountedApart(monster)) {
            Kind& kind = kinds[withoutNumber(monster.name)];
            (monster.hidden ? kind.hidden : kind.inSight) << monster.id;
        }
    }

    for (const auto& [stem, kind] : kinds.asKeyValueRange()) {
        // The number of one that is alone, such as "Unit 7", is part of its name.
        if (kind.hidden.isEmpty() || kind.hidden.size() + kind.inSight.size() == 1)
            continue;

        NamesInFight names(encounter);
        for (const CombatantId id : std::as_const(kind.hidden))
            countApart(encounter, id, names);
        numberAnew(encounter, stem, kind.inSight);
    }
}

} // namespace kostka::combat
