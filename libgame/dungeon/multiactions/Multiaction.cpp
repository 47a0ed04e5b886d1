#include "libgame/dungeon/multiactions/Multiaction.h"

#include "libgame/core/Codecs.h"
#include "libgame/dungeon/model/NamedNumbers.h"
#include "libgame/dungeon/model/Script.h"

// The fields of each multiaction.
// A title gives one its place in the editor's palette, so Unknown has none.

namespace kostka::dungeon::op {
namespace {

Codec<QFlags<SoundOption>> soundOptionsCodec()
{
    using enum SoundOption;
    return codec::flags<SoundOption>(
        {
            {SilentOpening, "silent-opening", translate("Dungeon", "Silent while opening")},
            {SilentClosing, "silent-closing", translate("Dungeon", "Silent while closing")},
            {RandomBalance, "random-balance", translate("Dungeon", "Random balance")},
            {SixteenBit, "16-bit", translate("Dungeon", "16-bit samples")},
        },
        UINT8_MAX);
}

Codec<WoundKind> woundKindCodec()
{
    using enum WoundKind;
    return codec::choice<WoundKind>(
        {
            {Direct, "direct", translate("Dungeon", "Direct", "damage")},
            {AgainstDefence, "against-defence", translate("Dungeon", "Against defence")},
            {Fire, "fire", translate("Dungeon", "Fire", "element")},
            {Water, "water", translate("Dungeon", "Water")},
            {Earth, "earth", translate("Dungeon", "Earth", "element")},
            {Air, "air", translate("Dungeon", "Air", "element")},
            {Mind, "mind", translate("Dungeon", "Mind", "element")},
        },
        INT8_MAX);
}

Codec<int> inDomain(Codec<int> number, Domain meaning)
{
    number.type.domain = meaning;
    return number;
}

Codec<LineId> lineCodec()
{
    return codec::reference<LineId>(domain::line, INT16_MIN, UINT16_MAX);
}

/// A plain number that follows a renumbering, as an id does.
Codec<int> referenceTo(Domain meaning, Codec<int> number)
{
    number.type.domain = meaning;
    number.renumber = [meaning](int& value, const Renumbering& renumbering) {
        if (renumbering.domain == meaning)
            value = renumbering.newNumber(value);
    };
    return number;
}

Codec<int> gameFlagCodec()
{
    return referenceTo(domain::flag, codec::number(0, gameFlagCount - 1));
}

Codec<QFlags<SectorPart>> sectorPartsCodec()
{
    using enum SectorPart;
    return codec::flags<SectorPart>(
        {
            {Type, "type", translate("Dungeon", "Type and target")},
            {Pictures, "pictures", translate("Dungeon", "Floor and ceiling")},
            {Exits, "exits", translate("Dungeon", "Exits")},
            {North, "north", translate("Dungeon", "North side")},
            {East, "east", translate("Dungeon", "East side")},
            {South, "south", translate("Dungeon", "South side")},
            {West, "west", translate("Dungeon", "West side")},
        },
        UINT8_MAX);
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
    return Description<Nothing>("nothing", translate("Dungeon", "Do nothing"));
}

Description<PlaySound> PlaySound::describe()
{
    return Description<PlaySound>("play-sound", translate("Dungeon", "Play a sound"))
        .field("file", translate("Dungeon", "Sound"), &PlaySound::file, codec::name(domain::sound))
        .field("volume", translate("Dungeon", "Volume in percent"), &PlaySound::volume, byteCodec())
        .field("options", translate("Dungeon", "Options", "of a sound"), &PlaySound::options, soundOptionsCodec())
        .field("track", translate("Dungeon", "Track", "of the sound mixer"), &PlaySound::track, byteCodec())
        .field("rate", translate("Dungeon", "Rate (0: its own)"), &PlaySound::rate, shortCodec())
        .field("loop_start", translate("Dungeon", "Loop from frame"), &PlaySound::loopStart, longCodec())
        .field("loop_end", translate("Dungeon", "Loop to frame"), &PlaySound::loopEnd, longCodec())
        .field("start_offset", translate("Dungeon", "Play from frame"), &PlaySound::startOffset, longCodec());
}

Description<ShowGameText> ShowGameText::describe()
{
    return Description<ShowGameText>("show-game-text", translate("Dungeon", "Show a game-wide message"))
        .field("number", translate("Dungeon", "Message"), &ShowGameText::number,
               referenceTo(domain::gameText, longCodec()));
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
        .field("delay", translate("Dungeon", "Delay in ticks"), &SendAction::delay,
               inDomain(codec::number(0, UINT8_MAX), domain::ticks));
}

Description<FireProjectile> FireProjectile::describe()
{
    return Description<FireProjectile>("fire-projectile", translate("Dungeon", "Fire a projectile"))
        .field("item", translate("Dungeon", "Item"), &FireProjectile::item, itemCodec())
        .field("depth", translate("Dungeon", "Start, depth"), &FireProjectile::depth, shortCodec())
        .field("across", translate("Dungeon", "Start, across"), &FireProjectile::across, shortCodec())
        .field("height", translate("Dungeon", "Start, up"), &FireProjectile::height, shortCodec())
        .field("speed", translate("Dungeon", "Speed"), &FireProjectile::speed, shortCodec());
}

Description<DestroyHeldItem> DestroyHeldItem::describe()
{
    return Description<DestroyHeldItem>("destroy-held-item", translate("Dungeon", "Destroy the held item"));
}

Description<GoToMap> GoToMap::describe()
{
    return Description<GoToMap>("go-to-map", translate("Dungeon", "Go to another map"))
        .field("file", translate("Dungeon", "Map"), &GoToMap::file, codec::name(domain::map))
        .field("sector", translate("Dungeon", "Sector"), &GoToMap::sector,
               inDomain(shortCodec(), domain::foreignSector))
        .field("direction", translate("Dungeon", "Direction"), &GoToMap::direction, directionCodec());
}

Description<CreateItem> CreateItem::describe()
{
    return Description<CreateItem>("create-item", translate("Dungeon", "Create an item"))
        .field("item", translate("Dungeon", "Item"), &CreateItem::item, itemCodec())
        .field("in_hand", translate("Dungeon", "In the hand, not on the floor"), &CreateItem::inHand, codec::flag());
}

Description<StartDialogue> StartDialogue::describe()
{
    return Description<StartDialogue>("start-dialogue", translate("Dungeon", "Start a dialogue"))
        .field("paragraph", translate("Dungeon", "Dialogue"), &StartDialogue::paragraph,
               scriptNumberCodec(ScriptKind::Dialogue, longCodec()));
}

Description<OpenShop> OpenShop::describe()
{
    return Description<OpenShop>("open-shop", translate("Dungeon", "Open a shop"))
        .field("shop", translate("Dungeon", "Shop"), &OpenShop::shop, entryNumberCodec(domain::shop, longCodec()));
}

Description<CancelAction> CancelAction::describe()
{
    return Description<CancelAction>("cancel-action", translate("Dungeon", "Cancel a delayed action"))
        .field("target", translate("Dungeon", "Target"), &CancelAction::target, codec::record<Place>());
}

Description<SwapSectors> SwapSectors::describe()
{
    return Description<SwapSectors>("swap-sectors", translate("Dungeon", "Swap two sectors"))
        .field("first", translate("Dungeon", "First sector"), &SwapSectors::first, sectorCodec())
        .field("second", translate("Dungeon", "Second sector"), &SwapSectors::second, sectorCodec());
}

Description<Wound> Wound::describe()
{
    return Description<Wound>("wound", translate("Dungeon", "Wound the party"))
        .field("how", translate("Dungeon", "Kind of damage"), &Wound::how, woundKindCodec())
        .field("everyone", translate("Dungeon", "Everyone here, not one at random"), &Wound::everyone, codec::flag())
        .field("least", translate("Dungeon", "At least"), &Wound::least, shortCodec())
        .field("most", translate("Dungeon", "At most"), &Wound::most, shortCodec());
}

Description<RunSpecproc> RunSpecproc::describe()
{
    return Description<RunSpecproc>("run-specproc", translate("Dungeon", "Run a special routine"))
        .field("number", translate("Dungeon", "Special routine"), &RunSpecproc::number,
               withOptions(shortCodec(), sideSpecprocOptions()))
        .field("argument", translate("Dungeon", "Argument"), &RunSpecproc::argument, shortCodec());
}

Description<AddToStory> AddToStory::describe()
{
    return Description<AddToStory>("add-to-story", translate("Dungeon", "Write in the journal"))
        .field("text", translate("Dungeon", "Entry", "in the journal"), &AddToStory::text, textCodec())
        .field("quest", translate("Dungeon", "Quest"), &AddToStory::quest,
               entryNumberCodec(domain::quest, shortCodec()))
        .field("completes", translate("Dungeon", "Completes the quest"), &AddToStory::completes, codec::flag());
}

Description<GiveExperience> GiveExperience::describe()
{
    return Description<GiveExperience>("give-experience", translate("Dungeon", "Give experience"))
        .field("amount", translate("Dungeon", "Experience"), &GiveExperience::amount, shortCodec());
}

Description<TeleportParty> TeleportParty::describe()
{
    return Description<TeleportParty>("teleport-party", translate("Dungeon", "Teleport the party"))
        .field("target", translate("Dungeon", "Target"), &TeleportParty::target, codec::record<Place>())
        .field("shows_effect", translate("Dungeon", "Show the teleport effect"), &TeleportParty::showsEffect,
               codec::flag());
}

Description<PlayVideo> PlayVideo::describe()
{
    return Description<PlayVideo>("play-video", translate("Dungeon", "Play a video"))
        .field("file", translate("Dungeon", "File name"), &PlayVideo::file, codec::identifier())
        .field("clears_screen", translate("Dungeon", "Clear the screen first"), &PlayVideo::clearsScreen,
               codec::flag());
}

Description<CreateUniqueItem> CreateUniqueItem::describe()
{
    return Description<CreateUniqueItem>("create-unique-item", translate("Dungeon", "Create a unique item"))
        .field("item", translate("Dungeon", "Item"), &CreateUniqueItem::item,
               codec::series<QList<ItemKind>>(codec::record<ItemKind>(), 1, {translate("Dungeon", "Item")}))
        .field("in_hand", translate("Dungeon", "In the hand, not on the floor"), &CreateUniqueItem::inHand,
               codec::flag());
}

Description<DropMoney> DropMoney::describe()
{
    return Description<DropMoney>("drop-money", translate("Dungeon", "Drop money"))
        .field("least", translate("Dungeon", "At least"), &DropMoney::least, shortCodec())
        .field("most", translate("Dungeon", "At most"), &DropMoney::most, shortCodec());
}

Description<WriteInBook> WriteInBook::describe()
{
    return Description<WriteInBook>("write-in-book", translate("Dungeon", "Open a book"))
        .field("paragraph", translate("Dungeon", "Book"), &WriteInBook::paragraph,
               entryNumberCodec(domain::book, shortCodec()))
        .field("file", translate("Dungeon", "File name"), &WriteInBook::file, codec::identifier());
}

Description<EndGame> EndGame::describe()
{
    return Description<EndGame>("end-game", translate("Dungeon", "End the game"));
}

Description<SendMonster> SendMonster::describe()
{
    return Description<SendMonster>("send-monster", translate("Dungeon", "Send a monster"))
        .field("from", translate("Dungeon", "From sector"), &SendMonster::from, sectorCodec())
        .field("to", translate("Dungeon", "To sector"), &SendMonster::to, sectorCodec());
}

Description<ChangePlaylist> ChangePlaylist::describe()
{
    return Description<ChangePlaylist>("change-playlist", translate("Dungeon", "Change the playlist"))
        .field("text", translate("Dungeon", "Playlist"), &ChangePlaylist::text, textCodec());
}

Description<CodeLock> CodeLock::describe()
{
    return Description<CodeLock>("code-lock", translate("Dungeon", "Code lock"))
        .field("character", translate("Dungeon", "Enters the character"), &CodeLock::character, codec::identifier())
        .field("code", translate("Dungeon", "Goes on after the code"), &CodeLock::code, codec::identifier())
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

Description<ChangeFog> ChangeFog::describe()
{
    const std::vector parts{translate("Dungeon", "Red", "part of a colour"),
                            translate("Dungeon", "Green", "part of a colour"),
                            translate("Dungeon", "Blue", "part of a colour")};
    return Description<ChangeFog>("set-fog", translate("Dungeon", "Change the fog"))
        .field("fog", translate("Dungeon", "Fog colour"), &ChangeFog::colour,
               codec::series<std::array<int, 3>>(codec::number(0, UINT16_MAX), 3, parts));
}

Description<PlayMusic> PlayMusic::describe()
{
    return Description<PlayMusic>("play-music", translate("Dungeon", "Play a piece of music"))
        .field("text", translate("Dungeon", "Music"), &PlayMusic::text, textCodec());
}

Description<LoseGame> LoseGame::describe()
{
    return Description<LoseGame>("lose-game", translate("Dungeon", "End the game in defeat"))
        .field("text", translate("Dungeon", "Message"), &LoseGame::text, textCodec());
}

Description<WinGame> WinGame::describe()
{
    return Description<WinGame>("win-game", translate("Dungeon", "End the game with an epilogue"))
        .field("text", translate("Dungeon", "Epilogue"), &WinGame::text, textCodec())
        .field("file", translate("Dungeon", "File name"), &WinGame::file, codec::identifier());
}

Description<ShowOverlay> ShowOverlay::describe()
{
    return Description<ShowOverlay>("show-overlay", translate("Dungeon", "Show a picture with words"))
        .field("picture", translate("Dungeon", "Picture"), &ShowOverlay::picture, codec::name(domain::picture))
        .field("text", translate("Dungeon", "Message"), &ShowOverlay::text, textCodec())
        .field("text_names_picture", translate("Dungeon", "The message names the picture"),
               &ShowOverlay::textNamesPicture, codec::flag());
}

Description<SwapParts> SwapParts::describe()
{
    return Description<SwapParts>("swap-parts", translate("Dungeon", "Swap parts of two sectors"))
        .field("first", translate("Dungeon", "First sector"), &SwapParts::first, sectorCodec())
        .field("second", translate("Dungeon", "Second sector"), &SwapParts::second, sectorCodec())
        .field("parts", translate("Dungeon", "Parts"), &SwapParts::parts, sectorPartsCodec());
}

Description<Autosave> Autosave::describe()
{
    return Description<Autosave>("autosave", translate("Dungeon", "Save the game"));
}

Description<Unknown> Unknown::describe()
{
    return Description<Unknown>("unknown")
        .stored("opcode", &Unknown::opcode, byteCodec())
        .stored("bytes", &Unknown::bytes, codec::bytes());
}

} // namespace kostka::dungeon::op
