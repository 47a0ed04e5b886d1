#include "libgame/combat/bestiary/import/text/AbilityTable.h"

#include "libgame/combat/bestiary/import/text/TextLines.h"
#include "libgame/combat/creature/reading/Lines.h"

namespace kostka::combat {

namespace {

/// Small capitals come out of a PDF as "S tr".
const char* const abilityNamePattern =
    "s ?tr(?:ength)?|d ?ex(?:terity)?|c ?on(?:stitution)?|i ?nt(?:elligence)?|w ?is(?:dom)?|c ?ha(?:risma)?";

struct AbilityFigure
{
    int value = 0;
    bool isScore = false;
    bool isBracketed = false;
};

/// Names that follow each other, and the figures after them.
struct AbilityRun
{
    QList<Ability> names;
    QList<AbilityFigure> figures;

    QList<QList<AbilityFigure>> figuresByName() const
    {
        const qsizetype count = names.size();
        if (count == 1)
            return {figures};

        QList<QList<AbilityFigure>> columns(count);
        const bool isInRows = figures.size() < 2 || figures[0].isScore == figures[1].isScore;
        qsizetype column = -1;
        for (qsizetype i = 0; i < figures.size(); ++i) {
            column = isInRows ? i % count : column + (figures[i].isScore ? 1 : 0);
            if (column >= 0 && column < count)
                columns[column] << figures[i];
        }
        return columns;
    }
};

QList<AbilityRun> abilityRunsIn(const QString& text)
{
    static const auto token =
        caselessPattern(QString(R"((?<![a-z])(%1)(?![a-z])|(\( ?)?(?:([-+—]) ?)?(\d{1,3})|(?<![^ ])[-—](?![^ ,;]))")
                            .arg(abilityNamePattern));

    QList<AbilityRun> runs;
    for (const QRegularExpressionMatch& match : token.globalMatch(text)) {
        if (const auto ability = abilityCalled(match.captured(1).remove(u' '))) {
            if (runs.isEmpty() || !runs.last().figures.isEmpty())
                runs.append(AbilityRun());
            runs.last().names << *ability;
        } else if (!runs.isEmpty()) {
            const int sign = match.hasCaptured(3) && match.captured(3) != "+" ? -1 : 1;
            const int value = match.hasCaptured(4) ? sign * match.captured(4).toInt() : 10;
            runs.last().figures.append(
                {value, !match.hasCaptured(2) && !match.hasCaptured(3) && value != 0, match.hasCaptured(2)});
        }
    }
    return runs;
}

} // namespace

bool isAbilityTableLine(const QString& text)
{
    constexpr qsizetype longest = 400;
    static const auto words = caselessPattern(
        QString(R"(^(?:[-+—()\d ,;:/|]|(?:%1|mod(?:ifier)?|saves?|scores?|stat|value|ability)(?![a-z]))++$)")
            .arg(abilityNamePattern));
    return text.size() < longest && text.contains(words);
}

std::optional<AbilityTable> readAbilityTable(const QString& text)
{
    QList<Ability> names;
    QList<QList<AbilityFigure>> columns;
    for (const AbilityRun& run : abilityRunsIn(text)) {
        names << run.names;
        columns << run.figuresByName();
    }

    // A PDF may give "Dex 3 Wis 6 -4 -4 -2 -2".
    QList<AbilityFigure>* bareScore = nullptr;
    for (QList<AbilityFigure>& column : columns) {
        if (column.size() == 1) {
            bareScore = &column;
        } else if (bareScore && column.size() == 5) {
            *std::exchange(bareScore, nullptr) << column.sliced(1, 2);
            column.remove(1, 2);
        }
    }

    AbilityTable table;
    std::array<bool, 6> isRead{};
    for (qsizetype i = 0; i < columns.size(); ++i) {
        const QList<AbilityFigure>& figures = columns[i];
        const auto ability = size_t(names[i]);
        if (figures.isEmpty() || std::exchange(isRead[ability], true))
            continue;

        table.scores[ability] = figures[0].isScore ? figures[0].value : std::max(1, 10 + 2 * figures[0].value);
        const bool hasSave = figures.size() > 2 && !figures[1].isBracketed && !figures[2].isScore;
        if (hasSave && figures[2].value != abilityModifier(table.scores[ability]))
            table.saves[ability] = figures[2].value;
    }
    return std::ranges::count(isRead, false) == 0 ? std::optional(table) : std::nullopt;
}

} // namespace kostka::combat
