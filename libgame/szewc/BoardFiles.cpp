#include "libgame/szewc/BoardFiles.h"

#include "libgame/core/files/TextDecoding.h"

#include <QDataStream>
#include <QRegularExpression>
#include <QtEndian>

namespace kostka::szewc {
namespace {

/// Spreadsheets put quotes round a line, and tabs, commas or semicolons between its words.
const QRegularExpression& positionLinePattern()
{
    static const QRegularExpression pattern(
        R"(^[\h"]*((?:torus|flat)(?:[\h",;]+[0-9]+){2}(?:[\h",;]+[0-9][^\s",;]*){1,2}))",
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::MultilineOption);
    return pattern;
}

/// Rows and columns count from 1.
struct ContestPair
{
    qint16 row = 0;
    qint16 column = 0;
};

constexpr qsizetype contestPairBytes = 4;

ContestPair contestPairAt(const QByteArray& bytes, qsizetype offset)
{
    return {qFromLittleEndian<qint16>(bytes.constData() + offset),
            qFromLittleEndian<qint16>(bytes.constData() + offset + sizeof(qint16))};
}

/// A box's own pair names its left edge. With the board's size added, it names its top.
std::optional<Edge> edgeOfContestPair(const Shape& shape, ContestPair pair)
{
    const bool isTop = pair.row > shape.height;
    const EdgePlace place{isTop ? Orientation::Horizontal : Orientation::Vertical,
                          pair.column - 1 - (isTop ? shape.width : 0), pair.row - 1 - (isTop ? shape.height : 0)};

    const auto edge = shape.edgeAt(place);
    return edge && shape.placeOf(*edge) == place ? edge : std::nullopt;
}

} // namespace

bool isPositionText(const QByteArray& bytes)
{
    // Only the beginning is decoded, because every file that is opened goes through this test.
    constexpr qsizetype bytesLookedAt = 4096;
    return decodeText(bytes.left(bytesLookedAt)).value_or(QString()).contains(positionLinePattern());
}

Result<Board> readPositionText(const QByteArray& bytes)
{
    static const QRegularExpression separators(R"([\h",;]+)");

    return decodeText(bytes).and_then([](const QString& text) -> Result<Board> {
        const auto lineOf = [&](const QRegularExpressionMatch& match) {
            return QStringView(text).left(match.capturedStart()).count(u'\n') + 1;
        };

        const auto found = positionLinePattern().match(text);
        if (!found.hasMatch())
            return Board::parse(text);
        if (const auto second = positionLinePattern().match(text, found.capturedEnd()); second.hasMatch())
            return fail(Error{translate("Szewc", "This is a second position. Keep only one.")}.atLine(lineOf(second)));

        return Board::parse(found.captured(1).replace(separators, " ")).map_error([&](const Error& error) {
            return error.atLine(lineOf(found));
        });
    });
}

QByteArray writePositionText(const Board& board)
{
    return board.toString().toLatin1() + '\n';
}

bool isContestBoard(const QByteArray& bytes)
{
    if (bytes.size() < contestPairBytes)
        return false;

    // The file has no mark of its own, but its first numbers are too small to be the letters of a text in UTF-16.
    const auto isSmall = [](int number) { return number > 0 && number <= 2 * Shape::longestSide; };
    const auto [rows, columns] = contestPairAt(bytes, 0);
    const bool isLineBreak = rows == '\r' && columns == '\n';
    return isSmall(rows) && isSmall(columns) && !isLineBreak;
}

Result<Board> readContestBoard(const QByteArray& bytes)
{
    if (bytes.isEmpty() || bytes.size() % contestPairBytes != 0)
        return fail(translate("Szewc", "The board file is cut off in the middle of a pair of numbers."));

    const auto [rows, columns] = contestPairAt(bytes, 0);
    if (std::min(rows, columns) < 1 || std::max(rows, columns) > Shape::longestSide)
        return fail(translate("Szewc", "A board's width and height go from 1 to %1.").arg(Shape::longestSide));

    Board board({Topology::Torus, columns, rows});
    for (qsizetype offset = contestPairBytes; offset < bytes.size(); offset += contestPairBytes) {
        const ContestPair pair = contestPairAt(bytes, offset);
        const auto edge = edgeOfContestPair(board.shape(), pair);
        if (!edge) {
            return fail(translate("Szewc", "The pair (%1, %2) at byte %3 is no edge of this board.")
                            .arg(pair.row)
                            .arg(pair.column)
                            .arg(offset));
        }
        if (!board.isDrawn(*edge))
            board.draw(*edge);
    }
    return board;
}

Result<QByteArray> writeContestBoard(const Board& board)
{
    const Shape& shape = board.shape();
    if (!shape.isTorus())
        return fail(translate("Szewc", "A 1990s board file holds only a torus. Export a flat board as text."));

    QByteArray bytes;
    QDataStream stream(&bytes, QDataStream::WriteOnly);
    stream.setByteOrder(QDataStream::LittleEndian);
    stream << qint16(shape.height) << qint16(shape.width);

    for (Edge edge; edge.value < shape.edgeCount(); ++edge.value) {
        const auto [orientation, x, y] = shape.placeOf(edge);
        const bool isTop = orientation == Orientation::Horizontal;
        if (board.isDrawn(edge))
            stream << qint16(y + 1 + (isTop ? shape.height : 0)) << qint16(x + 1 + (isTop ? shape.width : 0));
    }
    return bytes;
}

} // namespace kostka::szewc
