#pragma once

#include "libgame/combat/ring/Encounter.h"
#include "libgame/dungeon/play/state/Ids.h"

namespace kostka::dungeon {

/// Who stands behind one of the ring's combatants.
struct Fighter
{
    combat::CombatantId combatant;
    Someone who;

    static Description<Fighter> describe();
    bool operator==(const Fighter&) const = default;
};

/// The ring keeps the order of turns and the time of effects. Health stays with the heroes and monsters themselves.
struct Fight
{
    combat::Encounter ring;
    QList<Fighter> fighters;
    bool isMidTurn = false; ///< the acting monster has had the first of its two ticks
    int openedRound = 0;    ///< the last one at whose start the bystanders have moved
    int quietRounds = 0;    ///< since anyone was wounded

    std::optional<combat::CombatantId> combatantOf(Someone who) const
    {
        const auto found = std::ranges::find(fighters, who, &Fighter::who);
        return found == fighters.end() ? std::nullopt : std::optional(found->combatant);
    }

    /// Empty while an effect has the turn, and in the tick before the first one.
    std::optional<Someone> acting() const
    {
        const auto found = std::ranges::find(fighters, ring.actingCombatant(), &Fighter::combatant);
        return found == fighters.end() ? std::nullopt : std::optional(found->who);
    }

    static Description<Fight> describe();
    bool operator==(const Fight&) const = default;
};

} // namespace kostka::dungeon
