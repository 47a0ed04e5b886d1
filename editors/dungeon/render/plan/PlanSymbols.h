#pragma once

#include "editors/dungeon/render/plan/PlanInks.h"

#include <vector>

namespace kostka::dungeon {

/// Each differs from the others by its shape, so a plan needs no colour. A legend lists them in this order.
enum class Symbol : quint8 {
    // On a side.
    Door,
    OpenDoor,
    Gate,
    OpenGate,
    Window,
    SecretDoor,
    Illusion,
    Barrier,
    MonsterBar,
    Lock,
    Lever,
    Keyhole,
    Button,
    Torch,
    Ornament,
    Niche,
    Chest,
    Table,
    Shelves,
    Altar,
    Sign,
    Barrel,
    Counter,
    Bed,
    Well,
    OneWay,
    FarExit,

    // On the floor.
    Stairs,
    StairsDown,
    Upward,
    Downward,
    Pit,
    DeadlyPit,
    Teleport,
    Plate,
    PressedPlate,
    Water,
    Whirlpool,
    Boat,
    Lava,
    Acid,
    Pillar,
    DeadlyPillar,
    Flute,
    WayOut,
    UnknownFloor,

    // From here on, what only the author sees.
    NoGo,
    Arrow,
    Program,
    Trap,
    Shop,
    Book,
    Note,
    Start,
    Item,
    Items,
    Monster,
    Facing,
};

inline constexpr size_t symbolCount = size_t(Symbol::Facing) + 1;

/// Whether PlanPainter::paintWorkings() paints it.
constexpr bool isWorking(Symbol symbol)
{
    return symbol >= Symbol::NoGo;
}

constexpr bool isFurniture(Symbol symbol)
{
    return symbol >= Symbol::Chest && symbol <= Symbol::Well;
}

/// One part of a symbol, measured in hundredths of a cell.
struct SymbolPart
{
    /// Letters with numbers: `M x y` moves, `L x y` draws a line, `Q x y x y` a curve and `Z` closes the shape;
    /// `R x y width height` is a rectangle and `O x y radius` a circle.
    const char* path;
    Ink fill = Ink::None;
    Ink line = Ink::None;
    double width = 3;
};

/// A symbol lies around the origin and faces north. For one on a side, the wall runs along y = 0, with the room below.
std::vector<SymbolPart> partsOf(Symbol symbol);

} // namespace kostka::dungeon
