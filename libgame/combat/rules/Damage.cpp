#include "libgame/combat/rules/Damage.h"

#include "libgame/combat/creature/Sentences.h"

namespace kostka::combat {

namespace {

DefenceVerdict verdictOf(DamageType type, const HitKind& hit, const Defence& defence)
{
    if ((!defence.types.isEmpty() && !defence.types.contains(type)) || defence.exceptTypes.contains(type))
        return {};

    BlowTraits traits = hit.traits;
    traits.setFlag(BlowTrait::Critical, hit.critical);
    if (traits.testAnyFlags(defence.except))
        return {};

    // Whether a hit is critical is always known, and only a weapon's own damage can come from a metal.
    using enum BlowTrait;
    const bool isOfWeapon = type == DamageType::Untyped || type == DamageType::Bludgeoning ||
                            type == DamageType::Piercing || type == DamageType::Slashing;
    const BlowTraits known =
        traits | Critical | (isOfWeapon ? BlowTraits() : BlowTraits{Silvered, Adamantine, ColdIron});
    const BlowTraits unknown = hit.isDescribed ? BlowTraits() : ~known;
    const bool isMet = !defence.only || traits.testAnyFlags(defence.only);
    if (!isMet && !unknown.testAnyFlags(defence.only))
        return {};

    if (defence.text.isEmpty() && isMet && !unknown.testAnyFlags(defence.except))
        return {.applies = true, .amount = defence.amount > 0 ? std::optional(defence.amount) : std::nullopt};
    return {.doubt = type == DamageType::Untyped ? QString() : phraseOf(defence, Tongue::English)};
}

bool stopsCriticalHits(const Defence& defence)
{
    return defence.kind == DefenceKind::Immunity && defence.only == BlowTraits(BlowTrait::Critical);
}

} // namespace

DefenceVerdict defenceAgainst(DamageType type, const HitKind& blow, const QList<Defence>& defences, DefenceKind kind,
                              bool isFirstPart)
{
    DefenceVerdict best;
    for (const Defence& defence : defences) {
        const bool countsOnce = kind == DefenceKind::Vulnerability && defence.types.isEmpty() && defence.amount > 0;
        if (defence.kind != kind || stopsCriticalHits(defence) || (countsOnce && !isFirstPart))
            continue;

        const DefenceVerdict found = verdictOf(type, blow, defence);
        if (found.applies ? !best.applies || found.amount > best.amount : !best.applies && !found.doubt.isEmpty())
            best = found;
    }
    return best;
}

bool isImmuneToCriticalHits(const QList<Defence>& defences)
{
    return std::ranges::any_of(defences, stopsCriticalHits);
}

} // namespace kostka::combat
