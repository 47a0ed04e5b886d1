#include "libgame/combat/FifthEditionDatabase.h"

#include "libgame/core/Codecs.h"

namespace kostka::combat {
namespace {

constexpr std::array abilityKeys{"strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma"};

QJsonObject withPlainKeys(const QJsonObject& record)
{
    QJsonObject plain;
    for (auto entry = record.begin(); entry != record.end(); ++entry)
        plain[entry.key().trimmed().toLower()] = entry.value();
    return plain;
}

QString textOf(const QJsonValue& value)
{
    return value.isDouble() ? QString::number(value.toDouble()) : value.toString().trimmed();
}

bool isBlank(const QJsonValue& value)
{
    return value.isUndefined() || value.isNull() || (value.isString() && textOf(value).isEmpty());
}

/// A whole number, also one written as text. Of several armour classes the first counts.
Result<std::optional<int>> readFigure(const QJsonObject& record, const QString& key)
{
    QJsonValue value = record[key];
    if (value.isArray())
        value = value[0]["value"];
    if (isBlank(value))
        return std::nullopt;

    bool isNumber = false;
    const double number = textOf(value).toDouble(&isNumber);
    return codec::optional(codec::number(0, largestFigure))
        .read(isNumber ? QJsonValue(number) : value)
        .map_error([&](const Error& error) { return error.under(key); });
}

Result<> readFigures(const QJsonObject& record, Creature& creature)
{
    for (const auto& [key, member] :
         {std::pair{"hit_points", &Creature::maxHitPoints}, {"armor_class", &Creature::armorClass}}) {
        const auto figure = readFigure(record, key);
        if (!figure)
            return fail(figure.error());
        creature.*member = *figure;
    }

    std::array<int, abilityKeys.size()> scores{};
    size_t scoresFound = 0;
    for (size_t i = 0; i < scores.size(); ++i) {
        const auto score = readFigure(record, abilityKeys[i]);
        if (!score)
            return fail(score.error());
        if (!*score)
            continue;

        scores[i] = **score;
        ++scoresFound;
        if (Ability(i) == Ability::Dexterity)
            creature.initiativeModifier = abilityModifier(scores[i]);
    }
    if (scoresFound == scores.size())
        creature.abilities = scores;

    if (isBlank(record["challenge_rating"]))
        return {};
    return Challenge::parse(textOf(record["challenge_rating"]))
        .map([&](Challenge challenge) { creature.challenge = challenge; })
        .map_error([](const Error& error) { return error.under("challenge_rating"); });
}

/// Speeds and senses: text in old files, an object such as {"fly": "80 ft.", "hover": true} in new ones.
QString measures(const QJsonValue& value)
{
    if (!value.isObject())
        return textOf(value);

    QStringList parts;
    const QJsonObject object = value.toObject();
    for (auto entry = object.begin(); entry != object.end(); ++entry) {
        if (entry.key() == "walk")
            parts.prepend(textOf(entry.value()));
        else if (entry.value() != QJsonValue(false))
            parts.append((entry.key().replace(u'_', u' ') + u' ' + textOf(entry.value())).trimmed());
    }
    return parts.join(", ");
}

QStringList phrases(const QJsonValue& value)
{
    QStringList list = value.toString().split(u';');
    for (const auto& item : value.toArray())
        list << textOf(item.isObject() ? item.toObject().value("name") : QJsonValue(item));

    for (QString& phrase : list)
        phrase = phrase.trimmed();
    list.removeAll(QString());
    return list;
}

QString proficiencies(const QJsonValue& list, const QString& prefix)
{
    QStringList parts;
    for (const QJsonValue item : list.toArray()) {
        const QString name = item["proficiency"]["name"].toString();
        if (name.startsWith(prefix))
            parts << name.sliced(prefix.size()) + QString::asprintf(" %+d", item["value"].toInt());
    }
    return parts.join(", ");
}

/// In the spelling of printed stat blocks, which is how most other formats carry it.
QString usageNote(const QJsonValue& usage)
{
    const QString type = usage["type"].toString();
    if (type == "recharge on roll") {
        const int least = usage["min_value"].toInt();
        return least == 6 ? " (Recharge 6)" : QString(" (Recharge %1-6)").arg(least);
    }
    if (type == "per day")
        return QString(" (%1/Day)").arg(usage["times"].toInt());
    if (type == "recharge after rest")
        return " (Recharges after a Short or Long Rest)";
    return {};
}

QList<Feature> features(const QJsonObject& record)
{
    QList<Feature> list;
    for (const auto& [key, kind] : {std::pair{"special_abilities", FeatureKind::Trait},
                                    {"actions", FeatureKind::Action},
                                    {"bonus_actions", FeatureKind::BonusAction},
                                    {"reactions", FeatureKind::Reaction},
                                    {"legendary_actions", FeatureKind::LegendaryAction}}) {
        for (const QJsonValue item : record[key].toArray()) {
            const QJsonObject entry = withPlainKeys(item.toObject());
            list.append({kind, textOf(entry["name"]) + usageNote(entry["usage"]), textOf(entry["desc"])});
        }
    }
    return list;
}

Result<Creature> readMonster(const QJsonObject& record)
{
    Creature creature{.name = textOf(record["name"]).simplified()};
    if (creature.name.isEmpty())
        return fail(translate("Combat", "The creature has no name."));
    if (!record.contains("hit_points"))
        return fail(translate("Combat", "The creature has no “hit_points”."));
    if (const auto figures = readFigures(record, creature); !figures)
        return fail(figures.error());

    creature.hitDice = textOf(record[record.contains("hit_points_roll") ? "hit_points_roll" : "hit_dice"]);
    creature.size = textOf(record["size"]);
    creature.type = textOf(record["type"]);
    creature.alignment = textOf(record["alignment"]);
    creature.speed = measures(record["speed"]);
    creature.savingThrows = proficiencies(record["proficiencies"], "Saving Throw: ");
    creature.skills = proficiencies(record["proficiencies"], "Skill: ");
    creature.vulnerabilities = phrases(record["damage_vulnerabilities"]);
    creature.resistances = phrases(record["damage_resistances"]);
    creature.immunities = phrases(record["damage_immunities"]);
    creature.conditionImmunities = phrases(record["condition_immunities"]);
    creature.senses = measures(record["senses"]);
    creature.languages = textOf(record["languages"]);
    creature.features = features(record);
    return creature;
}

/// Another program's file may share some keys and keep its figures elsewhere; reading it would give wrong ones.
bool isForeign(const QJsonObject& record)
{
    return record.contains("ability_scores");
}

} // namespace

Import readFifthEditionDatabase(const QJsonValue& json)
{
    const QJsonArray list = json.isArray() ? json.toArray() : QJsonArray{json};

    Import import;
    bool anyMonster = false;
    for (qsizetype i = 0; i < list.size(); ++i) {
        const QJsonObject record = withPlainKeys(list[i].toObject());
        if (isForeign(record) || record.keys() == QStringList{"license"})
            continue;

        anyMonster = anyMonster || record.contains("hit_points");
        if (auto creature = readMonster(record)) {
            import.creatures.append(std::move(*creature));
        } else {
            const QString name = textOf(record["name"]);
            Error problem = creature.error();
            problem.place = name.isEmpty() ? translate("Combat", "record %1").arg(i + 1)
                                           : translate("Combat", "record %1 (%2)").arg(i + 1).arg(name);
            import.problems.append(problem);
        }
    }
    return anyMonster ? import : Import();
}

} // namespace kostka::combat
