#pragma once

#include "editors/combat/map/TokenArt.h"
#include "editors/combat/map/render/MapImage.h"
#include "editors/common/BackgroundTask.h"

#include <QWidget>

namespace kostka::combat {

/// The players' map and tokens. It paints a PlayerView and nothing else. Of a map that would be too small to see
/// across a table, it shows the part around the tokens.
class PlayersMapView : public QWidget
{
public:
    explicit PlayersMapView(QWidget* parent);

    void showView(const PlayerView& view);

    /// The ground is painted on another thread, and until that is done the earlier one stays, with its tokens.
    bool isUpToDate() const { return !m_painting.isBusy(); }
    const QList<TokenLook>& tokens() const { return m_tokens.looks(); }

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    /// A part of a map, at a size.
    struct Framing
    {
        PlayersMap map;
        QRect squares;
        int pixelsPerSquare = 0; ///< of the device

        bool operator==(const Framing&) const = default;
    };

    Framing wantedFraming() const;
    void catchUp();

    PlayerView m_view;
    Framing m_shown;
    QImage m_ground;
    MapImage m_image;
    TokenArt m_tokens;
    BackgroundTask m_painting;
};

} // namespace kostka::combat
