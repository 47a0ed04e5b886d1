#include "editors/combat/CombatTab.h"

#include "editors/combat/CombatEditor.h"
#include "libgame/combat/TableFile.h"
#include "libgame/combat/bestiary/import/Import.h"

namespace kostka::combat {
namespace {

std::vector<Text> combatHelp()
{
    std::vector<Text> sections{
        translate("CombatTab",
                  "## Running a fight\n"
                  "1. Choose the rules at the top. Add monsters from the **Bestiary** and characters under **Party**.\n"
                  "2. Press **Start**, and type the players' rolls down the column. Press N after each turn.\n"
                  "3. Select rows, type an amount and press Enter to deal damage. Tick **½** for those who saved.\n"
                  "4. Press C for a condition. Drag a row to move it, and right-click it for more.\n"
                  "5. Click dice in the stat block to roll them. Ctrl+Shift+P opens a window for the players.\n"
                  "6. **End the Fight** shares out experience. **Saved** keeps parties, encounters and paused fights."),
        translate("CombatTab",
                  "## The ring\n"
                  "Combatants and effects are places on one ring. An effect takes the place right after the turn "
                  "in which it was made, is passed once a round, and ends when its rounds are used up. An "
                  "**active** effect, such as poison, has a turn of its own to remind you.\n\n"
                  "Whoever **delays** leaves the ring, and **steps in** again after any turn. Effects keep their "
                  "places, so nobody escapes a poison by waiting. Defeated monsters are skipped; a character at 0 "
                  "hit points still has turns."),
        translate("CombatTab",
                  "## Commands\n"
                  "Press / and type. Tab completes, and Up brings back earlier lines. A name may be shortened: `g2` is "
                  "Goblin 2, and `gob*` is every goblin. A command that names nobody means the selected rows. English "
                  "words work in every language."),
    };

    for (const CommandHelp& help : commandHelp())
        sections.push_back(
            Text::verbatim("**%1** – %2 `%3`").arg(titleOf(help.verb)).arg(help.meaning).arg(localExampleOf(help)));
    return sections;
}

} // namespace

TabSpec tabSpec()
{
    return {
        .key = "combat",
        .title = translate("CombatTab", "Combat Tracker"),
        .format = fileFormat,
        .formatTitle = translate("CombatTab", "Encounters"),
        .importers = {{translate("CombatTab", "Monsters and parties"), creatureFilePatterns(), looksLikeCreatures}},
        .help = combatHelp(),
        .autosaveDelay = {},
        .create = [](const Settings& /*settings*/, const Workspace& /*workspace*/) { return new CombatEditor; },
    };
}

} // namespace kostka::combat
