#include "libgame/combat/creature/Feature.h"

#include "libgame/core/Codecs.h"

namespace kostka::combat {
namespace {

constexpr int highestSpellLevel = 10;

Codec<Renewal> renewalCodec()
{
    using enum Renewal;
    return codec::choice<Renewal>({{Never, "never", translate("StatBlock", "Never")},
                                   {EachTurn, "each-turn", translate("StatBlock", "Each turn")},
                                   {Roll, "roll", translate("StatBlock", "On a roll")},
                                   {ShortRest, "short-rest", translate("StatBlock", "After a short rest")},
                                   {LongRest, "long-rest", translate("StatBlock", "After a long rest")}});
}

Codec<TraitRule> traitRuleCodec()
{
    using enum TraitRule;
    return codec::choice<TraitRule>(
        {{None, "none", translate("StatBlock", "None")},
         {LegendaryResistance, "legendary-resistance", translate("StatBlock", "Legendary Resistance")},
         {MagicResistance, "magic-resistance", translate("StatBlock", "Magic Resistance")},
         {MagicWeapons, "magic-weapons", translate("StatBlock", "Magic Weapons")},
         {Evasion, "evasion", translate("StatBlock", "Evasion")},
         {UndeadFortitude, "undead-fortitude", translate("StatBlock", "Undead Fortitude")}});
}

} // namespace

Codec<FeatureKind> featureKindCodec()
{
    using enum FeatureKind;
    return codec::choice<FeatureKind>(
        {{Trait, "trait", translate("StatBlock", "Trait")},
         {Action, "action", translate("StatBlock", "Action")},
         {BonusAction, "bonus-action", translate("StatBlock", "Bonus action")},
         {Reaction, "reaction", translate("StatBlock", "Reaction")},
         {LegendaryAction, "legendary-action", translate("StatBlock", "Legendary action")},
         {LairAction, "lair-action", translate("StatBlock", "Lair action")}});
}

Description<Usage> Usage::describe()
{
    return Description<Usage>()
        .field("renewal", translate("StatBlock", "Comes back"), &Usage::renewal, renewalCodec())
        .field("uses", translate("StatBlock", "Uses"), &Usage::uses, codec::number(0, largestFigure))
        .field("uses_in_lair", translate("StatBlock", "Uses in its lair"), &Usage::usesInLair,
               codec::number(0, largestFigure))
        .field("least_roll", translate("StatBlock", "Least roll to recharge"), &Usage::leastRoll, codec::number(0, 6))
        .field("legendary_cost", translate("StatBlock", "Cost in legendary actions"), &Usage::legendaryCost,
               codec::number(0, largestFigure))
        .field("shared", translate("StatBlock", "Shares its uses"), &Usage::isShared, codec::flag())
        .field("one_on_short_rest", translate("StatBlock", "One use comes back after a short rest"),
               &Usage::regainsOneOnShortRest, codec::flag());
}

Description<MultiattackStep> MultiattackStep::describe()
{
    return Description<MultiattackStep>()
        .field("feature", translate("StatBlock", "Action"), &MultiattackStep::feature, codec::words())
        .field("count", translate("StatBlock", "Times"), &MultiattackStep::count, codec::number(1, 99));
}

Description<KnownSpell> KnownSpell::describe()
{
    return Description<KnownSpell>()
        .field("name", translate("StatBlock", "Name"), &KnownSpell::name, codec::name(spellDomain))
        .field("level", translate("StatBlock", "Cast at level"), &KnownSpell::level,
               codec::number(0, highestSpellLevel))
        .field("uses_a_day", translate("StatBlock", "Uses a day"), &KnownSpell::usesADay,
               codec::number(0, largestFigure))
        .field("takes_slot", translate("StatBlock", "Takes a slot"), &KnownSpell::takesSlot, codec::flag());
}

Description<Spellcasting> Spellcasting::describe()
{
    return Description<Spellcasting>()
        .field("ability", translate("StatBlock", "Ability"), &Spellcasting::ability, codec::optional(abilityCodec()))
        .field("dc", translate("StatBlock", "DC"), &Spellcasting::difficulty, codec::number(0, largestFigure))
        .field("attack_bonus", translate("StatBlock", "Attack bonus"), &Spellcasting::attackBonus,
               codec::optional(codec::number(-largestFigure, largestFigure)))
        .field("caster_level", translate("StatBlock", "Caster level"), &Spellcasting::casterLevel,
               codec::number(0, largestFigure))
        .field("slots", translate("StatBlock", "Slots by level"), &Spellcasting::slotsByLevel,
               codec::list(codec::number(0, largestFigure), 0, highestSpellLevel))
        .field("spells", translate("StatBlock", "Spells"), &Spellcasting::spells,
               codec::list(codec::record<KnownSpell>()));
}

Description<Regeneration> Regeneration::describe()
{
    return Description<Regeneration>()
        .field("amount", translate("StatBlock", "Hit points each turn"), &Regeneration::amount,
               codec::number(0, largestFigure))
        .field("stopped_by", translate("StatBlock", "Stopped by"), &Regeneration::stoppedBy, damageTypesCodec())
        .field("works_at_zero", translate("StatBlock", "Works at 0 hit points"), &Regeneration::worksAtZero,
               codec::flag());
}

Description<Feature> Feature::describe()
{
    return Description<Feature>()
        .field("kind", translate("StatBlock", "Kind"), &Feature::kind, featureKindCodec())
        .field("name", translate("StatBlock", "Name"), &Feature::name, codec::words())
        .field("text", translate("StatBlock", "Text"), &Feature::text, codec::words())
        .field("summary", translate("StatBlock", "Summary"), &Feature::summary, codec::words())
        .field("usage", translate("StatBlock", "Limits of use"), &Feature::usage, codec::record<Usage>())
        .field("rules", translate("StatBlock", "Rolls and damage"), &Feature::rules, codec::record<ActionRules>())
        .field("multiattack", translate("StatBlock", "Multiattack"), &Feature::multiattack,
               codec::list(codec::list(codec::record<MultiattackStep>())))
        .field("spellcasting", translate("StatBlock", "Spellcasting"), &Feature::spellcasting,
               codec::optional(codec::record<Spellcasting>()))
        .field("regeneration", translate("StatBlock", "Regeneration"), &Feature::regeneration,
               codec::optional(codec::record<Regeneration>()))
        .field("rule", translate("StatBlock", "Automatic rule"), &Feature::rule, traitRuleCodec());
}

} // namespace kostka::combat
