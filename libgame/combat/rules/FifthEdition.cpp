#include "libgame/combat/ring/Ring.h"
#include "libgame/combat/rules/Conditions.h"
#include "libgame/combat/rules/RuleSet.h"

namespace kostka::combat {
namespace {

class FifthEdition : public RuleSet
{
public:
    explicit FifthEdition(Rules edition)
        : m_is2024(edition == Rules::Fifth2024)
    {}

    Traits traits() const override
    {
        return {.effectsEndAtSourceTurn = true,
                .delayLapses = true,
                .readyMovesPlace = false,
                .hasLairActions = !m_is2024,
                .usesDefences = true};
    }

    void hurt(Encounter& encounter, CombatantId id, const IncomingDamage& wound) const override
    {
        const Combatant before = *encounter.find(id);
        const bool isMassive = wound.through - before.hitPoints >= before.maxHitPoints;
        RuleSet::hurt(encounter, id, wound);

        if (isMassive) {
            setLife(encounter, id, Life::Dead);
        } else if ((before.life == Life::Dying || before.life == Life::Stable) && wound.taken > 0) {
            setLife(encounter, id, Life::Dying);
            countFailures(encounter, id, wound.critical ? 2 : 1);
        }

        endConcentrationIfIncapacitated(encounter, id);
        if (wound.taken > 0)
            promptToConcentrate(encounter, id, Reminder::Concentration,
                                std::clamp(wound.taken / 2, 10, m_is2024 ? 30 : INT_MAX));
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

        // One spell may be put on its targets one by one, within its turn.
        if (effect.concentration && effect.source) {
            ring::endEffects(encounter, encounter.effectsWhere([&](const Effect& other) {
                return other.concentration && other.source == effect.source &&
                       (other.name != effect.name || other.passes > 0);
            }));
        }

        for (const CombatantId target : effect.targets) {
            if (isCalled(effect, "Exhaustion") && valueOf(effect) >= 6)
                setLife(encounter, target, Life::Dead);
            endConcentrationIfIncapacitated(encounter, target);
        }
    }

private:
    static void countFailures(Encounter& encounter, CombatantId id, int count)
    {
        if ((encounter.edit(id).death.failures += count) >= 3)
            setLife(encounter, id, Life::Dead);
    }

    bool m_is2024;
};

} // namespace

const RuleSet& fifthEditionRules(Rules edition)
{
    static const FifthEdition of2014(Rules::Fifth2014);
    static const FifthEdition of2024(Rules::Fifth2024);
    return edition == Rules::Fifth2024 ? of2024 : of2014;
}

} // namespace kostka::combat
