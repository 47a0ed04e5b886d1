#include "libgame/dungeon/generate/DungeonDraft.h"

#include "libgame/dungeon/edit/Editing.h"
#include "libgame/dungeon/edit/Floors.h"
#include "libgame/dungeon/edit/library/Library.h"

#include <algorithm>

namespace kostka::dungeon::generation {

DungeonDraft::DungeonDraft(Adventure& adventure, Layout layout, const DungeonTheme& theme,
                           const DungeonDifficulty& difficulty, Random& random)
    : Furnisher(adventure, MapId())
    , m_layout(std::move(layout))
    , m_theme(theme)
    , m_difficulty(difficulty)
    , m_random(random)
{
    for (size_t level = 0; level < m_layout.levels.size(); ++level) {
        const LevelDecor decor = decorOf(-int(level));
        const Style style{wallPicture(map(), decor.wall), listPicture(map(), domain::floorPicture, nameOf(decor.floor)),
                          listPicture(map(), domain::ceilingPicture, nameOf(decor.ceiling))};
        const std::vector<Cell>& cells = m_layout.levels[level];
        const std::vector<SectorId> ids = drawSectors(map(), cells, style).value();
        for (size_t i = 0; i < cells.size(); ++i)
            m_sectors[cells[i]] = ids[i];
    }

    for (const CellSide& stairs : m_layout.stairs) {
        keepMonstersOff(placeStairs(map(), at(stairs), StairDirection::Down).value().sector);
        keepMonstersOff(at(stairs.cell.beside(opposite(stairs.direction))));
    }

    // Nothing stands where the party comes through.
    for (const Doorway& doorway : m_layout.doorways)
        m_fittedCells.insert(doorway.edge.cell);
    for (const Annex& annex : m_layout.annexes)
        m_fittedCells.insert({annex.homecoming.cell, annex.arrival.cell});
}

LevelDecor DungeonDraft::decorOf(int layer) const
{
    return m_theme.levels[-layer % m_theme.levels.size()];
}

void DungeonDraft::layFloor(SectorId sector, Look look) const
{
    map().edit(sector).floor = listPicture(map(), domain::floorPicture, nameOf(look));
}

int DungeonDraft::levelOf(const Room& room) const
{
    const GeneratorData& data = generatorData();
    const int rooms = int(m_layout.rooms.size());
    const int index = int(&room - m_layout.rooms.data());
    return 1 + std::min(index / data.roomsForLevel, index * data.highestLevel / rooms);
}

bool DungeonDraft::hasShop(const Room& room) const
{
    // The last one is near the end, where the party has money and the boss is still ahead.
    const int rooms = int(m_layout.rooms.size());
    const int last = rooms - 2 - std::min(rooms / 6, 3);
    const int index = int(&room - m_layout.rooms.data());
    return index > 0 && index <= last && (last - index) % generatorData().roomsForShop == 0;
}

std::optional<Place> DungeonDraft::takeSpareWall(Room& room)
{
    const auto spare =
        std::ranges::find_if(room.bareWalls, [&](const CellSide& wall) { return !m_fittedCells.contains(wall.cell); });
    if (spare == room.bareWalls.end())
        return std::nullopt;

    const CellSide wall = *spare;
    room.bareWalls.erase(spare);
    m_fittedCells.insert(wall.cell);
    return at(wall);
}

Place DungeonDraft::takeWall(Room& room)
{
    if (const auto spare = takeSpareWall(room))
        return *spare;

    const CellSide wall = room.bareWalls.back();
    room.bareWalls.pop_back();
    return at(wall);
}

void DungeonDraft::keepMonstersOff(SectorId sector) const
{
    map().edit(sector).flags |= SectorFlag::NoPathSearch;
}

std::vector<SectorId> DungeonDraft::postsIn(const Room& room) const
{
    std::vector<SectorId> posts;
    for (int y = room.floor.top(); y <= room.floor.bottom(); ++y) {
        for (int x = room.floor.left(); x <= room.floor.right(); ++x) {
            if (const SectorId id = at(Cell{x, y, room.layer});
                !map().sector(id).flags.testFlag(SectorFlag::NoPathSearch))
                posts.push_back(id);
        }
    }
    m_random.shuffle(posts);
    return posts;
}

QString DungeonDraft::words(const QString& text) const
{
    adventure().translations.adopt(generatorData().translations, {text});
    return text;
}

void DungeonDraft::note(SectorId sector, const QString& text) const
{
    map().edit(sector).note = words(text);
}

} // namespace kostka::dungeon::generation
