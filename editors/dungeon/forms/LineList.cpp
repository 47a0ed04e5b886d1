#include "editors/dungeon/forms/LineList.h"

#include <QMouseEvent>
#include <QPainter>
#include <QPainterPath>
#include <QStyledItemDelegate>

namespace kostka::dungeon {
namespace {

// In pixels.
constexpr int laneWidth = 7;
constexpr int linePadding = 3;

constexpr int mostLanes = 6;
constexpr QColor jumpColour(0x9b, 0x59, 0xd0);

} // namespace

/// Paints a number and a wrapped sentence, beside the room that the arrows need.
class LineList::Delegate : public QStyledItemDelegate
{
public:
    explicit Delegate(LineList* list)
        : QStyledItemDelegate(list)
        , m_list(*list)
    {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const QRect room = wordsIn({0, 0, m_list.viewport()->width(), 0});
        const QRect needed = option.fontMetrics.boundingRect(room, Qt::TextWordWrap, index.data().toString());
        return {m_list.viewport()->width(), needed.height() + 2 * linePadding};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const bool isChosen = option.state.testFlag(QStyle::State_Selected);
        const QRect row = option.rect.adjusted(m_list.gutterWidth(), 0, 0, 0);

        if (isChosen || index.row() % 2 == 1)
            painter->fillRect(row, isChosen ? option.palette.highlight() : option.palette.alternateBase());
        painter->setPen(option.palette.color(isChosen ? QPalette::HighlightedText : QPalette::Text));
        painter->drawText(row.adjusted(linePadding, linePadding, 0, 0), QString("%1.").arg(index.row() + 1));
        painter->drawText(wordsIn(option.rect), Qt::TextWordWrap, index.data().toString());
    }

private:
    QRect wordsIn(const QRect& row) const
    {
        const int number = m_list.fontMetrics().horizontalAdvance(QString("%1. ").arg(m_list.count()));
        return row.adjusted(m_list.gutterWidth() + linePadding + number, linePadding, -linePadding, 0);
    }

    const LineList& m_list;
};

LineList::LineList()
{
    setObjectName("lines");
    setItemDelegate(new Delegate(this));
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

void LineList::showEntries(const std::vector<Entry>& entries)
{
    if (entries == m_entries)
        return;

    const QSignalBlocker quiet(this);
    const int row = currentRow();

    m_entries = entries;
    layOutArrows();
    clear();
    for (const Entry& entry : entries)
        addItem(entry.sentence);
    setCurrentRow(std::min(std::max(row, 0), count() - 1));
}

QSize LineList::sizeHint() const
{
    return {QListWidget::sizeHint().width(), 12 * fontMetrics().lineSpacing()};
}

/// Short jumps take the lanes nearest to the lines, so that few arrows cross.
void LineList::layOutArrows()
{
    m_arrows.clear();
    for (int row = 0; row < std::ssize(m_entries); ++row) {
        if (const auto jump = m_entries[size_t(row)].jump;
            jump && jump->value >= 0 && jump->value < std::ssize(m_entries))
            m_arrows.push_back({row, jump->value});
    }
    std::ranges::stable_sort(m_arrows, {}, [](const Arrow& arrow) { return std::abs(arrow.to - arrow.from); });

    for (auto arrow = m_arrows.begin(); arrow != m_arrows.end(); ++arrow) {
        const auto isInTheWay = [&](const Arrow& other) {
            return other.lane == arrow->lane && std::max(other.from, other.to) >= std::min(arrow->from, arrow->to) &&
                   std::min(other.from, other.to) <= std::max(arrow->from, arrow->to);
        };
        while (arrow->lane + 1 < mostLanes && std::any_of(m_arrows.begin(), arrow, isInTheWay))
            ++arrow->lane;
    }
}

int LineList::gutterWidth() const
{
    return m_arrows.empty() ? 0 : (std::ranges::max(m_arrows, {}, &Arrow::lane).lane + 3) * laneWidth - 2;
}

void LineList::paintArrow(QPainter& painter, const Arrow& arrow) const
{
    // An arrow leaves a line a little lower than others arrive, so that the two can be told apart.
    const double right = gutterWidth() - 1;
    const double left = right - (arrow.lane + 2) * laneWidth;
    const QPointF start(right, visualItemRect(item(arrow.from)).bottom() - 5);
    const QPointF tip(right, visualItemRect(item(arrow.to)).top() + 8);

    const bool isChosen = arrow.from == currentRow();
    painter.setPen(QPen(jumpColour, isChosen ? 2.4 : 1.3, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(QPolygonF({start, {left, start.y()}, {left, tip.y()}, tip}));
    painter.drawPolyline(QPolygonF({tip + QPointF(-5, -4), tip, tip + QPointF(-5, 4)}));
}

void LineList::paintEvent(QPaintEvent* event)
{
    QListWidget::paintEvent(event);

    QPainter painter(viewport());
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Arrow& arrow : m_arrows)
        paintArrow(painter, arrow);

    if (m_dropRow && *m_dropRow != currentRow()) {
        const QRect row = visualItemRect(item(*m_dropRow));
        painter.fillRect(0, (*m_dropRow < currentRow() ? row.top() : row.bottom()) - 1, row.width(), 3,
                         palette().text());
    }
}

void LineList::resizeEvent(QResizeEvent* event)
{
    QListWidget::resizeEvent(event);
    scheduleDelayedItemsLayout();
}

void LineList::mouseMoveEvent(QMouseEvent* event)
{
    if (!event->buttons().testFlag(Qt::LeftButton) || currentRow() < 0)
        return;

    int row = 0;
    while (row + 1 < count() && event->pos().y() > visualItemRect(item(row)).bottom())
        ++row;

    m_dropRow = row;
    scrollToItem(item(row));
    viewport()->update();
}

void LineList::mouseReleaseEvent(QMouseEvent* event)
{
    const auto dropRow = std::exchange(m_dropRow, {});

    if (dropRow && *dropRow != currentRow())
        emit moveWanted(LineId(currentRow()), LineId(*dropRow));
    else
        QListWidget::mouseReleaseEvent(event);
    viewport()->update();
}

} // namespace kostka::dungeon
