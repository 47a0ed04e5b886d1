#pragma once

#include "libgame/dungeon/multiactions/Program.h"

namespace kostka::dungeon {

struct Animation
{
    int last = 0;
    int frame = 0;

    static Description<Animation> describe();
    bool operator==(const Animation&) const = default;
};

enum class Storey : quint8 { InPlace, Up, Down };

/// One sector's own view of one of its edges; a wall between two sectors is two sides. By default, a plain wall.
struct Side
{
    PictureId primary{1}; ///< the wall or door
    PictureId secondary;  ///< a lever or ornament on it
    SideFlags flags = blocksAll | SideFlag::PrimaryVisible;
    Action action;
    Program program;

    Animation primaryAnimation;
    Animation secondaryAnimation;
    int secondaryX = 250; ///< its centre, on a wall of 500 by 320
    int secondaryY = 160; ///< from the floor up
    bool secondaryNearer = false;
    Storey primaryStorey = Storey::InPlace;
    int arch = 0;
    int frameWidth = 0;
    bool hasNiche = false;
    bool takesItemsBeyond = false;
    QByteArray spare; ///< what an imported record holds beyond these fields

    /// Nothing to see, and nothing in the way.
    static Side passage();

    bool showsPrimary() const { return primary.value != 0 && flags.testFlag(SideFlag::PrimaryVisible); }
    bool showsSecondary() const { return secondary.value != 0 && flags.testFlag(SideFlag::SecondaryVisible); }
    bool isDoor() const
    {
        return showsPrimary() && primaryAnimation.last > 0 && !flags.testFlag(SideFlag::PrimaryEndless);
    }

    /// The direction of its primary, or of its secondary if only that has frames.
    bool isOpening() const
    {
        return flags.testFlag(primaryAnimation.last > 0 ? SideFlag::PrimaryForward : SideFlag::SecondaryForward);
    }

    /// A touch sets its animations going. Skeldal's maps ask for that on nearly every side, with or without frames.
    bool flipsAtTouch() const { return showsSecondary() && flags.testFlag(SideFlag::TouchFlips); }

    /// A lever, or a button that springs back.
    bool isSwitch() const
    {
        return flipsAtTouch() && secondaryAnimation.last > 0 && !flags.testFlag(SideFlag::SecondaryEndless);
    }

    bool isLever() const { return isSwitch() && !flags.testFlag(SideFlag::SecondaryBounces); }
    bool isSecret() const { return flags.testFlag(SideFlag::Secret); }

    static Description<Side> describe();
    bool operator==(const Side&) const = default;
};

/// The values are Skeldal's. A map may hold others.
enum class SectorType : quint8 {
    Unused,
    Normal,
    Stairs,
    Boat,
    Lava,
    ArrowNorth,
    ArrowEast,
    ArrowSouth,
    ArrowWest,
    Water,
    Pillar,
    Pit,
    Teleport,
    PlateUp,
    PlateDown,
    FluteNorth,
    FluteEast,
    FluteSouth,
    FluteWest,
    WayOut,
    Whirlpool,
    DeadlyPillar,
    Acid,
};

/// The values are Skeldal's.
enum class SectorFlag {
    Mapped = 0x1,
    FadesToBlack = 0x100,
    ArrowSymbol = 0x200,
    StairsSymbol = 0x400, ///< with ArrowSymbol: no symbol at all
    HiddenFromMapping = 0x800,
    NoSummoning = 0x1000,
    NoPathSearch = 0x2000, ///< a no-go area for monsters
};

/// One square of a map.
struct Sector
{
    Cell cell;
    SectorType type = SectorType::Normal;
    std::array<SectorId, 4> exits; ///< by Direction; each may lead anywhere
    std::array<Side, 4> sides;     ///< by Direction

    Place target;                             ///< the fifth exit of a pit, stairs or teleport, or where the action goes
    ActionCode actionCode = ActionCode::None; ///< sent by a plate or a logic gate
    SideFlags plateMask;                      ///< Skeldal's plates have none, so an export sends it through a side

    PictureId floor{1};
    PictureId ceiling{1};
    int floorMode = 0; ///< how consecutive pictures alternate or animate
    int ceilingMode = 0;
    QFlags<SectorFlag> flags;
    bool simplifiedRules = false; ///< for its floor and sides, in place of Skeldal's; docs/dungeon-rules.md lists them
    QString name;                 ///< by which scripts know the place; players never see it
    QString note;                 ///< for the author and the game master; players never see it
    QString treasure;             ///< in words, for a fight at the table
    int roomNumber = 0;           ///< all sectors of a numbered room have it; 0 for none
    QByteArray spare;             ///< what an imported record holds beyond these fields
    int generation = 0;           ///< how many erased sectors have had this number

    bool isInUse() const { return type != SectorType::Unused; }
    bool isOutdoors() const { return ceiling == PictureId(); }
    bool isPlate() const { return type == SectorType::PlateUp || type == SectorType::PlateDown; }
    bool isTeleport() const;
    bool isDeadlyTeleport() const { return isTeleport() && target.sector == nowhere && !simplifiedRules; }

    /// What it sends as a plate.
    Action plateAction() const { return {actionCode, target, plateMask, TextId(target.sector.value)}; }

    /// Whether `target` is a way out of the sector, and not where its action goes.
    bool hasFifthExit() const { return type == SectorType::Stairs || type == SectorType::Pit || isTeleport(); }

    /// A plate that shows a text keeps the text's number where others keep their target's sector.
    bool targetIsText() const { return actionCode == ActionCode::ShowText && !hasFifthExit(); }

    static Description<Sector> describe();
    bool operator==(const Sector&) const = default;
};

} // namespace kostka::dungeon
