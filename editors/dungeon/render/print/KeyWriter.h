#pragma once

#include "libgame/dungeon/model/Map.h"

#include <QMap>

#include <map>
#include <set>

namespace kostka::dungeon {

/// A marked place, and what the game master should know about it.
struct KeyEntry
{
    SectorId sector;
    QStringList paragraphs;  ///< spaces at the start of one indent it
    bool isOnlyNote = false; ///< with no items, monsters or mechanisms in that sector
    QString label;           ///< a number; a letter for what lies between numbered rooms
};

/// Writes down the notes, monsters, items and mechanisms of one map. The adventure must outlive it.
class KeyWriter
{
public:
    KeyWriter(const Adventure& adventure, MapId map);

    /// Its mark stands on the first of the sectors that has a note, or else on the middle one.
    KeyEntry entryFor(const std::vector<SectorId>& sectors) const;
    /// What the sides of a sector do, and its floor. Sector 0 may have programs too.
    QStringList mechanismsIn(SectorId id) const;
    /// The sectors that some mechanism or script speaks of by their numbers.
    const std::set<SectorId>& namedSectors() const { return m_named; }

private:
    using NamesBySector = std::map<SectorId, QMap<QString, int>>;

    void readMentions();
    QStringList linesOf(Place place) const;
    /// Sentences shorten a long message, so it follows in full.
    QStringList withMessage(const QString& sentence, const Location& where, const QString& indent) const;

    const Adventure& m_adventure;
    MapId m_id;
    const Map& m_map;
    NamesBySector m_monsters;
    NamesBySector m_items;
    NamesBySector m_inChests;
    std::map<Location, QString> m_messages;
    std::set<SectorId> m_named;
};

/// "Dart, 2 × Ruby", from how many there are of each name.
QString listedNames(const QMap<QString, int>& names);

} // namespace kostka::dungeon
