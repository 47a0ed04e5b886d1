#pragma once

#include "editors/dungeon/render/outdoors/Landscape.h"
#include "editors/dungeon/render/scene/Relief.h"

#include <unordered_map>

namespace kostka::dungeon {

/// An upright picture that faces the camera: a figure, its shadow, or a part of its health bar.
struct Billboard
{
    const Texture* texture = nullptr;
    QPointF position;
    QRectF bounds; ///< in sectors: to the right of `position`, and down from the level of the floor
    bool isMirrored = false;
    bool glows = false;
    QRgb tint = 0;
    float tintShare = 0;
    std::optional<qint64> tag;
    float opacity = 1;
};

/// A sprite that a ray may meet in a sector.
struct SpriteInSector
{
    const Billboard* sprite = nullptr;
    QPointF position;   ///< in that sector's coordinates
    bool isOwn = false; ///< and does not only reach in from a neighbour
};

/// One sector, ready to be painted.
struct StagedSector
{
    SectorId id;
    Cell cell;
    Relief relief;
    const Texture* ceiling = nullptr; ///< null outdoors
    std::vector<Solid> furniture;
    std::vector<SpriteInSector> sightings;

    // By Direction. VisibleScene fills these in.
    std::array<std::optional<SideLook>, 4> sides;
    std::array<std::optional<StagedSector*>, 4> beyond;
};

/// The part of a scene that rays have reached. It is built for one picture, so a picture's cost does not grow with the
/// map.
class VisibleScene
{
public:
    VisibleScene(const Scene& scene, TextureStore& textures);

    /// Needs a sector in use.
    StagedSector& sector(SectorId id);

    const SideLook& side(StagedSector& sector, Direction direction);

    /// Null if there is no exit.
    StagedSector* beyond(StagedSector& sector, Direction direction);

    /// The land as it lies for a ray that is in that sector, `offset` cells from the eye. There is more than one only
    /// if exits leave the plan. Null if there are too many.
    const Landscape* landscapeAround(const StagedSector& sector, QPoint offset);

    /// Grass with nothing on it, for the cells outdoors that have no sector.
    StagedSector& wilds();

    SideLook outerWall(std::optional<Look> look) { return m_dresser.outerWall(look); }

private:
    /// A figure, in the sector that its middle is in.
    struct Standing
    {
        SectorId sector;
        QPointF position;
        const Figure* figure = nullptr;
    };

    Standing standingOf(const Figure& figure) const;
    std::optional<SectorId> walkedTo(Place place) const;
    std::vector<SpriteInSector> sightingsIn(SectorId id);
    const std::vector<Billboard>& spritesIn(SectorId id);
    void addSprites(std::vector<Billboard>& sprites, const Standing& standing);
    void addSparks(std::vector<Billboard>& sprites);

    const Scene& m_scene;
    TextureStore& m_textures;
    TextureChooser m_dresser;
    std::vector<Standing> m_standings;      ///< in the order of their sectors
    std::map<Cell, Landscape> m_landscapes; ///< by the cell of the eye
    std::unordered_map<int, StagedSector> m_sectors;
    std::unordered_map<int, std::vector<Billboard>> m_sprites;
};

} // namespace kostka::dungeon
