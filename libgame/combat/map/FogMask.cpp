#include "libgame/combat/map/FogMask.h"

#include "libgame/combat/map/Geometry.h"
#include "libgame/core/Codecs.h"

#include <algorithm>

namespace kostka::combat {

namespace {

constexpr QRect anyMapsSquares(0, 0, FogMask::mostSquaresAcross, FogMask::mostSquaresAcross);

/// "0*12 ff00ff ffffffffffffffff*3": the squares in hexadecimal, each with how often it is repeated.
QString textOfRow(const QList<FogMask::Spots>& row)
{
    QStringList runs;
    for (auto first = row.begin(); first != row.end();) {
        const auto end = std::find_if(first, row.end(), [&](FogMask::Spots each) { return each != *first; });
        runs << QString::number(*first, 16) + (end - first > 1 ? u'*' + QString::number(end - first) : QString());
        first = end;
    }
    return runs.join(u' ');
}

Result<QList<FogMask::Spots>> rowOfText(const QString& text)
{
    QList<FogMask::Spots> row;
    for (const QStringView run : QStringView(text).tokenize(u' ', Qt::SkipEmptyParts)) {
        const qsizetype star = run.indexOf(u'*');
        bool isNumber = false;
        const FogMask::Spots spots = (star < 0 ? run : run.first(star)).toULongLong(&isNumber, 16);
        const int count = star < 0 ? 1 : run.sliced(star + 1).toInt();
        if (!isNumber || count < 1 || count > FogMask::mostSquaresAcross - row.size())
            return fail(translate("BattleMap", "This is no row of fog."));
        row.insert(row.size(), count, spots);
    }
    return row;
}

} // namespace

FogMask FogMask::ofSquares(const QRect& squares)
{
    FogMask mask;
    if (const QRect inside = squares & anyMapsSquares; !squares.isEmpty() && !inside.isEmpty()) {
        mask.m_rows.resize(inside.top());
        mask.m_rows.insert(inside.top(), inside.height(),
                           QList<Spots>(inside.left(), 0) + QList<Spots>(inside.width(), wholeSquare));
    }
    return mask;
}

FogMask FogMask::ofStroke(const QList<QPointF>& path, double radius)
{
    constexpr double halfDiagonal = 0.71;
    FogMask mask;
    for (const QLineF& line : linesAlong(path)) {
        const QRect near = squaresAround(line, radius) & anyMapsSquares;
        for (int y = near.top(); y <= near.bottom(); ++y) {
            for (int x = near.left(); x <= near.right(); ++x) {
                const double distance = distanceTo(line, middleOfSquare({x, y}));
                Spots spots = distance + halfDiagonal < radius ? wholeSquare : mask.at({x, y});
                for (int bit = 0;
                     spots != wholeSquare && distance - halfDiagonal < radius && bit < spotsAcross * spotsAcross;
                     ++bit) {
                    const QPointF spot = middleOfSquare({bit % spotsAcross, bit / spotsAcross}) / spotsAcross;
                    spots |= Spots(distanceTo(line, QPointF(x, y) + spot) <= radius) << bit;
                }
                mask.add({x, y}, spots);
            }
        }
    }
    return mask;
}

FogMask::Spots FogMask::at(QPoint square) const
{
    return square.y() >= 0 && square.y() < m_rows.size() ? m_rows[square.y()].value(square.x()) : 0;
}

bool FogMask::contains(QPointF place) const
{
    const QPoint square = squareAt(place);
    const Spots spots = at(square);
    const QPoint spot = squareAt((place - square) * spotsAcross);
    return spots != 0 && (spots >> (spotsAcross * spot.y() + spot.x()) & 1) != 0;
}

QRect FogMask::bounds() const
{
    QRect bounds;
    for (int y = 0; y < m_rows.size(); ++y) {
        const QList<Spots>& row = m_rows[y];
        const auto first = int(std::ranges::find_if(row, std::identity()) - row.begin());
        if (!row.isEmpty())
            bounds |= QRect(first, y, int(row.size()) - first, 1);
    }
    return bounds;
}

void FogMask::add(QPoint square, Spots spots)
{
    if ((spots & ~at(square)) == 0 || !anyMapsSquares.contains(square))
        return;
    if (m_rows.size() <= square.y())
        m_rows.resize(square.y() + 1);
    QList<Spots>& row = m_rows[square.y()];
    if (row.size() <= square.x())
        row.resize(square.x() + 1, 0);
    row[square.x()] |= spots;
}

FogMask& FogMask::operator|=(const FogMask& other)
{
    if (isEmpty())
        return *this = other;
    for (int y = 0; y < other.m_rows.size(); ++y) {
        // From the end, so that a row grows only once.
        for (int x = int(other.m_rows[y].size()) - 1; x >= 0; --x)
            add({x, y}, other.m_rows[y][x]);
    }
    return *this;
}

FogMask& FogMask::operator&=(const FogMask& other)
{
    FogMask outside = *this;
    return *this -= (outside -= other);
}

FogMask& FogMask::operator-=(const FogMask& other)
{
    for (int y = 0; y < std::min(m_rows.size(), other.m_rows.size()); ++y) {
        for (int x = 0; x < std::min(m_rows.at(y).size(), other.m_rows[y].size()); ++x) {
            if (const Spots shared = m_rows.at(y).at(x) & other.m_rows[y][x]; shared != 0)
                m_rows[y][x] &= ~shared;
        }
    }
    trim();
    return *this;
}

void FogMask::trim()
{
    for (QList<Spots>& row : m_rows) {
        while (row.endsWith(0))
            row.removeLast();
    }
    while (!m_rows.isEmpty() && m_rows.constLast().isEmpty())
        m_rows.removeLast();
}

Codec<FogMask> FogMask::codec()
{
    const auto row = codec::storedAs<QList<Spots>>(codec::identifier(), textOfRow, rowOfText);
    return codec::storedAs<FogMask>(codec::list(row, 0, mostSquaresAcross), &FogMask::m_rows,
                                    [](const QList<QList<Spots>>& rows) {
                                        FogMask mask;
                                        mask.m_rows = rows;
                                        mask.trim();
                                        return mask;
                                    });
}

} // namespace kostka::combat
