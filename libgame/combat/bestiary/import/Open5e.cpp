#include "libgame/combat/bestiary/import/FigureReader.h"
#include "libgame/combat/bestiary/import/Formats.h"
#include "libgame/combat/bestiary/import/Measures.h"
#include "libgame/combat/bestiary/import/Wording.h"

namespace kostka::combat {
namespace {

FeatureKind kindOfActionType(const QString& type)
{
    static const QHash<QString, FeatureKind> kinds{{"BONUS_ACTION", FeatureKind::BonusAction},
                                                   {"REACTION", FeatureKind::Reaction},
                                                   {"LEGENDARY_ACTION", FeatureKind::LegendaryAction},
                                                   {"LAIR_ACTION", FeatureKind::LairAction}};
    return kinds.value(type.toUpper(), FeatureKind::Action);
}

QString limitOfUsageLimits(const Node& limits)
{
    const QString type = limits["type"].text().toUpper();
    if (type == "PER_DAY")
        return dailyLimit(limits["param"].number());
    if (type.contains("REST"))
        return restLimit;
    return type.startsWith("RECHARGE") ? rechargeLimit(limits["param"].number()) : QString();
}

QList<FeatureText> traitsAndActions(const Node& record)
{
    QList<FeatureText> list;
    for (const Node& trait : record["traits"].items())
        list.append({FeatureKind::Trait, trait["name"].text(), trait["desc"].text()});

    QList<Node> actions = record["actions"].items();
    std::ranges::stable_sort(actions, {}, [](const Node& action) { return action["order_in_statblock"].number(); });
    for (const Node& action : std::as_const(actions)) {
        const FeatureKind kind = kindOfActionType(action["action_type"].text());

        // Ordinary actions have a cost too, which means nothing.
        const int cost = kind == FeatureKind::LegendaryAction ? action["legendary_action_cost"].number() : 0;
        const QString name = withLimit(action["name"].text(), limitOfUsageLimits(action["usage_limits"]));
        list.append({kind, withLegendaryCost(name, cost), action["desc"].text()});
    }
    return list;
}

QString sensesOfRanges(const Node& record)
{
    QJsonObject senses{{"passive Perception", record["passive_perception"].number()}};
    for (const std::string sense : {"blindsight", "darkvision", "tremorsense", "truesight"})
        senses[QString::fromStdString(sense)] = record[sense + "_range"].number();
    return measuresOf(Node(senses));
}

Result<ReadCreature> readOpen5eV2(const Node& record)
{
    // Only the text for display says "from nonmagical attacks".
    const Node defences = record["resistances_and_immunities"].orElse(record);
    const auto listed = [&](const std::string& key) {
        return defences[key + "_display"].orElse(defences[key]).texts().join(u';');
    };

    FigureReader figures;
    StatBlockText creature{
        .name = record["name"].text(),
        .maxHitPoints = figures.amount(cellAt(record, "hit_points")),
        .armorClass = figures.amount(cellAt(record, "armor_class")),
        .challenge = figures.challenge(
            cellAt(record, record["challenge_rating"].isBlank() ? "challenge_rating_decimal" : "challenge_rating")),
        .hitDice = record["hit_dice"].text(),
        .size = record["size"].texts().value(0),
        .type = record["type"].texts().value(0),
        .alignment = record["alignment"].text(),
        .speed = measuresOf(record["speed"]),
        .savingThrows = savingThrowsOf(record["saving_throws"]),
        .skills = skillsOf(record["skill_bonuses"]),
        .vulnerabilities = defencePhrases(listed("damage_vulnerabilities")),
        .resistances = defencePhrases(listed("damage_resistances")),
        .immunities = defencePhrases(listed("damage_immunities")),
        .conditionImmunities = listedWords(listed("condition_immunities")),
        .senses = sensesOfRanges(record),
        .languages = record["languages.as_string"].orElse(record["languages"]).text(),
        .features = traitsAndActions(record),
        .source = record["document"].texts().value(0)};

    if (!record["hit_points"].exists())
        figures.refuse({}, translate("Bestiary", "The creature has no “%1”.").arg("hit_points"));
    figures.readAbilities(creature, longAbilityKeys,
                          [&](const std::string& key) { return cellAt(record, "ability_scores." + key); });
    if (const auto total = figures.modifier(cellAt(record, "initiative_bonus")))
        creature.initiativeModifier = total;
    return figures.finish(std::move(creature));
}

bool isOpen5eV2(const Node& record)
{
    return fifthEditionDatabaseRecord.recognises(record) &&
           (record["ability_scores"].exists() || record["resistances_and_immunities"].exists());
}

} // namespace

const CreatureRecordFormat open5eV2Record{isOpen5eV2, readOpen5eV2};

} // namespace kostka::combat
