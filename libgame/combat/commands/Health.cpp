#include "libgame/combat/commands/Run.h"
#include "libgame/combat/commands/Verb.h"
#include "libgame/combat/rules/RuleSet.h"

namespace kostka::combat {

namespace keyword {
//: damage Ann, Bob 8d6 half Ann: Ann takes half the damage
constexpr Word half{QT_TRANSLATE_NOOP("CommandWords", "half"), "saved"};
//: damage Ann 8 critical: from a critical hit
constexpr Word critical{QT_TRANSLATE_NOOP("CommandWords", "critical"), "crit"};
//: damage Ann 8 magical: from a magical attack
constexpr Word magical{QT_TRANSLATE_NOOP("CommandWords", "magical")};
//: damage Ann 8 nonmagical: from an attack that is not magical
constexpr Word nonmagical{QT_TRANSLATE_NOOP("CommandWords", "nonmagical")};
} // namespace keyword

namespace {

/// A defence that may or may not apply is left to the game master, with a prompt.
int defended(Encounter& encounter, CombatantId id, int amount, const DamageKind& blow,
             QList<Circumstance>& circumstances)
{
    if (!ruleSetOf(encounter).traits().usesDefences || blow.type == DamageType::Untyped)
        return amount;

    const Creature& creature = encounter.creatureOf(id);
    const DefenceVerdict immunity = defenceAgainst(blow, creature.defences, DefenceKind::Immunity);
    const DefenceVerdict resistance = defenceAgainst(blow, creature.defences, DefenceKind::Resistance);
    const DefenceVerdict vulnerability = defenceAgainst(blow, creature.defences, DefenceKind::Vulnerability);
    if (immunity.applies) {
        circumstances << Circumstance::Immune;
        return 0;
    }
    if (resistance.applies)
        circumstances << Circumstance::Resistant;
    if (vulnerability.applies)
        circumstances << Circumstance::Vulnerable;

    for (const DefenceVerdict& defence : {immunity, resistance, vulnerability}) {
        if (const Prompt prompt{Reminder::Defence, id, defence.doubt};
            !defence.doubt.isEmpty() && !encounter.prompts.contains(prompt))
            encounter.prompts.append(prompt);
    }
    return ruleSetOf(encounter).afterDefences(amount, resistance, vulnerability);
}

void strike(Encounter& encounter, CombatantId id, int dealt, const Damage& damage)
{
    const DamageKind& blow = damage.blow;
    const bool hasSaved = damage.halved.contains(id);

    QList<Circumstance> circumstances;
    if (blow.critical)
        circumstances << Circumstance::Critical;
    if (hasSaved)
        circumstances << Circumstance::Saved;
    const int taken =
        std::min(defended(encounter, id, hasSaved ? dealt / 2 : dealt, blow, circumstances), largestFigure);

    Combatant& target = encounter.edit(id);
    const int absorbed = std::min(taken, target.temporaryHitPoints);
    target.temporaryHitPoints -= absorbed;
    if (absorbed > 0)
        circumstances << Circumstance::Absorbed;

    encounter.log.append({LogEvent::Damaged, target.name, taken, {}, blow.type, circumstances});
    ruleSetOf(encounter).hurt(encounter, id, {taken, taken - absorbed, blow.critical});
}

Result<> checkDying(const Encounter& encounter, CombatantId id)
{
    return checkTargets(encounter, {id}).and_then([&]() -> Result<> {
        if (encounter.find(id)->life != Life::Dying)
            return fail(translate("Combat", "%1 is not dying.").arg(encounter.nameOf(id)));
        return {};
    });
}

Request readDamage(PhraseReader& reader, const Phrase& phrase)
{
    const Clauses clauses = reader.take(Clauses::of(phrase, {keyword::half}));
    const auto [targets, amount, rest] = reader.amounted(clauses.head);

    Damage damage{targets, amount};
    if (clauses.has(keyword::half))
        damage.halved = clauses[keyword::half].isEmpty() ? targets : reader.combatants(clauses[keyword::half]);

    for (const PhraseToken& token : rest) {
        const auto type = damageTypeNamed(token.text);

        if (token.is(keyword::critical))
            damage.blow.critical = true;
        else if (token.is(keyword::magical) || token.is(keyword::nonmagical))
            damage.blow.magic = token.is(keyword::magical) ? Magic::Magical : Magic::Nonmagical;
        else if (type && damage.blow.type == DamageType::Untyped)
            damage.blow.type = *type;
        else if (type)
            reader.refuse(translate("Combat", "Deal each type of damage by itself."));
        else
            reader.refuse(translate("Combat", "“%1” is not a type of damage.").arg(token.text));
    }
    return damage;
}

/// With nobody named, and nobody dying selected, the one whose turn it is.
Request readSave(PhraseReader& reader, const Phrase& phrase)
{
    const auto isDying = [&](CombatantId id) {
        return reader.fight().contains(id) && reader.fight().find(id)->life == Life::Dying;
    };

    CommandContext context = reader.context();
    if (const auto acting = reader.fight().actingCombatant();
        acting && isDying(*acting) && std::ranges::none_of(context.selection, isDying))
        context.selection = {*acting};

    PhraseReader own(context);
    const auto [id, face] = own.combatantAndNumber(phrase);
    if (own.error())
        reader.refuse(own.error()->cause);
    return RollAgainstDeath{id, face};
}

QStringList damageTypeNames(const CommandContext& /*context*/)
{
    QStringList names;
    for (const DamageType type : allDamageTypes())
        names << titleOf(type).toString();
    return names;
}

} // namespace

Result<> Damage::apply(Encounter& encounter) const
{
    const QList<CombatantId> struck = distinct(targets + halved);

    return checkTargets(encounter, struck).and_then([&] { return rollAmount(encounter, amount); }).map([&](int dealt) {
        for (const CombatantId id : struck)
            strike(encounter, id, dealt, *this);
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
                ruleSetOf(encounter).heal(encounter, id, rolled);
        });
}

Text Heal::stepName() const
{
    return translate("Combat", "healing");
}

Result<> GiveTemporary::apply(Encounter& encounter) const
{
    const bool stacks = ruleSetOf(encounter).traits().temporaryHitPointsStack;

    return checkTargets(encounter, targets)
        .and_then([&] { return rollAmount(encounter, amount); })
        .map([&](int rolled) {
            for (const CombatantId id : distinct(targets)) {
                int& points = encounter.edit(id).temporaryHitPoints;
                points = rolled == 0 ? 0 : std::min(largestFigure, stacks ? points + rolled : std::max(points, rolled));
                encounter.log.append({LogEvent::Shielded, encounter.nameOf(id), points});
            }
        });
}

Text GiveTemporary::stepName() const
{
    return translate("Combat", "temporary hit points");
}

Result<> RollAgainstDeath::apply(Encounter& encounter) const
{
    const CombatantId id = combatant;
    const int shown = face ? *face : encounter.random.between(1, 20);

    return checkDying(encounter, id).and_then([&] { return checkRange(shown, 1, 20); }).map([&] {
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
    return {
        //: damage Ann 8: deals damage
        {.word = {QT_TRANSLATE_NOOP("CommandWords", "damage"), "d dmg"},
         .examples = {{"damage Ann, gob* 8d6 fire half Ann",
                       translate("CommandHelp", "Deals damage, halved for those who saved.")}},
         .read = readDamage,
         .laterTerms = {combatantNames, damageTypeNames, keyword::half, keyword::critical, keyword::magical,
                        keyword::nonmagical}},
        //: heal Ann 2d4+2: restores hit points
        {.word = {QT_TRANSLATE_NOOP("CommandWords", "heal"), "h"},
         .examples = {{"heal Ann 2d4+2", translate("CommandHelp", "Heals.")}},
         .read = readTargetsAndAmount<Heal>},
        //: temp Ann 7: gives temporary hit points
        {.word = {QT_TRANSLATE_NOOP("CommandWords", "temp"), "t"},
         .examples = {{"temp Ann 7", translate("CommandHelp", "Gives temporary hit points; 0 takes them away.")}},
         .read = readTargetsAndAmount<GiveTemporary>},
        //: save Ann 14: a saving throw against death, not saving a file
        {.word = {QT_TRANSLATE_NOOP("CommandWords", "save")},
         .examples = {{"save Ann 14", translate("CommandHelp", "Rolls against death, or takes what the d20 shows.")}},
         .read = readSave},
        //: stabilise Ann: stops her from dying
        {.word = {QT_TRANSLATE_NOOP("CommandWords", "stabilise"), "stabilize"},
         .examples = {{"stabilise Ann", translate("CommandHelp", "Stabilises someone who is dying.")}},
         .read = readCombatant<Stabilise>},
    };
}

} // namespace kostka::combat
