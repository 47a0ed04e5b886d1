#include "libgame/dungeon/formats/generators/Donjon.h"

#include "libgame/core/files/TextDecoding.h"
#include "libgame/dungeon/formats/generators/ImportedLevel.h"

namespace kostka::dungeon {
namespace generators {
namespace {

struct TsvCode
{
    DoorKind doorway = DoorKind::None;
    std::optional<Direction> front;
    SquareFeature feature = SquareFeature::None;
};

QHash<QString, TsvCode> allTsvCodes()
{
    // Stairs take two squares: the near one is floor to us, and the far one leads away.
    QHash<QString, TsvCode> codes{{"F", {}},
                                  {"SU", {}},
                                  {"SD", {}},
                                  {"SUU", {.feature = SquareFeature::StairsUp}},
                                  {"SDD", {.feature = SquareFeature::StairsDown}}};

    const QString edges = "TRBL";
    for (const Direction edge : allDirections) {
        codes.insert(QString("D") + edges[int(edge)], {DoorKind::Door, edge});
        codes.insert(QString("DS") + edges[int(edge)], {DoorKind::Secret, edge});
        codes.insert(QString("DP") + edges[int(edge)], {DoorKind::Gate, edge});
    }
    return codes;
}

/// Null if the word is no code.
const TsvCode* tsvCodeOf(QStringView word)
{
    static const QHash<QString, TsvCode> codes = allTsvCodes();
    const auto found = codes.find(word.toString().toUpper());
    return found == codes.end() ? nullptr : &*found;
}

/// A spreadsheet may have saved the file with other separators. No code holds any of them.
bool separatesCells(QChar character)
{
    return character == u'\t' || character == u',' || character == u';';
}

/// Calls `visit(column, word)` for the cells that are not rock, for as long as it returns true.
template <class Visit>
void forEachWord(QStringView row, const Visit& visit)
{
    for (int column = 0; !row.isEmpty(); ++column) {
        const qsizetype length = std::ranges::find_if(row, separatesCells) - row.begin();
        QStringView word = row.first(length).trimmed();
        if (word.size() >= 2 && word.startsWith(u'"') && word.endsWith(u'"'))
            word = word.sliced(1, word.size() - 2).trimmed();
        if (!word.isEmpty() && !visit(column, word))
            return;
        row = row.mid(length + 1);
    }
}

bool hasTsvCode(QStringView row)
{
    bool found = false;
    forEachWord(row, [&](int /*column*/, QStringView word) {
        found = tsvCodeOf(word) != nullptr;
        return !found;
    });
    return found;
}

class TsvReader
{
public:
    Result<Imported> read(const QString& text)
    {
        // If rows keep their trailing tabs, even a row of rock has tabs, so an empty line is not a row.
        const bool skipsEmptyLines = text.contains("\t\n");

        int y = 0;
        qint64 line = 0;
        for (const QStringView row : qTokenize(text, u'\n')) {
            ++line;
            if (skipsEmptyLines && !row.contains(u'\t') && row.trimmed().isEmpty())
                continue;
            if (const auto done = readRow(row, y++, line); !done)
                return fail(done.error());
        }

        m_sketch.joinFloors();
        m_sketch.joinDoorways();

        QList<Text> remarks;
        if (m_captions > 0)
            remarks << translate("Dungeon", "Rows of text above or below the map were left out: %1.").arg(m_captions);
        return m_sketch.build({}, remarks);
    }

private:
    static constexpr int mostCaptions = 100;

    /// Rows of nothing but other words may stand above and below the map, as a title or a legend does.
    Result<> readRow(QStringView row, int y, qint64 line)
    {
        Result<> done;
        forEachWord(row, [&](int x, QStringView word) {
            done = readSquare({x, y}, word).map_error([&](const Error& error) { return error.atLine(line); });
            return done.has_value();
        });

        if (hasTsvCode(row)) {
            m_hasBegun = true;
            return m_sinceLastRow ? done : m_sinceLastRow;
        }
        if (!done) {
            if (++m_captions > mostCaptions)
                return done;
            if (m_hasBegun && m_sinceLastRow)
                m_sinceLastRow = done;
        }
        return {};
    }

    Result<> readSquare(QPoint at, QStringView word)
    {
        constexpr int longestQuote = 20;
        const TsvCode* code = tsvCodeOf(word);
        if (code == nullptr) {
            return fail(translate("Dungeon", "“%1” in column %2 is not one of donjon's squares.")
                            .arg(word.left(longestQuote).toString())
                            .arg(at.x() + 1));
        }

        return m_sketch.add(at).map([&](LevelSquare* square) {
            square->doorway = code->doorway;
            square->front = code->front;
            square->feature = code->feature;
        });
    }

    ImportedLevel m_sketch;
    bool m_hasBegun = false;
    int m_captions = 0;
    Result<> m_sinceLastRow; ///< the first stray word after the map began, which is a fault if the map goes on
};

} // namespace
} // namespace generators

bool isDonjonTsv(const QByteArray& bytes)
{
    constexpr qsizetype headLength = qsizetype(64) * 1024;
    const QString head = decodeText(bytes.left(headLength)).value_or(QString());

    // A few other words do not count against it, so that the reader can say where they are.
    int codes = 0;
    int others = 0;
    for (const QStringView row : qTokenize(head, u'\n')) {
        generators::forEachWord(row, [&](int /*column*/, QStringView word) {
            ++(generators::tsvCodeOf(word) == nullptr ? others : codes);
            return true;
        });
    }
    return codes > 2 * others;
}

Result<Imported> readDonjonTsv(const QByteArray& bytes)
{
    return decodeText(bytes).and_then([](const QString& text) { return generators::TsvReader().read(text); });
}

} // namespace kostka::dungeon
