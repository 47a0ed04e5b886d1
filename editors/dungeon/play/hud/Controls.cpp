#include "editors/dungeon/play/hud/Controls.h"

#include "editors/common/widgets/Actions.h"
#include "editors/dungeon/play/MoveMenus.h"
#include "editors/dungeon/play/frame/GameWidgets.h"
#include "libgame/dungeon/play/state/Queries.h"

#include <QAction>
#include <QBoxLayout>
#include <QGridLayout>
#include <QToolButton>

namespace kostka::dungeon {
namespace {

/// In the order of the buttons, three in a row, like the keys.
std::vector<std::pair<BasicMove, ActionSpec>> padKeys()
{
    using enum BasicMove;
    return {
        {TurnLeft, {"turn-left", translate("DungeonTab", "Turn Left"), "turn-left", {Qt::Key_Q, Qt::Key_Left}}},
        {Forward, {"forward", translate("DungeonTab", "Forward"), "forward", {Qt::Key_W, Qt::Key_Up}}},
        {TurnRight, {"turn-right", translate("DungeonTab", "Turn Right"), "turn-right", {Qt::Key_E, Qt::Key_Right}}},
        {StepLeft, {"step-left", translate("DungeonTab", "Step Left"), "step-left", {Qt::Key_A}}},
        {Back, {"back", translate("DungeonTab", "Back"), "back", {Qt::Key_S, Qt::Key_Down}}},
        {StepRight, {"step-right", translate("DungeonTab", "Step Right"), "step-right", {Qt::Key_D}}},
    };
}

} // namespace

QWidget* makeWalkingPad(LiveGame& game, const Animator& animator)
{
    auto* pad = new QWidget;
    auto* grid = new QGridLayout(pad);
    grid->setContentsMargins({});
    grid->setSpacing(4);

    for (const auto& [command, spec] : padKeys()) {
        QAction* action = makeAction(pad, spec, [&game, &animator, command = command] {
            // A key that is held down walks at the pace of the steps, not at that of the keyboard's repeat.
            if (!animator.isBeginning(command))
                game.perform(command);
        });
        QToolButton* button = makeGameControl(action, Qt::ToolButtonIconOnly);
        button->setIconSize({24, 24});
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        grid->addWidget(button, grid->count() / 3, grid->count() % 3);
    }
    return pad;
}

GameActionBar::GameActionBar(LiveGame& game)
    : m_game(game)
    , m_row(new QHBoxLayout(this))
{
    m_row->setContentsMargins({});
    m_row->setSpacing(4);

    addMove({"touch", translate("DungeonTab", "Touch"), {}, {Qt::Key_T}},
            [&game] { return touchingMove(game.world()); });
    addMove({"attack", translate("DungeonTab", "Attack"), {}, {Qt::Key_F}}, [] { return move::Attack(); });
    addMenu({"spells", translate("DungeonTab", "Spells"), {}, {Qt::Key_C}},
            [&game](QMenu& menu) { addSpellMoves(menu, game); });
    m_take = addMove({"take", translate("DungeonTab", "Take"), {}, {Qt::Key_G}}, [] { return move::Take(); });
    m_rest = addMove({"rest", translate("DungeonTab", "Rest"), {}, {Qt::Key_R}}, [] { return move::Rest(); });
    m_pass = addMove({"pass", translate("DungeonTab", "Pass"), {}, {Qt::Key_R}}, [] { return move::Pass(); });
    addMove({"rank", translate("DungeonTab", "Rank", "button: change a hero's rank"), {}, {Qt::Key_X}},
            [&game] { return move::ChangeRank{game.world().fight ? std::nullopt : std::optional(game.hero())}; });
    m_groups = addMenu({"groups", translate("DungeonTab", "Split Up"), {}, {Qt::Key_H}},
                       [&game](QMenu& menu) { addGroupMoves(menu, game); });
    m_row->addSpacing(10);

    // Space has no button of its own: it is whichever of these is the obvious one.
    addAction(makeAction(this, {"obvious", {}, {}, {Qt::Key_Space, Qt::Key_Return, Qt::Key_Enter}},
                         [&game] { game.perform(obviousMove(game.world())); }));

    connect(&game, &LiveGame::changed, this, &GameActionBar::refresh);
    refresh();
}

QToolButton* GameActionBar::addButton(QAction* action)
{
    QToolButton* button = makeGameControl(action, Qt::ToolButtonTextUnderIcon);
    button->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    m_row->addWidget(button, 1);

    connect(action, &QAction::visibleChanged, button, [action, button] { button->setVisible(action->isVisible()); });
    return button;
}

QAction* GameActionBar::addMove(const ActionSpec& spec, const std::function<PartyMove()>& moveOf)
{
    return addButton(makeAction(this, spec, [this, moveOf] { m_game.perform(moveOf()); }))->defaultAction();
}

QAction* GameActionBar::addMenu(const ActionSpec& spec, const std::function<void(QMenu&)>& fill)
{
    QAction* action = makeAction(this, spec, [] {});
    QToolButton* button = addButton(action);

    connect(action, &QAction::triggered, this,
            [this, button, fill] { popUpGameMenu(this, button->mapToGlobal(QPoint()), fill, true); });
    return action;
}

void GameActionBar::refresh()
{
    const World& world = m_game.world();

    m_take->setEnabled(!withinReach(world).isEmpty());
    m_rest->setVisible(!world.fight);
    m_pass->setVisible(world.fight.has_value());
    m_groups->setVisible(world.map().partyMaySplit);
}

} // namespace kostka::dungeon
