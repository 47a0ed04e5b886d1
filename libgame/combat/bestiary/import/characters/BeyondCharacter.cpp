#include "libgame/combat/bestiary/import/characters/BeyondCharacter.h"

#include "libgame/combat/bestiary/import/FigureReader.h"
#include "libgame/combat/ring/Combatant.h"

#include <QJsonObject>
#include <QRegularExpression>
#include <QSet>

#include <algorithm>

namespace kostka::combat {

namespace {

constexpr int largestSmallNumber = 999;

/// Ids are unique only within a type of entity.
QString entityKey(const Node& type, const Node& id)
{
    return type.text() + u':' + id.text();
}

QString keyOfDefinition(const Node& owner)
{
    return entityKey(owner["definition.entityTypeId"], owner["definition.id"]);
}

QString keyOfGranter(const Node& granted)
{
    return entityKey(granted["componentTypeId"], granted["componentId"]);
}

bool isCarriedReady(const Node& item)
{
    return item["equipped"].isTrue() || !item["definition.canEquip"].isTrue();
}

bool awaitsAttunement(const Node& item)
{
    return item["definition.canAttune"].isTrue() && !item["isAttuned"].isTrue();
}

/// The modifiers with their type and subtype in the usual spelling.
QList<Node> modifiersIn(const Node& list)
{
    static const QRegularExpression edges(R"(^\W+|\W+$)");
    QList<Node> modifiers;
    for (const Node& each : list.items()) {
        QJsonObject fields = each.json().toObject();
        for (const char* key : {"type", "subType"})
            fields[key] = each[key].text().normalized(QString::NormalizationForm_KC).toLower().remove(edges);
        modifiers << Node(fields);
    }
    return modifiers;
}

Node statIn(const Node& list, Ability ability)
{
    for (const Node& stat : list.items()) {
        if (BeyondCharacter::abilityOf(stat["id"]) == ability)
            return stat["value"];
    }
    return {};
}

/// A background of 2024 raises scores, and then an older species does not.
bool backgroundRaisesScores(const Node& record)
{
    return std::ranges::any_of(record["background.definition.grantedFeats"].texts(),
                               [](const QString& name) { return name.contains("Ability Score"); });
}

} // namespace

BeyondCharacter::BeyondCharacter(const Node& record)
    : m_record(record)
{
    for (const Node& value : record["characterValues"].items())
        m_custom[{value["typeId"].number(), value["valueId"].text()}] = value["value"];
    for (const Node& each : record["classes"].items())
        m_level = std::clamp(m_level + each["level"].number(), 0, Combatant::highestLevel);
    m_level = std::max(1, m_level);

    findFeatures();
    findModifiers();
    for (size_t i = 0; i < m_scores.size(); ++i)
        m_scores[i] = scoreOf(Ability(i));
    m_proficiency = 2 + (m_level - 1) / 4 + highest("bonus", "proficiency-bonus");

    for (const Node& each : modifiersOfType("bonus")) {
        int& sum = m_bonuses[each["subType"].text()];
        if (each["restriction"].isBlank())
            sum = std::clamp(sum + valueOf(each), -largestSmallNumber, largestSmallNumber);
    }
}

int BeyondCharacter::smallNumber(const Node& node)
{
    return std::clamp(node.number(), -largestSmallNumber, largestSmallNumber);
}

std::optional<Ability> BeyondCharacter::abilityOf(const Node& id)
{
    const int index = id.number() - 1;
    return index >= 0 && index < std::ssize(longAbilityKeys) ? std::optional(Ability(index)) : std::nullopt;
}

QString BeyondCharacter::nameOf(Ability ability)
{
    return longAbilityKeys[size_t(ability)];
}

QList<Node> BeyondCharacter::modifiersOfItem(const Node& item)
{
    QList<Node> granted = modifiersIn(item["definition.grantedModifiers"]);
    if (awaitsAttunement(item))
        granted.removeIf([](const Node& each) { return each["requiresAttunement"].json().toBool(true); });
    return granted;
}

QList<Node> BeyondCharacter::modifiers(const QString& type, const QString& subtype) const
{
    return m_unconditional.value({type, subtype});
}

int BeyondCharacter::valueOf(const Node& modifier) const
{
    constexpr int proficiencyBonusType = 1;
    const auto ability = abilityOf(modifier["statId"]);
    const bool addsProficiency = modifier["bonusTypes"].texts().contains(QString::number(proficiencyBonusType));
    return smallNumber(modifier["value"]) + (ability ? this->modifier(*ability) : 0) +
           (addsProficiency ? m_proficiency : 0);
}

int BeyondCharacter::highest(const QString& type, const QString& subtype) const
{
    int most = 0;
    for (const Node& each : modifiers(type, subtype))
        most = std::max(most, smallNumber(each["value"]));
    return most;
}

Node BeyondCharacter::custom(BeyondCustom what, const QString& subject) const
{
    return m_custom.value({int(what), subject});
}

const BeyondCharacter::ClassFeature* BeyondCharacter::featureBehind(const Node& granted) const
{
    const auto found = m_features.constFind(keyOfGranter(granted));
    return found == m_features.constEnd() ? nullptr : &*found;
}

bool BeyondCharacter::isGranted(const Node& granted) const
{
    const ClassFeature* feature = featureBehind(granted);
    return feature ? feature->isInForce : m_itemsInUse.value(keyOfGranter(granted), true);
}

void BeyondCharacter::findFeatures()
{
    QSet<QString> replaced;
    for (const Node& optional : m_record["optionalClassFeatures"].items())
        replaced << optional["affectedClassFeatureId"].text();
    replaced.remove({});

    const QList<Node> classes = m_record["classes"].items();
    for (const Node& each : classes) {
        const int level = smallNumber(each["level"]);
        const bool isFirst = each["isStartingClass"].isTrue() || classes.size() == 1;
        for (const Node& feature : each["classFeatures"].items()) {
            const bool isInForce = feature["definition.requiredLevel"].number() <= level &&
                                   !replaced.contains(feature["definition.id"].text());
            m_features[keyOfDefinition(feature)] = {feature, level, isFirst, isInForce};
            if (isInForce)
                m_featuresInForce << feature;
            if (isInForce && feature["definition.name"].text() == "Martial Arts")
                m_martialArts = feature;
        }
    }
    for (const Node& option : m_record["options.class"].items()) {
        if (const ClassFeature* feature = featureBehind(option))
            m_features.insert(keyOfDefinition(option), ClassFeature(*feature));
    }
}

void BeyondCharacter::findModifiers()
{
    const bool skipsScoresOfSpecies = backgroundRaisesScores(m_record);
    for (const Node& each : modifiersIn(m_record["modifiers.race"])) {
        if (!skipsScoresOfSpecies || !each["subType"].text().endsWith("-score"))
            addModifier(each);
    }
    for (const Node& each : modifiersIn(m_record["modifiers.class"])) {
        const ClassFeature* feature = featureBehind(each);
        const bool needsFirstClass = !each["availableToMulticlass"].json().toBool(true);
        if (!feature || (feature->isInForce && (feature->isOfFirstClass || !needsFirstClass)))
            addModifier(each);
    }
    for (const Node& each : modifiersIn(m_record["modifiers.background"]) + modifiersIn(m_record["modifiers.feat"]))
        addModifier(each);

    // The file's own list of the items' modifiers also has those of potions, and of items that are not attuned.
    for (const Node& item : m_record["inventory"].items()) {
        const bool works = isCarriedReady(item) && !item["definition.isConsumable"].isTrue();
        m_itemsInUse[keyOfDefinition(item)] |= works && !awaitsAttunement(item);
        for (const Node& each : works ? modifiersOfItem(item) : QList<Node>()) {
            // Only one armour and one shield count, so their bonuses are added with them.
            if (item["definition.armorTypeId"].isBlank() || each["subType"].text() != "armor-class")
                addModifier(each);
        }
    }
}

void BeyondCharacter::addModifier(const Node& modifier)
{
    const QString type = modifier["type"].text();
    m_byType[type] << modifier;
    if (modifier["restriction"].isBlank())
        m_unconditional[{type, modifier["subType"].text()}] << modifier;
}

/// The remark of a modifier to a score is no condition, but may raise the score's maximum.
int BeyondCharacter::scoreOf(Ability ability) const
{
    constexpr int average = 10;
    static const QRegularExpression newMaximum(R"(maximum (?:is now|of) (\d\d))",
                                               QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression higherMaximum(R"(\+(\d) to (?:score )?maximum)");

    if (const int given = smallNumber(statIn(m_record["overrideStats"], ability)); given > 0)
        return given;

    const QString subtype = nameOf(ability) + "-score";
    const Node stated = statIn(m_record["stats"], ability);
    const int base = stated.number() > 0 ? smallNumber(stated) : average;
    qint64 score = base;
    qint64 maximum = 20;
    for (const Node& each : modifiersOfType("bonus")) {
        if (each["subType"].text() == "ability-score-maximum" && abilityOf(each["statId"]) == ability)
            maximum += smallNumber(each["value"]);
        if (each["subType"].text() != subtype)
            continue;
        const QString remark = each["restriction"].text();
        score += smallNumber(each["value"]);
        maximum = std::max<qint64>(maximum + higherMaximum.match(remark).captured(1).toInt(),
                                   newMaximum.match(remark).captured(1).toInt());
    }
    score = std::min(score, std::max<qint64>(maximum, base)) + smallNumber(statIn(m_record["bonusStats"], ability));

    for (const Node& each : modifiersOfType("set")) {
        if (each["subType"].text() == subtype)
            score = std::max<qint64>(score, smallNumber(each["value"]));
    }
    return int(std::clamp<qint64>(score, 1, largestSmallNumber));
}

} // namespace kostka::combat
