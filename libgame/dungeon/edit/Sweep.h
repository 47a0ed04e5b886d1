#pragma once

#include "libgame/dungeon/model/Map.h"

#include <QHash>

#include <span>

/// Helpers that go over a whole map once. They are fast enough for every edit, and do not detach what they leave
/// unchanged.
namespace kostka::dungeon {

class SectorSet
{
public:
    explicit SectorSet(std::span<const SectorId> ids);

    bool contains(SectorId id) const { return size_t(id.value) < m_members.size() && m_members[size_t(id.value)]; }

private:
    std::vector<bool> m_members;
};

/// The sectors on and beside some cells, for an edit that asks about many.
class Surroundings
{
public:
    Surroundings(const Map& map, std::span<const Cell> cells, const SectorSet& leftOut = SectorSet({}));

    std::optional<SectorId> at(Cell cell) const;
    void add(Cell cell, SectorId id);

private:
    QHash<qint64, SectorId> m_sectors;
};

/// The sectors whose exits, targets or lines lead into the set.
std::vector<SectorId> sectorsThatReferTo(const Map& map, const SectorSet& targets);

/// Gives the references of a sector to other sectors new numbers.
void renumberSectors(Sector& sector, const std::function<SectorId(SectorId)>& newId);

/// Calls `change` on a copy of each sector that has a program, and keeps it if it is different.
void changeProgrammedSectors(Map& map, const std::function<void(Sector&)>& change);

/// The same for each line.
void changeLines(Map& map, const std::function<void(Line&)>& change);

/// The same for the lines, in any map, that send the party to this one.
void changeArrivals(Adventure& adventure, MapId map, const std::function<void(op::GoToMap&)>& change);

/// The side or the facing that a line aims at; null if it has none.
Place* placeIn(Line& line);

} // namespace kostka::dungeon
