#include "app/desktop/TrackerLink.h"

#include "app/desktop/Tab.h"
#include "editors/combat/CombatEditor.h"
#include "editors/common/widgets/Actions.h"
#include "editors/dungeon/DungeonEditor.h"
#include "editors/dungeon/table/RoomContents.h"
#include "editors/dungeon/table/TableStrip.h"
#include "libgame/combat/TableFile.h"
#include "libgame/combat/map/MapPlaces.h"
#include "libgame/core/files/Files.h"
#include "libgame/dungeon/formats/AdventureFile.h"
#include "libgame/dungeon/formats/DungeonFile.h"
#include "libgame/dungeon/table/level/BattleMapFile.h"

#include <QTimer>

#include <algorithm>

namespace kostka {

using dungeon::TableSession;

TrackerLink::TrackerLink(Tab& dungeonTab, Tab& combatTab, Workspace& workspace, QObject* parent)
    : QObject(parent)
    , m_dungeonTab(dungeonTab)
    , m_combatTab(combatTab)
    , m_session(*this, workspace, &combatTab)
{
    connect(&dungeonTab, &Tab::built, this,
            [this](Editor* built) { watchDungeons(*static_cast<dungeon::DungeonEditor*>(built)); });
    connect(&combatTab, &Tab::built, this,
            [this](Editor* built) { watchTracker(*static_cast<combat::CombatEditor*>(built)); });

    connect(&m_session, &TableSession::notice, &combatTab, &Tab::notice);
    connect(&m_session, &TableSession::announcement, &combatTab, &Tab::announcement);
    connect(&m_session, &TableSession::problem, &combatTab, &Tab::problem);

    // Queued, so that the tracker has shown a new map first.
    connect(&m_session, &TableSession::squareWanted, this, &TrackerLink::showSquare, Qt::QueuedConnection);
    connect(&m_session, &TableSession::changed, this, [this] {
        if ((m_session.level() || m_session.lacksDungeon()) && !std::exchange(m_hasJoinedMap, true))
            joinMap();
    });
}

const combat::Table& TrackerLink::table()
{
    return tracker().document().state();
}

void TrackerLink::run(const combat::Command& command)
{
    tracker().run(command);
}

void TrackerLink::commit(const combat::Table& next, const Text& step, qint64 memory,
                         const std::function<void(bool)>& alongside)
{
    tracker().commitWith(next, step, memory, alongside);
}

void TrackerLink::comeForward()
{
    // Later, because the window first turns to the tab that has opened a file.
    QTimer::singleShot(0, this, [this] { emit m_combatTab.wanted(); });
}

const QList<combat::Creature>& TrackerLink::bestiary()
{
    return tracker().bestiary();
}

dungeon::OpenDungeon TrackerLink::openDungeon()
{
    const auto& document = dungeonEditor().document();
    return {document.state(), document.path()};
}

combat::CombatEditor& TrackerLink::tracker() const
{
    return static_cast<combat::CombatEditor&>(m_combatTab.editor());
}

dungeon::DungeonEditor& TrackerLink::dungeonEditor() const
{
    return static_cast<dungeon::DungeonEditor&>(m_dungeonTab.editor());
}

void TrackerLink::watchDungeons(dungeon::DungeonEditor& editor)
{
    editor.useTable(m_session);
    connect(&editor.document(), &Document::replaced, this, [this] {
        if (m_hasTracker && m_session.lacksDungeon()) {
            m_session.forgetMap();
            m_session.followFight();
        }
    });
}

void TrackerLink::watchTracker(combat::CombatEditor& editor)
{
    m_hasTracker = true;
    connect(&editor, &combat::CombatEditor::bestiaryChanged, &m_session, &TableSession::bestiaryChanged);
    connect(&editor.document(), &Document::replaced, &m_session, &TableSession::forgetMap);
    connect(&editor.document(), &Document::changed, &m_session, &TableSession::followFight);

    editor.addMapSource(makeAction(&editor,
                                   {"map-from-dungeon", translate("DungeonTable", "The Open Dungeon"), "tab-dungeon"},
                                   [this] { dungeonEditor().showTable(); }));

    QString patterns = QString("*.%1 *.%2").arg(dungeon::fileFormat.extension, combat::fileFormat.extension);
    for (const dungeon::ForeignFormat& format : dungeon::foreignFormats())
        patterns += u' ' + format.patterns;
    editor.addMapFileKind(patterns, [this](const QString& path) { return openAsMap(path); });
}

void TrackerLink::joinMap()
{
    auto* strip = new dungeon::TableStrip(m_session);
    tracker().addOverMap(strip);
    connect(strip, &dungeon::TableStrip::exportWanted, &tracker(), &Editor::exportWanted);
    connect(strip, &dungeon::TableStrip::importWanted, this, [this] { emit dungeonEditor().importWanted(); });

    // Setting it again repaints the map.
    const auto showContents = [this] {
        tracker().setMapOverlay([this](QPainter& painter, const QRectF& visible) {
            dungeon::paintRoomContents(painter, visible, m_session);
        });
    };
    showContents();
    connect(&m_session, &TableSession::changed, this, showContents);

    connect(&tracker(), &combat::CombatEditor::squareChosen, &m_session, &TableSession::choose);
    connect(&tracker(), &combat::CombatEditor::squareDoubleClicked, this, [this](QPoint square) {
        if (const dungeon::DungeonLevel* level = m_session.level();
            level && level->layout().at(square) != dungeon::nowhere)
            m_session.takePartyTo({level->mapId(), level->layout().at(square)});
    });
}

void TrackerLink::showSquare(QPoint square)
{
    if (!m_session.level())
        return;
    if (const auto room = roomAt(*m_session.fight().map, square); room != tracker().selectedRoom())
        tracker().selectRoom(room);
    tracker().showSquare(square);
}

/// A dungeon is opened in its own tab too, where its monsters and its other levels are kept.
Result<> TrackerLink::openAsMap(const QString& path)
{
    return readFile(path).and_then([&](const QByteArray& bytes) {
        if (dungeon::fileFormat.recognises(bytes))
            return m_dungeonTab.replace({.path = path, .content = bytes}).map([this] { dungeonEditor().showTable(); });
        if (std::ranges::any_of(dungeon::foreignFormats(),
                                [&](const dungeon::ForeignFormat& format) { return format.recognises(bytes); }))
            return dungeonEditor().importForTable(path);
        return dungeon::openBattleMap(path).map([this](const combat::BattleMap& map) { run(combat::SetMap{map}); });
    });
}

} // namespace kostka
