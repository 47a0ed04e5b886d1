#include "editors/dungeon/table/TablePage.h"

#include "editors/common/Widgets.h"
#include "editors/dungeon/MapChooser.h"
#include "editors/dungeon/table/RoomPanel.h"
#include "editors/dungeon/table/SeenMapView.h"
#include "editors/dungeon/table/TablePlan.h"
#include "libgame/core/Files.h"
#include "libgame/core/Readable.h"
#include "libgame/dungeon/table/ExpeditionFile.h"
#include "libgame/dungeon/table/Exploring.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QToolButton>

namespace kostka::dungeon {

TablePage::TablePage(Workbench& bench, Tracker& tracker, QAction* stopAction)
    : m_sitting(bench, tracker)
    , m_plan(new TablePlan(m_sitting))
    , m_seenMap(new SeenMapView)
{
    tracker.addToPlayerWindow(m_seenMap);
    setFocusProxy(m_plan);

    QLabel* hint = makeLabel(translate(
        "DungeonTable", "The arrow keys or a double click move the party. Shift and the arrow keys look around."));
    hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

    auto* left = new QVBoxLayout;
    left->setSpacing(3);
    left->addLayout(makeBar());
    left->addWidget(m_plan, 1);
    left->addWidget(hint);

    auto* room = new RoomPanel(m_sitting);
    room->setFixedWidth(fontMetrics().averageCharWidth() * 52);

    auto* right = new QVBoxLayout;
    right->addWidget(room, 1);
    right->addWidget(makeWideButton(stopAction));

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(left, 1);
    layout->addLayout(right);

    connect(&bench, &Workbench::changed, this, &TablePage::refresh);
    connect(&m_sitting, &Sitting::changed, this, &TablePage::refresh);
}

void TablePage::setInUse(bool isInUse)
{
    if (std::exchange(m_isInUse, isInUse) == isInUse)
        return;

    m_shownToPlayers.reset();
    if (m_seenMap)
        m_seenMap->setVisible(isInUse);
    if (isInUse)
        m_sitting.resume();
}

Result<> TablePage::openExpedition(const QString& path)
{
    return parseFile(path, [this](const QByteArray& bytes) { return readExpeditionInto(m_sitting.adventure(), bytes); })
        .and_then([this](const Expedition& expedition) { return m_sitting.replace(expedition); });
}

QLayout* TablePage::makeBar()
{
    m_takeBack = makeAction(this, {"take-back", translate("DungeonTable", "Take Back"), "undo", {Qt::Key_Backspace}},
                            [this] { m_sitting.takeBack(); });
    QAction* players = makeAction(
        this,
        {"table-players", translate("DungeonTable", "Player Window"), "screen", {Qt::CTRL | Qt::SHIFT | Qt::Key_P}},
        [this] { m_sitting.tracker().showPlayerWindow(); });
    QAction* zoomOut =
        makeAction(this, {"table-zoom-out", translate("DungeonTab", "Zoom Out"), "zoom-out", {Qt::Key_Minus}},
                   [this] { m_plan->zoomBy(1 / PlanCanvas::zoomStep); });
    QAction* zoomIn = makeAction(
        this, {"table-zoom-in", translate("DungeonTab", "Zoom In"), "zoom-in", {Qt::Key_Plus, Qt::Key_Equal}},
        [this] { m_plan->zoomBy(PlanCanvas::zoomStep); });

    auto* bar = new QHBoxLayout;
    bar->setSpacing(3);
    bar->addWidget(makeMapChooser(m_sitting.bench(), "table-map"), 1);
    bar->addWidget(makeLayerChooser(m_sitting.bench(), "table-layer"));
    bar->addWidget(makeButton(zoomOut, Qt::ToolButtonIconOnly));
    bar->addWidget(makeButton(zoomIn, Qt::ToolButtonIconOnly));
    bar->addSpacing(12);
    bar->addWidget(makeButton(m_takeBack));
    bar->addWidget(makeMenuButton(makeExpeditionMenu()));
    bar->addWidget(makeButton(players));
    return bar;
}

QMenu* TablePage::makeExpeditionMenu()
{
    QMenu* menu = makeMenu(this, {"expedition", translate("DungeonTable", "Expedition"), "maps"});
    const auto add = [&](const ActionSpec& spec, const std::function<void()>& work) {
        menu->addAction(makeAction(this, spec, work));
    };

    add({"new-expedition", translate("DungeonTable", "Begin Again"), "start-again"}, [this] {
        if (const auto begun = m_sitting.replace(newExpedition(m_sitting.adventure())); !begun)
            emit m_sitting.bench().problem(begun.error().text());
    });
    add({"save-expedition", translate("DungeonTable", "Save a Copy…"), "save"}, [this] {
        if (const auto bytes = ifReadable(writeExpedition(m_sitting.expedition()), readExpedition))
            emit exportWanted(
                exportOfBytes(translate("DungeonTable", "Expeditions"), expeditionFormat.extension, *bytes));
        else
            emit m_sitting.bench().problem(bytes.error().text());
    });
    add({"open-expedition", translate("DungeonTable", "Open a Copy…"), "open"}, [this] { emit importWanted(); });
    return menu;
}

void TablePage::refresh()
{
    if (!m_isInUse)
        return;

    m_takeBack->setEnabled(m_sitting.canTakeBack());

    if (m_seenMap && std::exchange(m_shownToPlayers, m_sitting.expedition()) != m_sitting.expedition())
        m_seenMap->showMap(SeenMap::of(m_sitting.adventure(), m_sitting.expedition()));
}

} // namespace kostka::dungeon
