#include "libgame/combat/rules/Adjustment.h"

#include "libgame/combat/rules/DiceSums.h"

namespace kostka::combat {

namespace {

int changeOfHitPoints(int level, bool isElite)
{
    if (isElite)
        return level <= 1 ? 10 : level <= 4 ? 15 : level <= 19 ? 20 : 30;
    return level <= 2 ? -10 : level <= 5 ? -15 : level <= 20 ? -20 : -30;
}

void adjustFeature(Feature& feature, int change)
{
    ActionRules& rules = feature.rules;
    if (rules.attack)
        rules.attack->bonus += change;
    if (rules.save)
        rules.save->difficulty = std::max(0, rules.save->difficulty + change);

    QList<DamagePart>& damage =
        rules.outcome.damage.isEmpty() && rules.save ? rules.save->onFailure.damage : rules.outcome.damage;
    if (!damage.isEmpty()) {
        Dice& dice = damage.first().dice;
        dice = sumOf(dice, feature.usage.uses > 0 ? 2 * change : change).value_or(dice);
    }

    if (auto& casting = feature.spellcasting) {
        if (casting->difficulty > 0)
            casting->difficulty = std::max(1, casting->difficulty + change);
        if (casting->attackBonus)
            *casting->attackBonus += change;
    }
}

} // namespace

Creature adjusted(Creature creature, Adjustment adjustment)
{
    if (adjustment == Adjustment::None)
        return creature;

    const bool isElite = adjustment == Adjustment::Elite;
    const int change = isElite ? 2 : -2;
    const auto shift = [](std::optional<int>& figure, int by, int least) {
        if (figure)
            figure = std::clamp(*figure + by, least, largestFigure);
    };

    const int level = creature.challenge ? creature.challenge->numerator / creature.challenge->denominator : 0;
    if (creature.challenge)
        creature.challenge = Challenge{isElite ? level + (level <= 0 ? 2 : 1) : level - (level == 1 ? 2 : 1)};
    shift(creature.maxHitPoints, changeOfHitPoints(level, isElite), 1);
    creature.hitDice.clear();
    shift(creature.armorClass, change, 0);
    creature.initiativeModifier = creature.initiativeModifier.value_or(0);
    shift(creature.initiativeModifier, change, -largestFigure);

    for (const Ability ability : {Ability::Constitution, Ability::Dexterity, Ability::Wisdom}) {
        creature.saves[size_t(ability)] = creature.saveBonus(ability);
        shift(creature.saves[size_t(ability)], change, -largestFigure);
    }
    for (Skill& skill : creature.skills)
        shift(skill.bonus, change, -largestFigure);
    for (Feature& feature : creature.features)
        adjustFeature(feature, change);

    const QString summary(
        "Its attacks, damage, DCs and saves are 2 %1 than its texts say; damage of limited use is 4 %1.");
    creature.features.prepend(
        {.name = isElite ? "Elite" : "Weak", .summary = summary.arg(isElite ? "higher" : "lower")});
    return creature;
}

} // namespace kostka::combat
