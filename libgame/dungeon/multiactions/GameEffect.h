#pragma once

#include "libgame/dungeon/model/Action.h"
#include "libgame/dungeon/model/Book.h"
#include "libgame/dungeon/model/GameEvent.h"
#include "libgame/dungeon/model/Item.h"
#include "libgame/dungeon/model/Quest.h"
#include "libgame/dungeon/model/Script.h"
#include "libgame/dungeon/model/Shop.h"
#include "libgame/dungeon/multiactions/Program.h"

#include <algorithm>
#include <concepts>
#include <optional>
#include <variant>
#include <vector>

/// What a line or a script command may do. Whatever reasons about a dungeon without playing it reads these,
/// and so needs to know no multiaction and no command.
namespace kostka::dungeon::effect {

// What changes the game.

struct SendsAction
{
    Action action;
    int delay = 0;            ///< in ticks
    std::optional<MapId> map; ///< if that is not the party's, the action waits until the party comes there
};

struct CancelsAction
{
    Place target;
};

/// At once and for the present event, as though that side's lines stood here.
struct RunsProgram
{
    Place side;
};

/// Until the party leaves the map, a game event runs that side's lines for a received action, at the party's place.
struct HooksProgram
{
    Place side;
    GameEvent event = GameEvent::LeavingMap;
    bool suppressesOutcome = false;
    int argument = 0;
};

/// The side's own program may be run for these.
struct RaisesEvents
{
    Triggers events;
};

struct MovesParty
{
    SectorId to;
    bool takesMonsters = false;
    std::optional<MapId> map; ///< if that is not the party's, the party leaves for it
};

struct LeavesMap
{
    QString file;
    SectorId arrival; ///< in the other map; `nowhere` is its start
};

struct SwapsSectors
{
    SectorId first;
    SectorId second;
    bool isPartial = false; ///< only some of their sides, floors and exits
};

struct SendsMonsters
{
    SectorId from;
    SectorId to;
};

/// To the party, or onto the floor. So do the next two.
struct GivesItem
{
    ItemId item;
};

struct GivesNewItems
{
    QList<ItemKind> kinds; ///< not among the adventure's
};

struct GivesMoney
{
    bool isRandom = false;
};

/// It flies away from the side.
struct FiresItem
{
    ItemId item;
};

struct TakesItem
{
    ItemId item;
};

struct TakesHeldItem
{};

struct TakesMoney
{};

struct WritesFlag
{
    int flag = 0;
    std::optional<bool> value; ///< empty if it may become either
};

struct WritesVariable
{
    QString name;
};

struct WritesMark
{
    ScriptId script;
    int mark = 0;
};

struct TeachesSpell
{
    ScriptId spell;
};

struct StartsDialogue
{
    ScriptId dialogue;
};

/// Until its next other move, the party may buy and sell.
struct OpensShop
{
    ShopId shop;
};

struct StartsFight
{};

struct HarmsParty
{};

struct EndsGame
{};

struct LosesGame
{};

struct AddsHero
{
    int companion = 0; ///< in Adventure::companions
};

// Locks: the program goes on only if they open, whatever the line's stop bit says.

struct NeedsKey
{
    int keyNumber = 0; ///< 0 if no key fits
    bool canBePicked = false;
};

struct NeedsCode
{
    int lock = 0;
    QString entered; ///< by this line, before the code is compared
    QString code;
};

// What a jump or a script asks about.

struct ReadsFlag
{
    int flag = 0;
    bool inverted = false; ///< the line jumps if the flag is clear
};

struct ReadsItem
{
    ItemId item;
    bool inHand = false;
    bool inverted = false; ///< the line jumps if the party lacks the item
};

/// Whatever it is.
struct ReadsHeldItem
{};

struct ReadsMoney
{};

struct ReadsVariable
{
    QString name;
};

struct ReadsMark
{
    ScriptId script;
    int mark = 0;
};

struct ReadsSpell
{
    ScriptId spell;
};

/// The flags of the line's own side.
struct ReadsSide
{};

struct ReadsMonsters
{};

/// Who is in it.
struct ReadsParty
{};

struct ReadsLastAction
{};

struct RollsDice
{
    std::optional<int> percent; ///< the chance that a line jumps
};

// What cannot change how a game goes.

struct ShowsText
{
    TextId text;
};

struct OpensBook
{
    BookId book;
};

struct WritesJournal
{
    QuestId quest;
    TextId text; ///< none from a script
};

struct PlaysSound
{
    QString file;
};

struct ShowsPicture
{
    QString picture;
};

/// Kostka keeps the line, and the checker says that play leaves it out.
struct IsNotPlayed
{};

template <class Kind, class... Kinds>
concept OneOf = (std::same_as<Kind, Kinds> || ...);

template <class Kind>
concept Reading = OneOf<Kind, ReadsFlag, ReadsItem, ReadsHeldItem, ReadsMoney, ReadsVariable, ReadsMark, ReadsSpell,
                        ReadsSide, ReadsMonsters, ReadsParty, ReadsLastAction, RollsDice>;

template <class Kind>
concept Cosmetic = OneOf<Kind, OpensBook, WritesJournal, ShowsText, PlaysSound, ShowsPicture, IsNotPlayed>;

using GameEffect =
    std::variant<OpensShop, OpensBook, WritesJournal, SendsAction, CancelsAction, RunsProgram, HooksProgram,
                 RaisesEvents, MovesParty, LeavesMap, SwapsSectors, SendsMonsters, GivesItem, GivesNewItems, GivesMoney,
                 FiresItem, TakesItem, TakesHeldItem, TakesMoney, WritesFlag, WritesVariable, WritesMark, TeachesSpell,
                 StartsDialogue, StartsFight, HarmsParty, EndsGame, LosesGame, AddsHero, NeedsKey, NeedsCode, ReadsFlag,
                 ReadsItem, ReadsHeldItem, ReadsMoney, ReadsVariable, ReadsMark, ReadsSpell, ReadsSide, ReadsMonsters,
                 ReadsParty, ReadsLastAction, RollsDice, ShowsText, PlaysSound, ShowsPicture, IsNotPlayed>;

} // namespace kostka::dungeon::effect

namespace kostka::dungeon {

using effect::GameEffect;
using GameEffects = std::vector<GameEffect>;

/// Those of one kind.
template <class Kind>
std::vector<Kind> only(const GameEffects& effects)
{
    std::vector<Kind> found;
    for (const GameEffect& each : effects) {
        if (const auto* match = std::get_if<Kind>(&each))
            found.push_back(*match);
    }
    return found;
}

template <class... Kinds>
bool hasAny(const GameEffects& effects)
{
    return std::ranges::any_of(effects,
                               [](const GameEffect& each) { return (std::holds_alternative<Kinds>(each) || ...); });
}

GameEffects effectsOf(const Line& line);

/// Those of all its lines, in order.
GameEffects effectsOf(const Program& program);

inline bool isLock(const Line& line)
{
    return hasAny<effect::NeedsKey, effect::NeedsCode>(effectsOf(line));
}

} // namespace kostka::dungeon
