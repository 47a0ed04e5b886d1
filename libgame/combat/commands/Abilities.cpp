#include "libgame/combat/commands/Commands.h"
#include "libgame/combat/commands/Run.h"
#include "libgame/combat/commands/Verb.h"
#include "libgame/combat/creature/RulesText.h"
#include "libgame/combat/language/Naming.h"
#include "libgame/combat/rules/Usage.h"

namespace kostka::combat {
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

/// "Dragon Fire Breath": the longest beginning that names somebody, and the rest.
std::pair<CombatantId, Phrase> combatantAndRest(PhraseReader& reader, const Phrase& phrase)
{
    for (qsizetype length = phrase.size(); length > 0; --length) {
        if (reader.namesSomebody(phrase.first(length)))
            return {reader.combatant(phrase.first(length)), phrase.sliced(length)};
    }
    return {reader.combatant(reader.context().selection.isEmpty() ? phrase.mid(0, 1) : Phrase()), phrase};
}

FeatureId featureNamed(PhraseReader& reader, CombatantId id, const Phrase& phrase)
{
    if (reader.error())
        return {};

    QStringList names;
    QStringList titles;
    for (const Feature& feature : reader.fight().creatureOf(id).features) {
        names << feature.name;
        titles << rulesText(names.last()).toString();
    }

    const auto index = pickName(textOf(phrase), names);
    const auto either = index ? index : pickName(textOf(phrase), titles);
    return FeatureId(int(reader.take(either ? either : fail(whyNeither(textOf(phrase), names, titles)))));
}

Request readUse(PhraseReader& reader, const Phrase& phrase)
{
    const auto [id, rest] = combatantAndRest(reader, phrase);
    return UseFeature{id, featureNamed(reader, id, rest)};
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

Result<> UseFeature::apply(Encounter& encounter) const
{
    const CombatantId id = combatant;

    return featureOf(encounter, id, feature).and_then([&](const Feature& used) -> Result<> {
        if (used.usage.uses > 0 && usesLeft(encounter, id, feature) <= 0)
            return fail(
                translate("Combat", "%1 has no use of %2 left.").arg(encounter.nameOf(id)).arg(rulesText(used.name)));

        if (used.usage.uses > 0)
            encounter.edit(id).spentUses << feature;
        encounter.log.append({LogEvent::Used, encounter.nameOf(id), 0, used.name});
        return used.usage.legendaryCost > 0 ? SpendLegendary{id, used.usage.legendaryCost}.apply(encounter)
                                            : Result<>();
    });
}

Text UseFeature::stepName() const
{
    return translate("Combat", "use of an ability");
}

Result<> Recharge::apply(Encounter& encounter) const
{
    const CombatantId id = combatant;
    const int shown = face ? *face : encounter.random.between(1, 6);

    return featureOf(encounter, id, feature).and_then([&](const Feature& used) -> Result<> {
        if (used.usage.renewal != Renewal::Roll || !encounter.find(id)->spentUses.contains(feature))
            return fail(translate("Combat", "%1 has nothing to recharge.").arg(encounter.nameOf(id)));

        const bool returns = shown >= used.usage.leastRoll;
        if (returns)
            encounter.edit(id).spentUses.removeAll(feature);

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
        //: use dragon Fire Breath: spends a use of an ability
        {.word = {QT_TRANSLATE_NOOP("CommandWords", "use")},
         .examples = {{"use dragon Fire Breath", translate("CommandHelp", "Spends a use of an ability.")}},
         .read = readUse,
         .laterTerms = {combatantNames, featureNames}},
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
