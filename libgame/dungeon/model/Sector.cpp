#include "libgame/dungeon/model/Sector.h"

#include "libgame/core/Codecs.h"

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
    return codec::choice<SectorType>(
        {
            {Unused, "unused"},
            {Normal, "normal", translate("Dungeon", "Ordinary")},
            {Stairs, "stairs"},
            {Boat, "boat"},
            {Lava, "lava"},
            {ArrowNorth, "arrow-north"},
            {ArrowEast, "arrow-east"},
            {ArrowSouth, "arrow-south"},
            {ArrowWest, "arrow-west"},
            {Water, "water"},
            {Pillar, "pillar"},
            {Pit, "pit", translate("Dungeon", "Pit")},
            {Teleport, "teleport", translate("Dungeon", "Teleport")},
            {PlateUp, "plate-up", translate("Dungeon", "Pressure plate")},
            {PlateDown, "plate-down"},
            {FluteNorth, "flute-north"},
            {FluteEast, "flute-east"},
            {FluteSouth, "flute-south"},
            {FluteWest, "flute-west"},
            {WayOut, "way-out"},
            {Whirlpool, "whirlpool"},
            {DeadlyPillar, "deadly-pillar"},
            {Acid, "acid"},
        },
        UINT8_MAX);
}

Codec<QFlags<SectorFlag>> sectorFlagsCodec()
{
    using enum SectorFlag;
    return codec::flags<SectorFlag>({{Mapped, "mapped"},
                                     {FadesToBlack, "fades-to-black"},
                                     {ArrowSymbol, "arrow-symbol"},
                                     {StairsSymbol, "stairs-symbol"},
                                     {HiddenFromMapping, "hidden-from-mapping"},
                                     {NoSummoning, "no-summoning"},
                                     {NoPathSearch, "no-path-search"}},
                                    UINT16_MAX);
}

} // namespace

Description<Animation> Animation::describe()
{
    return Description<Animation>()
        .stored("last", &Animation::last, codec::number(0, largestNibble))
        .stored("frame", &Animation::frame, codec::number(0, largestNibble));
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
        .stored("program", &Side::program, codec::list(codec::record<Line>()))
        .stored("primary_animation", &Side::primaryAnimation, codec::record<Animation>())
        .stored("secondary_animation", &Side::secondaryAnimation, codec::record<Animation>())
        .field("secondary_x", translate("Dungeon", "Secondary, across"), &Side::secondaryX, position)
        .field("secondary_y", translate("Dungeon", "Secondary, up"), &Side::secondaryY, position)
        .stored("secondary_nearer", &Side::secondaryNearer, codec::flag())
        .stored("primary_storey", &Side::primaryStorey, codec::choiceInOrder<Storey>({"in-place", "up", "down"}, 3))
        .stored("arch", &Side::arch, codec::number(0, largestNibble))
        .stored("frame_width", &Side::frameWidth, byteCodec())
        .stored("has_niche", &Side::hasNiche, codec::flag())
        .stored("takes_items_beyond", &Side::takesItemsBeyond, codec::flag())
        .stored("spare", &Side::spare, codec::bytes());
}

bool Sector::isTeleport() const
{
    // Skeldal has further teleports, which its editor does not offer.
    return type == SectorType::Teleport || (int(type) >= 50 && int(type) <= 58);
}

Description<Sector> Sector::describe()
{
    return Description<Sector>()
        .stored("at", &Sector::cell, cellCodec())
        .field("floor", translate("Dungeon", "Floor"), &Sector::floor, pictureCodec(domain::floorPicture))
        .field("ceiling", translate("Dungeon", "Ceiling"), &Sector::ceiling, pictureCodec(domain::ceilingPicture))
        .field("type", translate("Dungeon", "Type"), &Sector::type, sectorTypeCodec())
        .field("target", translate("Dungeon", "Target"), &Sector::target, codec::record<Place>())
        .field("action", translate("Dungeon", "Plate's action"), &Sector::actionCode, actionCodeCodec())
        .stored("spare", &Sector::spare, codec::bytes())
        .stored("exits", &Sector::exits, codec::array<4>(sectorCodec()))
        .stored("sides", &Sector::sides, codec::array<4>(codec::record<Side>()))
        .stored("floor_mode", &Sector::floorMode, codec::number(0, largestNibble))
        .stored("ceiling_mode", &Sector::ceilingMode, codec::number(0, largestNibble))
        .stored("flags", &Sector::flags, sectorFlagsCodec())
        .field("note", translate("Dungeon", "Note"), &Sector::note, codec::words());
}

} // namespace kostka::dungeon
