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
    const QString type = limits["type"].keyword().toUpper();
    if (type == "PER_DAY")
        return dailyLimit(limits["param"].number());
    if (type.contains("REST"))
        return restLimit;
    return type.startsWith("RECHARGE") ? rechargeLimit(limits["param"].number()) : QString();
}

/// Its types of damage are often wrong, so they are not taken.
ActionRules rulesOfAttack(const Node& attack)
{
    if (attack["to_hit_mod"].isBlank())
        return {};
    const auto distance = [&](const char* key) { return std::max(0, attack[key].number()); };
    const QString dice = attack["damage_die_count"].text() + attack["damage_die_type"].text().toLower();
    const QString bonus = attack["damage_bonus"].isTrue() ? withSign(attack["damage_bonus"].number()) : QString();
    return {AttackRoll{attack["to_hit_mod"].number(), distance("reach"), distance("range"), distance("long_range")},
            {statedDamage(dice + bonus)}};
}

QList<FeatureText> traitsAndActions(const Node& record, FigureReader& figures)
{
    QList<FeatureText> list;
    for (const Node& trait : record["traits"].items())
        list.append({FeatureKind::Trait, trait["name"].text(), trait["desc"].text()});

    QList<Node> actions = record["actions"].items();
    std::ranges::stable_sort(actions, {}, [](const Node& action) { return action["order_in_statblock"].number(); });
    for (const Node& action : std::as_const(actions)) {
        const FeatureKind kind = kindOfActionType(action["action_type"].keyword());

        // Ordinary actions have a cost too, which means nothing.
        const int cost = kind == FeatureKind::LegendaryAction ? action["legendary_action_cost"].number() : 0;
        QString name = action["name"].text();
        if (const QString form = action["limited_to_form"].text(); !form.isEmpty() && !name.contains(u'('))
            name += " (" + form + u')';
        name = withLimit(name, limitOfUsageLimits(action["usage_limits"]));
        list.append({kind, withLegendaryCost(name, cost), action["desc"].text()});
        figures.state(list.last(), {rulesOfAttack(action["attacks"].items().value(0))});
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

bool isOpen5eFixture(const Node& record)
{
    return record["ability_score_dexterity"].exists();
}

/// The files from which Open5e fills its database have flat keys where its answers have objects.
Node nestedLikeAnswer(const Node& fields)
{
    QJsonObject record = fields.json().toObject();
    for (const auto& [prefix, group] : {std::pair{"ability_score_", "ability_scores"},
                                        {"saving_throw_", "saving_throws"},
                                        {"skill_bonus_", "skill_bonuses"}}) {
        QJsonObject members;
        for (const auto& [key, value] : fields.members()) {
            if (key.startsWith(prefix))
                members[key.sliced(qsizetype(qstrlen(prefix)))] = value.json();
        }
        record[group] = members;
    }

    QJsonObject speed;
    for (const char* key : {"walk", "burrow", "climb", "fly", "swim", "hover", "unit"})
        speed[key] = fields[key].json();
    record["speed"] = speed;
    record["languages"] = fields["languages_desc"].json();
    return Node(record);
}

Result<ReadCreature> readOpen5eV2(const Node& stored)
{
    const bool isFixture = isOpen5eFixture(stored);
    const Node record = isFixture ? nestedLikeAnswer(stored) : stored;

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
        .size = capitalised(record["size"].texts().value(0)),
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
        .features = traitsAndActions(record, figures),
        .source = record["document"].texts().value(0),
        .armorNote = record["armor_detail"].text(),
        .habitat = record["environments"].texts().join(", ").replace(u'_', u' ')};

    if (!record["hit_points"].exists())
        figures.omit({}, translate("Bestiary", "The creature has no “%1”.").arg("hit_points"));
    if (isFixture && !record["actions"].exists())
        figures.omit(
            "actions, traits",
            translate(
                "Bestiary",
                "Open5e keeps these in CreatureAction.json and CreatureTrait.json. Put both files beside this one."));
    figures.readAbilities(creature, longAbilityKeys,
                          [&](const std::string& key) { return cellAt(record, "ability_scores." + key); });
    if (const auto total = figures.modifier(cellAt(record, "initiative_bonus")))
        creature.initiativeModifier = total;
    return figures.finish(std::move(creature));
}

bool isOpen5eV2(const Node& record)
{
    return fifthEditionDatabaseRecord.recognises(record) &&
           (record["ability_scores"].exists() || isOpen5eFixture(record) ||
            record["resistances_and_immunities"].exists());
}

} // namespace

const CreatureRecordFormat open5eV2Record{isOpen5eV2, readOpen5eV2};

} // namespace kostka::combat
