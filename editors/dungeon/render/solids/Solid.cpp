#include "editors/dungeon/render/solids/Solid.h"

#include "editors/dungeon/render/Camera.h"

#include <cmath>
#include <numbers>

namespace kostka::dungeon {
namespace {

constexpr float repeatsInSector = 2;
constexpr size_t topFace = 0;
constexpr size_t frontFace = 2;

} // namespace

Solid Solid::box(QVector3D low, QVector3D high, const Texture* texture)
{
    Solid solid{{}, low, high};
    for (const QVector3D axis : {QVector3D(0, 0, 1), QVector3D(0, 1, 0), QVector3D(1, 0, 0)})
        solid.cut(axis, high, texture).cut(-axis, low, texture);
    return solid;
}

Solid Solid::drum(QPointF centre, float radius, float bottom, float top, const Texture* texture)
{
    constexpr int sides = 14;

    const QVector3D middle(centre);
    const float reach = 1.03F * radius;
    Solid solid{{}, middle + QVector3D(-reach, -reach, bottom), middle + QVector3D(reach, reach, top)};
    solid.cut({0, 0, 1}, solid.high, texture).cut({0, 0, -1}, solid.low, texture);

    for (int side = 0; side < sides; ++side) {
        const float angle = 2 * std::numbers::pi_v<float> * float(side) / sides;
        const QVector3D normal(std::cos(angle), std::sin(angle), 0);
        solid.cut(normal, middle + normal * radius, texture);
        solid.faces.back().origin.rx() =
            -angle * radius * repeatsInSector - QVector3D::dotProduct(solid.faces.back().across, middle);
    }
    return solid;
}

Solid& Solid::cut(QVector3D normal, QVector3D point, const Texture* texture)
{
    normal.normalize();
    const QVector3D across =
        std::abs(normal.z()) > 0.999F ? QVector3D(1, 0, 0) : QVector3D(normal.y(), -normal.x(), 0).normalized();
    faces.push_back({normal, QVector3D::dotProduct(normal, point), texture, across * repeatsInSector,
                     QVector3D::crossProduct(normal, across) * repeatsInSector});
    return *this;
}

Solid& Solid::withFront(const Texture& picture)
{
    Face& face = faces[frontFace];
    face.texture = &picture;
    face.across = {1 / (high.x() - low.x()), 0, 0};
    face.down = {0, 0, 1 / (low.z() - high.z())};
    face.origin = {-low.x() * face.across.x(), -high.z() * face.down.z()};
    return *this;
}

Solid& Solid::withTop(const Texture& texture)
{
    faces[topFace].texture = &texture;
    return *this;
}

Solid& Solid::transform(const QMatrix4x4& move)
{
    const QVector3D shift = move.map(QVector3D());
    for (Face& face : faces) {
        face.normal = move.mapVector(face.normal);
        face.across = move.mapVector(face.across);
        face.down = move.mapVector(face.down);
        face.offset += QVector3D::dotProduct(face.normal, shift);
        face.origin -= QPointF(QVector3D::dotProduct(face.across, shift), QVector3D::dotProduct(face.down, shift));
    }

    const QVector3D middle = move.map((low + high) / 2);
    const QVector3D half = (high - low) / 2;
    QVector3D reach;
    for (int row = 0; row < 3; ++row) {
        for (int column = 0; column < 3; ++column)
            reach[row] += std::abs(move(row, column)) * half[column];
    }
    low = middle - reach;
    high = middle + reach;
    return *this;
}

QMatrix4x4 againstSide(Direction direction, QPointF corner)
{
    QMatrix4x4 move;
    move.translate(QVector3D(corner + QPointF(0.5, 0.5) + unitStep(direction) / 2));
    move.rotate(90.0F * float(direction), 0, 0, 1);
    return move;
}

} // namespace kostka::dungeon
