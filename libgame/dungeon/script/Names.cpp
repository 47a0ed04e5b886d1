#include "libgame/dungeon/script/Names.h"

#include "libgame/audio/OwnSounds.h"
#include "libgame/core/Folding.h"
#include "libgame/core/Limits.h"
#include "libgame/dungeon/media/Figures.h"
#include "libgame/dungeon/media/Sounds.h"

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

/// A door before a secret wall, that before a program, and that before an ornament.
Direction likeliestSideOf(const Sector& sector)
{
    return std::ranges::max(allDirections, {}, [&](Direction direction) {
        const Side& side = sector.sides[size_t(direction)];
        return std::array{side.isDoor(), side.isSecret(), !side.program.isEmpty(), side.secondary != PictureId()};
    });
}

} // namespace

int numberOfPlace(MapId map, SectorId sector)
{
    return map.value * (limits::sectors + 1) + sector.value;
}

QMap<int, QString> namesOf(const Adventure& adventure, NameKind kind)
{
    QMap<int, QString> names;
    const auto addInOrder = [&](const auto& things) {
        for (const auto& thing : things)
            names.insert(names.cend(), int(names.size()), thing.name);
    };
    const auto addById = [&](const auto& things, auto name) {
        for (const auto& thing : things)
            names.insert(thing.id.value, thing.*name);
    };
    const auto addAssets = [&](AssetKind wanted) {
        for (const Asset& asset : adventure.assets) {
            if (asset.kind == wanted)
                names.insert(int(names.size()), asset.name);
        }
    };

    switch (kind) {
    case NameKind::Item: addInOrder(adventure.itemKinds); break;
    case NameKind::Map: addInOrder(adventure.maps); break;
    case NameKind::Companion: addInOrder(adventure.companions); break;
    case NameKind::Picture:
        addAssets(AssetKind::Picture);
        addInOrder(ownFigures());
        break;
    case NameKind::Sound:
        addAssets(AssetKind::Sound);
        addInOrder(audio::ownSounds());
        break;
    case NameKind::Spell:
        for (const Script& script : adventure.scripts) {
            if (script.kind == ScriptKind::Spell)
                names.insert(script.id.value, script.name);
        }
        break;
    case NameKind::Shop: addById(adventure.shops, &Shop::name); break;
    case NameKind::Book: addById(adventure.books, &Book::title); break;
    case NameKind::Quest: addById(adventure.quests, &Quest::name); break;
    case NameKind::Flag:
        for (const NamedFlag& flag : adventure.flagNames)
            names.insert(flag.number, flag.name);
        break;
    case NameKind::Place:
        for (MapId map; map.value < adventure.maps.size(); ++map.value) {
            adventure.map(map).forEachSector([&](SectorId id, const Sector& sector) {
                if (!sector.name.isEmpty())
                    names.insert(numberOfPlace(map, id), sector.name);
            });
        }
        break;
    }
    return names;
}

void NameTable::add(const QString& name, int number)
{
    if (const QString key = folded(name); !key.isEmpty() && !m_entries.contains(key)) {
        m_entries.insert(key, {number, name});
        m_names.append(name);
    }
}

std::optional<int> NameTable::find(const QString& name) const
{
    const auto found = m_entries.find(folded(name));
    return found == m_entries.end() ? std::nullopt : std::optional(found->first);
}

QString NameTable::spellingOf(const QString& name) const
{
    return m_entries.value(folded(name)).second;
}

Names::Names(const Adventure& adventure)
    : sectors(limits::sectors + 1)
{
    for (size_t kind = 0; kind < tables.size(); ++kind) {
        const QMap<int, QString> names = namesOf(adventure, NameKind(kind));
        for (auto each = names.begin(); each != names.end(); ++each)
            tables[kind].add(each.value(), each.key());
    }
    for (const Script& script : adventure.scripts)
        addVariablesOf(script);

    for (MapId map; map.value < adventure.maps.size(); ++map.value) {
        starts.append(adventure.map(map).start);
        adventure.map(map).forEachSector([&](SectorId id, const Sector& sector) {
            sectors[size_t(id.value)] = true;
            if (!sector.name.isEmpty())
                places.insert(numberOfPlace(map, id), {map, {id, likeliestSideOf(sector)}});
        });
    }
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
