#pragma once

#include "libgame/combat/bestiary/import/Import.h"
#include "libgame/combat/bestiary/import/csv/CsvColumns.h"
#include "libgame/combat/bestiary/import/csv/CsvTable.h"

namespace kostka::combat {

enum class DexterityAs { Score, Modifier };

/// How the cells of a table become creatures. It is guessed, and the user may correct it.
struct CsvMapping
{
    QList<Column> columns;
    qsizetype firstRow = 0; ///< the rows before it are a title
    bool hasHeader = true;  ///< whether the first row is one
    DexterityAs dexterity = DexterityAs::Score;
    bool isParty = false; ///< all rows are player characters
    QList<Text> guesses;  ///< the choices that the table left open
    Text dexterityGuess;  ///< the same for `dexterity`

    /// Takes the meaning away from whatever column had it.
    void assign(qsizetype index, Column column);
    qsizetype firstDataRow() const { return firstRow + (hasHeader ? 1 : 0); }
};

/// What a header means; Column::Ignored if it is unknown.
Column columnCalled(const QString& header);

/// Whether it has headers that we know, or else regular rows with a name and a number.
bool looksLikeCreatureTable(const CsvTable& table);

CsvMapping guessMapping(const CsvTable& table);

/// The mapping with `dexterity` guessed anew for its columns.
CsvMapping withDexterityGuessed(const CsvTable& table, CsvMapping mapping);

/// Names the columns that hold something and have no meaning. For when the user has not seen the mapping.
QList<Error> omissionsOfMapping(const CsvTable& table, const CsvMapping& mapping);

Result<Import> importTable(const CsvTable& table, const CsvMapping& mapping);

} // namespace kostka::combat
