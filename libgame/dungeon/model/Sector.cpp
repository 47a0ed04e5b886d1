#include "libgame/dungeon/model/Sector.h"

#include "libgame/core/Codecs.h"
#include "libgame/dungeon/model/NamedNumbers.h"

namespace kostka::dungeon {
namespace {

constexpr int largestNibble = 15;

Codec<PictureId> pictureCodec(Domain pictures)
{
    return codec::reference<PictureId>(pictures, 0, UINT16_MAX);
}

Codec<SectorType> sectorTypeCodec()
{
    using enum SectorType;
    const Text arrow = translate("Dungeon", "Monster arrow, %1");
    const Text flute = translate("Dungeon", "Flute, %1");

    return codec::choice<SectorType>(
        {
            {Unused, "unused"},
            {Normal, "normal", translate("Dungeon", "Ordinary")},
            {Stairs, "stairs", translate("Dungeon", "Stairs")},
            {Pit, "pit", translate("Dungeon", "Pit")},
            {Teleport, "teleport", translate("Dungeon", "Teleport")},
            {PlateUp, "plate-up", translate("Dungeon", "Pressure plate")},
            {PlateDown, "plate-down", translate("Dungeon", "Pressed plate")},
            {Pillar, "pillar", translate("Dungeon", "Pillar")},
            {Water, "water", translate("Dungeon", "Water")},
            {Boat, "boat", translate("Dungeon", "Boat")},
            {Lava, "lava", translate("Dungeon", "Lava")},
            {Acid, "acid", translate("Dungeon", "Acid")},
            {Whirlpool, "whirlpool", translate("Dungeon", "Whirlpool")},
            {DeadlyPillar, "deadly-pillar", translate("Dungeon", "Deadly pillar")},
            {WayOut, "way-out", translate("Dungeon", "Way out")},
            {ArrowNorth, "arrow-north", arrow.arg(nameOf(Direction::North))},
            {ArrowEast, "arrow-east", arrow.arg(nameOf(Direction::East))},
            {ArrowSouth, "arrow-south", arrow.arg(nameOf(Direction::South))},
            {ArrowWest, "arrow-west", arrow.arg(nameOf(Direction::West))},
            {FluteNorth, "flute-north", flute.arg(nameOf(Direction::North))},
            {FluteEast, "flute-east", flute.arg(nameOf(Direction::East))},
            {FluteSouth, "flute-south", flute.arg(nameOf(Direction::South))},
            {FluteWest, "flute-west", flute.arg(nameOf(Direction::West))},
        },
        UINT8_MAX);
}

Codec<QFlags<SectorFlag>> sectorFlagsCodec()
{
    using enum SectorFlag;
    return codec::flags<SectorFlag>(
        {
            {NoPathSearch, "no-path-search", translate("Dungeon", "Closed to monsters")},
            {Mapped, "mapped", translate("Dungeon", "On the automap from the start")},
            {HiddenFromMapping, "hidden-from-mapping", translate("Dungeon", "Hidden from the mapping spell")},
            {NoSummoning, "no-summoning", translate("Dungeon", "No summoning")},
            {FadesToBlack, "fades-to-black", translate("Dungeon", "Fades to black, not to fog")},
            {ArrowSymbol, "arrow-symbol", translate("Dungeon", "Arrow on the automap")},
            {StairsSymbol, "stairs-symbol", translate("Dungeon", "Stairs on the automap")},
        },
        UINT16_MAX);
}

Codec<Storey> storeyCodec()
{
    return codec::choice<Storey>(
        {
            {Storey::InPlace, "in-place", translate("Dungeon", "In place")},
            {Storey::Up, "up", translate("Dungeon", "A storey up")},
            {Storey::Down, "down", translate("Dungeon", "A storey down")},
        },
        3);
}

/// Most sides are plain passages. One word for them halves a large map's file, and the time and memory to open it.
Codec<Side> sideCodec()
{
    const Codec<Side> record = codec::record<Side>();
    const Side passage = Side::passage();
    const QJsonValue word("open");

    return {record.type, [=, write = record.write](const Side& side) { return side == passage ? word : write(side); },
            [=, read = record.read](const QJsonValue& json) { return json == word ? passage : read(json); },
            record.renumber, record.visitTexts};
}

} // namespace

Description<Animation> Animation::describe()
{
    return Description<Animation>()
        .field("last", translate("Dungeon", "Last frame"), &Animation::last, codec::number(0, largestNibble))
        .field("frame", translate("Dungeon", "Current frame"), &Animation::frame, codec::number(0, largestNibble));
}

Side Side::passage()
{
    return {.primary = PictureId(), .flags = SideFlag::MapsBeyond | SideFlag::SeeThrough};
}

Description<Side> Side::describe()
{
    const auto position = codec::number(0, 2 * UINT8_MAX);
    return Description<Side>()
        .field("primary", translate("Dungeon", "Primary"), &Side::primary, pictureCodec(domain::wallPicture))
        .field("secondary", translate("Dungeon", "Secondary"), &Side::secondary, pictureCodec(domain::wallPicture))
        .field("action", translate("Dungeon", "Action"), &Side::action, codec::record<Action>())
        .field("flags", translate("Dungeon", "Flags"), &Side::flags, sideFlagsCodec())
        .field("secondary_x", translate("Dungeon", "Secondary, across"), &Side::secondaryX, position)
        .field("secondary_y", translate("Dungeon", "Secondary, up"), &Side::secondaryY, position)
        .field("secondary_nearer", translate("Dungeon", "Secondary is one square nearer"), &Side::secondaryNearer,
               codec::flag())
        .field("primary_animation", translate("Dungeon", "Primary animation"), &Side::primaryAnimation,
               codec::record<Animation>())
        .field("secondary_animation", translate("Dungeon", "Secondary animation"), &Side::secondaryAnimation,
               codec::record<Animation>())
        .field("primary_storey", translate("Dungeon", "Primary is drawn"), &Side::primaryStorey, storeyCodec())
        .field("arch", translate("Dungeon", "Arch"), &Side::arch, codec::number(0, largestNibble))
        .field("frame_width", translate("Dungeon", "Door frame width"), &Side::frameWidth, byteCodec())
        .field("takes_items_beyond", translate("Dungeon", "Items can be put beyond it"), &Side::takesItemsBeyond,
               codec::flag())
        .stored("program", &Side::program, codec::list(codec::record<Line>()))
        .stored("has_niche", &Side::hasNiche, codec::flag())
        .stored("spare", &Side::spare, codec::bytes());
}

bool Sector::isTeleport() const
{
    // Skeldal has further teleports, which its editor does not offer.
    return type == SectorType::Teleport || (int(type) >= 50 && int(type) <= 58);
}

Description<Sector> Sector::describe()
{
    const auto mode = withOptions(codec::number(0, largestNibble), pictureModeOptions());
    const Codec<QString> note = proseCodec();
    return Description<Sector>()
        .field("type", translate("Dungeon", "Type"), &Sector::type, sectorTypeCodec())
        .field("target", translate("Dungeon", "Target"), &Sector::target, codec::record<Place>())
        .field("action", translate("Dungeon", "Plate's action"), &Sector::actionCode, actionCodeCodec())
        .field("mask", translate("Dungeon", "Flips in the target"), &Sector::plateMask, maskCodec())
        .field("floor", translate("Dungeon", "Floor"), &Sector::floor, pictureCodec(domain::floorPicture))
        .field("ceiling", translate("Dungeon", "Ceiling"), &Sector::ceiling, pictureCodec(domain::ceilingPicture))
        .field("name", translate("Dungeon", "Name of the place"), &Sector::name, codec::identifier())
        .field("note", translate("Dungeon", "Note"), &Sector::note, note)
        .field("treasure", translate("Dungeon", "Treasure"), &Sector::treasure, codec::words())
        .field("room", translate("Dungeon", "Room number"), &Sector::roomNumber, codec::number(0, UINT16_MAX))
        .field("flags", translate("Dungeon", "Flags"), &Sector::flags, sectorFlagsCodec())
        .field("floor_mode", translate("Dungeon", "Floor pictures"), &Sector::floorMode, mode)
        .field("ceiling_mode", translate("Dungeon", "Ceiling pictures"), &Sector::ceilingMode, mode)
        .field("simplified_rules", translate("Dungeon", "Simplified rules"), &Sector::simplifiedRules, codec::flag())
        .stored("at", &Sector::cell, cellCodec())
        .stored("exits", &Sector::exits, codec::array<4>(sectorCodec()))
        .stored("sides", &Sector::sides, codec::array<4>(sideCodec()))
        .stored("generation", &Sector::generation, codec::number(0, INT32_MAX - 1))
        .stored("spare", &Sector::spare, codec::bytes());
}

} // namespace kostka::dungeon
