#include "libgame/combat/creature/StatBlockText.h"

#include "libgame/core/Codecs.h"

namespace kostka::combat {

Description<FeatureText> FeatureText::describe()
{
    return Description<FeatureText>()
        .stored("kind", &FeatureText::kind, featureKindCodec())
        .stored("name", &FeatureText::name, codec::words())
        .stored("text", &FeatureText::text, codec::words());
}

Description<StatBlockText> StatBlockText::describe()
{
    const auto figure = codec::number(0, largestFigure);
    const auto phrases = codec::list(codec::words());

    return Description<StatBlockText>()
        .stored("name", &StatBlockText::name, codec::words())
        .stored("max_hp", &StatBlockText::maxHitPoints, codec::optional(figure))
        .stored("ac", &StatBlockText::armorClass, codec::optional(figure))
        .stored("init_mod", &StatBlockText::initiativeModifier,
                codec::optional(codec::number(-largestFigure, largestFigure)))
        .stored("cr", &StatBlockText::challenge, codec::optional(Challenge::codec()))
        .stored("abilities", &StatBlockText::abilities, codec::optional(codec::array<6>(figure)))
        .stored("hit_dice", &StatBlockText::hitDice, codec::words())
        .stored("size", &StatBlockText::size, codec::words())
        .stored("type", &StatBlockText::type, codec::words())
        .stored("alignment", &StatBlockText::alignment, codec::words())
        .stored("speed", &StatBlockText::speed, codec::words())
        .stored("saving_throws", &StatBlockText::savingThrows, codec::words())
        .stored("skills", &StatBlockText::skills, codec::words())
        .stored("vulnerabilities", &StatBlockText::vulnerabilities, phrases)
        .stored("resistances", &StatBlockText::resistances, phrases)
        .stored("immunities", &StatBlockText::immunities, phrases)
        .stored("condition_immunities", &StatBlockText::conditionImmunities, phrases)
        .stored("senses", &StatBlockText::senses, codec::words())
        .stored("languages", &StatBlockText::languages, codec::words())
        .stored("features", &StatBlockText::features, codec::list(codec::record<FeatureText>()))
        .stored("legendary_actions", &StatBlockText::legendaryActions, figure)
        .stored("pc", &StatBlockText::isPlayerCharacter, codec::flag())
        .stored("source", &StatBlockText::source, codec::words());
}

} // namespace kostka::combat
