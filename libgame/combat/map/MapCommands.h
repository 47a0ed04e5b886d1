#pragma once

#include "libgame/combat/ring/Encounter.h"

/// The commands of the battle map. They are part of `Command`, so each is one undo step.
namespace kostka::combat {

/// With none, the fight has no map.
struct SetMap
{
    std::optional<BattleMap> map;
    bool keepsTokens = false; ///< where they stand; otherwise they are placed anew

    Result<> apply(Encounter& encounter) const;
    Text stepName() const;
};

/// A square is a token's top left one. A character who can walk there looks around on the way.
struct MoveTokens
{
    QList<std::pair<CombatantId, QPoint>> moves;
    bool mustWalk = false; ///< over known ground, as a player's own move must

    Result<> apply(Encounter& encounter) const;
    Text stepName() const;
};

/// Opens or shuts it. A secret door is found by that.
struct SetDoor
{
    qsizetype door = 0;
    bool isOpen = true;

    Result<> apply(Encounter& encounter) const;
    Text stepName() const;
};

struct PaintFog
{
    FogMask spots;
    bool reveals = true;

    Result<> apply(Encounter& encounter) const;
    Text stepName() const;
};

struct SetFog
{
    FogMode mode = FogMode::Sight;
    std::optional<int> sightRange;
    bool forgets = false; ///< what was seen or painted

    Result<> apply(Encounter& encounter) const;
    Text stepName() const;
};

struct DrawOnMap
{
    QList<SketchLine> sketch;
    QList<QLineF> walls;
    QList<MapPortal> doors;
    QList<MapMark> marks;

    Result<> apply(Encounter& encounter) const;
    Text stepName() const;
};

/// Takes away the sketched lines that a round brush touches along a path. If it touches none, it takes marks, doors
/// and walls.
struct EraseOnMap
{
    QList<QPointF> path;
    double radius = 0.25;

    Result<> apply(Encounter& encounter) const;
    Text stepName() const;
};

/// Changes a room, adds one if the index is just past the last, or with none removes it.
struct SetRoom
{
    qsizetype index = 0;
    std::optional<MapRoom> room;

    Result<> apply(Encounter& encounter) const;
    Text stepName() const;
};

} // namespace kostka::combat
