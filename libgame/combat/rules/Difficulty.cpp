#include "libgame/combat/rules/Difficulty.h"

#include <numeric>

namespace kostka::combat {
namespace {

// clang-format off
/// By challenge rating, from 1.
constexpr std::array fifthExperience{
    200, 450, 700, 1100, 1800, 2300, 2900, 3900, 5000, 5900, 7200, 8400, 10000, 11500, 13000,
    15000, 18000, 20000, 22000, 25000, 33000, 41000, 50000, 62000, 75000, 90000, 105000, 120000, 135000, 155000};
constexpr std::array pathfinder1Experience{
    400, 600, 800, 1200, 1600, 2400, 3200, 4800, 6400, 9600, 12800, 19200, 25600,
    38400, 51200, 76800, 102400, 153600, 204800, 307200, 409600, 614400, 819200, 1228800, 1638400};

/// By level: easy, medium, hard and deadly of 2014, then low, moderate and high of 2024.
constexpr std::array<std::array<int, 7>, 20> fifthThresholds{{
    {  25,   50,   75,   100,    50,    75,   100}, {  50,  100,  150,   200,   100,   150,   200},
    {  75,  150,  225,   400,   150,   225,   400}, { 125,  250,  375,   500,   250,   375,   500},
    { 250,  500,  750,  1100,   500,   750,  1100}, { 300,  600,  900,  1400,   600,  1000,  1400},
    { 350,  750, 1100,  1700,   750,  1300,  1700}, { 450,  900, 1400,  2100,  1000,  1700,  2100},
    { 550, 1100, 1600,  2400,  1300,  2000,  2600}, { 600, 1200, 1900,  2800,  1600,  2300,  3100},
    { 800, 1600, 2400,  3600,  1900,  2900,  4100}, {1000, 2000, 3000,  4500,  2200,  3700,  4700},
    {1100, 2200, 3400,  5100,  2600,  4200,  5400}, {1250, 2500, 3800,  5700,  2900,  4900,  6200},
    {1400, 2800, 4300,  6400,  3300,  5400,  7800}, {1600, 3200, 4800,  7200,  3800,  6100,  9800},
    {2000, 3900, 5900,  8800,  4500,  7200, 11700}, {2100, 4200, 6300,  9500,  5000,  8700, 14200},
    {2400, 4900, 7300, 10900,  5500, 10700, 17200}, {2800, 5700, 8500, 12700,  6400, 13200, 22000},
}};
// clang-format on

/// The nearest entry, for an index beyond the table.
template <class Table>
auto entryOf(const Table& table, qsizetype index)
{
    return table[size_t(std::clamp<qsizetype>(index, 0, std::ssize(table) - 1))];
}

int averageLevel(const QList<int>& levels)
{
    return qRound(std::accumulate(levels.begin(), levels.end(), 0.0) / double(levels.size()));
}

int worthInFifth(Challenge challenge)
{
    if (challenge.numerator <= 0)
        return 10;
    return challenge.denominator > 1 ? 200 / challenge.denominator : entryOf(fifthExperience, challenge.numerator - 1);
}

int worthInPathfinder1(Challenge challenge)
{
    if (challenge.numerator <= 0)
        return 0;
    return challenge.denominator > 1 ? qRound(80.0 / challenge.denominator) * 5
                                     : entryOf(pathfinder1Experience, challenge.numerator - 1);
}

int worthInPathfinder2(Challenge challenge, int partyLevel)
{
    constexpr std::array byDifference{0, 10, 15, 20, 30, 40, 60, 80, 120, 160};
    return entryOf(byDifference, challenge.numerator / challenge.denominator - partyLevel + 5);
}

int totalWorth(Rules rules, const QList<Challenge>& monsters, const QList<int>& levels)
{
    constexpr qint64 largestTotal = 400'000'000;

    qint64 total = 0;
    for (const Challenge challenge : monsters) {
        if (rules == Rules::Pathfinder2)
            total += worthInPathfinder2(challenge, averageLevel(levels));
        else
            total += rules == Rules::Pathfinder1 ? worthInPathfinder1(challenge) : worthInFifth(challenge);
    }
    return int(std::min(total, largestTotal));
}

int fifthThreshold(const QList<int>& levels, size_t column)
{
    return std::accumulate(levels.begin(), levels.end(), 0,
                           [&](int sum, int level) { return sum + entryOf(fifthThresholds, level - 1)[column]; });
}

Difficulty rateFifth2014(int worth, qsizetype monsters, const QList<int>& levels)
{
    constexpr std::array doubledMultipliers{1, 2, 3, 4, 5, 6, 8, 10};
    constexpr std::array leastMonsters{1, 2, 3, 7, 11, 15};

    const auto step = std::ranges::count_if(leastMonsters, [&](int least) { return monsters >= least; });
    const int adjusted =
        int(qint64(worth) *
            entryOf(doubledMultipliers, step + (levels.size() < 3 ? 1 : 0) - (levels.size() >= 6 ? 1 : 0)) / 2);

    const std::array titles{translate("Difficulty", "Trivial"), translate("Difficulty", "Easy"),
                            translate("Difficulty", "Medium"), translate("Difficulty", "Hard"),
                            translate("Difficulty", "Deadly")};
    size_t reached = 0;
    while (reached + 1 < titles.size() && adjusted >= fifthThreshold(levels, reached))
        ++reached;
    return {titles[reached], adjusted};
}

/// Its figures are budgets to stay within.
Difficulty rateFifth2024(int worth, const QList<int>& levels)
{
    constexpr size_t lowColumn = 4;

    const std::array titles{translate("Difficulty", "Low"), translate("Difficulty", "Moderate"),
                            translate("Difficulty", "High"), translate("Difficulty", "Beyond high")};
    size_t exceeded = 0;
    while (exceeded + 1 < titles.size() && worth > fifthThreshold(levels, lowColumn + exceeded))
        ++exceeded;
    return {titles[exceeded], worth};
}

Difficulty ratePathfinder1(int worth, const QList<int>& levels)
{
    const int partyLevel = averageLevel(levels) + (levels.size() >= 6 ? 1 : 0) - (levels.size() <= 3 ? 1 : 0);
    const auto budget = [](int rating) {
        return worthInPathfinder1(rating >= 1 ? Challenge{rating} : Challenge{1, 2 - rating});
    };

    const std::array titles{translate("Difficulty", "Trivial"), translate("Difficulty", "Easy"),
                            translate("Difficulty", "Average"), translate("Difficulty", "Challenging"),
                            translate("Difficulty", "Hard"),    translate("Difficulty", "Epic")};
    size_t reached = 0;
    while (reached + 1 < titles.size() && worth >= budget(partyLevel - 1 + int(reached)))
        ++reached;
    return {titles[reached], worth};
}

Difficulty ratePathfinder2(int worth, const QList<int>& levels)
{
    constexpr std::array budgetsForEach{15, 20, 30, 40};

    const std::array titles{translate("Difficulty", "Trivial"), translate("Difficulty", "Low"),
                            translate("Difficulty", "Moderate"), translate("Difficulty", "Severe"),
                            translate("Difficulty", "Extreme")};
    return {
        entryOf(titles, std::ranges::count_if(budgetsForEach, [&](int each) { return worth >= each * levels.size(); })),
        worth};
}

} // namespace

Text Difficulty::text() const
{
    return translate("Difficulty", "%1 (%2 XP)").arg(title).arg(experience);
}

std::optional<Difficulty> difficultyOf(Rules rules, const QList<Challenge>& monsters, const QList<int>& levels)
{
    if (monsters.isEmpty() || levels.isEmpty())
        return std::nullopt;

    const int worth = totalWorth(rules, monsters, levels);
    switch (rules) {
    case Rules::Fifth2014: return rateFifth2014(worth, monsters.size(), levels);
    case Rules::Fifth2024: return rateFifth2024(worth, levels);
    case Rules::Pathfinder1: return ratePathfinder1(worth, levels);
    case Rules::Pathfinder2: return ratePathfinder2(worth, levels);
    case Rules::Generic: break;
    }
    return std::nullopt;
}

int experienceEach(Rules rules, const QList<Challenge>& monsters, const QList<int>& levels)
{
    if (rules == Rules::Generic || levels.isEmpty())
        return 0;

    // In Pathfinder 2e everyone gains the whole amount, as it would be for a party of four.
    return totalWorth(rules, monsters, levels) * (rules == Rules::Pathfinder2 ? 4 : 1) / int(levels.size());
}

QList<Challenge> challengesOf(const Encounter& encounter)
{
    QList<Challenge> challenges = encounter.clearedAway;
    for (const Combatant& combatant : encounter.combatants) {
        if (!combatant.isCharacter() && combatant.challenge)
            challenges << *combatant.challenge;
    }
    return challenges;
}

QList<CombatantId> whoTakesPart(const Encounter& encounter)
{
    const auto diedInThisFight = [&](const QString& name) {
        for (qsizetype i = encounter.log.size(); i-- > 0 && encounter.log[i].event != Event::FightEnded;) {
            if (encounter.log[i].event == Event::Died && encounter.log[i].subject == name)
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
