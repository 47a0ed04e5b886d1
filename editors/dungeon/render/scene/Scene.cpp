#include "editors/dungeon/render/scene/Scene.h"

#include "editors/dungeon/render/scene/Surfaces.h"
#include "editors/dungeon/render/solids/FurnitureShapes.h"
#include "libgame/dungeon/media/Figures.h"
#include "libgame/dungeon/media/Furniture.h"
#include "libgame/dungeon/multiactions/GameEffect.h"

namespace kostka::dungeon {
namespace {

constexpr qsizetype mostFiguresInHeap = 5;

/// A point `inset` inside a side, and `along` it to the right of someone who faces it.
QPointF pointBySide(Direction side, double inset, double along)
{
    return QPointF(0.5, 0.5) + unitStep(side) * (0.5 - inset) + unitStep(turned(side, 1)) * along;
}

/// The item that is shown at `index` of `count`, with no picture yet.
Figure figureInNiche(const Map& map, const Niche& niche, int index, int count)
{
    Figure figure{.sector = niche.side.sector};

    if (const auto look = furnitureAt(map, niche.side)) {
        const QVector3D spot = placementOfFurniture(niche.side.direction, map.side(niche.side).secondaryX)
                                   .map(spotOnFurniture(*look, index, count));
        figure.position = spot.toPointF();
        figure.lift = spot.z() / wallHeight;
        figure.scale = 0.75;
        figure.isPutDown = look == Look::Table || look == Look::Altar || look == Look::Counter;
        return figure;
    }

    const double x = niche.centreX + niche.width * ((index + 1.0) / (count + 1) - 0.5);
    figure.position = pointBySide(niche.side.direction, 0.005, std::clamp(x / wallSize.width() - 0.5, -0.49, 0.49));
    figure.lift = (niche.bottom + 5.0) / wallSize.height();
    return figure;
}

/// Finds the picture of each kind once.
class ItemPictures
{
public:
    explicit ItemPictures(const Adventure& adventure)
        : m_adventure(adventure)
        , m_names(adventure.itemKinds.size())
    {}

    QString of(ItemId id)
    {
        const ItemKind* kind = m_adventure.itemKind(id);
        if (!kind)
            return pictureFor(m_adventure, ItemKind());
        if (m_names[id.value].isEmpty())
            m_names[id.value] = pictureFor(m_adventure, *kind);
        return m_names[id.value];
    }

private:
    const Adventure& m_adventure;
    QStringList m_names;
};

/// What a shop's empty counter displays.
QList<ItemId> waresOn(const Adventure& adventure, const Map& map, const Niche& niche)
{
    if (!niche.items.isEmpty() || furnitureAt(map, niche.side) != Look::Counter)
        return {};

    for (const effect::OpensShop& opened : only<effect::OpensShop>(effectsOf(map.side(niche.side).program))) {
        if (const Shop* shop = adventure.shop(opened.shop))
            return itemsForSale(adventure, *shop).mid(0, mostFiguresInHeap);
    }
    return {};
}

} // namespace

qint64 FigureSource::tag() const
{
    return ~(qint64(holder) << 32 | qint64(item) << 2 | qint64(list));
}

std::optional<FigureSource> FigureSource::ofTag(qint64 tag)
{
    if (tag >= 0)
        return std::nullopt;
    return FigureSource{List(~tag & 3), qsizetype(~tag >> 32), qsizetype(quint32(~tag) >> 2)};
}

Figure monsterFigure(const Adventure& adventure, const MonsterKind& kind, MonsterPose pose, double seconds)
{
    constexpr double framesASecond = 4;

    QString picture = pose == MonsterPose::Striking ? kind.attackPicture
                      : pose == MonsterPose::Hurt   ? kind.hurtPicture
                                                    : QString();
    if (picture.isEmpty())
        picture = kind.frames.value(qsizetype(std::abs(seconds) * framesASecond) % (kind.frames.size() + 1) - 1);

    const bool exists = !picture.isEmpty() && (adventure.asset(picture) || ownFigureNamed(picture));
    return {.picture = exists ? picture : pictureFor(adventure, kind), .scale = kind.size / 100.0};
}

std::vector<Figure> itemFigures(const Adventure& adventure, const Map& map)
{
    ItemPictures pictures(adventure);
    std::vector<Figure> figures;

    // A pile lies ahead and to the left of someone who faces its direction, and spreads along both sides.
    for (qsizetype holder = 0; holder < map.piles.size(); ++holder) {
        const auto& [corner, items] = map.piles[holder];
        const qsizetype first = std::max<qsizetype>(0, items.size() - mostFiguresInHeap);

        for (qsizetype item = first; item < items.size(); ++item) {
            constexpr std::array<QPointF, mostFiguresInHeap> spots{
                {{0.14, -0.34}, {0.145, -0.25}, {0.17, -0.3}, {0.15, -0.17}, {0.175, -0.21}}};
            QPointF spot = spots[size_t(item - first)];

            // Furniture leaves only the corner free.
            if (map.has(corner.sector) && furnitureAt(map, corner))
                spot.ry() = spot.y() / 3 - 0.33;

            figures.push_back({.picture = pictures.of(items[item].kind),
                               .sector = corner.sector,
                               .position = pointBySide(corner.direction, spot.x(), spot.y()),
                               .tag = FigureSource{FigureSource::List::Piles, holder, item}.tag(),
                               .isPutDown = true});
        }
    }

    for (qsizetype holder = 0; holder < map.niches.size(); ++holder) {
        const Niche& niche = map.niches[holder];
        if (!map.has(niche.side.sector) || !map.side(niche.side).hasNiche || isShutChest(map, niche.side))
            continue;

        const QList<ItemId> wares = waresOn(adventure, map, niche);
        for (int shown = 0; shown < wares.size(); ++shown)
            figures.emplace_back(figureInNiche(map, niche, shown, int(wares.size()))).picture =
                pictures.of(wares[shown]);

        const qsizetype count = std::min(niche.items.size(), mostFiguresInHeap);
        for (qsizetype shown = 0; shown < count; ++shown) {
            const qsizetype item = niche.items.size() - count + shown;
            Figure& figure = figures.emplace_back(figureInNiche(map, niche, int(shown), int(count)));
            figure.picture = pictures.of(niche.items[item]);
            figure.tag = FigureSource{FigureSource::List::Niches, holder, item}.tag();
        }
    }
    return figures;
}

std::vector<Figure> placedFigures(const Adventure& adventure, const Map& map)
{
    std::vector<Figure> figures = itemFigures(adventure, map);
    std::map<MonsterKindId, Figure> ofKinds;

    for (qsizetype holder = 0; holder < map.monsters.size(); ++holder) {
        const PlacedMonster& monster = map.monsters[holder];
        const auto [ofKind, isNew] = ofKinds.try_emplace(monster.kind);
        if (isNew) {
            const MonsterKind* kind = adventure.monsterKind(map, monster.kind);
            ofKind->second = monsterFigure(adventure, kind ? *kind : MonsterKind{.id = monster.kind});
        }
        figures.push_back({.picture = ofKind->second.picture,
                           .sector = monster.place.sector,
                           .scale = ofKind->second.scale,
                           .facing = monster.place.direction,
                           .tag = FigureSource{FigureSource::List::Monsters, holder}.tag()});
    }
    return figures;
}

Scene authoredScene(const Adventure& adventure, const Map& map, Place viewpoint)
{
    Scene scene{adventure, map, Camera::at(viewpoint), placedFigures(adventure, map)};

    // A monster in the same sector steps back, or it would fill the picture.
    for (Figure& figure : scene.figures) {
        if (figure.facing && figure.sector == viewpoint.sector)
            figure.position = pointBySide(viewpoint.direction, 0.1, 0);
    }
    return scene;
}

} // namespace kostka::dungeon
