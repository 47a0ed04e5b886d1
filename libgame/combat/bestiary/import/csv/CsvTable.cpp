#include "libgame/combat/bestiary/import/csv/CsvTable.h"

#include "libgame/combat/bestiary/import/Import.h"
#include "libgame/core/Limits.h"

#include <QMap>
#include <QRegularExpression>

namespace kostka::combat {
namespace {

bool beginsLikeFormula(QStringView cell)
{
    while (cell.startsWith(u'\''))
        cell = cell.sliced(1);
    cell = cell.trimmed();
    return !cell.isEmpty() && QStringView(u"=+-@").contains(cell.front());
}

/// A header, and titles above it.
constexpr int mostOtherRows = 100;

class CsvSplitter
{
public:
    CsvSplitter(QStringView text, QChar separator)
        : m_text(text)
        , m_separator(separator)
    {}

    Result<CsvTable> split()
    {
        static const QRegularExpression rule(R"(^((:?-{3,}+:?|={3,}+)++|```\w*)$)");

        QMap<qsizetype, qsizetype> widths;
        for (; m_at < m_text.size(); ++m_line) {
            CsvRow row{m_line};
            const qsizetype start = m_at;
            do {
                row.cells << cell();
                if (m_cells + row.cells.size() > limits::cells)
                    return fail(
                        translate("Bestiary", "The table has more than the limit of %1 cells.").arg(limits::cells));
            } while (m_at++ < m_text.size() && m_text[m_at - 1] == m_separator);
            if (m_at - start > limits::recordMebibytes * limits::mebibyte)
                return fail(Error{recordTooLarge()}.atLine(row.line));
            m_cells += row.cells.size();

            const QString joined = row.cells.join(QString());
            if (joined.isEmpty() || joined.contains(rule) ||
                (m_table.rows.isEmpty() && row.cells.first().startsWith("sep=")))
                continue;
            if (m_table.rows.size() > limits::records + mostOtherRows)
                return fail(tooManyRecords());

            ++widths[row.cells.size()];
            m_table.rows << row;
        }

        // A lone cell is a title, unless there is nothing else.
        for (const qsizetype width : widths.keys()) {
            if (m_table.width <= 1 || widths[width] >= widths[m_table.width])
                m_table.width = width;
        }
        m_table.endsInLineBreak = m_text.endsWith(u'\n');
        return m_table;
    }

private:
    bool isAt(QChar letter) const { return m_at < m_text.size() && m_text[m_at] == letter; }

    QString cell()
    {
        while (isAt(u' '))
            ++m_at;

        QString text = isAt(u'"') ? quoted() : QString();
        const qsizetype start = m_at;
        while (m_at < m_text.size() && !isAt(m_separator) && !isAt(u'\n'))
            ++m_at;

        const QStringView rest = m_text.sliced(start, m_at - start);
        text = text.isEmpty() ? rest.trimmed().toString() : text.append(rest).trimmed();
        return text.startsWith(u'\'') && beginsLikeFormula(text) ? text.sliced(1) : text;
    }

    QString quoted()
    {
        const qsizetype firstLine = m_line;
        QString text;
        for (++m_at; m_at < m_text.size();) {
            const QChar letter = m_text[m_at++];
            if (letter == u'"' && !isAt(u'"'))
                return text;
            m_at += letter == u'"' ? 1 : 0;
            m_line += letter == u'\n' ? 1 : 0;
            text += letter;
        }
        m_table.openQuoteLine = firstLine;
        return text;
    }

    QStringView m_text;
    QChar m_separator;
    qsizetype m_at = 0;
    qsizetype m_line = 1;
    qsizetype m_cells = 0;
    CsvTable m_table;
};

QString rowOfText(const QStringList& cells, QChar separator, const QRegularExpression& needsQuotes)
{
    static const QRegularExpression number(R"(\A-\d+\z)");

    QStringList written;
    for (QString cell : cells) {
        if (beginsLikeFormula(cell) && !cell.contains(number))
            cell.prepend(u'\'');
        written << (cell.contains(needsQuotes) ? u'"' + cell.replace("\"", "\"\"") + u'"' : cell);
    }
    return written.join(separator);
}

} // namespace

Result<CsvTable> splitCsv(const QString& text)
{
    constexpr qsizetype sampleSize = 16LL * 1024;
    constexpr qsizetype wideRow = 20;

    // Choose the separator that gives the most rows the same number of cells. The comma loses a tie, because it also
    // occurs in numbers and names.
    QChar best = u',';
    std::tuple<bool, qsizetype, bool> bestScore;
    for (const QChar separator : QStringView(u"\t;|,")) {
        const CsvTable sample = CsvSplitter(QStringView(text).left(sampleSize), separator).split().value();
        const auto isRegular = [&](const CsvRow& row) { return sample.width > 1 && row.cells.size() == sample.width; };
        const qsizetype regular = std::ranges::count_if(sample.rows, isRegular);

        // Cells of many lines leave few rows in the sample, the last one cut off. Those still win if they are wide.
        const bool isSure = sample.width >= wideRow && regular > 1 && regular >= sample.rows.size() - 1;
        const std::tuple score{isSure, regular, sample.width > 2};
        if (score > bestScore) {
            best = separator;
            bestScore = score;
        }
    }
    return CsvSplitter(text, best).split();
}

Result<CsvTable> readCsv(QString text)
{
    constexpr QChar dosEndOfFile(0x1a);
    auto table = splitCsv(text.remove(dosEndOfFile).remove(QChar::ByteOrderMark));
    if (table && table->rows.isEmpty())
        return fail(translate("Core", "The file is empty."));
    if (table && table->openQuoteLine > 0)
        return fail(Error{translate("Bestiary", "A quotation mark opens here and is never closed.")}.atLine(
            table->openQuoteLine));
    return table;
}

QString csvLine(const QStringList& cells)
{
    static const QRegularExpression special(R"([",;|\t\r\n])");
    return rowOfText(cells, u',', special) + "\r\n";
}

QString tsvLine(const QStringList& cells)
{
    static const QRegularExpression special(R"(\A"|[\t\r\n])");
    return rowOfText(cells, u'\t', special);
}

} // namespace kostka::combat
