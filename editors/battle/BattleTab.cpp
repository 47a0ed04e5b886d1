#include "editors/battle/BattleTab.h"

#include "editors/battle/Accessible.h"
#include "editors/battle/BattleEditor.h"
#include "libgame/battle/BattleFile.h"

namespace kostka::battle {
namespace {

Text helpOnTurns()
{
    return translate("BattleTab",
                     "## A turn\n"
                     "Each stack acts once a round, those with the longest range first; the bar under the field shows "
                     "the order. Blue hexes show where the acting stack can go.\n"
                     "- Click a blue hex to move there.\n"
                     "- Click an enemy to attack it. The sword shows the side you strike from; move the pointer within "
                     "the hex to choose another.\n"
                     "- A stack that shoots either moves, or stays and hits any enemy on the field.\n"
                     "- Point at a stack to see its figures. An enemy at close quarters can strike the hatched hexes.");
}

Text helpOnVictory()
{
    return translate("BattleTab",
                     "## Damage and victory\n"
                     "Damage is 2 × attack × units ÷ the target's defence, rounded down, and at least 1. It comes "
                     "off the top unit and carries over to the next. Nobody strikes back.\n\n"
                     "A side with no stacks left loses. After 15 rounds in a row in which nobody is hurt, the "
                     "stronger side wins. A unit's strength is the square root of attack × defence × hit points, "
                     "rounded down.");
}

Text helpOnKeys()
{
    return translate(
        "BattleTab",
        "## Keys\n"
        "- **Arrows** point, and **Enter** moves, attacks or skips an animation.\n"
        "- **E** points at the next enemy, and **S** chooses the next side of attack.\n"
        "- **N** points at each stack in the order of turns.\n"
        "- **H** holds the position, **I** asks for a hint, **R** shows the enemy’s reach, and **K** gives up.\n"
        "- **Comma** and **full stop** step through the moves, and **P** replays them or pauses.");
}

Text helpOnPlayers()
{
    return translate("BattleTab",
                     "## Players\n"
                     "Either side can be a person or the computer, and can change hands in mid-battle. The classic "
                     "computer is the original game’s; the best one grows stronger with more time to think.\n\n"
                     "Undo takes back your last move with the computer’s replies. A saved battle keeps all its moves, "
                     "and the slider replays them.");
}

Text helpOnEditor()
{
    return translate(
        "BattleTab",
        "## The scenario editor\n"
        "**Edit Scenario** changes the armies, the unit types and the field. A change starts the battle again, and "
        "Undo brings it back.\n"
        "- Choose an obstacle below the field, then click or drag to paint it. The right button or Delete erases.\n"
        "- Click an obstacle’s base to change its overhang. Drag a stack to another row.\n"
        "- Your own pictures should face right. They are stored in the scenario’s file.\n"
        "- The bar shows who wins when the computer plays both sides.");
}

} // namespace

TabSpec tabSpec()
{
    return {
        .key = "battle",
        .title = translate("BattleTab", "Battle of Stalingrad"),
        .format = fileFormat,
        .formatTitle = translate("BattleTab", "Battles"),
        .help = {helpOnTurns(), helpOnVictory(), helpOnKeys(), helpOnPlayers(), helpOnEditor()},
        .create =
            [](Settings& settings, const Workspace& /*workspace*/) {
                installAccessibleRoles();
                return new BattleEditor(settings);
            },
    };
}

} // namespace kostka::battle
