#include "libgame/combat/commands/Grammar.h"
#include "libgame/combat/commands/Run.h"
#include "libgame/combat/rules/EffectsInForce.h"
#include "libgame/combat/rules/RuleSet.h"
#include "libgame/combat/rules/Wounds.h"

namespace kostka::combat {

namespace keyword {
//: damage Ann, Bob 8d6 half Ann: Ann takes half the damage
constexpr Word half{QT_TRANSLATE_NOOP("CommandWords", "half"), "saved"};

} // namespace keyword

namespace {

Result<> checkDying(const Encounter& encounter, CombatantId id)
{
    return checkTargets(encounter, {id}).and_then([&]() -> Result<> {
        if (encounter.find(id)->life != Life::Dying)
            return fail(translate("Combat", "%1 is not dying.").arg(encounter.nameOf(id)));
        return {};
    });
}

/// What the dice of a hit come to: as it is, and for a target that is immune to critical hits.
Result<std::pair<QList<DamageAmount>, QList<DamageAmount>>> rollParts(Encounter& encounter, const Damage& damage)
{
    QList<DamageAmount> amounts;
    QList<DamageAmount> undoubled;
    for (const DamagePart& part : damage.parts) {
        const bool multiplies = damage.blow.critical && !part.dice.isPlainNumber();
        const auto rolled = (multiplies ? criticalDiceOf(encounter, part.dice, amounts.isEmpty()) : part.dice)
                                .and_then([&](const Dice& dice) { return rollAmount(encounter, dice); });
        if (!rolled)
            return fail(rolled.error());

        amounts.append({std::min(largestFigure, *rolled * (multiplies ? criticalFactorOf(encounter) : 1)), part.type});
        undoubled.append({*rolled, part.type});
    }
    return std::pair(amounts, undoubled);
}

/// The face that stands for a verdict, which is never a natural 1 or 20 if another would do.
int faceForVerdict(const Encounter& encounter, CombatantId id, bool succeeds)
{
    const int needed = std::clamp(ruleSetOf(encounter).faceNeededAgainstDeath(*encounter.find(id)), 2, 20);
    return succeeds ? needed : needed - 1;
}

Request readDamage(PhraseReader& reader, const Phrase& phrase)
{
    const Clauses clauses = reader.take(Clauses::of(phrase, {keyword::half}));
    const DamagePhrase typed = readDamagePhrase(reader, clauses.head);

    Damage damage{reader.combatants(typed.names), typed.parts, typed.kind};
    if (clauses.has(keyword::half))
        damage.halved = clauses[keyword::half].isEmpty() ? damage.targets : reader.combatants(clauses[keyword::half]);
    return damage;
}

} // namespace

Result<> Damage::apply(Encounter& encounter) const
{
    const QList<CombatantId> struck = distinct(targets + halved);
    if (parts.isEmpty())
        return fail(translate("Combat", "A number is missing."));

    return checkTargets(encounter, struck)
        .and_then([&] { return rollParts(encounter, *this); })
        .map([&](const auto& rolled) {
            for (const CombatantId id : struck) {
                IncomingHit hit{rolled.first, blow, halved.contains(id) ? DamageShare::Saved : DamageShare::Whole};
                if (blow.critical && isImmuneToCriticalHits(EffectsInForce(encounter, id).defences())) {
                    hit.parts = rolled.second;
                    hit.kind.critical = false;
                }
                strike(encounter, id, hit);
            }
        });
}

Text Damage::stepName() const
{
    //: Follows "Undo:". A noun.
    return translate("Combat", "damage");
}

Result<> Heal::apply(Encounter& encounter) const
{
    return checkTargets(encounter, targets)
        .and_then([&] { return rollAmount(encounter, amount); })
        .map([&](int rolled) {
            for (const CombatantId id : distinct(targets))
                restoreHitPoints(encounter, id, rolled);
        });
}

Text Heal::stepName() const
{
    return translate("Combat", "healing");
}

Result<> GiveTemporary::apply(Encounter& encounter) const
{

    return checkTargets(encounter, targets)
        .and_then([&] { return rollAmount(encounter, amount); })
        .map([&](int rolled) {
            for (const CombatantId id : distinct(targets))
                giveTemporaryHitPoints(encounter, id, rolled);
        });
}

Text GiveTemporary::stepName() const
{
    return translate("Combat", "temporary hit points");
}

Result<> RollAgainstDeath::apply(Encounter& encounter) const
{
    const CombatantId id = combatant;
    if (auto isDying = checkDying(encounter, id); !isDying)
        return isDying;

    const int shown = succeeds ? faceForVerdict(encounter, id, *succeeds)
                      : face   ? *face
                               : encounter.random.between(1, 20);
    return checkRange(shown, 1, 20).map([&] {
        if (succeeds)
            encounter.log.append({.event = LogEvent::DeathSaveJudged,
                                  .subject = encounter.nameOf(id),
                                  .degree = *succeeds ? Degree::Success : Degree::Failure});
        else
            encounter.log.append({LogEvent::SaveRolled, encounter.nameOf(id), shown});
        dropPrompts(encounter, id, {Reminder::DeathSave, Reminder::Stabilise, Reminder::Recovery});
        ruleSetOf(encounter).rollAgainstDeath(encounter, id, shown);
    });
}

Text RollAgainstDeath::stepName() const
{
    //: Follows "Undo:". A noun: a death saving throw.
    return translate("Combat", "roll against death");
}

Result<> Stabilise::apply(Encounter& encounter) const
{
    return checkDying(encounter, combatant).map([&] { ruleSetOf(encounter).stabilise(encounter, combatant); });
}

Text Stabilise::stepName() const
{
    //: Follows "Undo:". Stopping someone from dying.
    return translate("Combat", "stabilising");
}

std::vector<Verb> healthVerbs()
{
    std::vector<CompletionTerm> terms = damageTerms();
    terms.emplace_back(keyword::half);

    return {
        {.word = keyword::damage,
         .examples = {{"damage Ann, gob* 8d6 fire half Ann",
                       translate("CommandHelp", "Deals damage, halved for those who saved.")},
                      {"damage Ann 14 slashing 12 fire magical",
                       translate("CommandHelp", "Deals several types of damage as one hit.")}},
         .read = readDamage,
         .laterTerms = terms},
        {.word = keyword::heal,
         .examples = {{"heal Ann 2d4+2", translate("CommandHelp", "Heals.")}},
         .read = readTargetsAndAmount<Heal>},
        {.word = keyword::temp,
         .examples = {{"temp Ann 7", translate("CommandHelp", "Gives temporary hit points; 0 takes them away.")}},
         .read = readTargetsAndAmount<GiveTemporary>},

        //: stabilise Ann: stops her from dying
        {.word = {QT_TRANSLATE_NOOP("CommandWords", "stabilise"), "stabilize"},
         .examples = {{"stabilise Ann", translate("CommandHelp", "Stabilises someone who is dying.")}},
         .read = readCombatant<Stabilise>},
    };
}

} // namespace kostka::combat
