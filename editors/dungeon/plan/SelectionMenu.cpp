#include "editors/dungeon/plan/SelectionMenu.h"

#include "editors/common/Art.h"
#include "editors/common/widgets/Actions.h"
#include "editors/common/widgets/Retranslation.h"
#include "editors/dungeon/tools/PickingTools.h"
#include "editors/dungeon/tools/SelectTool.h"

namespace kostka::dungeon {

SelectionMenu::SelectionMenu(EditingContext& editing, Toolbox& tools, QWidget* plan)
    : QMenu(plan)
    , m_editing(editing)
    , m_tools(tools)
    , m_plan(plan)
{
    setObjectName("selection");
    menuAction()->setIcon(kostka::icon("select"));
    keepTranslated(this, [this] { setTitle(translate("DungeonTab", "Selection").toString()); });

    addForSelection(this, {"cut", translate("DungeonTab", "Cut"), {}, {QKeySequence::Cut}}, [this] {
        copy();
        erase();
    });
    m_copy = addForSelection(this, {"copy", translate("DungeonTab", "Copy"), "copy", {QKeySequence::Copy}},
                             [this] { copy(); });
    m_paste =
        add(this, {"paste", translate("DungeonTab", "Paste"), "paste", {QKeySequence::Paste}}, [this] { paste(); });
    addForSelection(this, {"delete", translate("DungeonTab", "Delete"), "remove", {QKeySequence::Delete}},
                    [this] { erase(); });
    addSeparator();

    m_rotate = add(this, {"rotate-right", translate("DungeonTab", "Rotate Clockwise"), "rotate", {Qt::Key_Z}},
                   [this] { rotate(1); });
    add(this,
        {"rotate-left", translate("DungeonTab", "Rotate Anticlockwise"), {}, {QKeyCombination(Qt::SHIFT, Qt::Key_Z)}},
        [this] { rotate(-1); });
    addMoves();
    addSeparator();

    add(this, {"select-layer", translate("DungeonTab", "Select the Whole Layer"), {}, {QKeySequence::SelectAll}},
        [this] {
            const PlanIndex& index = m_editing.plan().index();
            m_editing.select(Selection(index.within(m_editing.layer(), index.boundsOf(m_editing.layer()))));
        });
    addForSelection(
        this, {"select-room", translate("DungeonTab", "Select the Room"), {}, {QKeyCombination(Qt::CTRL, Qt::Key_R)}},
        [this] { m_editing.select(Selection(roomOf(m_editing.map(), m_editing.selection().current().sector))); });
    addForSelection(this,
                    {"find-references", translate("DungeonTab", "Find References"), "search", {QKeySequence::Find}},
                    [this] { emit m_editing.referencesWanted(m_editing.selection().current().sector); });

    connect(&editing, &EditingContext::changed, this, &SelectionMenu::refresh);
    refresh();
}

QAction* SelectionMenu::add(QMenu* menu, const ActionSpec& spec, const std::function<void()>& work)
{
    QAction* action = makeAction(this, spec, work);
    action->setShortcutContext(Qt::WidgetShortcut);
    action->setShortcutVisibleInContextMenu(true);
    menu->addAction(action);
    m_plan->addAction(action);
    return action;
}

QAction* SelectionMenu::addForSelection(QMenu* menu, const ActionSpec& spec, const std::function<void()>& work)
{
    return m_needSelection.emplace_back(add(menu, spec, work));
}

void SelectionMenu::addMoves()
{
    QMenu* moves = makeMenu(this, {"move", translate("DungeonTab", "Move")});
    addMenu(moves);

    const auto addMove = [&](const char* name, const Text& text, Qt::Key key, Cell shift) {
        addForSelection(moves, {name, text, {}, {QKeyCombination(Qt::SHIFT, key)}}, [this, shift] {
            if (moveSelection(m_editing, {.shift = shift}, Repeats::Join))
                m_editing.showLayer(m_editing.layer() + shift.layer);
        });
    };
    addMove("move-north", translate("DungeonTab", "To the North"), Qt::Key_Up, {0, -1});
    addMove("move-east", translate("DungeonTab", "To the East"), Qt::Key_Right, {1, 0});
    addMove("move-south", translate("DungeonTab", "To the South"), Qt::Key_Down, {0, 1});
    addMove("move-west", translate("DungeonTab", "To the West"), Qt::Key_Left, {-1, 0});
    addMove("move-up", translate("DungeonTab", "A Layer Up"), Qt::Key_PageUp, {0, 0, 1});
    addMove("move-down", translate("DungeonTab", "A Layer Down"), Qt::Key_PageDown, {0, 0, -1});
}

void SelectionMenu::copy()
{
    m_copied = {m_editing.adventure(), m_editing.mapId(), m_editing.selection().sectors()};
    m_copiedInEra = m_editing.era();
    refresh();
}

void SelectionMenu::paste()
{
    m_tools.runErrand(
        translate("DungeonTab", "Paste"),
        std::make_unique<PasteTool>(m_editing, *m_copied, m_editing.pasteTargetFrom(m_copied->map, m_copiedInEra)));
}

void SelectionMenu::erase()
{
    m_editing.editAdventure({translate("DungeonTab", "erasing")}, [this](Adventure& adventure) {
        eraseSectors(adventure, m_editing.mapId(), m_editing.selection().sectors());
    });
}

void SelectionMenu::rotate(int quarters)
{
    bool wasCarried = false;
    m_tools.use([&](Tool& tool) { wasCarried = tool.turn(quarters); });

    if (!wasCarried && !m_editing.selection().isEmpty())
        moveSelection(m_editing, turnInPlace(m_editing.map(), m_editing.selection().sectors(), quarters));
}

void SelectionMenu::refresh()
{
    for (QAction* action : std::as_const(m_needSelection))
        action->setEnabled(!m_editing.selection().isEmpty());
    m_paste->setEnabled(m_copied.has_value());
}

} // namespace kostka::dungeon
