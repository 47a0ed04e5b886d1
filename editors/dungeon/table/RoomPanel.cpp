#include "editors/dungeon/table/RoomPanel.h"

#include "editors/common/Art.h"
#include "editors/common/widgets/Actions.h"
#include "editors/common/widgets/Labels.h"
#include "editors/common/widgets/Retranslation.h"
#include "editors/common/widgets/Spoken.h"
#include "libgame/dungeon/analysis/Problems.h"
#include "libgame/dungeon/edit/Library.h"
#include "libgame/dungeon/table/Exploring.h"
#include "libgame/dungeon/table/RoomMonsters.h"
#include "libgame/dungeon/table/RoomNotes.h"
#include "libgame/dungeon/table/Rooms.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QToolButton>

namespace kostka::dungeon {

RoomPanel::RoomPanel(TableSession& session)
    : m_session(session)
    , m_title(makeHeading({}, 1.15))
    , m_notes(new QPlainTextEdit)
    , m_checklist(new QListWidget)
{
    m_title->setObjectName("room-title");
    m_title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_notes->setObjectName("room-notes");
    m_notes->setReadOnly(true);
    m_notes->setTabChangesFocus(true);
    m_notes->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    m_checklist->setObjectName("room-checklist");
    m_checklist->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    makeActions();

    QLabel* notesTitle = makeLabel(translate("DungeonTable", "For your eyes only"));
    QLabel* checklistTitle = makeLabel(translate("DungeonTable", "Tick what is dead or found"));
    notesTitle->setBuddy(m_notes);
    setSpokenName(m_checklist, translate("DungeonTable", "Tick what is dead or found"));

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addWidget(m_title);
    layout->addWidget(notesTitle);
    layout->addWidget(m_notes, 3);
    layout->addWidget(checklistTitle);
    layout->addWidget(m_checklist, 2);
    for (QAction* action : {m_fight, m_bring, m_show, m_goOn})
        layout->addWidget(makeWideButton(action));

    connect(m_checklist, &QListWidget::itemChanged, this, &RoomPanel::noteTick);
    connect(&session, &TableSession::changed, this, &RoomPanel::refresh);
    keepTranslated(this, [this] { refresh(); });
}

void RoomPanel::showEvent(QShowEvent* /*event*/)
{
    refresh();
}

void RoomPanel::makeActions()
{
    const auto moveParty = [this](auto move, const Location& to) {
        m_session.edit([&](Expedition& expedition) { move(m_session.adventure(), expedition, to); });
    };

    m_fight = makeAction(this, {"room-fight", translate("DungeonTable", "Fight"), "tab-combat", {Qt::Key_F}},
                         [this] { m_session.beginFight(); });
    m_bring =
        makeAction(this, {"bring-party", translate("DungeonTable", "Bring the Party Here"), "person", {Qt::Key_B}},
                   [this, moveParty] { moveParty(walkParty, {m_session.editing().mapId(), m_session.chosen()}); });
    m_goOn = makeAction(this, {"go-on", translate("DungeonTable", "Go Where This Leads"), "stairs-down", {Qt::Key_G}},
                        [this, moveParty] { moveParty(putParty, *wayOn()); });
    m_show = makeAction(
        this, {"show-room", translate("DungeonTable", "Show the Room to the Players"), "hidden", {Qt::Key_S}}, [this] {
            m_session.edit([this](Expedition& expedition) {
                setSeen(m_session.adventure(), expedition, m_session.editing().mapId(), m_session.room(),
                        !isRoomSeen());
            });
        });
}

void RoomPanel::refresh()
{
    if (!isVisible())
        return;

    const MapId map = m_session.editing().mapId();
    const Location chosen{map, m_session.chosen()};
    const bool hasRoom = chosen.sector != nowhere;

    const int number = hasRoom ? m_session.editing().map().sector(chosen.sector).roomNumber : 0;
    const Text title = number != 0 ? titleOfRoom(number)
                       : hasRoom   ? whereIs(m_session.adventure(), chosen)
                                   : translate("DungeonTable", "Click a room.");
    m_title->setText(title.toString());
    m_notes->setPlainText(joined(notesOn(m_session.adventure(), map, m_session.room()), "\n\n").toString());
    fillChecklist();

    m_fight->setEnabled(!monstersToMeet(m_session.adventure(), m_session.expedition(), map, m_session.room(),
                                        m_session.tracker().fight())
                             .isEmpty());
    m_bring->setEnabled(hasRoom && m_session.party() != chosen);
    m_goOn->setEnabled(wayOn().has_value());
    m_show->setEnabled(hasRoom);
    m_show->setText((hasRoom && isRoomSeen() ? translate("DungeonTable", "Hide the Room from the Players")
                                             : translate("DungeonTable", "Show the Room to the Players"))
                        .toString());
}

/// Rows are used again, because this runs while one of them is being ticked.
void RoomPanel::fillChecklist()
{
    const EditingContext& editing = m_session.editing();
    const MapProgress& progress = m_session.progress();
    m_roomMonsters = roomMonstersIn(editing.map(), m_session.room());
    m_secrets = secretsIn(editing.map(), m_session.room());

    const QSignalBlocker quiet(m_checklist);
    int rows = 0;
    const auto add = [&](const char* picture, const Text& words, bool isTicked, bool isFree) {
        QListWidgetItem* item =
            rows < m_checklist->count() ? m_checklist->item(rows) : new QListWidgetItem(m_checklist);
        item->setIcon(icon(picture));
        item->setText(words.toString());
        item->setCheckState(isTicked ? Qt::Checked : Qt::Unchecked);
        item->setFlags(isFree ? Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemIsUserCheckable : Qt::NoItemFlags);
        ++rows;
    };

    for (const RoomMonster& roomMonster : std::as_const(m_roomMonsters)) {
        const bool fights = isFighting(progress, roomMonster, m_session.tracker().fight());
        const Text name = translate("DungeonTable", "%1, sector %2", "a monster, and where it is")
                              .arg(titleOf(editing.adventure(), editing.mapId(), roomMonster.kind))
                              .arg(roomMonster.sector.id.value);
        add("monster", fights ? translate("DungeonTable", "%1 (in the tracker)").arg(name) : name,
            progress.dead.contains(roomMonster), !fights);
    }
    for (const Place secret : m_secrets)
        add("secret", translate("DungeonTable", "Secret door (%1)").arg(secret.text()),
            progress.hasRevealed(editing.map(), secret), true);

    while (m_checklist->count() > rows)
        delete m_checklist->takeItem(rows);
}

void RoomPanel::noteTick(const QListWidgetItem* item)
{
    const int row = m_checklist->row(item);
    const bool isTicked = item->checkState() == Qt::Checked;
    const MapId map = m_session.editing().mapId();

    m_session.edit([&](Expedition& expedition) {
        if (row < m_roomMonsters.size())
            setDead(m_session.adventure(), expedition, map, m_roomMonsters[row], isTicked);
        else
            setRevealed(m_session.adventure(), expedition, map, m_secrets[size_t(row - m_roomMonsters.size())],
                        isTicked);
    });
}

bool RoomPanel::isRoomSeen() const
{
    return std::ranges::all_of(
        m_session.room(), [this](SectorId id) { return m_session.progress().hasSeen(m_session.editing().map(), id); });
}

std::optional<Location> RoomPanel::wayOn() const
{
    const auto party = m_session.party();
    return party ? wayOnFrom(m_session.adventure(), party->map, party->sector) : std::nullopt;
}

} // namespace kostka::dungeon
