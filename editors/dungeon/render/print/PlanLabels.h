#pragma once

#include <QHash>
#include <QRectF>
#include <QString>

#include <optional>
#include <vector>

class QPainter;

namespace kostka::dungeon {

/// A number on a printed plan. Its sizes are in cells.
struct PlanLabel
{
    enum class Kind {
        Key,      ///< of an entry in the key
        LargeKey, ///< the same, where it has a square to itself
        Sector,
        Target, ///< the sector that stairs, an exit or a wire lead to
    };

    Kind kind = Kind::Key;
    QString text;
    QRectF box;
    QPoint cell;                 ///< what it belongs to
    std::optional<QPointF> wire; ///< where a wire begins that ends at it

    static PlanLabel at(QPointF centre, Kind kind, const QString& text, QPoint cell);
    /// One that had to leave its square gets a line to it.
    void paint(QPainter& painter) const;
};

/// Finds each label the nearest place where it covers no other label, and as little as may be of the symbols.
class LabelLayout
{
public:
    /// `bounds` are those of the layer.
    explicit LabelLayout(const QRect& bounds)
        : m_bounds(bounds)
    {}

    void addSymbol(const QRectF& box) { add(m_symbols, box); }
    bool isFree(const QRectF& box) const { return coveredIn(m_symbols, box) + coveredIn(m_labels, box) == 0; }
    PlanLabel place(PlanLabel label);

private:
    using BoxesByCell = QHash<QPoint, std::vector<QRectF>>;

    static void add(BoxesByCell& boxes, const QRectF& box);
    /// The area of them that a box covers.
    static double coveredIn(const BoxesByCell& boxes, const QRectF& box);
    double costOf(const QRectF& box, const PlanLabel& label) const;

    QRectF m_bounds;
    BoxesByCell m_symbols;
    BoxesByCell m_labels;
    /// A map that is crammed with wires must not take minutes. When these are used up, labels stay where they are.
    qint64 m_triesLeft = 4'000'000;
};

} // namespace kostka::dungeon
