#include "editors/dungeon/render/print/PlanExport.h"

#include "editors/dungeon/render/print/Booklet.h"
#include "editors/dungeon/render/print/PlayersMap.h"
#include "editors/dungeon/render/print/Poster.h"
#include "editors/dungeon/render/print/UniversalVtt.h"
#include "libgame/core/Files.h"

namespace kostka::dungeon {
namespace {

/// The map that the audience may see, if the options make sense.
Result<Map> mapToPrint(const Adventure& adventure, const PrintOptions& options)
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

    if (options.audience == Audience::Players)
        return disguised(withoutSecretRooms(adventure, options.map));
    return adventure.map(options.map);
}

Result<PrintedFile> printedAs(PlanFormat format, const Adventure& adventure, const Map& map,
                              const PrintOptions& options, const std::stop_token& stop)
{
    if (format == PlanFormat::UniversalVtt)
        return universalVtt(adventure, map, options, stop);

    return Printout::of(adventure, map, options).and_then([&](const Printout& printout) {
        if (format == PlanFormat::Pdf)
            return Booklet(printout).toPdf(stop);
        return format == PlanFormat::Png ? pngPoster(printout, stop) : svgPoster(printout, stop);
    });
}

/// What no plan can hold.
Losses lossesOfAnyPlan(const Adventure& adventure, const PrintOptions& options)
{
    const Map& map = adventure.map(options.map);
    std::set<Cell> cells;
    int covered = 0;
    bool hasPrograms = false;

    map.forEachSector([&](SectorId /*id*/, const Sector& sector) {
        if (options.layer.value_or(sector.cell.layer) != sector.cell.layer)
            return;

        covered += cells.insert(sector.cell).second ? 0 : 1;
        for (const Side& side : sector.sides)
            hasPrograms = hasPrograms || !side.program.isEmpty();
    });

    Losses losses;
    if (adventure.maps.size() > 1)
        losses.append(translate("DungeonTab", "Other maps left out: %1.").arg(adventure.maps.size() - 1));
    if (covered > 0)
        losses.append(translate("DungeonTab", "Sectors left out because they lie under others: %1.").arg(covered));
    if (hasPrograms)
        losses.append(
            translate("DungeonTab", "A plan does not say what Multiactions do, and holds none of their texts."));
    return losses;
}

} // namespace

Result<Losses> exportPlan(const Adventure& adventure, PlanFormat format, const PrintOptions& options,
                          const QString& path, const std::stop_token& stop)
{
    const auto file = mapToPrint(adventure, options).and_then([&](const Map& map) {
        return printedAs(format, adventure, map, options, stop);
    });

    if (stop.stop_requested())
        return fail(Error{translate("DungeonTab", "The export was cancelled.")}.inFile(path));
    if (!file)
        return fail(file.error().inFile(path));
    return writeFile(path, file->bytes).map([&] { return file->losses + lossesOfAnyPlan(adventure, options); });
}

int pageCount(const Adventure& adventure, const PrintOptions& options)
{
    return mapToPrint(adventure, options)
        .and_then([&](const Map& map) { return Printout::of(adventure, map, options); })
        .map([](const Printout& printout) { return Booklet(printout).pageCount(); })
        .value_or(0);
}

} // namespace kostka::dungeon
