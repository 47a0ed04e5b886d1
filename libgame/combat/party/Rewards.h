#pragma once

#include "libgame/combat/ring/Encounter.h"

/// What the party gains by a fight.
namespace kostka::combat {

struct Opponent
{
    QString name; ///< empty for one that was removed after its defeat
    std::optional<Challenge> challenge;
    QString treasure;
    bool counts = false;
};

struct FightRewards
{
    QList<CombatantId> earners;
    int experienceEach = 0;
    QStringList loot;
};

/// The enemies of this fight, of whom the defeated ones count.
QList<Opponent> opponentsOf(const Encounter& encounter);
/// "Goblin: 12 sp", or nothing if it has no treasure.
QString lootLine(const QString& owner, const QString& treasure);
/// The experience by the rules, the encounter's treasure, and that of the opponents who count.
FightRewards rewardsFor(const Encounter& encounter, const QList<Opponent>& opponents,
                        const QList<CombatantId>& earners);
/// For the defeated enemies and the characters who took part. With an enemy still standing, the encounter's own
/// treasure is not won.
FightRewards usualRewards(const Encounter& encounter);

} // namespace kostka::combat
