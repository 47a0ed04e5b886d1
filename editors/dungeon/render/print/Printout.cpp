#include "editors/dungeon/render/print/Printout.h"

#include "libgame/dungeon/table/RoomNotes.h"

#include <QLocale>
#include <QMap>

namespace kostka::dungeon {
namespace {

/// How many there are of each name.
using NameCounts = QMap<QString, int>;
using NamesBySector = std::map<SectorId, NameCounts>;

QString listedNames(const NameCounts& names)
{
    QStringList list;
    for (const auto [name, count] : names.asKeyValueRange())
        list.append(count == 1 ? name : QString::number(count) + QStringLiteral(" × ") + name);
    return list.join(", ");
}

template <class Kind>
QString printedNameOf(const Adventure& adventure, const Kind* kind, int number)
{
    return kind && !kind->name.isEmpty() ? adventure.shown(kind->name).toString() : '#' + QString::number(number);
}

NamesBySector itemNamesOf(const Adventure& adventure, const Map& map)
{
    NamesBySector names;
    const auto add = [&](Place place, ItemId item) {
        ++names[place.sector][printedNameOf(adventure, adventure.itemKind(item), item.value)];
    };

    for (const Pile& pile : map.piles) {
        for (const PlacedItem& item : pile.items) {
            add(pile.corner, item.kind);
            for (const ItemId inside : item.contents)
                add(pile.corner, inside);
        }
    }
    for (const Niche& niche : map.niches) {
        for (const ItemId item : niche.items)
            add(niche.side, item);
    }
    return names;
}

NamesBySector monsterNamesOf(const Adventure& adventure, const Map& map)
{
    NamesBySector names;
    for (const PlacedMonster& monster : map.monsters)
        ++names[monster.place.sector]
               [printedNameOf(adventure, adventure.monsterKind(map, monster.kind), monster.kind.value)];
    return names;
}

/// A to Z, then AA.
QString lettersFor(int number)
{
    constexpr int alphabet = 26;
    QString letters;
    for (; number > 0; number = (number - 1) / alphabet)
        letters.prepend(QChar(u'A' + (number - 1) % alphabet));
    return letters;
}

class KeyWriter
{
public:
    KeyWriter(const Adventure& adventure, MapId map)
        : m_adventure(adventure)
        , m_map(map)
        , m_monsters(monsterNamesOf(adventure, adventure.map(map)))
        , m_items(itemNamesOf(adventure, adventure.map(map)))
    {}

    /// Its mark stands on the first of the sectors that has a note, or else on the middle one.
    KeyEntry entryFor(const std::vector<SectorId>& sectors) const
    {
        const auto noted = std::ranges::find_if(
            sectors, [&](SectorId id) { return !m_adventure.map(m_map).sector(id).note.isEmpty(); });
        KeyEntry entry{noted == sectors.end() ? sectors[sectors.size() / 2] : *noted};
        entry.isOnlyNote = !m_monsters.contains(entry.sector) && !m_items.contains(entry.sector);

        for (const Text& note : authorsNotesOn(m_adventure, m_map, sectors))
            entry.paragraphs += note.toString().split('\n', Qt::SkipEmptyParts);
        if (const QString names = namesIn(m_monsters, sectors); !names.isEmpty())
            entry.paragraphs += translate("DungeonTab", "Monsters: %1.").arg(names).toString();
        if (const QString names = namesIn(m_items, sectors); !names.isEmpty())
            entry.paragraphs += translate("DungeonTab", "Items: %1.").arg(names).toString();
        for (const Text& treasure : writtenTreasureIn(m_adventure, m_map, sectors))
            entry.paragraphs += translate("DungeonTable", "Treasure: %1").arg(treasure).toString();
        return entry;
    }

private:
    static QString namesIn(const NamesBySector& names, const std::vector<SectorId>& sectors)
    {
        NameCounts all;
        for (const SectorId id : sectors) {
            if (const auto found = names.find(id); found != names.end()) {
                for (const auto [name, count] : found->second.asKeyValueRange())
                    all[name] += count;
            }
        }
        return listedNames(all);
    }

    const Adventure& m_adventure;
    MapId m_map;
    NamesBySector m_monsters;
    NamesBySector m_items;
};

/// Floors lie under everything, and arrows over the sides that they cross.
int paintingRankOf(const PlanThing& thing)
{
    const Symbol symbol = thing.mark.symbol;
    if (symbol < Symbol::Stairs)
        return symbol < Symbol::OneWay ? 1 : 2;
    return symbol <= Symbol::Arrow ? 0 : 3;
}

} // namespace

Result<Printout> Printout::forGameMaster(const Adventure& adventure, const PrintOptions& options)
{
    return of(adventure, options, {});
}

Result<Printout> Printout::forPlayers(const SeenMap& seen, PrintOptions options)
{
    options.map = MapId();
    options.audience = Audience::Players;
    return of({.maps = {seen.map}}, options, seen.openings);
}

Result<Printout> Printout::of(const Adventure& adventure, const PrintOptions& options, std::set<Place> openings)
{
    Printout printout;
    printout.m_options = options;
    printout.m_openings = std::move(openings);
    printout.m_model.follow(adventure, options.map);
    printout.findLayers();

    if (printout.m_layers.empty())
        return fail(translate("DungeonTab", "There is nothing to show there."));
    if (printout.m_layers.size() > printLimits::layers)
        return fail(translate("DungeonTab", "At most %1 layers can be exported at once.").arg(printLimits::layers));

    printout.makeKey();
    printout.findLabelTargets();
    return printout;
}

void Printout::findLayers()
{
    std::map<int, PrintedLayer, std::greater<>> layers;
    m_model.map().forEachSector([&](SectorId id, const Sector& sector) {
        const Cell cell = sector.cell;
        if (m_options.layer.value_or(cell.layer) == cell.layer && m_model.index().at(cell) == id) {
            PrintedLayer& layer = layers[cell.layer];
            layer.number = cell.layer;
            layer.bounds |= QRect(cell.x, cell.y, 1, 1);
            layer.sectors.push_back(id);
        }
    });

    for (auto& [number, layer] : layers) {
        std::ranges::sort(layer.sectors, {}, [&](SectorId id) {
            const Cell cell = m_model.square(id).cell;
            return std::pair(cell.y, cell.x);
        });
        m_layers.push_back(std::move(layer));
    }
}

void Printout::makeKey()
{
    const Map& map = m_model.map();
    const KeyWriter writer(m_model.adventure(), m_options.map);

    std::map<int, std::vector<SectorId>> rooms;
    std::vector<SectorId> others;
    for (const PrintedLayer& layer : m_layers) {
        for (const SectorId id : layer.sectors)
            (map.sector(id).roomNumber != 0 ? rooms[map.sector(id).roomNumber] : others).push_back(id);
    }

    std::set<SectorId> doors;
    for (const auto& [number, sectors] : rooms) {
        m_key.push_back(writer.entryFor(sectors));
        m_key.back().label = QString::number(number);
        m_key.back().paragraphs.prepend(titleOfRoom(number).toString());
        for (const Place door : notedDoorsOf(map, sectors))
            doors.insert(*map.exitOf(door));
    }

    std::ranges::stable_partition(others, [&](SectorId id) { return !map.sector(id).note.isEmpty(); });
    for (int number = 1; const SectorId id : others) {
        KeyEntry entry = writer.entryFor({id});
        if (entry.paragraphs.isEmpty() || (doors.contains(id) && entry.isOnlyNote))
            continue;

        entry.label = rooms.empty() ? QString::number(number) : lettersFor(number);
        m_key.push_back(entry);
        ++number;
    }

    for (size_t index = 0; index < m_key.size(); ++index)
        m_keyIndexes[m_key[index].sector] = index;
}

void Printout::findLabelTargets()
{
    if (isForPlayers())
        return;

    // Links from all layers count, so that the labels still match when layers are printed separately.
    m_model.map().forEachSector([&](SectorId id, const Sector& sector) {
        for (const Link& link : m_model.details(id).links) {
            if (link.kind == LinkKind::Exit || isLabelOnly(link, sector.cell.layer))
                m_labelTargets.insert(link.target);
        }
    });
}

SideOutline Printout::edgeOf(Place place) const
{
    return m_openings.contains(place) ? SideOutline::Open : m_model.square(place.sector).edges[size_t(place.direction)];
}

std::vector<PlanThing> Printout::thingsWithin(int layer, const QRect& area) const
{
    std::vector<PlanThing> things;
    for (const SectorId id : m_model.index().within(layer, area)) {
        for (const PlanMark& mark : m_model.details(id).marks) {
            if (mark.symbol != Symbol::Program && mark.symbol != Symbol::Note)
                things.push_back({mark});
        }

        if (const Place start = m_model.map().start; id == start.sector)
            things.push_back({{Symbol::Start, middleOf(m_model.square(id).cell), start.direction}});
    }

    std::ranges::copy(m_model.thingsWithin(layer, area), std::back_inserter(things));
    std::ranges::stable_sort(things, {}, paintingRankOf);
    return things;
}

const KeyEntry* Printout::keyEntryAt(SectorId id) const
{
    const auto found = m_keyIndexes.find(id);
    return found == m_keyIndexes.end() ? nullptr : &m_key[found->second];
}

bool Printout::isLabelOnly(const Link& link, int layer)
{
    return link.isStub(layer) || link.line.length() > longestLink;
}

QString Printout::title() const
{
    const Text name = m_model.adventure().shown(m_model.map().name);
    return (name.isEmpty() ? translate("DungeonTab", "Dungeon") : name).toString();
}

QString Printout::subtitle() const
{
    const Text text = isForPlayers() ? translate("DungeonTab", "Players' map. At full size a square is %1 mm.")
                                     : translate("DungeonTab", "Game master's map. At full size a square is %1 mm.");
    return text.arg(QLocale().toString(m_options.squareMillimetres)).toString();
}

Text layerCaption(const PrintedLayer& layer)
{
    return translate("DungeonTab", "Layer %1").arg(layer.number);
}

} // namespace kostka::dungeon
