#include "libgame/combat/creature/ActionRules.h"

#include "libgame/core/Codecs.h"

#include <algorithm>

namespace kostka::combat {
namespace {

Codec<RollMode> rollModeCodec()
{
    using enum RollMode;
    return codec::choice<RollMode>({{Plain, "plain", translate("StatBlock", "As usual")},
                                    {Advantage, "advantage", translate("StatBlock", "Advantage")},
                                    {Disadvantage, "disadvantage", translate("StatBlock", "Disadvantage")}});
}

Codec<TurnEdge> worksAtCodec()
{
    using enum TurnEdge;
    return codec::choice<TurnEdge>({{Start, "start", translate("StatBlock", "At the start of its turn")},
                                    {End, "end", translate("StatBlock", "At the end of its turn")}});
}

Codec<Lasting> lastingCodec()
{
    using enum Lasting;
    return codec::choice<Lasting>(
        {{UntilRemoved, "until-removed", translate("StatBlock", "Until removed")},
         {Rounds, "rounds", translate("StatBlock", "Some rounds")},
         {SourceTurnStart, "source-turn-start", translate("StatBlock", "Until the user's next turn starts")},
         {SourceTurnEnd, "source-turn-end", translate("StatBlock", "Until the user's next turn ends")},
         {TargetTurnStart, "target-turn-start", translate("StatBlock", "Until the target's next turn starts")},
         {TargetTurnEnd, "target-turn-end", translate("StatBlock", "Until the target's next turn ends")}});
}

Codec<AreaShape> areaShapeCodec()
{
    using enum AreaShape;
    return codec::choice<AreaShape>({{Cone, "cone", translate("StatBlock", "Cone")},
                                     {Line, "line", translate("StatBlock", "Line")},
                                     {Sphere, "sphere", translate("StatBlock", "Sphere")},
                                     {Cube, "cube", translate("StatBlock", "Cube")},
                                     {Cylinder, "cylinder", translate("StatBlock", "Cylinder")},
                                     {Emanation, "emanation", translate("StatBlock", "Emanation")}});
}

} // namespace

Codec<Dice> diceCodec()
{
    Codec<Dice> dice = codec::storedAs<Dice>(codec::words(), &Dice::toString, &Dice::parse);
    dice.type.kind = FieldKind::Words;
    dice.type.domain = diceDomain;
    return dice;
}

Codec<Ability> abilityCodec()
{
    using enum Ability;
    return codec::choice<Ability>({{Strength, "str", translate("StatBlock", "Strength")},
                                   {Dexterity, "dex", translate("StatBlock", "Dexterity")},
                                   {Constitution, "con", translate("StatBlock", "Constitution")},
                                   {Intelligence, "int", translate("StatBlock", "Intelligence")},
                                   {Wisdom, "wis", translate("StatBlock", "Wisdom")},
                                   {Charisma, "cha", translate("StatBlock", "Charisma")}});
}

QString keyOf(Ability ability)
{
    static const FieldType type = abilityCodec().type;
    return type.options[size_t(ability)].key;
}

Text titleOf(Ability ability)
{
    static const FieldType type = abilityCodec().type;
    return type.options[size_t(ability)].label;
}

Text shortTitleOf(Ability ability)
{
    //: This and the next five are the abilities, as stat blocks shorten them.
    const std::array names{translate("StatBlock", "Str"), translate("StatBlock", "Dex"), translate("StatBlock", "Con"),
                           translate("StatBlock", "Int"), translate("StatBlock", "Wis"), translate("StatBlock", "Cha")};
    return names[size_t(ability)];
}

Codec<Size> sizeCodec()
{
    using enum Size;
    return codec::choice<Size>({{Tiny, "tiny", translate("StatBlock", "Tiny")},
                                {Small, "small", translate("StatBlock", "Small")},
                                {Medium, "medium", translate("StatBlock", "Medium")},
                                {Large, "large", translate("StatBlock", "Large")},
                                {Huge, "huge", translate("StatBlock", "Huge")},
                                {Gargantuan, "gargantuan", translate("StatBlock", "Gargantuan")}});
}

Description<DamagePart> DamagePart::describe()
{
    return Description<DamagePart>()
        .field("dice", translate("StatBlock", "Dice"), &DamagePart::dice, diceCodec())
        .field("type", translate("StatBlock", "Type of damage"), &DamagePart::type, damageTypeCodec());
}

Description<EffectChanges> EffectChanges::describe()
{
    return Description<EffectChanges>()
        .field("ac", translate("StatBlock", "Bonus to armour class"), &EffectChanges::armorClass,
               codec::number(-largestFigure, largestFigure))
        .field("least_ac", translate("StatBlock", "Least armour class"), &EffectChanges::leastArmorClass,
               codec::number(0, largestFigure))
        .field("max_hp", translate("StatBlock", "Bonus to maximum hit points"), &EffectChanges::maxHitPoints,
               codec::number(-largestFigure, largestFigure))
        .field("defences", translate("StatBlock", "Defences"), &EffectChanges::defences,
               codec::list(codec::record<Defence>()))
        .field("condition_immunities", translate("StatBlock", "Condition immunities"),
               &EffectChanges::conditionImmunities, codec::list(codec::name(conditionDomain)))
        .field("attack_bonus", translate("StatBlock", "Bonus to attacks"), &EffectChanges::attackBonus, diceCodec())
        .field("save_bonus", translate("StatBlock", "Bonus to saves"), &EffectChanges::saveBonus, diceCodec())
        .field("own_attacks", translate("StatBlock", "Its attacks"), &EffectChanges::ownAttacks, rollModeCodec())
        .field("attacks_against", translate("StatBlock", "Attacks against it"), &EffectChanges::attacksAgainst,
               rollModeCodec())
        .field("saves", translate("StatBlock", "Its saves"), &EffectChanges::saves, rollModeCodec())
        .field("damage_each_turn", translate("StatBlock", "Damage each turn"), &EffectChanges::damageEachTurn,
               codec::list(codec::record<DamagePart>()))
        .field("healing_each_turn", translate("StatBlock", "Healing each turn"), &EffectChanges::healingEachTurn,
               diceCodec())
        .field("temporary_each_turn", translate("StatBlock", "Temporary hit points each turn"),
               &EffectChanges::temporaryEachTurn, diceCodec())
        .field("works_at", translate("StatBlock", "When"), &EffectChanges::worksAt, worksAtCodec())
        .field("blocks_healing", translate("StatBlock", "Prevents healing"), &EffectChanges::blocksHealing,
               codec::flag());
}

Description<Rider> Rider::describe()
{
    return Description<Rider>()
        .field("name", translate("StatBlock", "Name"), &Rider::name, codec::name(conditionDomain))
        .field("level", translate("StatBlock", "Level"), &Rider::level, codec::number(0, largestFigure))
        .field("lasts", translate("StatBlock", "Lasts"), &Rider::lasts, lastingCodec())
        .field("rounds", translate("StatBlock", "Rounds"), &Rider::rounds, codec::number(0, largestFigure))
        .field("ends_on_save", translate("StatBlock", "A repeated save ends it"), &Rider::endsOnSave, codec::flag())
        .field("escape_dc", translate("StatBlock", "Escape DC"), &Rider::escapeDifficulty,
               codec::number(0, largestFigure))
        .field("largest_target", translate("StatBlock", "Largest target"), &Rider::largestTarget,
               codec::optional(sizeCodec()))
        .field("changes", translate("StatBlock", "What it changes"), &Rider::changes, codec::record<EffectChanges>());
}

Description<Outcome> Outcome::describe()
{
    return Description<Outcome>()
        .field("damage", translate("StatBlock", "Damage"), &Outcome::damage, codec::list(codec::record<DamagePart>()))
        .field("lowers_maximum", translate("StatBlock", "Lowers maximum hit points"), &Outcome::lowersMaximum,
               codec::flag())
        .field("healing", translate("StatBlock", "Healing"), &Outcome::healing, diceCodec())
        .field("temporary_hp", translate("StatBlock", "Temporary hit points"), &Outcome::temporaryHitPoints,
               diceCodec())
        .field("riders", translate("StatBlock", "Conditions and effects"), &Outcome::riders,
               codec::list(codec::record<Rider>()));
}

Description<AttackRoll> AttackRoll::describe()
{
    return Description<AttackRoll>()
        .field("bonus", translate("StatBlock", "Attack bonus"), &AttackRoll::bonus,
               codec::number(-largestFigure, largestFigure))
        .field("reach", translate("StatBlock", "Reach"), &AttackRoll::reach, codec::number(0, largestFigure))
        .field("range", translate("StatBlock", "Range"), &AttackRoll::range, codec::number(0, largestFigure))
        .field("long_range", translate("StatBlock", "Long range"), &AttackRoll::longRange,
               codec::number(0, largestFigure))
        .field("spell", translate("StatBlock", "Spell attack"), &AttackRoll::isSpell, codec::flag())
        .field("agile", translate("StatBlock", "Agile"), &AttackRoll::isAgile, codec::flag())
        .field("halves_on_miss", translate("StatBlock", "Half damage on a miss"), &AttackRoll::halvesOnMiss,
               codec::flag())
        .field("touch", translate("StatBlock", "Touch attack"), &AttackRoll::isTouch, codec::flag());
}

bool SavingThrow::affects(const QList<CreatureKind>& kinds) const
{
    const auto isAmong = [&](const QList<CreatureKind>& listed) {
        return std::ranges::find_first_of(kinds, listed) != kinds.end();
    };
    return !isAmong(spares) && (only.isEmpty() || kinds.isEmpty() || isAmong(only));
}

Description<SavingThrow> SavingThrow::describe()
{
    return Description<SavingThrow>()
        .field("ability", translate("StatBlock", "Ability"), &SavingThrow::ability, abilityCodec())
        .field("dc", translate("StatBlock", "DC"), &SavingThrow::difficulty, codec::number(0, largestFigure))
        .field("halves", translate("StatBlock", "Half damage on a success"), &SavingThrow::halves, codec::flag())
        .field("on_failure", translate("StatBlock", "On a failure"), &SavingThrow::onFailure, codec::record<Outcome>())
        .field("only", translate("StatBlock", "Affects only"), &SavingThrow::only, codec::list(creatureKindCodec()))
        .field("spares", translate("StatBlock", "Unaffected"), &SavingThrow::spares, codec::list(creatureKindCodec()));
}

Description<Area> Area::describe()
{
    return Description<Area>()
        .field("shape", translate("StatBlock", "Shape"), &Area::shape, areaShapeCodec())
        .field("size", translate("StatBlock", "Length or radius"), &Area::size, codec::number(0, largestFigure))
        .field("width", translate("StatBlock", "Width or height"), &Area::width, codec::number(0, largestFigure));
}

Description<ActionRules> ActionRules::describe()
{
    return Description<ActionRules>()
        .field("attack", translate("StatBlock", "Attack"), &ActionRules::attack,
               codec::optional(codec::record<AttackRoll>()))
        .field("outcome", translate("StatBlock", "On a hit, or with no roll"), &ActionRules::outcome,
               codec::record<Outcome>())
        .field("save", translate("StatBlock", "Saving throw"), &ActionRules::save,
               codec::optional(codec::record<SavingThrow>()))
        .field("area", translate("StatBlock", "Area"), &ActionRules::area, codec::optional(codec::record<Area>()))
        .field("range", translate("StatBlock", "Range"), &ActionRules::range, codec::number(0, largestFigure));
}

} // namespace kostka::combat
