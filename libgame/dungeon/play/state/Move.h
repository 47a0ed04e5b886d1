#pragma once

#include "libgame/dungeon/model/Book.h"
#include "libgame/dungeon/model/Script.h"
#include "libgame/dungeon/play/state/Ids.h"

namespace kostka::dungeon {

enum class BasicMove { Forward, Back, StepLeft, StepRight, TurnLeft, TurnRight, Touch };

/// The way that a step would go for someone who faces `facing`; empty for other commands.
std::optional<Direction> directionOfStep(BasicMove command, Direction facing);

/// Where the party can take and leave things.
enum class ItemPlace {
    Floor,  ///< of its own sector
    Niche,  ///< in the side ahead
    Beyond, ///< the floor past the side ahead, if that side allows it
};

/// An item that a move gives up is looked for in the hand, and then in the pack.
/// A move with no hero is made by the one whose turn it is, or else by the first who can.
namespace move {

struct Wait
{
    static constexpr int mostTicks = 1'000'000;

    int ticks = 1;
    bool operator==(const Wait&) const = default;
};

/// Into the pack. With no item, everything within reach.
struct Take
{
    std::optional<ItemId> item;
    bool operator==(const Take&) const = default;
};

struct Drop
{
    ItemId item;
    ItemPlace itemPlace = ItemPlace::Floor;
    bool operator==(const Drop&) const = default;
};

struct Throw
{
    ItemId item;
    bool operator==(const Throw&) const = default;
};

/// From the pack into the hand, where locks and other sides that are touched find it.
struct Hold
{
    ItemId item;
    bool operator==(const Hold&) const = default;
};

/// From the hand into the pack.
struct Stow
{
    bool operator==(const Stow&) const = default;
};

struct Equip
{
    ItemId item;
    std::optional<HeroId> hero;
    bool operator==(const Equip&) const = default;
};

struct Unequip
{
    ItemId item;
    std::optional<HeroId> hero;
    bool operator==(const Unequip&) const = default;
};

/// Drinks, eats, reads or casts. Anything else, such as a key, is held to the side ahead.
struct Use
{
    ItemId item;
    std::optional<HeroId> hero; ///< who drinks, learns or casts
    std::optional<Someone> target;
    bool operator==(const Use&) const = default;
};

/// At a monster, or else at the side ahead.
struct Attack
{
    std::optional<HeroId> hero;
    std::optional<MonsterId> target;
    bool operator==(const Attack&) const = default;
};

struct Cast
{
    ScriptId spell;
    std::optional<HeroId> hero;
    std::optional<Someone> target;
    bool operator==(const Cast&) const = default;
};

/// From the shop that is open, into the pack.
struct Buy
{
    ItemId item;
    bool operator==(const Buy&) const = default;
};

/// To the shop that is open.
struct Sell
{
    ItemId item;
    bool operator==(const Sell&) const = default;
};

/// Opens a book again that the party has read.
struct Read
{
    BookId book;
    bool operator==(const Read&) const = default;
};

/// Shuts the book, or else leaves the shop. Any move that takes time does both, except waiting.
struct Close
{
    bool operator==(const Close&) const = default;
};

/// To the monster ahead.
struct Talk
{
    bool operator==(const Talk&) const = default;
};

struct Answer
{
    int choice = 0; ///< from 0
    bool operator==(const Answer&) const = default;
};

/// Gives up a turn in a fight, or clears a dialogue's last words.
struct Pass
{
    bool operator==(const Pass&) const = default;
};

struct Rest
{
    bool operator==(const Rest&) const = default;
};

/// From the front rank to the back, or the other way.
struct ChangeRank
{
    std::optional<HeroId> hero;
    bool operator==(const ChangeRank&) const = default;
};

/// The hero waits here, until the party comes back onto this sector.
struct Stay
{
    std::optional<HeroId> hero;

    bool operator==(const Stay&) const = default;
};

/// The party waits here, and the group that has waited longest moves instead.
struct Switch
{
    bool operator==(const Switch&) const = default;
};

} // namespace move

using PartyMove =
    std::variant<BasicMove, move::Wait, move::Take, move::Drop, move::Throw, move::Hold, move::Stow, move::Equip,
                 move::Unequip, move::Use, move::Attack, move::ChangeRank, move::Cast, move::Talk, move::Buy,
                 move::Sell, move::Read, move::Close, move::Answer, move::Pass, move::Rest, move::Stay, move::Switch>;

} // namespace kostka::dungeon
