#include "libgame/combat/bestiary/import/csv/CsvMapping.h"

#include "libgame/combat/bestiary/import/FigureReader.h"
#include "libgame/combat/bestiary/import/Formats.h"
#include "libgame/combat/bestiary/import/Wording.h"

#include <QDate>
#include <QLocale>
#include <QRegularExpression>

namespace kostka::combat {
namespace {

int monthCalled(const QString& word)
{
    static const QStringList numerals{"i", "ii", "iii", "iv", "v", "vi", "vii", "viii"};
    for (const auto language : {QLocale::English, QLocale::Czech, QLocale::Polish, QLocale::Dutch, QLocale::German}) {
        for (int month = 1; month <= numerals.size(); ++month) {
            if (word == numerals[month - 1] ||
                (word.size() >= 3 &&
                 QLocale(language).standaloneMonthName(month).startsWith(word, Qt::CaseInsensitive)))
                return month;
        }
    }
    return 0;
}

/// A spreadsheet turns 1/4 into the 4th of January or the 1st of April. Empty if the cell is no such date.
QString ratingOfDate(const QString& cell)
{
    static const QRegularExpression date(
        R"(^(?:\d{4}[-/.] ?)?(\d\d?|\p{L}++)(?:[-/ ]|\. ?)(\d\d?|\p{L}++)\.?(?:[-/., ] ?(?:\d{4}|\d\d))?(?:[ T]0?0:00.*)?$)");
    static const QRegularExpression plain(R"(^\d*+[/.,]?\d*+$)");

    // It may also show the date as its count of days, or without the year.
    constexpr int year2000 = 36'526;
    constexpr int year2100 = 73'051;
    std::array<int, 2> parts{};
    if (const int days = cell.toInt(); days >= year2000 && days < year2100) {
        const QDate day = QDate(2000, 1, 1).addDays(days - year2000);
        parts = {day.day(), day.month()};
    } else if (const auto match = date.match(cell.toLower()); match.hasMatch() && !cell.contains(plain)) {
        for (int i = 0; i < 2; ++i) {
            const QString part = match.captured(i + 1);
            parts[i] = part.front().isDigit() ? part.toInt() : monthCalled(part);
        }
    }

    const auto [one, denominator] = std::ranges::minmax(parts);
    return one == 1 && QList{2, 3, 4, 6, 8}.contains(denominator) ? QString("1/%1").arg(denominator) : QString();
}

class RowReader
{
public:
    RowReader(const CsvTable& table, const CsvMapping& mapping)
        : m_table(table)
        , m_mapping(mapping)
        , m_headers(mapping.hasHeader ? table.rows.value(mapping.firstRow).cells : QStringList())
    {}

    /// Whether the row is no creature, but a repeated header, a sum or a remark.
    bool isFurniture(const CsvRow& row) const
    {
        static const QStringList sums{"total", "totals", "total:", "grand total", "sum", "average"};
        const QString& first = row.cells.first();
        const bool isRemark = first.startsWith(u'#') && (filledCells(row) == 1 || row.cells.size() != m_table.width);

        // A row named "Total" is still a creature if it fills the player-character column, as our own export does.
        const bool isSum =
            sums.contains(first, Qt::CaseInsensitive) && cell(row, Column::PlayerCharacter).text.isEmpty();
        return row.cells == m_headers || isRemark || isSum;
    }

    FileValue cell(const CsvRow& row, Column column) const
    {
        const qsizetype index = m_mapping.columns.indexOf(column);
        if (index < 0)
            return {};
        return {m_headers.value(index, columnInfos()[size_t(column)].headers.first()), row.cells.value(index)};
    }

    Result<ReadCreature> read(const CsvRow& row) const
    {
        if (const auto shape = checkShape(row); !shape)
            return fail(shape.error());

        const auto words = [&](Column column) {
            const QString text = cell(row, column).text;
            return column != Column::Name && isBlankCell(text) ? QString() : text;
        };

        StatBlockText creature;
        for (const auto& [column, member] : wordColumns())
            creature.*member = words(column);
        for (const auto& [column, member] : listColumns())
            creature.*member = listInColumn(column, words(column));
        creature.features = featuresInCell(words(Column::Features));
        if (creature.hitDice.isEmpty())
            creature.hitDice = words(Column::HitPoints);

        static const QStringList yes{"yes", "y", "true", "1", "x", "pc", "ano", "tak", "ja"};
        creature.isPlayerCharacter =
            m_mapping.isParty || yes.contains(words(Column::PlayerCharacter), Qt::CaseInsensitive);

        FigureReader figures;
        readFigures(row, figures, creature);
        return figures.finish(std::move(creature));
    }

private:
    static qsizetype filledCells(const CsvRow& row) { return row.cells.size() - row.cells.count(QString()); }

    /// A row may lack cells at its end. One with too many is refused, because its cells are probably shifted.
    Result<> checkShape(const CsvRow& row) const
    {
        const qsizetype width = m_mapping.hasHeader ? m_headers.size() : m_table.width;
        const bool spills = !row.cells.mid(width).join(QString()).isEmpty();
        const bool isCutOff =
            !m_table.endsInLineBreak && &row == &m_table.rows.last() && row.cells.size() < m_table.width;
        if (filledCells(row) == 1 && row.cells.size() == 1 && m_table.width > 1)
            return fail(translate("Bestiary", "The row has one cell only."));
        if (spills || isCutOff)
            return fail(
                translate("Bestiary", "The number of cells is %1 instead of %2.").arg(row.cells.size()).arg(width));
        return {};
    }

    void readFigures(const CsvRow& row, FigureReader& figures, StatBlockText& creature) const
    {
        creature.maxHitPoints = figures.hitPoints(cell(row, Column::HitPoints));
        creature.armorClass = figures.amount(cell(row, Column::ArmorClass));
        FileValue rating = cell(row, Column::Challenge);
        if (const QString meant = ratingOfDate(rating.text); !meant.isEmpty())
            rating.text = meant;
        creature.challenge = figures.challenge(rating);
        if (creature.armorClass && creature.armorNote.isEmpty())
            creature.armorNote = remarkOn(cell(row, Column::ArmorClass).text);
        creature.legendaryActions = figures.amount(cell(row, Column::LegendaryActions)).value_or(0);

        if (m_mapping.dexterity == DexterityAs::Modifier) {
            creature.initiativeModifier = figures.modifier(cell(row, Column::Dexterity));
        } else {
            figures.readAbilities(creature, shortAbilityKeys, [&](const char* key) {
                const auto ability =
                    std::ranges::find(shortAbilityKeys, std::string_view(key)) - shortAbilityKeys.begin();
                return cell(row, Column(int(Column::Strength) + ability));
            });
        }
        if (const auto total = figures.modifier(cell(row, Column::Initiative)))
            creature.initiativeModifier = total;
    }

    const CsvTable& m_table;
    const CsvMapping& m_mapping;
    QStringList m_headers;
};

Recognition recogniseTable(const QString& beginning)
{
    const QString wholeLines =
        beginning.size() > syntaxSample ? beginning.left(beginning.lastIndexOf(u'\n', syntaxSample) + 1) : beginning;
    return splitCsv(wholeLines).map(looksLikeCreatureTable).value_or(false) ? Recognition::ByContent
                                                                            : Recognition::BySyntax;
}

Result<Import> importTableAsGuessed(QString&& text)
{
    return readCsv(std::move(text)).and_then([](const CsvTable& table) {
        return importTable(table, guessMapping(table));
    });
}

} // namespace

void CsvMapping::assign(qsizetype index, Column column)
{
    columns.resize(std::max(columns.size(), index + 1), Column::Ignored);
    std::ranges::replace(columns, column, Column::Ignored);
    columns[index] = column;
}

QList<Error> omissionsOfMapping(const CsvTable& table, const CsvMapping& mapping)
{
    const QStringList headers = mapping.hasHeader ? table.rows.value(mapping.firstRow).cells : QStringList();
    QStringList unread;
    for (qsizetype index = 0; index < std::min(headers.size(), mapping.columns.size()); ++index) {
        const auto isFilled = [&](const CsvRow& row) { return !row.cells.value(index).isEmpty(); };
        if (mapping.columns[index] == Column::Ignored && !headers[index].isEmpty() &&
            std::any_of(table.rows.begin() + mapping.firstDataRow(), table.rows.end(), isFilled))
            unread << headers[index];
    }
    return unread.isEmpty() ? QList<Error>() : QList{Error{.cause = hasNoPlace(), .field = namesInShort(unread)}};
}

Result<Import> importTable(const CsvTable& table, const CsvMapping& mapping)
{
    const bool hasFigures = std::ranges::any_of(
        mapping.columns, [](Column column) { return column >= Column::HitPoints && column <= Column::Charisma; });
    if (!mapping.columns.contains(Column::Name) || !hasFigures) {
        return Import().unlessEmpty(translate("Bestiary", "A table needs a column of names and one of figures, under "
                                                          "headers such as “Name” and “HP” or mapped by hand."));
    }

    Import import{.guesses = mapping.guesses};
    if (!mapping.dexterityGuess.isEmpty())
        import.guesses << mapping.dexterityGuess;

    const RowReader reader(table, mapping);
    bool hasDates = false;
    for (qsizetype i = mapping.firstDataRow(); i < table.rows.size() && !import.isOverfull(); ++i) {
        const CsvRow& row = table.rows[i];
        if (reader.isFurniture(row))
            continue;
        import.take(reader.read(row), translate("Core", "line %1").arg(row.line), reader.cell(row, Column::Name).text);

        const QString rating = reader.cell(row, Column::Challenge).text;
        if (const QString meant = hasDates ? QString() : ratingOfDate(rating); !meant.isEmpty()) {
            hasDates = true;
            import.guesses << translate("Bestiary", "A spreadsheet has turned ratings into dates. “%1” is read as %2.")
                                  .arg(rating)
                                  .arg(meant);
        }
    }
    return std::move(import).unlessEmpty(translate("Bestiary", "The table has no rows under its header."));
}

const CreatureFileFormat tableFile{"*.csv *.tsv *.txt", recogniseTable, importTableAsGuessed};

} // namespace kostka::combat
