#include "libgame/combat/bestiary/import/foundry/Foundry5eItems.h"

#include "libgame/combat/bestiary/import/Wording.h"
#include "libgame/combat/bestiary/import/foundry/FoundryText.h"

namespace kostka::combat {
namespace {

/// Newer files keep what an item does in its activities; older ones in the item itself.
Node mainActivity(const Node& item)
{
    const auto activities = item["activities"].members();
    for (const auto& [id, activity] : activities) {
        if (activity["type"].text() == "attack")
            return activity;
    }
    return activities.isEmpty() ? item : activities.first().second;
}

FeatureKind kindOfActivation(const QString& type)
{
    static const QHash<QString, FeatureKind> kinds{
        {"action", FeatureKind::Action},          {"bonus", FeatureKind::BonusAction},
        {"reaction", FeatureKind::Reaction},      {"legendary", FeatureKind::LegendaryAction},
        {"mythic", FeatureKind::LegendaryAction}, {"lair", FeatureKind::LairAction}};
    return kinds.value(type, FeatureKind::Trait);
}

QString limitOfUses(const Node& item, const Variables& variables)
{
    const Node uses = item["uses"];
    const Node recovery = uses["recovery"].items().value(0);
    const QString period = recovery["period"].orElse(uses["per"]).text();
    const int times = evaluate(uses["max"].text(), variables).value_or(0);

    if (period == "recharge")
        return rechargeLimit(recovery["formula"].isBlank() ? 6 : recovery["formula"].number());
    if (period == "sr")
        return restLimit;
    if (period == "day" || period == "lr" || period == "dawn" || period == "dusk")
        return dailyLimit(times);
    if (period.startsWith("turn") && times > 0)
        return QString("%1/Turn").arg(times);
    return rechargeLimit(item["recharge.value"].number());
}

int attackAbilityModifier(const Node& item, const Node& activity, const Variables& variables)
{
    const auto modifier = [&](const QString& ability) { return variables.value("abilities." + ability + ".mod"); };

    const QString named = activity["attack.ability"].orElse(item["ability"]).text();
    if (!named.isEmpty())
        return named == "spellcasting" ? variables.value("attributes.spell.mod") : modifier(named);
    if (item["actionType"].text().endsWith("sak") || activity["attack.type.classification"].text() == "spell")
        return variables.value("attributes.spell.mod");
    if (item["properties"].texts().contains("fin") || item["properties.fin"].isTrue())
        return std::max(modifier("str"), modifier("dex"));

    const bool isRanged = item["actionType"].text() == "rwak" || activity["attack.type.value"].text() == "ranged" ||
                          item["type.value"].text().endsWith(u'R');
    return modifier(isRanged ? "dex" : "str");
}

/// A part is ["1d6 + @mod", "slashing"] in old files, and an object in new ones.
QString damageOfPart(const Node& part, bool addsModifier, const Variables& variables)
{
    if (!part.isObject())
        return substitute(part.texts().join(u' '), variables);

    QString roll = part["custom.formula"].text();
    if (!part["custom.enabled"].isTrue()) {
        const QString dice =
            part["denomination"].isBlank() ? QString() : part["number"].text() + u'd' + part["denomination"].text();
        const bool needsModifier = addsModifier && !dice.isEmpty() && !part["bonus"].text().contains("@mod");
        roll = joinFilled({dice, needsModifier ? "@mod" : "", part["bonus"].text()}, " + ");
    }
    return roll.isEmpty() ? roll : joinFilled({substitute(roll, variables), part["types"].texts().value(0)}, " ");
}

FoundryContext figuresOfItem(const Node& item, const Node& activity, Variables variables)
{
    variables["mod"] = attackAbilityModifier(item, activity, variables);
    const bool isAttack = activity["type"].text() == "attack" || item["actionType"].text().endsWith("ak");

    FoundryContext context;
    if (isAttack) {
        const int proficiency = item["proficient"].isBlank() || item["proficient"].isTrue() ? variables["prof"] : 0;
        const int extra = evaluate(activity["attack.bonus"].orElse(item["attackBonus"]).text(), variables).value_or(0);
        const int usual = variables["mod"] + proficiency + item["magicalBonus"].number();
        context.attack = withSign(extra + (activity["attack.flat"].isTrue() ? 0 : usual)) + " to hit";
    }

    QStringList parts;
    if (isAttack && (activity["damage.includeBase"].isBlank() || activity["damage.includeBase"].isTrue()))
        parts << damageOfPart(item["damage.base"], true, variables);
    for (const Node& part : activity["damage.parts"].items())
        parts << damageOfPart(part, false, variables);
    context.damage = joinFilled(parts, " plus ");

    constexpr int baseDifficulty = 8;
    const Node difficulty = activity["save.dc"];
    const QString source = difficulty["calculation"].text();
    const QString ability = source == "spellcasting" ? "attributes.spell.mod" : "abilities." + source + ".mod";
    const int number = source.isEmpty()
                           ? evaluate(difficulty["formula"].orElse(difficulty).text(), variables).value_or(0)
                           : baseDifficulty + variables["prof"] + variables.value(ability);
    if (number > 0)
        context.save = QString("DC %1").arg(number);
    return context;
}

FeatureText featureOfItem(const Node& document, const Node& actor, const Variables& variables)
{
    const Node item = systemOf(document);
    const Node activity = mainActivity(item);
    const Node activation = activity["activation"];

    FoundryContext context = figuresOfItem(item, activity, variables);
    context.name = actor["name"].text();

    QString name =
        withLimit(withLimit(document["name"].text(), limitOfUses(item, variables)), limitOfUses(activity, variables));
    if (name == "Legendary Resistance")
        name = withLimit(name, dailyLimit(systemOf(actor)["resources.legres.max"].number()));

    const FeatureKind kind = kindOfActivation(activation["type"].text());
    if (kind == FeatureKind::LegendaryAction)
        name = withLegendaryCost(name, activation["value"].orElse(activation["cost"]).number());
    return {kind, name, foundryText(item["description.value"].text(), context)};
}

} // namespace

QList<FeatureText> featuresOfItems(const Node& actor, const Variables& variables)
{
    QList<Node> items = actor["items"].items();
    std::ranges::stable_sort(items, {}, [](const Node& item) { return item["sort"].json().toDouble(); });

    QList<FeatureText> features;
    QStringList spells;
    for (const Node& item : std::as_const(items)) {
        const QString type = item["type"].text();
        if (type == "feat" || type == "weapon")
            features << featureOfItem(item, actor, variables);
        else if (type == "spell")
            spells << item["name"].text();
    }
    if (!spells.isEmpty())
        features.append({FeatureKind::Trait, "Spells", spells.join(", ")});
    return features;
}

} // namespace kostka::combat
