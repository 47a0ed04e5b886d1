#include "libgame/combat/bestiary/import/FigureReader.h"
#include "libgame/combat/bestiary/import/Formats.h"
#include "libgame/combat/bestiary/import/Measures.h"
#include "libgame/combat/bestiary/import/Wording.h"
#include "libgame/combat/creature/reading/Lines.h"
#include "libgame/core/files/Json.h"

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

QString armorNoteOf(const Node& record)
{
    QStringList notes{record["armor_desc"].text(), remarkOn(record["armor_class"].text())};
    const QList<Node> classes = record["armor_class"].items();
    for (const Node& each : classes) {
        const QString means =
            joinFilled(each["armor"].texts() + each["spell"].texts() + each["condition"].texts() + each["desc"].texts())
                .toLower();
        if (&each == &classes.first())
            notes << (each["type"].text() == "natural" ? "natural armor" : means);
        else
            notes << each["value"].text() + (each["condition"].exists() ? " while " : " with ") + means;
    }
    return joinFilled(notes);
}

const QStringList& keysOfSkills()
{
    static const QStringList keys = fifthEditionSkills().join(u',').toLower().replace(u' ', u'_').split(u',');
    return keys;
}

/// Those that are read, and those of lore, pictures and links.
const QStringList& keysOfDatabaseRecords()
{
    static const QStringList keys =
        QString(
            "name size type subtype alignment armor_class armor_desc hit_points hit_dice hit_points_roll speed "
            "strength dexterity constitution intelligence wisdom charisma strength_save dexterity_save "
            "constitution_save intelligence_save wisdom_save charisma_save proficiencies skills damage_vulnerabilities "
            "damage_resistances damage_immunities condition_immunities senses languages challenge_rating cr "
            "special_abilities actions bonus_actions reactions legendary_actions legendary_desc lair_actions "
            "mythic_actions environments environment habitat treasure initiative source document document__title "
            "document__slug document__url "
            "document__license_url document_slug index slug id _id key url route image img_main desc description group "
            "forms page_no "
            "spell_list speed_json spells xp xp_in_lair proficiency_bonus v2_converted_path updated_at created_at")
            .split(u' ') +
        keysOfSkills();
    return keys;
}

/// Open5e's own database keeps lists as JSON inside strings.
Node withListsUnpacked(const Node& record)
{
    if (!record["actions_json"].exists())
        return record;

    QJsonObject unpacked;
    for (const auto& [key, value] : record.members()) {
        if (key.endsWith("_json"))
            unpacked[key.section(u'_', 0, -2)] = parseJson(value.text().toUtf8()).value_or(QJsonValue());
        else
            unpacked[key] = value.json();
    }
    return Node(unpacked);
}

ActionRules rulesOfEntry(const Node& entry)
{
    const QString bonus = entry["damage_bonus"].isTrue() ? withSign(entry["damage_bonus"].number()) : QString();
    QList<DamagePart> damage =
        entry["damage_dice"].isBlank() ? QList<DamagePart>() : statedDamage(entry["damage_dice"].text() + bonus);
    for (const Node& part : entry["damage"].items().mid(0, 4))
        damage +=
            statedDamage(part["dc"].exists() ? QString() : part["damage_dice"].text(), part["damage_type.name"].text());

    if (entry["attack_bonus"].isTrue())
        return {AttackRoll{entry["attack_bonus"].number()}, {damage}};
    const Node save = entry["dc"];
    if (const auto ability = abilityCalled(save["dc_type.name"].text()); ability && save["dc_value"].number() > 0)
        return {.save = SavingThrow{*ability,
                                    save["dc_value"].number(),
                                    !damage.isEmpty() && save["success_type"].text() == "half",
                                    {damage}}};
    return {};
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
        else if (keysOfSkills().contains(key))
            skills[key] = value.json();
    }
    creature.savingThrows = savingThrowsOf(Node(saves));
    creature.skills = skillsOf(record["skills"].orElse(Node(skills)));
}

QString limitOfUsage(const Node& usage)
{
    const QString type = usage["type"].keyword();
    if (type == "recharge on roll")
        return rechargeLimit(usage["min_value"].number());
    if (type == "per day")
        return dailyLimit(usage["times"].number(), usage["times_in_lair"].number());
    if (type != "recharge after rest")
        return {};
    return usage["rest_types"].texts() == QStringList{"long"} ? "Recharges after a Long Rest" : restLimit;
}

QList<FeatureText> listedFeatures(const Node& record, FigureReader& figures)
{
    QList<FeatureText> list;
    for (const auto& [key, kind] : {std::pair{"special_abilities", FeatureKind::Trait},
                                    {"actions", FeatureKind::Action},
                                    {"bonus_actions", FeatureKind::BonusAction},
                                    {"reactions", FeatureKind::Reaction},
                                    {"legendary_actions", FeatureKind::LegendaryAction},
                                    {"mythic_actions", FeatureKind::LegendaryAction},
                                    {"lair_actions", FeatureKind::LairAction}}) {
        for (const Node& entry : record[key].items()) {
            list.append({kind, withLimit(entry["name"].text(), limitOfUsage(entry["usage"])),
                         entry["desc"].orElse(entry).text()});
            if (kind != FeatureKind::Trait)
                figures.state(list.last(), {rulesOfEntry(entry)});
        }
    }
    return list;
}

Result<ReadCreature> readFifthEditionDatabase(const Node& stored)
{
    const Node record = withListsUnpacked(stored);
    const auto phrases = [&](const char* key) { return defencePhrases(record[key].texts().join(u';')); };

    FigureReader figures;
    StatBlockText creature{
        .name = record["name"].text(),
        .maxHitPoints = figures.amount(cellAt(record, "hit_points")),
        .armorClass = figures.amount(firstArmorClass(record)),
        .challenge =
            figures.challenge(cellAt(record, record["challenge_rating"].isBlank() ? "cr" : "challenge_rating")),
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
        .features = listedFeatures(record, figures),
        .legendaryActions = legendaryTotalIn(record["legendary_desc"].text()),
        .source = record["document__title"].orElse(record["document__slug"]).orElse(record["source"]).text(),
        .armorNote = armorNoteOf(record),
        .habitat = record["environments"].orElse(record["environment"]).orElse(record["habitat"]).texts().join(", "),
        .treasure = record["treasure"].texts().join(", "),
        .legendaryActionsInLair = legendaryTotalInLair(record["legendary_desc"].text())};

    // With an armour class alone, it may be a piece of armour.
    const Text lack = translate("Bestiary", "The creature has no “%1”.").arg("hit_points");
    if (!record["hit_points"].exists() && !creature.challenge && !record["dexterity"].exists())
        figures.refuse({}, lack);
    else if (!record["hit_points"].exists())
        figures.omit({}, lack);
    figures.readAbilities(creature, longAbilityKeys, [&](const char* key) { return cellAt(record, key); });
    if (const auto total = figures.modifier(cellAt(record, "initiative")))
        creature.initiativeModifier = total;
    readBonuses(record, creature);
    figures.omitUnknown(record, keysOfDatabaseRecords());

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
