#include "editors/combat/order/OrderView.h"

#include "editors/combat/order/OrderDelegate.h"
#include "editors/combat/order/OrderModel.h"
#include "editors/common/widgets/Labels.h"
#include "editors/common/widgets/Spoken.h"

#include <QApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QScopedValueRollback>
#include <QScrollBar>

#include <set>

namespace kostka::combat {

OrderView::OrderView()
    : m_model(new OrderModel(this))
{
    setObjectName("order");
    setSpokenName(this, translate("CombatTab", "Order of initiative"));
    setModel(m_model);
    setItemDelegate(new OrderDelegate(*m_model, this));
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setAlternatingRowColors(true);
    setAllColumnsShowFocus(true);
    setIconSize(QSize(2, 2) * fontMetrics().height());
    setTextElideMode(Qt::ElideMiddle); // a monster's number is at the end
    setSelectionMode(ExtendedSelection);
    setEditTriggers(DoubleClicked | EditKeyPressed);

    header()->setSectionsMovable(false);
    sizeColumns();

    // Queued, because the command resets the model whose cell is still being edited.
    connect(m_model, &OrderModel::commandWanted, this, &OrderView::commandWanted, Qt::QueuedConnection);
}

void OrderView::showEncounter(const Encounter& encounter)
{
    const QScopedValueRollback refilling(m_isRefilling, true);
    const QList<RingPlace> selected = selectedPlaces();
    const bool turnMoved = encounter.acting != m_model->encounter().acting;
    const int scroll = verticalScrollBar()->value();
    const QList<RingPlace> rowsBefore = m_model->places();

    m_model->showEncounter(encounter);
    const auto indexOf = [this](const RingPlace& place) {
        return m_model->index(int(m_model->places().indexOf(place)), OrderModel::Name);
    };

    if (m_model->places() != rowsBefore) {
        selectPlaces(selected);

        // The arrow keys go on from the selection, or else from whoever acts.
        if (const auto current = selected.isEmpty() ? encounter.acting : selected.last())
            selectionModel()->setCurrentIndex(indexOf(*current), QItemSelectionModel::NoUpdate);

        makeRoomForNames();
        executeDelayedItemsLayout();
        verticalScrollBar()->setValue(scroll);
    }

    if (turnMoved && encounter.acting)
        scrollTo(indexOf(*encounter.acting));
}

void OrderView::selectPlaces(const QList<RingPlace>& places)
{
    QItemSelection selection;
    for (const RingPlace& place : places) {
        if (const QModelIndex index = m_model->index(int(m_model->places().indexOf(place)), 0); index.isValid())
            selection.select(index, index.siblingAtColumn(OrderModel::Effects));
    }
    selectionModel()->select(selection, QItemSelectionModel::ClearAndSelect);
}

void OrderView::select(const QList<CombatantId>& ids)
{
    const QScopedValueRollback refilling(m_isRefilling, true);
    selectPlaces(QList<RingPlace>(ids.begin(), ids.end()));
}

void OrderView::pick(const QList<CombatantId>& ids)
{
    select(ids);
    if (!ids.isEmpty()) {
        const QModelIndex last =
            m_model->index(int(m_model->places().indexOf(RingPlace(ids.last()))), OrderModel::Name);
        selectionModel()->setCurrentIndex(last, QItemSelectionModel::NoUpdate);
        scrollTo(last);
    }
    emit selectionEdited();
}

void OrderView::clickCombatant(CombatantId id, Qt::KeyboardModifiers held)
{
    const bool adds = m_aiming == Aiming::Several || held.testAnyFlags(Qt::ControlModifier | Qt::ShiftModifier);
    QList<CombatantId> ids = adds ? selectedCombatants() : QList<CombatantId>();
    const bool isDropped = ids.removeOne(id);
    pick(isDropped ? ids : ids << id);
    if (!isDropped)
        emit combatantClicked(held);
}

void OrderView::setNarrow(bool isNarrow)
{
    m_isNarrow = isNarrow;
    m_widestName = 0;
    sizeColumns();
    makeRoomForNames();
}

int OrderView::narrowWidth() const
{
    return 50 * fontMetrics().averageCharWidth();
}

void OrderView::sizeColumns()
{
    using enum OrderModel::Column;
    const int letter = fontMetrics().averageCharWidth();
    const bool isTight = m_isNarrow && viewport()->width() < 74 * letter;

    // The header miscounts its length if a column is hidden while it stretches.
    header()->setStretchLastSection(false);
    setColumnHidden(Effects, isTight);
    header()->setStretchLastSection(!isTight);
    setHorizontalScrollBarPolicy(isTight ? Qt::ScrollBarAlwaysOff : Qt::ScrollBarAsNeeded);

    int rest = viewport()->width();
    for (const auto& [column, usual, tight] :
         {std::tuple{Initiative, 9, 9}, {HitPoints, 17, 13}, {Saved, 4, 4}, {ArmorClass, 6, 5}}) {
        header()->resizeSection(column, (isTight ? tight : usual) * letter);
        rest -= columnWidth(column);
    }
    header()->resizeSection(Name, isTight ? std::max(rest, 14 * letter) : 26 * letter);
    horizontalScrollBar()->setValue(0);
}

void OrderView::resizeEvent(QResizeEvent* event)
{
    QTreeView::resizeEvent(event);
    if (m_isNarrow && event->oldSize().width() != event->size().width())
        sizeColumns();
}

void OrderView::setAiming(Aiming aiming)
{
    m_aiming = aiming;
    viewport()->setCursor(aiming == Aiming::Off ? Qt::ArrowCursor : Qt::CrossCursor);
    setEditTriggers(aiming == Aiming::Off ? DoubleClicked | EditKeyPressed : NoEditTriggers);
    setSelectionMode(aiming == Aiming::Several ? MultiSelection : ExtendedSelection);
}

/// The column grows when a longer name joins, but leaves most of the width to the others.
void OrderView::makeRoomForNames()
{
    QString longest;
    for (const Combatant& combatant : m_model->encounter().combatants)
        longest = combatant.name.size() > longest.size() ? combatant.name : longest;

    const int wanted =
        QFontMetrics(scaledFont(font(), 1.1, true)).horizontalAdvance(longest) + iconSize().width() * 3 / 2;
    const int granted = std::min(wanted, viewport()->width() * 2 / 5);
    if (wanted > std::exchange(m_widestName, wanted) && granted > columnWidth(OrderModel::Name) && !m_isNarrow)
        setColumnWidth(OrderModel::Name, granted);
}

QList<RingPlace> OrderView::selectedPlaces() const
{
    // Not selectedRows(), which takes quadratic time in the number of ranges.
    std::set<int> rows;
    for (const QItemSelectionRange& range : selectionModel()->selection()) {
        for (int row = range.top(); row <= range.bottom(); ++row)
            rows.insert(row);
    }

    QList<RingPlace> places;
    for (const int row : rows)
        places << m_model->places()[row];
    return places;
}

QList<CombatantId> OrderView::selectedCombatants() const
{
    QList<CombatantId> ids;
    for (const RingPlace& place : selectedPlaces()) {
        if (const auto* id = std::get_if<CombatantId>(&place))
            ids << *id;
    }
    return ids;
}

QList<CombatantId> OrderView::saved() const
{
    return m_model->saved();
}

void OrderView::clearSaved()
{
    m_model->clearSaved();
}

int OrderView::gapAt(QPoint point) const
{
    const QModelIndex index = indexAt({1, std::clamp(point.y(), 0, viewport()->height() - 1)});
    if (!index.isValid())
        return m_model->rowCount();
    return index.row() + (point.y() > visualRect(index).center().y() ? 1 : 0);
}

void OrderView::moveSelectionTo(int gap)
{
    const QList<RingPlace> moved = selectedPlaces();
    const auto stays = [&](const RingPlace& place) {
        const auto* id = std::get_if<CombatantId>(&place);
        return !moved.contains(place) && !(id && m_model->encounter().isDelaying(*id));
    };

    const QList<RingPlace>& rows = m_model->places();
    const auto below = std::find_if(rows.begin() + std::clamp<qsizetype>(gap, 0, rows.size()), rows.end(), stays);
    const auto last = std::find_if(rows.rbegin(), rows.rend(), stays);

    if (below != rows.end())
        emit commandWanted(MoveInOrder{moved, ring::RelativeOrder::Before, *below});
    else if (last != rows.rend())
        emit commandWanted(MoveInOrder{moved, ring::RelativeOrder::After, *last});
}

void OrderView::keyPressEvent(QKeyEvent* event)
{
    const QList<RingPlace> selected = selectedPlaces();
    const bool moves = event->modifiers().testFlag(Qt::AltModifier) && !selected.isEmpty();

    if (moves && event->key() == Qt::Key_Up)
        moveSelectionTo(int(m_model->places().indexOf(selected.first())) - 1);
    else if (moves && event->key() == Qt::Key_Down)
        moveSelectionTo(int(m_model->places().indexOf(selected.last())) + 2);
    else if (event->key() == Qt::Key_Space && event->modifiers() == Qt::NoModifier && m_aiming == Aiming::Off)
        m_model->setData(currentIndex().siblingAtColumn(OrderModel::Saved), {}, Qt::CheckStateRole);
    else if (event->text().size() == 1 && event->text()[0].isDigit())
        emit digitTyped(event->text());
    else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        emit enterPressed();
    else if (event->key() == Qt::Key_Escape)
        emit escapePressed();
    else
        QTreeView::keyPressEvent(event);
}

void OrderView::mousePressEvent(QMouseEvent* event)
{
    const QModelIndex index = indexAt(event->pos());
    const bool wasSelected = selectionModel()->isSelected(index);
    QTreeView::mousePressEvent(event);

    if (event->button() != Qt::LeftButton || !selectionModel()->isSelected(index))
        return;
    if (m_aiming == Aiming::Off)
        m_pressedAt = event->pos();
    if (wasSelected)
        emit selectionEdited();
}

void OrderView::mouseMoveEvent(QMouseEvent* event)
{
    if (!m_pressedAt || !event->buttons().testFlag(Qt::LeftButton)) {
        QTreeView::mouseMoveEvent(event);
    } else if (m_dropGap || std::abs(event->pos().y() - m_pressedAt->y()) > QApplication::startDragDistance()) {
        const int beyond = event->pos().y() < 0 ? -1 : event->pos().y() > viewport()->height() ? 1 : 0;
        verticalScrollBar()->setValue(verticalScrollBar()->value() + beyond);

        m_dropGap = gapAt(event->pos());
        viewport()->update();
    }
}

void OrderView::mouseReleaseEvent(QMouseEvent* event)
{
    m_pressedAt.reset();

    if (const auto gap = std::exchange(m_dropGap, std::nullopt)) {
        viewport()->update();
        moveSelectionTo(*gap);
        return;
    }

    QTreeView::mouseReleaseEvent(event);
    const QModelIndex index = indexAt(event->pos());
    if (event->button() == Qt::LeftButton && selectionModel()->isSelected(index) && m_model->combatantAt(index.row()))
        emit combatantClicked(event->modifiers());
}

void OrderView::paintEvent(QPaintEvent* event)
{
    QTreeView::paintEvent(event);
    if (!m_dropGap)
        return;

    const int y = *m_dropGap == 0 ? 1 : visualRect(m_model->index(*m_dropGap - 1, 0)).bottom();
    QPainter(viewport()).fillRect(0, y - 1, viewport()->width(), 3, palette().text());
}

void OrderView::selectionChanged(const QItemSelection& selected, const QItemSelection& deselected)
{
    QTreeView::selectionChanged(selected, deselected);
    if (!m_isRefilling)
        emit selectionEdited();
}

/// Ticking those who saved must not undo the selection of the targets.
QItemSelectionModel::SelectionFlags OrderView::selectionCommand(const QModelIndex& index, const QEvent* event) const
{
    if (index.column() == OrderModel::Saved && event && event->isPointerEvent())
        return QItemSelectionModel::NoUpdate;
    if (m_aiming == Aiming::Several && event && event->isPointerEvent() &&
        static_cast<const QInputEvent*>(event)->modifiers().testFlag(Qt::ShiftModifier))
        return QItemSelectionModel::SelectCurrent | QItemSelectionModel::Rows;
    return QTreeView::selectionCommand(index, event);
}

} // namespace kostka::combat
