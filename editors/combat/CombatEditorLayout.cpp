// The part of CombatEditor that makes its tools and panels.
#include "editors/combat/CombatEditor.h"

#include "editors/combat/PlayerWindow.h"
#include "editors/combat/actions/Pickers.h"
#include "editors/combat/bestiary/BestiaryPanel.h"
#include "editors/combat/builder/BuilderPage.h"
#include "editors/combat/builder/NotesFields.h"
#include "editors/combat/details/DetailsPanel.h"
#include "editors/combat/map/OrderAndMap.h"
#include "editors/combat/order/CombatantMenu.h"
#include "editors/combat/order/CommandBar.h"
#include "editors/combat/order/EffectBar.h"
#include "editors/combat/order/HealthBar.h"
#include "editors/combat/order/OrderView.h"
#include "editors/combat/order/PromptPanel.h"
#include "editors/combat/order/TurnHeader.h"
#include "editors/combat/party/PartyDialogs.h"
#include "editors/combat/party/PartyPanel.h"
#include "editors/combat/party/StoredPanel.h"
#include "editors/common/Art.h"
#include "editors/common/Seeds.h"
#include "editors/common/widgets/Actions.h"
#include "editors/common/widgets/Labels.h"
#include "editors/common/widgets/Retranslation.h"
#include "libgame/combat/TableFile.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QStackedWidget>
#include <QTabWidget>
#include <QToolButton>

namespace kostka::combat {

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
        askToEndFight(this, m_document.fight(), [this](const TableCommand& command) {
            const bool hasEnded = run(command);
            if (hasEnded)
                showSourcePage(PartyPage);
            return hasEnded;
        });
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
        showSourcePage(BestiaryPage);
        m_bestiary->focusSearch();
    });
    m_build =
        addTool({"build-encounter", translate("CombatTab", "Build an Encounter"), "recipe", {Qt::CTRL | Qt::Key_B}},
                [this] { openBuilder({}); });
    m_showSources =
        addTool({"show-sources", translate("CombatTab", "Bestiary, Party and Saved"), "sidebar", {Qt::Key_B}},
                [this] { foldSources(!m_showSources->isChecked()); });
    m_showSources->setCheckable(true);
    addTool({"show-stat-block", translate("CombatTab", "Show the Stat Block"), "info", {Qt::Key_I}}, [this] {
        if (const auto selected = m_order->selectedCombatants(); !selected.isEmpty())
            m_details->showCombatant(selected.first());
    });
    addToolSeparator();

    m_players =
        addTool({"players", translate("CombatTab", "Player Window"), "screen", {Qt::CTRL | Qt::SHIFT | Qt::Key_P}},
                [this] { playerWindow().present(); });
    m_paste = addTool({"paste", translate("CombatTab", "Paste…"), "paste", {QKeySequence::Paste}}, [this] { paste(); });
    m_phones = addTool({"phones", translate("Phones", "Players’ Phones"), "phone", {Qt::CTRL | Qt::SHIFT | Qt::Key_H}},
                       [this] { showPhones(); });
    m_phones->setCheckable(true);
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
    m_bestiary = new BestiaryPanel(m_run, m_import, m_paste);
    connect(m_bestiary, &BestiaryPanel::previewWanted, this, &CombatEditor::previewText);
    m_bestiary->setContentsMargins(6, 6, 6, 6);
    m_bestiary->addButton(m_build);

    auto* stored = new StoredPanel(m_document, m_run, m_build);
    connect(stored, &StoredPanel::editWanted, this, &CombatEditor::openBuilder);

    auto* party = new PartyPanel(m_document, m_run);
    connect(party, &PartyPanel::importWanted, this, &Editor::importWanted);
    connect(party, &PartyPanel::statBlockWanted, m_details, &DetailsPanel::showCombatant);

    m_sources = new QTabWidget;
    m_sources->setObjectName("sources");
    m_sources->addTab(m_bestiary, {});
    m_sources->addTab(party, {});
    m_sources->addTab(stored, {});

    keepTranslated(m_sources, [this] {
        m_sources->setTabText(BestiaryPage, tr("Bestiary"));
        m_sources->setTabText(PartyPage, tr("Party"));
        m_sources->setTabText(StoredPage, tr("Saved"));
    });
    return m_sources;
}

QWidget* CombatEditor::makeFight()
{
    m_commandBar =
        new CommandBar([this] { return context(); }, [this](const Request& request) { return carryOut(request); });

    m_pages = new QStackedWidget;
    m_pages->addWidget(makeWelcome());
    m_pages->addWidget(m_order);
    m_orderAndMap = new OrderAndMap(m_document, m_run, m_pages, *m_order, *m_actionBar);
    addToolMenu(m_orderAndMap->menu());

    auto* prompts = new PromptPanel(m_document, m_run, *m_order);
    connect(prompts, &PromptPanel::statBlockWanted, m_details, &DetailsPanel::showCombatant);

    m_notes = new NotesFields;
    connect(m_notes, &NotesFields::edited, this,
            [this](const QString& notes, const QString& treasure) { run(SetNotesAndTreasure{notes, treasure}); });

    auto* fight = new QWidget;
    auto* layout = new QVBoxLayout(fight);
    layout->setContentsMargins(4, 0, 4, 0);
    layout->setSpacing(4);
    layout->addWidget(new TurnHeader(m_document, m_run, m_showSources));
    layout->addLayout(makeTurnButtons());
    layout->addWidget(m_orderAndMap, 1);
    layout->addWidget(m_notes);
    for (QWidget* bar : std::initializer_list<QWidget*>{m_actionBar, prompts, m_healthBar, m_effectBar})
        layout->addWidget(bar);
    layout->addWidget(m_commandBar);
    return fight;
}

QLayout* CombatEditor::makeTurnButtons()
{
    auto* menu = new CombatantMenu(m_document, *m_order, m_run, this);
    connect(menu, &CombatantMenu::statBlockWanted, m_details, &DetailsPanel::showCombatant);
    connect(menu, &CombatantMenu::problem, this, &Editor::problem);
    connect(menu, &CombatantMenu::shapeWanted, this, [this](CombatantId id) {
        pickShape(this, m_document.fight(), id, *m_bestiary, [this](const ChangeShape& change) { return run(change); });
    });

    m_order->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(m_order, &QWidget::customContextMenuRequested, menu,
            [this, menu](QPoint point) { menu->popup(m_order->viewport()->mapToGlobal(point)); });

    QAction* more = makeAction(this, {"more", translate("CombatTab", "More for the Selected Rows"), "more"},
                               [menu] { menu->popup(QCursor::pos()); });

    auto* buttons = new QHBoxLayout;
    for (QAction* action : {m_next, m_delay, m_ready, m_resume})
        buttons->addWidget(makeButton(action));
    buttons->addStretch();
    buttons->addWidget(makeMenuButton(m_orderAndMap->menu(), Qt::ToolButtonIconOnly));
    for (QAction* action : {more, m_players, m_phones, m_end})
        buttons->addWidget(makeButton(action, Qt::ToolButtonIconOnly));
    return buttons;
}

void CombatEditor::openBuilder(const QString& name)
{
    if (!m_builder) {
        m_builder = new BuilderPage(m_document, m_run, *m_bestiary);
        layout()->addWidget(m_builder);
        connect(m_builder, &BuilderPage::notice, this, &Editor::notice);
        connect(m_builder, &BuilderPage::left, this, [this] {
            closeBuilder();
            if (!m_document.fight().hasStarted() && !m_document.state().stored.isEmpty())
                showSourcePage(StoredPage);
            m_order->setFocus();
        });
    }

    m_columns->hide();
    m_builder->show();
    m_builder->open(name);
    setFocusProxy(m_builder->focusWidget());
}

void CombatEditor::closeBuilder()
{
    if (!m_builder || m_builder->isHidden())
        return;

    setFocusProxy(m_order);
    m_columns->show();
    m_builder->hide();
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
    layout->addWidget(makeButton(m_build), 0, Qt::AlignCenter);
    layout->addStretch();
    return welcome;
}

} // namespace kostka::combat
