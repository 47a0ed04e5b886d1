#include "libgame/combat/bestiary/builder/Filling.h"

#include "libgame/combat/bestiary/builder/Kinship.h"
#include "libgame/combat/bestiary/builder/MonsterGroups.h"
#include "libgame/combat/rules/RuleSet.h"
#include "libgame/combat/variants/Scaling.h"

#include <algorithm>

namespace kostka::combat {

namespace {

struct FillCandidate
{
    const Creature* creature = nullptr;
    int worth = 0;
    MonsterProfile profile;
};

struct FillPick
{
    const FillCandidate* candidate = nullptr;
    int count = 0;
};

/// The strongest kind first.
using Lineup = QList<FillPick>;

/// Left to chance, most encounters would be a crowd of one kind, as there are more ways to make those.
enum class FillStyle { Solo, Few, Mixed };

/// What a lineup must keep to. If none does, looser standards are tried.
struct FillStandards
{
    bool needsLikelyFoes = true;
    bool isNearAim = true;
    Kinship leastKinship = Kinship::Pet;
    int monstersForEachCharacter = 2;
    std::optional<FillStyle> style;
};

constexpr std::array<FillStandards, 5> fillStandards{{
    {},
    {.isNearAim = false, .monstersForEachCharacter = 3},
    {.needsLikelyFoes = false, .isNearAim = false, .monstersForEachCharacter = 3},
    {.needsLikelyFoes = false, .isNearAim = false, .leastKinship = Kinship::Neighbours, .monstersForEachCharacter = 4},
    {.needsLikelyFoes = false, .isNearAim = false, .leastKinship = Kinship::None, .monstersForEachCharacter = 8},
}};

class EncounterFiller
{
public:
    EncounterFiller(const Encounter& encounter, const FillRequest& request)
        : m_rules(ruleSetOf(request.rules))
        , m_levels(request.levels)
        , m_random(request.seed)
    {
        const QList<DifficultyBand> bands = m_rules.bandsFor(m_levels);
        m_band = bands[request.band];
        m_most = request.band + 1 < bands.size() ? bands[request.band + 1].least - 1 : m_band.least * 3 / 2;

        for (const Combatant& monster : encounter.combatants) {
            if (monster.side() != CombatSide::Enemy || !monster.challenge)
                continue;

            const int worth = m_rules.worthOf(*monster.challenge, m_levels);
            m_presentWorth += worth;
            ++m_presentCount;
            if (!m_present || worth > m_present->worth)
                m_present.emplace(FillCandidate{&encounter.creatureOf(monster.id), worth,
                                                MonsterProfile(encounter.creatureOf(monster.id))});
        }
    }

    bool isFull() const { return m_presentCount > 0 && weightOf({}) >= std::max(m_band.least, m_band.aim); }

    /// A sample keeps the work small in any bestiary.
    void drawCandidates(const QList<Creature>& creatures, QList<qsizetype> allowed)
    {
        constexpr size_t mostCandidates = 600;

        // Their order in a list depends on the language.
        std::ranges::sort(allowed);
        for (int left = int(allowed.size()); left > 0 && m_candidates.size() < mostCandidates; --left) {
            const Creature& creature = creatures[std::exchange(allowed[m_random.below(left)], allowed[left - 1])];
            if (!creature.challenge || creature.isPlayerCharacter)
                continue;

            const int worth = m_rules.worthOf(*creature.challenge, m_levels);
            if (worth > 0 && weightOf(worth, 1) <= m_most && valueOf(*creature.challenge) <= highestRating())
                m_candidates.push_back({&creature, worth, MonsterProfile(creature)});
        }
    }

    /// Empty if there is none.
    Lineup search()
    {
        using enum FillStyle;
        const std::array<std::optional<FillStyle>, 6> styles{Solo, Few, Mixed, Mixed, Mixed, std::nullopt};
        QList<FillStandards> tried(fillStandards.begin(), fillStandards.end());
        if (const auto style = styles[size_t(m_random.below(int(styles.size())))]; style && !m_present)
            tried.prepend({.style = style});

        const auto livesInWater = [](const FillCandidate& each) {
            return each.profile.habitats.contains(Habitat::Underwater);
        };
        m_isInWater = m_present ? livesInWater(*m_present)
                                : 2 * std::ranges::count_if(m_candidates, livesInWater) > std::ssize(m_candidates);

        for (const FillStandards& standards : std::as_const(tried)) {
            m_standards = standards;
            for (const FillCandidate* leader : leaders()) {
                if (Lineup lineup = lineupAround(*leader); !lineup.isEmpty())
                    return lineup;
            }
        }
        return {};
    }

private:
    /// Pathfinder 2e prices all that is far above the party alike, and the budget alone would allow it.
    double highestRating() const { return m_rules.traits().hasAdjustments ? averageLevel(m_levels) + 4 : qInf(); }

    int weightOf(qint64 worth, int count) const
    {
        constexpr qint64 largestWorth = 100'000'000;
        return m_rules.weigh(int(std::min(m_presentWorth + worth, largestWorth)), m_presentCount + count,
                             m_levels.size());
    }

    int weightOf(const Lineup& lineup) const
    {
        qint64 worth = 0;
        int count = 0;
        for (const FillPick& pick : lineup) {
            worth += qint64(pick.candidate->worth) * pick.count;
            count += pick.count;
        }
        return weightOf(worth, count);
    }

    bool fits(int weight) const
    {
        const bool isNear = weight >= m_band.aim * 0.85 && weight <= m_band.aim * 1.25;
        return weight >= m_band.least && weight <= m_most && (isNear || !m_standards.isNearAim);
    }

    int mostMonsters() const
    {
        constexpr int mostInAll = 40;
        if (m_standards.style == FillStyle::Solo || m_standards.style == FillStyle::Few)
            return m_standards.style == FillStyle::Solo ? 1 : 4;
        return std::min(mostInAll, std::max(3, int(m_levels.size())) * m_standards.monstersForEachCharacter + 1);
    }

    bool mayJoin(const FillCandidate& candidate) const
    {
        if (m_standards.needsLikelyFoes &&
            (!candidate.profile.isLikelyFoe || (candidate.profile.isBoundToWater && !m_isInWater)))
            return false;
        return !m_present || kinshipWithPresent(candidate) >= m_standards.leastKinship;
    }

    Kinship kinshipWithPresent(const FillCandidate& candidate) const
    {
        return std::max(kinshipOf(m_present->profile, candidate.profile),
                        kinshipOf(candidate.profile, m_present->profile));
    }

    /// In their random order, but the family of those who are there comes first.
    QList<const FillCandidate*> leaders() const
    {
        QList<const FillCandidate*> all;
        for (const FillCandidate& candidate : m_candidates) {
            if (mayJoin(candidate))
                all << &candidate;
        }
        if (m_present)
            std::ranges::stable_partition(
                all, [&](const FillCandidate* each) { return kinshipWithPresent(*each) == Kinship::Family; });
        return all;
    }

    /// Weaker than the leader, and yet worth their turns. A few, and the closest more often first.
    QList<const FillCandidate*> followersOf(const FillCandidate& leader)
    {
        constexpr int widestGap = 20;
        constexpr qsizetype mostTried = 4;

        QList<const FillCandidate*> family;
        QList<const FillCandidate*> others;
        for (const FillCandidate& each : m_candidates) {
            if (each.worth >= leader.worth || each.worth * widestGap < leader.worth || each.profile.isLegendary ||
                !mayJoin(each))
                continue;
            if (const Kinship kinship = kinshipOf(leader.profile, each.profile); kinship >= m_standards.leastKinship)
                (kinship == Kinship::Family ? family : others) << &each;
        }

        m_random.shuffle(family);
        m_random.shuffle(others);
        return (m_random.below(4) == 0 ? others + family : family + others).mid(0, mostTried);
    }

    Lineup lineupAround(const FillCandidate& leader)
    {
        // No number of them, nor of anything weaker, is enough.
        if (weightOf(qint64(leader.worth) * mostMonsters(), mostMonsters()) < m_band.least)
            return {};

        QList<Lineup> shapes;
        const QList<const FillCandidate*> followers = followersOf(leader);
        if (followers.size() > 1 && !m_present && m_random.below(4) == 0) {
            const auto [weaker, stronger] = std::minmax(
                followers[0], followers[1], [](auto* one, auto* other) { return one->worth < other->worth; });
            if (kinshipOf(stronger->profile, weaker->profile) >= m_standards.leastKinship)
                shapes << Lineup{{&leader}, {stronger}, {weaker}};
        }
        for (const FillCandidate* follower : followers)
            shapes << Lineup{{&leader}, {follower}};
        if (m_standards.style != FillStyle::Mixed)
            shapes.insert(m_random.below(4) == 0 ? 0 : shapes.size(), Lineup{{&leader}});

        for (Lineup& shape : shapes) {
            QList<Lineup> fitting;
            collectCounts(shape, 0, mostMonsters(), fitting);
            if (!fitting.isEmpty())
                return fitting[m_random.below(int(fitting.size()))];
        }
        return {};
    }

    /// Tries every count for the kinds from `index` on. The weaker are never fewer than the stronger.
    void collectCounts(Lineup& lineup, qsizetype index, int room, QList<Lineup>& fitting) const
    {
        if (index == lineup.size()) {
            if (fits(weightOf(lineup)))
                fitting << lineup;
            return;
        }

        const MonsterProfile& profile = lineup[index].candidate->profile;
        const int most = std::min(room, profile.isLegendary           ? 1
                                        : m_standards.needsLikelyFoes ? profile.mostTogether
                                                                      : room);
        for (int count = index == 0 ? 1 : lineup[index - 1].count; count <= most; ++count) {
            lineup[index].count = count;
            if (weightOf(lineup) > m_most)
                break;
            collectCounts(lineup, index + 1, room - count, fitting);
        }
        lineup[index].count = 0;
    }

    const RuleSet& m_rules;
    QList<int> m_levels;
    Random m_random;
    DifficultyBand m_band;
    int m_most = 0;
    FillStandards m_standards;
    bool m_isInWater = false;

    std::optional<FillCandidate> m_present; ///< the strongest of those who are there already
    qint64 m_presentWorth = 0;
    int m_presentCount = 0;

    std::vector<FillCandidate> m_candidates; ///< in a random order
};

} // namespace

Result<Encounter> filled(const Encounter& encounter, const QList<Creature>& creatures, QList<qsizetype> allowed,
                         const FillRequest& request)
{
    const QList<DifficultyBand> bands = bandsOf(request.rules, request.levels);
    if (request.band < 0 || request.band >= bands.size())
        return fail(translate("Builder", "These rules do not rate encounters."));

    EncounterFiller filler(encounter, request);
    if (filler.isFull())
        return fail(translate("Builder", "The encounter is already as hard as that. Remove some monsters first."));

    filler.drawCandidates(creatures, std::move(allowed));
    const Lineup lineup = filler.search();
    if (lineup.isEmpty())
        return fail(translate("Builder", "No monsters in the list make it “%1”. Widen the filters.")
                        .arg(bands[request.band].title));

    Result<Encounter> result = encounter;
    for (const FillPick& pick : lineup)
        result = result.and_then(
            [&](const Encounter& before) { return withMonsters(before, *pick.candidate->creature, pick.count); });
    return result;
}

} // namespace kostka::combat
