#include "libgame/combat/creature/Creature.h"

#include "libgame/core/Codecs.h"

#include <cmath>

namespace kostka::combat {

QString figureText(std::optional<int> figure)
{
    return figure ? QString::number(*figure) : QString();
}

int abilityModifier(int score)
{
    return int(std::floor((score - 10) / 2.0));
}

Codec<Challenge> Challenge::codec()
{
    return codec::storedAs<Challenge>(codec::words(), &Challenge::toString, &Challenge::parse);
}

Result<Challenge> Challenge::parse(const QString& text)
{
    constexpr double highest = 1000;
    constexpr double tolerance = 0.01; // a third is written as 0.33

    const QStringList parts = text.split(u'/');
    bool isNumber = false;
    double value = parts.first().toDouble(&isNumber);
    if (parts.size() > 1)
        value /= parts.last().toDouble();

    if (isNumber && parts.size() <= 2 && std::abs(value) <= highest) {
        if (value == std::round(value))
            return Challenge{int(value)};
        for (const int denominator : {2, 3, 4, 6, 8}) {
            if (std::abs(value - 1.0 / denominator) < tolerance)
                return Challenge{1, denominator};
        }
    }
    return fail(translate("Combat", "“%1” is not a challenge rating.").arg(text));
}

QString Challenge::toString() const
{
    return denominator == 1 ? QString::number(numerator) : QString("%1/%2").arg(numerator).arg(denominator);
}

Description<Feature> Feature::describe()
{
    return Description<Feature>()
        .stored("kind", &Feature::kind,
                codec::choice<FeatureKind>({{FeatureKind::Trait, "trait"},
                                            {FeatureKind::Action, "action"},
                                            {FeatureKind::BonusAction, "bonus-action"},
                                            {FeatureKind::Reaction, "reaction"},
                                            {FeatureKind::LegendaryAction, "legendary-action"},
                                            {FeatureKind::LairAction, "lair-action"}}))
        .stored("name", &Feature::name, codec::words())
        .stored("text", &Feature::text, codec::words());
}

Description<Creature> Creature::describe()
{
    const auto figure = codec::number(0, largestFigure);
    const auto phrases = codec::list(codec::words());

    return Description<Creature>()
        .stored("name", &Creature::name, codec::words())
        .stored("max_hp", &Creature::maxHitPoints, codec::optional(figure))
        .stored("ac", &Creature::armorClass, codec::optional(figure))
        .stored("init_mod", &Creature::initiativeModifier,
                codec::optional(codec::number(-largestFigure, largestFigure)))
        .stored("cr", &Creature::challenge, codec::optional(Challenge::codec()))
        .stored("abilities", &Creature::abilities, codec::optional(codec::array<6>(figure)))
        .stored("hit_dice", &Creature::hitDice, codec::words())
        .stored("size", &Creature::size, codec::words())
        .stored("type", &Creature::type, codec::words())
        .stored("alignment", &Creature::alignment, codec::words())
        .stored("speed", &Creature::speed, codec::words())
        .stored("saving_throws", &Creature::savingThrows, codec::words())
        .stored("skills", &Creature::skills, codec::words())
        .stored("vulnerabilities", &Creature::vulnerabilities, phrases)
        .stored("resistances", &Creature::resistances, phrases)
        .stored("immunities", &Creature::immunities, phrases)
        .stored("condition_immunities", &Creature::conditionImmunities, phrases)
        .stored("senses", &Creature::senses, codec::words())
        .stored("languages", &Creature::languages, codec::words())
        .stored("features", &Creature::features, codec::list(codec::record<Feature>()))
        .stored("legendary_actions", &Creature::legendaryActions, figure)
        .stored("pc", &Creature::isPlayerCharacter, codec::flag())
        .stored("source", &Creature::source, codec::words());
}

} // namespace kostka::combat
