#include "editors/combat/CombatEditor.h"

#include "editors/combat/CharacterPanel.h"
#include "editors/combat/OrderView.h"
#include "editors/combat/StatBlockView.h"
#include "editors/combat/TargetBar.h"
#include "editors/combat/bestiary/BestiaryPanel.h"
#include "editors/common/Art.h"
#include "editors/common/LogView.h"
#include "libgame/combat/EncounterFile.h"
#include "libgame/combat/Starters.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QSplitter>
#include <QStackedWidget>
#include <QToolButton>

namespace kostka::combat {

CombatEditor::CombatEditor()
    : m_run([this](const Command& command) { return run(command); })
    , m_order(new OrderView)
    , m_statBlock(new StatBlockView)
    , m_log(new LogView)
    , m_turn(makeHeading({}, 1.4))
{
    addTools();

    auto* details = new QSplitter(Qt::Vertical);
    details->addWidget(m_statBlock);
    details->addWidget(m_log);
    details->setSizes({2000, 1000});

    auto* columns = new QSplitter;
    columns->addWidget(makeSources());
    columns->addWidget(makeFight());
    columns->addWidget(details);
    columns->setChildrenCollapsible(false);
    columns->setSizes({2500, 6900, 3200});

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 8, 8, 0);
    layout->addWidget(columns);
    setFocusProxy(m_order);

    connect(m_bestiary, &BestiaryPanel::creaturePicked, m_statBlock, &StatBlockView::showCreature);
    connect(m_bestiary, &BestiaryPanel::announcement, this, &Editor::announcement);
    connect(m_bestiary, &BestiaryPanel::problem, this, &Editor::problem);
    connect(m_bestiary, &BestiaryPanel::exportWanted, this, &Editor::exportWanted);
    connect(m_order, &OrderView::commandWanted, this, &CombatEditor::run);
    connect(m_order, &OrderView::selectionEdited, this, [this] {
        if (const auto selected = m_order->selectedCombatants(); !selected.isEmpty())
            showStatBlock(selected.last());
        showTurn();
    });
    connect(&m_document, &Document::replaced, m_order, &OrderView::clearSelection);
    connect(&m_document, &Document::changed, this, &CombatEditor::showEncounter);

    showEncounter();
    keepTranslated(this, [this] { showTurn(); });
}

QByteArray CombatEditor::newFile() const
{
    return writeEncounter({.random = Random(freshSeed())});
}

Result<> CombatEditor::importFile(const QString& path)
{
    return m_bestiary->importFile(path);
}

void CombatEditor::addTools()
{
    m_next = addTool({"next", translate("CombatTab", "Next Turn"), "next", {Qt::Key_N, Qt::Key_F5}},
                     [this] { run(NextTurn()); });
    m_delay = addTool({"delay", translate("CombatTab", "Delay"), "delay", {Qt::Key_D}}, [this] { run(Delay()); });
    m_resume = addTool({"resume", translate("CombatTab", "Step In"), "resume", {Qt::Key_S}},
                       [this] { run(Resume{whoStepsIn().value_or(CombatantId())}); });
    m_remove = addTool({"remove", translate("CombatTab", "Remove"), "remove", {Qt::Key_Delete}},
                       [this] { run(Remove{m_order->selectedPlaces()}); });
    addToolSeparator();
    addTool({"find", translate("CombatTab", "Find a Creature"), "monster", {QKeySequence::Find}},
            [this] { m_bestiary->focusSearch(); });
    m_import = addTool({"import", translate("CombatTab", "Import…"), "import", {Qt::CTRL | Qt::Key_I}},
                       [this] { emit importWanted(); });
    m_sample = addTool(
        {"sample-encounter", translate("CombatTab", "Open the Sample Encounter"), "play", {Qt::CTRL | Qt::Key_E}},
        [this] {
            emit replacementWanted(writeEncounter(sampleEncounter(Random(freshSeed()))));
            m_order->setFocus();
        });
}

QWidget* CombatEditor::makeSources()
{
    m_bestiary = new BestiaryPanel(m_run, m_import);

    auto* sources = new QWidget;
    auto* layout = new QVBoxLayout(sources);
    layout->setContentsMargins(0, 0, 4, 0);
    layout->addWidget(m_bestiary, 1);
    layout->addSpacing(8);
    layout->addWidget(new CharacterPanel(m_run));
    return sources;
}

QWidget* CombatEditor::makeFight()
{
    m_turn->setObjectName("turn");
    m_turn->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    auto* buttons = new QHBoxLayout;
    for (QAction* action : {m_next, m_delay, m_resume})
        buttons->addWidget(makeButton(action));
    buttons->addStretch();
    buttons->addWidget(makeButton(m_remove));

    m_pages = new QStackedWidget;
    m_pages->addWidget(makeWelcome());
    m_pages->addWidget(m_order);

    auto* fight = new QWidget;
    auto* layout = new QVBoxLayout(fight);
    layout->setContentsMargins(4, 0, 4, 0);
    layout->addWidget(m_turn);
    layout->addLayout(buttons);
    layout->addWidget(m_pages, 1);
    layout->addWidget(new TargetBar(m_run, *m_order));
    return fight;
}

QWidget* CombatEditor::makeWelcome()
{
    auto* picture = new QLabel;
    picture->setPixmap(svgPicture(":/icons/kostka.svg", 96, devicePixelRatioF()));
    QLabel* words =
        makeLabel(translate("CombatTab", "Add monsters and characters on the left, or try a ready-made fight."));
    words->setWordWrap(true);
    words->setAlignment(Qt::AlignCenter);

    auto* welcome = new QFrame;
    welcome->setFrameShape(QFrame::StyledPanel);
    welcome->setBackgroundRole(QPalette::Base);
    welcome->setAutoFillBackground(true);

    auto* layout = new QVBoxLayout(welcome);
    layout->setSpacing(14);
    layout->addStretch();
    layout->addWidget(picture, 0, Qt::AlignCenter);
    layout->addWidget(words);
    layout->addWidget(makeButton(m_sample), 0, Qt::AlignCenter);
    layout->addStretch();
    return welcome;
}

bool CombatEditor::run(const Command& command)
{
    const auto done = m_document.run(command);
    emit notice(done ? Text() : done.error().text());
    return done.has_value();
}

void CombatEditor::showEncounter()
{
    const Encounter& encounter = m_document.state();
    m_order->showEncounter(encounter);
    m_pages->setCurrentIndex(encounter.combatants.isEmpty() ? 0 : 1);
    m_log->showLines(encounter.log.size(), [&](qsizetype i) {
        return LogView::Line{encounter.log[i].text(), encounter.log[i].event == Event::RoundBegan};
    });

    if (std::exchange(m_shownTurn, encounter.acting) != encounter.acting)
        showStatBlock(encounter.actingCombatant());
    showTurn();
}

void CombatEditor::showTurn()
{
    const Encounter& encounter = m_document.state();
    if (encounter.acting)
        m_turn->setText(tr("Round %1: %2").arg(encounter.round).arg(encounter.nameOf(*encounter.acting)));
    else
        m_turn->setText(encounter.hasStarted() ? tr("Round %1").arg(encounter.round) : tr("Before the fight"));

    m_next->setText(encounter.hasStarted() ? tr("Next Turn") : tr("Start"));
    m_next->setEnabled(!encounter.ring.isEmpty());
    m_delay->setEnabled(encounter.actingCombatant().has_value());
    m_remove->setEnabled(!m_order->selectedPlaces().isEmpty());

    const auto delaying = whoStepsIn();
    m_resume->setEnabled(delaying.has_value());
    m_resume->setText(delaying ? tr("Step In: %1").arg(encounter.nameOf(*delaying).left(20).replace("&", "&&"))
                               : tr("Step In"));
}

void CombatEditor::showStatBlock(std::optional<CombatantId> id)
{
    const Encounter& encounter = m_document.state();
    const Combatant* combatant = id ? encounter.find(*id) : nullptr;
    if (!combatant)
        return;

    Creature creature{.maxHitPoints = combatant->maxHitPoints, .armorClass = combatant->armorClass};
    if (combatant->creature)
        creature = encounter.creatures[combatant->creature->value];
    creature.name = combatant->name;
    m_statBlock->showCreature(creature);
}

std::optional<CombatantId> CombatEditor::whoStepsIn() const
{
    const Encounter& encounter = m_document.state();

    QList<CombatantId> candidates = m_order->selectedCombatants();
    for (const Combatant& combatant : encounter.combatants)
        candidates << combatant.id;

    const auto found = std::ranges::find_if(
        candidates, [&](CombatantId id) { return encounter.find(id) && encounter.isDelaying(id); });
    return found == candidates.end() ? std::nullopt : std::optional(*found);
}

} // namespace kostka::combat
