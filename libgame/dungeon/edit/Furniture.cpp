#include "libgame/dungeon/edit/Furniture.h"

#include "libgame/dungeon/edit/Contents.h"
#include "libgame/dungeon/edit/Editing.h"

namespace kostka::dungeon {
namespace {

constexpr int lidFrames = 4;
constexpr int besidePassage = 410; ///< on a side that is 500 wide

bool holdsItems(std::optional<Look> look)
{
    return look && isFurnitureLook(*look) && look != Look::Sign && look != Look::Bed && look != Look::Well;
}

} // namespace

Result<> placeFurniture(Map& map, Place place, Look look)
{
    Side side = map.side(place);
    const bool isBesidePassage = look == Look::Sign && !side.showsPrimary();
    if (!isBesidePassage && (!side.showsPrimary() || side.isDoor() || side.isSecret()))
        return fail(translate("Dungeon", "That needs a wall: click just inside one."));

    side.secondary = wallPicture(map, look);
    side.secondaryX = isBesidePassage ? besidePassage : Side().secondaryX;
    side.flags |= SideFlag::SecondaryVisible;
    replaceSide(map, place, side);
    return {};
}

Result<> placeSign(Map& map, Place place, const QString& words)
{
    return placeFurniture(map, place, Look::Sign).map([&] {
        if (const Action action = map.side(place).action; action.code == ActionCode::ShowText)
            setText(map, action.text, words);
        else
            addMessage(map, place, Trigger::Touched, words);
    });
}

void fitFurniture(Map& map, Place place, PictureId before)
{
    const auto old = wallLookOf(map, before);
    const auto look = wallLookOf(map, map.side(place).secondary);
    const Action opening{ActionCode::Open, place};

    Action& action = map.edit(place).action;
    const bool isBlankSign =
        old == Look::Sign && action.code == ActionCode::ShowText && map.text(action.text).isEmpty();
    if (isBlankSign || (old == Look::Chest && action == opening))
        action = {};

    if (look == Look::Chest) {
        map.edit(place).secondaryAnimation = {.last = lidFrames};
        map.edit(place).flags.setFlag(SideFlag::SecondaryForward, false);
        if (action == Action())
            action = opening;
    } else if (look == Look::Sign && action == Action()) {
        action = {.code = ActionCode::ShowText, .text = freeTextId(map)};
        setText(map, action.text, {});
    }

    if (holdsItems(look))
        placeNiche(map, place);
    else if (const Niche* niche = nicheAt(map, place); holdsItems(old) && niche && niche->items.isEmpty())
        removeNiche(map, place);
}

} // namespace kostka::dungeon
