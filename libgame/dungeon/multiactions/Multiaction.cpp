#include "libgame/dungeon/multiactions/Multiaction.h"

#include "libgame/core/Codecs.h"
#include "libgame/dungeon/model/NamedNumbers.h"
#include "libgame/dungeon/model/Script.h"

// The multiactions that do something; those that steer a program are in MultiactionFlow.cpp.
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
        .field("number", translate("Dungeon", "Message number"), &ShowGameText::number, longCodec());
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
        .field("shop", translate("Dungeon", "Shop number"), &OpenShop::shop, longCodec());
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
    return Description<AddToStory>("add-to-story", translate("Dungeon", "Add to the story log"))
        .field("text", translate("Dungeon", "Message"), &AddToStory::text, textCodec());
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
        .field("file", translate("Dungeon", "File name"), &PlayVideo::file, codec::words())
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
    return Description<WriteInBook>("write-in-book", translate("Dungeon", "Write in the book"))
        .field("file", translate("Dungeon", "File name"), &WriteInBook::file, codec::words())
        .field("paragraph", translate("Dungeon", "Paragraph"), &WriteInBook::paragraph, shortCodec());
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

Description<Unknown> Unknown::describe()
{
    return Description<Unknown>("unknown")
        .stored("opcode", &Unknown::opcode, byteCodec())
        .stored("bytes", &Unknown::bytes, codec::bytes());
}

} // namespace kostka::dungeon::op
