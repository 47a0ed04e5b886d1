#pragma once

#include "libgame/dungeon/model/Place.h"

#include <QFlags>

namespace kostka::dungeon {

/// The flags of a side. The values are Skeldal's; its bits 24 to 28 are Action::mask.
enum class SideFlag : quint32 {
    MapsBeyond = 1U << 0,
    BlocksParty = 1U << 1,
    BlocksMonsters = 1U << 2,
    BlocksThings = 1U << 3,
    BlocksNoise = 1U << 4,
    Alarm = 1U << 5,
    ActsOnPassing = 1U << 6,
    SeeThrough = 1U << 7,
    PrimaryEndless = 1U << 8,
    PrimaryVisible = 1U << 9,
    PrimaryBounces = 1U << 10,
    PrimaryForward = 1U << 11,
    SecondaryEndless = 1U << 12,
    SecondaryVisible = 1U << 13,
    SecondaryBounces = 1U << 14,
    SecondaryForward = 1U << 15,
    LeftArch = 1U << 16,
    RightArch = 1U << 17,
    AlternatingLooks = 1U << 18,
    SecondaryCoversWall = 1U << 19,
    Relays = 1U << 20,
    SendsOnReceiving = 1U << 21,
    Mirrors = 1U << 22,
    TouchFlips = 1U << 23,
    Secret = 1U << 29,
    Illusion = 1U << 30,
    OffAutomap = 1U << 31,
};

using SideFlags = QFlags<SideFlag>;
Q_DECLARE_OPERATORS_FOR_FLAGS(SideFlags)

inline constexpr SideFlags blocksAll =
    SideFlag::BlocksParty | SideFlag::BlocksMonsters | SideFlag::BlocksThings | SideFlag::BlocksNoise;

/// The flags that an action's mask can flip.
inline constexpr SideFlags maskableFlags = blocksAll | SideFlag::MapsBeyond;

/// The values are Skeldal's. A map may hold others, which do nothing.
enum class ActionCode : quint16 {
    None,
    Open,
    Close,
    Toggle,
    AnimatePrimary,
    ShowPrimary,
    HidePrimary,
    TogglePrimary,
    AnimateSecondary,
    ShowSecondary,
    HideSecondary,
    ToggleSecondary,
    HideBoth,
    ShowText,
    OldLogicGate,
    OpenTeleport,
    CloseTeleport,
    LogicGate,
    LatchingGate,

    // Ours, well clear of Skeldal's.
    OpenPit = 0xF0,
    ClosePit,
    TogglePit,
    ToggleTeleport,
};

constexpr bool worksPit(ActionCode code)
{
    return code >= ActionCode::OpenPit && code <= ActionCode::TogglePit;
}

/// Such an action changes the type of its target's sector. It reaches no side, and so runs no program.
constexpr bool worksFloor(ActionCode code)
{
    return worksPit(code) || code == ActionCode::OpenTeleport || code == ActionCode::CloseTeleport ||
           code == ActionCode::ToggleTeleport;
}

/// A message to a side.
struct Action
{
    ActionCode code = ActionCode::None;
    Place target;
    SideFlags mask; ///< flipped in the target
    TextId text;    ///< for ShowText, which has no target

    static Description<Action> describe();
    bool operator==(const Action&) const = default;
};

/// The default mask of a code. For doors and walls it flips blocking, and logic gates pass that mask on.
SideFlags usualMaskOf(ActionCode code);

/// The mask after an author has changed an action's code: the new code's usual mask, unless the author had set their
/// own. "No action" always starts with an empty mask, or it would unblock a door that stays shut.
SideFlags maskAfterEdit(const Action& before, const Action& after);

Codec<SideFlags> sideFlagsCodec();
Codec<SideFlags> maskCodec();
Codec<ActionCode> actionCodeCodec();

} // namespace kostka::dungeon
