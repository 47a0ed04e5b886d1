#pragma once

#include "libgame/combat/creature/Creature.h"

#include <QSet>

namespace kostka::combat {

struct Matches
{
    QList<qsizetype> indexes; ///< into the creatures; the best first, and equals by name
    std::optional<int> count; ///< the 4 of "gob4"
};

/// What a creature must be. An empty list allows all, and of the entries of one list any will do.
struct CreatureFilter
{
    std::optional<Challenge> leastRating;
    std::optional<Challenge> mostRating;
    QList<CreatureKind> kinds;
    QList<Size> sizes;
    QList<Habitat> habitats; ///< a creature that lives anywhere has them all
    QStringList sources;
    bool hasOnlyMonsters = false;
    bool sortsByRating = false;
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
    Matches find(const QString& query, const CreatureFilter& filter = {}) const;

    /// Those that its monsters name, the commonest first.
    const QStringList& sources() const { return m_sources; }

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

        // A bit for each value.
        quint32 kinds = 0;
        quint32 sizes = 0;
        quint32 habitats = 0;

        QString source;
        bool isMonster = true;
    };

    QList<Entry> m_entries; ///< by the name that is shown, in the language's order
    QSet<QString> m_names;
    QSet<qsizetype> m_namesakes;
    QStringList m_sources;
};

} // namespace kostka::combat
