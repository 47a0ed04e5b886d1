#include "libgame/dungeon/script/Names.h"

#include "libgame/core/Folding.h"
#include "libgame/core/Limits.h"

#include <numeric>

namespace kostka::dungeon::script {
namespace {

// Limits the work for "Did you mean", which must stay cheap in a file full of mistakes.
constexpr qsizetype longestSuggestion = 40;
constexpr qsizetype mostCandidates = 1'000;

/// The edit distance: how many letters must be added, dropped, replaced or swapped with their neighbour.
int slipsBetween(const QString& one, const QString& other)
{
    std::vector<int> row(size_t(other.size()) + 1);
    std::iota(row.begin(), row.end(), 0);
    std::vector<int> above = row;
    std::vector<int> twoAbove = row;

    for (int i = 1; i <= one.size(); ++i) {
        twoAbove.swap(above);
        above.swap(row);
        row[0] = i;
        for (int j = 1; j <= other.size(); ++j) {
            row[j] = std::min({above[j] + 1, row[j - 1] + 1, above[j - 1] + int(one[i - 1] != other[j - 1])});
            if (i > 1 && j > 1 && one[i - 1] == other[j - 2] && one[i - 2] == other[j - 1])
                row[j] = std::min(row[j], twoAbove[j - 2] + 1);
        }
    }
    return row.back();
}

} // namespace

void NameTable::add(const QString& name, int number)
{
    if (const QString key = folded(name); !key.isEmpty() && !m_numbers.contains(key)) {
        m_numbers.insert(key, number);
        m_names.append(name);
    }
}

std::optional<int> NameTable::find(const QString& name) const
{
    const auto found = m_numbers.find(folded(name));
    return found == m_numbers.end() ? std::nullopt : std::optional(*found);
}

Names::Names(const Adventure& adventure)
    : sectors(limits::sectors + 1)
{
    for (int i = 0; i < adventure.itemKinds.size(); ++i)
        items.add(adventure.itemKinds[i].name, i);

    for (const Script& script : adventure.scripts) {
        addVariablesOf(script);
        if (script.kind == ScriptKind::Spell)
            spells.add(script.name, script.id.value);
    }

    for (const Map& map : adventure.maps)
        map.forEachSector([&](SectorId id, const Sector& /*sector*/) { sectors[size_t(id.value)] = true; });
}

void Names::addVariablesOf(const Script& script)
{
    if (script.source.size() > limits::scriptLength)
        return;

    // The editor asks at every key, so only the few lines that matter are split into tokens.
    for (const QStringView line : QStringView(script.source).split(u'\n')) {
        const auto beginsWith = [&](QStringView word) { return line.trimmed().startsWith(word, Qt::CaseInsensitive); };
        if (!beginsWith(u"set") && !beginsWith(u"add") && !beginsWith(u"subtract"))
            continue;

        QList<Token> tokens = linesOf(line.toString()).first().tokens;
        if (tokens[tokens.size() - 2].text == ":")
            tokens.removeAt(tokens.size() - 2);

        const Token& name = beginsWith(u"set") ? tokens[1] : tokens[tokens.size() - 2];
        if (name.kind == TokenKind::Word && name.text != "flag")
            variables.insert(name.text);
    }
}

Text withSuggestion(const Text& complaint, const QString& word, const QStringList& candidates)
{
    if (word.isEmpty() || word.size() > longestSuggestion)
        return complaint;

    const QString typed = folded(word);
    std::optional<std::pair<int, QString>> best;
    for (const QString& candidate : candidates.first(std::min(candidates.size(), mostCandidates))) {
        if (candidate.size() > longestSuggestion)
            continue;
        const std::pair match(slipsBetween(typed, folded(candidate)), candidate);
        if (match.first <= (typed.size() + 1) / 3 && (!best || match < *best))
            best = match;
    }
    return best ? translate("Dungeon", "%1 Did you mean “%2”?").arg(complaint).arg(best->second) : complaint;
}

} // namespace kostka::dungeon::script
