#include "libgame/combat/ring/Prompt.h"

#include "libgame/combat/creature/RulesText.h"
#include "libgame/combat/ring/Check.h"
#include "libgame/combat/rules/Conditions.h"
#include "libgame/core/Codecs.h"

namespace kostka::combat {
namespace {

/// %1 is the name, %2 the subject, %3 the number and %4 the kind of save.
Text patternOf(const Prompt& prompt)
{
    switch (prompt.kind) {
    case Reminder::Concentration: return translate("Combat", "%1 must keep concentration on %2: DC %3.");
    case Reminder::Sustain: return translate("Combat", "%1 must sustain %2 in this turn.");
    case Reminder::DeathSave: return translate("Combat", "%1 makes a death saving throw.");
    case Reminder::Stabilise: return translate("Combat", "%1 rolls to stabilise: DC %3.");
    case Reminder::Recovery: return translate("Combat", "%1 makes a recovery check: DC %3.");
    case Reminder::Recharge: return translate("Combat", "%1 rolls to recharge %2: %3 or more on a d6.");
    case Reminder::Legendary: return translate("Combat", "%1 may take a legendary action after this turn. Left: %3.");
    case Reminder::Lair: return translate("Combat", "%1 takes a lair action.");
    case Reminder::LairOffer:
        return prompt.number > 0 ? translate("Combat", "%1 is stronger in its lair. Is this its lair?")
                                 : translate("Combat", "%1 has lair actions. Is this its lair?");
    case Reminder::EffectActs: return translate("Combat", "%1: apply %2.");
    case Reminder::PersistentDamage:
        return prompt.threat ? translate("Combat", "%1 makes a flat check to end %2: DC %3.")
                             : translate("Combat", "%1: apply %2, then a DC 15 flat check to end it.");
    case Reminder::Defence: return translate("Combat", "%1 took the full damage. Check whether this applies: %2.");
    case Reminder::Immune: return translate("Combat", "%1 is immune to this condition: %2.");
    //: %4 is the ability and the cause, "Dexterity, Fireball".
    case Reminder::Save: return translate("Combat", "%1 makes a saving throw (%4): DC %3.");
    case Reminder::LegendaryResistance:
        return translate("Combat", "%1 has failed a saving throw (%4). Use Legendary Resistance?");
    case Reminder::Attack:
        if (prompt.threat && prompt.threat->rules.attack && prompt.threat->rules.attack->isTouch)
            return translate("Combat", "Does %2 hit the touch armour class of %1 with %3?");
        //: %2 is an attack, "Scimitar", and %3 the total of its roll.
        return translate("Combat", "%1 has no armour class here. Does %2 hit with %3?");
    }
    return {};
}

/// A character's sheet may not say that it is an elf, so the game master is told.
Text whoIsSpared(const Threat& threat)
{
    if (!threat.rules.save->spares.contains(CreatureKind::Elf))
        return {};
    return translate("StatBlock", "Unaffected: %1.").arg(titleOf(CreatureKind::Elf));
}

/// "On a failure: 28 fire, Prone."
Text whatFollows(const Threat& threat)
{
    if (threat.ends)
        return translate("Combat", "A success ends it.");

    const SavingThrow& save = *threat.rules.save;
    QList<Text> parts;
    for (const DamagePart& part : save.onFailure.damage)
        parts << Text::verbatim("%1 %2").arg(withLocalDice(part.dice.toString())).arg(titleOf(part.type));
    for (const Rider& rider : save.onFailure.riders)
        parts << effectTitle(rider.name);
    if (parts.isEmpty())
        return {};

    return (save.halves && !save.onFailure.damage.isEmpty()
                ? translate("Combat", "On a failure: %1. A success halves the damage.")
                : translate("Combat", "On a failure: %1."))
        .arg(joined(parts, ", "));
}

} // namespace

Codec<Reminder> reminderCodec()
{
    return codec::choiceInOrder<Reminder>({"concentration", "sustain", "death-save", "stabilise", "recovery",
                                           "recharge", "legendary", "lair", "lair-offer", "effect", "persistent-damage",
                                           "defence", "immune", "save", "legendary-resistance", "attack"});
}

Text Prompt::text(const QString& name) const
{
    const bool isAboutStatBlock = kind == Reminder::Recharge || kind == Reminder::Defence;
    const Text title = isAboutStatBlock ? rulesText(subject) : effectTitle(subject);
    const Text text = patternOf(*this).arg(name).arg(title).arg(number);
    if (kind != Reminder::Save && kind != Reminder::LegendaryResistance)
        return text;

    const Text ability = titleOfSave(threat->rules.save->ability, threat->hasThreeSaves);
    return joined({text.arg(subject.isEmpty() ? ability : joined({ability, title}, ", ")), whatFollows(*threat),
                   whoIsSpared(*threat)},
                  " ");
}

std::optional<Ability> Prompt::abilityOfSave() const
{
    if (kind == Reminder::Concentration)
        return Ability::Constitution;
    return kind == Reminder::Save ? std::optional(threat->rules.save->ability) : std::nullopt;
}

bool Prompt::isRollAgainstDeath() const
{
    return kind == Reminder::DeathSave || kind == Reminder::Stabilise || kind == Reminder::Recovery;
}

} // namespace kostka::combat
