#include "libgame/combat/language/Words.h"

#include "libgame/core/Folding.h"

namespace kostka::combat {
namespace {

struct Spelling
{
    const char* full;
    const char* others = ""; ///< separated by spaces
};

// In the order of Word.
// clang-format off
constexpr Spelling spellings[]{
    //: add goblin x4: adds combatants. Every command word is typed: one word, unlike the others even without accents.
    {QT_TRANSLATE_NOOP("CommandWords", "add"), "a"},
    //: start: begins the fight. Also a noun, in "effect Blinded on Bob until start of Ann".
    {QT_TRANSLATE_NOOP("CommandWords", "start")},
    //: next: passes the turn
    {QT_TRANSLATE_NOOP("CommandWords", "next"), "n"},
    //: undo: takes back the last command
    {QT_TRANSLATE_NOOP("CommandWords", "undo"), "u"},
    //: redo: repeats what was taken back
    {QT_TRANSLATE_NOOP("CommandWords", "redo")},
    //: status: shows the state of the fight
    {QT_TRANSLATE_NOOP("CommandWords", "status"), "s"},
    //: damage Ann 8: deals damage
    {QT_TRANSLATE_NOOP("CommandWords", "damage"), "d dmg"},
    //: heal Ann 2d4+2: restores hit points
    {QT_TRANSLATE_NOOP("CommandWords", "heal"), "h"},
    //: temp Ann 7: gives temporary hit points
    {QT_TRANSLATE_NOOP("CommandWords", "temp"), "t"},
    //: remove Ann: takes her out of the fight
    {QT_TRANSLATE_NOOP("CommandWords", "remove"), "rm"},
    //: effect Bless on Ann: adds a spell or a condition
    {QT_TRANSLATE_NOOP("CommandWords", "effect"), "e condition"},
    //: cooldown Breath on dragon rounds 3: counts the rounds until an ability returns
    {QT_TRANSLATE_NOOP("CommandWords", "cooldown"), "cd"},
    //: init Ann 14: sets the initiative. Also in "add Ann hp 20 init 17".
    {QT_TRANSLATE_NOOP("CommandWords", "init"), "i initiative"},
    //: move Ann before Bob: changes the order of turns
    {QT_TRANSLATE_NOOP("CommandWords", "move"), "mv"},
    //: ready: whoever is acting holds an action for later
    {QT_TRANSLATE_NOOP("CommandWords", "ready")},
    //: delay: whoever is acting puts off their turn
    {QT_TRANSLATE_NOOP("CommandWords", "delay")},
    //: resume Ann: she takes her delayed turn or readied action
    {QT_TRANSLATE_NOOP("CommandWords", "resume")},
    //: "end fight", "end Bless on Ann": ends it. Also a noun, in "effect Blinded on Bob until end of Ann".
    {QT_TRANSLATE_NOOP("CommandWords", "end")},
    //: hide goblin: hides it from the players
    {QT_TRANSLATE_NOOP("CommandWords", "hide")},
    //: reveal goblin: shows it to the players
    {QT_TRANSLATE_NOOP("CommandWords", "reveal")},
    //: set Ann hp 28: changes her name or numbers
    {QT_TRANSLATE_NOOP("CommandWords", "set")},
    //: save Ann 14: a saving throw against death, not saving a file
    {QT_TRANSLATE_NOOP("CommandWords", "save")},
    //: stabilise Ann: stops her from dying
    {QT_TRANSLATE_NOOP("CommandWords", "stabilise"), "stabilize"},
    //: keep Ann: she keeps concentrating on a spell
    {QT_TRANSLATE_NOOP("CommandWords", "keep")},
    //: drop Ann: she stops concentrating on a spell
    {QT_TRANSLATE_NOOP("CommandWords", "drop")},
    //: use dragon Fire Breath: spends a use of an ability
    {QT_TRANSLATE_NOOP("CommandWords", "use")},
    //: recharge dragon: rolls to regain a spent ability
    {QT_TRANSLATE_NOOP("CommandWords", "recharge")},
    //: legendary dragon 2: spends legendary actions. Also in "add dragon legendary 3".
    {QT_TRANSLATE_NOOP("CommandWords", "legendary"), "leg"},
    //: lair dragon: turns its lair actions on or off
    {QT_TRANSLATE_NOOP("CommandWords", "lair")},
    //: roll d20+5: rolls dice
    {QT_TRANSLATE_NOOP("CommandWords", "roll"), "r"},
    //: rest long: the party takes a rest
    {QT_TRANSLATE_NOOP("CommandWords", "rest")},
    //: rules pf2: chooses the game's rules
    {QT_TRANSLATE_NOOP("CommandWords", "rules")},
    //: party Heroes: stores the player characters under that name
    {QT_TRANSLATE_NOOP("CommandWords", "party")},
    //: prepare Ambush: stores the monsters as an encounter for later
    {QT_TRANSLATE_NOOP("CommandWords", "prepare")},
    //: pause: puts the whole fight aside
    {QT_TRANSLATE_NOOP("CommandWords", "pause")},
    //: load Ambush: brings back a stored party, encounter or fight
    {QT_TRANSLATE_NOOP("CommandWords", "load")},
    //: forget Ambush: deletes a stored party, encounter or fight
    {QT_TRANSLATE_NOOP("CommandWords", "forget")},
    //: show dragon: shows its stat block
    {QT_TRANSLATE_NOOP("CommandWords", "show")},
    //: help: lists the commands
    {QT_TRANSLATE_NOOP("CommandWords", "help"), "?"},
    //: quit: leaves the tracker on the command line
    {QT_TRANSLATE_NOOP("CommandWords", "quit"), "q exit"},
    //: add Ann hp 20: hit points
    {QT_TRANSLATE_NOOP("CommandWords", "hp")},
    //: add Ann hp 20 ac 15: armour class
    {QT_TRANSLATE_NOOP("CommandWords", "ac")},
    //: add Ann hp 20 level 3: a character's level, or a monster's challenge rating
    {QT_TRANSLATE_NOOP("CommandWords", "level"), "cr"},
    //: set Ann con 14: the Constitution score
    {QT_TRANSLATE_NOOP("CommandWords", "con")},
    //: set Ann name Anna: a noun; renames her
    {QT_TRANSLATE_NOOP("CommandWords", "name")},
    //: add Ann hp 20 pc: as a player character
    {QT_TRANSLATE_NOOP("CommandWords", "pc")},
    //: add goblin hidden: unseen by the players
    {QT_TRANSLATE_NOOP("CommandWords", "hidden")},
    //: add goblin rolled: its hit points are rolled with dice
    {QT_TRANSLATE_NOOP("CommandWords", "rolled")},
    //: effect Bless on Ann: comes before those affected
    {QT_TRANSLATE_NOOP("CommandWords", "on")},
    //: effect Bless on Ann rounds 3: how long it lasts. One form for every number.
    {QT_TRANSLATE_NOOP("CommandWords", "rounds"), "round r"},
    //: effect Blinded on Bob until end of Ann: until the end of Ann's next turn
    {QT_TRANSLATE_NOOP("CommandWords", "until")},
    //: effect Blinded on Bob until end of Ann: of Ann's next turn. The user may leave it out.
    {QT_TRANSLATE_NOOP("CommandWords", "of")},
    //: effect Bless on Ann by Cleric: comes before whoever caused the effect
    {QT_TRANSLATE_NOOP("CommandWords", "by")},
    //: effect Poison on Ann active: the effect has a turn of its own
    {QT_TRANSLATE_NOOP("CommandWords", "active")},
    //: effect Bless on Ann concentration: lasts only while its caster concentrates
    {QT_TRANSLATE_NOOP("CommandWords", "concentration"), "conc"},
    //: effect Curse on Ann secret: the players do not see the effect
    {QT_TRANSLATE_NOOP("CommandWords", "secret"), "hidden"},
    //: move Ann before Bob: in the order of turns
    {QT_TRANSLATE_NOOP("CommandWords", "before")},
    //: move Ann after Bob: in the order of turns
    {QT_TRANSLATE_NOOP("CommandWords", "after")},
    //: damage Ann, Bob 8d6 half Ann: Ann takes half the damage
    {QT_TRANSLATE_NOOP("CommandWords", "half"), "saved"},
    //: damage Ann 8 critical: from a critical hit
    {QT_TRANSLATE_NOOP("CommandWords", "critical"), "crit"},
    //: damage Ann 8 magical: from a magical attack
    {QT_TRANSLATE_NOOP("CommandWords", "magical")},
    //: damage Ann 8 nonmagical: from an attack that is not magical
    {QT_TRANSLATE_NOOP("CommandWords", "nonmagical")},
    //: status players: shows only what the players may see
    {QT_TRANSLATE_NOOP("CommandWords", "players")},
    //: rest short: a short rest
    {QT_TRANSLATE_NOOP("CommandWords", "short")},
    //: rest long: a long rest
    {QT_TRANSLATE_NOOP("CommandWords", "long")},
    //: end fight: a noun, only ever after "end"
    {QT_TRANSLATE_NOOP("CommandWords", "fight")},
};
// clang-format on

static_assert(std::size(spellings) == size_t(Word::Fight) + 1);

} // namespace

bool spells(const QString& typed, Word word)
{
    const QString plain = folded(typed);
    return plain == englishOf(word) || plain == folded(localOf(word)) ||
           QString(spellings[size_t(word)].others).split(u' ', Qt::SkipEmptyParts).contains(plain);
}

QString englishOf(Word word)
{
    return spellings[size_t(word)].full;
}

Text titleOf(Word word)
{
    return translateContent("CommandWords", englishOf(word));
}

QString localOf(Word word)
{
    return titleOf(word).toString();
}

} // namespace kostka::combat
