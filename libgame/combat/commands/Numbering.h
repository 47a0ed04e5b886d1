#pragma once

#include "libgame/combat/ring/Encounter.h"

#include <QHash>
#include <QSet>

/// The numbers that tell monsters of one kind apart. The players and the game master use the same ones, so a monster
/// takes its number only when the players meet it. Until then a hidden one is counted apart, as in "Goblin (2)".
namespace kostka::combat {

/// The names in a fight, whatever their letter case.
class NamesInFight
{
public:
    explicit NamesInFight(const Encounter& encounter);

    bool has(const QString& name) const { return m_taken.contains(name.toLower()); }

    /// Returns whether it was free.
    bool take(const QString& name);

    /// "Goblin 3" or "Goblin (3)", with the lowest number that is free.
    QString takeNumbered(const QString& stem, bool isHidden);

private:
    QSet<QString> m_taken;
    QHash<QString, int> m_lastNumbers; ///< by what comes before the number
};

/// Whether its number is one that the players know: it is visible, or was when it got the number.
bool countsForPlayers(const Combatant& combatant);

/// Before another of its kind joins, a hidden "Goblin" becomes "Goblin (1)".
void freeNameOfHidden(Encounter& encounter, const QString& name);

/// Those that were counted apart take the next numbers among those in sight.
void numberRevealed(Encounter& encounter, const QList<CombatantId>& revealed);

/// For monsters that the players are about to meet: any that were hidden after they joined give their numbers up,
/// and the others of their kind close the gaps.
void numberWithoutHidden(Encounter& encounter);

} // namespace kostka::combat
