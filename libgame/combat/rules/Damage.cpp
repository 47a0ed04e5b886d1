#include "libgame/combat/rules/Damage.h"

#include "libgame/combat/creature/Sentences.h"

namespace kostka::combat {
namespace {

DefenceVerdict verdictOf(const DamageKind& blow, const Defence& defence)
{
    if ((!defence.types.isEmpty() && !defence.types.contains(blow.type)) || defence.exceptTypes.contains(blow.type))
        return {};
    if (blow.magic == Magic::Magical && defence.except.testFlag(BlowTrait::Magical))
        return {};
    if (blow.magic == Magic::Nonmagical && defence.only.testAnyFlags(BlowTrait::Magical | BlowTrait::Spell))
        return {};

    const bool isPassedByNothing =
        !defence.except || (blow.magic == Magic::Nonmagical && defence.except.testFlag(BlowTrait::Magical));
    if (defence.text.isEmpty() && !defence.only && isPassedByNothing)
        return {.applies = true, .amount = defence.amount > 0 ? std::optional(defence.amount) : std::nullopt};
    return {.doubt = phraseOf(defence, Tongue::English)};
}

} // namespace

DefenceVerdict defenceAgainst(const DamageKind& blow, const QList<Defence>& defences, DefenceKind kind)
{
    DefenceVerdict best;
    for (const Defence& defence : defences) {
        const DefenceVerdict found = defence.kind == kind ? verdictOf(blow, defence) : DefenceVerdict();

        if (found.applies ? !best.applies || found.amount > best.amount : !best.applies && !found.doubt.isEmpty())
            best = found;
    }
    return best;
}

} // namespace kostka::combat
