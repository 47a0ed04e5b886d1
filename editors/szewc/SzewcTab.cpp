#include "editors/szewc/SzewcTab.h"

#include "editors/szewc/SzewcEditor.h"
#include "editors/szewc/board/Accessible.h"
#include "libgame/szewc/BoardFiles.h"
#include "libgame/szewc/GameFile.h"

namespace kostka::szewc {

TabSpec tabSpec()
{
    return {
        .key = "szewc",
        .title = translate("SzewcTab", "Szewc"),
        .format = fileFormat,
        .formatTitle = translate("SzewcTab", "Szewc games"),
        .importers = {{translate("SzewcTab", "Szewc boards"), "*.brd",
                       [](const QByteArray& bytes) { return isContestBoard(bytes) || isPositionText(bytes); }}},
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
                       "of a chain to your opponent, who must then open the next chain for you."),
             translate("SzewcTab",
                       "## Reading the board\n"
                       "Drag a torus, or press Shift and an arrow key, to scroll it round. The last turn is thick and "
                       "in its player's colour. Grey boxes were closed before play and belong to nobody."),
             translate("SzewcTab", "## Players\n"
                                   "Blue begins. Each side is a person or the computer at one of four levels, from "
                                   "*easy* to *best*. Two computers play by themselves, and **Pause** (P) holds them. "
                                   "Games won are counted apart for each two opponents."),
             translate(
                 "SzewcTab",
                 "## Getting better\n"
                 "- **Hint** (H) marks a good move with dots.\n"
                 "- **Chains** (C) shows each chain with its length in a square, and each loop with its length in a "
                 "circle. An exclamation mark means that the boxes can be taken now.\n"
                 "- **Values** (V) writes on each edge by how many boxes the mover wins or loses after it, if both "
                 "play their best. The best moves are filled in. Values appear once the position can be solved.\n"
                 "- **Review** (R) solves the game from its end backwards. It marks mistakes with ? and the move that "
                 "lost the game with ??.\n\n"
                 "Click a move in the list to see its position. **Play from Here** (F5) drops the later moves, and "
                 "Undo brings them back."),
             translate("SzewcTab",
                       "## Boards\n"
                       "**New Game** (F2) makes a board as set under *Next game*. In **Edit Board** (E), a click draws "
                       "an edge or rubs it out. Ctrl+C and Ctrl+V copy and paste the position as a line of text. "
                       "**Open** also reads such a line, and the board file of the 1990s.")},
        .create =
            [](Settings& settings, const Workspace& /*workspace*/) {
                installAccessibleRoles();
                return new SzewcEditor(settings);
            },
    };
}

} // namespace kostka::szewc
