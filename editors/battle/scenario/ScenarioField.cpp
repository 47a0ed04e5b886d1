#include "editors/battle/scenario/ScenarioField.h"

#include "editors/battle/field/FieldPainter.h"
#include "editors/battle/field/Pictures.h"
#include "editors/battle/scenario/ObstaclePalette.h"
#include "libgame/battle/ScenarioEdits.h"

#include <QMouseEvent>

namespace kostka::battle {

ScenarioField::ScenarioField(ObstaclePalette& palette, ApplyEdit apply)
    : m_palette(palette)
    , m_apply(std::move(apply))
{
    setObjectName("scenario-field");
    connect(&palette, &ObstaclePalette::overhangChosen, this, &ScenarioField::setOverhang);
    connect(&palette, &ObstaclePalette::pictureChosen, this, [this] {
        m_chosenObstacle.reset();
        update();
    });
}

void ScenarioField::showScenario(const Scenario& shown)
{
    setBattle(Battle(shown));
    m_markedStack = std::min(m_markedStack, shown.stacks.size() - 1);

    if (const auto index = m_chosenObstacle ? obstacleAt(shown, *m_chosenObstacle) : std::nullopt)
        m_palette.setBrush(shown.obstacles[*index]);
    else
        m_chosenObstacle.reset();
    describeForScreenReaders(tr("Enter paints an obstacle or picks a stack. Delete erases."));
}

void ScenarioField::markStack(qsizetype index)
{
    m_markedStack = std::min(index, scenario().stacks.size() - 1);
    update();
}

Hex ScenarioField::homeHex() const
{
    return {Hex::columns / 2, Hex::rows / 2};
}

void ScenarioField::onPointerMoved()
{
    const auto hex = pointedHex();
    if (std::exchange(m_lastHex, hex) == hex)
        return;

    if (hex)
        carryOn(*hex);
    setCursor(hex && stackStartingAt(scenario(), *hex) ? Qt::SizeVerCursor : Qt::ArrowCursor);
    describeForScreenReaders(accessibleDescription());
    update();
}

void ScenarioField::onChosen()
{
    begin(false);
    m_gesture = Gesture::None;
}

void ScenarioField::begin(bool erases)
{
    const auto hex = pointedHex();
    if (!hex)
        return;

    ++m_gestures;
    const auto brush = m_palette.brush();
    const auto obstacle = obstacleAt(scenario(), *hex);
    if (const auto stack = stackStartingAt(scenario(), *hex); stack && !erases) {
        m_gesture = Gesture::Drag;
        emit stackChosen(*stack);
    } else if (obstacle && brush && !erases) {
        // Clicking an obstacle selects it, so that the user can change its overhang or paint more of it.
        m_gesture = Gesture::Paint;
        m_chosenObstacle = hex;
        m_palette.setBrush(scenario().obstacles[*obstacle]);
        update();
    } else {
        m_gesture = brush && !erases ? Gesture::Paint : Gesture::Erase;
        carryOn(*hex);
    }
}

void ScenarioField::carryOn(Hex hex)
{
    if (m_gesture == Gesture::Paint) {
        paintAt(hex);
    } else if (m_gesture == Gesture::Erase) {
        m_apply(withoutObstacle(scenario(), hex), stepOfGesture(translate("BattleTab", "erasing obstacles")));
    } else if (m_gesture == Gesture::Drag) {
        Deployment stack = scenario().stacks[m_markedStack];
        stack.row = hex.y;
        if (vacantRows(scenario(), stack.side).contains(stack.row))
            m_apply(withStack(scenario(), m_markedStack, stack),
                    stepOfGesture(translate("BattleTab", "change of a stack")));
    }
}

void ScenarioField::paintAt(Hex hex)
{
    auto obstacle = m_palette.brush();
    if (!obstacle || obstacleAt(scenario(), hex))
        return;

    obstacle->at = hex;
    if (m_apply(withObstacle(scenario(), *obstacle), stepOfGesture(translate("BattleTab", "painting obstacles"))))
        m_chosenObstacle = hex;
}

void ScenarioField::setOverhang(int overhang)
{
    if (!m_chosenObstacle)
        return;

    Obstacle obstacle = scenario().obstacles[*obstacleAt(scenario(), *m_chosenObstacle)];
    obstacle.overhang = overhang;
    m_apply(withObstacle(scenario(), obstacle), {.text = translate("BattleTab", "change of overhang"),
                                                 .mergeKey = QString("overhang %1").arg(obstacle.at.index())});
}

Step ScenarioField::stepOfGesture(const Text& text) const
{
    return {.text = text, .mergeKey = QString("gesture %1").arg(m_gestures)};
}

void ScenarioField::paintField(FieldPainter& painter)
{
    const Hex marked = scenario().stacks[m_markedStack].start();
    const auto hex = pointedHex();

    painter.fillHex(marked, actingGold.lighter(115));
    if (m_chosenObstacle)
        painter.fillHex(*m_chosenObstacle, actingGold.lighter(115));
    if (hex)
        painter.paintOutline(*hex, m_palette.brush() ? FieldPainter::pathBlue : painter.inks().enemy);

    painter.paintScene(FieldScene::still(battle(), painter.geometry()), hex);
    painter.paintMarkAt(marked);
    if (m_chosenObstacle)
        painter.paintMarkAt(*m_chosenObstacle);

    auto ghost = m_palette.brush();
    if (ghost && hex && m_gesture == Gesture::None && !battle().position().occupied().contains(*hex)) {
        ghost->at = *hex;
        painter.paintObstacle(*ghost, 0.5);
    }
}

void ScenarioField::mousePressEvent(QMouseEvent* event)
{
    m_gesture = Gesture::None;
    pointAt(event->position(), Device::Mouse);
    if (event->button() == Qt::LeftButton || event->button() == Qt::RightButton)
        begin(event->button() == Qt::RightButton);
}

void ScenarioField::mouseReleaseEvent(QMouseEvent* /*event*/)
{
    m_gesture = Gesture::None;
}

void ScenarioField::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Delete || event->key() == Qt::Key_Backspace) {
        begin(true);
        m_gesture = Gesture::None;
    } else {
        FieldCanvas::keyPressEvent(event);
    }
}

} // namespace kostka::battle
