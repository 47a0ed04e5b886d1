#include "editors/dungeon/render/print/PlanExport.h"

#include "editors/dungeon/render/print/Booklet.h"
#include "editors/dungeon/render/print/Poster.h"
#include "editors/dungeon/render/print/UniversalVtt.h"
#include "libgame/core/files/Files.h"
#include "libgame/dungeon/table/Rooms.h"

namespace kostka::dungeon {
namespace {

Result<> checkPrintOptions(const Adventure& adventure, const PrintOptions& options)
{
    using namespace printLimits;

    if (options.map.value < 0 || options.map.value >= adventure.maps.size())
        return fail(translate("DungeonTab", "There is nothing to show there."));

    if (const bool fits =
            options.squareMillimetres >= leastSquareMillimetres && options.squareMillimetres <= mostSquareMillimetres;
        !fits) {
        return fail(translate("DungeonTab", "A square must be from %1 to %2 mm wide.")
                        .arg(leastSquareMillimetres)
                        .arg(mostSquareMillimetres));
    }
    if (options.pixelsPerSquare < leastPixelsPerSquare || options.pixelsPerSquare > mostPixelsPerSquare) {
        return fail(translate("DungeonTab", "A square must be from %1 to %2 pixels wide.")
                        .arg(leastPixelsPerSquare)
                        .arg(mostPixelsPerSquare));
    }
    return {};
}

Knowledge knowledgeFor(const Adventure& adventure, const PrintOptions& options)
{
    return options.secretRooms ? Knowledge::ofAllRooms(adventure.map(options.map))
                               : Knowledge::withoutSecrets(adventure, options.map);
}

/// How many sectors of the chosen layers the players' map leaves out.
int countUnknown(const Map& map, const Knowledge& known, std::optional<int> layer)
{
    const auto isChosen = [&](SectorId id) { return !layer || layer == map.sector(id).cell.layer; };
    return int(std::ranges::count_if(map.sectorsInUse(), isChosen) - std::ranges::count_if(known.sectors, isChosen));
}

Result<Printout> playersPrintout(const Map& map, const Knowledge& known, PrintOptions options)
{
    const std::map<int, int> layers = known.layerNumbers(map);
    if (options.layer ? layers.contains(*options.layer) : !layers.empty()) {
        if (options.layer)
            options.layer = layers.at(*options.layer);
        return Printout::forPlayers(SeenMap::of(map, known), options);
    }

    if (countUnknown(map, known, options.layer) == 0)
        return fail(translate("DungeonTab", "There is nothing to show there."));
    return fail(
        translate("DungeonTab", "No open way leads there from the start. Include the secret rooms to export it."));
}

Losses lossesOfPlayersMap(const Map& map, const Knowledge& known, std::optional<int> layer)
{
    const int unknown = countUnknown(map, known, layer);
    if (unknown == 0)
        return {};
    return {translate("DungeonTab", "Sectors kept from the players, as no open way leads there: %1.").arg(unknown)};
}

/// The same map after the players have found every secret door.
Map withSecretDoorsFound(const Map& map, Knowledge known)
{
    std::ranges::copy(secretsIn(map, known.sectors), std::inserter(known.revealed, known.revealed.end()));
    return SeenMap::of(map, known).map;
}

Result<PrintedFile> printedAsVtt(const Adventure& adventure, PrintOptions options, const std::stop_token& stop)
{
    const Map& map = adventure.map(options.map);
    Knowledge known = knowledgeFor(adventure, options);
    known.party = {};

    Losses losses;
    if (!options.layer && !known.sectors.empty()) {
        options.layer = map.sector(known.sectors.front()).cell.layer;
        if (PlanIndex(map).layers().size() > 1)
            losses << translate("DungeonTab", "Universal VTT holds one layer. This is layer %1.").arg(*options.layer);
    }
    losses += lossesOfPlayersMap(map, known, options.layer);

    return playersPrintout(map, known, options)
        .and_then([&](const Printout& printout) {
            const Map found = options.secretRooms ? withSecretDoorsFound(map, known) : printout.model().map();
            return universalVtt(printout, found, stop);
        })
        .map([&](const PrintedFile& file) { return PrintedFile{file.bytes, losses + file.losses}; });
}

/// Maps that have no sector yet are left out.
Result<Booklet> bookletOfAdventure(const Adventure& adventure, PrintOptions options)
{
    std::vector<Printout> printouts;
    for (options.map = MapId(); options.map.value < adventure.maps.size(); ++options.map.value) {
        if (adventure.map(options.map).sectorsInUse().empty())
            continue;
        auto printout = Printout::forGameMaster(adventure, options);
        if (!printout)
            return fail(printout.error());
        printouts.push_back(std::move(*printout));
    }
    if (printouts.empty())
        return fail(translate("DungeonTab", "There is nothing to show there."));
    return Booklet(std::move(printouts), appendixOf(adventure));
}

Result<PrintedFile> printedOnPaper(PlanFormat format, const Printout& printout, const std::stop_token& stop)
{
    if (format == PlanFormat::Pdf)
        return Booklet({printout}).toPdf(stop);
    return format == PlanFormat::Png ? pngPoster(printout, stop) : svgPoster(printout, stop);
}

Result<PrintedFile> printedAs(PlanFormat format, const Adventure& adventure, const PrintOptions& options,
                              const std::stop_token& stop)
{
    if (format == PlanFormat::UniversalVtt)
        return printedAsVtt(adventure, options, stop);

    if (format == PlanFormat::Pdf && options.showsWholeAdventure())
        return bookletOfAdventure(adventure, options).and_then([&](const Booklet& booklet) {
            return booklet.toPdf(stop);
        });
    const auto print = [&](const Printout& printout) { return printedOnPaper(format, printout, stop); };
    if (options.audience == Audience::GameMaster)
        return Printout::forGameMaster(adventure, options).and_then(print);

    const Map& map = adventure.map(options.map);
    const Knowledge known = knowledgeFor(adventure, options);
    return playersPrintout(map, known, options).and_then(print).map([&](const PrintedFile& file) {
        return PrintedFile{file.bytes, lossesOfPlayersMap(map, known, options.layer) + file.losses};
    });
}

/// What the chosen plans cannot hold.
Losses lossesOfPlans(const Adventure& adventure, PlanFormat format, const PrintOptions& options)
{
    const bool isWhole = format == PlanFormat::Pdf && options.showsWholeAdventure();
    int covered = 0;
    for (const Map& map : isWhole ? adventure.maps : adventure.maps.mid(options.map.value, 1)) {
        std::set<Cell> cells;
        map.forEachSector([&](SectorId /*id*/, const Sector& sector) {
            if (options.layer.value_or(sector.cell.layer) == sector.cell.layer)
                covered += cells.insert(sector.cell).second ? 0 : 1;
        });
    }
    Losses losses;
    if (!isWhole && adventure.maps.size() > 1)
        losses.append(translate("DungeonTab", "Other maps left out: %1.").arg(adventure.maps.size() - 1));
    if (covered > 0)
        losses.append(translate("DungeonTab", "Sectors left out because they lie under others: %1.").arg(covered));
    if (!isWhole && options.audience == Audience::GameMaster && format != PlanFormat::UniversalVtt &&
        adventure.scripts.size() + adventure.shops.size() + adventure.books.size() > 0)
        losses.append(translate("DungeonTab", "Dialogues, shops and books are only in a PDF of the whole adventure."));
    return losses;
}

} // namespace

Result<Losses> exportPlan(const Adventure& adventure, PlanFormat format, const PrintOptions& options,
                          const QString& path, const std::stop_token& stop)
{
    const auto file =
        checkPrintOptions(adventure, options).and_then([&] { return printedAs(format, adventure, options, stop); });

    if (stop.stop_requested())
        return fail(Error{translate("DungeonTab", "The export was cancelled.")}.inFile(path));
    if (!file)
        return fail(file.error().inFile(path));
    return writeFile(path, file->bytes).map([&] { return file->losses + lossesOfPlans(adventure, format, options); });
}

int pageCount(const Adventure& adventure, const PrintOptions& options)
{
    const auto booklet = [&] {
        if (options.showsWholeAdventure())
            return bookletOfAdventure(adventure, options);
        const auto printout =
            options.audience == Audience::GameMaster
                ? Printout::forGameMaster(adventure, options)
                : playersPrintout(adventure.map(options.map), knowledgeFor(adventure, options), options);
        return printout.map([](const Printout& one) { return Booklet({one}); });
    };
    return checkPrintOptions(adventure, options)
        .and_then(booklet)
        .map([](const Booklet& each) { return each.pageCount(); })
        .value_or(0);
}

} // namespace kostka::dungeon
