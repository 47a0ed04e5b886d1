#include "libgame/core/Codecs.h"
#include "libgame/dungeon/model/NamedNumbers.h"
#include "libgame/dungeon/multiactions/Multiaction.h"

// The multiactions that decide which lines run: locks, jumps and the flags they test, and calls to other programs.

namespace kostka::dungeon::op {
namespace {

Codec<LineId> lineCodec()
{
    return codec::reference<LineId>(domain::line, INT16_MIN, UINT16_MAX);
}

Codec<int> gameFlagCodec()
{
    return codec::number(0, gameFlagCount - 1);
}

Codec<FlagChange> flagChangeCodec()
{
    return codec::choice<FlagChange>({{FlagChange::Clear, "clear", translate("Dungeon", "Clear")},
                                      {FlagChange::Set, "set", translate("Dungeon", "Set")},
                                      {FlagChange::Toggle, "toggle", translate("Dungeon", "Toggle")}},
                                     UINT16_MAX);
}

} // namespace

Description<CodeLock> CodeLock::describe()
{
    return Description<CodeLock>("code-lock", translate("Dungeon", "Code lock"))
        .field("character", translate("Dungeon", "Enters the character"), &CodeLock::character, codec::words())
        .field("code", translate("Dungeon", "Goes on after the code"), &CodeLock::code, codec::words())
        .field("lock", translate("Dungeon", "Lock number"), &CodeLock::lock, codec::number(0, UINT8_MAX));
}

Description<KeyLock> KeyLock::describe()
{
    return Description<KeyLock>("key-lock", translate("Dungeon", "Lock with a key"))
        .field("key_number", translate("Dungeon", "Key number"), &KeyLock::keyNumber, shortCodec())
        .field("difficulty", translate("Dungeon", "Picking (-1: never)"), &KeyLock::difficulty, shortCodec());
}

Description<IfSideFlag> IfSideFlag::describe()
{
    return Description<IfSideFlag>("if-side-flag", translate("Dungeon", "If this side has a flag"))
        .field("bit", translate("Dungeon", "Condition", "that a jump tests"), &IfSideFlag::bit,
               withOptions(codec::number(0, INT16_MAX), sideTestOptions()))
        .field("inverted", translate("Dungeon", "Invert the test"), &IfSideFlag::inverted, codec::flag())
        .field("jump", translate("Dungeon", "Then go to"), &IfSideFlag::jump, lineCodec());
}

Description<IfItem> IfItem::describe()
{
    return Description<IfItem>("if-item", translate("Dungeon", "If the party has an item"))
        .field("item", translate("Dungeon", "Item"), &IfItem::item, itemCodec())
        .field("in_hand", translate("Dungeon", "Only if it is in the hand"), &IfItem::inHand, codec::flag())
        .field("anywhere", translate("Dungeon", "Also if the party is in another sector"), &IfItem::anywhere,
               codec::flag())
        .field("inverted", translate("Dungeon", "Invert the test"), &IfItem::inverted, codec::flag())
        .field("jump", translate("Dungeon", "Then go to"), &IfItem::jump, lineCodec());
}

Description<IfAction> IfAction::describe()
{
    return Description<IfAction>("if-action", translate("Dungeon", "If the received action is"))
        .field("code", translate("Dungeon", "Action"), &IfAction::code, actionCodeCodec())
        .field("inverted", translate("Dungeon", "Invert the test"), &IfAction::inverted, codec::flag())
        .field("jump", translate("Dungeon", "Then go to"), &IfAction::jump, lineCodec());
}

Description<IfFlag> IfFlag::describe()
{
    return Description<IfFlag>("if-flag", translate("Dungeon", "If a game flag is set"))
        .field("flag", translate("Dungeon", "Game flag"), &IfFlag::flag, gameFlagCodec())
        .field("inverted", translate("Dungeon", "Invert the test"), &IfFlag::inverted, codec::flag())
        .field("jump", translate("Dungeon", "Then go to"), &IfFlag::jump, lineCodec());
}

Description<ChangeFlag> ChangeFlag::describe()
{
    return Description<ChangeFlag>("change-flag", translate("Dungeon", "Change a game flag"))
        .field("flag", translate("Dungeon", "Game flag"), &ChangeFlag::flag, gameFlagCodec())
        .field("change", translate("Dungeon", "Change"), &ChangeFlag::change, flagChangeCodec());
}

Description<RandomJump> RandomJump::describe()
{
    return Description<RandomJump>("random-jump", translate("Dungeon", "Jump by chance"))
        .field("percent", translate("Dungeon", "Chance in percent"), &RandomJump::percent, codec::number(0, INT16_MAX))
        .field("jump", translate("Dungeon", "Then go to"), &RandomJump::jump, lineCodec());
}

Description<ShareProgram> ShareProgram::describe()
{
    return Description<ShareProgram>("share-program", translate("Dungeon", "Run another side's program"))
        .field("side", translate("Dungeon", "Side"), &ShareProgram::side, codec::record<Place>());
}

Description<HookEvent> HookEvent::describe()
{
    return Description<HookEvent>("hook-event", translate("Dungeon", "Watch for a game event"))
        .field("event", translate("Dungeon", "Event"), &HookEvent::event, withOptions(byteCodec(), gameEventOptions()))
        .field("side", translate("Dungeon", "Runs the side"), &HookEvent::side, codec::record<Place>())
        .field("suppresses_outcome", translate("Dungeon", "Instead of the usual outcome"),
               &HookEvent::suppressesOutcome, codec::flag())
        .field("argument", translate("Dungeon", "Spell or time"), &HookEvent::argument, longCodec());
}

} // namespace kostka::dungeon::op
