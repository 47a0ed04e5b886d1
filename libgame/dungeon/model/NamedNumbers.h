#pragma once

#include "libgame/core/Description.h"

// What Skeldal's numbers mean, where files hold the plain number.

namespace kostka::dungeon {

/// A number that forms offer as a list. It is stored as before, and values without a name stay valid.
Codec<int> withOptions(Codec<int> number, std::vector<Option> options);

/// In the order of Stats.
std::vector<Text> statLabels();

/// For Sector::floorMode and Sector::ceilingMode.
std::vector<Option> pictureModeOptions();

/// What op::IfSideFlag can ask beyond the side's own 32 bits.
enum class MonsterTest { AnyLives = 32, AnyInReach };
std::vector<Option> sideTestOptions();

/// The routines of op::RunSpecproc.
enum class SideSpecproc { Test = 1, TeleportEveryone, Snare, Identify };
std::vector<Option> sideSpecprocOptions();

/// The routines of MonsterKind::specproc. Those up to HoldsGround are Skeldal's.
enum class MonsterSpecproc {
    None,
    Test,
    TurnsRight,
    FiveSpells,
    BacksAway,
    OpensDoors,
    OpensDoorsLater,
    Shouts,
    PicksWeakest,
    HoldsGround,
    KeepsDistance,
    GuardsRoom,
    Lures,
};
std::vector<Option> monsterSpecprocOptions();

/// For op::HookEvent.
std::vector<Option> gameEventOptions();

} // namespace kostka::dungeon
