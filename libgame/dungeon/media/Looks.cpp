#include "libgame/dungeon/media/Looks.h"

#include "libgame/core/Codecs.h"

namespace kostka::dungeon {
namespace {

const std::vector<codec::Named<Look>>& namedLooks()
{
    static const std::vector<codec::Named<Look>> looks{
        {Look::Stone, "stone", translate("Dungeon", "Stone")},
        {Look::Brick, "brick", translate("Dungeon", "Brick")},
        {Look::Moss, "moss", translate("Dungeon", "Mossy stone")},
        {Look::Door, "door", translate("Dungeon", "Wooden door")},
        {Look::Gate, "gate", translate("Dungeon", "Iron gate")},
        {Look::Lever, "lever", translate("Dungeon", "Lever")},
        {Look::Torch, "torch", translate("Dungeon", "Torch")},
        {Look::Banner, "banner", translate("Dungeon", "Banner")},
        {Look::Plaque, "plaque", translate("Dungeon", "Plaque")},
        {Look::Flagstones, "flagstones", translate("Dungeon", "Flagstones")},
        {Look::Planks, "planks", translate("Dungeon", "Planks")},
        {Look::Earth, "earth", translate("Dungeon", "Earth")},
        {Look::Keyhole, "keyhole", translate("Dungeon", "Keyhole")},
        {Look::Button, "button", translate("Dungeon", "Button")},
        {Look::Cave, "cave", translate("Dungeon", "Cave rock")},
        {Look::Crypt, "crypt", translate("Dungeon", "Crypt wall")},
        {Look::Ice, "ice", translate("Dungeon", "Ice")},
        {Look::Sandstone, "sandstone", translate("Dungeon", "Sandstone")},
        {Look::Cobbles, "cobbles", translate("Dungeon", "Mossy cobbles")},
        {Look::Marble, "marble", translate("Dungeon", "Marble tiles")},
        {Look::Beams, "beams", translate("Dungeon", "Beams")},
        {Look::Coffers, "coffers", translate("Dungeon", "Coffered ceiling")},
        {Look::Trees, "trees", translate("Dungeon", "Trees", "look")},
        {Look::Hedge, "hedge", translate("Dungeon", "Hedge", "look")},
        {Look::Fence, "fence", translate("Dungeon", "Fence", "look")},
        {Look::Timbered, "timbered", translate("Dungeon", "Timbered house", "look")},
        {Look::Cottage, "cottage", translate("Dungeon", "Stone house", "look")},
        {Look::Panels, "panels", translate("Dungeon", "Wooden panels", "look")},
        {Look::Grass, "grass", translate("Dungeon", "Grass", "look")},
        {Look::Path, "path", translate("Dungeon", "Path", "look")},
        {Look::Carpet, "carpet", translate("Dungeon", "Carpet", "look")},
        {Look::Window, "window", translate("Dungeon", "Window", "look")},
        {Look::Chest, "chest", translate("Dungeon", "Chest", "look")},
        {Look::Table, "table", translate("Dungeon", "Table", "look")},
        {Look::Shelves, "shelves", translate("Dungeon", "Shelves", "look")},
        {Look::Bookcase, "bookcase", translate("Dungeon", "Bookcase", "look")},
        {Look::Altar, "altar", translate("Dungeon", "Altar", "look")},
        {Look::Sign, "sign", translate("Dungeon", "Sign", "look")},
        {Look::Barrel, "barrel", translate("Dungeon", "Barrel", "look")},
        {Look::Counter, "counter", translate("Dungeon", "Counter", "look")},
        {Look::Bed, "bed", translate("Dungeon", "Bed", "look")},
        {Look::Well, "well", translate("Dungeon", "Well", "look")},
    };
    return looks;
}

} // namespace

bool isDoorLook(Look look)
{
    return look == Look::Door || look == Look::Gate;
}

bool isOrnamentLook(Look look)
{
    return look == Look::Lever || look == Look::Torch || look == Look::Banner || look == Look::Plaque ||
           look == Look::Keyhole || look == Look::Button || look == Look::Window;
}

bool isFurnitureLook(Look look)
{
    return look >= Look::Chest && look <= Look::Well;
}

bool isHouseLook(Look look)
{
    return look == Look::Timbered || look == Look::Cottage;
}

std::vector<Look> looksFor(Domain pictures)
{
    using enum Look;
    if (pictures == domain::wallPicture)
        return {Stone, Brick, Moss,    Door,      Gate,  Lever, Torch,  Banner,   Plaque,  Keyhole, Button,
                Cave,  Crypt, Ice,     Sandstone, Trees, Hedge, Fence,  Timbered, Cottage, Panels,  Window,
                Chest, Table, Shelves, Bookcase,  Altar, Sign,  Barrel, Counter,  Bed,     Well};
    if (pictures == domain::floorPicture)
        return {Flagstones, Planks, Earth, Cobbles, Marble, Cave, Ice, Sandstone, Grass, Path, Carpet};
    return {Earth, Planks, Flagstones, Beams, Coffers, Cave, Ice, Sandstone};
}

QString nameOf(Look look)
{
    return namedLooks()[size_t(look)].key;
}

std::optional<Look> lookNamed(const QString& name)
{
    for (const auto& look : namedLooks()) {
        if (name == QLatin1String(look.key))
            return look.value;
    }
    return std::nullopt;
}

std::optional<Look> wallLookOf(const Map& map, PictureId id)
{
    return lookNamed(pictureName(map, domain::wallPicture, id));
}

QString pictureName(const Map& map, Domain pictures, PictureId id)
{
    if (pictures == domain::wallPicture)
        return map.wallPictures.value(id.value - 1).front;
    return (pictures == domain::floorPicture ? map.floorPictures : map.ceilingPictures).value(id.value - 1);
}

qsizetype pictureCount(const Map& map, Domain pictures)
{
    if (pictures == domain::wallPicture)
        return map.wallPictures.size();
    return (pictures == domain::floorPicture ? map.floorPictures : map.ceilingPictures).size();
}

Text pictureTitle(const QString& name)
{
    const auto look = lookNamed(name);
    return look ? namedLooks()[size_t(*look)].label : Text::verbatim(name);
}

PictureId wallPicture(Map& map, Look look)
{
    const QList<WallPicture>& pictures = map.wallPictures;
    const auto index = std::ranges::find(pictures, nameOf(look), &WallPicture::front) - pictures.begin();
    if (index == pictures.size())
        map.wallPictures.append({nameOf(look)});
    return PictureId(int(index) + 1);
}

const std::vector<codec::Named<Backdrop>>& ownBackdrops()
{
    static const std::vector<codec::Named<Backdrop>> backdrops{
        {Backdrop::Hills, "hills", translate("Dungeon", "Hills")},
        {Backdrop::Forest, "forest", translate("Dungeon", "Forest")},
        {Backdrop::Mountains, "mountains", translate("Dungeon", "Mountains")},
        {Backdrop::Rooftops, "rooftops", translate("Dungeon", "Rooftops")},
    };
    return backdrops;
}

Backdrop backdropNamed(const QString& name)
{
    for (const auto& backdrop : ownBackdrops()) {
        if (name == QLatin1String(backdrop.key))
            return backdrop.value;
    }
    return name.isEmpty() ? Backdrop::Hills : Backdrop::Forest;
}

void addOwnPictures(Map& map)
{
    using enum Look;
    for (const Look look : {Stone, Brick, Moss, Door, Gate, Lever, Torch, Banner, Plaque})
        wallPicture(map, look);
    map.floorPictures = {nameOf(Flagstones), nameOf(Planks), nameOf(Earth)};
    map.ceilingPictures = {nameOf(Earth), nameOf(Planks), nameOf(Flagstones)};
}

bool isInHouse(const Map& map, SectorId id)
{
    const auto suitsHouse = [&](const Side& side) {
        return !side.showsPrimary() || side.isDoor() || wallLookOf(map, side.primary) == Look::Panels;
    };
    return pictureName(map, domain::ceilingPicture, map.sector(id).ceiling) == nameOf(Look::Beams) &&
           std::ranges::all_of(map.sector(id).sides, suitsHouse);
}

} // namespace kostka::dungeon
