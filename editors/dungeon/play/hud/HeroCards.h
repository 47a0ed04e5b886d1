#pragma once

#include "editors/dungeon/play/frame/Pictures.h"

namespace kostka::dungeon {

/// The heroes' cards, as they stand in the front and the back rank. A card is dragged from one rank to the other.
class HeroCards : public QWidget
{
    Q_OBJECT

public:
    enum class Part { Card, Portrait, Weapon, Spells, Rank };

    explicit HeroCards(LiveGame& game);

    /// Empty for the spells of a hero who has none.
    QRect rectOf(HeroId hero, Part part = Part::Card) const;

    /// With its heading.
    QRect rectOf(Rank rank) const;

    std::optional<HeroId> heroAt(QPoint point) const;

signals:
    /// That hero is the chosen one by now.
    void portraitClicked(bool wasChosen);

protected:
    bool event(QEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    QList<HeroId> heroesIn(Rank rank) const;
    int rowsIn(Rank rank) const;
    int cardHeight() const;
    Part partAt(HeroId hero, QPoint point) const;
    Text tipOf(HeroId hero, Part part) const;

    void note(const Event& event);
    void refresh();
    void click(HeroId hero, Part part);

    void paintHeading(QPainter& painter, Rank rank);
    void paintCard(QPainter& painter, HeroId id);
    void paintFace(QPainter& painter, HeroId id);
    void paintHands(QPainter& painter, HeroId id);

    LiveGame& m_game;
    PictureCache m_pictures;

    // What is painted now, so that a tick in which nothing befell the heroes paints nothing.
    QList<Hero> m_shown;
    std::tuple<HeroId, bool, bool> m_marked;

    std::map<HeroId, int> m_blows; ///< the latest change of health, while it is shown
    QTimer m_fade;
    std::optional<QPoint> m_pressedAt;
};

} // namespace kostka::dungeon
