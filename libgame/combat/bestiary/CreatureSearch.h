#pragma once

#include "libgame/combat/creature/Creature.h"

#include <QSet>

namespace kostka::combat {

struct Matches
{
    QList<qsizetype> indexes; ///< into the creatures; the best first, and equals by name
    std::optional<int> count; ///< the 4 of "gob4"
};

/// An index of creatures that answers within a keystroke. It knows the starters in English, and in the language in
/// which it was made.
class CreatureSearch
{
public:
    CreatureSearch() = default;
    explicit CreatureSearch(const QList<Creature>& creatures);

    /// Each word must be in the name, size, type or source. "cr 1/4" asks for a rating.
    /// A number at the end is a count, unless it completes a creature's name.
    Matches find(const QString& query) const;

    /// Whether another creature has the name of the one at `index`.
    bool hasNamesake(qsizetype index) const { return m_namesakes.contains(index); }

private:
    struct Entry
    {
        qsizetype index;
        QString name;
        QString everything;
        QString challenge;
        QString storedName; ///< empty unless `name` is its translation
    };

    QList<Entry> m_entries; ///< by name
    QSet<qsizetype> m_namesakes;
};

} // namespace kostka::combat
