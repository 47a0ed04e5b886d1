#pragma once

#include "editors/combat/CombatDocument.h"
#include "libgame/combat/PlayerView.h"

#include <QWidget>

namespace kostka::combat {

class PlayersMapView;

/// The fight in large type, for a second screen. It paints a PlayerView and nothing else, so it cannot betray more.
class PlayerWindow : public QWidget
{
    Q_OBJECT

public:
    PlayerWindow(const CombatDocument& document, QWidget* parent);

    /// Fills another screen if there is one.
    void present();

    /// In the order of turns. If not all fit: every character, whoever acts, and those who come next.
    QList<PlayerView::Row> shownRows() const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    void refresh();
    void placeMap();
    QRect areaOfOrder() const;
    void paintRow(QPainter& painter, const QRect& area, const PlayerView::Row& row, double nameShare) const;

    const CombatDocument& m_document;
    PlayerView m_view;
    PlayersMapView* m_map;
};

} // namespace kostka::combat
