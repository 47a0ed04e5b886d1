#include "editors/combat/bestiary/BestiaryPanel.h"

#include "editors/combat/bestiary/BestiaryImporter.h"
#include "editors/combat/bestiary/BestiaryModel.h"
#include "editors/common/Art.h"
#include "editors/common/widgets/Actions.h"
#include "editors/common/widgets/Inputs.h"
#include "editors/common/widgets/Retranslation.h"
#include "editors/common/widgets/Spoken.h"
#include "libgame/combat/creature/RulesText.h"
#include "libgame/combat/rules/RuleSet.h"
#include "libgame/core/Limits.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QProgressBar>
#include <QSpinBox>
#include <QToolButton>
#include <QTreeView>

namespace kostka::combat {

BestiaryPanel::BestiaryPanel(RunCommand run, QAction* importAction, QAction* pasteAction)
    : m_run(std::move(run))
    , m_importer(new BestiaryImporter(m_store, this))
    , m_model(new BestiaryModel(this))
    , m_search(new QLineEdit)
    , m_list(new QTreeView)
    , m_count(makeSpinBox("count", 1, limits::combatants, 1))
    , m_hidden(new QCheckBox)
    , m_rolls(new QCheckBox)
    , m_ally(makeCheckBox(translate("CombatTab", "Ally")))
    , m_adjustment(makeComboBox("adjustment"))
{
    m_search->setObjectName("search");
    m_search->setClearButtonEnabled(true);
    m_count->setPrefix("× ");
    m_hidden->setObjectName("add-hidden");
    m_rolls->setObjectName("roll-hit-points");
    m_ally->setObjectName("add-ally");
    setSpokenName(m_adjustment, translate("CombatTab", "Elite or weak"));
    setUpList();
    layOut(importAction, pasteAction);

    connect(m_search, &QLineEdit::textChanged, this, &BestiaryPanel::search);
    connect(&m_store, &BestiaryStore::changed, this, &BestiaryPanel::showCatalogue);
    connect(&m_store, &BestiaryStore::problem, this, &BestiaryPanel::problem);
    connect(m_importer, &BestiaryImporter::charactersImported, this, &BestiaryPanel::charactersImported);
    connect(m_importer, &BestiaryImporter::problem, this, &BestiaryPanel::problem);
    connect(m_importer, &BestiaryImporter::previewWanted, this, &BestiaryPanel::previewWanted);
    connect(m_importer, &BestiaryImporter::announcement, this, &BestiaryPanel::announcement);

    keepTranslated(this, [this] {
        m_search->setPlaceholderText(tr("Search: gob 4, undead, cr 2"));
        m_search->setAccessibleName(tr("Search"));
        m_count->setToolTip(tr("How many"));
        m_hidden->setText(tr("Hidden"));
        m_hidden->setToolTip(tr("The players do not see them"));
        m_rolls->setText(tr("Roll HP"));
        m_rolls->setToolTip(tr("Roll hit points instead of taking the average"));
        m_ally->setToolTip(tr("They fight for the party, and count for no difficulty or experience"));
        setEntries(m_adjustment, {tr("as printed"), tr("elite"), tr("weak")});
        m_model->retranslate();
    });
    showCatalogue();
}

void BestiaryPanel::setUpList()
{
    m_list->setObjectName("bestiary");
    setSpokenName(m_list, translate("CombatTab", "Bestiary"));
    setSpokenName(m_count, translate("CombatTab", "How many"));
    m_list->setModel(m_model);
    m_list->hideColumn(BestiaryModel::Kind);
    m_list->setRootIsDecorated(false);
    m_list->setUniformRowHeights(true);
    m_list->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_list->setContextMenuPolicy(Qt::CustomContextMenu);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(BestiaryModel::Name, QHeaderView::Stretch);
    m_list->header()->resizeSection(BestiaryModel::Rating, fontMetrics().averageCharWidth() * 6);

    connect(m_list, &QTreeView::doubleClicked, this, &BestiaryPanel::addCurrent);
    connect(m_list->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] {
        if (!m_typingPause.isActive())
            tellPick();
    });

    m_typingPause.setSingleShot(true);
    m_typingPause.setInterval(std::chrono::milliseconds(60));
    connect(&m_typingPause, &QTimer::timeout, this, &BestiaryPanel::tellPick);
}

void BestiaryPanel::layOut(QAction* importAction, QAction* pasteAction)
{
    auto* more = new QToolButton;
    more->setObjectName("bestiary-more");
    more->setIcon(icon("draw"));
    more->setIconSize({20, 20});
    more->setMenu(makeMenu());
    more->setPopupMode(QToolButton::InstantPopup);
    keepTranslated(more, [more] {
        more->setText(tr("Make, change and export creatures"));
        more->setToolTip(more->text());
    });

    // It keeps its place while hidden, so that the list does not jump.
    auto* busy = new QProgressBar;
    busy->setObjectName("bestiary-busy");
    busy->setRange(0, 0);
    busy->setTextVisible(false);
    busy->setFixedHeight(4);
    QSizePolicy policy = busy->sizePolicy();
    policy.setRetainSizeWhenHidden(true);
    busy->setSizePolicy(policy);
    connect(&m_store, &BestiaryStore::busyChanged, busy, &QWidget::setVisible);

    QToolButton* add = makeWideButton(makeAction(
        this, {"add-creatures", translate("CombatTab", "Add to the Fight"), "monster"}, [this] { addCurrent(); }));

    const auto row = [](std::initializer_list<QWidget*> widgets) {
        auto* layout = new QHBoxLayout;
        for (QWidget* widget : widgets)
            layout->addWidget(widget);
        return layout;
    };

    auto* finder = new QVBoxLayout;
    finder->setSpacing(1);
    finder->addWidget(m_search);
    finder->addWidget(busy);
    finder->addWidget(m_list);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(row({makeWideButton(pasteAction), makeWideButton(importAction), more}));
    layout->addLayout(finder, 1);
    layout->addLayout(row({m_hidden, m_rolls}));
    layout->addLayout(row({m_ally, m_adjustment}));
    m_adjustment->hide();
    layout->addLayout(row({m_count, add}));
}

void BestiaryPanel::addButton(QAction* action)
{
    layout()->addWidget(makeWideButton(action));
}

void BestiaryPanel::focusSearch()
{
    m_search->setFocus();
    m_search->selectAll();
}

void BestiaryPanel::setRules(Rules rules)
{
    m_rules = rules;
    m_store.setRules(rules);
    m_adjustment->setVisible(ruleSetOf(rules).traits().hasAdjustments);
}

Result<> BestiaryPanel::importFile(const QString& path)
{
    return m_importer->start(path);
}

void BestiaryPanel::addRead(const Import& import, const QString& path)
{
    m_importer->import(path, [import] { return import; });
    if (import.creatures.size() == 1)
        m_search->setText(import.creatures.first().name);
}

void BestiaryPanel::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::LanguageChange)
        m_store.reindex();
    QWidget::changeEvent(event);
}

/// Keys that the search field and the count leave alone end up here.
void BestiaryPanel::keyPressEvent(QKeyEvent* event)
{
    const int row = m_list->currentIndex().row() + (event->key() == Qt::Key_Down ? 1 : -1);
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        addCurrent();
    else if ((event->key() == Qt::Key_Down || event->key() == Qt::Key_Up) && m_model->hasIndex(row, 0))
        select(row);
    else
        QWidget::keyPressEvent(event);
}

QList<Creature> BestiaryPanel::selectedCreatures() const
{
    QList<Creature> creatures;
    for (const QItemSelectionRange& range : m_list->selectionModel()->selection()) {
        for (int row = range.top(); row <= range.bottom(); ++row)
            creatures << m_model->creatureAt(row);
    }
    return creatures;
}

std::optional<Creature> BestiaryPanel::currentCreature() const
{
    const QItemSelection selection = m_list->selectionModel()->selection();
    if (selection.isEmpty())
        return std::nullopt;

    const QModelIndex current = m_list->currentIndex();
    return m_model->creatureAt(selection.contains(current) ? current.row() : selection.first().top());
}

/// The view's own setCurrentIndex() would extend the selection while Shift is down for a capital letter.
void BestiaryPanel::select(int row)
{
    m_list->selectionModel()->setCurrentIndex(m_model->index(row, 0),
                                              QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
}

void BestiaryPanel::tellPick()
{
    m_typingPause.stop();
    if (const auto creature = currentCreature())
        emit creaturePicked(*creature);
}

void BestiaryPanel::search()
{
    m_typingPause.start();
    const auto count = m_model->showMatches(m_store.catalogue(), m_search->text());
    if (std::exchange(m_typedCount, count) != count)
        m_count->setValue(count.value_or(1));
    select(0);
}

void BestiaryPanel::showCatalogue()
{
    const auto before = currentCreature();
    m_model->showMatches(m_store.catalogue(), m_search->text());

    const int row = before ? m_model->rowOf(*before) : -1;
    if (row >= 0 || !m_search->text().isEmpty())
        select(std::max(row, 0));
    emit creaturesChanged();
}

void BestiaryPanel::reveal(const Creature& creature)
{
    if (m_model->rowOf(creature) < 0)
        m_search->clear();
    select(m_model->rowOf(creature));
}

void BestiaryPanel::addCurrent()
{
    if (m_typingPause.isActive())
        tellPick();

    const QList<Creature> creatures = selectedCreatures();
    for (const Creature& creature : creatures) {
        if (!m_run(AddCreatures{.creature = creature,
                                .count = m_count->value(),
                                .hidden = m_hidden->isChecked(),
                                .rollsHitPoints = m_rolls->isChecked(),
                                .name = titleOf(creature).toString(),
                                .isAlly = m_ally->isChecked(),
                                .adjustment = Adjustment(m_adjustment->isHidden() ? 0 : m_adjustment->currentIndex())}))
            return;
    }

    m_ally->setChecked(false);

    // The next search is typed over this one.
    m_count->setValue(m_typedCount.value_or(1));
    if (creatures.isEmpty() || m_search->hasFocus())
        focusSearch();
}

} // namespace kostka::combat
