#include "libgame/combat/creature/reading/Reader.h"

#include "libgame/combat/creature/Compendium.h"
#include "libgame/combat/creature/reading/Actions.h"
#include "libgame/combat/creature/reading/Lines.h"
#include "libgame/combat/creature/reading/Scanner.h"
#include "libgame/combat/creature/reading/Specials.h"

#include <QRegularExpression>

namespace kostka::combat {

namespace {

/// All that needs no other feature.
Feature readAlone(const FeatureText& entry)
{
    const auto [name, usage] = readUsage(entry.kind, entry.name);
    const QString text = plainWording(entry.text);

    Feature feature{.kind = entry.kind, .name = name, .text = entry.text, .usage = usage};
    feature.rule = readTraitRule(feature, text);
    feature.regeneration = readRegeneration(feature, text);
    feature.spellcasting = readSpellcasting(feature, text);
    if (!feature.spellcasting && feature.rule == TraitRule::None)
        feature.rules = readActionRules(text);

    if (usage.uses == 0 && entry.kind == FeatureKind::LegendaryAction &&
        text.contains("again until the start of its next turn"))
        feature.usage = {.renewal = Renewal::EachTurn, .uses = 1, .legendaryCost = usage.legendaryCost};
    return feature;
}

/// Cuts "uses one of the following breath weapons" into an action for each, which share their uses. The first keeps
/// the entry's name, and the others are returned.
QList<Feature> takeFurtherBreaths(Feature& feature)
{
    static const QRegularExpression heading(R"((?<=[.:\n])\s*+[*_]*+((?:[A-Z][a-z]+ ){1,2}Breath)[*_]*+[.:][*_]*+\s+)");
    constexpr qsizetype mostBreaths = 8;
    if (!feature.rules.save || !feature.text.contains("of the following breath"))
        return {};

    QList<QRegularExpressionMatch> headings;
    for (const QRegularExpressionMatch& match : heading.globalMatch(feature.text))
        headings << match;
    if (headings.size() < 2 || headings.size() > mostBreaths)
        return {};

    feature.usage.isShared = feature.usage.uses > 0;
    QList<Feature> further;
    for (qsizetype i = headings.size() - 1; i > 0; --i) {
        further.prepend(
            readAlone({feature.kind, headings[i].captured(1), feature.text.sliced(headings[i].capturedEnd())}));
        further.first().usage = feature.usage;
        feature.text.truncate(headings[i].capturedStart());
    }
    feature.rules = readActionRules(plainWording(feature.text));
    return further;
}

void relateToOthers(Feature& feature, const QList<Feature>& others)
{
    static const QRegularExpression title("^multi-? ?attack", QRegularExpression::CaseInsensitiveOption);
    const bool mayAttack = feature.kind == FeatureKind::LegendaryAction || feature.name.contains(title) ||
                           (feature.kind == FeatureKind::BonusAction && feature.text.contains(" makes one ")) ||
                           feature.text.left(5).contains(u'×');
    if (mayAttack && feature.rules == ActionRules())
        feature.multiattack = readMultiattack(plainWording(feature.text), others);

    if (!feature.spellcasting || feature.spellcasting->difficulty > 0)
        return;

    // "Using the same spellcasting ability as Spellcasting". Foundry's bare list only repeats such a feature.
    const auto main = std::ranges::find_if(
        others, [](const Feature& other) { return other.spellcasting && other.spellcasting->difficulty > 0; });
    if (main != others.end() && feature.name == "Spells") {
        feature.spellcasting.reset();
    } else if (main != others.end()) {
        feature.spellcasting->ability = main->spellcasting->ability;
        feature.spellcasting->difficulty = main->spellcasting->difficulty;
        feature.spellcasting->attackBonus = main->spellcasting->attackBonus;
    }
}

/// Version 1 shipped a few creatures in English shorthand, and translated any that still had their features.
Creature asBuiltIn(Creature creature)
{
    creature.isBuiltIn = true;
    for (Feature& feature : creature.features) {
        const bool isRead = feature.rules != ActionRules() || !feature.multiattack.isEmpty() || feature.regeneration;
        feature.summary = isRead ? QString() : feature.text;
        feature.text.clear();
    }
    return creature;
}

} // namespace

Feature readFeature(const FeatureText& entry, const QList<Feature>& others)
{
    Feature feature = readAlone(entry);
    relateToOthers(feature, others);
    return feature;
}

Creature readStatBlock(const StatBlockText& block)
{
    Creature creature{.name = block.name,
                      .maxHitPoints = block.maxHitPoints,
                      .armorClass = block.armorClass,
                      .initiativeModifier = block.initiativeModifier,
                      .challenge = block.challenge,
                      .abilities = block.abilities,
                      .hitDice = block.hitDice,
                      .size = block.size,
                      .type = block.type,
                      .alignment = block.alignment,
                      .speed = block.speed,
                      .skills = readSkills(block.skills),
                      .senses = block.senses,
                      .languages = block.languages,
                      .legendaryActions = block.legendaryActions,
                      .isPlayerCharacter = block.isPlayerCharacter,
                      .source = block.source,
                      .armorNote = block.armorNote,
                      .legendaryActionsInLair = block.legendaryActionsInLair,
                      .habitats = habitatsIn(block.habitat),
                      .treasure = block.treasure};

    readSaves(block.savingThrows, creature);
    readDefences(DefenceKind::Vulnerability, block.vulnerabilities, creature);
    readDefences(DefenceKind::Resistance, block.resistances, creature);
    readDefences(DefenceKind::Immunity, block.immunities, creature);
    readConditionImmunities(block.conditionImmunities, creature);

    creature.features.reserve(block.features.size());
    // Further breaths go last, because stored fights know a feature by its index.
    QList<Feature> breaths;
    for (const FeatureText& entry : block.features) {
        creature.features << readAlone(entry);
        breaths << takeFurtherBreaths(creature.features.last());
    }
    creature.features << breaths;

    // The limit keeps the cost in step with the size of an absurdly long stat block.
    constexpr qsizetype mostRelated = 100;
    const QList<Feature> others = creature.features.mid(0, mostRelated);
    for (qsizetype i = 0; i < others.size(); ++i)
        relateToOthers(creature.features[i], others);
    return creature;
}

Result<Creature> readVersion1Creature(const QJsonValue& json)
{
    return descriptionOf<StatBlockText>().read(json).map([](const StatBlockText& block) {
        const bool isStarter = std::ranges::count(version1Starters(), block.features, &StatBlockText::features) > 0;
        return isStarter ? asBuiltIn(readStatBlock(block)) : readStatBlock(block);
    });
}

Result<QJsonValue> migratedCreature(const QJsonValue& version1)
{
    return readVersion1Creature(version1).map(
        [](const Creature& creature) { return QJsonValue(descriptionOf<Creature>().write(creature)); });
}

} // namespace kostka::combat
