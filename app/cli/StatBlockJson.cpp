#include "app/cli/StatBlockJson.h"

#include "libgame/combat/creature/Sentences.h"

#include <QJsonArray>

namespace kostka::cli {
namespace {

QJsonValue figureOrNull(std::optional<int> figure)
{
    return figure ? QJsonValue(*figure) : QJsonValue();
}

/// What an ordinary hit deals, or else a failed save.
QJsonArray damageJson(const combat::ActionRules& rules)
{
    const bool isOfSave = rules.save && rules.outcome.damage.isEmpty();

    QJsonArray parts;
    for (const combat::DamagePart& part : isOfSave ? rules.save->onFailure.damage : rules.outcome.damage)
        parts << QJsonObject{
            {"dice", part.dice.toString()},
            {"type", part.type == combat::DamageType::Untyped ? QJsonValue() : QJsonValue(keyOf(part.type))}};
    return parts;
}

QJsonObject actionJson(const combat::Creature& creature, const combat::Feature& feature)
{
    const combat::ActionRules& rules = feature.rules;
    return {{"name", feature.name},
            {"to_hit", rules.attack ? QJsonValue(rules.attack->bonus) : QJsonValue()},
            {"save", rules.save ? QJsonObject{{"ability", keyOf(rules.save->ability)}, {"dc", rules.save->difficulty}}
                                : QJsonValue()},
            {"damage", damageJson(rules)},
            {"text", plainText(sentenceOf(creature, feature, combat::Tongue::English))}};
}

} // namespace

QJsonObject summaryJson(const combat::Creature& creature)
{
    QJsonArray abilities;
    QJsonObject saves;
    for (size_t i = 0; i < creature.saves.size(); ++i) {
        const auto ability = combat::Ability(i);
        if (creature.abilities)
            abilities << creature.abilities->at(i);
        saves[keyOf(ability)] =
            creature.abilities || creature.saves[i] ? QJsonValue(creature.saveBonus(ability)) : QJsonValue();
    }

    QJsonArray traits;
    QJsonArray actions;
    QStringList spells;
    for (const combat::Feature& feature : creature.features) {
        if (feature.kind == combat::FeatureKind::Trait)
            traits << feature.name;
        else
            actions << actionJson(creature, feature);
        const combat::Spellcasting casting = feature.spellcasting.value_or(combat::Spellcasting());
        for (const combat::KnownSpell& spell : casting.spells)
            spells << spell.name;
    }
    spells.removeDuplicates();

    const combat::StatBlockText words = textOf(creature, combat::Tongue::English);
    return {{"name", creature.name},
            {"max_hp", figureOrNull(creature.maxHitPoints)},
            {"ac", figureOrNull(creature.armorClass)},
            {"init_mod", figureOrNull(creature.initiativeModifier)},
            {"cr", creature.challenge ? QJsonValue(creature.challenge->toString()) : QJsonValue()},
            {"abilities", creature.abilities ? QJsonValue(abilities) : QJsonValue()},
            {"saves", saves},
            {"resistances", QJsonArray::fromStringList(words.resistances)},
            {"immunities", QJsonArray::fromStringList(words.immunities)},
            {"vulnerabilities", QJsonArray::fromStringList(words.vulnerabilities)},
            {"traits", traits},
            {"spells", QJsonArray::fromStringList(spells)},
            {"actions", actions}};
}

QJsonObject summaryJson(const combat::Spell& spell)
{
    return {{"name", spell.name},
            {"level", spell.level},
            {"concentration", spell.concentration},
            {"save", spell.rules.save ? QJsonValue(keyOf(spell.rules.save->ability)) : QJsonValue()},
            {"damage", damageJson(spell.rules)},
            {"text", plainText(sentenceOf(spell, combat::Tongue::English))}};
}

} // namespace kostka::cli
