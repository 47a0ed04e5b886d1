#include "libgame/combat/commands/Grammar.h"
#include "libgame/combat/commands/Resolver.h"
#include "libgame/combat/commands/Run.h"
#include "libgame/combat/party/CharacterSheet.h"
#include "libgame/combat/rules/RuleSet.h"
#include "libgame/combat/rules/Usage.h"

namespace kostka::combat {

namespace keyword {
//: saves dex 15 Ann 2d6 negates: a success leaves no damage at all
constexpr Word negates{QT_TRANSLATE_NOOP("CommandWords", "negates")};
} // namespace keyword

namespace {

Result<> answerAttack(Encounter& encounter, const Prompt& prompt, std::optional<Degree> degree)
{
    if (!degree)
        return fail(translate("Combat", "Say whether the attack hits."));

    const Threat& threat = *prompt.threat;
    const CombatantId id = prompt.combatant;
    LogEntry entry{
        .event = LogEvent::AttackJudged, .detail = threat.name, .target = encounter.nameOf(id), .degree = *degree};
    if (degree == Degree::Success && isAlwaysCritical(encounter, id, threat)) {
        entry.degree = Degree::CriticalSuccess;
        entry.circumstances << Circumstance::Automatic;
    }

    Resolver(encounter, threat.source, {id}, {.damage = threat.givenDamage})
        .afterAttack(id, threat, settleCheck(encounter, CheckKind::Attack, id, threat.step, entry));
    return {};
}

Result<> answerResistance(Encounter& encounter, const Prompt& prompt, std::optional<Degree> degree)
{
    const CombatantId id = prompt.combatant;
    if (!degree)
        return fail(translate("Combat", "Say whether %1 uses Legendary Resistance: success or failure.")
                        .arg(encounter.nameOf(id)));

    if (*degree >= Degree::Success) {
        const auto feature = legendaryResistanceOf(encounter, id);
        if (!feature)
            return fail(translate("Combat", "%1 has no Legendary Resistance left.").arg(encounter.nameOf(id)));
        encounter.edit(id).spentUses << *feature;
        encounter.log.append({LogEvent::ResistedLegendarily, encounter.nameOf(id), usesLeft(encounter, id, *feature)});
    }
    Resolver(encounter, prompt.threat->source, {id}).applySave(id, *prompt.threat, std::min(*degree, Degree::Success));
    return {};
}

void answerSave(Encounter& encounter, const AnswerRoll& answer)
{
    const Prompt& prompt = answer.prompt;
    const CombatantId id = prompt.combatant;
    const Threat threat = prompt.threat.value_or(
        Threat{.name = prompt.subject,
               .rules = {.save = SavingThrow{Ability::Constitution, std::clamp(prompt.number, 0, largestFigure)}},
               .breaksConcentration = true});
    const bool isFlat = prompt.kind == Reminder::PersistentDamage;

    Resolver resolver(encounter, threat.source, {id});
    if (!answer.degree && isFlat) {
        resolver.rollFlatCheck(id, threat, prompt.number, answer.total);
    } else if (!answer.degree) {
        resolver.rollSaveOf(id, threat, answer.total);
    } else {
        const LogEntry entry{.event = isFlat ? LogEvent::FlatJudged : LogEvent::SaveJudged,
                             .subject = encounter.nameOf(id),
                             .detail = threat.name,
                             .difficulty = prompt.number,
                             .ability = threat.rules.save.value_or(SavingThrow()).ability,
                             .degree = *answer.degree};
        const Degree degree =
            settleCheck(encounter, isFlat ? CheckKind::Flat : CheckKind::Save, id, threat.step, entry);
        if (isFlat)
            resolver.applySave(id, threat, degree);
        else
            resolver.afterSave(id, threat, degree);
    }
}

/// Keeps a bonus that is given, and refuses to roll without one.
Result<> settleSaveBonus(Encounter& encounter, const AnswerRoll& answer)
{
    constexpr int largestBonus = 100;
    const CombatantId id = answer.prompt.combatant;
    const auto ability = answer.prompt.abilityOfSave();
    if (!answer.bonus) {
        if (!ability || answer.total || answer.degree || knowsSaveBonus(encounter, id, *ability))
            return {};
        return fail(translate("Combat",
                              "The bonus of %1 to this save is not known. Give the total, or the bonus once: bonus 3.")
                        .arg(encounter.nameOf(id)));
    }
    if (!ability || !encounter.find(id)->isCharacter() || encounter.find(id)->shape)
        return fail(translate("Combat", "A bonus can be given only for a character’s own saving throw."));

    return checkRange(*answer.bonus, -largestBonus, largestBonus).map([&] {
        Creature sheet = encounter.find(id)->creature ? encounter.creatureOf(id) : sheetOf(encounter, id);
        sheet.saves[size_t(*ability)] = answer.bonus;
        replaceStatBlock(encounter, id, sheet);
    });
}

Request readSaves(PhraseReader& reader, const Phrase& phrase)
{
    RollSaves saves{.save = readSavingThrow(reader, phrase.mid(0, 2))};
    Phrase rest = phrase.mid(2);

    saves.mode = takeRollMode(rest);
    saves.save.halves = rest.removeIf([](const PhraseToken& token) { return token.is(keyword::negates); }) == 0;
    if (rest.removeIf([](const PhraseToken& token) { return token.is(keyword::magical); }) > 0)
        saves.blow = {BlowTrait::Magical, true};

    if (!reader.namesSomebody(rest) &&
        std::ranges::any_of(rest, [](const PhraseToken& token) { return Dice::parse(token.text).has_value(); })) {
        const DamagePhrase damage = readDamagePhrase(reader, rest);
        rest = damage.names;
        saves.save.onFailure.damage = damage.parts;
        saves.blow = {saves.blow.traits | damage.kind.traits, saves.blow.isDescribed || damage.kind.isDescribed};
    }
    saves.targets = reader.combatants(rest);
    return saves;
}

bool asksForSave(const Prompt& prompt)
{
    return prompt.isRollAgainstDeath() || (prompt.asksForRoll() && prompt.kind != Reminder::Attack);
}

/// Whom a save that names nobody is for: one of the selected who must roll, or else the first who is asked.
QList<CombatantId> whoSavesNext(const CommandContext& context)
{
    const Encounter& fight = context.table.fight;
    const auto isDying = [&](CombatantId id) { return fight.contains(id) && fight.find(id)->life == Life::Dying; };

    QList<CombatantId> asked;
    for (const Prompt& prompt : fight.prompts) {
        if (asksForSave(prompt))
            asked << prompt.combatant;
    }
    if (const auto acting = fight.actingCombatant(); acting && isDying(*acting))
        asked << *acting;

    for (const CombatantId id : context.selection) {
        if (asked.contains(id) || isDying(id))
            return {id};
    }
    return asked.isEmpty() ? context.selection : asked.first(1);
}

Request readSave(PhraseReader& reader, const Phrase& phrase)
{
    CommandContext context = reader.context();
    context.selection = whoSavesNext(context);
    PhraseReader own(context);

    const Clauses clauses = own.take(Clauses::of(phrase, {keyword::bonus}));
    const std::optional<int> bonus = own.number(clauses, keyword::bonus);
    Phrase rest = clauses.head;
    const auto verdict = takeVerdict(rest);
    const auto degree = verdict ? std::optional(verdict->degree) : std::nullopt;
    const auto [id, number] =
        verdict ? std::pair(own.combatant(rest), std::optional<int>()) : own.combatantAndNumber(rest);
    if (own.error()) {
        reader.refuse(own.error()->cause);
        return {};
    }

    for (const Prompt& prompt : reader.fight().prompts) {
        if (prompt.combatant == id && asksForSave(prompt) && prompt.isRollAgainstDeath())
            break;
        if (prompt.combatant == id && asksForSave(prompt))
            return AnswerRoll{prompt, number, degree, bonus};
    }
    if (reader.fight().find(id)->life != Life::Dying)
        reader.refuse(
            translate("Combat", "%1 is not dying, and no saving throw is asked for.").arg(reader.fight().nameOf(id)));
    return RollAgainstDeath{id, number, degree ? std::optional(*degree >= Degree::Success) : std::nullopt};
}

} // namespace

Result<> RollSaves::apply(Encounter& encounter) const
{
    Result<> checked =
        checkTargets(encounter, targets).and_then([&] { return checkRange(save.difficulty, 0, largestFigure); });
    for (const DamagePart& part : save.onFailure.damage)
        checked = checked.and_then([&] { return checkAmount(part.dice); });

    return checked.map([&] {
        Resolver(encounter, std::nullopt, targets)
            .resolve({{.source = encounter.actingCombatant(),
                       .rules = {.save = save},
                       .traits = blow.traits,
                       .isDescribed = blow.isDescribed,
                       .mode = mode}});
    });
}

Text RollSaves::stepName() const
{
    return translate("Combat", "saving throws");
}

Result<> AnswerRoll::apply(Encounter& encounter) const
{
    if (!prompt.asksForRoll() || !encounter.prompts.removeOne(prompt))
        return fail(translate("Combat", "That roll is no longer asked for."));

    const bool isFlat = prompt.kind == Reminder::PersistentDamage;
    if (auto fits = !total   ? Result<>()
                    : isFlat ? checkRange(*total, 1, 20)
                             : checkRange(*total, -largestFigure, largestFigure);
        !fits)
        return fits;
    if (degree) {
        const CheckKind kind = prompt.kind == Reminder::Attack ? CheckKind::Attack
                               : isFlat                        ? CheckKind::Flat
                                                               : CheckKind::Save;
        if (auto isKnown = checkDegree(encounter, kind, *degree); !isKnown)
            return isKnown;
    }

    if (prompt.kind == Reminder::Attack)
        return answerAttack(encounter, prompt, degree);
    if (prompt.kind == Reminder::LegendaryResistance)
        return answerResistance(encounter, prompt, degree);
    if (prompt.kind == Reminder::Concentration && !total && !degree &&
        !ruleSetOf(encounter).traits().concentrationIsSave)
        return fail(translate("Combat", "The tracker does not know the bonus for this check. Give its total."));

    return settleSaveBonus(encounter, *this).map([&] { answerSave(encounter, *this); });
}

Text AnswerRoll::stepName() const
{
    return translate("Combat", "answer to a reminder");
}

std::vector<Verb> saveVerbs()
{
    std::vector<CompletionTerm> terms = damageTerms();
    terms.insert(terms.end(), {keyword::negates, keyword::advantage, keyword::disadvantage});

    return {
        //: saves dex 15 g1, g2: saving throws, in the plural. It must differ from "save".
        {.word = {QT_TRANSLATE_NOOP("CommandWords", "saves")},
         .examples = {{"saves dex 15 gob*, Ann 8d6 fire",
                       translate("CommandHelp",
                                 "Rolls the monsters’ saves, asks for the characters’, and deals the damage.")}},
         .read = readSaves,
         .firstTerms = {},
         .laterTerms = terms},
        {.word = keyword::save,
         .examples =
             {{"save Ann 14",
               translate(
                   "CommandHelp",
                   "Answers a saving throw with its total, or a death save with the d20. Without a number it rolls.")},
              {"save Ann bonus 3",
               translate("CommandHelp", "Rolls a character’s saving throw, and remembers the bonus.")}},
         .read = readSave,
         .laterTerms = {combatantNames, keyword::success, keyword::failure, keyword::bonus}},
    };
}

} // namespace kostka::combat
