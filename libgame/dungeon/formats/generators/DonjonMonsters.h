#pragma once

#include "libgame/dungeon/model/Monster.h"

#include <QHash>

namespace kostka::dungeon::generators {

/// So many monsters of one kind, as a room's text names them.
struct DonjonBand
{
    QString name;
    int count = 1;
    std::optional<combat::Challenge> rating;
};

/// Reads "Goblin Boss (cr 1, mm 166) and 2 x Goblin (cr 1/4, mm 166); medium, 250 xp". Empty for other lines, such as
/// the description of a person.
QList<DonjonBand> bandsIn(const QString& line);

/// Makes one kind of monster for each name.
class DonjonKinds
{
public:
    /// The dungeon's level rates those whose rating is not known.
    explicit DonjonKinds(int level)
        : m_level(level)
    {}

    /// Empty once there are too many kinds.
    std::optional<MonsterKindId> kindFor(const DonjonBand& band);

    const QList<MonsterKind>& kinds() const { return m_kinds; }

    /// The names that no built-in creature has.
    QStringList standIns() const;

private:
    combat::Challenge ratingOf(const DonjonBand& band) const;

    int m_level;
    QList<MonsterKind> m_kinds;
    QHash<QString, MonsterKindId> m_ids;
};

} // namespace kostka::dungeon::generators
