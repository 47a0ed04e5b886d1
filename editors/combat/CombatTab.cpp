#include "editors/combat/CombatTab.h"

#include "editors/combat/CombatEditor.h"
#include "libgame/combat/EncounterFile.h"
#include "libgame/combat/import/Import.h"

namespace kostka::combat {

TabSpec tabSpec()
{
    return {
        .key = "combat",
        .title = translate("CombatTab", "Combat Tracker"),
        .format = fileFormat,
        .formatTitle = translate("CombatTab", "Encounters"),
        .importers = {{translate("CombatTab", "Monsters and parties"), "*.json *.jsonl *.xml *.csv *.tsv *.txt *.db",
                       looksLikeCreatures}},
        .help =
            {translate(
                 "CombatTab",
                 "## Running a fight\n"
                 "1. Add monsters from the bestiary. **Import** takes the monster list of the 5e-database project.\n"
                 "2. Add the characters with the initiative that their players rolled.\n"
                 "3. Press **Start**, then **Next Turn** or N after each turn.\n"
                 "4. Select one or more rows, type an amount and press Enter to deal damage. Double-click a name "
                 "or an initiative to change it."),
             translate("CombatTab",
                       "## The ring\n"
                       "Combatants and effects are places on one ring. An effect takes the place right after the turn "
                       "in which it was made, is passed once a round, and ends when its rounds are used up. An "
                       "**active** effect, such as poison, has a turn of its own to remind you.\n\n"
                       "Whoever **delays** leaves the ring, and **steps in** again after any turn. Effects keep their "
                       "places, so nobody escapes a poison by waiting. Defeated monsters are skipped; a character at 0 "
                       "hit points still has turns.")},
        .create = [](const Settings& /*settings*/) { return new CombatEditor; },
    };
}

} // namespace kostka::combat
