#include "libgame/combat/commands/Commands.h"
#include "libgame/combat/commands/Grammar.h"
#include "libgame/combat/commands/Resolver.h"
#include "libgame/combat/commands/Run.h"
#include "libgame/combat/creature/RulesText.h"
#include "libgame/combat/rules/Usage.h"

namespace kostka::combat {
namespace keyword {
//: attack dragon Multiattack on Ann way 2: the second way to make it
constexpr Word way{QT_TRANSLATE_NOOP("CommandWords", "way")};
} // namespace keyword

namespace {

Result<Feature> featureOf(const Encounter& encounter, CombatantId id, FeatureId feature)
{
    return checkTargets(encounter, {id}).and_then([&]() -> Result<Feature> {
        const QList<Feature>& features = encounter.creatureOf(id).features;
        if (feature.value < 0 || feature.value >= features.size())
            return fail(translate("Combat", "%1 has no such ability.").arg(encounter.nameOf(id)));
        return features[feature.value];
    });
}

bool resolvesItself(const Feature& feature)
{
    return feature.rules != ActionRules() || !feature.multiattack.isEmpty();
}

/// Its steps spend their own uses, and one that has none left is left out.
Result<QList<Threat>> threatsOf(Encounter& encounter, const UseFeature& use, const Feature& used)
{
    if (used.multiattack.isEmpty())
        return QList{threatOf(encounter, use.combatant, used.name, used.rules, use.rolls, false)};
    if (auto isWay = checkRange(use.way + 1, 1, int(used.multiattack.size())); !isWay)
        return fail(isWay.error());

    const QList<Feature> features = encounter.creatureOf(use.combatant).features;
    QList<Threat> threats;
    for (const MultiattackStep& step : used.multiattack[use.way]) {
        const auto feature = std::ranges::find_if(
            features, [&](const Feature& each) { return each.name == step.feature && each.rules != ActionRules(); });
        const FeatureId id(int(feature - features.begin()));
        for (int i = 0; feature != features.end() && i < step.count && spendUse(encounter, use.combatant, id); ++i)
            threats << threatOf(encounter, use.combatant, feature->name, feature->rules, use.rolls, false);
    }
    return threats;
}

FeatureId featureNamed(PhraseReader& reader, CombatantId id, const Phrase& phrase)
{
    if (reader.error())
        return {};

    QStringList names;
    for (const Feature& feature : reader.fight().creatureOf(id).features)
        names << feature.name;
    return FeatureId(int(readRulesName(reader, phrase, names)));
}

/// Its Multiattack, or else its first attack.
FeatureId usualAttack(PhraseReader& reader, CombatantId id)
{
    if (reader.error())
        return {};

    const QList<Feature>& features = reader.fight().creatureOf(id).features;
    auto found = std::ranges::find_if(
        features, [](const Feature& each) { return each.kind == FeatureKind::Action && !each.multiattack.isEmpty(); });
    if (found == features.end())
        found = std::ranges::find_if(features, [](const Feature& each) { return each.rules.attack.has_value(); });
    if (found == features.end())
        reader.refuse(translate("Combat", "%1 has no attack in a stat block. Deal its damage with “damage”.")
                          .arg(reader.fight().nameOf(id)));
    return FeatureId(int(found - features.begin()));
}

/// A feature that only casts one spell is that spell, once it has targets.
Request requestToUse(PhraseReader& reader, const ActionPhrase& action, FeatureId feature)
{
    if (reader.error())
        return {};

    const Feature& used = reader.fight().creatureOf(action.actor).features[feature.value];
    if (!action.targets.isEmpty() && !resolvesItself(used) && used.spellcasting &&
        used.spellcasting->spells.size() == 1) {
        return CastSpell{.caster = action.actor,
                         .spell = *spellFor(reader.fight(), action.actor, used.spellcasting->spells.first().name),
                         .targets = action.targets,
                         .rolls = action.rolls,
                         .feature = feature};
    }
    const int way = std::max(0, reader.number(action.options, keyword::way).value_or(1));
    return UseFeature{action.actor, feature, action.targets, action.rolls, way - 1};
}

Request readAttack(PhraseReader& reader, const Phrase& phrase)
{
    ActionPhrase action = readActionPhrase(reader, phrase, reader.fight().actingCombatant(), {keyword::way});
    const FeatureId feature =
        action.what.isEmpty() ? usualAttack(reader, action.actor) : featureNamed(reader, action.actor, action.what);
    if (action.targets.isEmpty())
        action.targets = selectedBeside(reader, action.actor);
    if (action.targets.isEmpty())
        reader.refuse(translate("Combat", "Say who is attacked: attack Orc Greataxe on Ann."));
    return requestToUse(reader, action, feature);
}

Request readUse(PhraseReader& reader, const Phrase& phrase)
{
    const ActionPhrase action = readActionPhrase(reader, phrase, std::nullopt, {keyword::way});
    const FeatureId feature = featureNamed(reader, action.actor, action.what);

    for (const Prompt& prompt : reader.fight().prompts) {
        if (!reader.error() && prompt.kind == Reminder::LegendaryResistance && prompt.combatant == action.actor &&
            legendaryResistanceOf(reader.fight(), action.actor) == feature)
            return AnswerRoll{.prompt = prompt, .degree = Degree::Success};
    }
    return requestToUse(reader, action, feature);
}

Request readRecharge(PhraseReader& reader, const Phrase& phrase)
{
    const auto [id, face] = reader.combatantAndNumber(phrase);
    if (reader.error())
        return {};

    for (const FeatureId feature : reader.fight().find(id)->spentUses) {
        if (reader.fight().creatureOf(id).features[feature.value].usage.renewal == Renewal::Roll)
            return Recharge{id, feature, face};
    }
    reader.refuse(translate("Combat", "%1 has nothing to recharge.").arg(reader.fight().nameOf(id)));
    return {};
}

Request readLegendary(PhraseReader& reader, const Phrase& phrase)
{
    const auto [id, count] = reader.combatantAndNumber(phrase);
    return SpendLegendary{id, count.value_or(1)};
}

QStringList featureNames(const CommandContext& context)
{
    QStringList names;
    for (const Creature& creature : context.table.fight.creatures) {
        for (const Feature& feature : creature.features)
            names << rulesText(feature.name).toString();
    }
    return names;
}

} // namespace

Result<> spendUse(Encounter& encounter, CombatantId id, FeatureId feature)
{
    if (usesOf(encounter, id, feature) == 0)
        return {};
    if (usesLeft(encounter, id, feature) == 0)
        return fail(translate("Combat", "%1 has no use of %2 left.")
                        .arg(encounter.nameOf(id))
                        .arg(rulesText(encounter.creatureOf(id).features[feature.value].name)));

    encounter.edit(id).spentUses << feature;
    return {};
}

Result<> UseFeature::apply(Encounter& encounter) const
{
    const CombatantId id = combatant;
    const auto used = featureOf(encounter, id, feature);
    if (auto spent = used.and_then([&](const Feature& /*found*/) { return spendUse(encounter, id, feature); }); !spent)
        return spent;

    // An attack's own line names it.
    if (targets.isEmpty() || !used->rules.attack)
        encounter.log.append({LogEvent::Used, encounter.nameOf(id), 0, used->name});
    if (auto paid =
            used->usage.legendaryCost > 0 ? SpendLegendary{id, used->usage.legendaryCost}.apply(encounter) : Result<>();
        !paid || targets.isEmpty())
        return paid;

    if (!resolvesItself(*used))
        return fail(translate("Combat", "The stat block gives no roll for %1. Use it without a target.")
                        .arg(rulesText(used->name)));

    // A trait, such as a burst of fire at its death, needs no action.
    return (used->kind == FeatureKind::Trait ? Result<>() : checkCanAct(encounter, id))
        .and_then([&] { return checkTargets(encounter, targets); })
        .and_then([&] { return checkGivenRolls(rolls); })
        .and_then([&] { return threatsOf(encounter, *this, *used); })
        .map([&](const QList<Threat>& threats) { Resolver(encounter, id, targets, rolls).resolve(threats); });
}

Text UseFeature::stepName() const
{
    return targets.isEmpty() ? translate("Combat", "use of an ability") : translate("Combat", "attack or ability");
}

Result<> Recharge::apply(Encounter& encounter) const
{
    const CombatantId id = combatant;
    const int shown = succeeds ? 6 : face ? *face : encounter.random.between(1, 6);

    return featureOf(encounter, id, feature).and_then([&](const Feature& used) -> Result<> {
        if (used.usage.renewal != Renewal::Roll || !encounter.find(id)->spentUses.contains(feature))
            return fail(translate("Combat", "%1 has nothing to recharge.").arg(encounter.nameOf(id)));

        const bool returns = shown >= used.usage.leastRoll;
        if (returns)
            encounter.edit(id).spentUses.removeAll(feature);

        if (succeeds)
            encounter.log.append({LogEvent::RechargeJudged, encounter.nameOf(id), 0, used.name});
        else
            encounter.log.append(
                {returns ? LogEvent::Recharged : LogEvent::StillSpent, encounter.nameOf(id), shown, used.name});
        encounter.prompts.removeOne(Prompt{Reminder::Recharge, id, used.name, used.usage.leastRoll});
        return checkRange(shown, 1, 6);
    });
}

Text Recharge::stepName() const
{
    //: Follows "Undo:". A noun: the roll to regain an ability.
    return translate("Combat", "recharge");
}

Result<> SpendLegendary::apply(Encounter& encounter) const
{
    return checkCanAct(encounter, combatant)
        .and_then([&] { return checkRange(count, 1, largestFigure); })
        .and_then([&]() -> Result<> {
            Combatant& monster = encounter.edit(combatant);
            const int left = monster.legendaryActions - monster.legendarySpent;
            if (count > left)
                return fail(
                    translate("Combat", "%1 has too few legendary actions left: %2.").arg(monster.name).arg(left));

            monster.legendarySpent += count;
            encounter.log.append({LogEvent::LegendarySpent, monster.name, left - count});
            dropPrompts(encounter, monster.id, {Reminder::Legendary});
            return {};
        });
}

Text SpendLegendary::stepName() const
{
    return translate("Combat", "use of an ability");
}

std::vector<Verb> abilityVerbs()
{
    return {
        //: attack g1 Scimitar on Ann: a verb or a noun
        {.word = {QT_TRANSLATE_NOOP("CommandWords", "attack"), "at"},
         .examples = {{"attack g1 Scimitar on Ann adv",
                       translate("CommandHelp", "Rolls an attack, and deals its damage.")},
                      {"attack dragon Bite on Ann d20 14 damage 17 6",
                       translate("CommandHelp", "Does the same with real dice.")}},
         .read = readAttack,
         .laterTerms = actionTerms({featureNames, keyword::way})},
        //: use dragon Fire Breath: spends a use of an ability
        {.word = {QT_TRANSLATE_NOOP("CommandWords", "use")},
         .examples = {{"use dragon Fire Breath", translate("CommandHelp", "Spends a use of an ability.")},
                      {"use dragon Fire Breath on Ann, g1",
                       translate("CommandHelp", "Also resolves it against those targets.")}},
         .read = readUse,
         .laterTerms = actionTerms({featureNames})},
        //: recharge dragon: rolls to regain a spent ability
        {.word = {QT_TRANSLATE_NOOP("CommandWords", "recharge")},
         .examples = {{"recharge dragon", translate("CommandHelp", "Rolls to recharge.")}},
         .read = readRecharge},
        {.word = keyword::legendary,
         .examples = {{"legendary dragon 2", translate("CommandHelp", "Spends legendary actions.")}},
         .read = readLegendary},
    };
}

} // namespace kostka::combat
