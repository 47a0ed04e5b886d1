#include "libgame/szewc/Corridors.h"

namespace kostka::szewc {
namespace {

using BoxSet = std::bitset<size_t(Shape::longestSide) * Shape::longestSide>;

std::optional<Box> boxBeyond(const Shape& shape, Box from, Edge through)
{
    for (const Box box : shape.boxesBeside(through)) {
        if (box != from)
            return box;
    }
    return std::nullopt;
}

std::optional<Edge> freeEdgeOf(const Board& board, Box box, std::optional<Edge> except = std::nullopt)
{
    for (const Edge edge : board.shape().edgesOf(box)) {
        if (!board.isDrawn(edge) && edge != except)
            return edge;
    }
    return std::nullopt;
}

/// Leaves `box` through `edge`, and adds all that follows up to a junction, the border or a box already seen.
void extend(const Board& board, Corridor& corridor, BoxSet& seen, Box box, std::optional<Edge> edge)
{
    while (edge) {
        corridor.edges.push_back(*edge);

        const auto next = boxBeyond(board.shape(), box, *edge);
        if (!next || seen[next->value] || board.missingEdges(*next) > 2)
            return;

        box = *next;
        seen.set(box.value);
        corridor.boxes.push_back(box);
        edge = freeEdgeOf(board, box, edge);
    }
}

/// Every corridor that has a box with `missing` free edges, shortest first.
std::vector<Corridor> corridorsThrough(const Board& board, int missing)
{
    std::vector<Corridor> corridors;
    BoxSet seen;
    for (Box box; box.value < board.shape().boxCount(); ++box.value) {
        if (seen[box.value] || board.missingEdges(box) != missing)
            continue;

        seen.set(box.value);
        Corridor corridor{.boxes = {box}};
        const auto oneWay = freeEdgeOf(board, box);
        extend(board, corridor, seen, box, oneWay);

        // A loop has already come back in by the other edge.
        const auto otherWay = freeEdgeOf(board, box, oneWay);
        if (otherWay && corridor.edges.back() != otherWay) {
            std::ranges::reverse(corridor.edges);
            std::ranges::reverse(corridor.boxes);
            extend(board, corridor, seen, box, otherWay);
        }
        corridors.push_back(std::move(corridor));
    }

    std::ranges::stable_sort(corridors, {}, [](const Corridor& corridor) { return corridor.boxes.size(); });
    return corridors;
}

} // namespace

std::vector<Corridor> corridorsToTake(const Board& board)
{
    std::vector<Corridor> corridors = corridorsThrough(board, 1);
    std::ranges::reverse(corridors);
    return corridors;
}

std::vector<Corridor> corridorsToGive(const Board& board)
{
    return corridorsThrough(board, 2);
}

std::vector<Edge> neutralEdges(const Board& board)
{
    std::vector<Edge> edges = board.freeEdges();
    std::erase_if(edges, [&](Edge edge) {
        return std::ranges::any_of(board.shape().boxesBeside(edge),
                                   [&](Box box) { return board.missingEdges(box) <= 2; });
    });
    return edges;
}

} // namespace kostka::szewc
