#pragma once

#include "editors/dungeon/render/Camera.h"
#include "libgame/dungeon/model/Map.h"

#include <set>

namespace kostka::dungeon {

/// A monster, item or missile: a flat picture that always faces the camera. Heights count a wall as 1.
struct Figure
{
    QString picture; ///< as pictureFor() gives it; an unknown one shows nothing
    SectorId sector;

    /// As Camera::position. It may lie up to a sector outside, and is then carried through the exit on that side.
    QPointF position{0.5, 0.5};

    double lift = 0;  ///< above where it would be by itself, on the floor or in flight
    double scale = 1; ///< of its own size
    std::optional<Direction> facing;

    double hurt = 0;              ///< how red it flashes, from 0 to 1
    std::optional<double> health; ///< for a bar above it, from 0 to 1
    std::optional<qint64> tag;    ///< the caller's own; only a figure with one can be picked
    double stature = 1;           ///< of its height alone, as it falls
    double opacity = 1;
    bool isPutDown = false; ///< an item that rests on the floor or on furniture

    bool operator==(const Figure&) const = default;
};

/// A picture in front of everything, such as a hero's weapon. Lengths count the view's height as 1.
struct CloseUp
{
    QString picture;
    QPointF centre; ///< from the middle of the view
    double size = 0.5;
    double degrees = 0; ///< clockwise
    double opacity = 1;
};

/// All that one picture of the view shows.
struct Scene
{
    Adventure adventure; ///< for the author's pictures
    Map map;
    Camera camera;
    std::vector<Figure> figures;

    double light = 1;   ///< from 0, a few steps, through 1 for a torch, to 2 for magic
    double seconds = 0; ///< moves flames, water and what hovers

    /// These are shown `tickFraction` of the way to their next frame, from 0 to 1.
    std::set<Place> movingSides;
    double tickFraction = 0;

    std::vector<CloseUp> closeUps;
};

/// What the figures of a map's own contents are tagged with. Their tags are negative, which leaves the rest to callers.
struct FigureSource
{
    enum class List { Piles, Niches, Monsters };

    List list = List::Piles;
    qsizetype holder = 0; ///< in that list of the map
    qsizetype item = 0;   ///< in that pile or niche

    qint64 tag() const;

    /// Empty for a tag of the caller's.
    static std::optional<FigureSource> ofTag(qint64 tag);

    bool operator==(const FigureSource&) const = default;
};

enum class MonsterPose { Standing, Striking, Hurt };

/// A monster's picture and size. While it stands, its frames follow each other as `seconds` go by.
Figure monsterFigure(const Adventure& adventure, const MonsterKind& kind, MonsterPose pose = MonsterPose::Standing,
                     double seconds = 0);

/// The items on the floor, in niches and on furniture, but not those in a shut chest.
/// Of a large heap, only the topmost few show.
std::vector<Figure> itemFigures(const Adventure& adventure, const Map& map);

/// Those, and the monsters where the author placed them.
std::vector<Figure> placedFigures(const Adventure& adventure, const Map& map);

/// A map as it is authored, with those figures, for someone who stands at `viewpoint`.
Scene authoredScene(const Adventure& adventure, const Map& map, Place viewpoint);

} // namespace kostka::dungeon
