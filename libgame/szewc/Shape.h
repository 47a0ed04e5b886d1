#pragma once

#include "libgame/core/Description.h"
#include "libgame/core/Id.h"

#include <QVarLengthArray>

#include <optional>

namespace kostka::szewc {

/// Edges are numbered from 0: the horizontal ones row by row, then the vertical ones.
using Edge = Id<struct EdgeTag>;

/// Boxes are numbered from 0, row by row.
using Box = Id<struct BoxTag>;

enum class Topology { Torus, Flat };
enum class Orientation { Horizontal, Vertical };

Codec<Topology> topologyCodec();

/// Where an edge lies: the top (horizontal) or the left (vertical) of box (x, y).
struct EdgePlace
{
    Orientation orientation = Orientation::Horizontal;
    int x = 0;
    int y = 0;

    bool operator==(const EdgePlace&) const = default;
};

/// The size and topology of a board, and how its edges and boxes touch.
struct Shape
{
    static constexpr int longestSide = 10;
    static constexpr int mostEdges = 2 * longestSide * (longestSide + 1);

    Topology topology = Topology::Torus;
    int width = 5;
    int height = 5;

    bool isTorus() const { return topology == Topology::Torus; }
    int boxCount() const { return width * height; }
    int horizontalEdgeCount() const { return width * (isTorus() ? height : height + 1); }
    int edgeCount() const { return horizontalEdgeCount() + height * (isTorus() ? width : width + 1); }

    /// A torus wraps any coordinates round; a flat board has nothing beyond its border.
    std::optional<Box> boxAt(int x, int y) const;
    std::optional<Edge> edgeAt(EdgePlace place) const;
    EdgePlace placeOf(Edge edge) const;

    /// Each is listed once, although on a torus one box wide an edge is two sides of its box.
    QVarLengthArray<Edge, 4> edgesOf(Box box) const;
    QVarLengthArray<Box, 2> boxesBeside(Edge edge) const;

    /// "h,x,y" or "v,x,y".
    QString edgeName(Edge edge) const;
    Result<Edge> parseEdge(const QString& name) const;

    static Description<Shape> describe();
    bool operator==(const Shape&) const = default;
};

} // namespace kostka::szewc
