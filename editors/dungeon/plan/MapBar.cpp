#include "editors/dungeon/plan/MapBar.h"

#include "editors/common/FileDialogs.h"
#include "editors/common/widgets/Actions.h"
#include "editors/dungeon/DungeonImport.h"
#include "editors/dungeon/plan/MapChooser.h"
#include "editors/dungeon/plan/PlanView.h"
#include "libgame/dungeon/edit/Maps.h"
#include "libgame/dungeon/edit/library/Library.h"
#include "libgame/dungeon/formats/Imported.h"

#include <QBoxLayout>
#include <QMenu>
#include <QToolButton>

namespace kostka::dungeon {

MapBar::MapBar(EditingContext& editing, PlanView& plan, const QList<QAction*>& editActions)
    : m_editing(editing)
    , m_mapMenu(makeMenu(this, {"maps", translate("DungeonTab", "Maps"), "maps"}))
    , m_viewMenu(makeMenu(this, {"plan-view", translate("DungeonTab", "Plan"), "layers"}))
{
    addMapActions();
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addWidget(makeMapChooser(editing, "map"), 1);
    layout->addWidget(makeMenuButton(m_mapMenu, Qt::ToolButtonIconOnly));
    layout->addSpacing(6);
    layout->addWidget(makeLayerChooser(editing, "layer"));

    for (const QList<QAction*>& group : {QList{addLayerActions(plan)}, editActions, addZoomActions(plan)}) {
        for (QAction* action : group) {
            QToolButton* button = makeButton(action, Qt::ToolButtonIconOnly);
            button->setFocusPolicy(Qt::NoFocus);
            layout->addWidget(button);
        }
        layout->addSpacing(6);
    }

    connect(&editing, &EditingContext::changed, this, &MapBar::refresh);
    refresh();
}

void MapBar::addMapActions()
{
    add(m_mapMenu, {"add-map", translate("DungeonTab", "New Map"), "add"}, [this] {
        MapId added;
        m_editing.editAdventure({translate("DungeonTab", "new map")},
                                [&](Adventure& adventure) { added = addMap(adventure); });
        m_editing.showMap(added);
    });

    add(m_mapMenu, {"add-map-file", translate("DungeonTab", "Add Maps from a File…"), "import"}, [this] {
        askForFiles(this, translate("DungeonTab", "Dungeons"), "*.kdungeon *.map *.json *.tsv *.txt",
                    [this](const QString& path) { addFromFile(path); });
    });

    m_makeFirst =
        add(m_mapMenu, {"first-map", translate("DungeonTab", "Begin the Adventure in This Map"), "start"}, [this] {
            m_editing.editAdventure({translate("DungeonTab", "change of the first map")},
                                    [this](Adventure& adventure) { makeFirstMap(adventure, m_editing.mapId()); });
        });

    add(m_mapMenu, {"map-references", translate("DungeonTab", "Find the Ways to This Map"), "search"},
        [this] { emit m_editing.referencesWanted(m_editing.mapId()); });

    m_remove = add(m_mapMenu, {"remove-map", translate("DungeonTab", "Remove This Map"), "remove"}, [this] {
        m_editing.tryEditAdventure({translate("DungeonTab", "removal of a map")},
                                   [this](Adventure& adventure) { return removeMap(adventure, m_editing.mapId()); });
    });
}

QAction* MapBar::addLayerActions(PlanView& plan)
{
    add(m_viewMenu, {"layer-up", translate("DungeonTab", "A Layer Up"), "up", {Qt::Key_PageUp}},
        [this] { m_editing.showLayer(m_editing.layer() + 1); });
    add(m_viewMenu, {"layer-down", translate("DungeonTab", "A Layer Down"), "down", {Qt::Key_PageDown}},
        [this] { m_editing.showLayer(m_editing.layer() - 1); });

    QAction* ghost = add(m_viewMenu,
                         {"ghost",
                          translate("DungeonTab", "Show the Next Layer Faintly"),
                          "layers",
                          {QKeyCombination(Qt::CTRL, Qt::Key_G)}},
                         [] {});
    ghost->setCheckable(true);
    ghost->setChecked(true);
    connect(ghost, &QAction::toggled, &plan, &PlanView::setGhostShown);
    return ghost;
}

QList<QAction*> MapBar::addZoomActions(PlanView& plan)
{
    return {
        add(m_viewMenu, {"zoom-out", translate("DungeonTab", "Zoom Out"), "zoom-out", {QKeySequence::ZoomOut}},
            [&plan] { plan.zoomBy(1 / PlanCanvas::zoomStep); }),
        add(m_viewMenu,
            {"zoom-fit",
             translate("DungeonTab", "Show the Whole Map"),
             "zoom-fit",
             {QKeyCombination(Qt::CTRL, Qt::Key_0)}},
            [&plan] { plan.zoomToFit(); }),
        add(m_viewMenu,
            {"zoom-in",
             translate("DungeonTab", "Zoom In"),
             "zoom-in",
             {QKeySequence::ZoomIn, QKeyCombination(Qt::CTRL, Qt::Key_Equal)}},
            [&plan] { plan.zoomBy(PlanCanvas::zoomStep); }),
    };
}

QAction* MapBar::add(QMenu* menu, const ActionSpec& spec, const std::function<void()>& work)
{
    menu->addAction(makeAction(this, spec, work));
    return menu->actions().constLast();
}

void MapBar::addFromFile(const QString& path)
{
    const auto begun =
        importDungeon(this, m_editing, path, [this](const Imported& imported) { addImported(imported); });
    if (!begun)
        emit m_editing.problem(begun.error().text());
}

void MapBar::addImported(const Imported& imported)
{

    MapId first;
    const auto addThem = [&](Adventure& adventure) {
        first = addMaps(adventure, imported.adventure);
        return checkSizeOfAssets(adventure);
    };
    if (!m_editing.tryEditAdventure({translate("DungeonTab", "new map")}, addThem))
        return;

    m_editing.showMap(first);
    if (!imported.remarks.isEmpty())
        emit m_editing.announcement(joined(imported.remarks, " "));
}

void MapBar::refresh()
{
    m_makeFirst->setEnabled(m_editing.mapId() != MapId());
    m_remove->setEnabled(m_editing.adventure().maps.size() > 1);
}

} // namespace kostka::dungeon
