#include "editors/combat/CombatEditor.h"

#include "editors/combat/ColumnDialog.h"
#include "editors/combat/News.h"
#include "editors/combat/PlayerWindow.h"
#include "editors/combat/bestiary/BestiaryPanel.h"
#include "editors/combat/details/DetailsPanel.h"
#include "editors/combat/order/CombatantMenu.h"
#include "editors/combat/order/CommandBar.h"
#include "editors/combat/order/EffectBar.h"
#include "editors/combat/order/HealthBar.h"
#include "editors/combat/order/OrderView.h"
#include "editors/combat/order/PromptPanel.h"
#include "editors/combat/order/TurnHeader.h"
#include "editors/combat/party/PartyPanel.h"
#include "editors/combat/party/StoredPanel.h"
#include "editors/common/Art.h"
#include "editors/common/Seeds.h"
#include "editors/common/widgets/Actions.h"
#include "editors/common/widgets/Labels.h"
#include "editors/common/widgets/Retranslation.h"
#include "editors/common/widgets/Spoken.h"
#include "libgame/combat/TableFile.h"
#include "libgame/core/Overloaded.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QStackedWidget>
#include <QTabWidget>
#include <QToolButton>

namespace kostka::combat {
namespace {

enum SourcePage { BestiaryPage, PartyPage, StoredPage };

bool replacesCombatants(const TableCommand& command)
{
    const auto* store = std::get_if<Store>(&command);
    return std::holds_alternative<Fetch>(command) || (store && store->kind != StoredKind::Party);
}

} // namespace

CombatEditor::CombatEditor()
    : m_run([this](const TableCommand& command) { return run(command); })
    , m_order(new OrderView)
    , m_healthBar(new HealthBar(m_run, *m_order))
    , m_effectBar(new EffectBar(m_document, m_run, *m_order))
{
    addTurnTools();
    addOtherTools();
    m_details = new DetailsPanel(m_document, m_run, m_exportLog);

    auto* columns = new QSplitter;
    columns->addWidget(makeSources());
    columns->addWidget(makeFight());
    columns->addWidget(m_details);
    columns->setChildrenCollapsible(false);
    columns->setSizes({2600, 6800, 3200});

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 6, 6, 0);
    layout->addWidget(columns);
    setFocusProxy(m_order);

    connectPanels();
    showFight();
    keepTranslated(this, [this] { enableTools(); });
}

Text CombatEditor::summary()
{
    const Encounter& fight = m_document.fight();
    return joined({fight.hasStarted() ? translate("CombatTab", "Round %1").arg(fight.round) : Text(),
                   Text::verbatim(summaryOf(fight, Role::Monster)),
                   Text::verbatim(summaryOf(fight, Role::PlayerCharacter))},
                  "; ");
}

QByteArray CombatEditor::newFile() const
{
    return writeTable({.fight = {.rules = m_document.fight().rules, .random = Random(freshSeed())},
                       .stored = m_document.state().stored});
}

Result<> CombatEditor::importFile(const QString& path)
{
    m_sources->setCurrentIndex(BestiaryPage);
    return m_bestiary->importFile(path);
}

/// All of them join, or none.
Result<> CombatEditor::addCreatures(const QList<AddCreatures>& bands)
{
    Result<Encounter> trial = m_document.fight();
    for (const AddCreatures& band : bands)
        trial = trial.and_then([&](const Encounter& fight) { return after(fight, band); });

    return trial.map([&](const Encounter& /*fight*/) {
        for (const AddCreatures& band : bands)
            run(Command(band));
    });
}

const QList<Creature>& CombatEditor::bestiary() const
{
    return m_bestiary->creatures();
}

void CombatEditor::addTurnTools()
{
    m_next =
        addTool({"next", translate("CombatTab", "Next Turn"), "next", {Qt::Key_N, Qt::Key_F5}}, [this] { passTurn(); });
    m_delay = addTool({"delay", translate("CombatTab", "Delay"), "delay", {Qt::Key_D}}, [this] { run(Delay()); });
    m_ready = addTool({"ready", translate("CombatTab", "Ready"), "ready", {Qt::Key_R}}, [this] { run(Ready()); });
    m_resume = addTool({"resume", translate("CombatTab", "Step In"), "resume", {Qt::Key_S}},
                       [this] { run(Resume{whoStepsIn().value_or(CombatantId())}); });
    m_remove = addTool({"remove", translate("CombatTab", "Remove"), "remove", {Qt::Key_Delete}},
                       [this] { run(Remove{m_order->selectedPlaces()}); });

    m_end = addTool({"end-fight", translate("CombatTab", "End the Fight"), "start", {Qt::Key_F8}}, [this] {
        if (run(EndFight()))
            m_sources->setCurrentIndex(PartyPage);
    });
    addToolSeparator();
}

void CombatEditor::addOtherTools()
{
    addTool(
        {"type-command", translate("CombatTab", "Type a Command"), "command", {Qt::Key_Slash, Qt::CTRL | Qt::Key_K}},
        [this] { m_commandBar->setFocus(); });
    addTool({"type-condition", translate("CombatTab", "Add a Condition"), "effect", {Qt::Key_C}},
            [this] { m_effectBar->setFocus(); });
    addTool({"type-dice", translate("CombatTab", "Roll Dice"), "tab-combat", {Qt::CTRL | Qt::Key_R}},
            [this] { m_details->focusDice(); });
    addTool({"find", translate("CombatTab", "Find a Creature"), "monster", {QKeySequence::Find}}, [this] {
        m_sources->setCurrentIndex(BestiaryPage);
        m_bestiary->focusSearch();
    });
    addToolSeparator();

    m_players =
        addTool({"players", translate("CombatTab", "Player Window"), "screen", {Qt::CTRL | Qt::SHIFT | Qt::Key_P}},
                [this] { playerWindow().present(); });
    m_import = addTool({"import", translate("CombatTab", "Import…"), "import", {Qt::CTRL | Qt::Key_I}},
                       [this] { emit importWanted(); });
    m_exportLog =
        addTool({"export-log", translate("CombatTab", "Export the Log…"), "save", {Qt::CTRL | Qt::Key_L}}, [this] {
            emit exportWanted(exportOfBytes(translate("CombatTab", "Text files"), "txt", writeLog(m_document.fight())));
        });

    m_sample = addTool(
        {"sample-encounter", translate("CombatTab", "Open the Sample Encounter"), "play", {Qt::CTRL | Qt::Key_E}},
        [this] {
            Table sample = sampleTable(Random(freshSeed()));
            sample.stored = m_document.state().stored;
            emit replacementWanted(writeTable(sample));
            m_order->setFocus();
        });
}

QWidget* CombatEditor::makeSources()
{
    m_bestiary = new BestiaryPanel(m_run, m_import);
    m_bestiary->setContentsMargins(6, 6, 6, 6);

    m_sources = new QTabWidget;
    m_sources->setObjectName("sources");
    m_sources->addTab(m_bestiary, {});
    m_sources->addTab(new PartyPanel(m_document, m_run), {});
    m_sources->addTab(new StoredPanel(m_document, m_run), {});

    keepTranslated(m_sources, [this] {
        m_sources->setTabText(BestiaryPage, tr("Bestiary"));
        m_sources->setTabText(PartyPage, tr("Party"));
        m_sources->setTabText(StoredPage, tr("Saved"));
    });
    return m_sources;
}

QWidget* CombatEditor::makeFight()
{
    m_commandBar = new CommandBar(
        [this] { return CommandContext{m_document.state(), m_bestiary->creatures(), m_order->selectedCombatants()}; },
        [this](const Request& request) { return carryOut(request); });

    m_pages = new QStackedWidget;
    m_pages->addWidget(makeWelcome());
    m_pages->addWidget(m_order);

    auto* bars = new QHBoxLayout;
    bars->setSpacing(18);
    bars->addWidget(m_healthBar, 4);
    bars->addWidget(m_effectBar, 5);

    auto* fight = new QWidget;
    auto* layout = new QVBoxLayout(fight);
    layout->setContentsMargins(4, 0, 4, 0);
    layout->addWidget(new TurnHeader(m_document, m_run));
    layout->addLayout(makeTurnButtons());
    layout->addWidget(m_pages, 1);
    layout->addWidget(new PromptPanel(m_document, m_run, *m_order));
    layout->addLayout(bars);
    layout->addWidget(m_commandBar);
    return fight;
}

QLayout* CombatEditor::makeTurnButtons()
{
    auto* menu = new CombatantMenu(m_document, *m_order, m_run, this);
    m_order->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(m_order, &QWidget::customContextMenuRequested, menu,
            [this, menu](QPoint point) { menu->popup(m_order->viewport()->mapToGlobal(point)); });

    QAction* more = makeAction(this, {"more", translate("CombatTab", "More for the Selected Rows"), "more"},
                               [menu] { menu->popup(QCursor::pos()); });

    auto* buttons = new QHBoxLayout;
    for (QAction* action : {m_next, m_delay, m_ready, m_resume})
        buttons->addWidget(makeButton(action));
    buttons->addStretch();
    for (QAction* action : {more, m_players, m_end})
        buttons->addWidget(makeButton(action, Qt::ToolButtonIconOnly));
    return buttons;
}

QWidget* CombatEditor::makeWelcome()
{
    auto* picture = new QLabel;
    picture->setPixmap(svgPicture(":/icons/kostka.svg", 72, devicePixelRatioF()));
    picture->setMinimumHeight(1);

    QLabel* words =
        makeLabel(translate("CombatTab", "Add monsters and characters on the left, or try a ready-made fight."));
    words->setWordWrap(true);
    words->setAlignment(Qt::AlignCenter);

    auto* welcome = new QFrame;
    welcome->setFrameShape(QFrame::StyledPanel);
    welcome->setBackgroundRole(QPalette::Base);
    welcome->setAutoFillBackground(true);

    auto* layout = new QVBoxLayout(welcome);
    layout->addStretch();
    layout->addWidget(picture, 0, Qt::AlignCenter);
    layout->addWidget(words);
    layout->addWidget(makeButton(m_sample), 0, Qt::AlignCenter);
    layout->addStretch();
    return welcome;
}

void CombatEditor::connectPanels()
{
    connect(m_bestiary, &BestiaryPanel::creaturePicked, m_details, &DetailsPanel::showCreature);
    connect(m_bestiary, &BestiaryPanel::creaturesChanged, this, &CombatEditor::bestiaryChanged);
    connect(m_bestiary, &BestiaryPanel::announcement, this, &Editor::announcement);
    connect(m_bestiary, &BestiaryPanel::problem, this, &Editor::problem);
    connect(m_bestiary, &BestiaryPanel::exportWanted, this, &Editor::exportWanted);

    connect(m_details, &DetailsPanel::damageRolled, m_healthBar, &HealthBar::propose);
    connect(m_details, &DetailsPanel::refused, this, &Editor::notice);
    connect(m_healthBar, &HealthBar::refused, this, &Editor::notice);
    connect(m_commandBar, &CommandBar::refused, this, &Editor::notice);
    connect(m_commandBar, &CommandBar::left, m_order, qOverload<>(&QWidget::setFocus));

    connect(m_order, &OrderView::commandWanted, this, [this](const Command& command) { run(command); });
    connect(m_order, &OrderView::selectionEdited, this, [this] {
        if (const auto selected = m_order->selectedCombatants(); selected.size() == 1)
            m_details->showSelected(selected.first());
        enableTools();
    });

    connect(&m_document, &Document::replaced, this, &CombatEditor::forgetIds);
    connect(&m_document, &Document::changed, this, &CombatEditor::showFight);
}

/// Drops everything that holds a combatant's id, because ids mean something else in another fight.
void CombatEditor::forgetIds()
{
    m_order->clearSelection();
    m_order->clearSaved();
    m_details->followTurn();
}

bool CombatEditor::run(const TableCommand& command)
{
    if (replacesCombatants(command) && after(m_document.state(), command))
        forgetIds();

    const Encounter before = m_document.fight();
    const auto done = m_document.run(command);
    emit notice(done ? Text() : done.error().text());

    if (done && std::holds_alternative<Command>(command))
        tellWhatFollowed(before);
    return done.has_value();
}

void CombatEditor::tellWhatFollowed(const Encounter& before)
{
    const Encounter& fight = m_document.fight();

    for (const Cue cue : cuesSince(before, fight))
        emit cued(cue);
    speakUp(this, newsSince(before, fight));

    if (const Text warning = oversightSince(before, fight); !warning.isEmpty())
        emit notice(warning);
    if (before.hasStarted() && !fight.hasStarted())
        emit fightEnded(before);
}

bool CombatEditor::carryOut(const Request& request)
{
    if (const auto* command = std::get_if<TableCommand>(&request))
        return run(*command);

    emit notice({});
    if (const auto* show = std::get_if<ShowCombatant>(&request))
        m_details->showCombatant(show->combatant);
    else
        runErrand(std::get<ProgramRequest>(request));
    return true;
}

void CombatEditor::runErrand(ProgramRequest errand)
{
    switch (errand) {
    case ProgramRequest::Undo: m_document.undo(); break;
    case ProgramRequest::Redo: m_document.redo(); break;
    case ProgramRequest::PlayersStatus: playerWindow().present(); break;
    case ProgramRequest::ListStored: m_sources->setCurrentIndex(StoredPage); break;
    case ProgramRequest::Help: emit helpWanted(); break;
    case ProgramRequest::Status:
        emit notice(translate("CombatTab", "The order above shows how the fight stands."));
        break;
    case ProgramRequest::Quit: m_order->setFocus();
    }
}

void CombatEditor::passTurn()
{
    const Encounter& fight = m_document.fight();

    QList<ColumnDialog::Row> rows;
    for (const Combatant& combatant : fight.combatants) {
        if (combatant.awaitsRoll && !fight.hasStarted())
            rows.append({combatant.id, combatant.name, QString::number(combatant.initiative)});
    }

    m_order->setFocus();
    if (rows.isEmpty()) {
        run(NextTurn());
        return;
    }

    auto* dialog = new ColumnDialog(
        tr("Initiative"), tr("Type each player's roll and press Enter. An empty field keeps the tracker's roll."), rows,
        this);
    connect(dialog, &QDialog::accepted, this, [this, dialog] { run(Start{dialog->column()}); });
    dialog->open();
}

PlayerWindow& CombatEditor::playerWindow()
{
    // Not a child of this tab: when a widget is hidden, Qt forgets what its child windows were about to paint.
    if (!m_playerWindow) {
        m_playerWindow = new PlayerWindow(m_document, window());
        connect(&m_document, &QObject::destroyed, m_playerWindow, &QWidget::hide);
    }
    return *m_playerWindow;
}

void CombatEditor::showFight()
{
    m_order->showEncounter(m_document.fight());
    m_bestiary->setRules(m_document.fight().rules);
    m_pages->setCurrentIndex(m_document.fight().combatants.isEmpty() ? 0 : 1);
    enableTools();
}

void CombatEditor::enableTools()
{
    const Encounter& fight = m_document.fight();
    const auto waiting = whoStepsIn();

    m_next->setText(fight.hasStarted() ? tr("Next Turn") : tr("Start"));
    m_next->setEnabled(!fight.ring.isEmpty());
    m_delay->setEnabled(fight.actingCombatant().has_value());
    m_ready->setEnabled(fight.actingCombatant().has_value());
    m_remove->setEnabled(!m_order->selectedPlaces().isEmpty());
    m_end->setEnabled(fight.hasStarted());

    m_resume->setEnabled(waiting.has_value());
    m_resume->setText(waiting ? tr("Step In: %1").arg(asMenuText(fight.nameOf(*waiting).left(14))) : tr("Step In"));
}

std::optional<CombatantId> CombatEditor::whoStepsIn() const
{
    const Encounter& fight = m_document.fight();

    const QList<CombatantId> candidates = m_order->selectedCombatants() + fight.order();
    const auto found = std::ranges::find_if(
        candidates, [&](CombatantId id) { return fight.contains(id) && fight.find(id)->isWaiting(); });
    return found == candidates.end() ? std::nullopt : std::optional(*found);
}

} // namespace kostka::combat
