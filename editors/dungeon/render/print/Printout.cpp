#include "editors/dungeon/render/print/Printout.h"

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
    const NamesBySector monsters = monsterNamesOf(m_model.adventure(), map);
    const NamesBySector items = itemNamesOf(m_model.adventure(), map);

    for (const PrintedLayer& layer : m_layers) {
        for (const SectorId id : layer.sectors) {
            const QString note = m_model.adventure().shown(map.sector(id).note).toString();
            KeyEntry entry{id, note.split('\n', Qt::SkipEmptyParts)};
            if (monsters.contains(id))
                entry.paragraphs +=
                    translate("DungeonTab", "Monsters: %1.").arg(listedNames(monsters.at(id))).toString();
            if (items.contains(id))
                entry.paragraphs += translate("DungeonTab", "Items: %1.").arg(listedNames(items.at(id))).toString();
            entry.isOnlyNote = !monsters.contains(id) && !items.contains(id);
            if (!entry.paragraphs.isEmpty())
                m_key.push_back(entry);
        }
    }

    std::ranges::stable_partition(m_key,
                                  [&](const KeyEntry& entry) { return !map.sector(entry.sector).note.isEmpty(); });
    for (int number = 1; const KeyEntry& entry : m_key)
        m_keyNumbers[entry.sector] = number++;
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

std::optional<int> Printout::keyNumberOf(SectorId id) const
{
    const auto found = m_keyNumbers.find(id);
    return found == m_keyNumbers.end() ? std::nullopt : std::optional(found->second);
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
