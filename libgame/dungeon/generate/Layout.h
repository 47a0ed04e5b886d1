#pragma once

#include "libgame/core/Random.h"
#include "libgame/dungeon/model/Place.h"

#include <QRect>

#include <vector>

namespace kostka::dungeon::generation {

/// One side of a cell.
struct CellSide
{
    Cell cell;
    Direction direction = Direction::North;
};

struct Room
{
    QRect floor;
    int layer = 0;
    int zone = 0;  ///< rooms with no barrier between them, counted in the order in which the party gets there
    int depth = 0; ///< in rooms, from the way into the zone
    std::vector<CellSide> bareWalls; ///< at least four, with rock behind them, in a random order
};

enum class DoorwayKind {
    Open,
    Barrier, ///< the only way into a zone
    Closet,  ///< one cell, off a room
};

struct Doorway
{
    DoorwayKind passage = DoorwayKind::Open;
    CellSide edge; ///< seen from inside the room
    int room = 0;
    int roomBeyond = 0; ///< for a closet, the same room
};

/// A small room that no corridor reaches. A pit or a teleport leads there, and a teleport leads back.
struct Annex
{
    int room = 0;
    Cell entrance;       ///< a pit in that room, or a teleport in a recess off it
    CellSide homecoming; ///< where the way back ends
    Room chamber;
    CellSide arrival;
    Cell exit;

    bool isCellar() const { return chamber.layer != entrance.layer; }
};

/// The floor plan of a dungeon, with nothing in it yet. The zones form a tree, and loops stay within a zone.
struct Layout
{
    std::vector<std::vector<Cell>> levels; ///< from the top down
    std::vector<Room> rooms;               ///< zone by zone
    std::vector<Doorway> doorways;
    std::vector<Annex> annexes;
    std::vector<CellSide> stairs; ///< each goes down, towards its direction

    /// Never has more cells than that, and seldom fewer.
    static Layout make(int cells, Random& random);
};

/// The room's last cell in that direction, in a row or a column.
Cell wallOf(const Room& room, Direction direction, int lane);

} // namespace kostka::dungeon::generation
