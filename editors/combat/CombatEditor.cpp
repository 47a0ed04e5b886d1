#include "editors/combat/CombatEditor.h"

#include "editors/combat/ColumnDialog.h"
#include "editors/combat/News.h"
#include "editors/combat/PlayerWindow.h"
#include "editors/combat/bestiary/BestiaryPanel.h"
#include "editors/combat/builder/NotesFields.h"
#include "editors/combat/details/DetailsPanel.h"
#include "editors/combat/map/OrderAndMap.h"
#include "editors/combat/order/CommandBar.h"
#include "editors/combat/order/EffectBar.h"
#include "editors/combat/order/HealthBar.h"
#include "editors/combat/order/OrderView.h"
#include "editors/combat/phones/PhonesDialog.h"
#include "editors/common/Seeds.h"
#include "editors/common/widgets/Actions.h"
#include "editors/common/widgets/Retranslation.h"
#include "editors/common/widgets/Spoken.h"
#include "libgame/combat/TableFile.h"
#include "libgame/core/files/Files.h"

#include <QAction>
#include <QBoxLayout>
#include <QDir>
#include <QFileInfo>
#include <QSplitter>
#include <QStackedWidget>
#include <QTabWidget>

namespace kostka::combat {
namespace {

bool replacesCombatants(const TableCommand& command)
{
    const auto* store = std::get_if<Store>(&command);
    return std::holds_alternative<Fetch>(command) || (store && store->kind != StoredKind::Party);
}

} // namespace

CombatEditor::CombatEditor()
    : m_run([this](const TableCommand& command) { return run(command); })
    , m_order(new OrderView)
    , m_healthBar(new HealthBar(m_run, *m_order, [this] { return context(); }))
    , m_effectBar(new EffectBar(m_document, m_run, *m_order))
    , m_actionBar(new ActionBar(m_document, m_run, *m_order))
{
    addTurnTools();
    addOtherTools();
    m_details = new DetailsPanel(m_document, m_run, *m_order, *m_actionBar, m_exportLog);
    addToolSeparator();
    for (QAction* tool : m_details->tools())
        addTool(tool);

    m_columns = new QSplitter;
    m_columns->addWidget(makeSources());
    m_columns->addWidget(makeFight());
    m_columns->addWidget(m_details);
    m_columns->setChildrenCollapsible(false);
    foldSources(false);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 6, 6, 0);
    layout->addWidget(m_columns);
    setFocusProxy(m_order);

    connectPanels();
    connectMap();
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
    if (QDir::match(mapFilePatterns(), QFileInfo(path).fileName()) || isMapFile(readFile(path).value_or(QByteArray())))
        return openMap(path);

    if (m_sources->isHidden() || m_sources->currentIndex() != PartyPage)
        showSourcePage(BestiaryPage);
    return m_bestiary->importFile(path);
}

/// With Party on show, those who are new join it.
void CombatEditor::takeCharacters(const QList<Creature>& sheets)
{
    const bool joins = m_sources->currentIndex() == PartyPage;
    if (!sheets.isEmpty())
        run(ImportCharacters{sheets, joins});
    else if (joins)
        m_sources->setCurrentIndex(BestiaryPage);
}

void CombatEditor::commitWith(const Table& next, const Text& step, qint64 memory,
                              const std::function<void(bool)>& alongside)
{
    closeBuilder();
    m_actionBar->cancel();
    m_document.commitWith(next, step, memory, alongside);
    emit notice({});
}

const QList<Creature>& CombatEditor::bestiary() const
{
    return m_bestiary->creatures();
}

void CombatEditor::connectPanels()
{
    connect(m_bestiary, &BestiaryPanel::creaturePicked, m_details, &DetailsPanel::showCreature);
    connect(m_bestiary, &BestiaryPanel::creaturesChanged, this, &CombatEditor::bestiaryChanged);
    connect(m_bestiary, &BestiaryPanel::charactersImported, this, &CombatEditor::takeCharacters);
    connect(m_bestiary, &BestiaryPanel::announcement, this, &Editor::announcement);
    connect(m_bestiary, &BestiaryPanel::problem, this, &Editor::problem);
    connect(m_bestiary, &BestiaryPanel::exportWanted, this, &Editor::exportWanted);

    connect(m_details, &DetailsPanel::damageClicked, m_healthBar, &HealthBar::propose);
    connect(m_details, &DetailsPanel::refused, this, &Editor::notice);
    connect(m_healthBar, &HealthBar::refused, this, &Editor::notice);
    connect(m_commandBar, &CommandBar::refused, this, &Editor::notice);
    connect(m_commandBar, &CommandBar::left, m_order, qOverload<>(&QWidget::setFocus));

    connect(m_order, &OrderView::commandWanted, this, [this](const Command& command) { run(command); });
    connect(m_order, &OrderView::selectionEdited, this, [this] {
        m_details->showSelection();
        enableTools();
    });
    connect(m_order, &OrderView::enterPressed, this, [this] {
        if (m_actionBar->isWaiting())
            m_actionBar->finish();
        else
            m_healthBar->dealWaitingDamage();
    });

    connect(&m_document, &Document::replaced, this, &CombatEditor::forgetIds);
    connect(&m_document, &Document::replaced, this, &CombatEditor::closeBuilder);
    connect(&m_document, &Document::changed, this, &CombatEditor::showFight);

    // The other tools work on the fight, which must then be in sight.
    for (QAction* tool : tools()) {
        if (tool != m_build && tool != m_import && tool != m_paste)
            connect(tool, &QAction::triggered, this, &CombatEditor::closeBuilder);
    }
}

CommandContext CombatEditor::context() const
{
    return {m_document.state(), m_bestiary->creatures(), m_order->selectedCombatants()};
}

void CombatEditor::showSourcePage(SourcePage page)
{
    if (m_sources->isHidden())
        foldSources(false);
    m_sources->setCurrentIndex(page);
}

/// The stat block gets their room.
void CombatEditor::foldSources(bool isFolded)
{
    if (isFolded && m_sources->isAncestorOf(window()->focusWidget()))
        m_order->setFocus();

    m_showSources->setChecked(!isFolded);
    m_sources->setHidden(isFolded);
    if (m_orderAndMap->showsMap())
        m_columns->setSizes(isFolded ? QList{0, 9500, 3100} : QList{2400, 7300, 2900});
    else
        m_columns->setSizes(isFolded ? QList{0, 6900, 5700} : QList{2500, 6300, 3800});
}

/// The next one on the same side is likely to go for the same targets. In an effect's turn its own are meant.
void CombatEditor::passSelectionOn(const Encounter& before)
{
    const Encounter& fight = m_document.fight();
    if (!before.acting || !fight.acting || before.acting == fight.acting)
        return;

    const auto enemyActs = [](const Encounter& each) -> std::optional<bool> {
        const auto id = each.actingCombatant();
        return id ? std::optional(each.find(*id)->side() == CombatSide::Enemy) : std::nullopt;
    };

    QList<CombatantId> targets = m_order->selectedCombatants();
    if (!fight.actingCombatant())
        targets = fight.find(std::get<EffectId>(*fight.acting))->targets;
    else if (enemyActs(before) != enemyActs(fight) ||
             targets == QList{before.actingCombatant().value_or(CombatantId())})
        targets.clear();

    targets.removeIf([&](CombatantId id) { return !fight.contains(id) || !fight.find(id)->takesTurns(); });
    m_order->select(targets);
    enableTools();
}

/// Drops everything that holds a combatant's id, because ids mean something else in another fight.
void CombatEditor::forgetIds()
{
    m_actionBar->cancel();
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

    passSelectionOn(before);
    for (const Cue cue : cuesSince(before, fight))
        emit cued(cue);
    speakUp(this, newsSince(before, fight));

    if (const Text warning = oversightSince(before, fight); !warning.isEmpty())
        emit notice(warning);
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
    case ProgramRequest::ListStored: showSourcePage(StoredPage); break;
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

    // Players may type theirs on their phones meanwhile.
    connect(&m_document, &Document::changed, dialog, [this, dialog] {
        for (const Combatant& combatant : m_document.fight().combatants) {
            if (!combatant.awaitsRoll)
                dialog->fillIfEmpty(combatant.id, combatant.initiative);
        }
    });
    dialog->open();
}

void CombatEditor::showPhones()
{
    const auto showServing = [this] { m_phones->setChecked(m_phonesDialog->isServing()); };
    if (!m_phonesDialog) {
        const auto presentPlayerWindow = [this]() -> QWidget& {
            playerWindow().present();
            return playerWindow();
        };
        m_phonesDialog = new PhonesDialog(m_document, m_run, presentPlayerWindow, this);
        connect(m_phonesDialog, &PhonesDialog::notice, this, &Editor::notice);
        connect(m_phonesDialog, &PhonesDialog::servingChanged, this, showServing);
    }
    m_phonesDialog->present();
    showServing();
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
    m_notes->showEncounter(m_document.fight());
    m_notes->setVisible(!m_document.fight().notes.isEmpty() || !m_document.fight().treasure.isEmpty() ||
                        m_notes->isAncestorOf(focusWidget()));
    m_pages->setCurrentIndex(m_document.fight().combatants.isEmpty() ? 0 : 1);
    if (const bool hasStarted = m_document.fight().hasStarted(); std::exchange(m_showsFight, hasStarted) != hasStarted)
        foldSources(hasStarted || (m_orderAndMap->showsMap() && m_sources->isHidden()));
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
