#include "editors/dungeon/DungeonEditor.h"

#include "editors/common/Seeds.h"
#include "editors/common/Settings.h"
#include "editors/common/widgets/Actions.h"
#include "editors/common/widgets/Labels.h"
#include "editors/common/widgets/Retranslation.h"
#include "editors/dungeon/DungeonImport.h"
#include "editors/dungeon/ExportMenu.h"
#include "editors/dungeon/FindingsPanel.h"
#include "editors/dungeon/Preview.h"
#include "editors/dungeon/TranslationMenu.h"
#include "editors/dungeon/forms/AssetPage.h"
#include "editors/dungeon/forms/Inspector.h"
#include "editors/dungeon/forms/KindPages.h"
#include "editors/dungeon/forms/entries/EntryPages.h"
#include "editors/dungeon/plan/MapBar.h"
#include "editors/dungeon/plan/PlanView.h"
#include "editors/dungeon/plan/SelectionMenu.h"
#include "editors/dungeon/script/NamedThings.h"
#include "editors/dungeon/script/ScriptPage.h"
#include "editors/dungeon/solver/GeneratorDialog.h"
#include "editors/dungeon/solver/ProofPanel.h"
#include "editors/dungeon/table/BestiaryPicker.h"
#include "editors/dungeon/table/TableSession.h"
#include "libgame/core/Codecs.h"
#include "libgame/core/files/Files.h"
#include "libgame/dungeon/content/Content.h"
#include "libgame/dungeon/content/Starters.h"
#include "libgame/dungeon/edit/Editing.h"
#include "libgame/dungeon/edit/Maps.h"
#include "libgame/dungeon/formats/AdventureFile.h"
#include "libgame/dungeon/formats/Imported.h"
#include "libgame/dungeon/model/Identity.h"
#include "libgame/dungeon/play/SavedGame.h"
#include "libgame/dungeon/table/ExpeditionFile.h"
#include "libgame/dungeon/table/RoomMonsters.h"

#include <QGridLayout>
#include <QSplitter>
#include <QStackedWidget>
#include <QToolButton>

namespace kostka::dungeon {

namespace {

/// What the tab showed last, so that it opens there again.
struct LastPage
{
    enum class Page { Editor, Game };

    static constexpr auto key = "dungeon";

    Page page = Page::Editor;

    static Description<LastPage> describe()
    {
        return Description<LastPage>().stored("page", &LastPage::page, codec::choiceInOrder<Page>({"editor", "game"}));
    }
};

} // namespace

DungeonEditor::DungeonEditor(Settings& settings, Workspace& workspace)
    : m_settings(settings)

    , m_pages(new QStackedWidget)
    , m_toolbox(new Toolbox(m_editing))
    , m_plan(new PlanView(m_editing, *m_toolbox))
    , m_preview(new Preview(m_textures))
    , m_findings(new FindingsPanel(m_editing))
    , m_playPage(new PlayPage(workspace, [this](const Playthrough& game) { return makePlayView(game); }))
    , m_noUndo(new QAction(this))
{
    addPageTools();
    addSuiteTools();

    auto* columns = new QSplitter;
    columns->addWidget(makeSidebar());
    columns->addWidget(makeMiddle());
    columns->addWidget(new Inspector(m_editing));
    columns->setChildrenCollapsible(false);
    columns->setSizes({2700, 5900, 4000});
    m_planPage = columns;
    m_planPage->setFocusProxy(m_plan);
    m_pages->addWidget(m_planPage);
    m_pages->addWidget(m_playPage);
    m_noUndo->setEnabled(false);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 6, 6, 0);
    layout->addWidget(m_pages);

    connect(&m_editing, &EditingContext::notice, this, &Editor::notice);
    connect(&m_editing, &EditingContext::announcement, this, &Editor::announcement);
    connect(&m_editing, &EditingContext::problem, this, &Editor::problem);
    connect(&m_editing, &EditingContext::changed, this, &DungeonEditor::showPreview);
    connect(&m_editing, &EditingContext::referencesWanted, this, [this] { showPage(m_planPage); });
    connect(&m_editing, &EditingContext::scriptWanted, this, &DungeonEditor::showScript);
    connect(&m_editing, &EditingContext::entryWanted, this, [this](const Subject& entry) {
        m_openLibrary->trigger();
        turnToEntry(m_libraryTabs, entry);
    });
    connect(&m_editing, &EditingContext::toolWanted, this, [this](const QString& name, const QJsonValue& choice) {
        showPage(m_planPage);
        m_toolbox->takeWith(name, choice);
    });
    connect(m_plan, &PlanView::cursorMoved, this, &DungeonEditor::showPreview);
    connect(m_toolbox, &Toolbox::taken, m_plan, qOverload<>(&QWidget::setFocus));

    connect(&m_findings->proof(), &ProofPanel::replayWanted, this, &DungeonEditor::replay);

    connect(m_playPage, &PlayPage::begun, this, [this] { showPage(m_playPage); });
    connect(m_playPage, &PlayPage::problem, this, &Editor::problem);

    connect(&document(), &Document::replaced, this, [this] { showPage(m_planPage); });

    showPage(m_planPage);
}

DungeonEditor::~DungeonEditor()
{
    // The pages use the editing context. Members are destroyed before a QWidget's children, so the pages must be
    // deleted first.
    delete m_pages;
}

QByteArray DungeonEditor::newFile() const
{
    // Gives it an id of its own: without one it is identified by its layout, which all new dungeons share.
    Adventure adventure = blankAdventure();
    adventure.id = QUuid::createUuid();
    addStarterParty(adventure);
    return writeAdventure(adventure);
}

Text DungeonEditor::summary()
{
    const Adventure& adventure = m_editing.adventure();
    int sectors = 0;
    for (const Map& map : adventure.maps)
        map.forEachSector([&](SectorId /*id*/, const Sector& /*sector*/) { ++sectors; });

    return joined({adventure.shown(adventure.maps.constFirst().name),
                   translate("DungeonTab", "%n map(s)", nullptr, int(adventure.maps.size())),
                   translate("DungeonTab", "%n sector(s)", nullptr, sectors)},
                  ", ");
}

void DungeonEditor::resume()
{
    migrateLogbook();
    connect(&document(), &Document::replaced, this, &DungeonEditor::migrateLogbook);

    const LastPage::Page page = m_settings.optionsOf<LastPage>(LastPage::key).page;
    m_hasResumed = true;
    if (page == LastPage::Page::Game && m_playPage->canContinue())
        continueLastGame();
}

Result<> DungeonEditor::bringBack(const QString& kind, const Draft& draft)
{
    if (kind != KeptExpeditions::kind().key)
        return m_playPage->bringBack(draft);

    return readExpedition(draft.content).and_then([&](const Expedition& expedition) {
        return m_table->replace(expedition, draft.path);
    });
}

Result<> DungeonEditor::importFile(const QString& path)
{
    const auto isIn = [&, bytes = readFile(path).value_or(QByteArray())](const FileFormat& format) {
        return format.recognises(bytes) || path.endsWith(format.extension);
    };

    if (isIn(expeditionFormat))
        return m_table->openExpedition(path);
    if (isIn(savedGameFormat))
        return parseFile(path, readSavedGame).and_then([this](const Playthrough& game) {
            return m_playPage->loadGame(game);
        });

    return importDungeon(this, m_editing, path, [this](const Imported& imported) { takeImported(imported); });
}

Result<> DungeonEditor::importForTable(const QString& path)
{
    return importDungeon(this, m_editing, path, [this](const Imported& imported) {
        takeImported(imported);
        showTable();
    });
}

void DungeonEditor::takeImported(const Imported& imported)
{
    emit replacementWanted(writeAdventure(imported.adventure));
    if (!imported.remarks.isEmpty())
        emit announcement(joined(imported.remarks, " "));
}

QAction* DungeonEditor::standInForUndo() const
{
    // Undo is off during play: the game has its own copy of the adventure, so the user would not see the effect.
    return m_pages->currentWidget() == m_playPage ? m_noUndo : nullptr;
}

void DungeonEditor::addPageTools()
{
    m_play =
        addTool({"play", translate("DungeonTab", "Play"), "play", {Qt::Key_F5}}, [this] { playFrom(MapId(), {}); });
    m_continue = addTool({"continue", translate("DungeonTab", "Continue"), "resume", {Qt::Key_F6}},
                         [this] { continueLastGame(); });
    m_playHere = addTool({"play-here",
                          translate("DungeonTab", "Play from Here"),
                          "forward",
                          {Qt::Key_P, QKeyCombination(Qt::SHIFT, Qt::Key_F5)}},
                         [this] { playFrom(m_editing.mapId(), m_plan->viewpoint()); });
    m_openLibrary = addTool(
        {"library", translate("DungeonTab", "Library"), "library", {QKeyCombination(Qt::CTRL, Qt::Key_L)}}, [this] {
            if (!m_library)
                m_pages->addWidget(m_library = makeLibrary());
            showPage(m_library);
        });
    m_stop = addTool({"stop", translate("DungeonTab", "Back to the Editor"), "stop", {Qt::Key_Escape}},
                     [this] { showPage(m_planPage); });

    addExamples();
    addTool({"import-dungeon", translate("DungeonTab", "Import…"), "import", {QKeyCombination(Qt::CTRL, Qt::Key_I)}},
            [this] { emit importWanted(); });
}

void DungeonEditor::addSuiteTools()
{
    m_generate =
        addTool({"generate",
                 translate("DungeonTab", "Generate…"),
                 "random-armies",
                 {QKeyCombination(Qt::CTRL | Qt::SHIFT, Qt::Key_N)}},
                [this] { askToGenerate(this, [this](const QByteArray& file) { emit replacementWanted(file); }); });
    m_openTable =
        addTool({"table", translate("DungeonTab", "At the Table"), "screen", {QKeyCombination(Qt::CTRL, Qt::Key_T)}},
                [this] { showTable(); });

    m_fromBestiary =
        addTool({"from-bestiary",
                 translate("DungeonTab", "Monster from the Bestiary…"),
                 "monster",
                 {QKeyCombination(Qt::CTRL, Qt::Key_B)}},
                [this] {
                    askForCreature(this, *m_table, [this](const combat::Creature& creature) {
                        MonsterKindId kind;
                        m_editing.editAdventure({translate("DungeonTab", "new kind")}, [&](Adventure& adventure) {
                            kind = adoptCreature(adventure, creature);
                        });
                        showPage(m_planPage);
                        m_toolbox->takeWith("tool-monster", kind.value);
                    });
                });
}

void DungeonEditor::addExamples()
{
    m_examples = makeMenu(this, {"examples", translate("DungeonTab", "Examples"), "examples"});
    addToolMenu(m_examples);

    const auto offer = [this](const ActionSpec& spec, const std::function<Adventure()>& make) {
        m_examples->addAction(makeAction(this, spec, [this, make] { emit replacementWanted(writeAdventure(make())); }));
    };
    offer({"own-adventure", translate("DungeonTab", "The Dawn Bell, an Adventure"), "tab-dungeon"}, ownAdventure);
    offer({"sample-dungeon",
           translate("DungeonTab", "Open the Sample Dungeon"),
           {},
           {QKeyCombination(Qt::CTRL, Qt::Key_E)}},
          sampleAdventure);

    m_examples->addSeparator();

    // Their titles are in their files, which need not be read at every start.
    const auto offerExamples = [offer] {
        for (const Example& example : examples())
            offer({"example-" + example.key, example.title}, [&example] { return example.adventure; });
    };
    connect(m_examples, &QMenu::aboutToShow, this, offerExamples, Qt::SingleShotConnection);
}

QWidget* DungeonEditor::makeSidebar()
{
    auto* exports = new ExportMenu(m_editing, this);
    connect(exports, &ExportMenu::exportWanted, this, &Editor::exportWanted);
    addToolMenu(exports);
    addPlanMenu(makeTranslationMenu(m_editing, this));
    addToolSeparator();
    addPlanMenu(m_toolbox->toolMenu());
    addPlanMenu(m_toolbox->recipeMenu());

    auto* buttons = new QGridLayout;
    buttons->setSpacing(3);
    buttons->addWidget(makeMenuButton(m_toolbox->recipeMenu()), 0, 0);
    buttons->addWidget(makeButton(m_openLibrary), 0, 1);
    buttons->addWidget(makeMenuButton(m_examples), 1, 0);
    buttons->addWidget(makeMenuButton(exports), 1, 1);
    buttons->addWidget(makeButton(m_generate), 2, 0);
    buttons->addWidget(makeButton(m_findings->proof().solveAction()), 2, 1);
    buttons->addWidget(makeButton(m_play), 3, 0);
    buttons->addWidget(makeButton(m_continue), 3, 1);
    buttons->addWidget(makeButton(m_playHere), 4, 0);
    buttons->addWidget(makeButton(m_openTable), 4, 1);
    for (int i = 0; i < buttons->count(); ++i)
        buttons->itemAt(i)->widget()->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);

    auto* sidebar = new QWidget;
    auto* layout = new QVBoxLayout(sidebar);
    layout->setContentsMargins(0, 0, 4, 0);
    layout->addWidget(m_toolbox);
    layout->addWidget(m_preview, 1);
    layout->addLayout(buttons);
    return sidebar;
}

QWidget* DungeonEditor::makeMiddle()
{
    auto* selection = new SelectionMenu(m_editing, *m_toolbox, m_plan);
    auto* bar = new MapBar(m_editing, *m_plan, selection->buttonActions());

    connect(m_plan, &PlanView::menuWanted, selection, [selection](QPoint where) { selection->popup(where); });
    for (QMenu* menu : std::initializer_list<QMenu*>{selection, bar->mapMenu(), bar->viewMenu(), m_findings->menu(),
                                                     m_findings->proof().menu()})
        addPlanMenu(menu);

    auto* rows = new QSplitter(Qt::Vertical);
    rows->addWidget(m_plan);
    rows->addWidget(m_findings);
    rows->setCollapsible(0, false);
    rows->setStretchFactor(0, 1);

    const auto makeRoom = [rows](int height) {
        if (rows->sizes().constLast() < height)
            rows->setSizes({rows->height() - height, height});
    };
    connect(&m_editing, &EditingContext::referencesWanted, rows,
            [this, makeRoom] { makeRoom(m_findings->sizeHint().height()); });
    connect(&m_findings->proof(), &ProofPanel::begun, rows, [rows, makeRoom] { makeRoom(rows->height() * 3 / 8); });

    auto* middle = new QWidget;
    auto* layout = new QVBoxLayout(middle);
    layout->setContentsMargins({});
    layout->setSpacing(3);
    layout->addWidget(bar);
    layout->addWidget(rows, 1);
    return middle;
}

QWidget* DungeonEditor::makeLibrary()
{
    auto* tabs = m_libraryTabs = new QTabWidget;
    tabs->setObjectName("library-tabs");
    tabs->addTab(makeItemKindsPage(m_editing), {});
    tabs->addTab(makeMonsterKindsPage(m_editing), {});
    tabs->addTab(m_scripts = new ScriptPage(m_editing), {});
    tabs->addTab(makePartyPage(m_editing), {});
    tabs->addTab(new AssetPage(m_editing), {});
    addEntryPages(tabs, m_editing);
    keepTranslated(tabs, [tabs] {
        setTabTitle(tabs, 0, translate("DungeonTab", "Items"));
        setTabTitle(tabs, 1, translate("DungeonTab", "Monsters"));
        setTabTitle(tabs, 2, translate("DungeonTab", "Scripts"));
        setTabTitle(tabs, 3, translate("DungeonTab", "Party"));
        setTabTitle(tabs, 4, translate("DungeonTab", "Pictures and Sounds"));
    });

    const int companions = tabs->addTab(makeCompanionsPage(m_editing), {});
    const int flags = tabs->addTab(makeFlagsPage(m_editing), {});
    keepTranslated(tabs, [tabs, companions, flags] {
        setTabTitle(tabs, companions, translate("DungeonTab", "Companions"));
        setTabTitle(tabs, flags, translate("DungeonTab", "Game Flags"));
    });

    auto* page = new QWidget;
    auto* layout = new QVBoxLayout(page);
    layout->setContentsMargins({});
    layout->addWidget(tabs);
    layout->addWidget(makeButton(m_stop), 0, Qt::AlignLeft);
    page->setFocusProxy(tabs);
    return page;
}

void DungeonEditor::addPlanMenu(QMenu* menu)
{
    addToolMenu(menu);
    m_planActions << menu->menuAction();
}

void DungeonEditor::showScript(const ScriptPlace& place)
{
    m_openLibrary->trigger();
    m_libraryTabs->setCurrentWidget(m_scripts);
    m_scripts->goTo(place);
}

void DungeonEditor::showPreview()
{
    const Place viewpoint = m_plan->viewpoint();

    m_preview->showScene(authoredScene(m_editing.adventure(), m_editing.map(), viewpoint));
    m_playHere->setEnabled(m_pages->currentWidget() == m_planPage && m_editing.map().has(viewpoint.sector));
}

void DungeonEditor::playFrom(MapId map, std::optional<Place> start)
{
    const PlayOptions options{.map = map, .start = start, .tracing = m_playPage->isAuthorWatching()};
    const auto game = Playthrough::begin(m_editing.adventure(), Random(freshSeed()), options);

    if (!game)
        emit notice(game.error().text());
    else if (start)
        m_playPage->beginTrial(*game);
    else if (const auto begun = m_playPage->beginGame(*game); !begun)
        emit problem(begun.error().text());
}

void DungeonEditor::continueLastGame()
{
    if (const auto begun = m_playPage->continueGame(); !begun)
        emit problem(begun.error().text());
}

PlayView* DungeonEditor::makePlayView(const Playthrough& game)
{
    auto* view = new PlayView(game, m_settings, m_editing.speaker(), m_textures, m_stop);
    connect(view, &PlayView::exportWanted, this, &Editor::exportWanted);
    connect(view, &PlayView::importWanted, this, &Editor::importWanted);
    return view;
}

/// The moves before the first one that is shown are made at once.
void DungeonEditor::replay(const QList<PartyMove>& moves, qsizetype first)
{
    auto game = Playthrough::begin(m_editing.adventure(), Random(), {.peaceful = true});
    for (qsizetype i = 0; game && i < first; ++i) {
        std::ignore = game->perform(moves[i]);
        game->takeEvents();
    }

    if (game)
        m_playPage->beginTrial(*game, moves.mid(first));
}

void DungeonEditor::showTable()
{
    // Otherwise New or Open would drop an untitled dungeon, and its expedition would be useless.
    if (const auto begun = m_table->begin(); !begun)
        emit problem(begun.error().text());
    else if (document().path().isEmpty())
        document().setStatus({}, true);
}

void DungeonEditor::migrateLogbook()
{
    m_table->expeditions().migrateLogbook(m_editing.adventure(), m_settings);
}

void DungeonEditor::showPage(QWidget* page)
{
    if (m_hasResumed) {
        using enum LastPage::Page;
        const bool isGame = page == m_playPage && !m_playPage->showsTrial();
        m_settings.setOptionsOf(LastPage::key, LastPage{isGame ? Game : Editor});
    }

    m_pages->setCurrentWidget(page);

    // A slip of the finger must not end a game.
    m_stop->setEnabled(page != m_planPage);
    m_play->setEnabled(page != m_playPage);
    m_openTable->setEnabled(page != m_playPage);
    m_fromBestiary->setEnabled(page != m_playPage);
    m_continue->setEnabled(page == m_planPage && m_playPage->canContinue());
    for (QAction* action : std::as_const(m_planActions))
        action->setEnabled(page == m_planPage);
    showPreview();
    emit standInChanged();

    setFocusProxy(page);
    if (isVisible())
        page->setFocus();
}

} // namespace kostka::dungeon
