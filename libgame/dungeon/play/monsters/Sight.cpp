#include "libgame/dungeon/play/monsters/Sight.h"

namespace kostka::dungeon::monsters {
namespace {

/// A shut door has the see-through flag too, so sight also needs a side that lets noise pass, as bars do.
std::optional<SectorId> seenThrough(const Map& map, Place place)
{
    const Side& side = map.side(place);
    const bool isClear = !side.showsPrimary() ||
                         (side.flags.testFlag(SideFlag::SeeThrough) && !side.flags.testFlag(SideFlag::BlocksNoise));
    return isClear ? map.exitOf(place) : std::nullopt;
}

/// Where a line ends, unless it is blocked. At a corner that it meets exactly, it may go either way round.
std::optional<SectorId> endOfLine(const Map& map, SectorId eye, Offset offset, bool goesAcrossFirst)
{
    const int across = std::abs(offset.x);
    const int down = std::abs(offset.y);

    std::optional<SectorId> sector = eye;
    for (int x = 0, y = 0; sector && x + y < across + down;) {
        const int lead = (2 * y + 1) * across - (2 * x + 1) * down;
        if (lead > 0 || (lead == 0 && goesAcrossFirst)) {
            sector = seenThrough(map, {*sector, offset.x > 0 ? Direction::East : Direction::West});
            ++x;
        } else {
            sector = seenThrough(map, {*sector, offset.y > 0 ? Direction::South : Direction::North});
            ++y;
        }
    }
    return sector;
}

} // namespace

int Offset::along(Direction direction) const
{
    return std::array{-y, x, y, -x}[size_t(direction)];
}

Direction Offset::backward() const
{
    return std::ranges::min(allDirections, {}, [this](Direction direction) { return along(direction); });
}

Sight::Sight(const Map& map, SectorId eye, int range)
    : m_eye(eye)
    , m_offsets{{eye.value, Offset()}}
{
    range = std::clamp(range, 1, farthest);

    std::vector<std::pair<SectorId, Offset>> found{{eye, Offset()}};
    for (size_t i = 0; i < found.size(); ++i) {
        const auto [sector, offset] = found[i];
        for (const Direction direction : allDirections) {
            // A line of sight never runs back towards the eye.
            if (offset.along(direction) < 0 || offset.along(direction) == range)
                continue;

            if (const auto next = seenThrough(map, {sector, direction}); next && !mayShow(*next)) {
                const Cell cell = Cell{offset.x, offset.y}.beside(direction);
                found.emplace_back(*next, Offset{cell.x, cell.y});
                m_offsets.insert(next->value, found.back().second);
            }
        }
    }
}

std::optional<Offset> Sight::lineTo(const Map& map, SectorId sector) const
{
    if (!mayShow(sector))
        return std::nullopt;

    const Offset offset = m_offsets.value(sector.value);
    const bool isClear =
        endOfLine(map, m_eye, offset, true) == sector || endOfLine(map, m_eye, offset, false) == sector;
    return isClear ? std::optional(offset) : std::nullopt;
}

std::optional<Bearing> bearingOf(const Map& map, Place party, SectorId sector)
{
    if (sector == party.sector)
        return Bearing{party.direction, 0, true};

    std::optional<Bearing> nearest;
    for (int quarters = 0; quarters < 4; ++quarters) {
        Place side{party.sector, turned(party.direction, quarters)};
        if (map.exitOf(side) == sector && !map.side(side).flags.testFlag(SideFlag::BlocksParty))
            return Bearing{side.direction, 1, true};

        for (int distance = 1; distance <= Bearing::longestShot; ++distance) {
            const auto next = map.exitOf(side);
            if (!next || map.side(side).flags.testFlag(SideFlag::BlocksThings))
                break;
            if (next == sector && (!nearest || distance < nearest->distance))
                nearest = Bearing{side.direction, distance};
            side.sector = *next;
        }
    }
    return nearest;
}

} // namespace kostka::dungeon::monsters
