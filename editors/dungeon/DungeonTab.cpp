#include "editors/dungeon/DungeonTab.h"

#include "editors/dungeon/DungeonEditor.h"
#include "libgame/dungeon/formats/AdventureFile.h"

namespace kostka::dungeon {

TabSpec tabSpec()
{
    return {
        .key = "dungeon",
        .title = translate("DungeonTab", "Dungeon"),
        .format = fileFormat,
        .formatTitle = translate("DungeonTab", "Dungeons"),
        .help =
            {translate("DungeonTab",
                       "## Your first dungeon\n"
                       "1. Choose **File > New**, and drag over the plan to draw a corridor.\n"
                       "2. With **Door**, click the edge between two sectors. With **Lever**, click a wall.\n"
                       "3. With **Wire**, drag from the lever to the door.\n"
                       "4. With the lever selected, open **Multiactions**, add *Show a message* and type its words.\n"
                       "5. Press **Play**, walk to the lever with the arrow keys, and press Space.\n\n"
                       "The wheel zooms the plan, and the right button drags it. The arrow keys and Space work "
                       "instead of the mouse."),
             translate("DungeonTab",
                       "## Sides, Actions and Multiactions\n"
                       "A sector has four sides. Each has a **primary** picture (a wall or door) and a **secondary** "
                       "one (a lever or ornament).\n\n"
                       "A side that is touched sends its **Action** to a target side. The Action moves a door or "
                       "shows and hides a picture, and flips the chosen flags there.\n\n"
                       "**Multiactions** are a side's program. When something happens to the side, the lines that "
                       "have that event ticked run from top to bottom. Eight ticks take about a second.")},
        .create = [](const Settings& settings) { return new DungeonEditor(settings); },
    };
}

} // namespace kostka::dungeon
