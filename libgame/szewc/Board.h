#pragma once

#include "libgame/szewc/Shape.h"

#include <array>
#include <bitset>

namespace kostka::szewc {

/// Which edges are drawn. It knows no players and no score.
class Board
{
public:
    explicit Board(Shape shape = {});

    /// Reads "torus|flat W H HBITS VBITS".
    static Result<Board> parse(const QString& position);
    QString toString() const;

    const Shape& shape() const { return m_shape; }
    bool isDrawn(Edge edge) const { return m_drawn[edge.value]; }
    bool isFull() const { return int(m_drawn.count()) == m_shape.edgeCount(); }
    std::vector<Edge> freeEdges() const;

    /// How many more edges close the box.
    int missingEdges(Box box) const { return m_missing[box.value]; }

    /// Draws a free edge, and returns how many boxes that closes.
    int draw(Edge edge);

    bool operator==(const Board&) const = default;

private:
    Shape m_shape;
    std::bitset<Shape::mostEdges> m_drawn;
    std::array<qint8, size_t(Shape::longestSide) * Shape::longestSide> m_missing{};
};

} // namespace kostka::szewc
