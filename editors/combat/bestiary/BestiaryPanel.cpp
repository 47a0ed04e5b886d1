#include "editors/combat/BestiaryPanel.h"

#include "editors/common/Widgets.h"
#include "libgame/core/Limits.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QSortFilterProxyModel>
#include <QSpinBox>
#include <QStandardItemModel>
#include <QToolButton>
#include <QTreeView>

namespace kostka::combat {

BestiaryPanel::BestiaryPanel(RunCommand run, QAction* importAction)
    : m_run(std::move(run))
    , m_model(new QStandardItemModel(0, 2, this))
    , m_matches(new QSortFilterProxyModel(this))
    , m_search(new QLineEdit)
    , m_list(new QTreeView)
    , m_count(makeSpinBox("count", 1, limits::combatants, 1))
{
    m_matches->setSourceModel(m_model);
    m_matches->setFilterCaseSensitivity(Qt::CaseInsensitive);
    m_matches->setSortCaseSensitivity(Qt::CaseInsensitive);
    m_matches->sort(0);

    m_list->setObjectName("bestiary");
    m_list->setModel(m_matches);
    m_list->setRootIsDecorated(false);
    m_list->setUniformRowHeights(true);
    m_list->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_list->header()->resizeSection(1, fontMetrics().averageCharWidth() * 7);

    m_search->setObjectName("search");
    m_search->setClearButtonEnabled(true);
    m_count->setPrefix("× ");

    QToolButton* add = makeWideButton(makeAction(
        this, {"add-creatures", translate("CombatTab", "Add to the Fight"), "monster"}, [this] { addCurrent(); }));

    auto* top = new QHBoxLayout;
    top->addWidget(makeHeading(translate("CombatTab", "Bestiary")), 1);
    top->addWidget(makeButton(importAction));
    auto* bottom = new QHBoxLayout;
    bottom->addWidget(m_count);
    bottom->addWidget(add);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(top);
    layout->addWidget(m_search);
    layout->addWidget(m_list);
    layout->addLayout(bottom);

    connect(m_search, &QLineEdit::textChanged, this, &BestiaryPanel::search);
    connect(m_list, &QTreeView::doubleClicked, this, &BestiaryPanel::addCurrent);
    connect(m_list->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] {
        if (const Creature* creature = currentCreature())
            emit creaturePicked(*creature);
    });

    keepTranslated(this, [this] {
        m_search->setPlaceholderText(tr("Search"));
        m_count->setToolTip(tr("How many"));
        m_model->setHorizontalHeaderLabels({tr("Name"), tr("CR", "challenge rating")});
    });
}

void BestiaryPanel::showCreatures(const QList<Creature>& creatures)
{
    m_model->setRowCount(0);
    m_creatures = creatures;
    for (const Creature& creature : creatures)
        m_model->appendRow({new QStandardItem(creature.name),
                            new QStandardItem(creature.challenge ? creature.challenge->toString() : QString())});
}

void BestiaryPanel::focusSearch()
{
    m_search->setFocus();
    m_search->selectAll();
}

/// Keys that the search field and the count leave alone end up here.
void BestiaryPanel::keyPressEvent(QKeyEvent* event)
{
    const int row = m_list->currentIndex().row() + (event->key() == Qt::Key_Down ? 1 : -1);
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        addCurrent();
    else if ((event->key() == Qt::Key_Down || event->key() == Qt::Key_Up) && m_matches->hasIndex(row, 0))
        m_list->setCurrentIndex(m_matches->index(row, 0));
    else
        QWidget::keyPressEvent(event);
}

const Creature* BestiaryPanel::currentCreature() const
{
    const QModelIndex index = m_matches->mapToSource(m_list->selectionModel()->selectedRows().value(0));
    return index.isValid() ? &m_creatures[index.row()] : nullptr;
}

void BestiaryPanel::search(const QString& words)
{
    m_matches->setFilterFixedString(words.trimmed());

    // "orc" means the Orc sooner than whatever else has those letters in its name.
    const QModelIndex first = m_matches->index(0, 0);
    m_list->setCurrentIndex(
        m_matches->match(first, Qt::DisplayRole, words.trimmed(), 1, Qt::MatchStartsWith).value(0, first));
}

void BestiaryPanel::addCurrent()
{
    const Creature* creature = currentCreature();
    if (!creature)
        focusSearch();
    else if (m_run(AddCreatures{*creature, m_count->value()}))
        m_count->setValue(1);
}

} // namespace kostka::combat
