#include "libgame/combat/bestiary/import/FigureReader.h"
#include "libgame/combat/bestiary/import/csv/CsvMapping.h"

#include <QRegularExpression>

namespace kostka::combat {
namespace {

constexpr qsizetype mostTitleRows = 30;
constexpr qsizetype mostColumns = 500;
constexpr int highestLikelyAbilityModifier = 7;
constexpr int highestLikelyInitiative = 15;

struct Meaning
{
    Column column = Column::Ignored;
    qsizetype doubt = 0; ///< of two columns with one meaning, the less doubtful wins
};

Meaning meaningOf(const QString& header)
{
    static const QHash<QString, Meaning> meanings = [] {
        QHash<QString, Meaning> all;
        for (const ColumnInfo& info : columnInfos()) {
            for (qsizetype i = 0; i < info.headers.size(); ++i)
                all[QString(info.headers[i]).remove(u'_')] = {info.column, i};
        }
        return all;
    }();
    const auto find = [](const QString& words) { return meanings.value(plainHeader(words).remove(u'_')); };

    // "HP (max)" is known whole, "Armor Class (AC)" only without its remark.
    constexpr qsizetype doubtOfRemark = 100;
    if (const Meaning whole = find(header); whole.column != Column::Ignored)
        return whole;
    const Meaning part = find(header.section(u'(', 0, 0));
    return {part.column, part.doubt + doubtOfRemark};
}

bool isNumberCell(const QString& cell)
{
    static const QRegularExpression number(R"(^[-+\x{2212}]?\d+([.,/]\d+)?( ?\(.*)?$)");
    return cell.contains(number);
}

bool isNameCell(const QString& cell)
{
    constexpr qsizetype longest = 60;
    return cell.size() <= longest && !isNumberCell(cell) &&
           std::ranges::any_of(cell, [](QChar letter) { return letter.isLetter(); });
}

/// The row with the most known headers, if it has two.
std::optional<qsizetype> findHeaderRow(const CsvTable& table)
{
    std::optional<qsizetype> best;
    qsizetype mostKnown = 1;
    for (qsizetype i = 0; i < std::min(table.rows.size(), mostTitleRows); ++i) {
        QSet<int> known;
        for (const QString& cell : table.rows[i].cells.mid(0, mostColumns))
            known << int(columnCalled(cell));
        known.remove(int(Column::Ignored));
        if (known.size() > mostKnown) {
            best = i;
            mostKnown = known.size();
        }
    }
    return best;
}

QList<int> numbersIn(const CsvTable& table, const CsvMapping& mapping, qsizetype index)
{
    QList<int> numbers;
    for (qsizetype i = mapping.firstDataRow(); index >= 0 && i < table.rows.size(); ++i) {
        if (const auto number = FigureReader().modifier({{}, table.rows[i].cells.value(index)}))
            numbers << *number;
    }
    return numbers;
}

void mapHeaders(const CsvTable& table, CsvMapping& mapping)
{
    static const QRegularExpression party("^(players?|party|characters?|hrac|gracz|speler)(_name|_member.*)?$");

    const QStringList headers = table.rows[mapping.firstRow].cells.mid(0, mostColumns);
    QHash<int, qsizetype> leastDoubt;
    for (qsizetype i = 0; i < headers.size(); ++i) {
        mapping.isParty = mapping.isParty || plainHeader(headers[i]).contains(party);

        const auto [column, doubt] = meaningOf(headers[i]);
        if (column == Column::Ignored)
            continue;
        if (!leastDoubt.contains(int(column)) || doubt < leastDoubt[int(column)]) {
            leastDoubt[int(column)] = doubt;
            mapping.assign(i, column);
        } else if (doubt == leastDoubt[int(column)]) {
            mapping.guesses << translate("Bestiary", "Two columns are called “%1”. The first is used.").arg(headers[i]);
        }
    }
}

void guessDexterity(const CsvTable& table, CsvMapping& mapping)
{
    const qsizetype index = mapping.columns.indexOf(Column::Dexterity);
    const QString plain = plainHeader(table.rows.value(mapping.firstRow).cells.value(index));
    mapping.dexterity = DexterityAs::Score;
    mapping.dexterityGuess = {};
    if (index < 0 || plain.contains("score"))
        return;

    const auto hasPlus = [&](const CsvRow& row) { return row.cells.value(index).startsWith(u'+'); };
    if (plain.contains("mod") || plain.contains("bonus") || std::ranges::any_of(table.rows, hasPlus)) {
        mapping.dexterity = DexterityAs::Modifier;
        return;
    }

    QList<int> numbers;
    for (int column = int(Column::Strength); column <= int(Column::Charisma); ++column)
        numbers += numbersIn(table, mapping, mapping.columns.indexOf(Column(column)));
    if (!numbers.isEmpty() && std::ranges::max(numbers) <= highestLikelyAbilityModifier) {
        mapping.dexterity = DexterityAs::Modifier;
        mapping.dexterityGuess =
            translate("Bestiary", "Dexterity is read as a modifier, because its numbers are too low for scores.");
    }
}

/// Some sheets clamp the initiative bonus at 0. That shows as a bonus of 0 beside a negative Dexterity modifier.
void distrustClippedInitiative(const CsvTable& table, CsvMapping& mapping)
{
    const qsizetype initiative = mapping.columns.indexOf(Column::Initiative);
    const qsizetype dexterity = mapping.columns.indexOf(Column::Dexterity);
    const QString header = table.rows[mapping.firstRow].cells.value(initiative);
    if (initiative < 0 || dexterity < 0 || header == columnInfos()[size_t(Column::Initiative)].headers.first())
        return;

    bool isClipped = false;
    for (qsizetype i = mapping.firstDataRow(); i < table.rows.size(); ++i) {
        const auto bonus = FigureReader().modifier({{}, table.rows[i].cells.value(initiative)});
        const auto nimbleness = FigureReader().modifier({{}, table.rows[i].cells.value(dexterity)});
        if (!bonus || !nimbleness)
            continue;

        const bool isClumsy =
            (mapping.dexterity == DexterityAs::Score ? abilityModifier(*nimbleness) : *nimbleness) < 0;
        if (*bonus < 0)
            return;
        isClipped = isClipped || (isClumsy && *bonus == 0);
    }

    if (isClipped) {
        mapping.columns[initiative] = Column::Ignored;
        mapping.guesses
            << translate("Bestiary", "“%1” is never negative, so initiative comes from Dexterity.").arg(header);
    }
}

/// The one layout that is met without a header is a party's: a name, then the initiative bonus.
void mapWithoutKnownHeaders(const CsvTable& table, CsvMapping& mapping)
{
    const auto first = std::ranges::find_if(table.rows, [&](const CsvRow& row) {
        return row.cells.size() >= table.width && row.cells.size() - row.cells.count(QString()) > 1;
    });
    if (first == table.rows.end())
        return;

    mapping.firstRow = first - table.rows.begin();
    mapping.hasHeader = std::ranges::none_of(first->cells, isNumberCell);

    const QStringList sample = table.rows.value(mapping.firstDataRow()).cells.mid(0, mostColumns);
    const qsizetype name = std::ranges::find_if(sample, isNameCell) - sample.begin();
    if (name == sample.size())
        return;
    mapping.assign(name, Column::Name);

    const QList<int> numbers = numbersIn(table, mapping, name + 1);
    const bool fits = !numbers.isEmpty() && std::ranges::max(numbers) <= highestLikelyInitiative;
    if (!mapping.hasHeader && fits) {
        mapping.assign(name + 1, Column::Initiative);
        mapping.guesses
            << translate("Bestiary",
                         "There is no header. Column %1 is read as the name, and column %2 as the initiative bonus.")
                   .arg(name + 1)
                   .arg(name + 2);
    }
}

} // namespace

Column columnCalled(const QString& header)
{
    return meaningOf(header).column;
}

bool looksLikeCreatureTable(const CsvTable& table)
{
    if (const auto header = findHeaderRow(table)) {
        return std::ranges::any_of(table.rows[*header].cells, [](const QString& cell) {
            const Column column = columnCalled(cell);
            return (column >= Column::HitPoints && column <= Column::Challenge) || column == Column::Dexterity;
        });
    }

    const auto regular = std::ranges::count_if(table.rows, [&](const CsvRow& row) {
        return row.cells.size() == table.width && std::ranges::any_of(row.cells, isNameCell) &&
               std::ranges::any_of(row.cells, isNumberCell);
    });
    return regular > 0 && regular * 2 >= table.rows.size();
}

CsvMapping withDexterityGuessed(const CsvTable& table, CsvMapping mapping)
{
    guessDexterity(table, mapping);
    return mapping;
}

CsvMapping guessMapping(const CsvTable& table)
{
    CsvMapping mapping;
    if (const auto header = findHeaderRow(table)) {
        mapping.firstRow = *header;
        mapHeaders(table, mapping);
        guessDexterity(table, mapping);
        distrustClippedInitiative(table, mapping);
    } else {
        mapWithoutKnownHeaders(table, mapping);
    }

    const qsizetype width = std::max(table.width, table.rows.value(mapping.firstRow).cells.size());
    mapping.columns.resize(std::max(mapping.columns.size(), std::min(width, mostColumns)), Column::Ignored);
    return mapping;
}

} // namespace kostka::combat
