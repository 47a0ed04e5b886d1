#include "libgame/combat/language/Language.h"

#include "libgame/combat/creature/StarterWords.h"
#include "libgame/combat/rules/Conditions.h"

namespace kostka::combat {
namespace {

/// Names and dice stay as they are.
Text inLocalSpelling(const QString& english)
{
    for (int i = 0; i <= int(Word::Fight); ++i) {
        if (englishOf(Word(i)) == english)
            return titleOf(Word(i));
    }
    if (const auto type = damageTypeNamed(english); type && keyOf(*type) == english)
        return titleOf(*type);
    return english == "dragon" ? featureTitle(english) : effectTitle(english);
}

} // namespace

std::vector<CommandHelp> commandHelp()
{
    using enum Word;

    return {
        {Add, "add Ann hp 20 ac 15 init 17 level 3 pc", translate("CommandHelp", "Adds someone with no stat block.")},
        {Add, "add goblin x4 hidden rolled", translate("CommandHelp", "Adds monsters from the bestiary.")},
        {Start, "start", translate("CommandHelp", "Starts the fight.")},
        {Next, "next", translate("CommandHelp", "Passes the turn.")},
        {Damage, "damage Ann, gob* 8d6 fire half Ann",
         translate("CommandHelp", "Deals damage, halved for those who saved.")},
        {Heal, "heal Ann 2d4+2", translate("CommandHelp", "Heals.")},
        {Temp, "temp Ann 7", translate("CommandHelp", "Gives temporary hit points; 0 takes them away.")},
        {Effect, "effect Bless on Ann, g2 rounds 3 concentration",
         translate("CommandHelp", "Adds an effect. It may also be active or secret.")},
        {Effect, "effect Blinded on g1 until end of Ann",
         translate("CommandHelp", "Adds an effect until the start or end of a next turn.")},
        {Cooldown, "cooldown Breath on dragon rounds 1d4",
         translate("CommandHelp", "Counts the rounds until an ability returns.")},
        {End, "end Bless on Ann", translate("CommandHelp", "Ends an effect.")},
        {Keep, "keep Ann", translate("CommandHelp", "Keeps concentration after a save.")},
        {Drop, "drop Ann", translate("CommandHelp", "Ends concentration.")},
        {Init, "init gob* 14", translate("CommandHelp", "Sets the initiative.")},
        {Move, "move Ann before g1", translate("CommandHelp", "Changes the order.")},
        {Delay, "delay", translate("CommandHelp", "Whoever is acting steps out.")},
        {Ready, "ready", translate("CommandHelp", "Whoever is acting holds an action.")},
        {Resume, "resume Ann", translate("CommandHelp", "Steps in, or takes the readied action.")},
        {Save, "save Ann 14", translate("CommandHelp", "Rolls against death, or takes what the d20 shows.")},
        {Stabilise, "stabilise Ann", translate("CommandHelp", "Stabilises someone who is dying.")},
        {Use, "use dragon Fire Breath", translate("CommandHelp", "Spends a use of an ability.")},
        {Recharge, "recharge dragon", translate("CommandHelp", "Rolls to recharge.")},
        {Legendary, "legendary dragon 2", translate("CommandHelp", "Spends legendary actions.")},
        {Lair, "lair dragon", translate("CommandHelp", "Turns lair actions on or off.")},
        {Hide, "hide g1", translate("CommandHelp", "Hides someone from the players.")},
        {Reveal, "reveal g1", translate("CommandHelp", "Shows someone to the players.")},
        {Set, "set Ann hp 28 ac 16 level 4", translate("CommandHelp", "Changes the name or figures.")},
        {Remove, "remove g1", translate("CommandHelp", "Takes someone out of the fight.")},
        {Show, "show dragon", translate("CommandHelp", "Shows the stat block.")},
        {Roll, "roll d20+5 adv", translate("CommandHelp", "Rolls dice, such as 2d6+3 or 4d6kh3.")},
        {End, "end fight", translate("CommandHelp", "Ends the fight and shares out experience.")},
        {Rest, "rest long", translate("CommandHelp", "The party takes a short or a long rest.")},
        {Party, "party Heroes", translate("CommandHelp", "Saves the party.")},
        {Prepare, "prepare Ambush", translate("CommandHelp", "Puts the monsters aside as a prepared encounter.")},
        {Pause, "pause", translate("CommandHelp", "Puts the whole fight aside.")},
        {Load, "load Ambush", translate("CommandHelp", "Brings back a party, an encounter or a paused fight.")},
        {Forget, "forget Ambush", translate("CommandHelp", "Deletes one of those.")},
        {Rules, "rules pf2", translate("CommandHelp", "Chooses generic, 5e, 5e-2024, pf1 or pf2.")},
        {Status, "status players", translate("CommandHelp", "Shows the fight, or what the players may see of it.")},
        {Undo, "undo", translate("CommandHelp", "Takes back the last command.")},
        {Redo, "redo", translate("CommandHelp", "Repeats what was taken back.")},
        {Help, "help", translate("CommandHelp", "Shows this list.")},
    };
}

Text localExampleOf(const CommandHelp& help)
{
    QList<Text> words;
    std::ranges::transform(help.example.split(u' '), std::back_inserter(words), inLocalSpelling);
    return joined(words, " ");
}

} // namespace kostka::combat
