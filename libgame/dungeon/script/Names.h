#pragma once

#include "libgame/dungeon/model/Map.h"
#include "libgame/dungeon/script/Lexer.h"

#include <QHash>
#include <QSet>

namespace kostka::dungeon::script {

/// Numbers by name, whatever the letter case and accents. Of two things with one name, the first counts.
class NameTable
{
public:
    void add(const QString& name, int number);
    std::optional<int> find(const QString& name) const;

    /// As they were added.
    const QStringList& names() const { return m_names; }

private:
    QHash<QString, int> m_numbers;
    QStringList m_names;
};

/// All in an adventure that a script can name.
struct Names
{
    NameTable items;
    NameTable spells;
    QSet<QString> variables;
    std::vector<bool> sectors; ///< whether any map has one with that number

    explicit Names(const Adventure& adventure);

    /// A variable exists because some line changes it.
    void addVariablesOf(const Script& script);
};

/// `complaint`, followed by "Did you mean …?" if one of the candidates is only a slip of the pen away from `word`.
Text withSuggestion(const Text& complaint, const QString& word, const QStringList& candidates);

} // namespace kostka::dungeon::script
