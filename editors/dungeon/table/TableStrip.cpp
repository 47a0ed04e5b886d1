#include "editors/dungeon/table/TableStrip.h"

#include "editors/common/widgets/Actions.h"
#include "editors/common/widgets/Labels.h"
#include "editors/common/widgets/Retranslation.h"
#include "libgame/core/files/Readable.h"
#include "libgame/dungeon/table/ExpeditionFile.h"
#include "libgame/dungeon/table/Exploring.h"
#include "libgame/dungeon/table/RoomMonsters.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QToolButton>

#include <array>

namespace kostka::dungeon {

TableStrip::TableStrip(TableSession& session)
    : m_session(session)
{
    setObjectName("dungeon-strip");
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_tools = makeTools());
    layout->addWidget(m_warning = makeWarning());

    connect(&session, &TableSession::changed, this, &TableStrip::refresh);
    keepTranslated(this, [this] { refresh(); });
}

QWidget* TableStrip::makeTools()
{
    auto* tools = new QWidget;
    m_fight = makeAction(this, {"room-fight", translate("DungeonTable", "Fight"), "monster", {Qt::Key_F}},
                         [this] { m_session.meetMonstersOf(roomToFight()); });
    m_goOn = makeAction(this, {"go-on", translate("DungeonTable", "Go Where This Leads"), "stairs-down", {Qt::Key_G}},
                        [this] { m_session.takePartyTo(*wayOn()); });

    m_checklist = makeMenu(this, {"room-checklist", translate("DungeonTable", "Dead or Found"), "secret"});
    connect(m_checklist, &QMenu::aboutToShow, this, &TableStrip::fillChecklist);

    auto* layout = new QHBoxLayout(tools);
    layout->setContentsMargins({});
    layout->setSpacing(3);

    for (QToolButton* button :
         {makeButton(m_fight), makeButton(m_goOn, Qt::ToolButtonIconOnly),
          makeMenuButton(m_checklist, Qt::ToolButtonIconOnly), makeMenuButton(makeExpeditionMenu())}) {

        layout->addWidget(button);

        // A click takes the focus, so that a note that is being typed is stored before the map changes.
        button->setFocusPolicy(Qt::StrongFocus);
    }
    layout->addStretch();

    constexpr std::array arrowKeys{Qt::Key_Up, Qt::Key_Right, Qt::Key_Down, Qt::Key_Left};
    for (const Direction direction : allDirections) {
        const QKeySequence keys(QKeyCombination(Qt::CTRL, arrowKeys[size_t(direction)]));
        tools->addAction(makeAction(this, {"party-step", nameOf(direction), {}, {keys}},
                                    [this, direction] { m_session.stepParty(direction); }));
    }
    return tools;
}

QWidget* TableStrip::makeWarning()
{
    QLabel* words = makeLabel(translate(
        "DungeonTable",
        "This map’s dungeon is not open, or has changed. Open it in the Dungeon tab, and press At the Table."));
    words->setObjectName("dungeon-missing");
    words->setWordWrap(true);
    return words;
}

QMenu* TableStrip::makeExpeditionMenu()
{
    QMenu* menu = makeMenu(this, {"expedition", translate("DungeonTable", "Expedition"), "maps"});
    const auto add = [&](const ActionSpec& spec, const std::function<void()>& work) {
        menu->addAction(makeAction(this, spec, work));
    };

    QMenu* levels = makeMenu(this, {"levels", translate("DungeonTable", "Take the Party to a Level"), "layers"});
    connect(levels, &QMenu::aboutToShow, this, [this, levels] { fillLevels(levels); });
    menu->addMenu(levels);
    menu->addSeparator();

    add({"new-expedition", translate("DungeonTable", "Begin Again"), "start-again"},
        [this] { m_session.beginAgain(); });
    add({"save-expedition", translate("DungeonTable", "Save a Copy…"), "save"}, [this] {
        if (const auto bytes = ifReadable(writeExpedition(m_session.expedition()), readExpedition))
            emit exportWanted(
                exportOfBytes(translate("DungeonTable", "Expeditions"), expeditionFormat.extension, *bytes));
        else
            emit m_session.problem(bytes.error().text());
    });
    add({"open-expedition", translate("DungeonTable", "Open a Copy…"), "open"}, [this] { emit importWanted(); });
    return menu;
}

void TableStrip::fillChecklist()
{
    m_checklist->clear();
    if (!m_session.level())
        return;

    for (const ChecklistEntry& entry :
         checklistOf(*m_session.level(), m_session.expedition(), m_session.fight(), chosenRoom())) {
        QAction* action = m_checklist->addAction(asMenuText(entry.title.toString()), this,
                                                 [this, entry] { m_session.toggle(entry); });
        action->setCheckable(true);
        action->setChecked(entry.isTicked);
        action->setEnabled(entry.canChange);
    }
    if (m_checklist->isEmpty())
        m_checklist->addAction(translate("DungeonTable", "Click a room that has monsters or secrets.").toString())
            ->setEnabled(false);
}

void TableStrip::fillLevels(QMenu* menu)
{
    menu->clear();
    if (!m_session.level())
        return;

    const Adventure& adventure = m_session.level()->adventure();
    for (const Location& entrance : entrancesOfLevels(adventure)) {
        QAction* action = menu->addAction(asMenuText(titleOfLevel(adventure, entrance).toString()), this,
                                          [this, entrance] { m_session.takePartyTo(entrance); });
        action->setCheckable(true);
        action->setChecked(m_session.level()->squareOf(entrance).has_value());
    }
}

void TableStrip::refresh()
{
    const DungeonLevel* level = m_session.level();
    m_tools->setVisible(level != nullptr);
    m_warning->setVisible(m_session.lacksDungeon());
    if (parentWidget())
        setVisible(level || m_session.lacksDungeon());
    if (!level)
        return;

    const qsizetype monsters =
        monstersToMeet(level->adventure(), m_session.expedition(), level->mapId(), roomToFight(), m_session.fight())
            .size();
    const Text fight = translate("DungeonTable", "Fight");
    m_fight->setText((monsters > 0 ? Text::verbatim("%1 (%2)").arg(fight).arg(monsters) : fight).toString());
    m_fight->setEnabled(monsters > 0);
    m_goOn->setEnabled(wayOn().has_value());
}

std::vector<SectorId> TableStrip::roomToFight() const
{
    return dungeon::roomToFight(*m_session.level(), m_session.expedition(), m_session.fight(), m_session.chosen());
}

std::vector<SectorId> TableStrip::chosenRoom() const
{
    return m_session.chosen() ? m_session.level()->sectorsAround(*m_session.chosen()) : std::vector<SectorId>();
}

std::optional<Location> TableStrip::wayOn() const
{
    return wayOfParty(*m_session.level(), m_session.fight(), m_session.chosen());
}

} // namespace kostka::dungeon
