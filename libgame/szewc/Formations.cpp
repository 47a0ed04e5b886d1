#include "libgame/szewc/Formations.h"

#include "libgame/szewc/Corridors.h"

namespace kostka::szewc {

std::vector<Formation> formationsOf(const Board& board)
{
    std::vector<Formation> formations;
    for (const Corridor& corridor : corridorsToTake(board))
        formations.push_back({Formation::Kind::Opened, corridor.boxes});

    for (const Corridor& corridor : corridorsToGive(board)) {
        if (std::ranges::any_of(corridor.boxes, [&](Box box) { return board.missingEdges(box) == 1; }))
            continue;

        const bool isLoop = corridor.isLoop();
        formations.push_back({isLoop ? Formation::Kind::Loop : Formation::Kind::Chain, corridor.boxes});
    }

    std::ranges::stable_sort(formations, std::greater(), &Formation::length);
    return formations;
}

} // namespace kostka::szewc
