#include "libgame/combat/rules/Difficulty.h"

#include "libgame/combat/rules/RuleSet.h"

#include <numeric>

namespace kostka::combat {
namespace {

int totalWorth(Rules rules, const QList<Challenge>& monsters, const QList<int>& levels)
{
    constexpr qint64 largestTotal = 400'000'000;

    qint64 total = 0;
    for (const Challenge challenge : monsters)
        total += ruleSetOf(rules).worthOf(challenge, levels);
    return int(std::min(total, largestTotal));
}

} // namespace

int averageLevel(const QList<int>& levels)
{
    return qRound(std::accumulate(levels.begin(), levels.end(), 0.0) / double(levels.size()));
}

Text Difficulty::text() const
{
    return translate("Difficulty", "%1 (%2 XP)").arg(title).arg(experience);
}

QList<DifficultyBand> bandsFromThresholds(const QList<Text>& titles, const QList<int>& thresholds)
{
    QList<DifficultyBand> bands{{titles.first(), 0, thresholds.first() * 2 / 3}};
    for (qsizetype i = 0; i < thresholds.size(); ++i)
        bands.append({titles[i + 1], thresholds[i], thresholds[i]});
    return bands;
}

qsizetype bandOf(const QList<DifficultyBand>& bands, int experience)
{
    return std::ranges::count_if(bands.sliced(1), [&](const DifficultyBand& band) { return experience >= band.least; });
}

QList<DifficultyBand> bandsOf(Rules rules, const QList<int>& levels)
{
    return levels.isEmpty() ? QList<DifficultyBand>() : ruleSetOf(rules).bandsFor(levels);
}

std::optional<Difficulty> difficultyOf(Rules rules, const QList<Challenge>& monsters, const QList<int>& levels)
{
    const QList<DifficultyBand> bands = bandsOf(rules, levels);
    if (monsters.isEmpty() || bands.isEmpty())
        return std::nullopt;

    const int weight = ruleSetOf(rules).weigh(totalWorth(rules, monsters, levels), monsters.size(), levels.size());
    const qsizetype band = bandOf(bands, weight);
    return Difficulty{bands[band].title, weight, band};
}

int experienceEach(Rules rules, const QList<Challenge>& monsters, const QList<int>& levels)
{
    return levels.isEmpty() ? 0 : ruleSetOf(rules).shareOf(totalWorth(rules, monsters, levels), int(levels.size()));
}

QList<Challenge> challengesOf(const Encounter& encounter)
{
    QList<Challenge> challenges = encounter.clearedAway;
    for (const Combatant& combatant : encounter.combatants) {
        if (combatant.side() == CombatSide::Enemy && combatant.challenge)
            challenges << *combatant.challenge;
    }
    return challenges;
}

QList<CombatantId> whoTakesPart(const Encounter& encounter)
{
    const auto diedInThisFight = [&](const QString& name) {
        for (qsizetype i = encounter.log.size(); i-- > 0 && encounter.log[i].event != LogEvent::FightEnded;) {
            if (encounter.log[i].event == LogEvent::Died && encounter.log[i].subject == name)
                return true;
        }
        return false;
    };

    QList<CombatantId> party = encounter.withRole(Role::PlayerCharacter);
    party.removeIf([&](CombatantId id) {
        return encounter.find(id)->life == Life::Dead && !diedInThisFight(encounter.nameOf(id));
    });
    return party;
}

QList<int> levelsOf(const Encounter& encounter)
{
    QList<int> levels;
    for (const CombatantId id : whoTakesPart(encounter))
        levels << encounter.find(id)->level();
    return levels;
}

} // namespace kostka::combat
