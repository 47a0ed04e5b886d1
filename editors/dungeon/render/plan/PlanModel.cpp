#include "editors/dungeon/render/plan/PlanModel.h"

#include "editors/dungeon/render/scene/FigurePicture.h"

namespace kostka::dungeon {

void PlanModel::follow(const Adventure& adventure, MapId id)
{
    if (adventure.assets != m_adventure.assets)
        m_pictures.clear();
    m_adventure = adventure;

    const Map before = std::exchange(m_map, adventure.maps.value(id.value));
    const std::vector<SectorId> changed = m_index.follow(m_map);
    if (m_map.floorPictures != before.floorPictures)
        followFloorPictures();

    // Take the changed sectors out of the counts of pictures first. They are added back afterwards.
    countPictures(before, changed, -1);
    const bool altersLooks = followWallPictures(before);
    countPictures(m_map, changed, 1);

    std::vector<SectorId> stale = withDependents(changed, before);
    if (altersLooks)
        m_map.forEachSector([&](SectorId each, const Sector& /*sector*/) { stale.push_back(each); });

    const auto size = size_t(std::max(m_map.sectors.size(), before.sectors.size()));
    m_squares.resize(size);
    m_details.resize(size);

    std::vector<bool> isDone(size);
    for (const SectorId each : stale) {
        if (const auto index = size_t(each.value); index < size && !isDone[index]) {
            isDone[index] = true;
            survey(each);
        }
    }
}

/// Returns whether a picture number that is in use now names another picture.
bool PlanModel::followWallPictures(const Map& before)
{
    if (m_map.wallPictures == before.wallPictures)
        return false;

    const SideReader old = std::exchange(m_sides, SideReader(m_map));
    for (PictureId id(1); size_t(id.value) < m_pictureUses.size(); ++id.value) {
        if (m_pictureUses[size_t(id.value)] > 0 && old.lookOf(id) != m_sides.lookOf(id))
            return true;
    }
    return false;
}

void PlanModel::followFloorPictures()
{
    m_floors = {Ink::Flagstones};
    for (const QString& name : std::as_const(m_map.floorPictures)) {
        switch (lookNamed(name).value_or(Look::Flagstones)) {
        case Look::Planks: m_floors.push_back(Ink::Planks); break;
        case Look::Earth: m_floors.push_back(Ink::Earth); break;
        case Look::Grass: m_floors.push_back(Ink::Grass); break;
        case Look::Path: m_floors.push_back(Ink::Path); break;
        default: m_floors.push_back(Ink::Flagstones);
        }
    }
}

void PlanModel::countPictures(const Map& map, const std::vector<SectorId>& ids, int step)
{
    for (const SectorId id : ids) {
        if (!map.has(id))
            continue;

        for (const Side& side : map.sector(id).sides) {
            for (const size_t picture : {quint16(side.primary.value), quint16(side.secondary.value)}) {
                m_pictureUses.resize(std::max(m_pictureUses.size(), picture + 1));
                m_pictureUses[picture] += step;
            }
        }
    }
}

/// May name a sector twice, and some that do not exist.
std::vector<SectorId> PlanModel::withDependents(const std::vector<SectorId>& changed, const Map& before) const
{
    std::vector<SectorId> ids = changed;
    for (const SectorId id : changed) {
        if (before.has(id))
            std::ranges::copy(before.sector(id).exits, std::back_inserter(ids));
        for (auto pair = m_referrers.lower_bound({id, nowhere}); pair != m_referrers.end() && pair->first == id; ++pair)
            ids.push_back(pair->second);
    }
    return ids;
}

void PlanModel::survey(SectorId id)
{
    Square& square = m_squares[size_t(id.value)];
    SquareDetails& details = m_details[size_t(id.value)];

    for (const SectorId other : std::as_const(details.references))
        m_referrers.erase({other, id});

    std::tie(square, details) = m_map.has(id) ? surveySector(m_map, m_sides, id) : std::pair<Square, SquareDetails>();
    for (const SectorId other : std::as_const(details.references))
        m_referrers.emplace(other, id);
}

std::vector<PlanThing> PlanModel::thingsWithin(int layer, const QRect& area) const
{
    const auto shownAt = [&](Place place) -> const Cell* {
        if (size_t(place.sector.value) >= m_squares.size())
            return nullptr;
        const Square& found = square(place.sector);
        const bool isShown = found.isInUse && found.cell.layer == layer && area.contains(found.cell.x, found.cell.y);
        return isShown ? &found.cell : nullptr;
    };
    const auto heapOf = [](const auto& items) { return items.size() > 1 ? Symbol::Items : Symbol::Item; };

    std::vector<PlanThing> things;
    for (const Niche& niche : m_map.niches) {
        const Cell* cell = shownAt(niche.side);
        if (!cell)
            continue;

        const QPointF at = besideWall(*cell, niche.side.direction, 0);
        if (!m_map.side(niche.side).hasNiche)
            things.push_back({{Symbol::Niche, at, niche.side.direction}});
        if (!niche.items.isEmpty())
            things.push_back({{heapOf(niche.items), at}, niche.items.last().value});
    }

    // A pile lies ahead and to the left of someone who faces its direction.
    for (const Pile& pile : m_map.piles) {
        if (const Cell* cell = shownAt(pile.corner); cell && !pile.items.isEmpty()) {
            const QPointF at = besideWall(*cell, pile.corner.direction, 0.27, -0.23);
            things.push_back({{heapOf(pile.items), at}, pile.items.last().kind.value});
        }
    }

    for (const PlacedMonster& monster : m_map.monsters) {
        if (const Cell* cell = shownAt(monster.place)) {
            things.push_back({{Symbol::Monster, middleOf(*cell)}, monster.kind.value});
            things.push_back({{Symbol::Facing, middleOf(*cell), monster.place.direction}});
        }
    }
    return things;
}

QImage PlanModel::pictureOf(const PlanThing& thing) const
{
    QString name;
    if (thing.mark.symbol == Symbol::Monster) {
        if (const MonsterKind* kind = m_adventure.monsterKind(m_map, MonsterKindId(thing.kind)))
            name = kind->picture;
    } else if (thing.mark.symbol == Symbol::Item || thing.mark.symbol == Symbol::Items) {
        if (const ItemKind* kind = m_adventure.itemKind(ItemId(thing.kind)))
            name = kind->picture;
    }

    if (!name.isEmpty() && !m_pictures.contains(name))
        m_pictures[name] = figurePicture(m_adventure, name, {192, 192});
    return m_pictures.value(name);
}

} // namespace kostka::dungeon
