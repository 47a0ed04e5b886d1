#include "editors/dungeon/render/print/PlanLabels.h"

#include "editors/dungeon/render/print/Lettering.h"

#include <QFontMetricsF>
#include <QPainter>
#include <QtMath>

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

namespace kostka::dungeon {

namespace {

/// Fonts are not made for a unit of one cell, so text is laid out in hundredths of one.
constexpr double labelUnit = 0.01;

int fontSizeOf(PlanLabel::Kind kind)
{
    constexpr std::array sizes{22, 34, 17, 17};
    return sizes[size_t(kind)];
}

double lengthOfShift(QPointF shift)
{
    return std::hypot(shift.x(), shift.y());
}

/// The shortest first.
const std::vector<QPointF>& labelShifts()
{
    static const std::vector<QPointF> shifts = [] {
        constexpr int reach = 25;
        std::vector<QPointF> all;
        for (int y = -reach; y <= reach; ++y) {
            for (int x = -reach; x <= reach; ++x)
                all.emplace_back(x / 10.0, y / 10.0);
        }
        std::ranges::stable_sort(all, {}, lengthOfShift);
        return all;
    }();
    return shifts;
}

template <class Visit>
void forEachCellUnder(const QRectF& box, const Visit& visit)
{
    for (int y = qFloor(box.top()); y <= qFloor(box.bottom()); ++y) {
        for (int x = qFloor(box.left()); x <= qFloor(box.right()); ++x)
            visit(QPoint(x, y));
    }
}

} // namespace

PlanLabel PlanLabel::at(QPointF centre, Kind kind, const QString& text, QPoint cell)
{
    const int size = fontSizeOf(kind);
    const bool isKey = kind == Kind::Key || kind == Kind::LargeKey;
    const int margin = kind == Kind::Target ? 10 : 3;
    const QSizeF extent = isKey ? sizeOfKeyNumber(text, size)
                                : QSizeF(QFontMetricsF(printFont(size)).horizontalAdvance(text) + margin, 14 + margin);
    QRectF box(QPointF(), extent * labelUnit);
    box.moveCenter(centre);
    return {kind, text, box, cell};
}

void PlanLabel::paint(QPainter& painter) const
{
    const QRectF square(cell, QSizeF(1, 1));
    if (!wire && !square.contains(box.center())) {
        painter.setPen(QPen(Qt::black, 0.015));
        painter.drawLine(box.center(), QLineF(square.center(), box.center()).pointAt(0.3));
    }
    painter.save();
    painter.translate(box.center());
    painter.scale(labelUnit, labelUnit);
    if (kind == Kind::Key || kind == Kind::LargeKey) {
        printKeyNumber(painter, {}, text, fontSizeOf(kind));
    } else {
        QRectF frame(QPointF(), box.size() / labelUnit);
        frame.moveCenter({});
        painter.setPen(kind == Kind::Target ? QPen(Qt::black, 1.5) : QPen(Qt::NoPen));
        painter.setBrush(Qt::white);
        painter.drawRoundedRect(frame, 4, 4);
        painter.setPen(Qt::black);
        printLine(painter, frame, text, printFont(fontSizeOf(kind)), Qt::AlignHCenter);
    }
    painter.restore();
}

PlanLabel LabelLayout::place(PlanLabel label)
{
    QRectF best = label.box;
    double leastCost = std::numeric_limits<double>::max();
    for (const QPointF shift : labelShifts()) {
        if (lengthOfShift(shift) >= leastCost || --m_triesLeft < 0)
            break;
        const QRectF box = label.box.translated(shift);
        if (const double cost = lengthOfShift(shift) + costOf(box, label); cost < leastCost) {
            leastCost = cost;
            best = box;
        }
    }
    label.box = best;
    add(m_labels, best + (QMarginsF() + 0.015));
    return label;
}

/// In cells of distance that are worth going to avoid it.
double LabelLayout::costOf(const QRectF& box, const PlanLabel& label) const
{
    const double area = box.width() * box.height();
    const double onLabels = coveredIn(m_labels, box) / area;
    const QRectF withinWalls = QRectF(label.cell, QSizeF(1, 1)) - (QMarginsF() + 0.04);
    double cost = (onLabels > 0 ? 100 * (1 + onLabels) : 0) + 6 * coveredIn(m_symbols, box) / area;
    // A wire shows where its label belongs.
    if (!label.wire && !withinWalls.contains(box))
        cost += withinWalls.contains(box.center()) ? 0.7 : 2;
    // Outside the map there may be no sheet.
    return cost + (m_bounds.contains(box) ? 0 : 5);
}

void LabelLayout::add(BoxesByCell& boxes, const QRectF& box)
{
    forEachCellUnder(box, [&](QPoint cell) {
        if (const QRectF part = box & QRectF(cell, QSizeF(1, 1)); !part.isEmpty())
            boxes[cell].push_back(part);
    });
}

double LabelLayout::coveredIn(const BoxesByCell& boxes, const QRectF& box)
{
    double area = 0;
    forEachCellUnder(box, [&](QPoint cell) {
        const auto found = boxes.constFind(cell);
        for (size_t i = 0; found != boxes.cend() && i < found->size(); ++i) {
            const QRectF shared = (*found)[i] & box;
            area += shared.width() * shared.height();
        }
    });
    return area;
}

} // namespace kostka::dungeon
