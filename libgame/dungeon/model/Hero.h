#pragma once

#include "libgame/dungeon/model/Script.h"
#include "libgame/dungeon/model/Stat.h"

namespace kostka::dungeon {

/// The front rank shields the back rank from blows, and keeps its short weapons out of reach.
enum class Rank { Front, Back };

Codec<Rank> rankCodec();

/// A member of the party, as the adventure begins.
struct HeroKind
{
    static constexpr int largestParty = 6;

    QString name;
    QString portrait; ///< one of the author's pictures, or the name of one of ours
    Stats stats{};
    QList<ItemId> equipment; ///< what cannot be worn starts in the pack
    QList<ScriptId> spells;
    Rank rank = Rank::Front;
    bool isWoman = false; ///< some game events tell men from women

    static Description<HeroKind> describe();
    bool operator==(const HeroKind&) const = default;
};

/// Plays an adventure that has no heroes of its own, such as an imported map.
QList<HeroKind> defaultParty();

} // namespace kostka::dungeon
