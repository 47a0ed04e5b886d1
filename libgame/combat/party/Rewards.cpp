#include "libgame/combat/party/Rewards.h"

#include "libgame/combat/party/CharacterSheet.h"
#include "libgame/combat/rules/Difficulty.h"

#include <QHash>

#include <algorithm>

namespace kostka::combat {

QList<Opponent> opponentsOf(const Encounter& encounter)
{
    QList<Opponent> opponents;
    for (const Combatant& combatant : encounter.combatants) {
        if (combatant.side() == CombatSide::Enemy)
            opponents.append({combatant.name, combatant.challenge, sheetOf(encounter, combatant.id).treasure,
                              combatant.isDefeated()});
    }
    for (const Challenge challenge : encounter.clearedAway)
        opponents.append({.challenge = challenge, .counts = true});
    return opponents;
}

QString lootLine(const QString& owner, const QString& treasure)
{
    const QString what = treasure.simplified();
    return what.isEmpty() || what.compare("none", Qt::CaseInsensitive) == 0 ? QString()
                                                                            : withoutNumber(owner) + ": " + what;
}

FightRewards rewardsFor(const Encounter& encounter, const QList<Opponent>& opponents, const QList<CombatantId>& earners)
{
    QList<Challenge> challenges;
    QStringList lines;
    QHash<QString, int> counts;
    for (const Opponent& opponent : opponents) {
        if (opponent.counts && opponent.challenge)
            challenges << *opponent.challenge;
        const QString line = lootLine(opponent.name, opponent.treasure);
        if (opponent.counts && !line.isEmpty() && ++counts[line] == 1)
            lines << line;
    }

    QList<int> levels;
    for (const CombatantId id : earners)
        levels << encounter.find(id)->level();

    FightRewards rewards{earners, std::min(mostExperience, experienceEach(encounter.rules, challenges, levels)),
                         encounter.treasure.split(u'\n', Qt::SkipEmptyParts)};
    for (const QString& line : std::as_const(lines))
        rewards.loot << (counts[line] > 1 ? QString("%1 × ").arg(counts[line]) + line : line);
    return rewards;
}

FightRewards usualRewards(const Encounter& encounter)
{
    const QList<Opponent> opponents = opponentsOf(encounter);
    Encounter won = encounter;
    if (!std::ranges::all_of(opponents, &Opponent::counts))
        won.treasure.clear();
    return rewardsFor(won, opponents, whoTakesPart(encounter));
}

} // namespace kostka::combat
