#pragma once

#include "editors/combat/map/render/MapImage.h"
#include "editors/combat/phones/server/HttpMessages.h"
#include "libgame/combat/PlayerView.h"

#include <QFutureWatcher>

namespace kostka::combat {

/// The pictures that phones may fetch now: the portraits in the view, and the ground of its map.
///
/// The ground is painted on another thread, and named after its pixels alone. So neither its name nor the moment at
/// which that changes depends on what lies under the fog.
class PhonePictures : public QObject
{
    Q_OBJECT

public:
    /// A map as phones get it. It may be a moment behind the view, so that the tokens fit the ground.
    struct ServedMap
    {
        QSize size;
        QString ground; ///< its path, which is empty while there is no map
        QList<PlayerView::Figure> tokens;
    };

    explicit PhonePictures(QObject* parent);

    void show(const PlayerView& view);
    const ServedMap& map() const { return m_served; }

    static QString pathOf(const Portrait& portrait, CombatSide side);
    HttpResponse fetch(const QString& path);

signals:
    void painted();

private:
    struct PaintedGround
    {
        std::optional<PlayersMap> map;
        MapImage image; ///< kept, so that it is decoded once
        QString path;
        HttpResponse file;
    };

    struct ServedPortrait
    {
        Portrait portrait;
        CombatSide side = CombatSide::Enemy;
        QByteArray file; ///< made when it is first fetched
    };

    static PaintedGround paint(const PlayersMap& map);
    void takePainting();
    void serve();

    PlayerView m_view;
    ServedMap m_served;
    PaintedGround m_ground;
    QHash<QString, ServedPortrait> m_portraits; ///< by path
    QFutureWatcher<PaintedGround> m_painting{this};
    bool m_isPainting = false;
};

} // namespace kostka::combat
