#include "editors/dungeon/table/TablePage.h"

#include "editors/common/widgets/Actions.h"
#include "editors/common/widgets/Labels.h"
#include "editors/dungeon/plan/MapChooser.h"
#include "editors/dungeon/table/RoomPanel.h"
#include "editors/dungeon/table/SeenMapView.h"
#include "editors/dungeon/table/TablePlan.h"
#include "libgame/core/files/Files.h"
#include "libgame/core/files/Readable.h"
#include "libgame/dungeon/table/ExpeditionFile.h"
#include "libgame/dungeon/table/Exploring.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QToolButton>

namespace kostka::dungeon {

TablePage::TablePage(EditingContext& editing, Tracker& tracker, QAction* stopAction)
    : m_session(editing, tracker)
    , m_plan(new TablePlan(m_session))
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

    auto* room = new RoomPanel(m_session);
    room->setFixedWidth(fontMetrics().averageCharWidth() * 52);

    auto* right = new QVBoxLayout;
    right->addWidget(room, 1);
    right->addWidget(makeWideButton(stopAction));

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(left, 1);
    layout->addLayout(right);

    connect(&editing, &EditingContext::changed, this, &TablePage::refresh);
    connect(&m_session, &TableSession::changed, this, &TablePage::refresh);
}

void TablePage::setInUse(bool isInUse)
{
    if (std::exchange(m_isInUse, isInUse) == isInUse)
        return;

    m_shownToPlayers.reset();
    if (m_seenMap)
        m_seenMap->setVisible(isInUse);
    if (isInUse)
        m_session.resume();
}

Result<> TablePage::openExpedition(const QString& path)
{
    return parseFile(path, [this](const QByteArray& bytes) { return readExpeditionInto(m_session.adventure(), bytes); })
        .and_then([this](const Expedition& expedition) { return m_session.replace(expedition); });
}

QLayout* TablePage::makeBar()
{
    m_takeBack = makeAction(this, {"take-back", translate("DungeonTable", "Take Back"), "undo", {Qt::Key_Backspace}},
                            [this] { m_session.takeBack(); });
    QAction* players = makeAction(
        this,
        {"table-players", translate("DungeonTable", "Player Window"), "screen", {Qt::CTRL | Qt::SHIFT | Qt::Key_P}},
        [this] { m_session.tracker().showPlayerWindow(); });
    QAction* zoomOut =
        makeAction(this, {"table-zoom-out", translate("DungeonTab", "Zoom Out"), "zoom-out", {Qt::Key_Minus}},
                   [this] { m_plan->zoomBy(1 / PlanCanvas::zoomStep); });
    QAction* zoomIn = makeAction(
        this, {"table-zoom-in", translate("DungeonTab", "Zoom In"), "zoom-in", {Qt::Key_Plus, Qt::Key_Equal}},
        [this] { m_plan->zoomBy(PlanCanvas::zoomStep); });

    auto* bar = new QHBoxLayout;
    bar->setSpacing(3);
    bar->addWidget(makeMapChooser(m_session.editing(), "table-map"), 1);
    bar->addWidget(makeLayerChooser(m_session.editing(), "table-layer"));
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
        if (const auto begun = m_session.replace(newExpedition(m_session.adventure())); !begun)
            emit m_session.editing().problem(begun.error().text());
    });
    add({"save-expedition", translate("DungeonTable", "Save a Copy…"), "save"}, [this] {
        if (const auto bytes = ifReadable(writeExpedition(m_session.expedition()), readExpedition))
            emit exportWanted(
                exportOfBytes(translate("DungeonTable", "Expeditions"), expeditionFormat.extension, *bytes));
        else
            emit m_session.editing().problem(bytes.error().text());
    });
    add({"open-expedition", translate("DungeonTable", "Open a Copy…"), "open"}, [this] { emit importWanted(); });
    return menu;
}

void TablePage::refresh()
{
    if (!m_isInUse)
        return;

    m_takeBack->setEnabled(m_session.canTakeBack());

    if (m_seenMap && std::exchange(m_shownToPlayers, m_session.expedition()) != m_session.expedition())
        m_seenMap->showMap(SeenMap::of(m_session.adventure(), m_session.expedition()));
}

} // namespace kostka::dungeon
