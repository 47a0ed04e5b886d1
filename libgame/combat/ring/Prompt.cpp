#include "libgame/combat/ring/Prompt.h"

#include "libgame/combat/creature/RulesText.h"
#include "libgame/combat/rules/Conditions.h"
#include "libgame/core/Codecs.h"

namespace kostka::combat {
namespace {

/// %1 is the name, %2 the subject and %3 the number.
Text patternOf(Reminder kind)
{
    switch (kind) {
    case Reminder::Concentration: return translate("Combat", "%1 must keep concentration on %2: DC %3.");
    case Reminder::Sustain: return translate("Combat", "%1 must sustain %2 in this turn.");
    case Reminder::DeathSave: return translate("Combat", "%1 makes a death saving throw.");
    case Reminder::Stabilise: return translate("Combat", "%1 rolls to stabilise: DC %3.");
    case Reminder::Recovery: return translate("Combat", "%1 makes a recovery check: DC %3.");
    case Reminder::Recharge: return translate("Combat", "%1 rolls to recharge %2: %3 or more on a d6.");
    case Reminder::Legendary: return translate("Combat", "%1 may take a legendary action after this turn. Left: %3.");
    case Reminder::Lair: return translate("Combat", "%1 takes a lair action.");
    case Reminder::LairOffer: return translate("Combat", "%1 has lair actions. Is this its lair?");
    case Reminder::EffectActs: return translate("Combat", "%1: apply %2.");
    case Reminder::PersistentDamage: return translate("Combat", "%1: apply %2, then a DC 15 flat check to end it.");
    case Reminder::Defence: return translate("Combat", "%1 took the full damage. Check whether this applies: %2.");
    case Reminder::Immune: return translate("Combat", "%1 is immune to this condition: %2.");
    }
    return {};
}

} // namespace

Codec<Reminder> reminderCodec()
{
    return codec::choiceInOrder<Reminder>({"concentration", "sustain", "death-save", "stabilise", "recovery",
                                           "recharge", "legendary", "lair", "lair-offer", "effect", "persistent-damage",
                                           "defence", "immune"});
}

Text Prompt::text(const QString& name) const
{
    const bool isAboutStatBlock = kind == Reminder::Recharge || kind == Reminder::Defence;
    return patternOf(kind).arg(name).arg(isAboutStatBlock ? rulesText(subject) : effectTitle(subject)).arg(number);
}

bool Prompt::isRollAgainstDeath() const
{
    return kind == Reminder::DeathSave || kind == Reminder::Stabilise || kind == Reminder::Recovery;
}

} // namespace kostka::combat
