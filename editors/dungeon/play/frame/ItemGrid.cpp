#include "editors/dungeon/play/frame/ItemGrid.h"

#include "editors/common/Art.h"
#include "editors/common/widgets/Labels.h"
#include "editors/common/widgets/Retranslation.h"
#include "editors/common/widgets/Spoken.h"
#include "editors/dungeon/play/frame/ItemCard.h"
#include "editors/dungeon/play/frame/Skin.h"
#include "libgame/dungeon/play/state/Queries.h"

#include <QApplication>
#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>
#include <QToolTip>

namespace kostka::dungeon {

QList<ItemCell> cellsOf(const QList<ItemId>& items)
{
    QList<ItemCell> cells;
    std::map<ItemId, qsizetype> places;
    for (const ItemId item : items) {
        if (const auto [place, isNew] = places.try_emplace(item, cells.size()); isNew)
            cells.append({item});
        else
            ++cells[place->second].count;
    }
    return cells;
}

ItemGrid::ItemGrid(LiveGame& game, const QString& name, const Text& spokenName)
    : m_game(game)
    , m_pictures(game)
{
    setObjectName(name);
    setSpokenName(this, spokenName);
    applySkinToPopups(*this);

    setFlow(LeftToRight);
    setWrapping(true);
    setResizeMode(Adjust);
    setUniformItemSizes(true);
    setGridSize(QSize(1, 1) * std::max(58, fontMetrics().height() * 7 / 2));
    setMinimumSize(2 * gridSize());
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMouseTracking(true);

    connect(this, &QListWidget::currentRowChanged, this, &ItemGrid::pointAtCurrent);
    connect(this, &QListWidget::entered, this, [this](const QModelIndex& index) { emit pointed(*itemIn(index)); });

    // The names in the rows are out of date then.
    connect(&game, &LiveGame::replaced, this, [this] { showCells({}); });
    keepTranslated(this, [this] { showCells(std::exchange(m_cells, {})); });
}

void ItemGrid::showCells(const QList<ItemCell>& cells)
{
    if (cells == m_cells)
        return;

    const auto same = std::ranges::find(cells, currentItemId(), &ItemCell::item);
    const int row = same == cells.end() ? std::clamp(currentRow(), 0, std::max(0, int(cells.size()) - 1))
                                        : int(same - cells.begin());
    const int scrolled = verticalScrollBar()->value();

    QSignalBlocker blocker(this);
    clear();
    m_cells = cells;

    // The cells are painted from m_cells. The rows' words are for screen readers.
    for (const ItemCell& cell : cells) {
        QString words = nameOf(m_game.world(), cell.item).toString();
        if (cell.count > 1)
            words += QString(" × %1").arg(cell.count);
        if (!cell.caption.isEmpty())
            words += ", " + cell.caption;
        (new QListWidgetItem(words, this))->setSizeHint(gridSize());
    }

    doItemsLayout();
    verticalScrollBar()->setValue(scrolled);
    setCurrentRow(row);
    blocker.unblock();

    if (hasFocus())
        pointAtCurrent();
}

std::optional<ItemId> ItemGrid::currentItemId() const
{
    return itemIn(currentIndex());
}

bool ItemGrid::viewportEvent(QEvent* event)
{
    if (event->type() == QEvent::Leave && hasFocus())
        pointAtCurrent();
    if (event->type() != QEvent::ToolTip)
        return QListWidget::viewportEvent(event);

    const auto* help = static_cast<QHelpEvent*>(event);
    const QModelIndex index = indexAt(help->pos());
    const auto item = itemIn(index);
    QToolTip::showText(help->globalPos(), item ? tipOfItem(m_game.world(), *item, m_game.hero()) : QString(), this,
                       visualRect(index));
    return true;
}

void ItemGrid::contextMenuEvent(QContextMenuEvent* event)
{
    if (const auto item = event->reason() == QContextMenuEvent::Mouse ? itemIn(indexAt(event->pos())) : currentItemId())
        emit menuWanted(*item, event->globalPos());
}

void ItemGrid::focusInEvent(QFocusEvent* event)
{
    QListWidget::focusInEvent(event);
    pointAtCurrent();
}

void ItemGrid::keyPressEvent(QKeyEvent* event)
{
    const auto item = currentItemId();

    if (item && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter))
        emit chosen(*item);
    else if (item && event->key() == Qt::Key_Space)
        emit menuWanted(*item, viewport()->mapToGlobal(visualRect(currentIndex()).center()));
    else if (event->text().isEmpty())
        QListWidget::keyPressEvent(event);
    else
        event->ignore();
}

void ItemGrid::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (const auto item = itemIn(indexAt(event->pos())); item && event->button() == Qt::LeftButton)
        emit chosen(*item);
}

void ItemGrid::mouseMoveEvent(QMouseEvent* event)
{
    if (!(event->buttons() & Qt::LeftButton)) {
        QListWidget::mouseMoveEvent(event);
    } else if (m_pressedAt && (event->pos() - *m_pressedAt).manhattanLength() >= QApplication::startDragDistance()) {
        if (const auto item = itemIn(indexAt(*std::exchange(m_pressedAt, {}))))
            emit pulled(*item);
    }
}

void ItemGrid::mousePressEvent(QMouseEvent* event)
{
    m_pressedAt = event->pos();
    if (indexAt(event->pos()).isValid())
        QListWidget::mousePressEvent(event);
}

/// The free cells are painted too, so that an empty pack looks like one.
void ItemGrid::paintEvent(QPaintEvent* /*event*/)
{
    const int side = gridSize().width();
    const int columns = std::max(1, (viewport()->width() - 1) / side);
    const int scrolled = verticalOffset();
    const QMargins gap = QMargins() + 2;

    QPainter painter(viewport());
    for (int row = scrolled / side; row * side < scrolled + viewport()->height(); ++row) {
        for (int column = 0; column < columns; ++column) {
            const QRect rect(column * side, row * side - scrolled, side, side);
            if (!indexAt(rect.center()).isValid() && rect.bottom() < viewport()->height())
                paintWell(painter, rect - gap);
        }
    }

    for (int row = 0; row < count(); ++row) {
        if (const QRect rect = visualItemRect(item(row)); rect.intersects(viewport()->rect())) {
            paintWell(painter, rect - gap, row == currentRow() && hasFocus());
            paintCell(painter, rect - gap, m_cells[row]);
        }
    }
}

std::optional<ItemId> ItemGrid::itemIn(const QModelIndex& index) const
{
    return index.isValid() && index.row() < m_cells.size() ? std::optional(m_cells[index.row()].item) : std::nullopt;
}

void ItemGrid::pointAtCurrent()
{
    if (const auto item = currentItemId())
        emit pointed(*item);
}

void ItemGrid::paintCell(QPainter& painter, const QRect& rect, const ItemCell& cell)
{
    const QRect inner = rect - (QMargins() + 4);

    painter.setOpacity(cell.isDimmed ? 0.4 : 1);
    m_pictures.paint(painter, cell.caption.isEmpty() ? inner : inner.adjusted(0, -1, 0, -9), cell.item);
    painter.setOpacity(1);

    painter.setFont(scaledFont(font(), 0.85, true));
    paintOutlined(painter, rect, Qt::AlignHCenter | Qt::AlignBottom, cell.caption,
                  cell.isDimmed ? skin::bad : skin::gold);
    if (cell.count > 1)
        paintOutlined(painter, inner, Qt::AlignRight | Qt::AlignTop, QString::number(cell.count), skin::ink);
    if (cell.isHeld)
        painter.drawPixmap(rect.topLeft(), svgPicture(":/dungeon/screen/touch.svg", 22, devicePixelRatioF()));
}

} // namespace kostka::dungeon
