#include "libgame/combat/rules/Conditions.h"
#include "libgame/combat/rules/RuleSet.h"

#include <array>

namespace kostka::combat {
namespace {

// clang-format off
/// By challenge rating, from 1.
constexpr std::array pathfinder1Experience{
    400, 600, 800, 1200, 1600, 2400, 3200, 4800, 6400, 9600, 12800, 19200, 25600,
    38400, 51200, 76800, 102400, 153600, 204800, 307200, 409600, 614400, 819200, 1228800, 1638400};
// clang-format on

class Pathfinder1 : public RuleSet
{
public:
    const char* key() const override { return "pf1"; }
    Text title() const override { return Text::verbatim("Pathfinder 1e"); }

    Traits traits() const override
    {
        return {.groupsShareRoll = false,
                .effectsEndAtSourceTurn = true,
                .delayLapses = true,
                .temporaryHitPointsStack = true,
                .hasNegativeHitPoints = true,
                .hasLairActions = false,
                .usesDefences = true};
    }

    QStringList conditions() const override
    {
        return {QT_TRANSLATE_NOOP("Conditions", "Bleed"),       QT_TRANSLATE_NOOP("Conditions", "Blinded"),
                QT_TRANSLATE_NOOP("Conditions", "Confused"),    QT_TRANSLATE_NOOP("Conditions", "Dazed"),
                QT_TRANSLATE_NOOP("Conditions", "Dazzled"),     QT_TRANSLATE_NOOP("Conditions", "Deafened"),
                QT_TRANSLATE_NOOP("Conditions", "Entangled"),   QT_TRANSLATE_NOOP("Conditions", "Exhaustion"),
                QT_TRANSLATE_NOOP("Conditions", "Fascinated"),  QT_TRANSLATE_NOOP("Conditions", "Fatigued"),
                QT_TRANSLATE_NOOP("Conditions", "Flat-Footed"), QT_TRANSLATE_NOOP("Conditions", "Frightened"),
                QT_TRANSLATE_NOOP("Conditions", "Grappled"),    QT_TRANSLATE_NOOP("Conditions", "Helpless"),
                QT_TRANSLATE_NOOP("Conditions", "Invisible"),   QT_TRANSLATE_NOOP("Conditions", "Nauseated"),
                QT_TRANSLATE_NOOP("Conditions", "Panicked"),    QT_TRANSLATE_NOOP("Conditions", "Paralyzed"),
                QT_TRANSLATE_NOOP("Conditions", "Petrified"),   QT_TRANSLATE_NOOP("Conditions", "Prone"),
                QT_TRANSLATE_NOOP("Conditions", "Shaken"),      QT_TRANSLATE_NOOP("Conditions", "Sickened"),
                QT_TRANSLATE_NOOP("Conditions", "Staggered"),   QT_TRANSLATE_NOOP("Conditions", "Stunned"),
                QT_TRANSLATE_NOOP("Conditions", "Unconscious")};
    }

    int worthOf(Challenge challenge, const QList<int>& /*levels*/) const override
    {
        if (challenge.numerator <= 0)
            return 0;
        return challenge.denominator > 1 ? qRound(80.0 / challenge.denominator) * 5
                                         : entryOf(pathfinder1Experience, challenge.numerator - 1);
    }

    std::optional<Difficulty> rate(int worth, qsizetype /*monsters*/, const QList<int>& levels) const override
    {
        const int partyLevel = averageLevel(levels) + (levels.size() >= 6 ? 1 : 0) - (levels.size() <= 3 ? 1 : 0);
        const auto budget = [&](int rating) {
            return worthOf(rating >= 1 ? Challenge{rating} : Challenge{1, 2 - rating}, levels);
        };

        const std::array titles{translate("Difficulty", "Trivial"), translate("Difficulty", "Easy"),
                                translate("Difficulty", "Average"), translate("Difficulty", "Challenging"),
                                translate("Difficulty", "Hard"),    translate("Difficulty", "Epic")};
        size_t reached = 0;
        while (reached + 1 < titles.size() && worth >= budget(partyLevel - 1 + int(reached)))
            ++reached;
        return Difficulty{titles[reached], worth};
    }

    bool winsTie(const Combatant& joining, const Combatant& placed) const override
    {
        return joining.initiativeModifier > placed.initiativeModifier;
    }

    int afterDefences(int amount, const DefenceVerdict& resistance, const DefenceVerdict& vulnerability) const override
    {
        const int raised = vulnerability.applies ? amount + vulnerability.amount.value_or(amount / 2) : amount;
        return RuleSet::afterDefences(raised, resistance, {});
    }

    /// At exactly 0 a creature is disabled, and still has its turns.
    void hurt(Encounter& encounter, CombatantId id, const IncomingDamage& wound) const override
    {
        Combatant& target = encounter.edit(id);
        target.hitPoints = std::max(-largestFigure, target.hitPoints - wound.through);

        if (target.hitPoints < 0 && wound.through > 0 && target.life != Life::Dead)
            setLife(encounter, id, target.hitPoints <= -target.constitution ? Life::Dead : Life::Dying);

        endConcentrationIfIncapacitated(encounter, id);

        // The DC also includes the spell's level, which the tracker does not know.
        if (wound.taken > 0)
            promptToConcentrate(encounter, id, Reminder::Concentration, 10 + wound.taken);
    }

    void heal(Encounter& encounter, CombatantId id, int amount) const override
    {
        RuleSet::heal(encounter, id, amount);

        const Combatant& target = *encounter.find(id);
        if (amount > 0 && (target.life == Life::Dying || target.life == Life::Stable))
            setLife(encounter, id, target.hitPoints == 0 ? Life::Up : Life::Stable);
    }

    void rollAgainstDeath(Encounter& encounter, CombatantId id, int face) const override
    {
        const Combatant& dying = *encounter.find(id);

        if (face == 20 || face + abilityModifier(dying.constitution) >= difficultyToStabilise(dying))
            setLife(encounter, id, Life::Stable);
        else
            hurt(encounter, id, {1, 1});
    }

    int healingOfLongRest(const Combatant& combatant) const override { return combatant.level(); }

    void turnBegins(Encounter& encounter, CombatantId id) const override
    {
        if (const Combatant& acting = *encounter.find(id); acting.life == Life::Dying)
            encounter.prompts.append({Reminder::Stabilise, id, {}, difficultyToStabilise(acting)});

        for (const Effect& effect : encounter.effectsOn(id)) {
            if (isCalled(effect, "Bleed") && !effect.hasTurn())
                encounter.prompts.append({Reminder::EffectActs, id, effect.name});
        }
        RuleSet::turnBegins(encounter, id);
    }

private:
    /// The negative hit points are a penalty on a DC 10 check.
    static int difficultyToStabilise(const Combatant& dying) { return 10 - dying.hitPoints; }
};

} // namespace

const RuleSet& pathfinder1Rules()
{
    static const Pathfinder1 rules;
    return rules;
}

} // namespace kostka::combat
