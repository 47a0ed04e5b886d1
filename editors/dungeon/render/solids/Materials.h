#pragma once

#include <QImage>

namespace kostka::dungeon {

/// What furniture and roofs are made of. The pictures from Books on are stretched over one face.
enum class Material {
    Oak,
    Pine,
    Staves,
    Iron,
    Brass,
    Masonry,
    Cloth,
    Linen,
    Water,
    Tiles,
    Slates,
    Books,
    Lettering,
    Carving
};

/// It is opaque.
QImage materialPicture(Material material);

} // namespace kostka::dungeon
