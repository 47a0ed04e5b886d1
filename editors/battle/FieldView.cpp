#include "editors/battle/FieldView.h"

#include "editors/battle/FieldPainter.h"
#include "editors/battle/Pictures.h"
#include "editors/common/Settings.h"
#include "editors/common/Verdict.h"

#include <QMouseEvent>
#include <QPainter>

namespace kostka::battle {
namespace {

bool isOneMoveAfter(const Battle& later, const Battle& earlier)
{
    const SharedList<Report>& reports = later.reports();
    if (reports.size() != earlier.reports().size() + 1)
        return false;

    const Move& move = reports[reports.size() - 1].move;
    return earlier.position().checkMove(move) && earlier.position().after(move) == later.position();
}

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

FieldView::FieldView(const Settings& settings)
    : m_settings(settings)
{
    setObjectName("field");
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMinimumSize(480, 280);

    m_animation.setStartValue(0.0);
    m_animation.setEndValue(1.0);
    connect(&m_animation, &QVariantAnimation::valueChanged, this, qOverload<>(&QWidget::update));
    connect(&m_animation, &QVariantAnimation::finished, this, &FieldView::settle);
}

void FieldView::showBattle(const Battle& battle)
{
    const Battle before = std::exchange(m_battle, battle);
    if (before.scenario() != battle.scenario())
        m_ground = {};

    m_animation.stop();
    m_film.reset();
    if (isOneMoveAfter(battle, before))
        m_film.emplace(before.position(), battle.reports()[before.reports().size()].move);

    const auto length = m_film ? m_settings.paced(m_film->length()).count() : 0;
    if (length == 0) {
        settle();
        return;
    }

    m_animation.setDuration(int(length));
    m_animation.start();
    updateCursor();
}

void FieldView::settle()
{
    m_animation.stop();
    m_film.reset();
    updateCursor();
    update();
    emit settled();
}

bool FieldView::awaitsPerson() const
{
    return !isAnimating() && !m_battle.position().outcome() && m_battle.actingSeat() == Seat::Person;
}

std::optional<Hex> FieldView::pointedHex() const
{
    if (!m_pointer)
        return std::nullopt;

    // Pictures rise over the row behind. The middle of a hex still means that hex, so none is out of the pointer's
    // reach.
    const FieldGeometry geometry = fieldGeometry();
    const Position& position = m_battle.position();
    const auto hex = geometry.hexAt(*m_pointer);
    if (hex &&
        (position.stackAt(*hex) || QLineF(geometry.centreOf(*hex), *m_pointer).length() < geometry.hexWidth() / 8))
        return hex;

    for (const StackId enemy : position.stacksOf(opponentOf(position.activeStack().side))) {
        if (FieldPainter::covers(m_battle, enemy, geometry, *m_pointer))
            return position.stack(enemy).at;
    }
    return hex;
}

std::optional<StackId> FieldView::pointedStack() const
{
    const auto hex = pointedHex();
    return hex ? m_battle.position().stackAt(*hex) : std::nullopt;
}

std::optional<Move> FieldView::aimedMove() const
{
    const Position& position = m_battle.position();
    const auto hex = pointedHex();
    if (!hex || !awaitsPerson())
        return std::nullopt;
    if (position.checkMove({*hex}))
        return Move{*hex};

    const auto target = position.stackAt(*hex);
    const std::vector<Hex> sides = target ? position.attackHexes(*target) : std::vector<Hex>();
    if (sides.empty())
        return std::nullopt;

    // In the very middle no side is meant, so the nearest by path will do. Elsewhere, the side that the pointer leans
    // to.
    const FieldGeometry geometry = fieldGeometry();
    const QLineF lean(geometry.centreOf(*hex), *m_pointer);
    if (lean.length() < geometry.hexWidth() / 20)
        return Move{sides.front(), target};

    const auto angleOff = [&](Hex side) {
        const double angle = lean.angleTo({lean.p1(), geometry.centreOf(side)});
        return std::min(angle, 360 - angle);
    };
    return Move{std::ranges::min(sides, {}, angleOff), target};
}

void FieldView::pointAt(std::optional<QPointF> point)
{
    const auto before = std::pair(pointedHex(), aimedMove());
    m_pointer = point;
    if (before == std::pair(pointedHex(), aimedMove()))
        return;

    updateCursor();
    update();
    emit pointerMoved();
}

void FieldView::chooseAimedMove()
{
    if (isAnimating())
        settle();
    else if (const auto move = aimedMove())
        emit moveChosen(*move);
    else if (pointedHex() && awaitsPerson())
        emit refused(m_battle.position().checkMove({*pointedHex()}).error().text());
}

void FieldView::updateCursor()
{
    const Position& position = m_battle.position();
    const auto move = aimedMove();

    if (!move) {
        setCursor(awaitsPerson() || position.outcome() ? Qt::ArrowCursor : Qt::BusyCursor);
    } else if (!move->target) {
        setCursor(moveCursor(devicePixelRatioF()));
    } else if (position.activeStack().figures.ranged) {
        setCursor(shotCursor(devicePixelRatioF()));
    } else {
        const QLineF blow(fieldGeometry().centreOf(move->to),
                          fieldGeometry().centreOf(position.stack(*move->target).at));
        setCursor(swordCursor(-blow.angle(), devicePixelRatioF()));
    }
}

void FieldView::mouseMoveEvent(QMouseEvent* event)
{
    pointAt(event->position());
}

void FieldView::mousePressEvent(QMouseEvent* event)
{
    pointAt(event->position());

    // The second half of a double click would be the next stack's move.
    if (event->button() == Qt::LeftButton && (event->type() == QEvent::MouseButtonPress || isAnimating()))
        chooseAimedMove();
}

void FieldView::leaveEvent(QEvent* /*event*/)
{
    pointAt(std::nullopt);
}

void FieldView::keyPressEvent(QKeyEvent* event)
{
    if (const auto hex = movedByKey(pointedHex().value_or(m_battle.position().activeStack().at), event->key())) {
        if (hex->isOnField())
            pointAt(fieldGeometry().centreOf(*hex));
    } else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter || event->key() == Qt::Key_Space) {
        chooseAimedMove();
    } else {
        QWidget::keyPressEvent(event);
    }
}

void FieldView::paintEvent(QPaintEvent* /*event*/)
{
    const FieldGeometry geometry = fieldGeometry();
    if (m_ground.size() != size() * devicePixelRatioF()) {
        m_ground = QPixmap(size() * devicePixelRatioF());
        m_ground.setDevicePixelRatio(devicePixelRatioF());
        QPainter painter(&m_ground);
        FieldPainter(painter, geometry, m_battle).paintGround();
    }

    QPainter painter(this);
    painter.drawPixmap(0, 0, m_ground);
    FieldPainter field(painter, geometry, m_battle);
    if (m_film) {
        field.paintScene(m_film->sceneAt(m_animation.currentValue().toDouble(), geometry));
        return;
    }

    const auto outcome = m_battle.position().outcome();
    if (!outcome)
        field.paintChoices();
    if (const auto move = aimedMove())
        field.paintAim(*move);
    else if (const auto hex = pointedHex())
        field.paintOutline(*hex, Qt::gray);

    field.paintScene(Scene::still(m_battle.position(), geometry));
    if (outcome)
        paintEnding(painter, *outcome);
    else
        field.paintActingMark();
}

void FieldView::paintEnding(QPainter& painter, const Outcome& outcome) const
{
    const QString headline = !outcome.winner                  ? tr("A draw")
                             : outcome.winner == Side::Soviet ? tr("The Soviets win")
                                                              : tr("The Germans win");
    const QString detail = outcome.ending == Ending::Destruction ? tr("The other army is destroyed.")
                                                                 : tr("The fighting has died down. Strength: %1 to %2.")
                                                                       .arg(m_battle.position().strength(Side::Soviet))
                                                                       .arg(m_battle.position().strength(Side::German));
    paintVerdict(painter, rect(), headline, detail);
}

} // namespace kostka::battle
