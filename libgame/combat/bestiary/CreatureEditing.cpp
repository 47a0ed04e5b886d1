#include "libgame/combat/bestiary/CreatureEditing.h"

#include "libgame/combat/creature/reading/Reader.h"

#include <QRegularExpression>

namespace kostka::combat {
namespace {

std::optional<int> initiativeFromDexterity(const Creature& creature)
{
    if (!creature.abilities)
        return std::nullopt;
    return abilityModifier(creature.abilities->at(size_t(Ability::Dexterity)));
}

} // namespace

Creature withInitiativeKept(const Creature& before, Creature edited)
{
    if (before.abilities != edited.abilities &&
        (!before.initiativeModifier || before.initiativeModifier == initiativeFromDexterity(before)))
        edited.initiativeModifier = initiativeFromDexterity(edited);
    return edited;
}

Feature withTextRead(const Feature& before, Feature edited, const QList<Feature>& others)
{
    // A whole entry that is pasted begins with its name.
    static const QRegularExpression named(R"(^\s*([^.:\n]{2,60})\.\s+(?=\S))");
    if (const auto match = named.match(edited.text);
        match.hasMatch() && before.text.isEmpty() && edited.name.isEmpty()) {
        edited.name = match.captured(1);
        edited.text.remove(0, match.capturedEnd());
    }

    const Feature was = readFeature({before.kind, before.name, before.text}, others);
    const Feature now = readFeature({edited.kind, edited.name, edited.text}, others);
    const auto take = [&](auto member) {
        if (was.*member != now.*member)
            edited.*member = now.*member;
    };
    take(&Feature::usage);
    take(&Feature::rules);
    take(&Feature::multiattack);
    take(&Feature::spellcasting);
    take(&Feature::regeneration);
    take(&Feature::rule);

    // Limits of use move from the name into their fields.
    if (now.name != edited.name.trimmed())
        edited.name = now.name;
    return edited;
}

Result<Creature> checkedCreature(Creature creature)
{
    creature.name = creature.name.trimmed();
    for (Feature& feature : creature.features)
        feature.name = feature.name.trimmed();

    if (creature.name.isEmpty())
        return fail(translate("Bestiary", "The creature needs a name."));
    if (!creature.hitDice.isEmpty() && !Dice::parse(creature.hitDice))
        return fail(translate("Bestiary", "“%1” is not a roll such as 2d8+2.").arg(creature.hitDice));
    return creature;
}

} // namespace kostka::combat
