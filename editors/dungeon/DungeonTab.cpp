#include "editors/dungeon/DungeonTab.h"

#include "editors/dungeon/DungeonEditor.h"
#include "editors/dungeon/play/KeptGames.h"
#include "editors/dungeon/table/KeptExpeditions.h"
#include "libgame/dungeon/formats/AdventureFile.h"
#include "libgame/dungeon/formats/DungeonFile.h"
#include "libgame/dungeon/play/SavedGame.h"
#include "libgame/dungeon/table/Expedition.h"
#include "libgame/dungeon/table/ExpeditionFile.h"

namespace kostka::dungeon {
namespace {

std::vector<Importer> dungeonImporters()
{
    std::vector<Importer> importers;
    for (const ForeignFormat& format : foreignFormats())
        importers.push_back({format.title, format.patterns, format.recognises});
    importers.push_back({translate("DungeonTab", "Saved games"), QString("*.") + savedGameFormat.extension,
                         [](const QByteArray& bytes) { return savedGameFormat.recognises(bytes); }});
    importers.push_back({translate("DungeonTable", "Expeditions"), QString("*.") + expeditionFormat.extension,
                         [](const QByteArray& bytes) { return expeditionFormat.recognises(bytes); }});
    return importers;
}

std::vector<Text> dungeonHelp()
{
    return {
        translate(
            "DungeonTab",
            "## Playing\n"
            "Press **Play**. The arrow keys walk, and Space does the obvious thing: it touches, talks or attacks. "
            "G takes what lies near, I lists your items, and C your spells. Use a key from the pack while you face "
            "its lock. R rests, M shows the map, F7 saves and F9 loads.\n\n"
            "F12 shows an author the plan, the monsters and every action as it fires."),
        translate("DungeonTab",
                  "## Your first dungeon\n"
                  "1. Choose **File > New**, and drag over the plan to draw a corridor.\n"
                  "2. With **Door**, click the edge between two sectors. With **Lever**, click a wall.\n"
                  "3. With **Wire**, drag from the lever to the door.\n"
                  "4. With the lever selected, open **Multiactions**, add *Show a message* and type its words.\n"
                  "5. Press **Play**, walk to the lever with the arrow keys, and press Space.\n\n"
                  "The wheel zooms the plan, and the right button drags it. The arrow keys and Space work "
                  "instead of the mouse."),
        translate("DungeonTab",
                  "## Building on\n"
                  "- **Stairs** build their other end on the next layer. Page Up and Page Down go there.\n"
                  "- **Recipes** make a locked door, a timed gate, a code lock or a trap from a few clicks.\n"
                  "- Drag a frame with **Select** to move, rotate, copy or change many sectors at once. A right click "
                  "shows what can be done with them.\n"
                  "- The **Library** holds kinds of item and monster, and your own pictures and sounds.\n"
                  "- **Problems** are listed under the plan. Click one to go there.\n"
                  "- P plays from the sector under the pointer."),
        translate(
            "DungeonTab",
            "## Solve and Generate\n"
            "**Solve** plays the dungeon by its real rules, with every fight taken as won. It draws a walkthrough "
            "on the plan, or names the door that stands in the way. Then it looks for **dead ends**: moves after "
            "which the party lives but can never finish. Choose a row, and **Replay** shows it in first person.\n\n"
            "**Generate** makes a dungeon that can always be finished. Edit it like any other."),
        translate("DungeonTab",
                  "## At the table\n"
                  "1. Press **At the Table**, and open the **Player Window** on a second screen.\n"
                  "2. Move the party with the arrow keys or a double click. The players see only what it has seen.\n"
                  "3. Click a room to read its notes. Tick a secret door when the players find it.\n"
                  "4. **Fight** sends the room's monsters to the combat tracker. Those that fall there are crossed out "
                  "here.\n\n"
                  "The expedition is saved by itself, apart from the dungeon."),
        translate("DungeonTab",
                  "## Sound\n"
                  "Steps, doors, monsters and spells sound by themselves, and fade along the corridors. The **Map** "
                  "page holds a map's playlist. The line *Play a sound* plays any other sound, and repeats it if its "
                  "**Loop end** is above its **Loop start**."),
        translate("DungeonTab",
                  "## Sides, Actions and Multiactions\n"
                  "A sector has four sides. Each has a **primary** picture (a wall or door) and a **secondary** "
                  "one (a lever or ornament).\n\n"
                  "A side that is touched sends its **Action** to a target side. The Action moves a door or "
                  "shows and hides a picture, and flips the chosen flags there.\n\n"
                  "**Multiactions** are a side's program. When something happens to the side, the lines that "
                  "have that event ticked run from top to bottom. Eight ticks take about a second."),
    };
}

} // namespace

TabSpec tabSpec()
{
    return {
        .key = "dungeon",
        .title = translate("DungeonTab", "Dungeon"),
        .format = fileFormat,
        .formatTitle = translate("DungeonTab", "Dungeons"),
        .importers = dungeonImporters(),
        .furtherWork = {KeptGames::gameKind(), KeptGames::quickSaveKind(), KeptExpeditions::kind()},
        .help = dungeonHelp(),
        .create = [](Settings& settings, Workspace& workspace) { return new DungeonEditor(settings, workspace); },
    };
}

} // namespace kostka::dungeon
