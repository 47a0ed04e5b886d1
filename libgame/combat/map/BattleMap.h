#pragma once

#include "libgame/combat/map/FogMask.h"

#include <QLineF>
#include <QRectF>

#include <optional>

/// One model for a dungeon's map, a Universal VTT file, a picture and a blank grid. Places are in squares, from the
/// top left corner. The tokens are the combatants' own `square`.
namespace kostka::combat {

constexpr int feetPerSquare = 5;

/// [column, row]
Codec<QPoint> squareCodec();

struct MapPicture
{
    static constexpr qint64 mostMebibytes = 48;

    QByteArray bytes;  ///< of an image file
    QByteArray digest; ///< of the bytes; a file holds each picture once, under this
    QRectF place;      ///< where it lies, which may reach past the map

    static MapPicture of(const QByteArray& bytes, const QRectF& place);

    static Description<MapPicture> describe();
    bool operator==(const MapPicture& other) const { return digest == other.digest && place == other.place; }
};

enum class PortalKind {
    Door,
    SecretDoor, ///< a wall to the players, until it is found
    Grating,    ///< a window or a portcullis: when shut, it stops walking but not sight
};

struct MapPortal
{
    QLineF line;
    PortalKind kind = PortalKind::Door;
    bool isOpen = false;

    static Description<MapPortal> describe();
    bool operator==(const MapPortal&) const = default;
};

/// Only the game master sees these.
struct MapRoom
{
    QString number;
    QString name;
    QString notes;
    QPointF label;
    QList<QRect> floor; ///< empty for a note at one place

    static Description<MapRoom> describe();
    bool operator==(const MapRoom&) const = default;
};

enum class MarkKind { StairsUp, StairsDown, Pit, Water, Lava, Teleport, Trap, Pillar, Exit };

struct MapMark
{
    QPoint square;
    MarkKind kind = MarkKind::StairsUp;
    bool isSecret = false;

    static Description<MapMark> describe();
    bool operator==(const MapMark&) const = default;
};

struct SketchLine
{
    QList<QPointF> points;
    int colour = 0; ///< 0xRRGGBB

    static Description<SketchLine> describe();
    bool operator==(const SketchLine&) const = default;
};

enum class FogMode {
    None,
    Sight,  ///< it follows the characters' lines of sight
    ByHand, ///< what is revealed counts as in sight
};

/// What the characters saw from where they last stood.
struct PartySight
{
    QList<QPointF> eyes;
    FogMask spots;

    bool operator==(const PartySight&) const = default;
};

struct BattleMap
{
    static constexpr int mostWalls = 300'000; ///< likewise of each other list
    static constexpr int longestSight = 60;

    QString name;
    QString origin; ///< for whoever made it, to know it again
    QSize size{1, 1};
    QPoint entrance;          ///< the characters are placed around it
    bool awaitsParty = false; ///< the entrance is only a guess, so nobody looks around until a character is moved

    std::optional<MapPicture> picture;
    QList<QRect> floor; ///< with rock around it; if it is empty, all is floor
    QList<QLineF> walls;
    QList<MapPortal> doors;
    QList<MapMark> marks;
    QList<SketchLine> sketch;
    QList<MapRoom> rooms;

    FogMode fog = FogMode::None;
    int sightRange = 24; ///< in squares
    FogMask seen;        ///< by the characters, or revealed by hand
    FogMask covered;     ///< by hand; it stays dark even in their sight

    std::optional<PartySight> sight; ///< worked out after each command, and not stored

    static BattleMap blank(QSize size);

    QRect squares() const { return {{}, size}; }

    /// What the players' map shows, and the part of that where it shows monsters.
    FogMask known() const;
    FogMask inSight() const;

    /// Whether a square means the same on both, whatever has happened there.
    bool hasSameGround(const BattleMap& other) const;

    /// Says why no map can be like this.
    Result<> validate() const;

    static Description<BattleMap> describe();
    bool operator==(const BattleMap&) const = default;
};

} // namespace kostka::combat
