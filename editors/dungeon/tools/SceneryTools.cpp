#include "editors/dungeon/tools/SceneryTools.h"

#include "editors/dungeon/forms/choices/Thumbnails.h"
#include "editors/dungeon/tools/ClickTools.h"
#include "editors/dungeon/tools/DrawingTools.h"
#include "libgame/dungeon/edit/Furniture.h"
#include "libgame/dungeon/edit/Painting.h"

namespace kostka::dungeon {
namespace {

/// The choice is a scenery for whole sectors, or the look of one wall.
class PaintTool : public RoomTool
{
public:
    PaintTool(EditingContext& editing, Choice choice)
        : RoomTool(editing)
        , m_choice(std::move(choice))
    {}

    void press(Spot spot, Qt::KeyboardModifiers modifiers) override
    {
        if (scenery()) {
            RoomTool::press(spot, modifiers);
        } else if (const auto place = demandPlace(spot)) {
            const Look look = lookNamed(m_choice().toString()).value_or(Look::Stone);
            editing().tryEdit({translate("DungeonTab", "change of a wall")},
                              [&](Map& map) { return paintWall(map, *place, look); });
            editing().select(Selection(*place));
        }
    }

    bool takesWholeCell(Spot /*spot*/) const override { return scenery() != nullptr; }

protected:
    void fill(const std::vector<Cell>& cells) override
    {
        if (scenery() && editing().tryEdit(editing().gestureStep(translate("DungeonTab", "painting")),
                                           [&](Map& map) { return paintCells(map, cells, *scenery()); }))
            editing().select(Selection(Place{*editing().plan().index().at(cells.back())}));
    }

private:
    const Scenery* scenery() const { return sceneryNamed(m_choice().toString()); }

    Choice m_choice;
};

QIcon thumbnailOfWall(Look look)
{
    return lookThumbnail({}, domain::wallPicture, nameOf(look));
}

std::vector<ListedValue> listPaints(const EditingContext& /*editing*/)
{
    std::vector<ListedValue> listed;
    for (const Scenery& scenery : sceneries())
        listed.push_back({scenery.key, scenery.title,
                          scenery.front ? thumbnailOfWall(*scenery.front)
                                        : lookThumbnail({}, domain::floorPicture, nameOf(scenery.floor))});

    for (const Look look : looksFor(domain::wallPicture)) {
        if (!isDoorLook(look) && !isOrnamentLook(look) && !isFurnitureLook(look))
            listed.push_back({nameOf(look), translate("DungeonTab", "Wall: %1").arg(pictureTitle(nameOf(look))),
                              thumbnailOfWall(look)});
    }
    return listed;
}

std::vector<ListedValue> listFurniture(const EditingContext& /*editing*/)
{
    std::vector<ListedValue> listed;
    for (const Look look : looksFor(domain::wallPicture)) {
        if (isFurnitureLook(look))
            listed.push_back({nameOf(look), pictureTitle(nameOf(look)), thumbnailOfWall(look)});
    }
    return listed;
}

std::unique_ptr<Tool> makeFurnitureTool(EditingContext& editing, const Choice& choice)
{
    return std::make_unique<StampTool>(editing, translate("DungeonTab", "new furniture"), StampTool::Aim::Side,
                                       [&editing, choice](Adventure& adventure, Place place, Spot /*spot*/) {
                                           return placeFurniture(adventure.edit(editing.mapId()), place,
                                                                 lookNamed(choice().toString()).value_or(Look::Chest));
                                       });
}

} // namespace

std::vector<ToolSpec> sceneryTools()
{
    return {
        {{"tool-paint", translate("DungeonTab", "Paint"), "paint", {Qt::Key_Y}},
         translate("DungeonTab",
                   "Drag from corner to corner of a meadow, path or house. For a fence or wall, click near a side."),
         [](EditingContext& editing, const Choice& choice) { return std::make_unique<PaintTool>(editing, choice); },
         listPaints},
        {{"tool-furniture", translate("DungeonTab", "Furniture"), "furniture", {Qt::Key_C}},
         translate("DungeonTab", "Click a wall. Fill it with the Item tool; write a sign's words on the Side page."),
         makeFurnitureTool,
         listFurniture},
    };
}

} // namespace kostka::dungeon
