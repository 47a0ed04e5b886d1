#include "editors/dungeon/render/scene/Scene.h"

#include "editors/dungeon/render/scene/Surfaces.h"
#include "libgame/dungeon/media/Figures.h"

namespace kostka::dungeon {
namespace {

constexpr qsizetype mostFiguresInHeap = 5;

/// A point `inset` inside a side, and `along` it to the right of someone who faces it.
QPointF pointBySide(Direction side, double inset, double along)
{
    return QPointF(0.5, 0.5) + unitStep(side) * (0.5 - inset) + unitStep(turned(side, 1)) * along;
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
            const QPointF spot = spots[size_t(item - first)];
            figures.push_back({.picture = pictures.of(items[item].kind),
                               .sector = corner.sector,
                               .position = pointBySide(corner.direction, spot.x(), spot.y()),
                               .tag = FigureSource{FigureSource::List::Piles, holder, item}.tag()});
        }
    }

    for (qsizetype holder = 0; holder < map.niches.size(); ++holder) {
        const Niche& niche = map.niches[holder];
        if (!map.has(niche.side.sector) || !map.side(niche.side).hasNiche)
            continue;

        const qsizetype count = std::min(niche.items.size(), mostFiguresInHeap);
        for (qsizetype shown = 0; shown < count; ++shown) {
            const qsizetype item = niche.items.size() - count + shown;
            const double x = niche.centreX + niche.width * ((double(shown) + 1) / double(count + 1) - 0.5);
            const double along = std::clamp(x / wallSize.width() - 0.5, -0.49, 0.49);
            figures.push_back({.picture = pictures.of(niche.items[item]),
                               .sector = niche.side.sector,
                               .position = pointBySide(niche.side.direction, 0.005, along),
                               .lift = (niche.bottom + 5.0) / wallSize.height(),
                               .tag = FigureSource{FigureSource::List::Niches, holder, item}.tag()});
        }
    }
    return figures;
}

std::vector<Figure> placedFigures(const Adventure& adventure, const Map& map)
{
    std::vector<Figure> figures = itemFigures(adventure, map);
    std::map<MonsterKindId, QString> pictures;

    for (qsizetype holder = 0; holder < map.monsters.size(); ++holder) {
        const PlacedMonster& monster = map.monsters[holder];
        const auto [picture, isNew] = pictures.try_emplace(monster.kind);
        if (isNew) {
            const MonsterKind* kind = adventure.monsterKind(map, monster.kind);
            picture->second = pictureFor(adventure, kind ? *kind : MonsterKind{.id = monster.kind});
        }
        figures.push_back({.picture = picture->second,
                           .sector = monster.place.sector,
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
