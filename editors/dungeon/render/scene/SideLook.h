#pragma once

#include "editors/dungeon/render/TextureStore.h"
#include "editors/dungeon/render/scene/Scene.h"
#include "editors/dungeon/render/solids/Solid.h"

#include <QVarLengthArray>

namespace kostka::dungeon {

/// A picture laid over a side.
struct Decal
{
    const Texture* texture = nullptr;
    QRectF bounds; ///< on a wall of 500 by 320, from its top
    bool glows = false;
    bool isInDoorway = false; ///< so the wall above hides it
};

/// How a wall ends against the sky.
enum class Crest { Level, Battlements, Crag, Leaves };

/// What one side is painted with at one moment.
struct SideLook
{
    const Texture* wall = nullptr; ///< opaque; null if there is none
    double raised = 0;             ///< how far the whole wall has slid up, of 320
    bool hasDoorway = false;
    QVarLengthArray<Decal, 4> decals; ///< from the back to the front

    Crest crest = Crest::Level;
    bool isLintel = false; ///< only what rises above the ceiling beyond is there

    bool isSolid() const { return wall && !hasDoorway && !isLintel && raised == 0; }

    /// How high the wall is outdoors, `across` from its left.
    float heightAt(float across) const;
};

/// Chooses textures for a map's pictures. An imported map names pictures that we do not have, so ours stand in.
class TextureChooser
{
public:
    TextureChooser(const Scene& scene, TextureStore& textures);

    // These need a sector in use.
    SideLook lookOf(Place place);
    const Texture& floorOf(const Sector& sector);
    const Texture& ceilingOf(const Sector& sector);

    /// The same as floorOf(), but a path has verges where grass lies beside it.
    const Texture& groundOf(SectorId id);

    /// The furniture that stands in the sector. A piece that the camera is in is left out.
    std::vector<Solid> furnitureIn(SectorId id);

    /// Of our look, or of stone if there is none.
    SideLook outerWall(std::optional<Look> look);

    /// What the wall round a doorway looks like from outdoors. Empty if it is not one of ours.
    std::optional<Look> frontAt(Place place) const;

    /// What doorways, shafts and banks are built of there.
    const Texture& masonryOf(SectorId id);

    /// Null for a picture that cannot be a whole wall.
    const Texture* wallPictured(PictureId id);

private:
    void addPrimary(SideLook& look, Place place);
    void addSecondary(SideLook& look, Place place);
    void addDoorway(SideLook& look, Place place, Look door, double opened);
    void addOrnament(SideLook& look, Place place, Look ornament, QPointF centre, double pulled);
    double progressOf(Place place, const Animation& animation, SideFlag forward) const;
    const Texture& groundNamed(const QString& name, Look standIn);

    const Scene& m_scene;
    const Map& m_map;
    TextureStore& m_textures;
};

} // namespace kostka::dungeon
