#pragma once

#include "libgame/dungeon/model/Action.h"
#include "libgame/dungeon/model/Item.h"

#include <array>
#include <variant>

/// What a line of a side's program can do. Each comment begins with Skeldal's opcode.
/// docs/architecture.md has the recipe for a new one.
namespace kostka::dungeon::op {

constexpr int gameFlagCount = 256;

enum class SoundOption { SixteenBit = 1, SilentOpening = 2, SilentClosing = 4, RandomBalance = 8 };
enum class WoundKind : quint8 { Direct, AgainstDefence, Fire, Water, Earth, Air, Mind };
enum class FlagChange : quint16 { Clear, Set, Toggle };
enum class SectorPart { North = 1, West = 2, South = 4, East = 8, Type = 0x20, Pictures = 0x40, Exits = 0x80 };

/// 0.
struct Nothing
{
    static Description<Nothing> describe();
    bool operator==(const Nothing&) const = default;
};

/// 1.
struct PlaySound
{
    QString file;
    int volume = 100;
    int track = 0;
    int rate = 0;
    int loopStart = 0;
    int loopEnd = 0;
    int startOffset = 0;
    QFlags<SoundOption> options;

    static constexpr int beyondAnyEnd = 999'999'999; ///< as `loopEnd`, it repeats the whole sound

    bool repeats() const { return loopEnd > loopStart; }

    static Description<PlaySound> describe();
    bool operator==(const PlaySound&) const = default;
};

/// 2.
struct ShowGameText
{
    int number = 0;

    static Description<ShowGameText> describe();
    bool operator==(const ShowGameText&) const = default;
};

/// 3.
struct ShowText
{
    TextId text;

    static Description<ShowText> describe();
    bool operator==(const ShowText&) const = default;
};

/// 4.
struct SendAction
{
    Action action{.code = ActionCode::Toggle, .mask = blocksAll};
    int delay = 0;

    static Description<SendAction> describe();
    bool operator==(const SendAction&) const = default;
};

/// 5.
struct FireProjectile
{
    ItemId item;
    int depth = 0;
    int across = 0;
    int height = 0;
    int speed = 0;

    static Description<FireProjectile> describe();
    bool operator==(const FireProjectile&) const = default;
};

/// 6.
struct DestroyHeldItem
{
    static Description<DestroyHeldItem> describe();
    bool operator==(const DestroyHeldItem&) const = default;
};

/// 7. The sector is one of the other map, so it is a plain number here.
struct GoToMap
{
    QString file;
    int sector = 0;
    Direction direction = Direction::North;

    static Description<GoToMap> describe();
    bool operator==(const GoToMap&) const = default;
};

/// 8 on the floor, 24 in the hand.
struct CreateItem
{
    ItemId item;
    bool inHand = false;

    static Description<CreateItem> describe();
    bool operator==(const CreateItem&) const = default;
};

/// 9.
struct StartDialogue
{
    int paragraph = 0;

    static Description<StartDialogue> describe();
    bool operator==(const StartDialogue&) const = default;
};

/// 10.
struct OpenShop
{
    int shop = 0;

    static Description<OpenShop> describe();
    bool operator==(const OpenShop&) const = default;
};

/// 11. Adds a character to a lock; the program goes on only if the last ones spell the code.
struct CodeLock
{
    QString character;
    QString code;
    int lock = 0;

    static Description<CodeLock> describe();
    bool operator==(const CodeLock&) const = default;
};

/// 12.
struct CancelAction
{
    Place target;

    static Description<CancelAction> describe();
    bool operator==(const CancelAction&) const = default;
};

/// 13.
struct KeyLock
{
    int keyNumber = 0;
    int difficulty = 0;

    bool canBePicked() const { return difficulty >= 0; }

    static Description<KeyLock> describe();
    bool operator==(const KeyLock&) const = default;
};

/// 14.
struct SwapSectors
{
    SectorId first;
    SectorId second;

    static Description<SwapSectors> describe();
    bool operator==(const SwapSectors&) const = default;
};

/// 15.
struct Wound
{
    WoundKind how = WoundKind::Direct;
    bool everyone = false;
    int least = 0;
    int most = 0;

    static Description<Wound> describe();
    bool operator==(const Wound&) const = default;
};

/// 16. Bits 0 to 31 are this side's; 32 asks whether any monster lives, 33 whether one can be reached.
struct IfSideFlag
{
    int bit = 0;
    bool inverted = false;
    LineId jump;

    static Description<IfSideFlag> describe();
    bool operator==(const IfSideFlag&) const = default;
};

/// 17.
struct RunSpecproc
{
    int number = 0;
    int argument = 0;

    static Description<RunSpecproc> describe();
    bool operator==(const RunSpecproc&) const = default;
};

/// 18 carried, 30 in the hand.
struct IfItem
{
    ItemId item;
    bool inHand = false;
    bool inverted = false;
    LineId jump;
    bool anywhere = false; ///< Skeldal looks only at those who stand in the side's sector, or go through the side

    static Description<IfItem> describe();
    bool operator==(const IfItem&) const = default;
};

/// 19.
struct AddToStory
{
    TextId text;
    int quest = 0;
    bool completes = false; ///< the quest

    static Description<AddToStory> describe();
    bool operator==(const AddToStory&) const = default;
};

/// 20.
struct IfAction
{
    ActionCode code = ActionCode::Open;
    bool inverted = false;
    LineId jump;

    static Description<IfAction> describe();
    bool operator==(const IfAction&) const = default;
};

/// 21.
struct GiveExperience
{
    int amount = 0;

    static Description<GiveExperience> describe();
    bool operator==(const GiveExperience&) const = default;
};

/// 22.
struct TeleportParty
{
    Place target;
    bool showsEffect = false;

    static Description<TeleportParty> describe();
    bool operator==(const TeleportParty&) const = default;
};

/// 23.
struct PlayVideo
{
    QString file;
    bool clearsScreen = false;

    static Description<PlayVideo> describe();
    bool operator==(const PlayVideo&) const = default;
};

/// 25.
struct IfFlag
{
    int flag = 0;
    bool inverted = false;
    LineId jump;

    static Description<IfFlag> describe();
    bool operator==(const IfFlag&) const = default;
};

/// 26.
struct ChangeFlag
{
    int flag = 0;
    FlagChange change = FlagChange::Set;

    static Description<ChangeFlag> describe();
    bool operator==(const ChangeFlag&) const = default;
};

/// 27 on the floor, 29 in the hand. The list holds one item; it keeps that large record out of every line.
struct CreateUniqueItem
{
    QList<ItemKind> item{ItemKind()};
    bool inHand = false;

    static Description<CreateUniqueItem> describe();
    bool operator==(const CreateUniqueItem&) const = default;
};

/// 28.
struct DropMoney
{
    int least = 0;
    int most = 0;

    static Description<DropMoney> describe();
    bool operator==(const DropMoney&) const = default;
};

/// 31. Opens the book whose number is `paragraph`, which the journal then keeps. Only Skeldal needs `file`.
struct WriteInBook
{
    QString file;
    int paragraph = 0;

    static Description<WriteInBook> describe();
    bool operator==(const WriteInBook&) const = default;
};

/// 32.
struct RandomJump
{
    int percent = 50;
    LineId jump;

    static Description<RandomJump> describe();
    bool operator==(const RandomJump&) const = default;
};

/// 33.
struct EndGame
{
    static Description<EndGame> describe();
    bool operator==(const EndGame&) const = default;
};

/// 34.
struct SendMonster
{
    SectorId from;
    SectorId to;

    static Description<SendMonster> describe();
    bool operator==(const SendMonster&) const = default;
};

/// 35.
struct ShareProgram
{
    Place side;

    static Description<ShareProgram> describe();
    bool operator==(const ShareProgram&) const = default;
};

/// 36.
struct ChangePlaylist
{
    TextId text;

    static Description<ChangePlaylist> describe();
    bool operator==(const ChangePlaylist&) const = default;
};

/// 37.
struct HookEvent
{
    int event = 0;
    Place side;
    bool suppressesOutcome = false;
    int argument = 0;

    static Description<HookEvent> describe();
    bool operator==(const HookEvent&) const = default;
};

// From 38 on, these are the opcodes of Skeldal's new editor.

/// 38.
struct ChangeFog
{
    std::array<int, 3> colour{}; ///< as Map::fog

    static Description<ChangeFog> describe();
    bool operator==(const ChangeFog&) const = default;
};

/// 39. Plays one piece, and then returns to the playlist.
struct PlayMusic
{
    TextId text; ///< names the piece, as a playlist does

    static Description<PlayMusic> describe();
    bool operator==(const PlayMusic&) const = default;
};

/// 40.
struct LoseGame
{
    TextId text;

    static Description<LoseGame> describe();
    bool operator==(const LoseGame&) const = default;
};

/// 41.
struct WinGame
{
    TextId text;
    QString file; ///< in which Skeldal keeps the epilogue

    static Description<WinGame> describe();
    bool operator==(const WinGame&) const = default;
};

/// 42. Words or a picture, over the view until the next move.
struct ShowOverlay
{
    TextId text;
    QString picture;
    bool textNamesPicture = false; ///< Skeldal's way to show a picture

    static Description<ShowOverlay> describe();
    bool operator==(const ShowOverlay&) const = default;
};

/// 43.
struct SwapParts
{
    SectorId first;
    SectorId second;
    QFlags<SectorPart> parts = SectorPart::Type;

    static Description<SwapParts> describe();
    bool operator==(const SwapParts&) const = default;
};

/// 44.
struct Autosave
{
    static Description<Autosave> describe();
    bool operator==(const Autosave&) const = default;
};

/// Any other, such as the 38 and 39 of the classic editor, which no game plays. It is kept as it came.
struct Unknown
{
    int opcode = 0;
    QByteArray bytes;

    static Description<Unknown> describe();
    bool operator==(const Unknown&) const = default;
};

using Multiaction =
    std::variant<Nothing, PlaySound, ShowGameText, ShowText, SendAction, FireProjectile, DestroyHeldItem, GoToMap,
                 CreateItem, StartDialogue, OpenShop, CodeLock, CancelAction, KeyLock, SwapSectors, Wound, IfSideFlag,
                 RunSpecproc, IfItem, AddToStory, IfAction, GiveExperience, TeleportParty, PlayVideo, IfFlag,
                 ChangeFlag, CreateUniqueItem, DropMoney, WriteInBook, RandomJump, EndGame, SendMonster, ShareProgram,
                 ChangePlaylist, HookEvent, ChangeFog, PlayMusic, LoseGame, WinGame, ShowOverlay, SwapParts, Autosave,
                 Unknown>;

} // namespace kostka::dungeon::op
