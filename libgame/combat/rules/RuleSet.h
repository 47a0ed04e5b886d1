#pragma once

#include "libgame/combat/ring/Encounter.h"
#include "libgame/combat/rules/Conditions.h"
#include "libgame/combat/rules/Damage.h"
#include "libgame/combat/rules/Difficulty.h"

#include <mutex>

namespace kostka::combat {

/// Damage on its way to someone's hit points.
struct IncomingDamage
{
    int taken = 0;   ///< after defences, with what temporary hit points took
    int through = 0; ///< what is left for the real hit points
    bool critical = false;
    int earlier = 0; ///< what the same hit has dealt already, before a save that belongs to it
};

/// How a critical hit multiplies damage.
enum class CriticalRule { None, DiceTwice, TotalTwice, ConfirmedWeaponTwice };

/// A game system, as the ring and the commands consult it. This class itself is the generic rules.
class RuleSet
{
public:
    struct Traits
    {
        bool groupsShareRoll = true;
        bool effectsEndAtSourceTurn = false;
        bool delayLapses = false; ///< when the old place comes round
        bool readyMovesPlace = true;
        bool temporaryHitPointsStack = false;
        bool hasNegativeHitPoints = false;
        bool hasLairActions = true;
        bool usesDefences = false;   ///< a stat block's, with its immunity to conditions, regeneration and the like
        bool knowsSpells = false;    ///< the built-in ones are this system's
        bool hasDegrees = false;     ///< all four; otherwise only an attack can be critical
        bool hasThreeSaves = false;  ///< Fortitude, Reflex and Will
        bool hasAdjustments = false; ///< elite and weak
        bool dyingCanRest = true;
        bool hasHitDice = false; ///< to spend in a short rest
        int leastHealingOfHitDie = 0;
        bool concentrationIsSave = false; ///< on Constitution, so that the tracker can roll it
        CriticalRule criticals = CriticalRule::None;
        ShapeHealth shapes = ShapeHealth::OwnPool;
        bool alternatesDiagonals = false; ///< every second one costs double
        bool hasQuarterCircleCones = false;
    };

    virtual ~RuleSet() = default;

    /// In files and commands.
    virtual const char* key() const { return "generic"; }
    virtual Text title() const;
    virtual Traits traits() const { return {}; }

    /// From resources/combat/conditions-KEY.json, which is read when it is first asked for.
    const ConditionList& conditions() const;

    /// `margin` is the total minus the armour class or DC. `face` is 0 if only the total is known.
    virtual Degree degreeOf(CheckKind kind, int face, int margin) const;
    virtual int multipleAttackPenalty(int /*attacksMade*/, bool /*isAgile*/) const { return 0; }

    /// The experience that a monster is worth to characters of these levels, of whom there is at least one.
    virtual int worthOf(Challenge /*monster*/, const QList<int>& /*levels*/) const { return 0; }

    /// The grades of difficulty for such characters, from the easiest up. Empty if the system has no such thing.
    virtual QList<DifficultyBand> bandsFor(const QList<int>& /*levels*/) const { return {}; }

    /// The figure that is compared with those grades, for monsters that are together worth that much.
    virtual int weigh(int worth, qsizetype /*monsters*/, qsizetype /*characters*/) const { return worth; }

    virtual int shareOf(int worth, int characters) const { return worth / characters; }
    virtual bool winsTie(const Combatant& joining, const Combatant& placed) const;

    /// The damage that is left after the resistance and vulnerability that apply.
    virtual int afterDefences(int amount, const DefenceVerdict& resistance, const DefenceVerdict& vulnerability) const;

    virtual void hurt(Encounter& encounter, CombatantId id, const IncomingDamage& wound) const;
    virtual void heal(Encounter& encounter, CombatantId id, int amount) const;
    virtual void stabilise(Encounter& encounter, CombatantId id) const;

    /// For a dying character. `face` is what the d20 shows.
    virtual void rollAgainstDeath(Encounter& encounter, CombatantId id, int face) const;
    /// The lowest face with which that roll succeeds.
    virtual int faceNeededAgainstDeath(const Combatant& /*dying*/) const { return 10; }

    virtual int healingOfLongRest(const Combatant& combatant) const;
    /// How many spent ones come back to someone who has `all` of them.
    virtual int hitDiceOfLongRest(int all) const { return all; }

    virtual void turnBegins(Encounter& encounter, CombatantId id) const;
    virtual void turnEnds(Encounter& encounter, CombatantId id) const;
    virtual void turnIsDelayed(Encounter& /*encounter*/, CombatantId /*id*/) const {}
    virtual void effectBegins(Encounter& /*encounter*/, EffectId /*id*/) const {}

    /// To every legendary monster but the one that is acting.
    static void offerLegendaryActions(Encounter& encounter, CombatantId acting);

    /// Logs the change, and drops the prompts that it has made pointless.
    static void setLife(Encounter& encounter, CombatantId id, Life life);

    /// Its concentration and its grips.
    static void endWhatNeedsItAble(Encounter& encounter, CombatantId id);

protected:
    static void promptToConcentrate(Encounter& encounter, CombatantId id, Reminder kind, int difficulty);

private:
    mutable std::once_flag m_hasReadConditions;
    mutable std::optional<ConditionList> m_conditions;
};

const RuleSet& ruleSetOf(Rules rules);
const RuleSet& ruleSetOf(const Encounter& encounter);

/// In the order of Rules.
QList<const RuleSet*> allRuleSets();
QStringList ruleSetKeys();

/// Its keys are those of files and of the command line.
Codec<Rules> rulesCodec();

} // namespace kostka::combat
