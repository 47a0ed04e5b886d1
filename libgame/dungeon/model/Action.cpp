#include "libgame/dungeon/model/Action.h"

#include "libgame/core/Codecs.h"

namespace kostka::dungeon {
namespace {

std::vector<codec::Named<SideFlag>> sideFlagNames()
{
    using enum SideFlag;
    return {
        {MapsBeyond, "maps-beyond"},
        {BlocksParty, "blocks-party", translate("Dungeon", "Blocks the party")},
        {BlocksMonsters, "blocks-monsters"},
        {BlocksThings, "blocks-things"},
        {BlocksNoise, "blocks-noise"},
        {Alarm, "alarm"},
        {ActsOnPassing, "acts-on-passing", translate("Dungeon", "Acts on passing, not on touch")},
        {SeeThrough, "see-through", translate("Dungeon", "Can be seen through")},
        {PrimaryEndless, "primary-endless"},
        {PrimaryVisible, "primary-visible", translate("Dungeon", "Primary is visible")},
        {PrimaryBounces, "primary-bounces"},
        {PrimaryForward, "primary-forward"},
        {SecondaryEndless, "secondary-endless"},
        {SecondaryVisible, "secondary-visible", translate("Dungeon", "Secondary is visible")},
        {SecondaryBounces, "secondary-bounces"},
        {SecondaryForward, "secondary-forward"},
        {LeftArch, "left-arch"},
        {RightArch, "right-arch"},
        {AlternatingLooks, "alternating-looks"},
        {SecondaryCoversWall, "secondary-covers-wall"},
        {Relays, "relays", translate("Dungeon", "Relays received actions")},
        {SendsOnReceiving, "sends-on-receiving", translate("Dungeon", "Answers with its own action")},
        {Mirrors, "mirrors", translate("Dungeon", "Repeats actions on the facing side")},
        {TouchFlips, "touch-flips", translate("Dungeon", "A touch flips the secondary")},
        {Secret, "secret"},
        {Illusion, "illusion"},
        {OffAutomap, "off-automap"},
    };
}

} // namespace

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
            {Open, "open", translate("Dungeon", "Open the door")},
            {Close, "close", translate("Dungeon", "Close the door")},
            {Toggle, "toggle", translate("Dungeon", "Open or close the door")},
            {AnimatePrimary, "animate-primary"},
            {ShowPrimary, "show-primary", translate("Dungeon", "Show the primary")},
            {HidePrimary, "hide-primary", translate("Dungeon", "Hide the primary")},
            {TogglePrimary, "toggle-primary", translate("Dungeon", "Show or hide the primary")},
            {AnimateSecondary, "animate-secondary"},
            {ShowSecondary, "show-secondary", translate("Dungeon", "Show the secondary")},
            {HideSecondary, "hide-secondary", translate("Dungeon", "Hide the secondary")},
            {ToggleSecondary, "toggle-secondary", translate("Dungeon", "Show or hide the secondary")},
            {HideBoth, "hide-both", translate("Dungeon", "Hide both")},
            {ShowText, "show-text"},
            {OldLogicGate, "old-logic-gate"},
            {OpenTeleport, "open-teleport"},
            {CloseTeleport, "close-teleport"},
            {LogicGate, "logic-gate"},
            {LatchingGate, "latching-gate"},
        },
        UINT16_MAX);
}

Description<Action> Action::describe()
{
    auto maskNames = sideFlagNames();
    std::erase_if(maskNames, [](const auto& name) { return !maskableFlags.testFlag(name.value); });

    return Description<Action>()
        .field("code", translate("Dungeon", "Action"), &Action::code, actionCodeCodec())
        .field("target", translate("Dungeon", "Target"), &Action::target, codec::record<Place>())
        .field("mask", translate("Dungeon", "Flips in the target"), &Action::mask, codec::flags(maskNames, UINT8_MAX))
        .stored("text", &Action::text, textCodec());
}

} // namespace kostka::dungeon
