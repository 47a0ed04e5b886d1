#include "libgame/combat/bestiary/import/FigureReader.h"
#include "libgame/combat/bestiary/import/Wording.h"
#include "libgame/combat/bestiary/import/characters/BeyondFeatures.h"
#include "libgame/combat/creature/reading/Reader.h"

#include <QRegularExpression>
#include <QSet>

#include <algorithm>

namespace kostka::combat {

namespace {

FeatureKind kindOfBeyondAction(const Node& action)
{
    static const QHash<int, FeatureKind> kinds{
        {1, FeatureKind::Action}, {3, FeatureKind::BonusAction}, {4, FeatureKind::Reaction}};
    return kinds.value(action["activation.activationType"].orElse(action["activationType"]).number(),
                       FeatureKind::Trait);
}

/// The short text if its figures can be worked out, or else the long one.
QString textOfBeyondAction(const BeyondCharacter& character, const Node& action)
{
    QString html = filledSnippet(character, action);
    if (html.isEmpty())
        html = action["description"].text();
    if (const auto* feature = character.featureBehind(action); feature && html.isEmpty())
        html = feature->feature["definition.description"].text();
    return plainBeyondText(html);
}

/// The file has no field for this, so the words are read.
bool regainsOneSooner(const Node& action)
{
    static const QRegularExpression wording(R"(regain one [^.]{0,60}short rest)",
                                            QRegularExpression::CaseInsensitiveOption);
    return (action["description"].text() + action["snippet"].text()).contains(wording);
}

/// One trait that lists the names, and one for each whose rule the tracker applies, such as Evasion.
QList<Feature> listedTraits(const QString& heading, const QList<Node>& owners)
{
    QList<Feature> traits;
    QStringList names;
    for (const Node& owner : owners) {
        if (!owner["definition.hideInSheet"].isTrue() && !owner["definition.name"].isBlank())
            names << owner["definition.name"].text();
    }
    names.removeDuplicates();
    for (const QString& name : std::as_const(names)) {
        if (Feature trait = readFeature({FeatureKind::Trait, name}); trait.rule != TraitRule::None)
            traits << trait;
    }
    if (!names.isEmpty())
        traits.append({.name = heading, .text = names.join(", ")});
    return traits;
}

} // namespace

QString plainBeyondText(const QString& html)
{
    static const QRegularExpression links(R"(\[/?[a-z]{3,20}\](?:[^\[\];]{1,40};)?)");
    return tidyText(withoutHtml(QString(html).remove(links)));
}

Usage usageOfBeyond(const BeyondCharacter& character, const Node& limit)
{
    constexpr int multiplies = 2;
    int uses = BeyondCharacter::smallNumber(limit["maxUses"]);
    const auto apply = [&](const Node& how, int figure) {
        uses = std::clamp(how.number() == multiplies ? uses * figure : uses + figure, 1, largestFigure);
    };
    if (const auto ability = BeyondCharacter::abilityOf(limit["statModifierUsesId"]))
        apply(limit["operator"], character.modifier(*ability));
    if (limit["useProficiencyBonus"].isTrue())
        apply(limit["proficiencyBonusOperator"], character.proficiency());
    if (uses <= 0)
        return {};

    const QString reset = limit["resetType"].text();
    const bool isShort = reset == "1" || reset.startsWith("short", Qt::CaseInsensitive);
    return {.renewal = isShort ? Renewal::ShortRest : Renewal::LongRest, .uses = uses};
}

QList<Feature> beyondActions(const BeyondCharacter& character, FigureReader& figures)
{
    const Node& record = character.record();
    QList<Node> actions;
    for (const char* list : {"actions.race", "actions.class", "actions.background", "actions.feat", "customActions"})
        actions += record[list].items();

    QList<Feature> features;
    QSet<QString> names;
    for (const Node& action : std::as_const(actions)) {
        Feature feature{.kind = kindOfBeyondAction(action), .name = action["name"].text().simplified()};
        // The monk's second strike has the name of the first.
        if (feature.name == "Unarmed Strike" && feature.kind == FeatureKind::BonusAction)
            feature.name = "Bonus Unarmed Strike";
        if (!character.isGranted(action) || names.contains(feature.name) || feature.name == "Unarmed Strike")
            continue;

        names << feature.name;
        feature.usage = usageOfBeyond(character, action["limitedUse"]);
        feature.usage.regainsOneOnShortRest = feature.usage.renewal == Renewal::LongRest && regainsOneSooner(action);
        feature.rules = rulesOfBeyondAction(character, action);
        feature.text = textOfBeyondAction(character, action);
        // With a text of its own, a feature would not show its figures.
        if (feature.rules.attack)
            feature.summary = std::exchange(feature.text, {});
        if (!action["diceType"].isBlank())
            figures.omit(feature.name, translate("Bestiary", "The rolls of a custom action are not read."));
        if (!feature.text.isEmpty() || feature.usage.isTracked() || feature.rules != ActionRules())
            features << feature;
    }

    return features + listedTraits("Species Traits", record["race.racialTraits"].items()) +
           listedTraits("Class Features", character.classFeatures()) + listedTraits("Feats", record["feats"].items());
}

} // namespace kostka::combat
