#pragma once

#include "editors/dungeon/render/Texture.h"
#include "libgame/dungeon/model/Looks.h"

#include <map>

namespace kostka::dungeon {

/// Paints each texture when it is first seen, and keeps it. What it returns lives until trim() is called.
class TextureStore
{
public:
    /// The primary and the secondary as one picture. Null if the side shows neither.
    const Texture* sideTexture(const Map& map, const Side& side);

    const Texture& floorTexture(const Map& map, const Sector& sector);
    const Texture& ceilingTexture(const Map& map, const Sector& sector);

    /// Bounds the memory that a long walk past many doors and levers takes.
    void trim();

private:
    struct SideLook
    {
        std::optional<Look> primary;
        std::optional<Look> secondary;
        double opened = 0;
        double pulled = 0;
        int secondaryX = 0;
        int secondaryY = 0;

        auto operator<=>(const SideLook&) const = default;
    };

    QImage paintSide(const SideLook& look);
    const QImage& wall(Look look);
    const Texture& ground(const QString& name, SectorType type);

    std::map<Look, QImage> m_walls;
    std::map<SideLook, Texture> m_sides;
    std::map<std::pair<Look, SectorType>, Texture> m_grounds;
};

} // namespace kostka::dungeon
