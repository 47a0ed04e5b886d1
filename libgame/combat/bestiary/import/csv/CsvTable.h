#pragma once

#include "libgame/core/Result.h"

#include <QStringList>

namespace kostka::combat {

struct CsvRow
{
    qsizetype line = 0;
    QStringList cells; ///< trimmed
};

/// The rows that are not blank.
struct CsvTable
{
    QList<CsvRow> rows;
    qsizetype width = 0;         ///< the number of cells that most rows have
    qsizetype openQuoteLine = 0; ///< where a quote opens that is never closed
    bool endsInLineBreak = true;
};

/// Finds out whether commas, semicolons, tabs or bars part the cells. Refuses what is beyond the limits.
Result<CsvTable> splitCsv(const QString& text);

/// The same for a whole file. Refuses an empty file, and a quote that is never closed.
Result<CsvTable> readCsv(QString text);

/// One row, with its line end. Text that a spreadsheet would run as a formula gets an apostrophe first,
/// which reading takes off again.
QString csvLine(const QStringList& cells);

/// The same with tabs, and without a line end.
QString tsvLine(const QStringList& cells);

} // namespace kostka::combat
