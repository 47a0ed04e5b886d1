#pragma once

#include "editors/dungeon/render/scene/Flats.h"
#include "editors/dungeon/render/scene/PixelColumn.h"
#include "editors/dungeon/render/scene/VisibleScene.h"
#include "editors/dungeon/render/solids/SolidPainter.h"

namespace kostka::dungeon {

/// Paints one column of the view by following a ray from exit to exit.
///
/// What is opaque is painted from the front to the back, and narrows the window through which the ray looks on,
/// so each pixel is painted once. What may be clear is noted on the way, and laid over that from the back.
/// Solids are painted in between. Outdoors, what is left of the window shows the sky.
class RayCaster
{
public:
    /// The camera's sector must exist.
    RayCaster(const Scene& scene, QSize size, TextureStore& textures);

    void paint(int x, std::span<QRgb> pixels);

    /// Of the figure at that row of the column that was painted last.
    std::optional<qint64> tagAt(int row) const;

private:
    struct Overlay
    {
        float depth = 0;
        Strip strip;
        Rows rows;
        const Billboard* sprite = nullptr; ///< null for a decal
    };

    /// What the ray can still see from one depth on.
    struct Opening
    {
        float depth = 0;
        Rows rows;
        const Landscape* landscape = nullptr; ///< null indoors
    };

    struct SolidOnRay
    {
        const Solid* solid = nullptr;
        QPointF eye;
        float depth = 0;
        const Lighting* lighting = nullptr;
    };

    /// An upright surface where the ray meets it.
    struct Upright
    {
        float depth = 0;
        float across = 0;
        float pixels = 0; ///< how wide a sector of it is on the screen
        Shade shade;
    };

    void follow();
    void enter(const StagedSector& sector);
    StagedSector* leave(StagedSector& sector, Direction exit, float depth);
    void noteWindow(float depth) { m_windows.push_back({depth, m_window, m_landscape}); }
    void noteFurniture(const StagedSector& sector, Depths depths);
    void crossRelief(const StagedSector& sector, Depths depths);
    void crossTerrace(const StagedSector& sector, const Terrace& terrace, const Terrace& boundary, Depths depths);
    void paintFlats(const StagedSector& sector, const Terrace& terrace, float depth);
    void paintEdges(const Upright& upright, const Texture& texture, float floor, float ceiling);
    void paintSide(const StagedSector& sector, const SideLook& look, Direction direction, float depth);
    void noteSprites(const StagedSector& sector, Depths depths, bool endsHere);
    void note(const Overlay& overlay);

    // RayCasterOutdoors.cpp
    StagedSector* crossPlan(const StagedSector& sector, Direction exit, float depth);
    void narrowAtCrest(Rows above, int end, float depth, bool isSolid);
    void paintSky(Rows rows);
    void addLandscape(const Landscape& landscape);
    const std::vector<const Landscape::Planting*>& plantsInBatch(const Landscape& landscape);

    /// Where that landscape shows at a depth: ahead, and above a doorway.
    std::array<Rows, 2> rowsOfLandscape(const Landscape& landscape, float depth) const;

    Upright uprightAt(float depth, const Terrace::Face& face) const;
    Shade spriteShade(const Billboard& sprite, float depth) const;
    Strip wallStrip(const Upright& upright, const Texture& texture) const;
    const Opening& windowAt(float depth) const;

    /// Where something that high is on the screen.
    float screenY(float height, float depth) const { return m_horizon + (m_eyeHeight - height) * m_focus / depth; }

    const Scene& m_scene;
    QSize m_size;
    float m_focus; ///< how many pixels wide a sector is at depth 1
    float m_horizon;
    float m_eyeHeight;
    QPointF m_ahead;
    QPointF m_right;
    Lighting m_carriedLight;
    Lighting m_daylight;
    TextureStore& m_textures;
    VisibleScene m_stage;
    Flats m_flats;
    SolidPainter m_solids;

    /// By Direction, once they are needed.
    struct Horizon
    {
        const Texture* sky = nullptr;
        const Texture* backdrop = nullptr;
        float backdropShare = 1; ///< of the sky's height
    };
    std::array<Horizon, 4> m_horizons;

    // The plants that the present batch of columns may show.
    std::pair<const Landscape*, int> m_plantsFor;
    std::vector<const Landscape::Planting*> m_plants;

    // Of the present column.
    int m_x = 0;
    PixelColumn m_column;
    Ray m_ray;
    double m_sideways = 0; ///< how far the ray goes to the right for each unit of depth
    float m_rayLength = 1;
    float m_brightness = 1; ///< of the terrace that the ray is over
    Rows m_window;
    QPoint m_offset;                        ///< how many cells the ray has gone
    const Lighting* m_lighting = nullptr;   ///< of the sector that it is in
    const Landscape* m_landscape = nullptr; ///< likewise
    Opening m_aboveDoorway;                 ///< the sky over the first one that it has gone through from outdoors
    std::vector<Opening> m_windows;
    std::vector<SolidOnRay> m_furniture;
    std::vector<Overlay> m_overlays; ///< from the back to the front
};

} // namespace kostka::dungeon
