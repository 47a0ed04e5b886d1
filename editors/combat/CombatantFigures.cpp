#include "editors/combat/CombatantFigures.h"

#include "libgame/core/Codecs.h"

namespace kostka::combat {

CombatantFigures CombatantFigures::of(const Combatant& combatant)
{
    return {combatant.name, combatant.maxHitPoints, combatant.armorClass.value_or(0), combatant.level(),
            combatant.constitution};
}

Revise CombatantFigures::revisionOf(CombatantId id, const CombatantFigures& before) const
{
    return {id,
            name,
            hitPoints,
            armorClass != before.armorClass ? std::optional(armorClass) : std::nullopt,
            level != before.level ? std::optional(Challenge{level}) : std::nullopt,
            constitution};
}

AddCombatant CombatantFigures::newcomer(Role role) const
{
    return {.name = name,
            .hitPoints = hitPoints,
            .armorClass = armorClass,
            .role = role,
            .challenge = Challenge{level},
            .constitution = constitution};
}

Description<CombatantFigures> CombatantFigures::describe()
{
    return Description<CombatantFigures>()
        .field("character-name", translate("CombatTab", "Name"), &CombatantFigures::name, codec::words())
        .field("character-hp", translate("CombatTab", "Hit points"), &CombatantFigures::hitPoints,
               codec::number(1, largestFigure))
        .field("character-ac", translate("CombatTab", "Armour class"), &CombatantFigures::armorClass,
               codec::number(0, 99))
        .field("character-level", translate("CombatTab", "Level"), &CombatantFigures::level,
               codec::number(1, Combatant::highestLevel))
        .field("character-con", translate("CombatTab", "Constitution"), &CombatantFigures::constitution,
               codec::number(0, 99));
}

} // namespace kostka::combat
