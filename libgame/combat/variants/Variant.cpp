#include "libgame/combat/variants/Variant.h"

#include "libgame/combat/rules/Adjustment.h"
#include "libgame/combat/rules/RuleSet.h"
#include "libgame/combat/variants/Scaling.h"

#include <algorithm>

namespace kostka::combat {

namespace {

QString markOf(MonsterVariant variant)
{
    //: These four follow a monster's name in brackets, whatever its gender.
    const std::array marks{translate("Variant", "elite"), translate("Variant", "lesser"), translate("Variant", "tough"),
                           translate("Variant", "frail")};
    return " (" + marks[size_t(variant)].toString() + u')';
}

MonsterVariant oppositeOf(MonsterVariant variant)
{
    using enum MonsterVariant;
    return std::array{RatingDown, RatingUp, Weaker, Tougher}[size_t(variant)];
}

std::optional<Challenge> ratingBeside(Challenge rating, bool isAbove)
{
    const QList<Challenge>& ratings = usualRatings();
    const auto place = isAbove ? std::ranges::upper_bound(ratings, valueOf(rating), {}, valueOf)
                               : std::ranges::lower_bound(ratings, valueOf(rating), {}, valueOf);
    if (place == (isAbove ? ratings.end() : ratings.begin()))
        return std::nullopt;
    return isAbove ? *place : *(place - 1);
}

} // namespace

Text titleOf(MonsterVariant variant)
{
    switch (variant) {
    case MonsterVariant::RatingUp: return translate("Variant", "A Rating Up");
    case MonsterVariant::RatingDown: return translate("Variant", "A Rating Down");
    case MonsterVariant::Tougher: return translate("Variant", "Tougher: More Hit Points");
    case MonsterVariant::Weaker: break;
    }
    return translate("Variant", "Weaker: Fewer Hit Points");
}

Result<Creature> variantOf(const Creature& creature, MonsterVariant variant, Rules rules)
{
    constexpr double toughness = 1.5;
    if (variant == MonsterVariant::Tougher || variant == MonsterVariant::Weaker) {
        if (!creature.maxHitPoints)
            return fail(translate("Variant", "Its stat block has no hit points."));
        return withHitPointsTimes(creature, variant == MonsterVariant::Tougher ? toughness : 1 / toughness);
    }

    if (!creature.challenge)
        return fail(translate("Variant", "Its stat block has no rating."));

    const bool isUp = variant == MonsterVariant::RatingUp;
    if (ruleSetOf(rules).traits().hasAdjustments)
        return adjusted(creature, isUp ? Adjustment::Elite : Adjustment::Weak);
    if (const auto rating = ratingBeside(*creature.challenge, isUp))
        return scaledTo(creature, *rating);
    return fail(translate("Variant", "Ratings go from 0 to 30."));
}

QString nameOfVariant(const QString& name, MonsterVariant variant)
{
    if (const QString opposite = markOf(oppositeOf(variant)); name.contains(opposite))
        return QString(name).remove(opposite);
    return name.contains(markOf(variant)) ? name : name + markOf(variant);
}

} // namespace kostka::combat
