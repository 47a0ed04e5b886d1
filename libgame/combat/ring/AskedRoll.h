#pragma once

#include "libgame/combat/ring/Encounter.h"

namespace kostka::combat {

/// A roll that a character's player is asked for. It says what to roll, and neither why nor against what.
struct AskedRoll
{
    enum Kind { Initiative, Save, Concentration, DeathSave, Stabilise, Recovery, FlatCheck };

    Kind kind = Initiative;
    Ability ability = Ability::Constitution; ///< of a save
    bool hasThreeSaves = false;

    /// Empty if the prompt is only for the game master, or would betray a secret effect.
    static std::optional<AskedRoll> of(const Encounter& encounter, const Prompt& prompt);

    /// Whether it asks what the d20 shows, and not a total.
    bool wantsFace() const { return kind >= DeathSave; }
    int least() const { return wantsFace() ? 1 : -20; }
    int most() const { return wantsFace() ? 20 : 99; }

    /// Tells it from the other rolls that one player may be asked for. It is never translated.
    QString key() const;
    Text title() const;

    bool operator==(const AskedRoll&) const = default;
};

/// Those that ask a player for a roll.
QList<Prompt> promptsForPlayers(const Encounter& encounter);

} // namespace kostka::combat
