#pragma once

#include "libgame/core/Description.h"

#include <QList>
#include <QRect>

namespace kostka::combat {

/// A set of spots on a map. A square has 8 by 8 of them, so that fog can follow a slanted wall.
/// Copies share their rows until they change.
class FogMask
{
public:
    static constexpr int spotsAcross = 8;

    /// A map has no more columns or rows. Whatever lies outside is in no mask.
    static constexpr int mostSquaresAcross = 1024;

    /// Bit `8 * row + column` is a spot of the square.
    using Spots = quint64;
    static constexpr Spots wholeSquare = ~Spots();

    static FogMask ofSquares(const QRect& squares);

    /// What a round brush covers along a path.
    static FogMask ofStroke(const QList<QPointF>& path, double radius);

    Spots at(QPoint square) const;
    bool contains(QPointF place) const;
    bool isEmpty() const { return m_rows.isEmpty(); }

    /// The least rectangle of squares that holds it all.
    QRect bounds() const;

    void add(QPoint square, Spots spots);
    FogMask& operator|=(const FogMask& other);
    FogMask& operator&=(const FogMask& other);
    FogMask& operator-=(const FogMask& other);

    static Codec<FogMask> codec();
    bool operator==(const FogMask&) const = default;

private:
    void trim();

    QList<QList<Spots>> m_rows; ///< neither it nor a row ends in something empty
};

} // namespace kostka::combat
