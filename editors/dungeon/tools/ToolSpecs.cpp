#include "editors/dungeon/tools/ToolSpecs.h"

#include "editors/dungeon/forms/Listings.h"
#include "editors/dungeon/forms/choices/Offers.h"
#include "editors/dungeon/forms/choices/Thumbnails.h"
#include "editors/dungeon/forms/entries/EntryChoices.h"
#include "editors/dungeon/tools/ClickTools.h"
#include "editors/dungeon/tools/DrawingTools.h"
#include "editors/dungeon/tools/MapLinkTool.h"
#include "editors/dungeon/tools/SceneryTools.h"
#include "editors/dungeon/tools/SelectTool.h"
#include "libgame/dungeon/edit/Contents.h"
#include "libgame/dungeon/edit/Editing.h"
#include "libgame/dungeon/edit/Floors.h"
#include "libgame/dungeon/edit/library/Library.h"
#include "libgame/dungeon/edit/library/ShopsAndBooks.h"

namespace kostka::dungeon {
namespace {

using ToolFactory = decltype(ToolSpec::create);
using Aim = StampTool::Aim;

/// What a stamp has to work with.
struct Click
{
    Adventure& adventure;
    Map& map;
    Place place;
    Spot spot;
    QJsonValue choice;
    MapId mapId;
};

template <class PlainTool>
ToolFactory plainTool()
{
    return [](EditingContext& editing, const Choice& /*choice*/) { return std::make_unique<PlainTool>(editing); };
}

/// `work` may return a Result<> or nothing.
template <class Work>
ToolFactory stampTool(const Text& stepName, Aim aim, Work work)
{
    return [=](EditingContext& editing, const Choice& choice) {
        return std::make_unique<StampTool>(
            editing, stepName, aim, [=, &editing](Adventure& adventure, Place place, Spot spot) {
                const Click click{adventure, adventure.edit(editing.mapId()), place, spot, choice(), editing.mapId()};
                if constexpr (std::is_void_v<decltype(work(click))>) {
                    work(click);
                    return Result<>();
                } else {
                    return work(click);
                }
            });
    };
}

ToolFactory linkTool(const LinkTool::Link& link)
{
    return
        [link](EditingContext& editing, const Choice& /*choice*/) { return std::make_unique<LinkTool>(editing, link); };
}

ToolFactory stairsTool(StairDirection flight)
{
    return stampTool(translate("DungeonTab", "new stairs"), Aim::Cell, [flight](const Click& click) {
        return placeStairs(click.map, click.place, flight).map([](Place /*arrival*/) {});
    });
}

Result<> finishWire(Map& map, Place from, std::optional<Place> to)
{
    return to ? wire(map, from, *to) : fail(translate("DungeonTab", "There is no sector here. Draw one first."));
}

Result<> finishFloorWire(Map& map, Place from, std::optional<Place> to)
{
    return to ? wireFloor(map, from.sector, *to) : finishWire(map, from, to);
}

std::vector<ListedValue> listLooks(std::initializer_list<Look> looks)
{
    std::vector<ListedValue> listed;
    for (const Look look : looks)
        listed.push_back(
            {nameOf(look), pictureTitle(nameOf(look)), lookThumbnail({}, domain::wallPicture, nameOf(look))});
    return listed;
}

/// The entry with no picture means a niche.
std::vector<ListedValue> listOrnaments(const EditingContext& editing)
{
    std::vector<ListedValue> listed =
        listLooks({Look::Torch, Look::Banner, Look::Plaque, Look::Window, Look::Button, Look::Keyhole});
    listed.push_back({QString(), translate("DungeonTab", "Niche")});
    std::ranges::copy(listAssets(editing.adventure(), AssetKind::Picture), std::back_inserter(listed));
    return listed;
}

Result<> hangOrnament(const Click& click)
{
    const QString name = click.choice.toString();
    return name.isEmpty() ? placeNiche(click.map, click.place)
                          : placeOrnament(click.map, click.place, listPicture(click.map, domain::wallPicture, name));
}

Result<> dropItem(const Click& click)
{
    const ItemId item = takeOfferedItem(click.adventure, click.choice);

    if (click.spot.isNearEdge && nicheAt(click.map, click.place))
        return shelveItem(click.map, click.place, item);
    placeItem(click.map, {click.place.sector, click.spot.corner}, item);
    return {};
}

void dropMonster(const Click& click)
{
    placeMonster(click.map, click.place, takeOfferedMonster(click.adventure, click.choice));
}

void toggleArrow(const Click& click)
{
    const SectorType arrow = arrowTowards(click.place.direction);
    setSectorType(click.map, click.place.sector,
                  click.map.sector(click.place.sector).type == arrow ? SectorType::Normal : arrow);
}

std::vector<ToolSpec> buildingTools()
{
    return {
        {{"tool-select", translate("DungeonTab", "Select"), "select", {Qt::Key_V}},
         translate("DungeonTab", "Click near a side to inspect it; Ctrl adds sides. Drag a frame or double-click a "
                                 "room to select sectors, then drag them to move."),
         plainTool<SelectTool>()},
        {{"tool-draw", translate("DungeonTab", "Draw"), "draw", {Qt::Key_B}},
         translate("DungeonTab", "Click or drag to draw sectors. Neighbours link by themselves."),
         plainTool<PencilTool>()},
        {{"tool-room", translate("DungeonTab", "Room"), "room", {Qt::Key_F}},
         translate("DungeonTab", "Drag from corner to corner. New sectors look like the selected one."),
         plainTool<RoomTool>()},
        {{"tool-erase", translate("DungeonTab", "Erase"), "erase", {Qt::Key_X}},
         translate("DungeonTab",
                   "Click a door, lever, item or monster to take it away. Click or drag to erase sectors."),
         plainTool<EraserTool>()},
        {{"tool-wall", translate("DungeonTab", "Wall"), "wall", {Qt::Key_W}},
         translate("DungeonTab", "Click the edge between two sectors to build a wall there, or to pull it down."),
         stampTool(translate("DungeonTab", "change of a wall"), Aim::Side,
                   [](const Click& click) { return toggleWall(click.map, click.place); })},
        {{"tool-door", translate("DungeonTab", "Door"), "door", {Qt::Key_O}},
         translate("DungeonTab", "Click the edge between two sectors."),
         stampTool(translate("DungeonTab", "new door"), Aim::Side,
                   [](const Click& click) {
                       return placeDoor(click.map, click.place,
                                        lookNamed(click.choice.toString()).value_or(Look::Door));
                   }),
         [](const EditingContext& /*editing*/) { return listLooks({Look::Door, Look::Gate}); }},
        {{"tool-secret", translate("DungeonTab", "Secret Door"), "secret", {Qt::Key_S}},
         translate("DungeonTab", "Click the edge between two sectors. The wall there gives way to a touch."),
         stampTool(translate("DungeonTab", "new door"), Aim::Side,
                   [](const Click& click) { return placeSecretDoor(click.map, click.place); })},
    };
}

std::vector<ToolSpec> fittingTools()
{
    const auto becomes = [](SectorType type) {
        return [type](Map& map, Place place) { setSectorType(map, place.sector, type); };
    };
    const Text stairs = translate(
        "DungeonTab", "Click a sector. The other end is built on the next layer; Page Up and Page Down go there.");

    return {
        {{"tool-lever", translate("DungeonTab", "Lever"), "lever", {Qt::Key_L}},
         translate("DungeonTab", "Click a wall."),
         stampTool(translate("DungeonTab", "new lever"), Aim::Side,
                   [](const Click& click) { return placeLever(click.map, click.place); })},
        {{"tool-ornament", translate("DungeonTab", "Ornament or Niche"), "ornament", {Qt::Key_N}},
         translate("DungeonTab", "Click a wall."),
         stampTool(translate("DungeonTab", "new ornament"), Aim::Side, hangOrnament),
         listOrnaments},
        {{"tool-stairs-down", translate("DungeonTab", "Stairs Down"), "stairs-down", {Qt::Key_D}},
         stairs,
         stairsTool(StairDirection::Down)},
        {{"tool-stairs-up", translate("DungeonTab", "Stairs Up"), "stairs-up", {Qt::Key_U}},
         stairs,
         stairsTool(StairDirection::Up)},
        {{"tool-pit", translate("DungeonTab", "Pit"), "pit", {Qt::Key_H}},
         translate("DungeonTab", "Click a sector. The pit leads to the sector under it, and kills if there is none."),
         stampTool(translate("DungeonTab", "new pit"), Aim::Cell,
                   [](const Click& click) { placePit(click.map, click.place.sector); })},
        {{"tool-teleport", translate("DungeonTab", "Teleport"), "teleport", {Qt::Key_J}},
         translate("DungeonTab", "Click a sector, and then where the teleport leads."),
         linkTool({translate("DungeonTab", "new teleport"),
                   translate("DungeonTab", "Now click where it leads, near the side that the party should face."),
                   finishFloorWire, becomes(SectorType::Teleport)})},
        {{"tool-plate", translate("DungeonTab", "Pressure Plate"), "plate", {Qt::Key_K}},
         translate("DungeonTab", "Click a sector, and then the door, pit or trap that the plate works."),
         linkTool({translate("DungeonTab", "new plate"), translate("DungeonTab", "Now click what it works."),
                   finishFloorWire, becomes(SectorType::PlateUp)})},
    };
}

Result<> setUpShop(const Click& click)
{
    const ShopId shop(takeOfferedEntry(click.adventure, domain::shop, click.choice));
    return placeShop(click.adventure, click.mapId, click.place, shop);
}

Result<> layOutBook(const Click& click)
{
    const BookId book(takeOfferedEntry(click.adventure, domain::book, click.choice));
    if (click.spot.isNearEdge && click.map.side(click.place).showsPrimary())
        return placeBook(click.adventure, click.mapId, click.place, book);

    const ItemId item = itemOfBook(click.adventure, book);
    placeItem(click.map, {click.place.sector, click.spot.corner}, item);
    return {};
}

void markJournalEntry(const Click& click)
{
    const QuestId quest(takeOfferedEntry(click.adventure, domain::quest, click.choice));
    placeJournalEntry(click.map, click.place, quest);
}

std::vector<ToolSpec> entryTools()
{
    const auto shifted = [](Qt::Key key) { return QList<QKeySequence>{QKeyCombination(Qt::SHIFT, key)}; };
    return {
        {{"tool-shop", translate("DungeonTab", "Shop"), "shop", shifted(Qt::Key_S)},
         translate("DungeonTab", "Click a wall for the counter. The shop gets its wares in the Library."),
         stampTool(translate("DungeonTab", "new shop"), Aim::Side, setUpShop),
         [](const EditingContext& editing) { return offerEntries(editing.adventure(), domain::shop); }},
        {{"tool-book", translate("DungeonTab", "Book"), "book", shifted(Qt::Key_B)},
         translate("DungeonTab",
                   "Click a wall for a bookcase, or the floor for a book to carry. It gets its pages in the Library."),
         stampTool(translate("DungeonTab", "new book"), Aim::Side, layOutBook),
         [](const EditingContext& editing) { return offerEntries(editing.adventure(), domain::book); }},
        {{"tool-journal", translate("DungeonTab", "Journal Entry"), "journal", shifted(Qt::Key_J)},
         translate("DungeonTab",
                   "Click a passage to go through, or a wall to touch. Write the entry under Multiactions."),
         stampTool(translate("DungeonTab", "new journal entry"), Aim::Side, markJournalEntry),
         [](const EditingContext& editing) {
             std::vector<ListedValue> listed = offerEntries(editing.adventure(), domain::quest);
             listed.push_back({0, translate("DungeonTab", "A note, under no quest")});
             return listed;
         }},
    };
}

std::vector<ToolSpec> enliveningTools()
{
    const auto leadExit = [](Map& map, Place from, std::optional<Place> to) {
        redirectExit(map, from, to ? to->sector : nowhere);
        return Result<>();
    };

    return {
        {{"tool-wire", translate("DungeonTab", "Wire"), "wire", {Qt::Key_R}},
         translate("DungeonTab", "Drag from a lever, plate, passage, niche or door to a door, chest, pit, teleport or "
                                 "trap. Two clicks do too."),
         linkTool(
             {translate("DungeonTab", "new wire"), translate("DungeonTab", "Now click what it works."), finishWire})},
        {{"tool-exit", translate("DungeonTab", "Redirect an Exit"), "exit", {Qt::Key_E}},
         translate("DungeonTab", "Drag from a side to any sector, for a way that leads there only. Drag into rock to "
                                 "close the exit."),
         linkTool({translate("DungeonTab", "change of an exit"),
                   translate("DungeonTab", "Now click the sector that the exit leads to."), leadExit})},
        mapLinkToolSpec(),
        {{"tool-item", translate("DungeonTab", "Item"), "item", {Qt::Key_I}},
         translate("DungeonTab", "Click a corner of the floor, or a niche. Kinds of item are in the Library."),
         stampTool(translate("DungeonTab", "new item"), Aim::Cell, dropItem),
         [](const EditingContext& editing) { return offerItems(editing.adventure()); }},
        {{"tool-monster", translate("DungeonTab", "Monster"), "monster", {Qt::Key_M}},
         translate("DungeonTab",
                   "Click near the side that the monster should face. Ctrl+B brings one from the bestiary."),
         stampTool(translate("DungeonTab", "new monster"), Aim::Side, dropMonster),
         [](const EditingContext& editing) { return offerMonsters(editing.adventure(), editing.mapId()); }},
        {{"tool-arrow", translate("DungeonTab", "Arrow for Monsters"), "arrow", {Qt::Key_A}},
         translate("DungeonTab", "Click near a side. Wandering monsters take that way; players see no arrow."),
         stampTool(translate("DungeonTab", "change of an arrow"), Aim::Side, toggleArrow)},
        {{"tool-no-go", translate("DungeonTab", "No-Go Area"), "no-go", {Qt::Key_G}},
         translate("DungeonTab", "Click or drag to close sectors to monsters, or to open them again."),
         plainTool<NoGoTool>()},
        {{"tool-start", translate("DungeonTab", "Start"), "start", {Qt::Key_T}},
         translate("DungeonTab", "Click a sector, near the side that the party should face."),
         stampTool(translate("DungeonTab", "new start"), Aim::Side,
                   [](const Click& click) { click.map.start = click.place; })},
    };
}

} // namespace

std::vector<ToolSpec> toolSpecs()
{
    std::vector<ToolSpec> specs;
    for (const auto& row : {buildingTools(), fittingTools(), enliveningTools(), sceneryTools(), entryTools()})
        specs.insert(specs.end(), row.begin(), row.end());
    return specs;
}

} // namespace kostka::dungeon
