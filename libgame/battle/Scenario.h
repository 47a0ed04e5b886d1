#pragma once

#include "libgame/battle/Position.h"

namespace kostka::battle {

using UnitTypeId = Id<struct UnitTypeTag>;

struct UnitType
{
    QString name;
    QString picture;
    Figures figures;

    /// The name, translated if it is one of ours.
    Text displayName() const;

    static Description<UnitType> describe();
    bool operator==(const UnitType&) const = default;
};

/// A stack before the battle. It starts in its side's outer column.
struct Deployment
{
    Side side = Side::Soviet;
    UnitTypeId type;
    int count = 1;
    int row = 0;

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

/// A field and two armies.
struct Scenario
{
    QString name;
    QList<UnitType> unitTypes;
    QList<Deployment> stacks;
    QList<Obstacle> obstacles;
    Side leadingSide = Side::Soviet; ///< acts first among stacks of one range

    Text displayName() const;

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
