#include "libgame/combat/ring/Ring.h"
#include "libgame/combat/rules/Conditions.h"
#include "libgame/combat/rules/RuleSet.h"

#include <array>

namespace kostka::combat {
namespace {

class Pathfinder2 : public RuleSet
{
public:
    const char* key() const override { return "pf2"; }
    Text title() const override { return Text::verbatim("Pathfinder 2e"); }

    Traits traits() const override
    {
        return {.effectsEndAtSourceTurn = true,
                .delayLapses = true,
                .readyMovesPlace = false,
                .hasLairActions = false,
                .usesDefences = true};
    }

    QStringList conditions() const override
    {
        return {QT_TRANSLATE_NOOP("Conditions", "Blinded"),
                QT_TRANSLATE_NOOP("Conditions", "Clumsy"),
                QT_TRANSLATE_NOOP("Conditions", "Concealed"),
                QT_TRANSLATE_NOOP("Conditions", "Confused"),
                QT_TRANSLATE_NOOP("Conditions", "Dazzled"),
                QT_TRANSLATE_NOOP("Conditions", "Deafened"),
                QT_TRANSLATE_NOOP("Conditions", "Doomed"),
                QT_TRANSLATE_NOOP("Conditions", "Drained"),
                QT_TRANSLATE_NOOP("Conditions", "Enfeebled"),
                QT_TRANSLATE_NOOP("Conditions", "Fascinated"),
                QT_TRANSLATE_NOOP("Conditions", "Fatigued"),
                QT_TRANSLATE_NOOP("Conditions", "Flat-Footed"),
                QT_TRANSLATE_NOOP("Conditions", "Fleeing"),
                QT_TRANSLATE_NOOP("Conditions", "Frightened"),
                QT_TRANSLATE_NOOP("Conditions", "Grabbed"),
                QT_TRANSLATE_NOOP("Conditions", "Immobilized"),
                QT_TRANSLATE_NOOP("Conditions", "Invisible"),
                QT_TRANSLATE_NOOP("Conditions", "Paralyzed"),
                QT_TRANSLATE_NOOP("Conditions", "Persistent Damage"),
                QT_TRANSLATE_NOOP("Conditions", "Petrified"),
                QT_TRANSLATE_NOOP("Conditions", "Prone"),
                QT_TRANSLATE_NOOP("Conditions", "Restrained"),
                QT_TRANSLATE_NOOP("Conditions", "Sickened"),
                QT_TRANSLATE_NOOP("Conditions", "Slowed"),
                QT_TRANSLATE_NOOP("Conditions", "Stunned"),
                QT_TRANSLATE_NOOP("Conditions", "Stupefied"),
                QT_TRANSLATE_NOOP("Conditions", "Unconscious")};
    }

    int worthOf(Challenge challenge, const QList<int>& levels) const override
    {
        constexpr std::array byDifference{0, 10, 15, 20, 30, 40, 60, 80, 120, 160};
        return entryOf(byDifference, challenge.numerator / challenge.denominator - averageLevel(levels) + 5);
    }

    std::optional<Difficulty> rate(int worth, qsizetype /*monsters*/, const QList<int>& levels) const override
    {
        constexpr std::array budgetsForEach{15, 20, 30, 40};

        const std::array titles{translate("Difficulty", "Trivial"), translate("Difficulty", "Low"),
                                translate("Difficulty", "Moderate"), translate("Difficulty", "Severe"),
                                translate("Difficulty", "Extreme")};
        return Difficulty{entryOf(titles, std::ranges::count_if(
                                              budgetsForEach, [&](int each) { return worth >= each * levels.size(); })),
                          worth};
    }

    /// Everyone gains the whole amount, as it would be for a party of four.
    int shareOf(int worth, int characters) const override { return worth * 4 / characters; }

    bool winsTie(const Combatant& joining, const Combatant& placed) const override
    {
        return !joining.isCharacter() && placed.isCharacter();
    }

    /// Weakness comes before resistance.
    int afterDefences(int amount, const DefenceVerdict& resistance, const DefenceVerdict& vulnerability) const override
    {
        return RuleSet::afterDefences(amount > 0 ? RuleSet::afterDefences(amount, {}, vulnerability) : 0, resistance,
                                      {});
    }

    void hurt(Encounter& encounter, CombatantId id, const IncomingDamage& wound) const override
    {
        const Combatant before = *encounter.find(id);
        RuleSet::hurt(encounter, id, wound);

        if (wound.taken >= 2 * before.maxHitPoints) {
            encounter.edit(id).hitPoints = 0;
            setLife(encounter, id, Life::Dead);
        } else if (const Combatant& after = *encounter.find(id);
                   after.hitPoints == 0 && after.life != Life::Dead && wound.through > 0) {
            const bool gainsDying = before.life != Life::Dying;
            setLife(encounter, id, Life::Dying);
            changeDying(encounter, id, (wound.critical ? 2 : 1) + (gainsDying ? before.death.wounded : 0));

            // The character moves to just before the present turn, which gives the others a whole round to help.
            if (before.life == Life::Up && encounter.acting)
                ring::move(encounter, {id}, ring::RelativeOrder::Before, *encounter.acting);
        }
        endConcentrationIfIncapacitated(encounter, id);
    }

    void rollAgainstDeath(Encounter& encounter, CombatantId id, int face) const override
    {
        constexpr std::array changeByDegree{2, 1, -1, -2};

        const int margin = face - difficultyToRecover(*encounter.find(id));
        const int degree = (margin > -10 ? 1 : 0) + (margin >= 0 ? 1 : 0) + (margin >= 10 ? 1 : 0) +
                           (face == 20 ? 1 : 0) - (face == 1 ? 1 : 0);
        changeDying(encounter, id, changeByDegree[size_t(std::clamp(degree, 0, 3))]);
    }

    int healingOfLongRest(const Combatant& combatant) const override
    {
        return std::max(1, abilityModifier(combatant.constitution)) * combatant.level();
    }

    void turnBegins(Encounter& encounter, CombatantId id) const override
    {
        if (const Combatant& acting = *encounter.find(id); acting.life == Life::Dying)
            encounter.prompts.append({Reminder::Recovery, id, {}, difficultyToRecover(acting)});

        promptToConcentrate(encounter, id, Reminder::Sustain, 0);
        RuleSet::turnBegins(encounter, id);
    }

    void turnEnds(Encounter& encounter, CombatantId id) const override
    {
        // For someone who delayed, this already happened when they delayed.
        if (encounter.find(id)->stance != Stance::Resumed)
            turnIsDelayed(encounter, id);

        for (const Effect& effect : encounter.effectsOn(id)) {
            if (isCalled(effect, "Frightened") && !effect.rounds && !effect.until && !effect.hasTurn())
                easeFright(encounter, effect, id);
        }
    }

    void turnIsDelayed(Encounter& encounter, CombatantId id) const override
    {
        for (const Effect& effect : encounter.effectsOn(id)) {
            if (effect.name.startsWith("persistent", Qt::CaseInsensitive))
                encounter.prompts.append({Reminder::PersistentDamage, id, effect.name});
        }
    }

private:
    static int difficultyToRecover(const Combatant& dying) { return 10 + dying.death.dying; }

    static void changeDying(Encounter& encounter, CombatantId id, int change)
    {
        int deadly = 4;
        for (const Effect& effect : encounter.effectsOn(id))
            deadly -= isCalled(effect, "Doomed") ? valueOf(effect) : 0;

        const int dying = encounter.find(id)->death.dying + change;
        if (dying >= deadly)
            setLife(encounter, id, Life::Dead);
        else if (dying <= 0)
            setLife(encounter, id, Life::Stable);
        else
            encounter.edit(id).death.dying = dying;
    }

    /// Others under the same effect keep their value.
    static void easeFright(Encounter& encounter, Effect effect, CombatantId id)
    {
        // If something hidden acts next, the players go on seeing the old value, and not yet the new one.
        encounter.publicTurn.endedSince.append(effect);

        if (effect.targets.size() > 1)
            encounter.edit(effect.id).targets.removeAll(id);
        else if (valueOf(effect) == 1)
            ring::endEffects(encounter, {effect.id});
        else
            encounter.effects.remove(effect.id);

        if (valueOf(effect) > 1) {
            effect.name = QString("Frightened %1").arg(valueOf(effect) - 1);
            effect.id = EffectId(++encounter.lastId);
            effect.targets = {id};
            encounter.effects.append(effect);

            effect.secret = true;
            encounter.publicTurn.endedSince.append(effect);
        }
    }
};

} // namespace

const RuleSet& pathfinder2Rules()
{
    static const Pathfinder2 rules;
    return rules;
}

} // namespace kostka::combat
