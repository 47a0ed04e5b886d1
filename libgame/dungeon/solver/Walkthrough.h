#pragma once

#include "libgame/dungeon/solver/MacroMoves.h"

#include <stop_token>

namespace kostka::dungeon::solver {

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
        Finding macroMove;
        qsizetype end = 0; ///< of its moves
        MacroMoveKind verb = MacroMoveKind::Wait;
    };

    QList<PartyMove> moves;
    QStringList commands;  ///< the same moves, as `dungeon play` reads them
    QList<Location> trail; ///< where the party stands before each move, and after the last
    QList<Stage> stages;

    static Walkthrough of(const Relevance& relevance, const std::vector<MacroMove>& macroMoves);
};

/// Leaves out macro moves that the ending does not need. On a large dungeon it gives up after a fixed amount of work.
std::vector<MacroMove> withoutDetours(const Relevance& relevance, std::vector<MacroMove> macroMoves,
                                      ItemDropping itemDropping, const std::stop_token& stop);

} // namespace kostka::dungeon::solver
