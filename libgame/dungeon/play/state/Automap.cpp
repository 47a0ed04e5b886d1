#include "libgame/dungeon/play/state/Automap.h"

#include "libgame/core/Codecs.h"

namespace kostka::dungeon {
namespace {

std::optional<SectorId> mappedBeyond(const Map& map, Place place)
{
    const Side& side = map.side(place);
    return side.flags.testFlag(SideFlag::MapsBeyond) && !side.isSecret() ? map.exitOf(place) : std::nullopt;
}

} // namespace

void Automap::addPremapped(const Map& map)
{
    map.forEachSector([&](SectorId id, const Sector& sector) {
        if (sector.flags.testFlag(SectorFlag::Mapped))
            mark(map, id);
    });
}

void Automap::look(const Map& map, Place party)
{
    constexpr int farthest = 4;

    mark(map, party.sector, visitedBit);

    std::optional<SectorId> ahead = party.sector;
    for (int distance = 0; ahead && distance <= farthest; ++distance) {
        mark(map, *ahead);
        for (const int quarters : {-1, 1}) {
            if (const auto beside = mappedBeyond(map, {*ahead, turned(party.direction, quarters)}))
                mark(map, *beside);
        }
        ahead = mappedBeyond(map, {*ahead, party.direction});
    }
}

void Automap::mark(const Map& map, SectorId id, int bits)
{
    bits |= seenBit;
    for (const Direction direction : allDirections) {
        if (!map.side({id, direction}).flags.testFlag(SideFlag::OffAutomap))
            bits |= 1 << int(direction);
    }

    if (m_marks.size() <= id.value)
        m_marks.append(id.value + 1 - m_marks.size(), 0);

    // Copies of a world share the marks for as long as nothing new is seen.
    if (const char known = m_marks.at(id.value); (known | bits) != known)
        m_marks[id.value] = char(known | bits);
}

Codec<Automap> Automap::codec()
{
    return kostka::codec::storedAs<Automap>(kostka::codec::bytes(), &Automap::m_marks, [](const QByteArray& marks) {
        Automap automap;
        automap.m_marks = marks;
        return automap;
    });
}

} // namespace kostka::dungeon
