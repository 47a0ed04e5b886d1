#include "libgame/combat/bestiary/import/foundry/Foundry5eSheet.h"

#include "libgame/combat/bestiary/import/Wording.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QRegularExpression>

namespace kostka::combat {
namespace {

/// Each change copies what it changes.
constexpr qsizetype mostEffectChanges = 300;

enum class ChangeMode { Custom, Multiply, Add, Downgrade, Upgrade, Override };

struct EffectChange
{
    QString key; ///< such as "system.attributes.ac.bonus"
    ChangeMode mode = ChangeMode::Override;
    QString value;
};

/// Numbers stay numbers where they can. Anything else becomes a formula, which is worked out when it is read.
QJsonValue changedValue(const Node& old, const EffectChange& change)
{
    const QString value = QString(change.value).remove(u'"');
    if (old.json().isArray() && change.mode == ChangeMode::Add) {
        QStringList entries = old.texts();
        entries.removeAll(value.mid(value.startsWith(u'-') ? 1 : 0));
        return QJsonArray::fromStringList(value.startsWith(u'-') ? entries : entries << value);
    }

    static const QMap<ChangeMode, QString> formulas{{ChangeMode::Multiply, "(%1) * (%2)"},
                                                    {ChangeMode::Add, "%1 + %2"},
                                                    {ChangeMode::Downgrade, "min(%1, %2)"},
                                                    {ChangeMode::Upgrade, "max(%1, %2)"}};
    if (change.key == "name")
        return QString(value).replace("{}", old.text().left(100)).left(100);
    if (old.text().isEmpty() || !formulas.contains(change.mode))
        return value;

    const QString formula = formulas[change.mode].arg(old.text(), value);
    const auto number = evaluate(formula, {});
    return number ? QJsonValue(*number) : QJsonValue(formula);
}

QJsonValue withChange(const QJsonValue& json, const QStringList& path, const EffectChange& change)
{
    if (path.isEmpty())
        return changedValue(Node(json), change);

    QJsonObject object = json.toObject();
    object[path.first()] = withChange(object.value(path.first()), path.sliced(1), change);
    return object;
}

Node withChanges(const Node& document, QList<EffectChange> changes)
{
    constexpr qsizetype deepest = 8;
    std::ranges::stable_sort(changes, {}, &EffectChange::mode);

    QJsonValue json = document.json();
    for (const EffectChange& change : changes.mid(0, mostEffectChanges)) {
        QStringList path = change.key.split(u'.');
        if (path.first() == "system" || path.first() == "data")
            path.first() = document["system"].exists() ? "system" : "data";
        if (path.size() <= deepest && !path.contains("description"))
            json = withChange(json, path, change);
    }
    return Node(json);
}

QList<EffectChange> changesOfEffect(const Node& effect)
{
    constexpr qsizetype longestValue = 200;
    QList<EffectChange> changes;
    for (const Node& change : effect["disabled"].isTrue() ? QList<Node>() : effect["changes"].items()) {
        changes.append({change["key"].text().remove(".ranges"), ChangeMode(std::clamp(change["mode"].number(), 0, 5)),
                        change["value"].text().left(longestValue)});
    }
    return changes;
}

bool isEnchantment(const Node& effect)
{
    return effect["type"].orElse(effect["flags.dnd5e.type"]).text() == "enchantment";
}

/// A key such as "activities[attack].attack.bonus" changes every activity of that type.
QList<EffectChange> forEachActivity(const QList<EffectChange>& changes, const FoundryItem& item)
{
    static const QRegularExpression typed(R"(^activities\[(\w++)\]\.(.+))");
    static const QHash<QString, QString> oldKeys{{"system.ability", "activities[attack].attack.ability"},
                                                 {"system.attack.bonus", "activities[attack].attack.bonus"},
                                                 {"system.damage.bonus", "system.damage.base.bonus"}};
    const auto activities = item.system["activities"].members().mid(0, mostEffectChanges);

    QList<EffectChange> plain;
    for (EffectChange change : changes.mid(0, mostEffectChanges)) {
        change.key = oldKeys.value(change.key, change.key);
        const auto match = typed.match(change.key);
        if (!match.hasMatch())
            plain << change;
        for (const auto& [id, activity] : activities) {
            if (match.hasMatch() && activity["type"].text() == match.captured(1))
                plain.append({"system.activities." + id + u'.' + match.captured(2), change.mode, change.value});
        }
    }
    return plain;
}

/// An enchantment with no origin is one that the item can put on others.
FoundryItem enchanted(const FoundryItem& item)
{
    QList<EffectChange> changes;
    for (const Node& effect : item.document["effects"].items()) {
        if (item.type != "spell" && isEnchantment(effect) && !effect["origin"].isBlank() &&
            !effect["origin"].text().endsWith(item.id))
            changes += changesOfEffect(effect);
    }
    return changes.isEmpty() ? item : FoundryItem::of(withChanges(item.document, forEachActivity(changes, item)));
}

bool isInUse(const FoundryItem& item)
{
    const Node equipped = item.system["equipped"];
    const QString attunement = item.system["attunement"].text();
    const bool lacksAttunement = attunement == "1" || (attunement == "required" && !item.system["attuned"].isTrue());
    return (!equipped.exists() || equipped.isTrue()) && !lacksAttunement;
}

/// A spell that happens to be on a character is no part of its stat block. A mage's own Mage Armor is.
bool isPassingEffect(const Node& effect)
{
    return std::ranges::any_of(std::array{"duration.seconds", "duration.rounds", "duration.turns"},
                               [&](const char* key) { return effect[key].isTrue(); });
}

QList<EffectChange> lastingChanges(const Node& actor, const Sheet5e& sheet)
{
    // Old versions copy an item's effects to the actor.
    QSet<QString> copied;
    QList<EffectChange> changes;
    for (const Node& effect : actor["effects"].items()) {
        const FoundryItem* origin = sheet.itemAt(effect["origin"].text());
        if (origin)
            copied << origin->id;
        if (!(sheet.isCharacter && isPassingEffect(effect)) && (!origin || isInUse(*origin)))
            changes += changesOfEffect(effect);
    }

    for (const FoundryItem& item : sheet.items) {
        for (const Node& effect : item.document["effects"].items()) {
            if (effect["transfer"].isTrue() && !isEnchantment(effect) && !copied.contains(item.id) && isInUse(item))
                changes += changesOfEffect(effect);
        }
    }
    return changes;
}

/// Puts speeds and senses where effects look for them. What the actor leaves empty comes from its species.
QList<EffectChange> inheritedMeasures(const Sheet5e& sheet, const Node& system)
{
    const auto race = std::ranges::find(sheet.items, "race", &FoundryItem::type);
    const Node species = race == sheet.items.end() ? Node() : race->system;

    QList<EffectChange> changes;
    for (const auto& [group, measures] : {std::pair{"movement", species["movement"]},
                                          {"senses", species["senses.ranges"].orElse(species["senses"])},
                                          {"senses", system["attributes.senses.ranges"]}}) {
        for (const auto& [key, value] : measures.members().mid(0, mostEffectChanges)) {
            if (!value.text().isEmpty() && system["attributes"][group][key.toStdString()].isBlank())
                changes.append(
                    {QString("system.attributes.%1.%2").arg(group, key), ChangeMode::Override, value.text()});
        }
    }
    return changes;
}

QString identifierOf(const Node& identifier, const QString& title)
{
    return identifier.isBlank() ? title.toLower().replace(u' ', u'-') : identifier.text();
}

/// The columns of a class's table, such as the dice of Sneak Attack.
void setScales(const FoundryItem& item, int level, Variables& variables)
{
    const QString owner = "scale." + identifierOf(item.system["identifier"], item.name).left(100) + u'.';
    for (const Node& step : valuesIn(item.system["advancement"])) {
        if (step["type"].text() != "ScaleValue")
            continue;
        Node entry;
        int reached = -1;
        for (const auto& [from, value] : step["configuration.scale"].members()) {
            if (from.toInt() <= level && from.toInt() > reached) {
                entry = value;
                reached = from.toInt();
            }
        }

        const QString name = owner + identifierOf(step["configuration.identifier"], step["title"].text());
        const QString faces = entry["faces"].orElse(entry["die"]).text();
        const QString count = entry["number"].orElse(entry["n"]).text();
        variables.derived[name] = faces.isEmpty() ? QString::number(entry["value"].real()) : count + u'd' + faces;
        variables.derived[name + ".die"] = u'd' + faces;
        variables.derived[name + ".faces"] = faces;
        variables.derived[name + ".number"] = count;
    }
}

void setClassVariables(Sheet5e& sheet)
{
    constexpr int highestLevel = 100;
    Variables& variables = sheet.variables;
    for (const FoundryItem& item : std::as_const(sheet.items)) {
        if (item.type != "class")
            continue;
        const int levels = std::clamp(item.system["levels"].number(), 0, highestLevel);
        sheet.level = std::min(highestLevel, sheet.level + levels);
        sheet.isOf2024 = sheet.isOf2024 || item.system["source.rules"].text() == "2024";
        variables.set("classes." + identifierOf(item.system["identifier"], item.name) + ".levels", levels);
        setScales(item, levels, variables);
    }

    for (const FoundryItem& item : std::as_const(sheet.items)) {
        if (item.type == "subclass")
            setScales(item, variables.number("classes." + item.system["classIdentifier"].text() + ".levels"),
                      variables);
        else if (item.type == "race")
            setScales(item, sheet.level, variables);

        const bool castsAsClass = item.type == "class" || item.type == "subclass";
        if (castsAsClass && sheet.castingAbility().isEmpty())
            variables.derived["attributes.spellcasting"] = item.system["spellcasting.ability"].text();
    }
}

void setAbilityVariables(Sheet5e& sheet)
{
    constexpr int baseDifficulty = 8;
    constexpr int basePassive = 10;
    Variables& variables = sheet.variables;

    const int proficiency = 2 + (std::max({1, sheet.level, sheet.system["details.cr"].number()}) - 1) / 4;
    variables.set("prof", proficiency);
    variables.set("attributes.prof", proficiency);
    variables.set("details.level", sheet.level);

    const auto setFigures = [&](const QString& name, int modifier, int difficultyBonus) {
        variables.set(name + ".mod", modifier);
        variables.set(name + ".attack", modifier + proficiency);
        variables.set(name + ".dc", baseDifficulty + modifier + proficiency + difficultyBonus);
    };
    const int difficultyBonus = sheet.bonus("bonuses.spell.dc");
    for (const char* key : shortAbilityKeys) {
        const Node score = sheet.system["abilities"][key]["value"];
        setFigures(QString("abilities.") + key, score.isBlank() ? 0 : abilityModifier(score.number()), difficultyBonus);
    }
    setFigures("attributes.spell", sheet.modifier(sheet.castingAbility()), difficultyBonus);
    variables.derived["attributes.spelldc"] = variables.text("attributes.spell.dc");

    const int everySkill = sheet.bonus("bonuses.abilities.check") + sheet.bonus("bonuses.abilities.skill");
    const double leastTraining = sheet.flags["jackOfAllTrades"].isTrue() ? 0.5 : 0;
    for (const FoundrySkill& skill : foundrySkills()) {
        const Node stored = sheet.system["skills"][skill.key];
        const QString ability = stored["ability"].isBlank() ? skill.ability : stored["ability"].text();
        const int total = sheet.modifier(ability) +
                          int(std::clamp(stored["value"].real(), leastTraining, 2.0) * proficiency) + everySkill +
                          evaluate(stored["bonuses.check"].text(), variables).value_or(0);
        const QString name = QString("skills.") + skill.key;
        variables.set(name + ".total", total);
        variables.set(name + ".passive",
                      basePassive + total + evaluate(stored["bonuses.passive"].text(), variables).value_or(0));
    }
}

} // namespace

Sheet5e Sheet5e::of(const Node& actor)
{
    Sheet5e sheet{.name = actor["name"].text(), .isCharacter = actor["type"].keyword() == "character"};
    for (const FoundryItem& item : itemsOfActor(actor)) {
        const Node original = item.document["_stats.compendiumSource"].orElse(item.document["flags.dnd5e.sourceId"]);
        sheet.itemIndex[original.text().section(u'.', -1)] = sheet.items.size();
        sheet.items << enchanted(item);
    }
    for (qsizetype i = 0; i < sheet.items.size(); ++i)
        sheet.itemIndex[sheet.items[i].id] = i;
    sheet.itemIndex.remove({});

    const Node changed =
        withChanges(withChanges(actor, inheritedMeasures(sheet, systemOf(actor))), lastingChanges(actor, sheet));
    sheet.system = systemOf(changed);
    sheet.flags = changed["flags.dnd5e"];
    sheet.isOf2024 = sheet.system["source.rules"].text() == "2024";
    for (const QString& weapon : sheet.system["traits.weaponProf.value"].texts())
        sheet.knownWeapons << weapon;
    sheet.variables.stored = sheet.system;
    sheet.variables.derived["name"] = sheet.name.left(100);

    setClassVariables(sheet);
    setAbilityVariables(sheet);
    return sheet;
}

const FoundryItem* Sheet5e::itemAt(const QString& link) const
{
    const qsizetype index = itemIndex.value(link.section(".Activity.", 0, 0).section(u'.', -1), -1);
    return index < 0 ? nullptr : &items[index];
}

const QList<FoundrySkill>& foundrySkills()
{
    static const QList<FoundrySkill> skills{
        {"acr", "Acrobatics", "dex"},      {"ani", "Animal Handling", "wis"}, {"arc", "Arcana", "int"},
        {"ath", "Athletics", "str"},       {"dec", "Deception", "cha"},       {"his", "History", "int"},
        {"ins", "Insight", "wis"},         {"itm", "Intimidation", "cha"},    {"inv", "Investigation", "int"},
        {"med", "Medicine", "wis"},        {"nat", "Nature", "int"},          {"prc", "Perception", "wis"},
        {"prf", "Performance", "cha"},     {"per", "Persuasion", "cha"},      {"rel", "Religion", "int"},
        {"slt", "Sleight of Hand", "dex"}, {"ste", "Stealth", "dex"},         {"sur", "Survival", "wis"}};
    return skills;
}

bool hasProperty(const FoundryItem& item, const char* key)
{
    const Node properties = item.system["properties"].orElse(item.system["components"]);
    return properties.isObject() ? properties[key].isTrue() : properties.texts().contains(key);
}

} // namespace kostka::combat
