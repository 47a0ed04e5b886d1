#include "editors/battle/field/FieldCanvas.h"

#include "editors/battle/field/FieldPainter.h"
#include "editors/common/widgets/AccessibleBoard.h"
#include "libgame/battle/ScenarioEdits.h"
#include "libgame/battle/Stock.h"

#include <QMouseEvent>
#include <QPainter>

namespace kostka::battle {
namespace {

std::optional<Hex> movedByKey(Hex hex, int key)
{
    switch (key) {
    case Qt::Key_Left: return Hex{hex.x - 1, hex.y};
    case Qt::Key_Right: return Hex{hex.x + 1, hex.y};
    case Qt::Key_Up: return Hex{hex.x, hex.y - 1};
    case Qt::Key_Down: return Hex{hex.x, hex.y + 1};
    default: return std::nullopt;
    }
}

} // namespace

FieldCanvas::FieldCanvas()
{
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMinimumSize(480, 280);
}

void FieldCanvas::setBattle(const Battle& battle)
{
    if (m_sprites && battle.scenario() != m_battle.scenario())
        m_sprites->forgetFigures();
    m_battle = battle;
    update();
}

void FieldCanvas::setColourBlindInks(bool isOn)
{
    m_hasColourBlindInks = isOn;
    update();
}

Sprites& FieldCanvas::sprites() const
{
    if (!m_sprites || !m_sprites->fit(size(), devicePixelRatioF()))
        m_sprites.emplace(size(), devicePixelRatioF());
    return *m_sprites;
}

std::optional<Hex> FieldCanvas::pointedHex() const
{
    return m_pointer ? hexUnder(*m_pointer) : std::nullopt;
}

void FieldCanvas::pointAt(std::optional<QPointF> point, Device device)
{
    m_pointer = point;
    m_device = device;
    onPointerMoved();
}

void FieldCanvas::dropKeyboardPointer()
{
    if (m_device == Device::Keyboard && m_pointer)
        pointAt(std::nullopt, Device::Keyboard);
}

bool FieldCanvas::isOnPictureOf(StackId id, QPointF point) const
{
    const Stack& stack = m_battle.position().stack(id);
    return sprites()
        .unit(m_battle.typeOf(id), m_battle.scenario().flagOf(stack.side), m_battle.facesLeft(id))
        .covers(point - fieldGeometry().centreOf(stack.at));
}

void FieldCanvas::describeForScreenReaders(const QString& description, const QString& news)
{
    const auto hex = pointedHex();
    const QString name =
        hex ? tr("Column %1, row %2: %3").arg(hex->x + 1).arg(hex->y + 1).arg(contentOf(*hex)) : tr("Battlefield");

    m_isNewsFresh = std::exchange(m_news, news) != news || (m_isNewsFresh && name == accessibleName());
    AccessibleBoard::describe(this, name, m_isNewsFresh ? news + u'\n' + description : description);
}

QString FieldCanvas::contentOf(Hex hex) const
{
    const Scenario& scenario = m_battle.scenario();
    if (const auto id = m_battle.position().stackAt(hex)) {
        const Stack& stack = m_battle.position().stack(*id);
        return Text::verbatim("%1 × %2 (%3)")
            .arg(m_battle.nameOf(*id))
            .arg(stack.count)
            .arg(scenario.nameOf(stack.side))
            .toString();
    }

    const auto index = obstacleAt(scenario, hex);
    if (!index)
        return tr("free hex");
    const StockObstacle* known = stockObstaclePictured(scenario.obstacles[*index].picture);
    return known ? known->title.toString() : tr("blocked hex");
}

void FieldCanvas::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    FieldPainter field(painter, sprites(), m_battle, m_hasColourBlindInks ? colourBlindInks : usualInks);
    field.paintGround();
    paintField(field);

    // As with Qt's own widgets, the focus shows once the Tab key has been used.
    if (hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange)) {
        painter.setPen(QPen(palette().highlight(), 6));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(rect());
    }
}

void FieldCanvas::resizeEvent(QResizeEvent* /*event*/)
{
    pointAt(std::nullopt, m_device);
}

void FieldCanvas::mouseMoveEvent(QMouseEvent* event)
{
    pointAt(event->position(), Device::Mouse);
}

void FieldCanvas::leaveEvent(QEvent* /*event*/)
{
    if (m_device == Device::Mouse)
        pointAt(std::nullopt, Device::Mouse);
}

void FieldCanvas::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    if (const auto hex = movedByKey(pointedHex().value_or(homeHex()), key)) {
        if (hex->isOnField())
            pointAt(fieldGeometry().centreOf(*hex), Device::Keyboard);
    } else if (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space) {
        onChosen();
    } else if (key == Qt::Key_Escape) {
        pointAt(std::nullopt, Device::Keyboard);
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace kostka::battle
