#include "editors/dungeon/script/ScriptPage.h"

#include "editors/common/Art.h"
#include "editors/common/widgets/Actions.h"
#include "editors/common/widgets/Labels.h"
#include "editors/common/widgets/Retranslation.h"
#include "editors/common/widgets/Spoken.h"
#include "editors/dungeon/forms/NameEdit.h"
#include "editors/dungeon/forms/ReferenceEditors.h"
#include "editors/dungeon/forms/choices/Offers.h"
#include "editors/dungeon/script/ScriptEdit.h"
#include "editors/dungeon/script/TryOutPane.h"
#include "libgame/dungeon/content/Content.h"
#include "libgame/dungeon/content/Starters.h"
#include "libgame/dungeon/edit/library/Scripts.h"
#include "libgame/dungeon/script/Examples.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QListWidget>
#include <QSplitter>
#include <QTabWidget>
#include <QToolButton>

namespace kostka::dungeon {

ScriptPage::ScriptPage(EditingContext& editing)
    : Page(editing)
    , m_list(new QListWidget)
    , m_name(new NameEdit)
    , m_source(new ScriptEdit)
    , m_verdict(makeLabel())
    , m_hint(makeLabel(translate("DungeonTab", "Add a dialogue or a spell. Then give it to a monster or an item, or "
                                               "start the dialogue from a Multiaction.")))
    , m_tryOut(new TryOutPane)
    , m_cheatSheet(new ScriptView)
{
    m_hint->setAlignment(Qt::AlignCenter);
    m_hint->setWordWrap(true);

    auto* layout = new QHBoxLayout(this);
    layout->addWidget(makeListColumn(), 1);
    layout->addWidget(m_hint, 5);

    auto* columns = new QSplitter;
    columns->addWidget(makeSourceColumn());
    columns->addWidget(makeHelpColumn());
    columns->setChildrenCollapsible(false);
    columns->setSizes({6000, 4000});
    layout->addWidget(m_workArea = columns, 5);

    connect(&editing.document(), &Document::replaced, this, [this] { m_open.reset(); });
}

void ScriptPage::goTo(const ScriptPlace& place)
{
    refresh();
    if (place.index < m_list->count()) {
        m_list->setCurrentRow(place.index);
        m_source->goTo(place.line, place.column);
    }
}

void ScriptPage::refresh()
{
    m_library.show({});
    showList();
    showChosen();
}

bool ScriptPage::eventFilter(QObject* watched, QEvent* event)
{
    if (watched == m_verdict && event->type() == QEvent::MouseButtonRelease)
        m_goToMistake->trigger();
    return Page::eventFilter(watched, event);
}

QWidget* ScriptPage::makeListColumn()
{
    m_list->setObjectName("scripts");
    setSpokenName(m_list, translate("DungeonTab", "Scripts"));
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(m_list, &QListWidget::currentRowChanged, this, &ScriptPage::showChosen);

    QAction* addDialogue = makeAction(this, {"add-dialogue", translate("DungeonTab", "Add a Dialogue"), "person"},
                                      [this] { add(script::newScript(ScriptKind::Dialogue)); });
    QAction* addSpell = makeAction(this, {"add-spell", translate("DungeonTab", "Add a Spell"), "effect"},
                                   [this] { add(script::newScript(ScriptKind::Spell)); });
    m_library = makePromptingList(
        translate("DungeonTab", "Add a Standard Spell…"), [this] { return librarySpells(editing().adventure()); },
        [this](const QJsonValue& name) {
            editing().editAdventure({translate("DungeonTab", "new script")},
                                    [&](Adventure& adventure) { addStarterSpell(adventure, name.toString()); });
        });
    m_library.widget->setObjectName("from-library");

    m_needChoice = {
        makeAction(this, {"copy-script", translate("DungeonTab", "Duplicate"), "copy"},
                   [this] { add(m_listed.value(chosen())); }),
        makeAction(this, {"find-script", translate("DungeonTab", "Find References"), "search"},
                   [this] { emit editing().referencesWanted(ScriptPlace{chosen()}); }),
        makeAction(this, {"remove-script", translate("DungeonTab", "Remove"), "remove"},
                   [this] {
                       editing().editAdventure({translate("DungeonTab", "removal of a script")},
                                               [this](Adventure& adventure) { removeScript(adventure, chosen()); });
                   }),
    };

    auto* column = new QWidget;
    auto* layout = new QVBoxLayout(column);
    layout->setContentsMargins({});
    layout->addWidget(makeWideButton(addDialogue));
    layout->addWidget(makeWideButton(addSpell));
    layout->addWidget(m_library.widget);
    layout->addWidget(m_list);

    auto* buttons = new QHBoxLayout;
    layout->addLayout(buttons);
    for (QAction* action : std::as_const(m_needChoice))
        buttons->addWidget(makeButton(action, Qt::ToolButtonIconOnly));
    buttons->addStretch();
    return column;
}

QWidget* ScriptPage::makeSourceColumn()
{
    m_name->setObjectName("script-name");
    connect(m_name, &QLineEdit::textEdited, this,
            [this] { change(translate("DungeonTab", "renaming of a script"), "name", &Script::name, m_name->name()); });

    // All typing on one line merges into one undo step.
    m_source->setObjectName("script-source");
    setSpokenName(m_source, translate("DungeonTab", "Text of the script"));
    connect(m_source, &ScriptEdit::edited, this, [this](const QString& source) {
        change(translate("DungeonTab", "change of a script"), QString::number(m_source->textCursor().blockNumber()),
               &Script::source, source);
    });

    m_verdict->setObjectName("script-verdict");
    m_verdict->setWordWrap(true);
    m_verdict->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_verdict->setFixedHeight(3 * fontMetrics().lineSpacing());
    m_verdict->installEventFilter(this);
    m_goToMistake = makeAction(
        this, {"go-to-mistake", translate("DungeonTab", "Go to the Mistake"), "error", {Qt::Key_F8}}, [this] {
            if (m_mistake)
                m_source->goTo(m_mistake->line, m_mistake->column);
        });

    m_portrait = new Form(
        {{"portrait", translate("Dungeon", "Portrait"), codec::name(domain::picture).type}},
        [this](const FieldChange& chosen) {
            change(translate("DungeonTab", "change of a script"), "portrait", &Script::portrait,
                   chosen.of({})["portrait"].toString());
        },
        referenceEditors(editing()));

    QLabel* caption = makeLabel(translate("Dungeon", "Name"));
    caption->setBuddy(m_name);
    auto* top = new QHBoxLayout;
    top->addWidget(caption);
    top->addWidget(m_name);

    auto* bottom = new QHBoxLayout;
    QToolButton* button = makeButton(m_goToMistake, Qt::ToolButtonIconOnly);
    connect(m_goToMistake, &QAction::enabledChanged, button, &QWidget::setVisible);
    bottom->addWidget(button);
    bottom->addWidget(m_verdict, 1);

    auto* column = new QWidget;
    auto* layout = new QVBoxLayout(column);
    layout->setContentsMargins({});
    layout->addLayout(top);
    layout->addWidget(m_portrait);
    layout->addWidget(m_source);
    layout->addLayout(bottom);
    return column;
}

QWidget* ScriptPage::makeHelpColumn()
{
    m_cheatSheet->setObjectName("cheat-sheet");
    m_cheatSheet->setReadOnly(true);
    m_cheatSheet->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);

    auto* tabs = new QTabWidget;
    tabs->setObjectName("script-tabs");
    tabs->addTab(m_tryOut, {});
    tabs->addTab(m_cheatSheet, {});
    keepTranslated(tabs, [tabs] {
        setTabTitle(tabs, 0, translate("DungeonTab", "Try Out"));
        setTabTitle(tabs, 1, translate("DungeonTab", "Cheat Sheet"));
    });
    return tabs;
}

int ScriptPage::chosen() const
{
    return m_list->currentRow();
}

void ScriptPage::add(const Script& script)
{
    const auto work = [&](Adventure& adventure) {
        dropUnusedStarterTranslations(adventure);
        return addScript(adventure, script).map([](ScriptId /*id*/) {});
    };
    if (editing().tryEditAdventure({translate("DungeonTab", "new script")}, work))
        m_name->setFocus(Qt::TabFocusReason);
    m_name->selectAll();
}

void ScriptPage::change(const Text& title, const QString& part, QString Script::* field, const QString& value)
{
    editing().editAdventure(editing().fieldStep(title, QString("script %1 %2").arg(chosen()).arg(part)),
                            [&](Adventure& adventure) {
                                adventure.scripts[chosen()].*field = value;
                                addStartersNamedIn(adventure, Script(adventure.scripts[chosen()]));
                            });
}

void ScriptPage::showList()
{
    const QList<Script> before = std::exchange(m_listed, editing().adventure().scripts);
    const QList<Script>& scripts = m_listed;

    // Select the first script that changed, so that the user sees a new script or the effect of an undo.
    const qsizetype row = before == scripts ? chosen() : std::ranges::mismatch(before, scripts).in1 - before.begin();

    const QSignalBlocker quiet(m_list);
    while (m_list->count() > scripts.size())
        delete m_list->takeItem(m_list->count() - 1);
    for (int i = 0; i < scripts.size(); ++i) {
        if (i == m_list->count())
            m_list->addItem(QString());
        if (i >= before.size() || before[i].kind != scripts[i].kind)
            m_list->item(i)->setIcon(icon(scripts[i].kind == ScriptKind::Dialogue ? "person" : "effect"));
        m_list->item(i)->setText(titleOf(editing().adventure(), scripts[i]).toString());
    }
    m_list->setCurrentRow(int(std::min(std::max<qsizetype>(row, 0), scripts.size() - 1)));
}

void ScriptPage::showChosen()
{
    const bool hasChoice = chosen() >= 0;
    for (QAction* action : std::as_const(m_needChoice))
        action->setEnabled(hasChoice);
    m_hint->setVisible(!hasChoice);
    m_workArea->setVisible(hasChoice);
    if (!hasChoice) {
        m_open.reset();
        return;
    }

    const Script& script = m_listed.at(chosen());
    if (std::exchange(m_open, std::pair(script.kind, script.id)) == std::pair(script.kind, script.id))
        m_source->followSource(script.source);
    else
        m_source->showSource(script.source);

    m_name->showName(script.name, shownInForm(editing().adventure(), script.name));
    m_portrait->setVisible(script.kind == ScriptKind::Dialogue);
    m_portrait->showValues({{"portrait", script.portrait}});
    if (const QString sheet = script::cheatSheet(script.kind); m_cheatSheet->toPlainText() != sheet)
        m_cheatSheet->setPlainText(sheet);
    showVerdict(script);
}

void ScriptPage::showVerdict(const Script& script)
{
    const auto compiled = script::compileOrLocate(script, editing().adventure());
    m_mistake = compiled ? std::nullopt : std::optional(compiled.error());

    const Text verdict = m_mistake ? translate("DungeonTab", "Line %1, column %2: %3")
                                         .arg(m_mistake->line)
                                         .arg(m_mistake->column)
                                         .arg(m_mistake->cause)
                                   : translate("DungeonTab", "No mistakes.");
    m_verdict->setText(verdict.toString());
    m_verdict->setCursor(m_mistake ? Qt::PointingHandCursor : Qt::ArrowCursor);
    m_goToMistake->setEnabled(m_mistake.has_value());
    m_source->showMistake(m_mistake);
    m_tryOut->offer(editing().adventure(), script, compiled ? std::optional(*compiled) : std::nullopt);
}

} // namespace kostka::dungeon
