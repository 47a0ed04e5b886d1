#pragma once

#include <QImage>

namespace kostka::dungeon {

/// A recipe for a surface made of pieces with joints between them. Lengths are in pixels.
struct Stonework
{
    enum class Bond {
        Courses,  ///< rows, each shifted against the last
        Chequers, ///< a grid, with the two colours in turn
        Rubble,   ///< pieces of any shape
    };

    Bond bond = Bond::Courses;
    QSize pieces;    ///< how many across and down
    QRgb colour = 0; ///< each piece lies between this and the next
    QRgb variant = 0;
    QRgb mortar = 0;

    float joint = 2;     ///< half its width
    float bevel = 6;     ///< how wide a piece's rounded edge is
    float relief = 4;    ///< how far a piece stands out
    float wobble = 3;    ///< how far joints stray from their line
    float roughness = 1; ///< 0 is polished

    // From 0 to 1.
    float moss = 0;
    float veins = 0;
    float grain = 0; ///< of wood, running across
};

/// An opaque picture that repeats seamlessly, lit from the upper left. The same recipe always gives the same one.
/// Courses repeat downwards only if their number is even.
QImage paintStonework(const Stonework& work, QSize size);

} // namespace kostka::dungeon
