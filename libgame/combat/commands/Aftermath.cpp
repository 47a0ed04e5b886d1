#include "libgame/combat/commands/Run.h"
#include "libgame/combat/commands/Verb.h"
#include "libgame/combat/party/CharacterSheet.h"
#include "libgame/combat/party/Resting.h"
#include "libgame/combat/rules/EffectLife.h"
#include "libgame/combat/rules/RuleSet.h"
#include "libgame/combat/rules/Usage.h"
#include "libgame/combat/rules/Wounds.h"

namespace kostka::combat {

namespace keyword {
//: rest short: a short rest
constexpr Word shortRest{QT_TRANSLATE_NOOP("CommandWords", "short")};
//: rest long: a long rest
constexpr Word longRest{QT_TRANSLATE_NOOP("CommandWords", "long")};
} // namespace keyword

namespace {

Result<> checkRewards(const Encounter& encounter, const FightRewards& rewards)
{
    return checkRange(rewards.experienceEach, 0, mostExperience).and_then([&] {
        return rewards.earners.isEmpty() ? Result<>() : checkTargets(encounter, rewards.earners);
    });
}

void closeAndShare(Encounter& encounter, const FightRewards& rewards)
{
    encounter.clearedAway.clear();
    encounter.treasure.clear();
    encounter.notes.clear();
    SetLoot{encounter.loot + rewards.loot}.apply(encounter);

    encounter.log.append({LogEvent::FightEnded});
    for (const CombatantId id : rewards.experienceEach > 0 ? distinct(rewards.earners) : QList<CombatantId>()) {
        int& experience = encounter.edit(id).experience;
        experience = std::min(mostExperience, experience + rewards.experienceEach);
        encounter.log.append({LogEvent::ExperienceGained, encounter.nameOf(id), rewards.experienceEach});
    }
}

void rest(Encounter& encounter, CombatantId id, RestLength length)
{
    const RuleSet& rules = ruleSetOf(encounter);
    if (encounter.find(id)->life == Life::Dying && !rules.traits().dyingCanRest) {
        encounter.log.append({LogEvent::TooHurtToRest, encounter.nameOf(id)});
        return;
    }

    for (const Effect& effect : encounter.effectsOn(id)) {
        if (effect.endsWithRest && *effect.endsWithRest <= length)
            takeEffectOff(encounter, effect.id, {id});
    }
    if (length == RestLength::Long)
        leaveShape(encounter, id);
    renew(encounter, id, {Renewal::EachTurn, Renewal::Roll, Renewal::ShortRest});
    if (length == RestLength::Short) {
        regainPactSlots(encounter, id);
        regainSingleUses(encounter, id);
        return;
    }

    renew(encounter, id, {Renewal::LongRest});
    regainHitDice(encounter, id);
    fadeConditions(encounter, id, ConditionFading::LongRest);
    if (const Combatant& character = *encounter.find(id); character.hitPoints < character.maxHitPoints)
        rules.heal(encounter, id, rules.healingOfLongRest(character));

    Combatant& rested = encounter.edit(id);
    rested.temporaryHitPoints = 0;
    if (rested.hitPoints == rested.maxHitPoints)
        rested.death = {};
}

/// "rest short Ann 2, Bob" spends two of her hit dice and one of his.
Request readRest(PhraseReader& reader, const Phrase& phrase)
{
    const bool isLong = phrase.size() == 1 && phrase.first().is(keyword::longRest);
    if (!isLong && !phrase.value(0).is(keyword::shortRest))
        reader.refuse(translate("Combat", "Write “rest short” or “rest long”."));

    TakeRest request{isLong ? RestLength::Long : RestLength::Short};
    for (const Phrase& part : phrase.size() > 1 ? splitAtCommas(phrase.mid(1)) : QList<Phrase>()) {
        const auto [id, count] = reader.combatantAndNumber(part);
        request.hitDice.append({id, count.value_or(1)});
    }
    return request;
}

Request readRoll(PhraseReader& reader, const Phrase& phrase)
{
    Phrase words = phrase.isEmpty() ? Phrase{{"d20"}} : phrase;
    // Dice know these two words only in English.
    for (PhraseToken& token : words) {
        for (const Word word : {keyword::advantage, keyword::disadvantage})
            token.text = token.is(word) ? englishOf(word) : token.text;
    }
    return RollDice{reader.dice(words)};
}

Request readRules(PhraseReader& reader, const Phrase& phrase)
{
    return SetRules{reader.take(rulesCodec().read(textOf(phrase)))};
}

QStringList ruleSetNames(const CommandContext& /*context*/)
{
    return ruleSetKeys();
}

} // namespace

Result<> RollDice::apply(Encounter& encounter) const
{
    const Roll rolled = dice.roll(encounter.random);
    encounter.log.append({LogEvent::Rolled, dice.toString(), rolled.total, rolled.working});
    return {};
}

Text RollDice::stepName() const
{
    return translate("Combat", "roll of dice");
}

Result<> Dismiss::apply(Encounter& encounter) const
{
    encounter.prompts.removeOne(prompt);
    return {};
}

Text Dismiss::stepName() const
{
    return translate("Combat", "answer to a reminder");
}

Result<> SetRules::apply(Encounter& encounter) const
{
    encounter.rules = rules;

    for (const CombatantId id : encounter.order()) {
        if (encounter.find(id)->hitPoints < 0 && !ruleSetOf(encounter).traits().hasNegativeHitPoints)
            encounter.edit(id).hitPoints = 0;
        settleMaximum(encounter, id);
    }
    return {};
}

Text SetRules::stepName() const
{
    return translate("Combat", "change of rules");
}

Result<> EndFight::apply(Encounter& encounter) const
{
    if (!encounter.hasStarted())
        return fail(translate("Combat", "The fight has not started."));

    if (auto sound = checkRewards(encounter, rewards.value_or(FightRewards())); !sound)
        return sound;

    encounter.acting.reset();
    encounter.round = 0;
    encounter.publicTurn = {};
    encounter.prompts.removeIf([](const Prompt& prompt) { return !prompt.outlastsTurn(); });

    // Effects with no duration, such as a curse, stay on the characters after the fight.
    ring::endEffects(encounter,
                     encounter.effectsWhere([](const Effect& effect) { return effect.rounds || effect.until; }));
    closeAndShare(encounter, rewards ? *rewards : usualRewards(encounter));

    QList<CombatantId> monsters = encounter.withRole(Role::Monster);
    monsters.removeIf([&](CombatantId id) { return encounter.find(id)->isAlly && !encounter.find(id)->isDefeated(); });
    const SharedList<LogEntry> log = encounter.log;
    if (!monsters.isEmpty())
        Remove{QList<RingPlace>(monsters.begin(), monsters.end())}.apply(encounter);

    // Clearing the table is not worth a line for each monster.
    encounter.log = log;
    awaitPlayersRolls(encounter);
    return {};
}

Text EndFight::stepName() const
{
    return translate("Combat", "end of the fight");
}

Result<> TakeRest::apply(Encounter& encounter) const
{
    if (encounter.hasStarted())
        return fail(translate("Combat", "End the fight before the party rests."));

    encounter.log.append({length == RestLength::Short ? LogEvent::ShortRest : LogEvent::LongRest});
    for (const CombatantId id : encounter.order()) {
        if (encounter.find(id)->side() != CombatSide::Enemy && encounter.find(id)->life != Life::Dead)
            rest(encounter, id, length);
    }

    for (const auto& [id, count] : length == RestLength::Short ? hitDice : CombatantNumbers()) {
        const bool areRolled = std::ranges::count(regained, id, &CombatantNumbers::value_type::first) == 0;
        if (auto found = checkTargets(encounter, {id}); !found)
            return found;
        if (auto spent = spendHitDice(encounter, id, count, areRolled); !spent)
            return spent;
    }
    for (const auto& [id, amount] : regained) {
        if (auto healed = Heal{{id}, amount}.apply(encounter); !healed)
            return healed;
    }
    return {};
}

Text TakeRest::stepName() const
{
    //: Follows "Undo:". A noun: the party's short or long rest.
    return translate("Combat", "rest");
}

std::vector<Verb> aftermathVerbs()
{
    return {
        //: roll d20+5: rolls dice
        {.word = {QT_TRANSLATE_NOOP("CommandWords", "roll"), "r"},
         .examples = {{"roll d20+5 adv", translate("CommandHelp", "Rolls dice, such as 2d6+3 or 4d6kh3.")}},
         .read = readRoll,
         .firstTerms = {},
         .laterTerms = {}},
        //: rest long: the party takes a rest
        {.word = {QT_TRANSLATE_NOOP("CommandWords", "rest")},
         .examples = {{"rest long", translate("CommandHelp", "The party takes a short or a long rest.")},
                      {"rest short Ann 2",
                       translate("CommandHelp", "A short rest, in which Ann spends that many hit dice.")}},
         .read = readRest,
         .firstTerms = {keyword::shortRest, keyword::longRest},
         .laterTerms = {combatantNames}},
        //: rules pf2: chooses the game's rules
        {.word = {QT_TRANSLATE_NOOP("CommandWords", "rules")},
         .examples = {{"rules pf2", translate("CommandHelp", "Chooses the rules: %1.").arg(ruleSetKeys().join(", "))}},
         .read = readRules,
         .firstTerms = {ruleSetNames},
         .laterTerms = {ruleSetNames}},
    };
}

} // namespace kostka::combat
