#include "libgame/szewc/BoardMaking.h"

#include "libgame/core/Codecs.h"
#include "libgame/szewc/Corridors.h"

namespace kostka::szewc {
namespace {

Edge nextEdgeToGenerate(const Board& board, Random& random)
{
    if (const auto opened = corridorsToTake(board); !opened.empty())
        return opened.front().edges.front();
    if (const auto neutral = neutralEdges(board); !neutral.empty())
        return neutral[size_t(random.below(int(neutral.size())))];

    auto corridors = corridorsToGive(board);
    random.shuffle(corridors);
    return std::ranges::min(corridors, {}, [](const Corridor& each) { return each.boxes.size(); }).edges.front();
}

} // namespace

Description<BoardRecipe> BoardRecipe::describe()
{
    constexpr int mostPercent = 90;
    const auto side = codec::number(1, Shape::longestSide);

    return Description<BoardRecipe>()
        .field("topology", translate("Szewc", "Board"), &BoardRecipe::topology, topologyCodec())
        .field("width", translate("Szewc", "Width"), &BoardRecipe::width, side)
        .field("height", translate("Szewc", "Height"), &BoardRecipe::height, side)
        .field("variesInSize", translate("Szewc", "Random size"), &BoardRecipe::variesInSize, codec::flag())
        .field("otherWidth", translate("Szewc", "Width up to"), &BoardRecipe::otherWidth, side)
        .field("otherHeight", translate("Szewc", "Height up to"), &BoardRecipe::otherHeight, side)
        .field("percentDrawn", translate("Szewc", "Edges drawn"), &BoardRecipe::percentDrawn,
               codec::number(0, mostPercent));
}

Board generateBoard(const BoardRecipe& recipe, Random random)
{
    const auto side = [&](int one, int other) {
        return recipe.variesInSize ? random.between(std::min(one, other), std::max(one, other)) : one;
    };
    Board board({recipe.topology, side(recipe.width, recipe.otherWidth), side(recipe.height, recipe.otherHeight)});

    const int edges = board.shape().edgeCount();
    const int wanted = std::min(qRound(edges * recipe.percentDrawn / 100.0), edges - 1);
    for (int drawn = 0; drawn < wanted; ++drawn)
        board.draw(nextEdgeToGenerate(board, random));
    return board;
}

Board withEdgeToggled(const Board& board, Edge edge)
{
    Board edited(board.shape());
    for (Edge each; each.value < board.shape().edgeCount(); ++each.value) {
        if (board.isDrawn(each) != (each == edge))
            edited.draw(each);
    }
    return edited;
}

Board reshaped(const Board& board, const Shape& shape)
{
    Board edited(shape);
    for (Edge edge; edge.value < board.shape().edgeCount(); ++edge.value) {
        const EdgePlace place = board.shape().placeOf(edge);
        const auto kept = shape.edgeAt(place);
        if (board.isDrawn(edge) && kept && shape.placeOf(*kept) == place)
            edited.draw(*kept);
    }
    return edited;
}

} // namespace kostka::szewc
