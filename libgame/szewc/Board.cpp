#include "libgame/szewc/Board.h"

#include <QRegularExpression>

namespace kostka::szewc {

Board::Board(Shape shape)
    : m_shape(shape)
{
    for (int box = 0; box < shape.boxCount(); ++box)
        m_missing[box] = qint8(shape.edgesOf(Box(box)).size());
}

Result<Board> Board::parse(const QString& position)
{
    static const QRegularExpression pattern("^(torus|flat) ([0-9]+) ([0-9]+) ([01]+) ([01]+)$");

    const auto match = pattern.match(position.simplified().toLower());
    if (!match.hasMatch())
        return fail(translate("Szewc", "Expected a position such as “torus 2 2 0100 0010”."));

    const Shape shape{match.captured(1) == "torus" ? Topology::Torus : Topology::Flat, match.captured(2).toInt(),
                      match.captured(3).toInt()};
    if (std::min(shape.width, shape.height) < 1 || std::max(shape.width, shape.height) > Shape::longestSide)
        return fail(translate("Szewc", "A board's width and height go from 1 to %1.").arg(Shape::longestSide));

    const QString bits = match.captured(4) + match.captured(5);
    if (match.capturedLength(4) != shape.horizontalEdgeCount() || bits.size() != shape.edgeCount()) {
        return fail(translate("Szewc", "Wrong number of edges. This board has horizontal: %1, vertical: %2.")
                        .arg(shape.horizontalEdgeCount())
                        .arg(shape.edgeCount() - shape.horizontalEdgeCount()));
    }

    Board board(shape);
    for (int edge = 0; edge < shape.edgeCount(); ++edge) {
        if (bits[edge] == u'1')
            board.draw(Edge(edge));
    }
    return board;
}

QString Board::toString() const
{
    QString bits;
    for (int edge = 0; edge < m_shape.edgeCount(); ++edge)
        bits += m_drawn[edge] ? u'1' : u'0';
    bits.insert(m_shape.horizontalEdgeCount(), u' ');

    return QString("%1 %2 %3 %4")
        .arg(m_shape.isTorus() ? "torus" : "flat")
        .arg(m_shape.width)
        .arg(m_shape.height)
        .arg(bits);
}

std::vector<Edge> Board::freeEdges() const
{
    std::vector<Edge> edges;
    for (int edge = 0; edge < m_shape.edgeCount(); ++edge) {
        if (!m_drawn[edge])
            edges.emplace_back(edge);
    }
    return edges;
}

int Board::draw(Edge edge)
{
    Q_ASSERT(!isDrawn(edge));
    m_drawn.set(edge.value);

    int closed = 0;
    for (const Box box : m_shape.boxesBeside(edge)) {
        if (--m_missing[box.value] == 0)
            ++closed;
    }
    return closed;
}

} // namespace kostka::szewc
