#include "libgame/combat/ring/Ring.h"
#include "libgame/combat/rules/RuleSet.h"

#include <array>
#include <numeric>

namespace kostka::combat {
namespace {

// clang-format off
/// By challenge rating, from 1.
constexpr std::array fifthExperience{
    200, 450, 700, 1100, 1800, 2300, 2900, 3900, 5000, 5900, 7200, 8400, 10000, 11500, 13000,
    15000, 18000, 20000, 22000, 25000, 33000, 41000, 50000, 62000, 75000, 90000, 105000, 120000, 135000, 155000};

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

int fifthThreshold(const QList<int>& levels, size_t column)
{
    return std::accumulate(levels.begin(), levels.end(), 0,
                           [&](int sum, int level) { return sum + entryOf(fifthThresholds, level - 1)[column]; });
}

/// What the editions of 2014 and 2024 share.
class FifthEdition : public RuleSet
{
public:
    int worthOf(Challenge challenge, const QList<int>& /*levels*/) const override
    {
        if (challenge.numerator <= 0)
            return 10;
        return challenge.denominator > 1 ? 200 / challenge.denominator
                                         : entryOf(fifthExperience, challenge.numerator - 1);
    }

    Traits traits() const override
    {
        return {.effectsEndAtSourceTurn = true,
                .delayLapses = true,
                .readyMovesPlace = false,

                .usesDefences = true,
                .knowsSpells = true,
                .dyingCanRest = false,
                .hasHitDice = true,
                .concentrationIsSave = true,
                .criticals = CriticalRule::DiceTwice};
    }

    void hurt(Encounter& encounter, CombatantId id, const IncomingDamage& wound) const override
    {
        const Combatant before = *encounter.find(id);
        const bool isMassive = wound.through - before.hitPoints >= before.maxHitPoints;
        RuleSet::hurt(encounter, id, wound);

        if (isMassive) {
            setLife(encounter, id, Life::Dead);
        } else if ((before.life == Life::Dying || before.life == Life::Stable) && wound.taken > 0 &&
                   wound.earlier == 0) {
            setLife(encounter, id, Life::Dying);
            countFailures(encounter, id, wound.critical ? 2 : 1);
        }

        endWhatNeedsItAble(encounter, id);

        // The later part of a hit asks for no second save, unless it makes the first one harder.
        const auto difficultyOf = [this](int damage) { return std::clamp(damage / 2, 10, hardestConcentrationSave()); };
        const int difficulty = difficultyOf(wound.earlier + wound.taken);
        if (wound.taken == 0 || (wound.earlier > 0 && difficulty == difficultyOf(wound.earlier)))
            return;
        const auto first = std::ranges::find_if(encounter.prompts, [&](const Prompt& prompt) {
            return prompt.kind == Reminder::Concentration && prompt.combatant == id &&
                   prompt.number == difficultyOf(wound.earlier);
        });
        if (wound.earlier > 0 && first != encounter.prompts.end())
            first->number = difficulty;
        else
            promptToConcentrate(encounter, id, Reminder::Concentration, difficulty);
    }

    void rollAgainstDeath(Encounter& encounter, CombatantId id, int face) const override
    {
        if (face == 20)
            heal(encounter, id, 1);
        else if (face < 10)
            countFailures(encounter, id, face == 1 ? 2 : 1);
        else if (++encounter.edit(id).death.successes >= 3)
            setLife(encounter, id, Life::Stable);
    }

    void turnBegins(Encounter& encounter, CombatantId id) const override
    {
        if (encounter.find(id)->life == Life::Dying)
            encounter.prompts.append({Reminder::DeathSave, id});
        RuleSet::turnBegins(encounter, id);
    }

    void effectBegins(Encounter& encounter, EffectId id) const override
    {
        const Effect effect = *encounter.find(id);

        // Concentrating on a new spell ends the old one. Adding the same spell to further targets in the same turn does
        // not.
        if (effect.concentration && effect.source) {
            ring::endEffects(encounter, encounter.effectsWhere([&](const Effect& other) {
                return other.concentration && other.source == effect.source &&
                       (other.spellOrName() != effect.spellOrName() || (effect.spell.isEmpty() && other.passes > 0));
            }));
        }

        for (const CombatantId target : effect.targets)
            endWhatNeedsItAble(encounter, target);
    }

private:
    static void countFailures(Encounter& encounter, CombatantId id, int count)
    {
        if ((encounter.edit(id).death.failures += count) >= 3)
            setLife(encounter, id, Life::Dead);
    }

    virtual int hardestConcentrationSave() const { return INT_MAX; }
};

class Fifth2014 : public FifthEdition
{
public:
    const char* key() const override { return "5e"; }
    Text title() const override { return Text::verbatim("D&D 5e (2014)"); }
    int hitDiceOfLongRest(int all) const override { return std::max(1, all / 2); }

    QList<DifficultyBand> bandsFor(const QList<int>& levels) const override
    {
        const auto threshold = [&](size_t column) { return fifthThreshold(levels, column); };
        return bandsFromThresholds({translate("Difficulty", "Trivial"), translate("Difficulty", "Easy"),
                                    translate("Difficulty", "Medium"), translate("Difficulty", "Hard"),
                                    translate("Difficulty", "Deadly")},
                                   {threshold(0), threshold(1), threshold(2), threshold(3)});
    }

    int weigh(int worth, qsizetype monsters, qsizetype characters) const override
    {
        constexpr std::array doubledMultipliers{1, 2, 3, 4, 5, 6, 8, 10};
        constexpr std::array leastMonsters{1, 2, 3, 7, 11, 15};
        const auto step = std::ranges::count_if(leastMonsters, [&](int least) { return monsters >= least; });
        return int(qint64(worth) *
                   entryOf(doubledMultipliers, step + (characters < 3 ? 1 : 0) - (characters >= 6 ? 1 : 0)) / 2);
    }
};

class Fifth2024 : public FifthEdition
{
public:
    const char* key() const override { return "5e-2024"; }
    Text title() const override { return Text::verbatim("D&D 5e (2024)"); }

    Traits traits() const override
    {
        Traits traits = FifthEdition::traits();
        traits.hasLairActions = false;
        traits.leastHealingOfHitDie = 1;
        traits.shapes = ShapeHealth::WhileTemporary;
        return traits;
    }

    /// The 2024 figures are upper limits (budgets), not thresholds.
    QList<DifficultyBand> bandsFor(const QList<int>& levels) const override
    {
        constexpr size_t lowColumn = 4;
        const int low = fifthThreshold(levels, lowColumn);
        const int moderate = fifthThreshold(levels, lowColumn + 1);
        const int high = fifthThreshold(levels, lowColumn + 2);

        return {{translate("Difficulty", "Low"), 0, low},
                {translate("Difficulty", "Moderate"), low + 1, moderate},
                {translate("Difficulty", "High"), moderate + 1, high},
                {translate("Difficulty", "Beyond high"), high + 1, high * 5 / 4}};
    }

private:
    int hardestConcentrationSave() const override { return 30; }
};

} // namespace

const RuleSet& fifth2014Rules()
{
    static const Fifth2014 rules;
    return rules;
}

const RuleSet& fifth2024Rules()
{
    static const Fifth2024 rules;
    return rules;
}

} // namespace kostka::combat
