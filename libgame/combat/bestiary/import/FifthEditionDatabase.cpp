#include "libgame/combat/bestiary/import/FigureReader.h"
#include "libgame/combat/bestiary/import/Formats.h"
#include "libgame/combat/bestiary/import/Measures.h"
#include "libgame/combat/bestiary/import/Wording.h"

namespace kostka::combat {
namespace {

/// Of several armour classes the first counts.
FileValue firstArmorClass(const Node& record)
{
    const Node first = record["armor_class"].items().value(0);
    if (first.isObject() && first["value"].exists())
        return {"armor_class", cellAt(first, "value").text};
    return first.text().isEmpty() ? cellAt(record, "armor_class") : FileValue{"armor_class", first.text()};
}

QString proficiencies(const QList<Node>& list, const QString& prefix)
{
    QStringList parts;
    for (const Node& item : list) {
        const QString name = item["proficiency.name"].orElse(item["name"]).text();
        if (name.startsWith(prefix))
            parts << name.sliced(prefix.size()) + u' ' + withSign(item["value"].number());
    }
    return parts.join(", ");
}

/// Old files and Open5e have keys such as "wisdom_save" and "stealth" in the record itself.
void readBonuses(const Node& record, StatBlockText& creature)
{
    static const QStringList skillKeys =
        QString("acrobatics animal_handling arcana athletics deception history insight intimidation investigation "
                "medicine nature perception performance persuasion religion sleight_of_hand stealth survival")
            .split(u' ');

    if (const QList<Node> list = record["proficiencies"].items(); !list.isEmpty()) {
        creature.savingThrows = proficiencies(list, "Saving Throw: ");
        creature.skills = proficiencies(list, "Skill: ");
        return;
    }

    QJsonObject saves;
    QJsonObject skills;
    for (const auto& [key, value] : record.members()) {
        if (key.endsWith("_save"))
            saves[key.section(u'_', 0, 0)] = value.json();
        else if (skillKeys.contains(key))
            skills[key] = value.json();
    }
    creature.savingThrows = savingThrowsOf(Node(saves));
    creature.skills = skillsOf(record["skills"].orElse(Node(skills)));
}

QString limitOfUsage(const Node& usage)
{
    const QString type = usage["type"].text().toLower();
    if (type == "recharge on roll")
        return rechargeLimit(usage["min_value"].number());
    if (type == "per day")
        return dailyLimit(usage["times"].number(), usage["times_in_lair"].number());
    if (type != "recharge after rest")
        return {};
    return usage["rest_types"].texts() == QStringList{"long"} ? "Recharges after a Long Rest" : restLimit;
}

QList<FeatureText> listedFeatures(const Node& record)
{
    QList<FeatureText> list;
    for (const auto& [key, kind] : {std::pair{"special_abilities", FeatureKind::Trait},
                                    {"actions", FeatureKind::Action},
                                    {"bonus_actions", FeatureKind::BonusAction},
                                    {"reactions", FeatureKind::Reaction},
                                    {"legendary_actions", FeatureKind::LegendaryAction},
                                    {"lair_actions", FeatureKind::LairAction}}) {
        for (const Node& entry : record[key].items())
            list.append({kind, withLimit(entry["name"].text(), limitOfUsage(entry["usage"])),
                         entry["desc"].orElse(entry).text()});
    }
    return list;
}

Result<ReadCreature> readFifthEditionDatabase(const Node& record)
{
    const auto phrases = [&](const char* key) { return defencePhrases(record[key].texts().join(u';')); };

    FigureReader figures;
    StatBlockText creature{.name = record["name"].text(),
                           .maxHitPoints = figures.amount(cellAt(record, "hit_points")),
                           .armorClass = figures.amount(firstArmorClass(record)),
                           .challenge = figures.challenge(
                               cellAt(record, record["challenge_rating"].isBlank() ? "cr" : "challenge_rating")),
                           .hitDice = record["hit_points_roll"].orElse(record["hit_dice"]).text(),
                           .size = record["size"].text(),
                           .type = withSubtype(record["type"].text(), record["subtype"].text()),
                           .alignment = record["alignment"].text(),
                           .speed = measuresOf(record["speed"]),
                           .vulnerabilities = phrases("damage_vulnerabilities"),
                           .resistances = phrases("damage_resistances"),
                           .immunities = phrases("damage_immunities"),
                           .conditionImmunities = listedWords(record["condition_immunities"].texts().join(u';')),
                           .senses = measuresOf(record["senses"]),
                           .languages = record["languages"].texts().join(", "),
                           .features = listedFeatures(record),
                           .legendaryActions = legendaryTotalIn(record["legendary_desc"].text()),
                           .source = record["document__title"].orElse(record["document__slug"]).text()};

    if (!record["hit_points"].exists())
        figures.refuse({}, translate("Bestiary", "The creature has no “%1”.").arg("hit_points"));
    figures.readAbilities(creature, longAbilityKeys, [&](const char* key) { return cellAt(record, key); });
    readBonuses(record, creature);

    if (creature.abilities && creature.maxHitPoints && record["hit_points_roll"].isBlank()) {
        creature.hitDice = withHitPointBonus(creature.hitDice, creature.abilities->at(size_t(Ability::Constitution)),
                                             *creature.maxHitPoints);
    }
    return figures.finish(std::move(creature));
}

bool isFifthEditionDatabase(const Node& record)
{
    // Armour in its equipment list has an armour class too.
    return (record["hit_points"].exists() || record["armor_class"].exists() || record["challenge_rating"].exists()) &&
           !record["equipment_category"].exists();
}

} // namespace

const CreatureRecordFormat fifthEditionDatabaseRecord{isFifthEditionDatabase, readFifthEditionDatabase};

} // namespace kostka::combat
