#pragma once

#include "editors/combat/map/TokenArt.h"
#include "editors/combat/map/render/MapGround.h"
#include "editors/combat/map/render/MapImage.h"

#include <QPalette>

#include <functional>

namespace kostka::combat {

/// What a gesture would do, shown before it is a command.
struct MapPreview
{
    QList<CombatantId> dragged;
    QPoint shift;                 ///< of those
    std::optional<FogMask> sight; ///< of the characters, if they were dropped there

    QList<QPointF> outline;
    QList<QPoint> squares;
    QList<CombatantId> covered;

    QList<QPointF> path;
    double pathWidth = 0.08; ///< in squares
    QColor colour{0x2b, 0xb5, 0xd0};

    QString label;
    QPointF labelPlace;
};

/// It paints in squares, and is told which part is in view.
using MapOverlay = std::function<void(QPainter&, const QRectF& visible)>;

/// What is laid over the fight for one painting.
struct MapHighlights
{
    MapPreview preview;
    QList<CombatantId> selected;
    std::optional<qsizetype> room;
    std::optional<QRectF> cursor;
    bool showsWalls = false; ///< on a picture too
    MapOverlay overlay;
};

/// Paints the game master's map. The ground is kept as a picture, so that a drag paints only fog and tokens anew.
class MapScene
{
public:
    /// The fight must have a map.
    void showFight(const Encounter& fight);
    void setImage(const MapImage& image);
    const MapImage& image() const { return m_image; }

    /// The topmost.
    std::optional<CombatantId> tokenAt(QPointF place) const;

    void paint(QPainter& painter, const MapViewport& view, QSize pixels, const QPalette& palette,
               const MapHighlights& highlights);

private:
    /// What the kept picture was painted with.
    struct GroundKey
    {
        MapViewport view;
        QSize pixels;
        QColor backdrop;
        bool showsWalls = false;

        bool operator==(const GroundKey&) const = default;
    };

    void paintGround(const GroundKey& key, double pixelRatio);
    void paintRooms(QPainter& painter, const MapViewport& view, QSize pixels, std::optional<qsizetype> chosen) const;
    void paintTokens(QPainter& painter, const MapViewport& view, QSize pixels, const MapHighlights& highlights);

    BattleMap m_map;
    MapGround m_ground;
    MapImage m_image;
    FogMask m_known;
    FogMask m_inSight;
    QList<CombatantId> m_ids; ///< of the tokens
    TokenArt m_tokens;

    QPixmap m_groundPicture;
    std::optional<GroundKey> m_groundKey;
};

} // namespace kostka::combat
