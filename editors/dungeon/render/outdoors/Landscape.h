#pragma once

#include "editors/dungeon/render/outdoors/SkyPictures.h"
#include "editors/dungeon/render/scene/SideLook.h"

namespace kostka::dungeon {

/// What stands round an eye outdoors, and is seen over walls: trees and roofs. Unlike the rest of the view it follows
/// the plan, because no exit leads to what grows behind a fence. Places are counted from the eye's own cell.
class Landscape
{
public:
    /// What is on one cell.
    struct Plot
    {
        enum class Use { Wild, Wood, Open, Built };

        Use use = Use::Wild;
        SectorId sector;
        std::optional<Look> front; ///< of what is built

        bool isHouse() const { return use == Use::Built && front && isHouseLook(*front); }
    };

    struct Planting
    {
        const Texture* texture = nullptr;
        float depth = 0;
        float left = 0; ///< to the right of the line of sight
        QSizeF size;
        bool isMirrored = false;
    };

    Landscape(const Scene& scene, Cell eye, TextureChooser& dresser, TextureStore& textures);

    const Plot& at(QPoint cell) const;

    /// Those ahead of the camera, from the back to the front.
    const std::vector<Planting>& plants() const { return m_plants; }
    const std::vector<Solid>& roofs() const { return m_roofs; }

private:
    static constexpr int radius = farthestOutdoors + 1;
    static constexpr int side = 2 * radius + 1;

    Plot& edit(QPoint cell);
    void surveySectors();
    void surveyBeyond(QPoint cell, Direction direction, const TextureChooser& dresser);
    void plantWood(QPoint cell);
    void plant(Plant plant, QPointF position, uint chance);
    void addRoof(QPoint cell, Direction direction);

    /// The same for a cell from wherever it is seen.
    uint chanceOf(QPoint cell, int salt) const;

    const Scene& m_scene;
    Cell m_eye;
    QPointF m_ahead;
    TextureStore& m_textures;

    std::vector<Plot> m_plots; ///< row after row, and then one for all that lies farther off
    std::vector<Planting> m_plants;
    std::vector<Solid> m_roofs;
};

} // namespace kostka::dungeon
