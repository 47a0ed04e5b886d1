#include "editors/dungeon/render/print/PrintOptions.h"

#include "libgame/core/Codecs.h"

namespace kostka::dungeon {
namespace {

/// The usual sizes of a square, as a choice among hundredths of a millimetre.
Codec<double> squareSizeCodec()
{
    const Text metric = translate("DungeonTab", "%1 mm");
    const Codec<int> sizes = codec::choice<int>({
        {500, "5mm", metric.arg(5)},
        {635, "quarter-inch", translate("DungeonTab", "A quarter of an inch")},
        {1000, "10mm", metric.arg(10)},
        {1270, "half-inch", translate("DungeonTab", "Half an inch")},
        {2000, "20mm", metric.arg(20)},
        {2500, "25mm", metric.arg(25)},
        {2540, "inch", translate("DungeonTab", "One inch, for miniatures")},
        {3000, "30mm", metric.arg(30)},
    });
    return {sizes.type, [sizes](const double& millimetres) { return sizes.write(qRound(millimetres * 100)); },
            [sizes](const QJsonValue& json) { return sizes.read(json).map([](int size) { return size / 100.0; }); }};
}

Codec<QPageSize::PageSizeId> paperCodec()
{
    return codec::choice<QPageSize::PageSizeId>({
        {QPageSize::A4, "a4", Text::verbatim("A4")},
        {QPageSize::A3, "a3", Text::verbatim("A3")},
        {QPageSize::A2, "a2", Text::verbatim("A2")},
        {QPageSize::Letter, "letter", Text::verbatim("Letter")},
        {QPageSize::Legal, "legal", Text::verbatim("Legal")},
        {QPageSize::Tabloid, "tabloid", Text::verbatim("Tabloid")},
    });
}

} // namespace

Description<PrintOptions> PrintOptions::describe()
{
    const auto audiences = codec::choice<Audience>({
        {Audience::GameMaster, "game-master", translate("DungeonTab", "Game master's map")},
        {Audience::Players, "players", translate("DungeonTab", "Players' map")},
    });

    return Description<PrintOptions>()
        .stored("map", &PrintOptions::map, codec::reference<MapId>({}, 0, INT_MAX))
        .stored("layer", &PrintOptions::layer, codec::optional(codec::number(-Cell::farthest, Cell::farthest)))
        .stored("secret_rooms", &PrintOptions::secretRooms, codec::flag())
        .field("audience", translate("DungeonTab", "Version"), &PrintOptions::audience, audiences)
        .field("whole_adventure", translate("DungeonTab", "The whole adventure, with all its texts"),
               &PrintOptions::wholeAdventure, codec::flag())
        .field("square", translate("DungeonTab", "Size of a square"), &PrintOptions::squareMillimetres,
               squareSizeCodec())
        .field("pixels_per_square", translate("DungeonTab", "Pixels per square"), &PrintOptions::pixelsPerSquare,
               codec::number(printLimits::leastPixelsPerSquare, printLimits::mostPixelsPerSquare))
        .field("page", translate("DungeonTab", "Paper"), &PrintOptions::page, paperCodec())
        .field("grid", translate("DungeonTab", "Draw the grid"), &PrintOptions::grid, codec::flag());
}

} // namespace kostka::dungeon
