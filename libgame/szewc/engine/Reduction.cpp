#include "libgame/szewc/engine/Reduction.h"

#include "libgame/szewc/Corridors.h"

namespace kostka::szewc::engine {

static_assert(Graph::mostStrands == Shape::mostEdges);
static_assert(Graph::mostEnds == firstJoint + Shape::longestSide * Shape::longestSide);

Reduction::Reduction(const Board& board)
{
    const Shape& shape = board.shape();

    std::vector<End> joints(shape.boxCount(), ground);
    for (Box box; box.value < shape.boxCount(); ++box.value) {
        if (board.missingEdges(box) > 2)
            joints[box.value] = graph.addJoint();
    }

    // An edge with one box leads to the ground: at the border, and on a torus one box wide.
    const auto endsBeside = [&](Edge edge) {
        const auto boxes = shape.boxesBeside(edge);
        return std::pair(joints[boxes[0].value], boxes.size() > 1 ? joints[boxes[1].value] : ground);
    };
    const auto outerEnd = [&](Edge edge) {
        const auto [one, other] = endsBeside(edge);
        return std::max(one, other);
    };
    const auto add = [&](End from, End to, size_t boxes, Edge opening) {
        graph.add({from, to, quint8(boxes), quint8(openings.size())});
        openings.push_back(opening);
    };

    for (const Edge edge : neutralEdges(board)) {
        const auto [from, to] = endsBeside(edge);
        add(from, to, 0, edge);
    }

    for (const Corridor& corridor : corridorsToGive(board)) {
        const bool isLoop = corridor.isLoop();
        add(isLoop ? nowhere : outerEnd(corridor.edges.front()), isLoop ? nowhere : outerEnd(corridor.edges.back()),
            corridor.boxes.size(), corridor.opening());
    }
}

} // namespace kostka::szewc::engine
