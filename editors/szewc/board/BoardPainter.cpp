#include "editors/szewc/board/BoardPainter.h"

#include "editors/common/Colours.h"
#include "editors/common/widgets/Verdict.h"
#include "editors/szewc/Wording.h"
#include "editors/szewc/board/PlayerLook.h"

#include <QPainterPath>
#include <QWidget>

#include <ranges>

namespace kostka::szewc {
namespace {

// In boxes.
constexpr double lineWidth = 0.075;
constexpr double dotRadius = 0.07;
constexpr double tileSize = 0.78;
constexpr double ribbonWidth = 0.2;

constexpr double paperRounding = 10;

QColor colourOfFormation(const Formation& formation, const BoardInks& inks)
{
    switch (formation.kind) {
    case Formation::Kind::Opened: return inks.bad;
    case Formation::Kind::Loop: return inks.loop;
    case Formation::Kind::Chain: break;
    }
    return formation.isLong() ? inks.longChain : inks.indifferent;
}

QRectF rectAround(QPointF centre, double width, double height)
{
    return {centre.x() - width / 2, centre.y() - height / 2, width, height};
}

QLineF middlePartOf(const QLineF& line, double share)
{
    return {line.pointAt(0.5 - share / 2), line.pointAt(0.5 + share / 2)};
}

} // namespace

BoardPainter::BoardPainter(QWidget* widget, const BoardGeometry& geometry, const BoardScene& scene)
    : m_painter(widget)
    , m_palette(widget->palette())
    , m_geometry(geometry)
    , m_scene(scene)
    , m_board(scene.game.board())
    , m_shape(m_board.shape())
    , m_cells(geometry.visibleCells())
{
    m_painter.setRenderHint(QPainter::Antialiasing);
}

void BoardPainter::paint(std::optional<Edge> cursor, double growth)
{
    paintLabels();

    m_painter.setPen(m_scene.isBeingEdited ? QPen(m_palette.highlight(), 2, Qt::DashLine) : QPen(m_palette.mid(), 1));
    m_painter.setBrush(m_palette.base());
    m_painter.drawRoundedRect(m_geometry.paperRect(), paperRounding, paperRounding);
    m_painter.setClipRect(m_geometry.paperRect().adjusted(1, 1, -1, -1));

    paintBoxes(growth);
    if (m_scene.showsChains) {
        for (const Formation& formation : formationsOf(m_board))
            paintFormation(formation);
    }
    paintEdges(cursor, growth);
    paintDots();
    if (m_shape.isTorus())
        paintMargin();
    paintValues();

    m_painter.setClipping(false);
    if (const Game& game = m_scene.game; game.isOver() && !m_scene.isBeingEdited) {
        const Player winner = game.leader().value_or(Player::First);
        paintVerdict(m_painter, m_geometry.boardRect(), verdictOf(game).toString(),
                     QString("%1 : %2").arg(game.score(winner)).arg(game.score(opponentOf(winner))));
    }
}

template <class Visit>
void BoardPainter::forEachEdge(const Visit& visit) const
{
    for (const QPoint cell : m_cells) {
        for (const Orientation orientation : {Orientation::Horizontal, Orientation::Vertical}) {
            const EdgePlace place{orientation, cell.x(), cell.y()};
            if (const auto edge = m_shape.edgeAt(place))
                visit(*edge, m_geometry.lineOf(place));
        }
    }
}

void BoardPainter::stroke(const QLineF& line, const QColor& colour, double width, Qt::PenStyle style)
{
    m_painter.setPen(QPen(colour, width * m_geometry.cellSize(), style, Qt::RoundCap));
    m_painter.drawLine(line);
}

void BoardPainter::useFontOfHeight(double boxes, bool isBold)
{
    constexpr int smallestLegible = 10;

    QFont font = m_painter.font();
    font.setPixelSize(std::max(qRound(boxes * m_geometry.cellSize()), smallestLegible));
    font.setBold(isBold);
    m_painter.setFont(font);
}

void BoardPainter::paintLabels()
{
    const QRectF paper = m_geometry.paperRect();
    const double size = m_geometry.labelSize();
    const auto write = [&](QPointF centre, const QString& label) {
        m_painter.drawText(rectAround(centre, size, size), Qt::AlignCenter | Qt::TextDontClip, label);
    };

    m_painter.setPen(faded(m_palette.windowText().color(), 0.7));
    const QPoint corner = m_cells.front() + QPoint(1, 1);
    for (const QPoint cell : m_cells) {
        const auto box = m_shape.boxAt(cell.x(), cell.y());
        const QPointF centre = m_geometry.centreOf(cell);
        if (!box || !m_geometry.isOnBoard(centre))
            continue;

        if (cell.y() == corner.y())
            write({centre.x(), paper.top() - size / 2}, columnName(box->value % m_shape.width));
        if (cell.x() == corner.x())
            write({paper.left() - size / 2, centre.y()}, QString::number(box->value / m_shape.width + 1));
    }
}

void BoardPainter::paintBoxes(double growth)
{
    const double size = tileSize * m_geometry.cellSize();
    for (const QPoint cell : m_cells) {
        const auto box = m_shape.boxAt(cell.x(), cell.y());
        if (!box || m_board.missingEdges(*box) > 0)
            continue;

        const QPointF centre = m_geometry.centreOf(cell);
        if (const auto owner = m_scene.game.ownerOf(*box)) {
            const double grown =
                m_shape.edgesOf(*box).contains(m_scene.game.moves().last().edge) ? size * growth : size;
            paintTile(m_painter, rectAround(centre, grown, grown), *owner);
        } else {
            m_painter.setPen(Qt::NoPen);
            m_painter.setBrush(faded(m_palette.text().color(), 0.18));
            m_painter.drawRoundedRect(rectAround(centre, size, size), size / 8, size / 8);
        }
    }
}

void BoardPainter::paintFormation(const Formation& formation)
{
    QPainterPath ribbon;
    std::vector<QPointF> middles;
    for (const QPoint cell : m_cells) {
        const auto box = m_shape.boxAt(cell.x(), cell.y());
        if (!box || std::ranges::count(formation.boxes, *box) == 0)
            continue;

        const auto [x, y] = cell;
        const QPointF centre = m_geometry.centreOf(cell);
        QPolygonF way;
        for (const EdgePlace side : {EdgePlace{Orientation::Horizontal, x, y},
                                     {Orientation::Horizontal, x, y + 1},
                                     {Orientation::Vertical, x, y},
                                     {Orientation::Vertical, x + 1, y}}) {
            if (!m_board.isDrawn(m_shape.edgeAt(side).value()))
                way << m_geometry.lineOf(side).center() << centre;
        }
        ribbon.addPolygon(way);

        if (*box == formation.boxes[formation.boxes.size() / 2])
            middles.push_back(centre);
    }

    m_painter.strokePath(ribbon, QPen(faded(colourOfFormation(formation, m_scene.inks), 0.4),
                                      ribbonWidth * m_geometry.cellSize(), Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin));
    for (const QPointF centre : middles)
        paintLength(formation, centre);
}

/// A chain's length stands in a square, a loop's in a circle, and that of boxes to take before an exclamation mark.
void BoardPainter::paintLength(const Formation& formation, QPointF centre)
{
    useFontOfHeight(0.22, true);
    const QString words = QString::number(formation.length()) + (formation.kind == Formation::Kind::Opened ? "!" : "");
    const double height = m_painter.fontMetrics().height() * 1.3;
    const double width = std::max(height, m_painter.fontMetrics().horizontalAdvance(words) + height / 4);
    const double rounding = height / (formation.kind == Formation::Kind::Loop ? 2 : 8);

    m_painter.setPen(Qt::NoPen);
    m_painter.setBrush(colourOfFormation(formation, m_scene.inks));
    m_painter.drawRoundedRect(rectAround(centre, width, height), rounding, rounding);
    m_painter.setPen(Qt::white);
    m_painter.drawText(rectAround(centre, width, height), Qt::AlignCenter, words);
}

void BoardPainter::paintEdges(std::optional<Edge> cursor, double growth)
{
    const QColor ink = m_palette.text().color();
    const QList<DrawnEdge> lastTurn = m_scene.game.lastTurn();

    forEachEdge([&](Edge edge, const QLineF& line) {
        const bool isDrawn = m_board.isDrawn(edge);
        const double cursorWidth = (isDrawn ? 3 : 2) * lineWidth; // it must show round the last turn's thick line
        if (edge == cursor && m_scene.isBeingEdited)
            stroke(line, faded(m_palette.highlight().color(), 0.5), cursorWidth);
        else if (edge == cursor && !m_board.isFull())
            stroke(line, isDrawn ? faded(ink, 0.25) : faded(colourOf(m_scene.game.mover()), 0.45), cursorWidth);

        if (!isDrawn) {
            stroke(line, faded(ink, 0.26), lineWidth / 4);
        } else if (std::ranges::count(lastTurn, edge, &DrawnEdge::edge) == 0) {
            stroke(line, faded(ink, 0.85), lineWidth);
        } else {
            const QLineF grown = middlePartOf(line, edge == lastTurn.last().edge ? growth : 1);
            stroke(grown, colourOf(lastTurn.last().player), 1.7 * lineWidth);
            stroke(middlePartOf(grown, 0.6), Qt::white, lineWidth / 3);
        }

        if (edge == m_scene.advice)
            stroke(line, m_scene.inks.advice, 1.2 * lineWidth, Qt::DotLine);
    });
}

void BoardPainter::paintDots()
{
    const double radius = dotRadius * m_geometry.cellSize();

    m_painter.setPen(Qt::NoPen);
    m_painter.setBrush(m_palette.text());
    for (const QPoint cell : m_cells) {
        if (m_shape.isTorus() || m_geometry.isOnBoard(m_geometry.dotAt(cell)))
            m_painter.drawEllipse(m_geometry.dotAt(cell), radius, radius);
    }
}

void BoardPainter::paintMargin()
{
    const double overlap = lineWidth * m_geometry.cellSize();
    QPainterPath margin;
    margin.addRect(m_geometry.paperRect());
    margin.addRect(m_geometry.boardRect().adjusted(-overlap, -overlap, overlap, overlap));
    m_painter.fillPath(margin, faded(m_palette.window().color(), 0.72));
}

/// The best moves are filled and bold.
void BoardPainter::paintValues()
{
    if (m_scene.margins.empty())
        return;

    const int best = std::ranges::max(m_scene.margins | std::views::values);
    const BoardInks& inks = m_scene.inks;
    const bool isDark = m_palette.base().color().lightnessF() < 0.5;

    forEachEdge([&](Edge edge, const QLineF& line) {
        const auto known = m_scene.margins.find(edge);
        if (known == m_scene.margins.end() || !m_geometry.isOnBoard(line.center()))
            return;

        const int margin = known->second;
        const QColor colour = margin > 0 ? inks.good : margin < 0 ? inks.bad : inks.indifferent;
        const QString words = signedNumber(margin);

        useFontOfHeight(0.17, margin == best);
        const double height = m_painter.fontMetrics().height() + 2;
        const QRectF pill =
            rectAround(line.center(), m_painter.fontMetrics().horizontalAdvance(words) + height / 2, height);

        m_painter.setPen(colour);
        m_painter.setBrush(margin == best ? colour : m_palette.base().color());
        m_painter.drawRoundedRect(pill, height / 3, height / 3);
        m_painter.setPen(margin == best ? Qt::white : isDark ? colour.lighter(170) : colour);
        m_painter.drawText(pill, Qt::AlignCenter, words);
    });
}

} // namespace kostka::szewc
