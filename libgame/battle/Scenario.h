#pragma once

#include "libgame/battle/Position.h"
#include "libgame/core/ContentTranslations.h"

namespace kostka::battle {

using UnitTypeId = Id<struct UnitTypeTag>;

struct UnitType
{
    static constexpr int mostPixelsAcross = 256;

    QString name;
    QString picture; ///< one of ours, which also says how the unit sounds
    Figures figures;
    QByteArray ownPicture; ///< a PNG file that is shown instead; may be empty

    static Description<UnitType> describe();
    bool operator==(const UnitType&) const = default;
};

/// A stack before the battle. It starts in its side's outer column.
struct Deployment
{
    Faction side = Faction::Soviet;
    UnitTypeId type;
    int count = 1;
    int row = 0;

    Hex start() const { return {side == Faction::Soviet ? 0 : Hex::columns - 1, row}; }

    static Description<Deployment> describe();
    bool operator==(const Deployment&) const = default;
};

/// A blocked hex.
struct Obstacle
{
    Hex at;
    QString picture;
    int overhang = 0; ///< how far the picture rises over the rows behind, in hundredths of a row

    static Description<Obstacle> describe();
    bool operator==(const Obstacle&) const = default;
};

/// What the field looks like. It changes no rule.
enum class Ground { Snow, Works, Square, Station, Riverbank, Hill, Airfield };

/// A field and two armies.
struct Scenario
{
    static constexpr int mostUnitTypes = 256;
    static constexpr int mostPictureMebibytes = 8;

    QString name;
    QList<UnitType> unitTypes;
    QList<Deployment> stacks;
    QList<Obstacle> obstacles;
    Faction leadingSide = Faction::Soviet; ///< acts first among stacks of one range
    Ground ground = Ground::Snow;
    bool swapped = false; ///< the left side fights under the German flag, and the right one under the Soviet

    ContentTranslations translations; ///< of texts()

    /// The names that can be translated: its own, and those of its unit types.
    QStringList texts() const;

    Text displayName() const;
    Text nameOf(const UnitType& type) const;

    /// Whose name and colours a side bears. It also leads back from a flag to its side.
    Faction flagOf(Faction side) const { return swapped ? opponentOf(side) : side; }
    Text nameOf(Faction side) const;

    /// Says why the scenario cannot be played. The functions below need one that can.
    Result<> validate() const;

    /// By range, highest first; within one range the sides alternate.
    QList<Deployment> actingOrder() const;

    Position startingPosition() const;

    static Description<Scenario> describe();
    bool operator==(const Scenario&) const = default;
};

/// The scenario that a new battle starts with.
Scenario defaultScenario();

} // namespace kostka::battle
