#include "libgame/dungeon/model/Action.h"

#include "libgame/core/Codecs.h"

namespace kostka::dungeon {
namespace {

std::vector<codec::Named<SideFlag>> sideFlagNames()
{
    using enum SideFlag;
    return {
        {BlocksParty, "blocks-party", translate("Dungeon", "Blocks the party")},
        {BlocksMonsters, "blocks-monsters", translate("Dungeon", "Blocks monsters")},
        {BlocksThings, "blocks-things", translate("Dungeon", "Blocks thrown things")},
        {BlocksNoise, "blocks-noise", translate("Dungeon", "Blocks noise")},
        {MapsBeyond, "maps-beyond", translate("Dungeon", "Automap sees beyond it")},
        {SeeThrough, "see-through", translate("Dungeon", "Can be seen through")},
        {PrimaryVisible, "primary-visible", translate("Dungeon", "Primary is visible")},
        {SecondaryVisible, "secondary-visible", translate("Dungeon", "Secondary is visible")},
        {Secret, "secret", translate("Dungeon", "Secret until walked through")},
        {TouchFlips, "touch-flips", translate("Dungeon", "A touch flips the secondary")},
        {ActsOnPassing, "acts-on-passing", translate("Dungeon", "Acts on passing, not on touch")},
        {Mirrors, "mirrors", translate("Dungeon", "Repeats actions on the facing side")},
        {Relays, "relays", translate("Dungeon", "Relays received actions")},
        {SendsOnReceiving, "sends-on-receiving", translate("Dungeon", "Answers with its own action")},
        {Alarm, "alarm", translate("Dungeon", "Passing raises an alarm")},
        {Illusion, "illusion", translate("Dungeon", "Is an illusion")},
        {OffAutomap, "off-automap", translate("Dungeon", "Left off the automap")},
        {PrimaryForward, "primary-forward", translate("Dungeon", "Primary runs forward (open)")},
        {PrimaryEndless, "primary-endless", translate("Dungeon", "Primary animates endlessly")},
        {PrimaryBounces, "primary-bounces", translate("Dungeon", "Primary runs back and forth")},
        {SecondaryForward, "secondary-forward", translate("Dungeon", "Secondary runs forward (open)")},
        {SecondaryEndless, "secondary-endless", translate("Dungeon", "Secondary animates endlessly")},
        {SecondaryBounces, "secondary-bounces", translate("Dungeon", "Secondary runs back and forth")},
        {SecondaryCoversWall, "secondary-covers-wall", translate("Dungeon", "Secondary fills the side view")},
        {AlternatingLooks, "alternating-looks", translate("Dungeon", "Two alternating looks")},
        {LeftArch, "left-arch", translate("Dungeon", "Left half of the arch")},
        {RightArch, "right-arch", translate("Dungeon", "Right half of the arch")},
    };
}

} // namespace

SideFlags usualMaskOf(ActionCode code)
{
    using enum ActionCode;
    constexpr std::array flipping{Open,          Close,     Toggle,       ShowPrimary, HidePrimary,
                                  TogglePrimary, LogicGate, LatchingGate, HideBoth};
    return std::ranges::count(flipping, code) > 0 ? blocksAll : SideFlags();
}

SideFlags maskAfterEdit(const Action& before, const Action& after)
{
    const bool follows = after.code == ActionCode::None || after.mask == usualMaskOf(before.code);
    return after.code != before.code && after.mask == before.mask && follows ? usualMaskOf(after.code) : after.mask;
}

Codec<SideFlags> maskCodec()
{
    auto names = sideFlagNames();
    std::erase_if(names, [](const auto& name) { return !maskableFlags.testFlag(name.value); });
    return codec::flags(names, UINT8_MAX);
}

Codec<SideFlags> sideFlagsCodec()
{
    return codec::flags(sideFlagNames());
}

Codec<ActionCode> actionCodeCodec()
{
    using enum ActionCode;
    return codec::choice<ActionCode>(
        {
            {None, "none", translate("Dungeon", "No action")},
            {Toggle, "toggle", translate("Dungeon", "Open or close the door")},
            {Open, "open", translate("Dungeon", "Open the door")},
            {Close, "close", translate("Dungeon", "Close the door")},
            {ShowText, "show-text", translate("Dungeon", "Show a message")},
            {TogglePrimary, "toggle-primary", translate("Dungeon", "Show or hide the primary")},
            {ShowPrimary, "show-primary", translate("Dungeon", "Show the primary")},
            {HidePrimary, "hide-primary", translate("Dungeon", "Hide the primary")},
            {ToggleSecondary, "toggle-secondary", translate("Dungeon", "Show or hide the secondary")},
            {ShowSecondary, "show-secondary", translate("Dungeon", "Show the secondary")},
            {HideSecondary, "hide-secondary", translate("Dungeon", "Hide the secondary")},
            {HideBoth, "hide-both", translate("Dungeon", "Hide both")},
            {TogglePit, "toggle-pit", translate("Dungeon", "Open or close the pit")},
            {OpenPit, "open-pit", translate("Dungeon", "Open the pit")},
            {ClosePit, "close-pit", translate("Dungeon", "Close the pit")},
            {ToggleTeleport, "toggle-teleport", translate("Dungeon", "Open or close the teleport")},
            {OpenTeleport, "open-teleport", translate("Dungeon", "Open the teleport")},
            {CloseTeleport, "close-teleport", translate("Dungeon", "Close the teleport")},
            {AnimatePrimary, "animate-primary", translate("Dungeon", "Animate the primary")},
            {AnimateSecondary, "animate-secondary", translate("Dungeon", "Animate the secondary")},
            {LogicGate, "logic-gate", translate("Dungeon", "Toggle a logic input")},
            {LatchingGate, "latching-gate", translate("Dungeon", "Set a logic input")},
            {OldLogicGate, "old-logic-gate", translate("Dungeon", "Toggle a logic input (old)")},
        },
        UINT16_MAX);
}

Description<Action> Action::describe()
{
    return Description<Action>()
        .field("code", translate("Dungeon", "Action"), &Action::code, actionCodeCodec())
        .field("target", translate("Dungeon", "Target"), &Action::target, codec::record<Place>())
        .field("text", translate("Dungeon", "Message"), &Action::text, textCodec())
        .field("mask", translate("Dungeon", "Flips in the target"), &Action::mask, maskCodec());
}

} // namespace kostka::dungeon
