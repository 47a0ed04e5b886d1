#pragma once

#include "libgame/dungeon/proof/Deeds.h"

namespace kostka::dungeon::proof {

/// Something to tell the author, and where to look.
struct Finding
{
    Location location; ///< with no sector if it is about no place
    Text text;
};

/// Moves from the beginning of a peaceful game, with the seed of the search.
struct Walkthrough
{
    struct Stage
    {
        Finding deed;
        qsizetype end = 0; ///< of its moves
        Verb verb = Verb::Wait;
    };

    QList<Move> moves;
    QStringList commands;  ///< the same moves, as `dungeon play` reads them
    QList<Location> trail; ///< where the party stands before each move, and after the last
    QList<Stage> stages;

    static Walkthrough of(const Essentials& essentials, const std::vector<Deed>& deeds);
};

/// Leaves out deeds that the ending does not need. On a large dungeon it gives up after a fixed amount of work.
std::vector<Deed> withoutDetours(const Essentials& essentials, std::vector<Deed> deeds, Shedding shedding,
                                 const std::stop_token& stop);

} // namespace kostka::dungeon::proof
