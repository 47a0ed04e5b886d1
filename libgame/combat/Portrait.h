#pragma once

#include "libgame/combat/ring/Encounter.h"

namespace kostka::combat {

/// The picture that stands for someone.
struct Portrait
{
    static constexpr int mostPixelsAcross = 192;

    QString emblem;     ///< one of resources/portraits
    QByteArray picture; ///< the user's own, which takes the emblem's place

    /// Chosen by the creature's English name, or else by its type.
    static Portrait of(const Creature& creature);

    /// Each character has colours of its own.
    static Portrait of(const Encounter& encounter, CombatantId id);

    /// A monster that was given another name may be in disguise, so its emblem follows that name alone.
    static Portrait forPlayers(const Encounter& encounter, CombatantId id);

    bool operator==(const Portrait&) const = default;
};

} // namespace kostka::combat
