#pragma once

#include "editors/battle/Scene.h"
#include "libgame/battle/Battle.h"

#include <QVariantAnimation>
#include <QWidget>

namespace kostka {
class Settings;
}

namespace kostka::battle {

/// Shows a battle, plays each new move, and turns the pointer into moves.
class FieldView : public QWidget
{
    Q_OBJECT

public:
    explicit FieldView(const Settings& settings);

    /// Animates the last move if it is the only thing that is new.
    void showBattle(const Battle& battle);

    bool isAnimating() const { return m_film.has_value(); }
    FieldGeometry fieldGeometry() const { return FieldGeometry(size()); }

    std::optional<StackId> pointedStack() const;

    /// What a click would do now.
    std::optional<Move> aimedMove() const;

signals:
    void moveChosen(const kostka::battle::Move& move);
    void refused(const kostka::Text& reason);
    void pointerMoved();

    /// The field shows the battle as it is, and nothing moves.
    void settled();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    bool awaitsPerson() const;
    std::optional<Hex> pointedHex() const;
    void pointAt(std::optional<QPointF> point);
    void chooseAimedMove();
    void updateCursor();
    void settle();
    void paintEnding(QPainter& painter, const Outcome& outcome) const;

    const Settings& m_settings;
    Battle m_battle;
    std::optional<QPointF> m_pointer;
    std::optional<MoveFilm> m_film;
    QVariantAnimation m_animation;
    QPixmap m_ground;
};

} // namespace kostka::battle
