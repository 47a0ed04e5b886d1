#include "libgame/szewc/engine/Captures.h"

namespace kostka::szewc::engine {
namespace {

/// A free edge with the boxes beside it, which are slow to look up again and again.
struct FreeEdge
{
    Edge edge;
    QVarLengthArray<Box, 2> boxes;

    bool closesBox(const Board& board) const
    {
        return std::ranges::any_of(boxes, [&](Box box) { return board.missingEdges(box) == 1; });
    }
};

struct Taking
{
    std::vector<FreeEdge> walls;
    int boxes = 0;
};

/// Takes all boxes that drawing these edges can close, except those that would make the edge `spared` close a box.
Taking takeAmong(Board& board, const std::vector<FreeEdge>& walls, const FreeEdge* spared = nullptr)
{
    const auto isAllowed = [&](const FreeEdge& wall) {
        return !spared || std::ranges::none_of(wall.boxes, [&](Box box) {
            return spared->boxes.contains(box) && board.missingEdges(box) <= 2;
        });
    };

    Taking taking;
    const auto take = [&](const FreeEdge& wall) {
        if (board.isDrawn(wall.edge) || !wall.closesBox(board) || !isAllowed(wall))
            return;
        taking.boxes += board.draw(wall.edge);
        taking.walls.push_back(wall);
    };

    for (int before = -1; before != taking.boxes;) {
        before = taking.boxes;
        std::for_each(walls.begin(), walls.end(), take);
        std::for_each(walls.rbegin(), walls.rend(), take);
    }
    return taking;
}

} // namespace

Captures::Captures(const Board& board)
    : rest(board)
{
    constexpr int fewestToLeave = 2;

    std::vector<FreeEdge> freeWalls;
    for (const Edge edge : board.freeEdges())
        freeWalls.push_back({edge, board.shape().boxesBeside(edge)});

    const Taking all = takeAmong(rest, freeWalls);
    if (all.boxes == 0)
        return;
    boxes = all.boxes;
    taking = all.walls.front().edge;

    // The cheapest place to stop is mostly among the last edges.
    for (auto wall = all.walls.rbegin(); wall != all.walls.rend() && boxesLeft != fewestToLeave; ++wall) {
        if (wall->closesBox(board))
            continue;

        Board stopped = board;
        const Taking part = takeAmong(stopped, all.walls, &*wall);
        if (handOver && boxes - part.boxes >= boxesLeft)
            continue;

        handOver = wall->edge;
        boxesLeft = boxes - part.boxes;
        taking = (part.walls.empty() ? all : part).walls.front().edge;
    }
}

int Captures::value(int valueOfRest) const
{
    return prefersHandOver(valueOfRest) ? boxes - 2 * boxesLeft - valueOfRest : boxes + valueOfRest;
}

} // namespace kostka::szewc::engine
