#include "libgame/combat/ring/LogEntry.h"

#include "libgame/combat/creature/RulesText.h"
#include "libgame/combat/rules/Conditions.h"
#include "libgame/core/Codecs.h"

namespace kostka::combat {
namespace {

/// %1 is the subject, %2 the amount and %3 the detail.
Text patternOf(LogEvent event, int amount)
{
    switch (event) {
    //: A line of the fight's log. %1 is a combatant's name, of any gender, and %2 a number.
    case LogEvent::Joined: return translate("Combat", "%1 joins with initiative %2.");
    case LogEvent::Removed: return translate("Combat", "%1 leaves the fight.");
    //: A heading in the log. %2 is the round's number; there is no %1.
    case LogEvent::RoundBegan: return translate("Combat", "Round %2");
    //: The turn of combatant %1 begins.
    case LogEvent::TurnBegan: return translate("Combat", "%1 acts.");
    case LogEvent::InitiativeSet: return translate("Combat", "%1 now has initiative %2.");
    case LogEvent::Moved: return translate("Combat", "%1 has a new place in the order.");
    //: Combatant %1 puts off their turn.
    case LogEvent::Delayed: return translate("Combat", "%1 delays.");
    //: Combatant %1 takes the turn that they put off.
    case LogEvent::Resumed: return translate("Combat", "%1 steps back in.");
    case LogEvent::DelayLapsed: return translate("Combat", "%1 has waited a whole round, and loses that turn.");
    //: Combatant %1 holds an action, to take it later.
    case LogEvent::Readied: return translate("Combat", "%1 readies an action.");
    case LogEvent::ReadyUsed: return translate("Combat", "%1 takes the readied action.");
    case LogEvent::Damaged: return translate("Combat", "%1 takes %n point(s) of damage.", nullptr, amount);
    case LogEvent::Healed: return translate("Combat", "%1 regains %n hit point(s).", nullptr, amount);
    case LogEvent::Shielded: return translate("Combat", "%1 now has temporary hit points: %2.");
    //: Combatant %1 drops to no hit points.
    case LogEvent::Fell: return translate("Combat", "%1 goes down.");
    //: Combatant %1 is no longer dying.
    case LogEvent::Stabilised: return translate("Combat", "%1 is stable.");
    case LogEvent::Died: return translate("Combat", "%1 dies.");
    //: A death saving throw. %2 is what the d20 shows.
    case LogEvent::SaveRolled: return translate("Combat", "%1 rolls against death: %2.");
    case LogEvent::EffectBegan:
        //: %1 is an effect, "Bless", and %3 lists combatants, "Ann, Bob".
        return translate("Combat", "%1 begins and lasts %n round(s). Affected: %3.", nullptr, amount);
    //: %1 is an effect, "Bless", and %3 lists combatants, "Ann, Bob".
    case LogEvent::OpenEffectBegan: return translate("Combat", "%1 begins. Affected: %3.");
    //: %1 is an effect with a turn of its own, "Poison", and %3 lists combatants, "Ann, Bob".
    case LogEvent::EffectActed: return translate("Combat", "%1 acts. Affected: %3.");
    //: %1 is an effect, "Bless", and %3 lists combatants, "Ann, Bob".
    case LogEvent::EffectEnded: return translate("Combat", "%1 ends. Affected: %3.");
    //: "Dragon can use Fire Breath again."
    case LogEvent::CooldownEnded: return translate("Combat", "%3 can use %1 again.");
    //: "Dragon uses Fire Breath."
    case LogEvent::Used: return translate("Combat", "%1 uses %3.");
    //: "Dragon rolls 5, and can use Fire Breath again."
    case LogEvent::Recharged: return translate("Combat", "%1 rolls %2, and can use %3 again.");
    //: "Dragon rolls 2, and must wait for Fire Breath."
    case LogEvent::StillSpent: return translate("Combat", "%1 rolls %2, and must wait for %3.");
    //: %2 is how many legendary actions remain.
    case LogEvent::LegendarySpent: return translate("Combat", "%1 takes a legendary action. Left: %2.");
    case LogEvent::Hid: return translate("Combat", "%1 is hidden from the players.");
    case LogEvent::Appeared: return translate("Combat", "%1 is shown to the players.");
    //: %1 is the dice, "2d6+3", %3 what each of them shows, and %2 the total.
    case LogEvent::Rolled: return translate("Combat", "Roll of %1: %3 = %2");
    case LogEvent::FightEnded: return translate("Combat", "The fight is over.");
    //: %2 is a number of experience points.
    case LogEvent::ExperienceGained: return translate("Combat", "%1 gains %2 XP.");
    case LogEvent::ShortRest: return translate("Combat", "The party takes a short rest.");
    case LogEvent::LongRest: return translate("Combat", "The party takes a long rest.");
    default: return {};
    }
}

/// As above. %4 is the target, %5 a roll with its working, %6 the armour class or DC, %7 the verdict and %8 the
/// ability.
Text patternOfAction(const LogEntry& entry)
{
    switch (entry.event) {
    case LogEvent::Attacked:
        if (!entry.difficulty)
            return translate("Combat", "%1 attacks %4 with %3: %5, %7.");
        //: "Goblin attacks Ann with Scimitar: [14] + 4 = 18 against AC 15, a hit."
        return translate("Combat", "%1 attacks %4 with %3: %5 against AC %6, %7.");
    case LogEvent::AttackAsked: return translate("Combat", "%1 attacks %4 with %3: %5.");
    //: "Scimitar against Ann: a hit."
    case LogEvent::AttackJudged: return translate("Combat", "%3 against %4: %7.");
    case LogEvent::Confirming: return translate("Combat", "%1 rolls to confirm the critical hit: %5 against AC %6.");
    //: "Goblin makes a saving throw (Dexterity, Fireball): [9] + 2 = 11 against DC 15, a failure."
    case LogEvent::SavingThrow: return translate("Combat", "%1 makes a saving throw (%8): %5 against DC %6, %7.");
    case LogEvent::SaveJudged: return translate("Combat", "%1 makes a saving throw (%8) against DC %6: %7.");
    case LogEvent::FlatCheck: return translate("Combat", "%1 makes a flat check (%3): %5 against DC %6, %7.");
    case LogEvent::FlatJudged: return translate("Combat", "%1 makes a flat check (%3) against DC %6: %7.");
    case LogEvent::Overruled: return translate("Combat", "The last outcome is overruled. This happens instead:");
    //: %2 is how many uses of Legendary Resistance remain.
    case LogEvent::ResistedLegendarily: return translate("Combat", "%1 succeeds by Legendary Resistance. Left: %2.");
    case LogEvent::Cast:
        return entry.target.isEmpty() ? translate("Combat", "%1 casts %3.")
                                      : translate("Combat", "%1 casts %3. Targets: %4.");
    //: %3 is a condition that the combatant is immune to, or too large for.
    case LogEvent::Unaffected: return translate("Combat", "%1 is not affected by this: %3.");
    case LogEvent::CannotHeal: return translate("Combat", "%1 cannot regain hit points now.");
    case LogEvent::Regenerated: return translate("Combat", "%1 regenerates.");
    case LogEvent::NotRegenerated: return translate("Combat", "%1 does not regenerate in this turn.");
    case LogEvent::MaximumChanged: return translate("Combat", "%1 now has a maximum of hit points of %2.");
    //: "Ann now has the condition Exhaustion 3."
    case LogEvent::LevelChanged: return translate("Combat", "%1 now has the condition %3.");
    //: %3 is a creature, "Brown Bear".
    case LogEvent::ShapeTaken: return translate("Combat", "%1 takes another shape: %3.");
    case LogEvent::ShapeLeft: return translate("Combat", "%1 leaves the other shape.");
    case LogEvent::InitiativeRerolled: return translate("Combat", "Initiative is rolled anew.");
    //: %7 is "a success" or "a failure".
    case LogEvent::DeathSaveJudged: return translate("Combat", "%1 rolls against death: %7.");
    case LogEvent::RechargeJudged: return translate("Combat", "%1 can use %3 again.");
    //: %3 is an effect that hurts or heals in each turn.
    case LogEvent::EffectWorked: return translate("Combat", "%1 feels the effect %3.");
    case LogEvent::TooHurtToRest: return translate("Combat", "%1 is dying, and gains nothing from the rest.");
    default: return {};
    }
}

Text verdictOf(const LogEntry& entry)
{
    const bool isAttack = entry.event == LogEvent::Attacked || entry.event == LogEvent::AttackJudged;
    switch (entry.degree) {
    case Degree::CriticalFailure:
        return isAttack ? translate("Combat", "a miss") : translate("Combat", "a critical failure");
    case Degree::Failure: return isAttack ? translate("Combat", "a miss") : translate("Combat", "a failure");
    case Degree::Success: return isAttack ? translate("Combat", "a hit") : translate("Combat", "a success");
    case Degree::CriticalSuccess: break;
    }
    return isAttack ? translate("Combat", "a critical hit") : translate("Combat", "a critical success");
}

Text textOfAction(const LogEntry& entry)
{
    Text detail = effectTitle(entry.detail);
    if (entry.event == LogEvent::Cast && entry.amount > 0)
        //: A spell and the level at which it is cast.
        detail = translate("Combat", "%1 (level %2)").arg(detail).arg(entry.amount);

    const Text save = titleOfSave(entry.ability, entry.hasThreeSaves);
    const QString total = QString::number(entry.amount);
    return patternOfAction(entry)
        .arg(entry.subject)
        .arg(total)
        .arg(detail)
        .arg(entry.target)
        .arg(entry.working.isEmpty() ? total : entry.working + " = " + total)
        .arg(entry.difficulty.value_or(0))
        .arg(verdictOf(entry))
        .arg(entry.detail.isEmpty() ? save : joined({save, detail}, ", "));
}

Text remarkOn(Circumstance circumstance)
{
    switch (circumstance) {
    //: This and the next five stand in brackets after "Ann takes 5 points of damage."
    case Circumstance::Critical: return translate("Combat", "critical hit");
    case Circumstance::Saved: return translate("Combat", "halved by a save");
    case Circumstance::Immune: return translate("Combat", "immunity");
    case Circumstance::Resistant: return translate("Combat", "resistance");
    case Circumstance::Vulnerable: return translate("Combat", "vulnerability");
    case Circumstance::Absorbed: return translate("Combat", "temporary hit points first");
    //: This and the next three stand in brackets after an attack or a saving throw.
    case Circumstance::Advantage: return translate("Combat", "advantage");
    case Circumstance::Disadvantage: return translate("Combat", "disadvantage");
    case Circumstance::Automatic: return translate("Combat", "by a condition");
    case Circumstance::Overruled: return translate("Combat", "overruled");
    case Circumstance::Missed: return translate("Combat", "halved by a miss");
    case Circumstance::Evasion: return translate("Combat", "halved by Evasion");
    case Circumstance::Doubled: return translate("Combat", "doubled");
    }
    return {};
}

} // namespace

Text titleOfSave(Ability ability, bool hasThreeSaves)
{
    if (hasThreeSaves && ability == Ability::Constitution)
        return translate("StatBlock", "Fortitude");
    if (hasThreeSaves && ability == Ability::Dexterity)
        return translate("StatBlock", "Reflex");
    return hasThreeSaves && ability == Ability::Wisdom ? translate("StatBlock", "Will") : titleOf(ability);
}

Text LogEntry::text() const
{
    if (event >= LogEvent::Attacked)
        return textOfAction(*this);

    const bool isAboutEffect = event >= LogEvent::EffectBegan && event <= LogEvent::EffectEnded;
    const bool namesFeature = event >= LogEvent::Used && event <= LogEvent::StillSpent;
    return patternOf(event, amount)
        .arg(isAboutEffect ? effectTitle(subject)
                           : Text::verbatim(event == LogEvent::Rolled ? withLocalDice(subject) : subject))
        .arg(amount)
        .arg(namesFeature ? rulesText(detail) : Text::verbatim(detail));
}

Text LogEntry::fullText() const
{
    QList<Text> remarks;
    if (damageType != DamageType::Untyped)
        remarks << titleOf(damageType);
    std::ranges::transform(circumstances, std::back_inserter(remarks), remarkOn);

    return remarks.isEmpty() ? text() : Text::verbatim("%1 (%2)").arg(text()).arg(joined(remarks, ", "));
}

Description<LogEntry> LogEntry::describe()
{
    return Description<LogEntry>()
        .stored("event", &LogEntry::event,
                codec::choiceInOrder<LogEvent>({"joined",
                                                "removed",
                                                "round",
                                                "turn",
                                                "initiative",
                                                "moved",
                                                "delayed",
                                                "resumed",
                                                "delay-lapsed",
                                                "readied",
                                                "ready-used",
                                                "damaged",
                                                "healed",
                                                "shielded",
                                                "fell",
                                                "stabilised",
                                                "died",
                                                "save",
                                                "effect-began",
                                                "open-effect-began",
                                                "effect-acted",
                                                "effect-ended",
                                                "cooldown-ended",
                                                "used",
                                                "recharged",
                                                "still-spent",
                                                "legendary",
                                                "hid",
                                                "appeared",
                                                "rolled",
                                                "fight-ended",
                                                "experience",
                                                "short-rest",
                                                "long-rest",
                                                "attacked",
                                                "confirming",
                                                "saving-throw",
                                                "flat-check",
                                                "attack-asked",
                                                "attack-judged",
                                                "save-judged",
                                                "flat-judged",
                                                "overruled",
                                                "legendary-resistance",
                                                "cast",
                                                "unaffected",
                                                "cannot-heal",
                                                "regenerated",
                                                "not-regenerated",
                                                "maximum",
                                                "level",
                                                "shape-taken",
                                                "shape-left",
                                                "rerolled",
                                                "death-save-judged",
                                                "recharge-judged",
                                                "effect-worked",
                                                "too-hurt-to-rest"}))
        .stored("subject", &LogEntry::subject, codec::words())
        .stored("amount", &LogEntry::amount, codec::number(INT_MIN, INT_MAX))
        .stored("detail", &LogEntry::detail, codec::words())
        .stored("damage_type", &LogEntry::damageType, damageTypeCodec())
        .stored("circumstances", &LogEntry::circumstances,
                codec::list(codec::choiceInOrder<Circumstance>(
                    {"critical", "saved", "immune", "resistant", "vulnerable", "absorbed", "advantage", "disadvantage",
                     "automatic", "overruled", "evasion", "doubled", "missed"})))
        .stored("target", &LogEntry::target, codec::words())
        .stored("working", &LogEntry::working, codec::words())
        .stored("dc", &LogEntry::difficulty, codec::optional(codec::number(INT_MIN, INT_MAX)))
        .stored("three_saves", &LogEntry::hasThreeSaves, codec::flag())
        .stored("ability", &LogEntry::ability, abilityCodec())
        .stored("degree", &LogEntry::degree,
                codec::choiceInOrder<Degree>({"critical-failure", "failure", "success", "critical-success"}));
}

} // namespace kostka::combat
