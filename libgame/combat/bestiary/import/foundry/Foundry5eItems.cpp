#include "libgame/combat/bestiary/import/foundry/Foundry5eItems.h"

#include "libgame/combat/bestiary/import/Wording.h"
#include "libgame/combat/bestiary/import/foundry/Foundry5eText.h"
#include "libgame/combat/creature/Sentences.h"

#include <QRegularExpression>
#include <QSet>

namespace kostka::combat {
namespace {

FeatureKind kindOfActivity(const Activity5e& activity)
{
    static const QHash<QString, FeatureKind> kinds{
        {"action", FeatureKind::Action},          {"bonus", FeatureKind::BonusAction},
        {"reaction", FeatureKind::Reaction},      {"legendary", FeatureKind::LegendaryAction},
        {"mythic", FeatureKind::LegendaryAction}, {"lair", FeatureKind::LairAction}};
    const QString activation = activity.data()["activation.type"].keyword();
    return kinds.value(activation,
                       activation.isEmpty() && activity.type() == "attack" ? FeatureKind::Action : FeatureKind::Trait);
}

/// The one that says what kind of feature the item is. Null if it has none.
const Activity5e* mainActivity(const std::vector<Activity5e>& activities)
{
    const auto weight = [](const Activity5e& activity) {
        const FeatureKind kind = kindOfActivity(activity);
        return std::tuple(kind != FeatureKind::Trait, kind == FeatureKind::LegendaryAction, activity.type() == "attack",
                          activity.type() == "save");
    };
    return activities.empty() ? nullptr : &*std::ranges::max_element(activities, {}, weight);
}

QString limitOfUses(const Node& item, const Variables& variables)
{
    const Node uses = item["uses"];
    const Node recovery = uses["recovery"].items().value(0);
    const QString period = recovery["period"].orElse(uses["per"]).text();
    const int times = evaluate(uses["max"].text(), variables).value_or(0);

    const auto givesOneSooner = [](const Node& each) {
        return each["period"].text() == "sr" && each["type"].text() == "formula" && each["formula"].text() == "1";
    };

    if (times > 1 && std::ranges::any_of(uses["recovery"].items(), givesOneSooner))
        return dailyLimit(times) + ", 1 per Short Rest";
    if (period == "recharge")
        return rechargeLimit(recovery["formula"].isBlank() ? 6 : recovery["formula"].number());
    if (period == "sr")
        return times > 1 ? QString("%1/Short Rest").arg(times) : restLimit;
    if (period == "day" || period == "lr" || period == "dawn" || period == "dusk")
        return dailyLimit(times);
    if (period.startsWith("turn") && times > 0)
        return QString("%1/Turn").arg(times);
    return rechargeLimit(item["recharge.value"].number());
}

QString headingOfItem(const Sheet5e& sheet, const FoundryItem& item, const std::vector<Activity5e>& activities)
{
    if (const int times = sheet.system["resources.legres.max"].number();
        item.name == "Legendary Resistance" && times > 0) {
        const bool hasLair = sheet.isOf2024 && sheet.system["resources.lair.value"].isTrue();
        return withLimit(item.name, dailyLimit(times, hasLair ? times + 1 : 0));
    }

    QString name = withLimit(item.name, limitOfUses(item.system, sheet.variables));
    const Activity5e* main = mainActivity(activities);
    if (main && (activities.size() == 1 || main->type() != "cast"))
        name = withLimit(name, limitOfUses(main->data(), sheet.variables));
    if (main && kindOfActivity(*main) == FeatureKind::LegendaryAction)
        name = withLegendaryCost(name, main->data()["activation.value"].number());
    return name;
}

std::optional<Spellcasting> castingOfActivities(const Sheet5e& sheet, const std::vector<Activity5e>& activities)
{
    constexpr int highestLevel = 9;
    Spellcasting casting;
    for (const Activity5e& activity : activities) {
        const FoundryItem* spell =
            activity.type() == "cast" ? sheet.itemAt(activity.data()["spell.uuid"].text()) : nullptr;
        if (!spell)
            continue;
        if (casting.spells.isEmpty())
            casting = castingFiguresOf(sheet);

        const int level = std::clamp(activity.data()["spell.level"].number(), 0, highestLevel);
        const int uses = activities.size() > 1 ? std::max(0, activity.data()["uses.max"].number()) : 0;
        casting.spells.append({spell->name, level > spell->system["level"].number() ? level : 0, uses});
    }
    return casting.spells.isEmpty() ? std::nullopt : std::optional(casting);
}

/// Of several saves, none is certain. A character's weapon may offer one in place of the attack.
StatedRules rulesOfActivities(const Sheet5e& sheet, const std::vector<Activity5e>& activities)
{
    StatedRules stated{.casting = castingOfActivities(sheet, activities)};
    const Activity5e* main = mainActivity(activities);
    const bool onlyHurts =
        activities.size() == 1 && main->type() == "damage" && kindOfActivity(*main) == FeatureKind::LegendaryAction;
    if (main && (main->type() == "attack" || (sheet.isCharacter ? main->type() == "heal" : onlyHurts)))
        stated.rules = main->rules();

    if (std::ranges::count(activities, "save", &Activity5e::type) == 1 && !(sheet.isCharacter && stated.rules.attack)) {
        const ActionRules rules = std::ranges::find(activities, "save", &Activity5e::type)->rules();
        if (rules.save && rules.save->difficulty > 0) {
            stated.rules.save = rules.save;
            stated.rules.area = rules.area;
        }
    }
    return stated;
}

FeatureText featureOfItem(const Sheet5e& sheet, const FoundryItem& item, FigureReader& figures, QStringList& incomplete)
{
    static const QRegularExpression attack(R"(\d to hit|Attack Roll:)");

    const std::vector<Activity5e> activities = Activity5e::allOf(sheet, item);
    const Activity5e* main = mainActivity(activities);
    StatedRules stated = rulesOfActivities(sheet, activities);
    ItemText5e writer(sheet, item, activities);

    // Old files have attack rolls on items that make none.
    QString text = writer.description();
    if (stated.rules.attack && item.type == "feat" && text.contains("saving throw") &&
        !text.contains("attack", Qt::CaseInsensitive))
        stated.rules = {.save = stated.rules.save, .area = stated.rules.area};

    // Figures that the description leaves out are written beside it.
    const bool lacksSave = stated.rules.save && !text.contains(QString::number(stated.rules.save->difficulty));
    if (stated.rules.attack && !text.contains(attack))
        text = joinFilled({writer.attackLine(*main), text}, "\n");
    if (lacksSave && !text.contains("DC "))
        text = joinFilled({text, plainText(sentenceOf(ActionRules{.save = stated.rules.save}, Tongue::English))}, "\n");

    const bool isTrait = !main || (kindOfActivity(*main) == FeatureKind::Action && hasProperty(item, "trait"));
    const FeatureText entry{isTrait ? FeatureKind::Trait : kindOfActivity(*main),
                            headingOfItem(sheet, item, activities), text};
    figures.state(entry, stated);
    if (!writer.unsolvedFormulas().isEmpty())
        figures.omit(item.name, cannotWorkOut(writer.unsolvedFormulas().first().trimmed()));
    if (writer.hasTextElsewhere())
        incomplete << item.name;
    return entry;
}

} // namespace

QList<FeatureText> featuresOfItems(const Sheet5e& sheet, FigureReader& figures)
{
    QList<FeatureText> features;
    QStringList incomplete;
    QSet<QString> seen;
    for (const FoundryItem& item : sheet.items) {
        if (item.type != "feat" && item.type != "weapon")
            continue;

        // A character may carry two of a weapon.
        const FeatureText entry = featureOfItem(sheet, item, figures, incomplete);
        if (const QString whole = entry.name + entry.text; !seen.contains(whole)) {
            seen << whole;
            features << entry;
        }
    }
    omitTextKeptElsewhere(figures, incomplete);
    return features;
}

} // namespace kostka::combat
