#include "editors/battle/BattleTab.h"

#include "editors/battle/BattleEditor.h"
#include "libgame/battle/BattleFile.h"

namespace kostka::battle {

TabSpec tabSpec()
{
    return {
        .key = "battle",
        .title = translate("BattleTab", "Battle of Stalingrad"),
        .format = fileFormat,
        .formatTitle = translate("BattleTab", "Battles"),
        .help =
            {translate("BattleTab",
                       "## A turn\n"
                       "Each stack acts once a round, those with the longest range first. Blue hexes show where the "
                       "acting stack can go.\n"
                       "- Click a blue hex to move there.\n"
                       "- Click an enemy to attack it. The sword shows the side you strike from; move the pointer "
                       "within the hex to choose another.\n"
                       "- A stack that shoots either moves, or stays and hits any enemy on the field.\n"
                       "- Press H to stay where you are. The arrow keys and Enter work instead of the mouse."),
             translate("BattleTab",
                       "## Damage and victory\n"
                       "Damage is 2 × attack × units ÷ the target's defence, rounded down, and at least 1. It comes "
                       "off the top unit and carries over to the next. Nobody strikes back.\n\n"
                       "A side with no stacks left loses. After 15 rounds in a row in which nobody is hurt, the "
                       "stronger side wins. A unit's strength is the square root of attack × defence × hit points, "
                       "rounded down.")},
        .create = [](const Settings& settings) { return new BattleEditor(settings); },
    };
}

} // namespace kostka::battle
