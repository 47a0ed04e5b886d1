#include "editors/dungeon/render/print/Printout.h"

#include "editors/dungeon/render/plan/PlanLinks.h"
#include "editors/dungeon/render/plan/PlanShapes.h"
#include "libgame/dungeon/edit/Maps.h"
#include "libgame/dungeon/table/RoomNotes.h"

#include <QLocale>
#include <QMap>

namespace kostka::dungeon {
namespace {

/// A to Z, then AA.
QString lettersFor(int number)
{
    constexpr int alphabet = 26;
    QString letters;
    for (; number > 0; number = (number - 1) / alphabet)
        letters.prepend(QChar(u'A' + (number - 1) % alphabet));
    return letters;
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

    if (printout.isForPlayers())
        return printout;
    const KeyWriter writer(printout.m_model.adventure(), options.map);
    printout.makeKey(writer);
    // Links from all layers count, so that the labels still match when layers are printed separately.
    std::set<SectorId> named = writer.namedSectors();
    printout.m_model.map().forEachSector([&](SectorId id, const Sector& sector) {
        for (const Link& link : printout.m_model.details(id).links) {
            if (link.kind == LinkKind::Exit || isLabelOnly(link, sector.cell.layer))
                named.insert(link.target);
        }
    });
    for (PrintedLayer& layer : printout.m_layers)
        printout.placeLabels(layer, named);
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

void Printout::makeKey(const KeyWriter& writer)
{
    const Map& map = m_model.map();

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

    if (const QStringList programs = writer.mechanismsIn(nowhere); !programs.isEmpty())
        m_key.push_back({.paragraphs = programs, .label = "0"});
}

void Printout::placeLabels(PrintedLayer& layer, const std::set<SectorId>& named) const
{
    using Kind = PlanLabel::Kind;
    LabelLayout layout(layer.bounds);
    std::map<std::pair<Symbol, Direction>, QRectF> extents;
    for (const PlanThing& thing : thingsWithin(layer.number, layer.bounds)) {
        const PlanMark& mark = thing.mark;
        QRectF& extent = extents[{mark.symbol, mark.facing}];
        if (extent.isNull())
            extent = SymbolShape(mark.symbol, mark.facing).bounds();
        // Hatching can be read around a label.
        if (mark.symbol != Symbol::NoGo)
            layout.addSymbol(extent.translated(mark.at));
    }
    const auto labelIn = [&](SectorId id, QPointF offset, Kind kind, const QString& text) {
        const Cell cell = m_model.square(id).cell;
        return PlanLabel::at(middleOf(cell) + offset, kind, text, {cell.x, cell.y});
    };
    for (const KeyEntry& entry : m_key) {
        if (entry.sector == nowhere || m_model.square(entry.sector).cell.layer != layer.number)
            continue;
        const PlanLabel large = labelIn(entry.sector, {}, Kind::LargeKey, entry.label);
        const bool hasRoom = layout.isFree(large.box) && !named.contains(entry.sector);
        layer.labels.push_back(
            layout.place(hasRoom ? large : labelIn(entry.sector, {0.28, 0.28}, Kind::Key, entry.label)));
    }
    for (const SectorId id : layer.sectors) {
        if (named.contains(id))
            layer.labels.push_back(layout.place(labelIn(id, {-0.3, -0.36}, Kind::Sector, QString::number(id.value))));
    }
    for (const SectorId id : layer.sectors) {
        for (const Link& link : m_model.details(id).links) {
            const bool isExit = link.kind == LinkKind::Exit;
            if (!isExit && !isLabelOnly(link, layer.number))
                continue;
            const QPointF offset = isExit ? QPointF() : link.tag - middleOf(m_model.square(id).cell);
            PlanLabel label =
                labelIn(id, offset, Kind::Target, linkLabel(link.target, link.targetLayer - layer.number));
            if (link.kind == LinkKind::Action || link.kind == LinkKind::Program)
                label.wire = link.line.p1();
            layer.labels.push_back(layout.place(label));
        }
    }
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

bool Printout::isLabelOnly(const Link& link, int layer)
{
    return link.isStub(layer) || link.line.length() > longestLink;
}

QString Printout::title() const
{
    if (m_model.adventure().maps.size() > 1)
        return titleOf(m_model.adventure(), m_options.map).toString();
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
