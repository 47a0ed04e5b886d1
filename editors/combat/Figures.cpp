#include "editors/combat/Figures.h"

#include "libgame/core/Codecs.h"

namespace kostka::combat {

Figures Figures::of(const Combatant& combatant)
{
    return {combatant.name, combatant.maxHitPoints, combatant.armorClass.value_or(0), combatant.level(),
            combatant.constitution};
}

Revise Figures::revisionOf(CombatantId id, const Figures& before) const
{
    return {id,
            name,
            hitPoints,
            armorClass != before.armorClass ? std::optional(armorClass) : std::nullopt,
            level != before.level ? std::optional(Challenge{level}) : std::nullopt,
            constitution};
}

AddCombatant Figures::newcomer(Role role) const
{
    return {.name = name,
            .hitPoints = hitPoints,
            .armorClass = armorClass,
            .role = role,
            .challenge = Challenge{level},
            .constitution = constitution};
}

Description<Figures> Figures::describe()
{
    return Description<Figures>()
        .field("character-name", translate("CombatTab", "Name"), &Figures::name, codec::words())
        .field("character-hp", translate("CombatTab", "Hit points"), &Figures::hitPoints,
               codec::number(1, largestFigure))
        .field("character-ac", translate("CombatTab", "Armour class"), &Figures::armorClass, codec::number(0, 99))
        .field("character-level", translate("CombatTab", "Level"), &Figures::level,
               codec::number(1, Combatant::highestLevel))
        .field("character-con", translate("CombatTab", "Constitution"), &Figures::constitution, codec::number(0, 99));
}

} // namespace kostka::combat
