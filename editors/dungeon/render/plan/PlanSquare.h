#pragma once

#include "editors/dungeon/render/plan/PlanSides.h"

#include <QLineF>

namespace kostka::dungeon {

/// The little that is needed to paint a sector's floor and walls. It is small, so a whole map of them fits in the
/// processor's cache.
struct Square
{
    Cell cell;
    std::array<SideOutline, 4> edges{}; ///< by Direction
    quint16 floor = 0;                  ///< its picture
    Ink liquid = Ink::None;
    Ink fromAfar = Ink::None; ///< stands in for the floor's symbol where that would be too small
    bool isInUse = false;
    bool hasMarks = false;
    bool hasLinks = false;
};

/// A symbol at a point of the plan.
struct PlanMark
{
    Symbol symbol;
    QPointF at;
    Direction facing = Direction::North;

    bool operator==(const PlanMark&) const = default;
};

enum class LinkKind : quint8 {
    Action,  ///< of a side or a plate
    Program, ///< from a line of one
    Journey, ///< of the party, by a pit, stairs or a teleport
    Exit,    ///< that does not lead to the neighbouring cell
};

/// An arrow from a sector to another place.
struct Link
{
    LinkKind kind;
    QLineF line;
    SectorId target;
    int targetLayer = 0;
    QPointF tag; ///< where a label with the target's number goes

    /// Whether the label alone says where it leads.
    bool isStub(int layer) const;

    bool operator==(const Link&) const = default;
};

/// All that the plan shows of a sector, beyond its Square.
struct SquareDetails
{
    QList<PlanMark> marks;
    QList<Link> links;

    /// The other sectors that these details depend on, except those that have an exit to this one.
    QList<SectorId> references;

    bool operator==(const SquareDetails&) const = default;
};

/// Needs a sector in use.
std::pair<Square, SquareDetails> surveySector(const Map& map, const SideReader& sides, SectorId id);

QPointF middleOf(Cell cell);

/// A point `inset` inside a side, and `along` it to the right of someone who faces it.
QPointF besideWall(Cell cell, Direction direction, double inset, double along = 0);

/// Where wires meet a side. Needs a sector that exists.
QPointF wireSocket(const Map& map, Place place);

} // namespace kostka::dungeon
