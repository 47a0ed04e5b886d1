#pragma once

#include "libgame/dungeon/model/Place.h"

#include <QPageSize>

namespace kostka::dungeon {

enum class PlanFormat { Png, Svg, Pdf, UniversalVtt };
enum class Audience { GameMaster, Players };

struct PrintOptions
{
    MapId map;
    std::optional<int> layer;                 ///< all of them if empty
    Audience audience = Audience::GameMaster; ///< Universal VTT is always for the players
    double squareMillimetres = 25.4;
    int pixelsPerSquare = 70;                   ///< for PNG and Universal VTT
    QPageSize::PageSizeId page = QPageSize::A4; ///< for PDF
    bool grid = true;
    bool secretRooms = false; ///< on the players' map too, behind what still looks like walls
    bool wholeAdventure = true;

    /// Whether a PDF holds all maps and an appendix. The players get one map at a time, and one layer needs its map.
    bool showsWholeAdventure() const { return wholeAdventure && audience == Audience::GameMaster && !layer; }

    /// The map, the layer and the secret rooms have no labels, so a form leaves them to its dialog.
    static Description<PrintOptions> describe();
    bool operator==(const PrintOptions&) const = default;
};

/// docs/printing.md states these.
namespace printLimits {
constexpr int leastSquareMillimetres = 2;
constexpr int mostSquareMillimetres = 100;
constexpr int leastPixelsPerSquare = 4;
constexpr int mostPixelsPerSquare = 600;
constexpr int pixelsAcross = 16'384;
constexpr qint64 pixels = 64'000'000;
constexpr int squaresAcross = 10'000;
constexpr int layers = 200;
constexpr int pages = 500;
constexpr int keyLines = 2'000;      ///< in a picture
constexpr int bookletLines = 20'000; ///< of each map's key, and of the appendix
} // namespace printLimits

} // namespace kostka::dungeon
