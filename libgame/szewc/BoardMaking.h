#pragma once

#include "libgame/core/Random.h"
#include "libgame/szewc/Board.h"

namespace kostka::szewc {

/// What boards are generated from.
struct BoardRecipe
{
    Topology topology = Topology::Torus;
    int width = 5;
    int height = 5;
    bool variesInSize = false; ///< between the size above and the one below
    int otherWidth = 8;
    int otherHeight = 8;
    int percentDrawn = 0;

    static Description<BoardRecipe> describe();
    bool operator==(const BoardRecipe&) const = default;
};

/// Draws edges that give no box away for as long as there are any, and then closes the shortest chains.
/// At least one edge stays free.
Board generateBoard(const BoardRecipe& recipe, Random random);

/// The board with a free edge drawn, or a drawn one rubbed out.
Board withEdgeToggled(const Board& board, Edge edge);

/// A board of another shape, with those drawn edges that it has a place for.
Board reshaped(const Board& board, const Shape& shape);

} // namespace kostka::szewc
