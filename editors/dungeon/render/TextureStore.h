#pragma once

#include "editors/dungeon/render/Texture.h"
#include "libgame/dungeon/model/Looks.h"

#include <map>

namespace kostka::dungeon {

/// Paints each texture when it is first seen, and keeps it. What it returns lives until trim() is called.
class TextureStore
{
public:
    /// The author's pictures, which maps list by name.
    void useAssets(const QList<Asset>& assets);

    /// The primary, the niche and the secondary as one picture. Null if the side shows nothing.
    const Texture* sideTexture(const Map& map, Place place);

    const Texture& floorTexture(const Map& map, const Sector& sector);
    const Texture& ceilingTexture(const Map& map, const Sector& sector);

    /// Bounds the memory that a long walk past many doors and levers takes.
    void trim();

private:
    /// One of our pictures, or the name of one of the author's.
    using Source = std::variant<Look, std::string>;

    struct SideLook
    {
        std::optional<Source> primary;
        std::optional<Source> secondary;
        double opened = 0;
        double pulled = 0;
        std::array<int, 2> secondaryAt{};
        std::array<int, 4> niche{}; ///< left, top, width and height

        auto operator<=>(const SideLook&) const = default;
    };

    Source sourceOf(const QString& name, Look standIn);
    const QImage& picture(const Source& source);
    QImage paintSide(const SideLook& look);
    const Texture& ground(const QString& name, SectorType type);

    QList<Asset> m_assets;
    std::map<Source, QImage> m_pictures;
    std::map<SideLook, Texture> m_sides;
    std::map<std::pair<Source, SectorType>, Texture> m_grounds;
};

} // namespace kostka::dungeon
