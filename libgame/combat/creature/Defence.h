#pragma once

#include "libgame/combat/creature/DamageType.h"

namespace kostka::combat {

enum class DefenceKind { Resistance, Immunity, Vulnerability };

Codec<DefenceKind> defenceKindCodec();

/// What a blow may be, beside its type of damage.
enum class BlowTrait {
    Magical = 1,
    Spell = 2,
    Silvered = 4,
    Adamantine = 8,
    ColdIron = 16,
    Holy = 32,
    Unholy = 64,
    Critical = 128
};
using BlowTraits = QFlags<BlowTrait>;

Codec<BlowTraits> blowTraitsCodec();

/// "Resistance to slashing from nonmagical attacks that are not silvered" is {Slashing}, except Magical and Silvered.
struct Defence
{
    DefenceKind kind = DefenceKind::Resistance;
    QList<DamageType> types; ///< empty for all
    QList<DamageType> exceptTypes;
    BlowTraits only;   ///< it needs one of these
    BlowTraits except; ///< any of these gets past it
    int amount = 0;    ///< Pathfinder's flat amount; 0 halves or doubles
    QString text;      ///< a phrase that could not be read; for damage of `types` the game master then decides

    static Description<Defence> describe();
    bool operator==(const Defence&) const = default;
};

} // namespace kostka::combat

// Inside the namespace these would hide the operators of Qt's own flags.
Q_DECLARE_OPERATORS_FOR_FLAGS(kostka::combat::BlowTraits)
