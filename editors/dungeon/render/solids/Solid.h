#pragma once

#include "editors/dungeon/render/scene/Texture.h"
#include "libgame/dungeon/model/Place.h"

#include <QMatrix4x4>
#include <QVector3D>

namespace kostka::dungeon {

/// A convex body: all that lies behind each of its faces. It is measured in sectors, and z is the height.
struct Solid
{
    struct Face
    {
        QVector3D normal;                 ///< outwards, of length 1
        float offset = 0;                 ///< of the face along its normal
        const Texture* texture = nullptr; ///< null for one that another solid hides

        // A point's place in the texture is `origin` plus its products with these two.
        QVector3D across;
        QVector3D down;
        QPointF origin;

        bool glows = false;
    };

    std::vector<Face> faces;
    QVector3D low; ///< with `high`, a box that holds it
    QVector3D high;

    static Solid box(QVector3D low, QVector3D high, const Texture* texture);

    /// An upright prism with so many sides that it looks round.
    static Solid drum(QPointF centre, float radius, float bottom, float top, const Texture* texture);

    /// Takes away what lies in front of a plane.
    Solid& cut(QVector3D normal, QVector3D point, const Texture* texture);

    /// Stretches a picture over the face of a box that looks along y.
    Solid& withFront(const Texture& picture);

    /// For the upper face of a box or drum.
    Solid& withTop(const Texture& texture);

    /// `move` may only turn and shift.
    Solid& transform(const QMatrix4x4& move);

    QRectF footprint() const { return {low.toPointF(), high.toPointF()}; }
};

/// Places what is built against a side: x runs to the right from its middle, and y away from it into the sector.
/// `corner` is that sector's north-west one.
QMatrix4x4 againstSide(Direction direction, QPointF corner = {});

} // namespace kostka::dungeon
