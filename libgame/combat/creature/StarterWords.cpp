#include "libgame/combat/creature/StarterWords.h"

#include "libgame/combat/creature/Starters.h"
#include "libgame/combat/rules/Conditions.h"
#include "libgame/combat/rules/Damage.h"

#include <QRegularExpression>

namespace kostka::combat {
namespace {

/// For lupdate: the starters' names, sizes, types, speeds, features and other terms.
[[maybe_unused]] constexpr std::array starterTerms{
    QT_TRANSLATE_NOOP("Starters", "Acolyte"),
    QT_TRANSLATE_NOOP("Starters", "Adult Red Dragon"),
    QT_TRANSLATE_NOOP("Starters", "Bandit"),
    QT_TRANSLATE_NOOP("Starters", "Bandit Captain"),
    QT_TRANSLATE_NOOP("Starters", "Black Bear"),
    QT_TRANSLATE_NOOP("Starters", "Brown Bear"),
    QT_TRANSLATE_NOOP("Starters", "Bugbear"),
    QT_TRANSLATE_NOOP("Starters", "Commoner"),
    QT_TRANSLATE_NOOP("Starters", "Cultist"),
    QT_TRANSLATE_NOOP("Starters", "Dire Wolf"),
    QT_TRANSLATE_NOOP("Starters", "Fire Elemental"),
    QT_TRANSLATE_NOOP("Starters", "Gargoyle"),
    QT_TRANSLATE_NOOP("Starters", "Gelatinous Cube"),
    QT_TRANSLATE_NOOP("Starters", "Ghoul"),
    QT_TRANSLATE_NOOP("Starters", "Giant Rat"),
    QT_TRANSLATE_NOOP("Starters", "Giant Spider"),
    QT_TRANSLATE_NOOP("Starters", "Gnoll"),
    QT_TRANSLATE_NOOP("Starters", "Goblin"),
    QT_TRANSLATE_NOOP("Starters", "Guard"),
    QT_TRANSLATE_NOOP("Starters", "Harpy"),
    QT_TRANSLATE_NOOP("Starters", "Hell Hound"),
    QT_TRANSLATE_NOOP("Starters", "Hill Giant"),
    QT_TRANSLATE_NOOP("Starters", "Hobgoblin"),
    QT_TRANSLATE_NOOP("Starters", "Imp"),
    QT_TRANSLATE_NOOP("Starters", "Knight"),
    QT_TRANSLATE_NOOP("Starters", "Kobold"),
    QT_TRANSLATE_NOOP("Starters", "Mimic"),
    QT_TRANSLATE_NOOP("Starters", "Minotaur"),
    QT_TRANSLATE_NOOP("Starters", "Ogre"),
    QT_TRANSLATE_NOOP("Starters", "Orc"),
    QT_TRANSLATE_NOOP("Starters", "Owlbear"),
    QT_TRANSLATE_NOOP("Starters", "Scout"),
    QT_TRANSLATE_NOOP("Starters", "Skeleton"),
    QT_TRANSLATE_NOOP("Starters", "Specter"),
    QT_TRANSLATE_NOOP("Starters", "Thug"),
    QT_TRANSLATE_NOOP("Starters", "Troll"),
    QT_TRANSLATE_NOOP("Starters", "Veteran"),
    QT_TRANSLATE_NOOP("Starters", "White Dragon Wyrmling"),
    QT_TRANSLATE_NOOP("Starters", "Wight"),
    QT_TRANSLATE_NOOP("Starters", "Wolf"),
    QT_TRANSLATE_NOOP("Starters", "Young Green Dragon"),
    QT_TRANSLATE_NOOP("Starters", "Zombie"),

    QT_TRANSLATE_NOOP("Starters", "Tiny"),
    QT_TRANSLATE_NOOP("Starters", "Small"),
    QT_TRANSLATE_NOOP("Starters", "Medium"),
    QT_TRANSLATE_NOOP("Starters", "Large"),
    QT_TRANSLATE_NOOP("Starters", "Huge"),
    QT_TRANSLATE_NOOP("Starters", "beast"),
    QT_TRANSLATE_NOOP("Starters", "dragon"),
    QT_TRANSLATE_NOOP("Starters", "elemental"),
    QT_TRANSLATE_NOOP("Starters", "fiend"),
    QT_TRANSLATE_NOOP("Starters", "giant"),
    QT_TRANSLATE_NOOP("Starters", "humanoid"),
    QT_TRANSLATE_NOOP("Starters", "monstrosity"),
    QT_TRANSLATE_NOOP("Starters", "ooze"),
    QT_TRANSLATE_NOOP("Starters", "undead"),

    QT_TRANSLATE_NOOP("Starters", "%1 ft."),
    QT_TRANSLATE_NOOP("Starters", "burrow %1 ft."),
    QT_TRANSLATE_NOOP("Starters", "climb %1 ft."),
    QT_TRANSLATE_NOOP("Starters", "fly %1 ft."),
    QT_TRANSLATE_NOOP("Starters", "swim %1 ft."),
    QT_TRANSLATE_NOOP("Starters", "hover"),

    QT_TRANSLATE_NOOP("Starters", "Beak"),
    QT_TRANSLATE_NOOP("Starters", "Bite"),
    QT_TRANSLATE_NOOP("Starters", "Claw"),
    QT_TRANSLATE_NOOP("Starters", "Claws"),
    QT_TRANSLATE_NOOP("Starters", "Club"),
    QT_TRANSLATE_NOOP("Starters", "Cold Breath"),
    QT_TRANSLATE_NOOP("Starters", "Dagger"),
    QT_TRANSLATE_NOOP("Starters", "Detect"),
    QT_TRANSLATE_NOOP("Starters", "Engulf"),
    QT_TRANSLATE_NOOP("Starters", "Fire Breath"),
    QT_TRANSLATE_NOOP("Starters", "Gore"),
    QT_TRANSLATE_NOOP("Starters", "Greataxe"),
    QT_TRANSLATE_NOOP("Starters", "Greatclub"),
    QT_TRANSLATE_NOOP("Starters", "Greatsword"),
    QT_TRANSLATE_NOOP("Starters", "Heavy Crossbow"),
    QT_TRANSLATE_NOOP("Starters", "Javelin"),
    QT_TRANSLATE_NOOP("Starters", "Legendary Resistance"),
    QT_TRANSLATE_NOOP("Starters", "Life Drain"),
    QT_TRANSLATE_NOOP("Starters", "Light Crossbow"),
    QT_TRANSLATE_NOOP("Starters", "Longbow"),
    QT_TRANSLATE_NOOP("Starters", "Longsword"),
    QT_TRANSLATE_NOOP("Starters", "Mace"),
    QT_TRANSLATE_NOOP("Starters", "Morningstar"),
    QT_TRANSLATE_NOOP("Starters", "Multiattack"),
    QT_TRANSLATE_NOOP("Starters", "Poison Breath"),
    QT_TRANSLATE_NOOP("Starters", "Pseudopod"),
    QT_TRANSLATE_NOOP("Starters", "Regeneration"),
    QT_TRANSLATE_NOOP("Starters", "Rock"),
    QT_TRANSLATE_NOOP("Starters", "Scimitar"),
    QT_TRANSLATE_NOOP("Starters", "Shortbow"),
    QT_TRANSLATE_NOOP("Starters", "Shortsword"),
    QT_TRANSLATE_NOOP("Starters", "Slam"),
    QT_TRANSLATE_NOOP("Starters", "Sling"),
    QT_TRANSLATE_NOOP("Starters", "Spear"),
    QT_TRANSLATE_NOOP("Starters", "Sting"),
    QT_TRANSLATE_NOOP("Starters", "Tail"),
    QT_TRANSLATE_NOOP("Starters", "Tail Attack"),
    QT_TRANSLATE_NOOP("Starters", "Touch"),
    QT_TRANSLATE_NOOP("Starters", "Wing Attack"),

    QT_TRANSLATE_NOOP("Starters", "%1/Day"),
    QT_TRANSLATE_NOOP("Starters", "Recharge %1"),
    QT_TRANSLATE_NOOP("Starters", "Costs %1 Actions"),
    QT_TRANSLATE_NOOP("Starters", "Bite in Beast Form"),
    QT_TRANSLATE_NOOP("Starters", "%1 to hit"),
    QT_TRANSLATE_NOOP("Starters", "DC %1 Con"),
    QT_TRANSLATE_NOOP("Starters", "DC %1 Dex"),
    QT_TRANSLATE_NOOP("Starters", "half on a save"),
    QT_TRANSLATE_NOOP("Starters", "plus"),
    QT_TRANSLATE_NOOP("Starters", "Perception %1"),
    QT_TRANSLATE_NOOP("Starters", "%1 hit points"),
    QT_TRANSLATE_NOOP("Starters", "bludgeoning, piercing, and slashing from nonmagical weapons"),
    QT_TRANSLATE_NOOP("Starters", "bludgeoning, piercing, and slashing from nonmagical weapons that aren't adamantine"),
    QT_TRANSLATE_NOOP("Starters", "bludgeoning, piercing, and slashing from nonmagical weapons that aren't silvered"),
};

bool hasStarterFeatures(const Creature& creature)
{
    static const QList<Creature> starters = starterCreatures();
    return std::ranges::find(starters, creature.features, &Creature::features) != starters.end();
}

/// "fly 80 ft.", "2d6 fire" or "2 × Claw".
QString translatedTerm(const QString& term)
{
    static const QRegularExpression amount(R"(^(\d+d\d\S*|\d+ ×) )");
    static const QRegularExpression figure(R"(\+?\d+(-\d)?)");

    const QString prefix = amount.match(term).captured();
    const QString words = term.sliced(prefix.size());

    if (const auto type = damageTypeNamed(words); type && keyOf(*type) == words)
        return prefix + titleOf(*type).toString();

    const QRegularExpressionMatch match = figure.match(words);
    if (!match.hasMatch())
        return prefix + featureTitle(words).toString();

    const QString pattern = QString(words).replace(match.capturedStart(), match.capturedLength(), "%1");
    return prefix + featureTitle(pattern).arg(match.captured()).toString();
}

/// A stat block has no sentences, only terms between commas and brackets.
QString translatedTerms(const QString& text)
{
    static const QRegularExpression term(R"(plus|[^,() ](?:(?! plus | \()[^,()])*)");

    QString translated;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : term.globalMatch(text)) {
        translated += text.sliced(done, match.capturedStart() - done) + translatedTerm(match.captured());
        done = match.capturedEnd();
    }
    return translated + text.sliced(done);
}

/// Stat blocks write conditions with a small letter.
QString translatedImmunity(const QString& condition)
{
    const QString name = condition.left(1).toUpper() + condition.mid(1);
    const QString title = effectTitle(name).toString();
    return title == name ? condition : title.toLower();
}

} // namespace

Text titleOf(const Creature& creature)
{
    const bool isStarter = creature.source == starterSource && hasStarterFeatures(creature);
    return isStarter ? translateContent("Starters", creature.name) : Text::verbatim(creature.name);
}

QStringList titlesOfAll(const QList<Creature>& creatures)
{
    QStringList titles;
    for (const Creature& creature : creatures)
        titles << (creature.source == starterSource ? titleOf(creature).toString() : creature.name);
    return titles;
}

Text featureTitle(const QString& name)
{
    return translateContent("Starters", name);
}

Creature inUsersLanguage(Creature creature)
{
    if (!hasStarterFeatures(creature))
        return creature;

    creature.name = titleOf(creature).toString();
    for (QString* text : {&creature.size, &creature.type, &creature.speed})
        *text = translatedTerms(*text);
    for (QStringList* defences : {&creature.vulnerabilities, &creature.resistances, &creature.immunities})
        std::ranges::transform(*defences, defences->begin(), translatedTerm);
    std::ranges::transform(creature.conditionImmunities, creature.conditionImmunities.begin(), translatedImmunity);

    for (Feature& feature : creature.features)
        feature = {feature.kind, translatedTerms(feature.name), translatedTerms(feature.text)};
    return creature;
}

} // namespace kostka::combat
