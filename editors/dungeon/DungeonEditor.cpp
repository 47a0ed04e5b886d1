#include "editors/dungeon/DungeonEditor.h"

#include "editors/dungeon/Inspector.h"
#include "editors/dungeon/PlanView.h"
#include "editors/dungeon/PlayView.h"
#include "editors/dungeon/SceneView.h"
#include "libgame/dungeon/formats/AdventureFile.h"
#include "libgame/dungeon/model/Editing.h"
#include "libgame/dungeon/model/SampleAdventure.h"

#include <QActionGroup>
#include <QGridLayout>
#include <QLabel>
#include <QSplitter>
#include <QStackedWidget>
#include <QToolButton>

namespace kostka::dungeon {

DungeonEditor::DungeonEditor(const Settings& settings)
    : m_settings(settings)
    , m_tools(m_document)
    , m_pages(new QStackedWidget)
    , m_plan(new PlanView(m_document, m_tools))
    , m_preview(new SceneView(m_textures))
    , m_inspector(new Inspector(m_document))
    , m_hint(makeLabel())
    , m_toolActions(new QActionGroup(this))
{
    addPlayTools();

    auto* columns = new QSplitter;
    columns->addWidget(makeSidebar());
    columns->addWidget(m_plan);
    columns->addWidget(m_inspector);
    columns->setChildrenCollapsible(false);
    columns->setSizes({2700, 6100, 3800});
    m_workbench = columns;
    m_workbench->setFocusProxy(m_plan);
    m_pages->addWidget(m_workbench);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 6, 6, 0);
    layout->addWidget(m_pages);

    connect(&m_tools, &PlanTools::picked, this, &DungeonEditor::select);
    connect(&m_tools, &PlanTools::refused, this, &Editor::notice);
    connect(&m_document, &Document::replaced, this, &DungeonEditor::takeUpNewMap);
    connect(&m_document, &Document::changed, this, [this] {
        select(m_selection);

        // The game has its own copy of the map, so an undo would go unseen there.
        if (m_pages->currentWidget() != m_workbench)
            showPage(m_workbench);
    });

    showPage(m_workbench);
    takeUpNewMap();
    keepTranslated(this, [this] { showHint(); });
}

QByteArray DungeonEditor::newFile() const
{
    return writeAdventure(blankAdventure());
}

void DungeonEditor::addPlayTools()
{
    m_play = addTool({"play", translate("DungeonTab", "Play"), "play", {Qt::Key_F5}},
                     [this] { playFrom(m_document.map().start); });
    m_playHere = addTool(
        {"play-here", translate("DungeonTab", "Play from Here"), "forward", {QKeyCombination(Qt::SHIFT, Qt::Key_F5)}},
        [this] { playFrom(m_selection); });
    m_stop = addTool({"stop", translate("DungeonTab", "Back to the Editor"), "stop", {Qt::Key_Escape}},
                     [this] { showPage(m_workbench); });

    addTool({"sample-dungeon",
             translate("DungeonTab", "Open the Sample Dungeon"),
             "tab-dungeon",
             {QKeyCombination(Qt::CTRL, Qt::Key_E)}},
            [this] { emit replacementWanted(writeAdventure(sampleAdventure())); });
    addToolSeparator();
}

QWidget* DungeonEditor::makeSidebar()
{
    m_hint->setWordWrap(true);
    m_hint->setAlignment(Qt::AlignTop);
    m_hint->setMinimumHeight(3 * fontMetrics().lineSpacing());
    m_preview->setObjectName("preview");
    m_preview->setMinimumHeight(170);

    auto* sidebar = new QWidget;
    auto* layout = new QVBoxLayout(sidebar);
    layout->setContentsMargins(0, 0, 4, 0);
    layout->addLayout(makeToolButtons());
    layout->addWidget(m_hint, 2);
    layout->addLayout(makeZoomButtons());
    layout->addWidget(m_preview, 3);
    layout->addWidget(makeWideButton(m_play));
    layout->addWidget(makeWideButton(m_playHere));
    return sidebar;
}

QLayout* DungeonEditor::makeToolButtons()
{
    auto* grid = new QGridLayout;
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(1, 1);

    for (const ToolSpec& spec : toolSpecs()) {
        QAction* action = addTool(spec.action, [this, tool = spec.tool] {
            useTool(tool);
            m_plan->setFocus();
        });
        action->setCheckable(true);
        m_toolActions->addAction(action);
        m_workbenchActions << action;

        // Select has the first row to itself.
        const int slot = int(spec.tool) + 1;
        if (spec.tool == Tool::Select)
            grid->addWidget(makeWideButton(action), 0, 0, 1, 2);
        else
            grid->addWidget(makeWideButton(action), slot / 2, slot % 2);
    }

    addToolSeparator();
    return grid;
}

QLayout* DungeonEditor::makeZoomButtons()
{
    constexpr double zoomStep = 1.3;

    const QList<QAction*> actions{
        addTool({"zoom-out", translate("DungeonTab", "Zoom Out"), "zoom-out", {QKeySequence::ZoomOut}},
                [this] { m_plan->zoomBy(1 / zoomStep); }),
        addTool({"zoom-fit",
                 translate("DungeonTab", "Show the Whole Map"),
                 "zoom-fit",
                 {QKeyCombination(Qt::CTRL, Qt::Key_0)}},
                [this] { m_plan->zoomToFit(); }),
        addTool({"zoom-in",
                 translate("DungeonTab", "Zoom In"),
                 "zoom-in",
                 {QKeySequence::ZoomIn, QKeyCombination(Qt::CTRL, Qt::Key_Equal)}},
                [this] { m_plan->zoomBy(zoomStep); }),
    };
    m_workbenchActions << actions;

    auto* row = new QHBoxLayout;
    row->addStretch();
    for (QAction* action : actions)
        row->addWidget(makeButton(action, Qt::ToolButtonIconOnly));
    return row;
}

void DungeonEditor::useTool(Tool tool)
{
    m_tools.setTool(tool);
    m_toolActions->actions().at(int(tool))->setChecked(true);
    showHint();
}

void DungeonEditor::showHint()
{
    m_hint->setText(toolSpecs()[size_t(m_tools.tool())].hint.toString());
}

void DungeonEditor::select(Place place)
{
    m_selection = place;
    m_plan->showSelection(place);
    m_inspector->showPlace(place);
    m_preview->showScene(m_document.map(), Camera::at(place));
    m_playHere->setEnabled(m_document.map().has(place.sector));
}

void DungeonEditor::takeUpNewMap()
{
    select(m_document.map().start);
    m_plan->zoomToFit();

    // In a new map there is nothing to select yet.
    useTool(m_document.map().sectorsInUse().size() > 1 ? Tool::Select : Tool::Draw);
}

void DungeonEditor::playFrom(Place start)
{
    Adventure adventure = m_document.state();
    adventure.maps.first().start = start;

    const auto playthrough = Playthrough::begin(adventure, Random(freshSeed()));
    if (!playthrough) {
        emit notice(playthrough.error().text());
        return;
    }

    if (!m_playView) {
        m_playView = new PlayView(m_settings, m_textures, m_stop);
        m_pages->addWidget(m_playView);
    }
    m_playView->play(*playthrough);
    showPage(m_playView);
}

void DungeonEditor::showPage(QWidget* page)
{
    m_pages->setCurrentWidget(page);
    m_stop->setEnabled(page != m_workbench);
    for (QAction* action : std::as_const(m_workbenchActions))
        action->setEnabled(page == m_workbench);

    setFocusProxy(page);
    if (isVisible())
        page->setFocus();
}

} // namespace kostka::dungeon
