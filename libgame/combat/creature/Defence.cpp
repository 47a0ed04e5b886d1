#include "libgame/combat/creature/Defence.h"

#include "libgame/combat/creature/ActionRules.h"
#include "libgame/core/Codecs.h"

namespace kostka::combat {

Codec<DefenceKind> defenceKindCodec()
{
    using enum DefenceKind;
    return codec::choice<DefenceKind>({{Resistance, "resistance", translate("StatBlock", "Resistance")},
                                       {Immunity, "immunity", translate("StatBlock", "Immunity")},
                                       {Vulnerability, "vulnerability", translate("StatBlock", "Vulnerability")}});
}

Codec<BlowTraits> blowTraitsCodec()
{
    using enum BlowTrait;
    return codec::flags<BlowTrait>({{Magical, "magical", translate("StatBlock", "magic")},
                                    {Spell, "spell", translate("StatBlock", "spells")},
                                    {Silvered, "silvered", translate("StatBlock", "silver")},
                                    {Adamantine, "adamantine", translate("StatBlock", "adamantine")},
                                    {ColdIron, "cold-iron", translate("StatBlock", "cold iron")},
                                    {Holy, "holy", translate("StatBlock", "holy")},
                                    {Unholy, "unholy", translate("StatBlock", "unholy")},
                                    {Critical, "critical-hit", translate("StatBlock", "critical hits")}});
}

Description<Defence> Defence::describe()
{
    return Description<Defence>()
        .field("kind", translate("StatBlock", "Kind"), &Defence::kind, defenceKindCodec())
        .field("types", translate("StatBlock", "Types of damage"), &Defence::types, damageTypesCodec())
        .field("except_types", translate("StatBlock", "Except these types"), &Defence::exceptTypes, damageTypesCodec())
        .field("only", translate("StatBlock", "Only against"), &Defence::only, blowTraitsCodec())
        .field("except", translate("StatBlock", "Overcome by"), &Defence::except, blowTraitsCodec())
        .field("amount", translate("StatBlock", "Flat amount"), &Defence::amount, codec::number(0, largestFigure))
        .field("text", translate("StatBlock", "In words"), &Defence::text, codec::words());
}

} // namespace kostka::combat
