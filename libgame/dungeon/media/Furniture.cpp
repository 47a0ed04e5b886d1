#include "libgame/dungeon/media/Furniture.h"

namespace kostka::dungeon {

std::optional<Look> furnitureAt(const Map& map, Place place)
{
    const Side& side = map.side(place);
    const auto look = side.showsSecondary() ? wallLookOf(map, side.secondary) : std::nullopt;
    return look && isFurnitureLook(*look) ? look : std::nullopt;
}

bool isChest(const Map& map, Place place)
{
    const Side& side = map.side(place);
    return side.secondaryAnimation.last > 0 && wallLookOf(map, side.secondary) == Look::Chest;
}

bool isShutChest(const Map& map, Place place)
{
    return isChest(map, place) && !map.side(place).flags.testFlag(SideFlag::SecondaryForward);
}

} // namespace kostka::dungeon
