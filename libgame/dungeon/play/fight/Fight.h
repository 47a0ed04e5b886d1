#pragma once

#include "libgame/combat/Encounter.h"
#include "libgame/dungeon/play/Ids.h"

namespace kostka::dungeon {

/// Who stands behind one of the ring's combatants.
struct Fighter
{
    combat::CombatantId combatant;
    Someone who;

    static Description<Fighter> describe();
    bool operator==(const Fighter&) const = default;
};

struct Fight
{
    combat::Encounter ring;
    QList<Fighter> fighters;

    /// Empty while an effect has the turn.
    std::optional<Someone> acting() const
    {
        const auto found = std::ranges::find(fighters, ring.actingCombatant(), &Fighter::combatant);
        return found == fighters.end() ? std::nullopt : std::optional(found->who);
    }

    static Description<Fight> describe();
    bool operator==(const Fight&) const = default;
};

} // namespace kostka::dungeon
