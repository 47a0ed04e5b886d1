#pragma once

#include "libgame/dungeon/model/Map.h"
#include "libgame/dungeon/script/Lexer.h"

#include <QHash>
#include <QMap>
#include <QSet>

#include <array>

namespace kostka::dungeon::script {

/// What a name in quotes can stand for.
enum class NameKind { Item, Spell, Flag, Place, Map, Companion, Shop, Book, Quest, Picture, Sound };
inline constexpr size_t nameKindCount = size_t(NameKind::Sound) + 1;

/// The names of all things of a kind, by their numbers. Places count through all the maps.
QMap<int, QString> namesOf(const Adventure& adventure, NameKind kind);

int numberOfPlace(MapId map, SectorId sector);

/// Where a script names something.
struct NameUse
{
    NameKind kind = NameKind::Item;
    int number = 0;
    int line = 0; ///< from 1
    Token token;
};

/// A side in one of the maps.
struct MapPlace
{
    MapId map;
    Place place;
};

/// Numbers by name, whatever the letter case and accents. Of two things with one name, the first counts.
class NameTable
{
public:
    void add(const QString& name, int number);
    std::optional<int> find(const QString& name) const;

    /// The same name as it was added.
    QString spellingOf(const QString& name) const;

    /// As they were added.
    const QStringList& names() const { return m_names; }

private:
    QHash<QString, std::pair<int, QString>> m_entries;
    QStringList m_names;
};

/// All in an adventure that a script can name.
struct Names
{
    std::array<NameTable, nameKindCount> tables; ///< by NameKind
    QHash<int, MapPlace> places; ///< the named ones, each with the side that is meant if a script names none
    QList<Place> starts;         ///< by MapId
    QSet<QString> variables;
    std::vector<bool> sectors; ///< whether any map has one with that number

    explicit Names(const Adventure& adventure);

    const NameTable& of(NameKind kind) const { return tables[size_t(kind)]; }

    /// A variable exists because some line changes it.
    void addVariablesOf(const Script& script);
};

/// `complaint`, followed by "Did you mean …?" if one of the candidates is only a slip of the pen away from `word`.
Text withSuggestion(const Text& complaint, const QString& word, const QStringList& candidates);

} // namespace kostka::dungeon::script
