#include "libgame/combat/creature/Creature.h"

#include "libgame/core/Codecs.h"

#include <cmath>

namespace kostka::combat {
namespace {

/// Such as {"dex": 6, "con": 13}.
Codec<SaveBonuses> savesCodec()
{
    const auto write = [](const SaveBonuses& saves) {
        QJsonObject json;
        for (size_t i = 0; i < saves.size(); ++i) {
            if (saves[i])
                json[keyOf(Ability(i))] = *saves[i];
        }
        return QJsonValue(json);
    };
    const auto read = [abilities = abilityCodec(), bonuses = codec::number(-largestFigure, largestFigure)](
                          const QJsonValue& json) -> Result<SaveBonuses> {
        if (const auto shape = expectType(json, QJsonValue::Object); !shape)
            return fail(shape.error());

        SaveBonuses saves;
        const QJsonObject object = json.toObject();
        for (auto entry = object.begin(); entry != object.end(); ++entry) {
            const auto done = abilities.read(entry.key()).and_then([&](Ability ability) {
                return bonuses.read(entry.value()).map([&](int bonus) { saves[size_t(ability)] = bonus; });
            });
            if (!done)
                return fail(done.error().under(entry.key()));
        }
        return saves;
    };
    return {{}, write, read};
}

} // namespace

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

int Creature::saveBonus(Ability ability) const
{
    return saves[size_t(ability)].value_or(abilities ? abilityModifier((*abilities)[size_t(ability)]) : 0);
}

std::optional<Size> Creature::sizeClass() const
{
    static const Codec<Size> sizes = sizeCodec();

    const auto found = sizes.read(size.section(u' ', 0, 0));
    return found ? std::optional(*found) : std::nullopt;
}

Description<Skill> Skill::describe()
{
    return Description<Skill>()
        .field("name", translate("StatBlock", "Name"), &Skill::name, codec::words())
        .field("bonus", translate("StatBlock", "Bonus"), &Skill::bonus,
               codec::optional(codec::number(-largestFigure, largestFigure)));
}

Description<PassiveScores> PassiveScores::describe()
{
    const auto score = codec::optional(codec::number(0, largestFigure));
    return Description<PassiveScores>()
        .field("perception", translate("StatBlock", "Perception"), &PassiveScores::perception, score)
        .field("insight", translate("StatBlock", "Insight"), &PassiveScores::insight, score)
        .field("investigation", translate("StatBlock", "Investigation"), &PassiveScores::investigation, score);
}

Description<Creature> Creature::describe()
{
    return Description<Creature>()
        .field("name", translate("StatBlock", "Name"), &Creature::name, codec::words())
        .field("max_hp", translate("StatBlock", "Hit points"), &Creature::maxHitPoints,
               codec::optional(codec::number(0, largestFigure)))
        .field("ac", translate("StatBlock", "Armour class"), &Creature::armorClass,
               codec::optional(codec::number(0, largestFigure)))
        .field("ac_note", translate("StatBlock", "Armour"), &Creature::armorNote, codec::words())
        .field("init_mod", translate("StatBlock", "Initiative"), &Creature::initiativeModifier,
               codec::optional(codec::number(-largestFigure, largestFigure)))
        .field("cr", translate("StatBlock", "Challenge or level"), &Creature::challenge,
               codec::optional(Challenge::codec()))
        .field("abilities", translate("StatBlock", "Ability scores"), &Creature::abilities,
               codec::optional(codec::array<6>(codec::number(0, largestFigure))))
        .field("hit_dice", translate("StatBlock", "Hit dice"), &Creature::hitDice, codec::words())
        .field("size", translate("StatBlock", "Size"), &Creature::size, codec::words())
        .field("type", translate("StatBlock", "Type"), &Creature::type, codec::words())
        .field("alignment", translate("StatBlock", "Alignment"), &Creature::alignment, codec::words())
        .field("speed", translate("StatBlock", "Speed"), &Creature::speed, codec::words())
        .field("saves", translate("StatBlock", "Saving throws"), &Creature::saves, savesCodec())
        .field("skills", translate("StatBlock", "Skills"), &Creature::skills, codec::list(codec::record<Skill>()))
        .field("defences", translate("StatBlock", "Defences"), &Creature::defences,
               codec::list(codec::record<Defence>()))
        .field("condition_immunities", translate("StatBlock", "Condition immunities"), &Creature::conditionImmunities,
               codec::list(codec::name(conditionDomain)))
        .field("senses", translate("StatBlock", "Senses"), &Creature::senses, codec::words())
        .field("languages", translate("StatBlock", "Languages"), &Creature::languages, codec::words())
        .field("features", translate("StatBlock", "Traits and actions"), &Creature::features,
               codec::list(codec::record<Feature>()))
        .field("legendary_actions", translate("StatBlock", "Legendary actions a round"), &Creature::legendaryActions,
               codec::number(0, largestFigure))
        .field("legendary_actions_in_lair", translate("StatBlock", "Legendary actions in its lair"),
               &Creature::legendaryActionsInLair, codec::number(0, largestFigure))
        .field("pc", translate("StatBlock", "Player character"), &Creature::isPlayerCharacter, codec::flag())
        .field("source", translate("StatBlock", "Source"), &Creature::source, codec::words())
        .field("saves_note", translate("StatBlock", "Remark on saving throws"), &Creature::savesNote, codec::words())
        .field("three_saves", translate("StatBlock", "Fortitude, Reflex and Will"), &Creature::hasThreeSaves,
               codec::flag())
        .field("habitats", translate("StatBlock", "Habitats"), &Creature::habitats, codec::list(habitatCodec()))
        .field("treasure", translate("StatBlock", "Treasure"), &Creature::treasure, codec::words())
        .field("passives", translate("StatBlock", "Passive scores"), &Creature::passives,
               codec::record<PassiveScores>())
        .stored("origin_id", &Creature::originId, codec::words())
        .stored("xp", &Creature::experience, codec::number(0, 1'000'000'000))
        .stored("built_in", &Creature::isBuiltIn, codec::flag())
        .stored("portrait", &Creature::portrait, codec::blob());
}

} // namespace kostka::combat
