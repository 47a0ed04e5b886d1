#pragma once

#include "editors/battle/field/FieldCanvas.h"
#include "editors/battle/field/FieldScene.h"

#include <QVariantAnimation>

namespace kostka {
class Settings;
}

namespace kostka::battle {

/// Shows a battle, plays each new move, and turns the pointer into moves.
class FieldView : public FieldCanvas
{
    Q_OBJECT

public:
    /// A battle that is only watched takes no moves.
    enum class Mode { Played, Watched };

    explicit FieldView(const Settings& settings);

    /// Animates the last move if it is the only thing that is new.
    void showBattle(const Battle& battle, Mode mode);

    bool isAnimating() const { return m_moveAnimation.has_value(); }
    bool awaitsPerson() const;

    std::optional<StackId> pointedStack() const;

    /// What a click would do now.
    std::optional<Move> aimedMove() const;

    /// The hatched hexes: the reach of the enemy under the pointer, or else of all of them if that is wanted.
    HexSet dangerShown() const;
    void setEnemyReachShown(bool isShown);

    /// It stays until the battle changes, and the pointer goes to it, so that Enter plays it.
    void showHint(const Move& move);
    std::optional<Move> hint() const { return m_hint; }

    /// As if the mouse were on it, or off the field.
    void pointAtStack(std::optional<StackId> id);

    /// Keyboard shortcuts for what the mouse does by pointing.
    void pointAtNextStack();
    void aimAtNextEnemy();
    void aimFromNextSide();

    using FieldCanvas::describeForScreenReaders;

signals:
    void moveChosen(const kostka::battle::Move& move);
    void refused(const kostka::Text& reason);
    void cued(kostka::Cue cue);
    void aimChanged();

    /// The field shows the battle as it is, and nothing moves.
    void settled();

protected:
    std::optional<Hex> hexUnder(QPointF point) const override;
    Hex homeHex() const override;
    void onPointerMoved() override;
    void onChosen() override;
    void paintField(FieldPainter& painter) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    void aimAt(const Move& move);
    void advanceFilm(double progress);
    void settle();
    void updateCursor();

    const Settings& m_settings;
    Mode m_mode = Mode::Played;
    bool m_showsEnemyReach = false;
    std::optional<Move> m_hint;
    std::pair<std::optional<Hex>, std::optional<Move>> m_shownAim;

    std::optional<MoveAnimation> m_moveAnimation;
    double m_progress = 0;
    QList<MoveAnimation::Sound> m_soundsToCome;
    QVariantAnimation m_animation;
};

} // namespace kostka::battle
