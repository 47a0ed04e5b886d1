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
           look == Look::Keyhole || look == Look::Button;
}

std::vector<Look> looksFor(Domain pictures)
{
    using enum Look;
    if (pictures == domain::wallPicture)
        return {Stone,  Brick,   Moss,   Door, Gate,  Lever, Torch,    Banner,
                Plaque, Keyhole, Button, Cave, Crypt, Ice,   Sandstone};
    if (pictures == domain::floorPicture)
        return {Flagstones, Planks, Earth, Cobbles, Marble, Cave, Ice, Sandstone};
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

void addOwnPictures(Map& map)
{
    using enum Look;
    for (const Look look : {Stone, Brick, Moss, Door, Gate, Lever, Torch, Banner, Plaque})
        wallPicture(map, look);
    map.floorPictures = {nameOf(Flagstones), nameOf(Planks), nameOf(Earth)};
    map.ceilingPictures = {nameOf(Earth), nameOf(Planks), nameOf(Flagstones)};
}

} // namespace kostka::dungeon
