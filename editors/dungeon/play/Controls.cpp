#include "editors/dungeon/play/Controls.h"

#include "editors/common/widgets/Actions.h"
#include "editors/common/widgets/Retranslation.h"
#include "editors/dungeon/play/MoveMenus.h"
#include "libgame/dungeon/play/state/Queries.h"

#include <QAction>
#include <QGridLayout>
#include <QMenu>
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

/// The buttons take no focus, so that keys keep going to the game.
QToolButton* makeControl(QAction* action, Qt::ToolButtonStyle style)
{
    QToolButton* button = makeButton(action, style);
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    button->setFocusPolicy(Qt::NoFocus);
    return button;
}

} // namespace

Controls::Controls(LiveGame& game, const Animator& animator)
    : m_game(game)
{
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(3);
    layout->addLayout(makeDeeds());
    layout->addLayout(makePad(animator));

    connect(&game, &LiveGame::changed, this, &Controls::refresh);
    keepTranslated(this, [this] { refresh(); });
}

QLayout* Controls::makePad(const Animator& animator)
{
    auto* grid = new QGridLayout;
    grid->setSpacing(3);

    for (const auto& [command, spec] : padKeys()) {
        QAction* action = makeAction(this, spec, [this, &animator, command = command] {
            // A key that is held down walks at the pace of the steps, not at that of the keyboard's repeat.
            if (!animator.isBeginning(command))
                m_game.perform(command);
        });
        QToolButton* button = makeControl(action, Qt::ToolButtonIconOnly);
        button->setIconSize({24, 24});
        grid->addWidget(button, grid->count() / 3, grid->count() % 3);
    }
    return grid;
}

QLayout* Controls::makeDeeds()
{
    m_take = makeAction(this, {"take", translate("DungeonTab", "Take"), "item", {Qt::Key_G}},
                        [this] { m_game.perform(move::Take()); });
    m_rest = makeAction(this, {"rest", {}, "long-rest", {Qt::Key_R}}, [this] {
        m_game.perform(m_game.world().fight ? PartyMove(move::Pass()) : PartyMove(move::Rest()));
    });

    // Space has no button of its own: it is whichever of these is the obvious one.
    addAction(makeAction(this, {"obvious", {}, {}, {Qt::Key_Space, Qt::Key_Return}},
                         [this] { m_game.perform(obviousMove(m_game.world())); }));

    auto* grid = new QGridLayout;
    grid->setSpacing(3);
    for (QAction* action :
         {makeAction(this, {"touch", translate("DungeonTab", "Touch"), "touch", {Qt::Key_T}},
                     [this] { m_game.perform(touchingMove(m_game.world())); }),
          makeAction(this, {"attack", translate("DungeonTab", "Attack"), "damage", {Qt::Key_F}},
                     [this] { m_game.perform(move::Attack()); }),
          m_take, addMenuKey({"spells", translate("DungeonTab", "Spells"), "effect", {Qt::Key_C}}, addSpellMoves),
          addMenuKey({"use-item", translate("DungeonTab", "Items"), "pack", {Qt::Key_I}}, addPackMoves), m_rest})
        grid->addWidget(makeControl(action, Qt::ToolButtonTextBesideIcon), grid->count() / 2, grid->count() % 2);

    m_groups =
        makeControl(addMenuKey({"groups", translate("DungeonTab", "Split Up"), "person", {Qt::Key_H}}, addGroupMoves),
                    Qt::ToolButtonTextBesideIcon);
    grid->addWidget(m_groups, grid->rowCount(), 0, 1, 2);
    return grid;
}

QAction* Controls::addMenuKey(const ActionSpec& spec, void (*fill)(QMenu&, LiveGame&))
{
    return makeAction(this, spec, [this, fill] {
        auto* menu = new QMenu(this);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        fill(*menu, m_game);
        menu->popup(mapToGlobal(QPoint(0, -menu->sizeHint().height())));

        const QList<QAction*> entries = menu->actions();
        const auto isChoice = [](const QAction* entry) { return entry->isEnabled() && !entry->isSeparator(); };
        if (const auto first = std::ranges::find_if(entries, isChoice); first != entries.end() && !(*first)->menu())
            menu->setActiveAction(*first);
    });
}

void Controls::refresh()
{
    const World& world = m_game.world();

    m_groups->setVisible(world.map().partyMaySplit);
    m_take->setEnabled(!withinReach(world).isEmpty());
    m_rest->setText((world.fight ? translate("DungeonTab", "Pass") : translate("DungeonTab", "Rest")).toString());
}

} // namespace kostka::dungeon
