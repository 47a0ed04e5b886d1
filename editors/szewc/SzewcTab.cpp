#include "editors/szewc/SzewcTab.h"

#include "editors/szewc/SzewcEditor.h"
#include "libgame/szewc/GameFile.h"

namespace kostka::szewc {

TabSpec tabSpec()
{
    return {
        .key = "szewc",
        .title = translate("SzewcTab", "Szewc"),
        .format = fileFormat,
        .formatTitle = translate("SzewcTab", "Szewc games"),
        .help =
            {translate("SzewcTab",
                       "## Rules\n"
                       "Two players take turns to draw one edge between two dots. Whoever draws the last edge of a box "
                       "scores it and must move again. When every edge is drawn, more boxes win.\n\n"
                       "The board is a **torus**: its right border is its left one, and its bottom is its top. The "
                       "dimmed margin shows what lies across the border."),
             translate("SzewcTab",
                       "## Playing\n"
                       "Click an edge, or move the cursor with the arrow keys and press Space. Undo goes back to your "
                       "own last move.\n\n"
                       "Avoid drawing the third edge of a box. Near the end, it often pays to leave the last two boxes "
                       "of a chain to your opponent, who must then open the next chain for you.")},
        .create = [](const Settings& settings) { return new SzewcEditor(settings); },
    };
}

} // namespace kostka::szewc
