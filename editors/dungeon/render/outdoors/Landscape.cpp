#include "editors/dungeon/render/outdoors/Landscape.h"

#include "libgame/core/Random.h"

#include <cmath>

namespace kostka::dungeon {
namespace {

/// From -0.5 to 0.5, from one byte of a random number.
double strayOf(uint chance, int byte)
{
    return double(chance >> (8 * byte) & 255) / 255 - 0.5;
}

Plant treeFor(uint chance)
{
    return std::array{Plant::Oak, Plant::Fir, Plant::Oak, Plant::Birch, Plant::Fir}[chance % 5];
}

QPoint cellBeside(QPoint cell, Direction direction)
{
    return cell + unitStep(direction).toPoint();
}

} // namespace

Landscape::Landscape(const Scene& scene, Cell eye, TextureChooser& dresser, TextureStore& textures)
    : m_scene(scene)
    , m_eye(eye)
    , m_ahead(scene.camera.ahead())
    , m_textures(textures)
    , m_plots(side * side + 1)
{
    const auto forEachCell = [](const auto& visit) {
        for (int y = 1 - radius; y < radius; ++y) {
            for (int x = 1 - radius; x < radius; ++x)
                visit(QPoint(x, y));
        }
    };

    surveySectors();
    forEachCell([&](QPoint cell) {
        for (size_t i = 0; at(cell).use == Plot::Use::Open && i < allDirections.size(); ++i)
            surveyBeyond(cell, allDirections[i], dresser);
    });

    forEachCell([&](QPoint cell) {
        if (QPointF::dotProduct(QPointF(cell), m_ahead) < -2)
            return;

        plantWood(cell);
        for (size_t i = 0; at(cell).isHouse() && i < allDirections.size(); ++i)
            addRoof(cell, allDirections[i]);

        if (at(cell).isHouse() && chanceOf(cell, 0) % 4 == 0) {
            const QVector3D middle(QPointF(cell) + QPointF(0.5, 0.5));
            m_roofs.push_back(Solid::box(middle + QVector3D(-0.08F, -0.08F, 0.95F),
                                         middle + QVector3D(0.08F, 0.08F, 1.36F),
                                         &textures.material(Material::Masonry)));
        }
    });

    std::ranges::sort(m_plants, std::greater(), &Planting::depth);
}

const Landscape::Plot& Landscape::at(QPoint cell) const
{
    const int index = (cell.y() + radius) * side + cell.x() + radius;
    return std::max(std::abs(cell.x()), std::abs(cell.y())) > radius ? m_plots.back() : m_plots[size_t(index)];
}

Landscape::Plot& Landscape::edit(QPoint cell)
{
    const int index = (cell.y() + radius) * side + cell.x() + radius;
    return m_plots[size_t(index)];
}

void Landscape::surveySectors()
{
    const Map& map = m_scene.map;
    map.forEachSector([&](SectorId id, const Sector& sector) {
        const QPoint cell(sector.cell.x - m_eye.x, sector.cell.y - m_eye.y);
        if (sector.cell.layer != m_eye.layer || std::max(std::abs(cell.x()), std::abs(cell.y())) > radius)
            return;

        if (sector.isOutdoors()) {
            edit(cell) = {Plot::Use::Open, id};
            return;
        }

        // A wall outside may say more.
        edit(cell) = {Plot::Use::Built, id, isInHouse(map, id) ? std::optional(Look::Timbered) : std::nullopt};
    });
}

/// A wall tells what lies behind it.
void Landscape::surveyBeyond(QPoint cell, Direction direction, const TextureChooser& dresser)
{
    const Place place{at(cell).sector, direction};
    const Side& wall = m_scene.map.side(place);
    const auto look = wall.showsPrimary() ? wallLookOf(m_scene.map, wall.primary) : std::nullopt;
    Plot& beyond = edit(cellBeside(cell, direction));

    if (look == Look::Trees) {
        const bool isBetweenSectors = beyond.use == Plot::Use::Open;
        const QPointF middle =
            QPointF(cell) + QPointF(0.5, 0.5) + unitStep(direction) * (isBetweenSectors ? 0.5 : 0.68);

        // A wall between two sectors is planted from one of them.
        if (isBetweenSectors && direction >= Direction::South &&
            wallLookOf(m_scene.map, m_scene.map.side({beyond.sector, opposite(direction)}).primary) == look)
            return;

        for (const int along : {-1, 0, 1})
            plant(Plant::Bush, middle + unitStep(turned(direction, 1)) * (0.32 * along),
                  chanceOf(cell, 3 * int(direction) + along + 8));
        if (isBetweenSectors)
            plant(treeFor(chanceOf(cell, int(direction))), middle, chanceOf(cell, 4));
        if (beyond.use == Plot::Use::Wild)
            beyond.use = Plot::Use::Wood;
    } else if (beyond.use != Plot::Use::Open && look != Look::Hedge && look != Look::Fence &&
               (wall.showsPrimary() || beyond.use == Plot::Use::Built)) {
        beyond.use = Plot::Use::Built;
        beyond.front = dresser.frontAt(place);
    }
}

/// A second row grows behind the first, so that a wood looks deep.
void Landscape::plantWood(QPoint cell)
{
    const auto hasBeside = [&](Plot::Use use) {
        return std::ranges::any_of(allDirections,
                                   [&](Direction each) { return at(cellBeside(cell, each)).use == use; });
    };

    const Plot::Use use = at(cell).use;
    if (use == Plot::Use::Wood ||
        (use == Plot::Use::Wild && hasBeside(Plot::Use::Wood) && !hasBeside(Plot::Use::Open))) {
        const uint chance = chanceOf(cell, 1);
        plant(treeFor(chanceOf(cell, 2)),
              QPointF(cell) + QPointF(0.5 + 0.4 * strayOf(chance, 0), 0.5 + 0.4 * strayOf(chance, 1)), chance);
    }
}

void Landscape::plant(Plant plant, QPointF position, uint chance)
{
    constexpr double nearest = 0.2;

    const QPointF offset = position - m_scene.camera.position;
    const double depth = QPointF::dotProduct(offset, m_ahead);
    const double aside = QPointF::dotProduct(offset, {-m_ahead.y(), m_ahead.x()});
    const QSizeF size = sizeOf(plant) * (1 + 0.3 * strayOf(chance, 2));

    // No view is as wide as a right angle.
    if (depth > nearest && std::abs(aside) < depth + size.width() && std::hypot(depth, aside) < farthestOutdoors)
        m_plants.push_back(
            {&m_textures.plant(plant), float(depth), float(aside - size.width() / 2), size, strayOf(chance, 3) > 0.2});
}

/// One slope, from the eaves over a wall up to the cell's middle. At a corner it is mitred to meet the next.
void Landscape::addRoof(QPoint cell, Direction direction)
{
    constexpr float eaves = 0.08F;
    constexpr float underside = wallHeight - 0.035F;
    constexpr float ridge = 1.2F;

    const QPoint outside = cellBeside(cell, direction);
    const QPointF toEye = m_scene.camera.position - QPointF(cell) - QPointF(0.5, 0.5);
    if (at(outside).isHouse() || QPointF::dotProduct(toEye, unitStep(direction)) < 0.5 - eaves)
        return;

    const Texture* timber = &m_textures.material(Material::Oak);
    const Texture* covering =
        &m_textures.material(at(cell).front == Look::Cottage ? Material::Slates : Material::Tiles);

    Solid roof{{}, {-1, -0.5F, underside}, {1, eaves, ridge}};
    roof.cut({0, 0, -1}, roof.low, timber).cut({0, -1, 0}, roof.low, nullptr).cut({0, 1, 0}, roof.high, timber);
    roof.cut({0, ridge - wallHeight, 0.5F + eaves}, {0, eaves, wallHeight - 0.01F}, covering);

    for (const int end : {-1, 1}) {
        const Direction along = turned(opposite(direction), end);
        const float mitre = !at(cellBeside(cell, along)).isHouse()     ? -1.0F
                            : at(cellBeside(outside, along)).isHouse() ? 1.0F
                                                                       : 0.0F;
        roof.cut({float(end), mitre, 0}, {0.5F * float(end), 0, 0}, nullptr);
        (end < 0 ? roof.low : roof.high).setX(float(end) * (mitre > 0 ? 1 : 0.5F + eaves));
    }
    m_roofs.push_back(roof.transform(againstSide(opposite(direction), outside)));
}

uint Landscape::chanceOf(QPoint cell, int salt) const
{
    const auto x = quint64(quint32(m_eye.x + cell.x()));
    const auto y = quint64(quint32(m_eye.y + cell.y()));
    return uint(Random{(x << 32 | y) * 31 + quint64(salt)}.next() >> 16);
}

} // namespace kostka::dungeon
