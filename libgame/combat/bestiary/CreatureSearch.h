#pragma once

#include "libgame/combat/creature/Creature.h"

#include <QSet>

namespace kostka::combat {

struct Matches
{
    QList<qsizetype> indexes; ///< into the creatures; the best first, and equals by name
    std::optional<int> count; ///< the 4 of "gob4"
};

/// An index of creatures that answers within a keystroke. It knows names in English and, if a built-in creature has
/// them, in the language in which it was made.
class CreatureSearch
{
public:
    CreatureSearch() = default;
    explicit CreatureSearch(const QList<Creature>& creatures);

    /// Each word must be in the name, size, type or source. "cr 1/4" asks for a rating, and "cr 2-4" for a range.
    /// A number at the end is a count, unless it completes a creature's name.
    Matches find(const QString& query) const;

    /// Whether another creature has the name of the one at `index`.
    bool hasNamesake(qsizetype index) const { return m_namesakes.contains(index); }

private:
    struct Entry
    {
        qsizetype index;
        QString englishName;
        QString translatedName; ///< empty if it is the same
        QString everything;
        std::optional<Challenge> challenge;
    };

    QList<Entry> m_entries; ///< by the name that is shown, in the language's order
    QSet<QString> m_names;
    QSet<qsizetype> m_namesakes;
};

} // namespace kostka::combat
