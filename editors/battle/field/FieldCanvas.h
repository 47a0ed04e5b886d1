#pragma once

#include "editors/battle/field/Sprites.h"
#include "libgame/battle/Battle.h"

#include <QWidget>

namespace kostka::battle {

class FieldPainter;

/// A painted field with one pointer, which the mouse and the arrow keys both move. Its accessible name and description
/// say what the pointer is on. The description starts with news() until the pointer moves.
class FieldCanvas : public QWidget
{
    Q_OBJECT

public:
    FieldCanvas();

    FieldGeometry fieldGeometry() const { return FieldGeometry(size()); }
    const Battle& battle() const { return m_battle; }
    std::optional<Hex> pointedHex() const;

    void setColourBlindInks(bool isOn);

    /// What has happened of late, for screen readers.
    const QString& news() const { return m_news; }

protected:
    enum class Device { Mouse, Keyboard };

    void setBattle(const Battle& battle);
    Sprites& sprites() const;

    std::optional<QPointF> pointer() const { return m_pointer; }
    void pointAt(std::optional<QPointF> point, Device device);

    /// The mouse's pointer stays where the mouse is.
    void dropKeyboardPointer();

    /// Whether the picture of a stack that stands still has paint at that point.
    bool isOnPictureOf(StackId id, QPointF point) const;

    void describeForScreenReaders(const QString& description, const QString& news = {});

    virtual std::optional<Hex> hexUnder(QPointF point) const { return fieldGeometry().hexAt(point); }

    /// Where the arrow keys start from.
    virtual Hex homeHex() const = 0;
    virtual void onPointerMoved() = 0;

    /// Enter or Space was pressed.
    virtual void onChosen() = 0;

    /// All but the ground.
    virtual void paintField(FieldPainter& painter) = 0;

    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QString contentOf(Hex hex) const;

    Battle m_battle;
    mutable std::optional<Sprites> m_sprites;
    std::optional<QPointF> m_pointer;
    Device m_device = Device::Mouse;
    bool m_hasColourBlindInks = false;
    QString m_news;
    bool m_isNewsFresh = false;
};

} // namespace kostka::battle
