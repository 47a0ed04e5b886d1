#include "libgame/combat/bestiary/import/foundry/Foundry5eActivity.h"

#include "libgame/combat/bestiary/import/Wording.h"
#include "libgame/combat/creature/reading/Lines.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QRegularExpression>

namespace kostka::combat {
namespace {

constexpr qsizetype mostActivities = 50;
constexpr qsizetype mostRolls = 8;

QList<Node> activitiesOfOldItem(const Node& item)
{
    const QString kind = item["actionType"].text();
    const bool isAttack = kind.endsWith("ak");

    QJsonArray parts;
    for (const Node& part : item["damage.parts"].items().mid(0, mostRolls)) {
        const QList<Node> pair = part.items();
        parts << QJsonObject{{"custom", QJsonObject{{"enabled", true}, {"formula", pair.value(0).text()}}},
                             {"types", pair.value(1).text()}};
    }
    const QJsonObject damage{{"parts", parts}, {"includeBase", false}};
    const QJsonObject activation{{"type", item["activation.type"].keyword()},
                                 {"value", item["activation.cost"].number()}};

    QList<Node> activities;
    if (isAttack) {
        const QJsonObject type{{"value", kind.startsWith(u'r') ? "ranged" : "melee"},
                               {"classification", kind.endsWith("sak") ? "spell" : "weapon"}};
        const QJsonObject attack{{"ability", item["ability"].text()},
                                 {"bonus", item["attack.bonus"].orElse(item["attackBonus"]).text()},
                                 {"flat", item["attack.flat"].isTrue()},
                                 {"type", type}};
        activities << Node(
            QJsonObject{{"type", "attack"}, {"activation", activation}, {"attack", attack}, {"damage", damage}});
    }
    if (!item["save.ability"].isBlank()) {
        const QString scaling = item["save.scaling"].text();
        const QString calculation = scaling == "spell" ? "spellcasting" : scaling == "flat" ? QString() : scaling;
        const QJsonObject save{{"ability", item["save.ability"].text()},
                               {"dc", QJsonObject{{"calculation", calculation}, {"formula", item["save.dc"].text()}}}};
        activities << Node(QJsonObject{{"type", "save"},
                                       {"activation", activation},
                                       {"save", save},
                                       {"damage", isAttack ? QJsonObject() : damage}});
    }
    if (activities.isEmpty())
        activities << Node(QJsonObject{
            {"type", kind == "heal" ? "utility" : "damage"}, {"activation", activation}, {"damage", damage}});
    return activities;
}

TypedRoll rollOfPart(const Node& part)
{
    const QStringList types = part["types"].texts().mid(0, mostRolls);
    if (part["custom.enabled"].isTrue())
        return {part["custom.formula"].text(), types};

    const bool hasDice = part["denomination"].isTrue() && part["number"].text() != "0";
    const QString dice = hasDice ? part["number"].text() + u'd' + part["denomination"].text() : QString();
    return {joinFilled({dice, part["bonus"].text()}, " + "), types};
}

/// Terms with a type of their own, as in "1d8 + 1d6[fire]", become rolls of their own.
QList<TypedRoll> cutByType(TypedRoll roll)
{
    static const QRegularExpression typed(R"((\([^()]*+\)|[^+\[\]() ]++) ?\[([\w ]++)\])");
    constexpr qsizetype longest = 500;
    if (roll.formula.size() > longest || !roll.formula.contains(u'['))
        return roll.formula.isEmpty() ? QList<TypedRoll>() : QList{roll};

    QList<TypedRoll> rolls;
    for (const auto& match : typed.globalMatch(roll.formula))
        rolls.append({match.captured(1), {match.captured(2)}});
    roll.formula.replace(typed, "0");
    if (evaluate(roll.formula, {}) != 0)
        rolls.prepend(roll);
    return rolls;
}

} // namespace

Activity5e::Activity5e(const Sheet5e& sheet, const FoundryItem& item, Node data)
    : m_sheet(&sheet)
    , m_item(&item)
    , m_data(std::move(data))
    , m_type(m_data["type"].keyword())
    , m_variables{.stored = Node(QJsonObject{{"item", item.system.json()}}), .outer = &sheet.variables}
{
    if (sheet.system.exists())
        m_variables.set("mod", modifierUsed());
    m_variables.derived["scaling"] = "1";
    m_variables.derived["scaling.increase"] = "0";
}

std::vector<Activity5e> Activity5e::allOf(const Sheet5e& sheet, const FoundryItem& item)
{
    const Node stored = item.system["activities"];
    QList<Node> list = stored.exists() ? valuesIn(stored).mid(0, mostActivities) : activitiesOfOldItem(item.system);

    // An object's members come in the order of their keys, so the plain activity is told from its variants otherwise.
    std::ranges::stable_sort(list, {}, [](const Node& activity) {
        return std::tuple(activity["sort"].json().toDouble(), !activity["_id"].text().startsWith("dnd5eactivity"),
                          !activity["name"].isBlank(), !activity["activation.condition"].isBlank());
    });

    std::vector<Activity5e> activities;
    for (const Node& activity : std::as_const(list))
        activities.emplace_back(sheet, item, activity);
    return activities;
}

Node Activity5e::setting(const std::string& path) const
{
    const bool inherits = m_item->type == "spell" && !m_data[path.substr(0, path.find('.'))]["override"].isTrue();
    return inherits ? m_item->system[path].orElse(m_data[path]) : m_data[path].orElse(m_item->system[path]);
}

bool Activity5e::isSpellAttack() const
{
    return m_item->type == "spell" || m_data["attack.type.classification"].text() == "spell";
}

bool Activity5e::isRanged() const
{
    const QString stated = m_data["attack.type.value"].text();
    return stated.isEmpty() ? m_item->system["type.value"].text().endsWith(u'R') : stated == "ranged";
}

/// As the actor's bonuses call it: "mwak" is a melee weapon attack.
QString Activity5e::attackKind() const
{
    return QString(isRanged() ? "r" : "m") + (isSpellAttack() ? "sak" : "wak");
}

int Activity5e::modifierUsed() const
{
    const QString named = m_data["attack.ability"].orElse(m_data["save.dc.calculation"]).text();
    if (named == "spellcasting" || (named.isEmpty() && isSpellAttack()))
        return m_sheet->modifier(m_sheet->castingAbility());
    if (!named.isEmpty() || m_type != "attack")
        return m_sheet->modifier(named.isEmpty() ? m_data["save.ability"].texts().value(0) : named);

    const bool isNatural = m_item->system["activities"].exists() && m_item->system["type.value"].text() == "natural";
    if (isNatural || hasProperty(*m_item, "fin"))
        return std::max(m_sheet->modifier("str"), m_sheet->modifier("dex"));
    return m_sheet->modifier(isRanged() ? "dex" : "str");
}

bool Activity5e::isProficient() const
{
    if (const Node stated = m_item->system["proficient"]; !stated.isBlank())
        return stated.isTrue();

    const QString kind = m_item->system["type.value"].orElse(m_item->system["weaponType"]).text();
    if (!m_sheet->isCharacter || !(kind.startsWith("simple") || kind.startsWith("martial")))
        return true;
    const QSet<QString>& known = m_sheet->knownWeapons;
    return known.contains(kind.first(3)) || known.contains(m_item->system["type.baseItem"].text());
}

int Activity5e::magicalBonus() const
{
    return evaluate(m_item->system["magicalBonus"].text(), m_variables).value_or(0);
}

AttackRoll Activity5e::attack() const
{
    constexpr int usualReach = 5;
    int bonus = evaluate(m_data["attack.bonus"].text(), m_variables).value_or(0);
    if (!m_data["attack.flat"].isTrue())
        bonus += m_variables.number("mod") + (isProficient() ? m_sheet->proficiency() : 0) + magicalBonus() +
                 m_sheet->bonus("bonuses." + attackKind().toStdString() + ".attack");
    AttackRoll roll{.bonus = std::clamp(bonus, -largestFigure, largestFigure), .isSpell = isSpellAttack()};

    const bool isOwn = m_data["range.override"].isTrue() || !m_item->system["range"].exists();
    const Node range = isOwn ? m_data["range"] : m_item->system["range"];
    const int distance = std::max(0, range["value"].number());
    const int longRange = std::max(0, range["long"].number());
    const int reach = std::max(0, m_item->system["range.reach"].number());

    // Without a reach of its own, the range of a melee attack is its reach.
    constexpr int longestReach = 30;
    const bool isOld = !m_item->system["activities"].exists();
    const bool isKindStated = !m_data["attack.type.value"].isBlank();
    const bool isThrown = distance > usualReach && (hasProperty(*m_item, "thr") || longRange > distance ||
                                                    (!isKindStated && !isOld) || distance > longestReach);
    if (isRanged() || isThrown) {
        roll.range = distance;
        roll.longRange = longRange > distance ? longRange : 0;
    }
    const bool isOnlyRanged = isRanged() || (isThrown && reach == 0 && !hasProperty(*m_item, "thr") &&
                                             m_item->system["type.value"].text() == "natural");
    if (!isOnlyRanged || roll.range == 0)
        roll.reach =
            reach > 0 ? reach : std::max(isThrown ? 0 : distance, usualReach * (hasProperty(*m_item, "rch") ? 2 : 1));
    return roll;
}

QList<TypedRoll> Activity5e::damage(bool isTwoHanded) const
{
    QList<TypedRoll> rolls;
    const Node includesBase = m_data["damage.includeBase"];
    const Node basePart = m_item->system["damage.base"];
    TypedRoll base = rollOfPart(basePart);
    if (m_type == "attack" && (includesBase.isBlank() || includesBase.isTrue()) && !base.formula.isEmpty()) {
        if (isTwoHanded) {
            const QString stated = rollOfPart(m_item->system["damage.versatile"]).formula;
            base.formula =
                stated.isEmpty()
                    ? QString("%1d%2").arg(basePart["number"].text()).arg(basePart["denomination"].number() + 2)
                    : stated;
        }

        const bool isNaturalSpell = isSpellAttack() && m_item->system["type.value"].text() == "natural";
        if (!base.formula.contains("@mod") && !isNaturalSpell && !evaluate(base.formula, m_variables))
            base.formula += " + @mod";
        if (const int bonus = magicalBonus(); bonus != 0)
            base.formula += QString(" + %1").arg(bonus);
        rolls << base;
    }
    for (const Node& part : m_data["damage.parts"].items().mid(0, mostRolls))
        rolls << rollOfPart(part);

    if (m_type == "attack" && !rolls.isEmpty()) {
        const QString bonus = m_sheet->system["bonuses"][attackKind().toStdString()]["damage"].text();
        if (evaluate(bonus, {}) != 0)
            rolls.first().formula = joinFilled({rolls.first().formula, bonus}, " + ");
    }

    QList<TypedRoll> cut;
    for (const TypedRoll& roll : std::as_const(rolls))
        cut += cutByType(roll);
    return cut.mid(0, mostRolls);
}

TypedRoll Activity5e::healing() const
{
    return rollOfPart(m_data["healing"]);
}

int Activity5e::difficulty() const
{
    const Node stored = m_data[m_type == "check" ? "check.dc" : "save.dc"];
    const QString calculation = stored["calculation"].text();
    if (calculation.isEmpty())
        return std::max(0, evaluate(stored["formula"].text(), m_variables).value_or(0));
    return std::max(0, m_variables.number(calculation == "spellcasting" ? "attributes.spell.dc"
                                                                        : "abilities." + calculation + ".dc"));
}

QList<DamagePart> Activity5e::damageParts() const
{
    QList<DamagePart> parts;
    for (const TypedRoll& roll : damage()) {
        if (const auto simple = simplifyRoll(roll.formula, m_variables))
            parts += statedDamage(simple->text, roll.types.size() == 1 ? roll.types.first() : QString());
    }
    return parts;
}

/// Several effects are alternatives or degrees, so only a lone one is certain.
QList<Rider> Activity5e::riders() const
{
    constexpr int secondsInRound = 6;
    const QList<Node> links = m_data["effects"].items();
    if (links.size() != 1)
        return {};

    QList<Rider> list;
    for (const Node& effect : m_item->document["effects"].items().mid(0, mostActivities)) {
        if (effect["_id"].text() != links.first()["_id"].text())
            continue;
        const int rounds = std::max({0, effect["duration.rounds"].number(), effect["duration.turns"].number(),
                                     effect["duration.seconds"].number() / secondsInRound});
        for (const QString& status : effect["statuses"].texts())
            list.append({.name = inTitleCase(status),
                         .lasts = rounds > 0 ? Lasting::Rounds : Lasting::UntilRemoved,
                         .rounds = rounds});
    }
    return list.mid(0, mostRolls);
}

std::optional<Area> Activity5e::area() const
{
    using enum AreaShape;
    static const QHash<QString, AreaShape> shapes{{"cone", Cone},         {"line", Line},       {"sphere", Sphere},
                                                  {"circle", Sphere},     {"cube", Cube},       {"square", Cube},
                                                  {"cylinder", Cylinder}, {"radius", Emanation}};
    const QString shape = setting("target.template.type").orElse(m_item->system["target.type"]).text();
    const int size = setting("target.template.size").orElse(m_item->system["target.value"]).number();
    if (!shapes.contains(shape) || size <= 0)
        return std::nullopt;
    return Area{
        shapes[shape], size,
        std::max(0, setting(shape == "cylinder" ? "target.template.height" : "target.template.width").number())};
}

ActionRules Activity5e::rules() const
{
    ActionRules rules;
    if (m_type == "attack") {
        rules.attack = attack();
        rules.outcome.damage = damageParts();
    } else if (m_type == "damage") {
        rules.outcome.damage = damageParts();
    } else if (m_type == "heal") {
        const TypedRoll roll = healing();
        const QString dice = simplifyRoll(roll.formula, m_variables).value_or(RollFormula()).text;
        (roll.types.contains("temphp") ? rules.outcome.temporaryHitPoints : rules.outcome.healing) =
            statedDamage(dice).value(0).dice;
    } else if (const auto ability = abilityCalled(m_data["save.ability"].texts().value(0));
               ability && m_type == "save") {
        const QList<DamagePart> parts = damageParts();
        rules.save = {*ability,
                      difficulty(),
                      !parts.isEmpty() && m_data["damage.onSave"].text() == "half",
                      {.damage = parts, .riders = riders()}};
        rules.area = area();
    }
    return rules;
}

} // namespace kostka::combat
