#pragma once

#include "libgame/core/Codecs.h"
#include "libgame/dungeon/model/Map.h"

namespace kostka::dungeon {

/// The pictures that Kostka draws by itself. A map lists them by name, like any other picture.
enum class Look {
    Stone,
    Brick,
    Moss,
    Door,
    Gate,
    Lever,
    Torch,
    Banner,
    Plaque,
    Flagstones,
    Planks,
    Earth,
    Keyhole,
    Button,
    Cave,
    Crypt,
    Ice,
    Sandstone,
    Cobbles,
    Marble,
    Beams,
    Coffers,
    Trees,
    Hedge,
    Fence,
    Timbered,
    Cottage,
    Panels,
    Grass,
    Path,
    Carpet,
    Window,
    Chest,
    Table,
    Shelves,
    Bookcase,
    Altar,
    Sign,
    Barrel,
    Counter,
    Bed,
    Well,
};

bool isDoorLook(Look look);

/// Whether the look hangs on a wall, and does not fill it.
bool isOrnamentLook(Look look);

/// Whether the look stands on the floor in front of a side.
bool isFurnitureLook(Look look);

/// Whether the look is a wall with a roof above it.
bool isHouseLook(Look look);

/// Those that suit walls, floors or ceilings, which `pictures` picks.
std::vector<Look> looksFor(Domain pictures);

QString nameOf(Look look);

/// Empty for a name that is not one of ours.
std::optional<Look> lookNamed(const QString& name);

/// Of one of the map's wall pictures. Empty if it is not one of ours.
std::optional<Look> wallLookOf(const Map& map, PictureId id);

/// The name of a picture in one of the map's lists, which `pictures` picks. Empty if there is none.
QString pictureName(const Map& map, Domain pictures, PictureId id);
qsizetype pictureCount(const Map& map, Domain pictures);

/// What forms call a picture.
Text pictureTitle(const QString& name);

/// The number of one of our wall pictures, which is added to the map if it is missing.
PictureId wallPicture(Map& map, Look look);

/// The land on the horizon.
enum class Backdrop { Hills, Forest, Mountains, Rooftops };

/// In the order of Backdrop.
const std::vector<codec::Named<Backdrop>>& ownBackdrops();

/// Hills for no name. A forest stands in for a name that is not one of ours.
Backdrop backdropNamed(const QString& name);

/// Lists the commonest of our pictures in a new map.
void addOwnPictures(Map& map);

/// Under beams, and with no wall but panels and doors. A corridor of stone may have beams too.
bool isInHouse(const Map& map, SectorId id);

} // namespace kostka::dungeon
