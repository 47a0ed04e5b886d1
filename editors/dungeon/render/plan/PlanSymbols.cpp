#include "editors/dungeon/render/plan/PlanSymbols.h"

namespace kostka::dungeon {
namespace {

using SymbolParts = std::vector<SymbolPart>;

constexpr const char* gateBars = "O -18 0 6 O 0 0 6 O 18 0 6";
constexpr const char* skullBone = "M -8 16 L -8 9 Q -16 6 -16 -3 Q -16 -17 0 -17 Q 16 -17 16 -3 Q 16 6 8 9 L 8 16 Z";
constexpr const char* skullHoles = "O -7 -2 4.5 O 7 -2 4.5 M 0 3 L 2.5 8 L -2.5 8 Z R -4 12 2 5 R 2 12 2 5";
constexpr const char* sack = "M -3 -6 L -7 -13 L 7 -13 L 3 -6 Q 12 0 12 7 Q 12 13 0 13 Q -12 13 -12 7 Q -12 0 -3 -6 Z";

SymbolParts partsOnSide(Symbol symbol)
{
    using enum Ink;
    switch (symbol) {
    case Symbol::Door: return {{"R -30 -9 60 18", Wood, Line}};
    case Symbol::OpenDoor:
        return {{"M 12 40 Q 30 24 30 0", None, Faint, 1.5}, {"M -27 -4 L 15 36 L 9 43 L -33 3 Z", Wood, Line, 2.5}};
    case Symbol::Gate: return {{"M -30 0 L 30 0", None, Line}, {gateBars, Line}};
    case Symbol::OpenGate: return {{gateBars, Paper, Line, 2}};
    case Symbol::Window: return {{"R -30 -4 60 8", Paper, Line, 2}, {"M -10 -4 L -10 4 M 10 -4 L 10 4", None, Line, 2}};
    case Symbol::SecretDoor:
        return {
            {"O 0 0 19", Paper, Magic},
            {"M 7 -8 Q 4 -11 -1 -11 Q -8 -10 -7 -4 Q -6 -1 0 0 Q 7 2 7 6 Q 7 11 0 11 Q -5 11 -8 7", None, Magic, 4.5}};
    case Symbol::Illusion:
        return {{"M -48 0 Q -40 -12 -32 0 Q -24 12 -16 0 Q -8 -12 0 0 Q 8 12 16 0 Q 24 -12 32 0 Q 40 12 48 0", None,
                 Magic, 5.5}};
    case Symbol::Barrier: return {{"R -44 -3 8 6 R -24 -3 8 6 R -4 -3 8 6 R 16 -3 8 6 R 36 -3 8 6", Line}};
    case Symbol::MonsterBar:
        return {{"M -41 -6 L -29 6 M -29 -6 L -41 6 M -6 -6 L 6 6 M 6 -6 L -6 6 M 29 -6 L 41 6 M 41 -6 L 29 6", None,
                 Monster, 3.5}};
    case Symbol::Lock:
        return {{"M -6 -2 L -6 -6 Q -6 -12 0 -12 Q 6 -12 6 -6 L 6 -2", None, Line, 3},
                {"R -9 -3 18 14", Gold, Void, 2},
                {"O 0 4 2.5", Void}};
    case Symbol::Lever: return {{"R -10 3 20 6", Line}, {"M 0 6 L 0 22", None, Line, 4.5}, {"O 0 22 8", Wire, Line, 2}};
    case Symbol::Keyhole:
        return {{"O 0 0 12", Gold, Void, 2}, {"O 0 -3 4", Void}, {"M -1.5 -1 L 1.5 -1 L 4 7.5 L -4 7.5 Z", Void}};
    case Symbol::Button: return {{"R -8 6 16 12", Wire, Line, 2}, {"R -14 3 28 6", Line}};
    case Symbol::Torch:
        return {{"M 1 -13 Q 1 -7 6 -3 Q 10 2 8 6 Q 6 11 0 11 Q -7 11 -8 4 Q -9 0 -6 -4 L -4 0 Q -5 -8 1 -13 Z", Gold,
                 Flame, 2.5}};
    case Symbol::Ornament: return {{"M -16 4 L 16 4 L 16 11 L 0 17 L -16 11 Z", Wood, Line, 2}};
    case Symbol::Niche: return {{"M -20 5 L -20 -5 Q -20 -19 0 -19 Q 20 -19 20 -5 L 20 5", Paper, Line, 4}};
    case Symbol::OneWay: return {{"M 0 -22 L 19 2 L 7 2 L 7 24 L -7 24 L -7 2 L -19 2 Z", Water, Paper, 2.5}};
    default: return {{"M -14 6 L 0 -7 L 14 6 M -14 18 L 0 5 L 14 18", None, Water, 5.5}};
    }
}

SymbolParts partsOfFurniture(Symbol symbol)
{
    using enum Ink;
    switch (symbol) {
    case Symbol::Chest:
        return {{"R -16 10 32 20", Wood, Line, 2.5},
                {"M -9 10 L -9 30 M 9 10 L 9 30", None, Line, 2},
                {"R -3 24 6 9", Line}};
    case Symbol::Table:
        return {{"R -17 9 34 22", Wood, Line, 2.5}, {"O -12 14 2 O 12 14 2 O -12 26 2 O 12 26 2", Line}};
    case Symbol::Shelves:
        return {{"R -30 5 60 12", Wood, Line, 2.5},
                {"M -20 5 L -20 17 M -10 5 L -10 17 M 0 5 L 0 17 M 10 5 L 10 17 M 20 5 L 20 17", None, Line, 2}};
    case Symbol::Altar: return {{"R -17 8 34 24", Bone, Line, 2.5}, {"M 0 11 L 8 20 L 0 29 L -8 20 Z", Void}};
    case Symbol::Sign:
        return {{"M 0 22 L 0 33", None, Line, 3}, {"M -14 10 L 8 10 L 16 16 L 8 22 L -14 22 Z", Wood, Line, 2}};
    case Symbol::Barrel: return {{"O 0 20 13", Wood, Line, 2.5}, {"M -5 9 L -5 31 M 5 9 L 5 31", None, Line, 2}};
    case Symbol::Counter:
        return {{"M -34 5 L -34 24 L 34 24 L 34 5 L 24 5 L 24 13 L -24 13 L -24 5 Z", Wood, Line, 2.5}};
    case Symbol::Bed:
        return {{"R -30 6 60 26", Bone, Line, 2.5},
                {"R -10 6 40 26", Wood, Line, 2.5},
                {"R -26 11 11 16", None, Void, 1.5}};
    default: return {{"O 0 23 17", Paper, Line, 2.5}, {"O 0 23 10", Water}, {"M -21 23 L 21 23", None, Line, 3}};
    }
}

SymbolParts partsOnFloor(Symbol symbol)
{
    using enum Ink;
    switch (symbol) {
    case Symbol::Stairs:
        return {{"R -34 -36 68 72", Paper, Line, 2.5},
                {"M -34 -24 L 34 -24 M -34 -12 L 34 -12 M -34 0 L 34 0 M -34 12 L 34 12 M -34 24 L 34 24", None, Line,
                 2.5}};
    case Symbol::StairsDown:
        return {{"R -8 -36 16 5 R -14 -23 28 5 R -20 -10 40 5 R -26 3 52 5 R -32 16 64 5 R -38 29 76 5", Line}};
    case Symbol::Upward: return {{"O 0 0 15", Paper, Line, 2}, {"M 0 -10 L 9 6 L -9 6 Z", Line}};
    case Symbol::Downward: return {{"O 0 0 15", Paper, Line, 2}, {"M 0 10 L 9 -6 L -9 -6 Z", Line}};
    case Symbol::Pit:
        return {{"R -28 -28 56 56", Paper, Line},
                {"M -28 -28 L 28 28 M 28 -28 L -28 28", None, Line, 2},
                {"R -16 -16 32 32", Void, Line, 2}};
    case Symbol::DeadlyPit: return {{"R -28 -28 56 56", Void, Line}, {skullBone, Bone}, {skullHoles, Void}};
    case Symbol::Teleport:
        return {{"O 0 0 28", Paper, Magic, 4}, {"M 0 -22 Q 3 -3 22 0 Q 3 3 0 22 Q -3 3 -22 0 Q -3 -3 0 -22 Z", Magic}};
    case Symbol::Plate: return {{"R -24 -24 48 48", Paper, Line}, {"R -15 -15 30 30", None, Line, 2}};
    case Symbol::PressedPlate: return {{"R -24 -24 48 48", Paper, Line}, {"R -15 -15 30 30", Faint}};
    case Symbol::Water:
        return {{"M -32 -8 Q -24 -18 -16 -8 Q -8 2 0 -8 Q 8 -18 16 -8 M -16 16 Q -8 6 0 16 Q 8 26 16 16 Q 24 6 32 16",
                 None, Water}};
    case Symbol::Whirlpool:
        return {{"M 0 2 Q 7 0 5 -6 Q 0 -13 -8 -8 Q -16 0 -9 11 Q 2 20 14 11 Q 25 -1 15 -16 Q 1 -30 -17 -20 "
                 "Q -34 -7 -26 14 Q -20 27 -6 30",
                 None, Water, 4}};
    case Symbol::Boat:
        return {{"M -32 8 L 32 8 Q 27 25 16 25 L -16 25 Q -27 25 -32 8 Z", Wood, Line, 2.5},
                {"M -3 8 L -3 -31 Q 17 -18 20 1 L -3 1", Bone, Line, 2.5}};
    case Symbol::Lava:
        return {{"M -32 -2 L -23 -18 L -14 -4 L -5 -18 L 4 -2 M -4 26 L 5 10 L 14 24 L 23 10 L 32 26", None, Line}};
    case Symbol::Acid: return {{"O -13 10 11 O 14 -8 8 O 16 21 5 O -7 -16 4", None, Acid}};
    case Symbol::Pillar: return {{"O 0 0 24", Paper, Line}, {"O 0 0 17", Line}};
    case Symbol::DeadlyPillar: return {{"O 0 0 27", Void, Line}, {skullBone, Bone}, {skullHoles, Void}};
    case Symbol::Flute:
        return {{"M -7 13 L -7 -15 L 15 -20 L 15 8 M -7 -8 L 15 -13", None, Line, 3.5}, {"O -12 14 7 O 10 9 7", Line}};
    case Symbol::WayOut:
        return {{"M 4 -14 L 4 -24 L -24 -24 L -24 24 L 4 24 L 4 14", None, Line, 4},
                {"M -12 -5 L 14 -5 L 14 -14 L 32 0 L 14 14 L 14 5 L -12 5 Z", Start}};
    default:
        return {{"M -11 -10 Q -10 -21 0 -21 Q 11 -21 11 -11 Q 11 -6 5 -2 Q 0 1 0 8", None, Faint, 5},
                {"O 0 19 4", Faint}};
    }
}

SymbolParts partsOfWorkings(Symbol symbol)
{
    using enum Ink;
    switch (symbol) {
    case Symbol::NoGo:
        return {{"M -50 -25 L -25 -50 M -50 25 L 25 -50 M -25 50 L 50 -25 M 25 50 L 50 25", None, Monster, 1.5}};
    case Symbol::Arrow: return {{"M 0 -27 L 19 -4 L 7 -4 L 7 25 L -7 25 L -7 -4 L -19 -4 Z", None, Monster, 2.5}};
    case Symbol::Program:
        return {{"R -9 -9 18 18", Magic}, {"M -5 -4 L 5 -4 M -5 0 L 5 0 M -5 4 L 2 4", None, Paper, 2}};
    case Symbol::Trap:
        return {{"M 0 -13 L 14 11 L -14 11 Z", Gold, Void, 2}, {"M 0 -4 L 0 2", None, Void}, {"O 0 7 1.8", Void}};
    case Symbol::Shop:
        return {{"O 0 0 12", Gold, Void, 2},
                {"M -7 -4 L 7 -4 M 0 -7 L 0 7 M -4 7 L 4 7 M -6 -4 L -6 1 M 6 -4 L 6 1", None, Void, 1.8}};
    case Symbol::Book:
        return {{"M 0 -6 Q -6 -10 -13 -8 L -13 8 Q -6 6 0 10 Q 6 6 13 8 L 13 -8 Q 6 -10 0 -6 Z", Bone, Void, 2},
                {"M 0 -6 L 0 10", None, Void, 2}};
    case Symbol::Note:
        return {{"M -10 -11 L 10 -11 L 10 4 L 3 11 L -10 11 Z", Gold, Void, 2},
                {"M -5 -5 L 5 -5 M -5 0 L 5 0 M -5 5 L 0 5", None, Void, 1.5}};
    case Symbol::Start: return {{"M 0 -26 L 21 24 L 0 11 L -21 24 Z", Start, Paper}};
    case Symbol::Item: return {{sack, Gold, Void, 2}, {"M -4 -6 L 4 -6", None, Void, 2.5}};
    case Symbol::Items:
        return {
            {"M 3 -8 L 0 -14 L 12 -14 L 9 -8 Q 16 -3 16 3 Q 16 8 6 8 Q -4 8 -4 3 Q -4 -3 3 -8 Z", Gold, Void, 2},
            {"M -9 -3 L -12 -9 L 0 -9 L -3 -3 Q 4 2 4 8 Q 4 13 -6 13 Q -16 13 -16 8 Q -16 2 -9 -3 Z", Gold, Void, 2}};
    case Symbol::Monster:
        return {{"M -7 -17 Q -13 -18 -15 -27 Q -21 -17 -13 -9 Q -13 -3 -9 0 Q -24 1 -26 17 L -20 14 L -17 18 L -14 9 "
                 "L -12 17 L -16 26 L -4 26 L 0 18 L 4 26 L 16 26 L 12 17 L 14 9 L 17 18 L 20 14 L 26 17 Q 24 1 9 0 "
                 "Q 13 -3 13 -9 Q 21 -17 15 -27 Q 13 -18 7 -17 Q 0 -20 -7 -17 Z",
                 Monster, Paper, 1.5},
                {"M -9 -12 L -2 -9 L -7 -6 Z M 9 -12 L 2 -9 L 7 -6 Z", Paper}};
    default: return {{"M 0 -43 L 10 -30 L -10 -30 Z", Monster, Paper, 1.5}};
    }
}

} // namespace

std::vector<SymbolPart> partsOf(Symbol symbol)
{
    if (isWorking(symbol))
        return partsOfWorkings(symbol);
    if (isFurniture(symbol))
        return partsOfFurniture(symbol);
    return symbol < Symbol::Stairs ? partsOnSide(symbol) : partsOnFloor(symbol);
}

} // namespace kostka::dungeon
