#include "libgame/combat/ring/AskedRoll.h"

#include <algorithm>
#include <array>

namespace kostka::combat {

std::optional<AskedRoll> AskedRoll::of(const Encounter& encounter, const Prompt& prompt)
{
    const auto isSecret = [&](EffectId id) { return encounter.contains(id) && encounter.find(id)->secret; };
    if (!encounter.isPublic(prompt.combatant) || !encounter.find(prompt.combatant)->isCharacter() ||
        (prompt.threat && prompt.threat->ends && isSecret(*prompt.threat->ends)))
        return std::nullopt;

    switch (prompt.kind) {
    case Reminder::Save: return AskedRoll{Save, prompt.threat->rules.save->ability, prompt.threat->hasThreeSaves};
    case Reminder::Concentration:
        if (std::ranges::all_of(encounter.concentrationOf(prompt.combatant), isSecret))
            return std::nullopt;
        return AskedRoll{Concentration};
    case Reminder::DeathSave: return AskedRoll{DeathSave};
    case Reminder::Stabilise: return AskedRoll{Stabilise};
    case Reminder::Recovery: return AskedRoll{Recovery};
    case Reminder::PersistentDamage: return prompt.threat ? std::optional(AskedRoll{FlatCheck}) : std::nullopt;
    default: return std::nullopt;
    }
}

QString AskedRoll::key() const
{
    constexpr std::array keys{"initiative", "save-",    "concentration", "death-save",
                              "stabilise",  "recovery", "flat-check"};
    return keys[size_t(kind)] + (kind == Save ? QString(keyOf(ability)) : QString());
}

Text AskedRoll::title() const
{
    switch (kind) {
    case Initiative: return translate("Phones", "Roll initiative");
    //: %1 is an ability, such as "Dexterity".
    case Save: return translate("Phones", "Saving throw: %1").arg(titleOfSave(ability, hasThreeSaves));
    case Concentration: return translate("Phones", "Roll to keep your concentration");
    case DeathSave: return translate("Phones", "Death saving throw");
    case Stabilise: return translate("Phones", "Roll to stabilise");
    case Recovery: return translate("Phones", "Recovery check");
    case FlatCheck: break;
    }
    return translate("Phones", "Flat check");
}

QList<Prompt> promptsForPlayers(const Encounter& encounter)
{
    QList<Prompt> prompts = encounter.prompts;
    prompts.removeIf([&](const Prompt& prompt) { return !AskedRoll::of(encounter, prompt); });
    return prompts;
}

} // namespace kostka::combat
