#pragma once

#include "libgame/combat/commands/Commands.h"

namespace kostka::combat {

/// What the long form for an effect asks.
struct EffectFields
{
    QString name;
    int level = 0;
    Dice rounds;
    EffectKind kind = EffectKind::Passive;
    bool concentration = false;
    bool secret = false;
    std::optional<RepeatedSave> save;
    EffectChanges changes;

    static EffectFields of(const AddEffect& effect);

    /// It keeps the targets of `chosen`, and its duration unless rounds are given.
    AddEffect appliedTo(const AddEffect& chosen, Rules rules) const;

    static Description<EffectFields> describe();
};

} // namespace kostka::combat
