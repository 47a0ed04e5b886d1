#pragma once

#include "libgame/core/Description.h"
#include "libgame/core/Random.h"

#include <optional>

/// Who plays a game for two: people, or the computer at some level.
namespace kostka {

/// From the weakest up. A game need not have them all.
enum class Level { Easy, Classic, Greedy, Strong, Best };

using Levels = std::vector<Level>;

/// Who chooses one side's moves.
using Seat = std::optional<Level>;
inline constexpr Seat person;

/// As files and the command line spell it.
QString keyOf(Seat seat);
Text titleOf(Seat seat);

/// A person, or one of a game's levels.
Codec<Seat> seatCodec(const Levels& levels);

/// `Side` is the game's enum of its two sides. Each game describes the fields that its files and forms have.
template <class Side>
struct SeatsOf
{
    Seat first = person;
    Seat second = Level::Classic;
    QString firstName;
    QString secondName;

    Seat of(Side side) const { return side == Side() ? first : second; }
    bool isComputer(Side side) const { return of(side) != person; }
    bool hasComputer() const { return first != person || second != person; }
    bool hasPerson() const { return first == person || second == person; }
    bool hasLevel(Level level) const { return first == level || second == level; }

    /// Whether that side's win is a person's defeat by the computer.
    bool beatsPerson(Side winner) const { return isComputer(winner) && hasPerson(); }

    /// Empty for a computer, and for a person who gave none.
    QString givenName(Side side) const
    {
        return isComputer(side) ? QString() : (side == Side() ? firstName : secondName).simplified();
    }

    [[nodiscard]] SeatsOf swapped() const { return {second, first, secondName, firstName}; }

    static Description<SeatsOf> describe();
    bool operator==(const SeatsOf&) const = default;
};

/// What a computer's choice is drawn from after so many moves, so that undo and replay repeat it.
Random randomOfMove(Random seed, qsizetype movesMade);

} // namespace kostka
