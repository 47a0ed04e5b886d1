#include "editors/dungeon/PlayView.h"

#include "editors/common/LogView.h"
#include "editors/common/Settings.h"
#include "editors/common/Widgets.h"
#include "editors/dungeon/SceneView.h"

#include <QAction>
#include <QGridLayout>
#include <QLabel>
#include <QToolButton>

#include <cmath>
#include <numbers>

using namespace std::chrono_literals;

namespace kostka::dungeon {
namespace {

struct Control
{
    Command command;
    ActionSpec action;
};

/// In the order of the buttons, three in a row, like the keys.
std::vector<Control> controls()
{
    return {
        {Command::TurnLeft,
         {"turn-left", translate("DungeonTab", "Turn Left"), "turn-left", {Qt::Key_Q, Qt::Key_Left}}},
        {Command::Forward, {"forward", translate("DungeonTab", "Forward"), "forward", {Qt::Key_W, Qt::Key_Up}}},
        {Command::TurnRight,
         {"turn-right", translate("DungeonTab", "Turn Right"), "turn-right", {Qt::Key_E, Qt::Key_Right}}},
        {Command::StepLeft, {"step-left", translate("DungeonTab", "Step Left"), "step-left", {Qt::Key_A}}},
        {Command::Back, {"back", translate("DungeonTab", "Back"), "back", {Qt::Key_S, Qt::Key_Down}}},
        {Command::StepRight, {"step-right", translate("DungeonTab", "Step Right"), "step-right", {Qt::Key_D}}},
        {Command::Touch, {"touch", translate("DungeonTab", "Touch"), "touch", {Qt::Key_Space}}},
    };
}

} // namespace

PlayView::PlayView(const Settings& settings, TextureStore& textures, QAction* stopAction)
    : m_settings(settings)
    , m_scene(new SceneView(textures))
    , m_title(makeHeading({}, 1.25))
    , m_whereabouts(makeLabel())
    , m_log(new LogView)
{
    m_scene->setObjectName("scene");
    m_scene->setFocusPolicy(Qt::StrongFocus);
    m_title->setWordWrap(true);
    setFocusProxy(m_scene);

    QLabel* keys =
        makeLabel(translate("DungeonTab", "Walk with the arrow keys. Space or a click touches what is ahead."));
    keys->setWordWrap(true);

    auto* panel = new QWidget;
    panel->setFixedWidth(fontMetrics().averageCharWidth() * 42);
    auto* column = new QVBoxLayout(panel);
    column->setContentsMargins(4, 0, 0, 0);
    for (QWidget* widget : std::initializer_list<QWidget*>{m_title, m_whereabouts, m_log, keys, makeControls(),
                                                           makeWideButton(stopAction)})
        column->addWidget(widget);

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_scene, 1);
    layout->addWidget(panel);

    m_movement.setStartValue(0.0);
    m_movement.setEndValue(1.0);
    m_movement.setEasingCurve(QEasingCurve::InOutSine);
    connect(&m_movement, &QVariantAnimation::valueChanged, this, &PlayView::showScene);
    connect(&m_movement, &QVariantAnimation::finished, this, &PlayView::showScene);

    m_clock.setInterval(Playthrough::tickLength);
    connect(&m_clock, &QTimer::timeout, this, [this] {
        m_playthrough->wait();
        showWorld();
    });

    connect(m_scene, &SceneView::clicked, this, [this] { perform(Command::Touch); });
    keepTranslated(this, [this] { showWhereabouts(); });
}

void PlayView::play(const Playthrough& playthrough)
{
    m_playthrough = playthrough;
    m_movement.stop();
    m_messagesShown = 0;
    m_scene->showCaption({});
    m_log->showLines(0, {});
    showWorld();
}

void PlayView::showEvent(QShowEvent* /*event*/)
{
    if (m_playthrough)
        showWorld();
}

void PlayView::hideEvent(QHideEvent* /*event*/)
{
    m_clock.stop();
}

QWidget* PlayView::makeControls()
{
    auto* pad = new QWidget;
    auto* grid = new QGridLayout(pad);
    grid->setContentsMargins({});

    int index = 0;
    for (const Control& control : controls()) {
        const bool isTouch = control.command == Command::Touch;

        QToolButton* button =
            makeWideButton(makeAction(this, control.action, [this, command = control.command] { perform(command); }));
        button->setToolButtonStyle(isTouch ? Qt::ToolButtonTextBesideIcon : Qt::ToolButtonIconOnly);
        button->setIconSize({32, 32});
        button->setFocusPolicy(Qt::NoFocus);

        grid->addWidget(button, index / 3, index % 3, 1, isTouch ? 3 : 1);
        ++index;
    }
    return pad;
}

void PlayView::perform(Command command)
{
    // A key that is held down walks at the pace of the steps, not at that of the keyboard's repeat.
    const bool isMidStep =
        m_movement.state() == QAbstractAnimation::Running && m_movement.currentTime() < m_movement.duration() / 2;
    if (world().isOver() || (isMidStep && command == m_lastCommand))
        return;

    m_movement.stop();
    m_movedFrom = world().party;
    m_lastCommand = command;
    m_playthrough->perform(command);

    if (world().party.sector != m_movedFrom.sector)
        m_scene->showCaption({});

    if (const auto length = m_settings.paced(190ms).count(); length > 0 && command != Command::Touch) {
        m_movement.setDuration(int(length));
        m_movement.start();
    }

    // The command took a tick, so the next one is a whole tick away.
    m_clock.stop();
    showWorld();
}

void PlayView::showWorld()
{
    const QList<Text>& messages = world().messages;
    if (std::exchange(m_messagesShown, messages.size()) != messages.size()) {
        m_log->showLines(messages.size(), [&](qsizetype i) { return LogView::Line{messages[i]}; });
        m_scene->showCaption(messages.last());
    }

    const Text again = translate("DungeonTab", "Press Esc to go back to the editor.");
    if (!world().alive)
        m_scene->showVerdict(translate("DungeonTab", "The party is dead"), again);
    else
        m_scene->showVerdict(world().finished ? translate("DungeonTab", "The end") : Text(), again);

    if (!m_playthrough->isBusy() || !isVisible())
        m_clock.stop();
    else if (!m_clock.isActive())
        m_clock.start();

    showWhereabouts();
    showScene();
}

void PlayView::showScene()
{
    m_scene->showScene({world().adventure, world().map(), camera(), itemFigures(world().adventure, world().map())});
}

void PlayView::showWhereabouts()
{
    if (!m_playthrough)
        return;

    m_title->setText(world().map().displayName().toString());
    m_title->setHidden(m_title->text().isEmpty());
    m_whereabouts->setText(tr("Position: %1").arg(world().party.text().toString()));
}

Camera PlayView::camera() const
{
    const Place party = world().party;
    if (m_movement.state() != QAbstractAnimation::Running)
        return Camera::at(party);

    const double progress = m_movement.currentValue().toDouble();
    const auto step = directionOfStep(m_lastCommand, m_movedFrom.direction);

    if (!step)
        return Camera::at(m_movedFrom, m_lastCommand == Command::TurnRight ? progress : -progress);
    if (party == m_movedFrom)
        return Camera::stepping(party, *step, party.sector, 0.08 * std::sin(progress * std::numbers::pi));
    if (world().map().exitOf({m_movedFrom.sector, *step}) == party.sector)
        return Camera::stepping(m_movedFrom, *step, party.sector, progress);

    // A pit or a teleport has carried the party off.
    return Camera::at(party);
}

} // namespace kostka::dungeon
