#pragma once

#include "editors/dungeon/play/LiveGame.h"

#include <QWidget>

namespace kostka::dungeon {

/// A card for each hero, with health, mana and lasting effects. A click chooses one.
class PartyBar : public QWidget
{
    Q_OBJECT

public:
    explicit PartyBar(LiveGame& game);

    QRect cardOf(HeroId hero) const;

signals:
    void heroClicked();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    void note(const Event& event);
    void refresh();
    void paintCard(QPainter& painter, HeroId id);
    void paintPortrait(QPainter& painter, const QRect& frame, HeroId id);

    LiveGame& m_game;

    // What is painted now, so that a tick in which nothing befell the heroes paints nothing.
    QList<Hero> m_shown;
    std::pair<HeroId, bool> m_marked;

    std::map<HeroId, int> m_blows; ///< the latest change of health, while it is shown
    QTimer m_fade;
    std::map<std::pair<QString, int>, QImage> m_portraits;
};

} // namespace kostka::dungeon
