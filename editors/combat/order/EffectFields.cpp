#include "editors/combat/order/EffectFields.h"

#include "libgame/combat/language/EffectNames.h"
#include "libgame/combat/rules/Conditions.h"
#include "libgame/core/Codecs.h"

namespace kostka::combat {

EffectFields EffectFields::of(const AddEffect& effect)
{
    const auto [name, level] = splitLevel(effect.name);
    return {effectTitle(name).toString(),
            level,
            effect.rounds.value_or(Dice()),
            effect.kind,
            effect.concentration,
            effect.secret,
            effect.save,
            effect.changes};
}

AddEffect EffectFields::appliedTo(const AddEffect& chosen, Rules rules) const
{
    AddEffect effect = effectMeantBy(rules, level > 0 ? name + u' ' + QString::number(level) : name, true);
    effect.targets = chosen.targets;
    effect.rounds = rounds == Dice() ? std::nullopt : std::optional(rounds);
    effect.until = effect.rounds ? std::nullopt : chosen.until;
    effect.kind = kind;
    effect.concentration = concentration;
    effect.secret = secret;
    effect.save = save;
    if (changes != EffectChanges())
        effect.changes = changes;
    return effect;
}

Description<EffectFields> EffectFields::describe()
{
    using enum EffectKind;
    const auto kinds = codec::choice<EffectKind>(
        {{Passive, "passive", translate("CombatTab", "just lasts")},
         {Active, "active", translate("CombatTab", "has a turn of its own")},
         {Cooldown, "cooldown", translate("CombatTab", "counts down to an ability's return")}});

    return Description<EffectFields>()
        .field("effect", translate("CombatTab", "Condition or effect"), &EffectFields::name, codec::words())
        .field("level", translate("CombatTab", "Level"), &EffectFields::level, codec::number(0, 99))
        .field("rounds", translate("CombatTab", "Rounds"), &EffectFields::rounds, diceCodec())
        .field("effect-kind", translate("CombatTab", "In the order it"), &EffectFields::kind, kinds)
        .field("concentration", translate("CombatTab", "Concentration"), &EffectFields::concentration, codec::flag())
        .field("effect-secret", translate("CombatTab", "Secret from the players"), &EffectFields::secret, codec::flag())
        .field("save", translate("CombatTab", "A save at the end of each turn ends it"), &EffectFields::save,
               codec::optional(codec::record<RepeatedSave>()))
        .field("changes", translate("CombatTab", "Damage, healing, armour and defences"), &EffectFields::changes,
               codec::record<EffectChanges>());
}

} // namespace kostka::combat
