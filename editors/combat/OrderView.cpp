#include "editors/combat/OrderView.h"

#include "editors/combat/OrderDelegate.h"
#include "editors/combat/OrderModel.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QScopedValueRollback>
#include <QScrollBar>

namespace kostka::combat {

OrderView::OrderView()
    : m_model(new OrderModel(this))
{
    setObjectName("order");
    setModel(m_model);
    setItemDelegate(new OrderDelegate(*m_model, this));
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setAlternatingRowColors(true);
    setAllColumnsShowFocus(true);
    setIconSize({18, 18});
    setSelectionMode(ExtendedSelection);
    setEditTriggers(DoubleClicked | EditKeyPressed);

    const int letter = fontMetrics().averageCharWidth();
    header()->resizeSection(OrderModel::Initiative, 10 * letter);
    header()->resizeSection(OrderModel::Name, 30 * letter);
    header()->resizeSection(OrderModel::HitPoints, 21 * letter);
    header()->resizeSection(OrderModel::ArmorClass, 7 * letter);

    // Queued, because the command resets the model whose cell is still being edited.
    connect(m_model, &OrderModel::commandWanted, this, &OrderView::commandWanted, Qt::QueuedConnection);
}

void OrderView::showEncounter(const Encounter& encounter)
{
    const QScopedValueRollback refilling(m_isRefilling, true);
    const QList<Place> selected = selectedPlaces();
    const bool turnMoved = encounter.acting != m_model->encounter().acting;
    const int scroll = verticalScrollBar()->value();

    m_model->showEncounter(encounter);
    const auto indexOf = [this](const Place& place) {
        return m_model->index(int(m_model->places().indexOf(place)), OrderModel::Name);
    };

    for (const Place& place : selected) {
        if (const QModelIndex index = indexOf(place); index.isValid())
            selectionModel()->setCurrentIndex(index, QItemSelectionModel::Select | QItemSelectionModel::Rows);
    }

    executeDelayedItemsLayout();
    verticalScrollBar()->setValue(scroll);
    if (turnMoved && encounter.acting)
        scrollTo(indexOf(*encounter.acting));
}

QList<Place> OrderView::selectedPlaces() const
{
    QList<Place> places;
    for (const QModelIndex& index : selectionModel()->selectedRows())
        places << m_model->places()[index.row()];
    return places;
}

QList<CombatantId> OrderView::selectedCombatants() const
{
    QList<CombatantId> ids;
    for (const Place& place : selectedPlaces()) {
        if (const auto* id = std::get_if<CombatantId>(&place))
            ids << *id;
    }
    return ids;
}

void OrderView::keyPressEvent(QKeyEvent* event)
{
    if (event->text().size() == 1 && event->text()[0].isDigit())
        emit digitTyped(event->text());
    else
        QTreeView::keyPressEvent(event);
}

void OrderView::selectionChanged(const QItemSelection& selected, const QItemSelection& deselected)
{
    QTreeView::selectionChanged(selected, deselected);
    if (!m_isRefilling)
        emit selectionEdited();
}

} // namespace kostka::combat
