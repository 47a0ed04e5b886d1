#include "libgame/dungeon/model/Multiaction.h"

#include "libgame/core/Codecs.h"

// A description has a title, and so a place in the editor's palette, if the engine plays it.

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

Codec<QFlags<SoundOption>> soundOptionsCodec()
{
    using enum SoundOption;
    return codec::flags<SoundOption>({{SixteenBit, "16-bit"},
                                      {SilentOpening, "silent-opening"},
                                      {SilentClosing, "silent-closing"},
                                      {RandomBalance, "random-balance"}},
                                     UINT8_MAX);
}

Codec<WoundKind> woundKindCodec()
{
    return codec::choiceInOrder<WoundKind>({"direct", "against-defence", "fire", "water", "earth", "air", "mind"},
                                           INT8_MAX);
}

Codec<FlagChange> flagChangeCodec()
{
    return codec::choice<FlagChange>({{FlagChange::Clear, "clear", translate("Dungeon", "Clear")},
                                      {FlagChange::Set, "set", translate("Dungeon", "Set")},
                                      {FlagChange::Toggle, "toggle", translate("Dungeon", "Toggle")}},
                                     UINT16_MAX);
}

} // namespace

Description<Nothing> Nothing::describe()
{
    return Description<Nothing>("nothing");
}

Description<PlaySound> PlaySound::describe()
{
    return Description<PlaySound>("play-sound")
        .stored("file", &PlaySound::file, codec::words())
        .stored("volume", &PlaySound::volume, byteCodec())
        .stored("track", &PlaySound::track, byteCodec())
        .stored("rate", &PlaySound::rate, shortCodec())
        .stored("loop_start", &PlaySound::loopStart, longCodec())
        .stored("loop_end", &PlaySound::loopEnd, longCodec())
        .stored("start_offset", &PlaySound::startOffset, longCodec())
        .stored("options", &PlaySound::options, soundOptionsCodec());
}

Description<ShowGameText> ShowGameText::describe()
{
    return Description<ShowGameText>("show-game-text").stored("number", &ShowGameText::number, longCodec());
}

Description<ShowText> ShowText::describe()
{
    return Description<ShowText>("show-text", translate("Dungeon", "Show a message"))
        .field("text", translate("Dungeon", "Message"), &ShowText::text, textCodec());
}

Description<SendAction> SendAction::describe()
{
    return Description<SendAction>("send-action", translate("Dungeon", "Send an action"))
        .field("action", translate("Dungeon", "Action"), &SendAction::action, codec::record<Action>())
        .field("delay", translate("Dungeon", "Delay in ticks"), &SendAction::delay, codec::number(0, UINT8_MAX));
}

Description<FireProjectile> FireProjectile::describe()
{
    return Description<FireProjectile>("fire-projectile")
        .stored("item", &FireProjectile::item, itemCodec())
        .stored("depth", &FireProjectile::depth, shortCodec())
        .stored("across", &FireProjectile::across, shortCodec())
        .stored("height", &FireProjectile::height, shortCodec())
        .stored("speed", &FireProjectile::speed, shortCodec());
}

Description<DestroyHeldItem> DestroyHeldItem::describe()
{
    return Description<DestroyHeldItem>("destroy-held-item");
}

Description<GoToMap> GoToMap::describe()
{
    return Description<GoToMap>("go-to-map")
        .stored("file", &GoToMap::file, codec::words())
        .stored("sector", &GoToMap::sector, shortCodec())
        .stored("direction", &GoToMap::direction, directionCodec());
}

Description<CreateItem> CreateItem::describe()
{
    return Description<CreateItem>("create-item")
        .stored("item", &CreateItem::item, itemCodec())
        .stored("in_hand", &CreateItem::inHand, codec::flag());
}

Description<StartDialogue> StartDialogue::describe()
{
    return Description<StartDialogue>("start-dialogue").stored("paragraph", &StartDialogue::paragraph, longCodec());
}

Description<OpenShop> OpenShop::describe()
{
    return Description<OpenShop>("open-shop").stored("shop", &OpenShop::shop, longCodec());
}

Description<CodeLock> CodeLock::describe()
{
    return Description<CodeLock>("code-lock", translate("Dungeon", "Code lock"))
        .field("character", translate("Dungeon", "Enters the character"), &CodeLock::character, codec::words())
        .field("code", translate("Dungeon", "Goes on after the code"), &CodeLock::code, codec::words())
        .field("lock", translate("Dungeon", "Lock number"), &CodeLock::lock, codec::number(0, UINT8_MAX));
}

Description<CancelAction> CancelAction::describe()
{
    return Description<CancelAction>("cancel-action", translate("Dungeon", "Cancel a delayed action"))
        .field("target", translate("Dungeon", "Target"), &CancelAction::target, codec::record<Place>());
}

Description<KeyLock> KeyLock::describe()
{
    return Description<KeyLock>("key-lock")
        .stored("key_number", &KeyLock::keyNumber, shortCodec())
        .stored("difficulty", &KeyLock::difficulty, shortCodec());
}

Description<SwapSectors> SwapSectors::describe()
{
    return Description<SwapSectors>("swap-sectors", translate("Dungeon", "Swap two sectors"))
        .field("first", translate("Dungeon", "First sector"), &SwapSectors::first, sectorCodec())
        .field("second", translate("Dungeon", "Second sector"), &SwapSectors::second, sectorCodec());
}

Description<Wound> Wound::describe()
{
    return Description<Wound>("wound")
        .stored("how", &Wound::how, woundKindCodec())
        .stored("everyone", &Wound::everyone, codec::flag())
        .stored("least", &Wound::least, shortCodec())
        .stored("most", &Wound::most, shortCodec());
}

Description<IfSideFlag> IfSideFlag::describe()
{
    return Description<IfSideFlag>("if-side-flag")
        .stored("bit", &IfSideFlag::bit, codec::number(0, INT16_MAX))
        .stored("inverted", &IfSideFlag::inverted, codec::flag())
        .stored("jump", &IfSideFlag::jump, lineCodec());
}

Description<RunSpecproc> RunSpecproc::describe()
{
    return Description<RunSpecproc>("run-specproc")
        .stored("number", &RunSpecproc::number, shortCodec())
        .stored("argument", &RunSpecproc::argument, shortCodec());
}

Description<IfItem> IfItem::describe()
{
    return Description<IfItem>("if-item")
        .stored("item", &IfItem::item, itemCodec())
        .stored("in_hand", &IfItem::inHand, codec::flag())
        .stored("inverted", &IfItem::inverted, codec::flag())
        .stored("jump", &IfItem::jump, lineCodec());
}

Description<AddToStory> AddToStory::describe()
{
    return Description<AddToStory>("add-to-story").stored("text", &AddToStory::text, textCodec());
}

Description<IfAction> IfAction::describe()
{
    return Description<IfAction>("if-action", translate("Dungeon", "If the received action is"))
        .field("code", translate("Dungeon", "Action"), &IfAction::code, actionCodeCodec())
        .field("inverted", translate("Dungeon", "Invert the test"), &IfAction::inverted, codec::flag())
        .field("jump", translate("Dungeon", "Then go to"), &IfAction::jump, lineCodec());
}

Description<GiveExperience> GiveExperience::describe()
{
    return Description<GiveExperience>("give-experience").stored("amount", &GiveExperience::amount, shortCodec());
}

Description<TeleportParty> TeleportParty::describe()
{
    return Description<TeleportParty>("teleport-party", translate("Dungeon", "Teleport the party"))
        .field("target", translate("Dungeon", "Target"), &TeleportParty::target, codec::record<Place>())
        .stored("shows_effect", &TeleportParty::showsEffect, codec::flag());
}

Description<PlayVideo> PlayVideo::describe()
{
    return Description<PlayVideo>("play-video")
        .stored("file", &PlayVideo::file, codec::words())
        .stored("clears_screen", &PlayVideo::clearsScreen, codec::flag());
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

Description<CreateUniqueItem> CreateUniqueItem::describe()
{
    return Description<CreateUniqueItem>("create-unique-item")
        .stored("item", &CreateUniqueItem::item, codec::list(codec::record<ItemKind>(), 1, 1))
        .stored("in_hand", &CreateUniqueItem::inHand, codec::flag());
}

Description<DropMoney> DropMoney::describe()
{
    return Description<DropMoney>("drop-money")
        .stored("least", &DropMoney::least, shortCodec())
        .stored("most", &DropMoney::most, shortCodec());
}

Description<WriteInBook> WriteInBook::describe()
{
    return Description<WriteInBook>("write-in-book")
        .stored("file", &WriteInBook::file, codec::words())
        .stored("paragraph", &WriteInBook::paragraph, shortCodec());
}

Description<RandomJump> RandomJump::describe()
{
    return Description<RandomJump>("random-jump", translate("Dungeon", "Jump by chance"))
        .field("percent", translate("Dungeon", "Chance in percent"), &RandomJump::percent, codec::number(0, INT16_MAX))
        .field("jump", translate("Dungeon", "Then go to"), &RandomJump::jump, lineCodec());
}

Description<EndGame> EndGame::describe()
{
    return Description<EndGame>("end-game", translate("Dungeon", "End the game"));
}

Description<SendMonster> SendMonster::describe()
{
    return Description<SendMonster>("send-monster")
        .stored("from", &SendMonster::from, sectorCodec())
        .stored("to", &SendMonster::to, sectorCodec());
}

Description<ShareProgram> ShareProgram::describe()
{
    return Description<ShareProgram>("share-program", translate("Dungeon", "Run another side's program"))
        .field("side", translate("Dungeon", "Side"), &ShareProgram::side, codec::record<Place>());
}

Description<ChangePlaylist> ChangePlaylist::describe()
{
    return Description<ChangePlaylist>("change-playlist").stored("text", &ChangePlaylist::text, textCodec());
}

Description<HookEvent> HookEvent::describe()
{
    return Description<HookEvent>("hook-event")
        .stored("event", &HookEvent::event, byteCodec())
        .stored("side", &HookEvent::side, codec::record<Place>())
        .stored("suppresses_outcome", &HookEvent::suppressesOutcome, codec::flag())
        .stored("argument", &HookEvent::argument, longCodec());
}

Description<Unknown> Unknown::describe()
{
    return Description<Unknown>("unknown")
        .stored("opcode", &Unknown::opcode, byteCodec())
        .stored("bytes", &Unknown::bytes, codec::bytes());
}

} // namespace kostka::dungeon::op
