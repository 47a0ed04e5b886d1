#pragma once

#include "libgame/core/Text.h"

#include <QString>
#include <QtGlobal>

#include <compare>
#include <string_view>

namespace kostka::combat {

/// A verb or a keyword of the command language. Each is defined beside the command that uses it.
struct Word
{
    std::string_view english;    ///< translated in the context "CommandWords"
    std::string_view shortForms; ///< separated by spaces

    auto operator<=>(const Word&) const = default;
};

/// In English, in a short form, or in the user's language with or without accents.
bool spells(const QString& typed, Word word);

/// The full English spelling.
QString englishOf(Word word);

/// The full spelling in the user's language.
Text titleOf(Word word);
QString localOf(Word word);

// The words that several commands have.
namespace keyword {
//: start: begins the fight. Also a noun, in "effect Blinded on Bob until start of Ann".
inline constexpr Word start{QT_TRANSLATE_NOOP("CommandWords", "start")};
//: "end fight", "end Bless on Ann": ends it. Also a noun, in "effect Blinded on Bob until end of Ann".
inline constexpr Word end{QT_TRANSLATE_NOOP("CommandWords", "end")};
//: init Ann 14: sets the initiative. Also in "add Ann hp 20 init 17".
inline constexpr Word init{QT_TRANSLATE_NOOP("CommandWords", "init"), "i initiative"};
//: legendary dragon 2: spends legendary actions. Also in "add dragon legendary 3".
inline constexpr Word legendary{QT_TRANSLATE_NOOP("CommandWords", "legendary"), "leg"};
//: damage Ann 8: deals damage. Also a noun, in "attack Orc on Ann damage 9".
inline constexpr Word damage{QT_TRANSLATE_NOOP("CommandWords", "damage"), "d dmg"};
//: heal Ann 2d4+2: restores hit points
inline constexpr Word heal{QT_TRANSLATE_NOOP("CommandWords", "heal"), "h"};
//: temp Ann 7: gives temporary hit points
inline constexpr Word temp{QT_TRANSLATE_NOOP("CommandWords", "temp"), "t"};
//: save Ann 14: a saving throw, not saving a file
inline constexpr Word save{QT_TRANSLATE_NOOP("CommandWords", "save")};
//: ally wolf: a noun; it fights for the party. Also in "add wolf ally".
inline constexpr Word ally{QT_TRANSLATE_NOOP("CommandWords", "ally")};
//: effect Bless on Ann: comes before those affected
inline constexpr Word on{QT_TRANSLATE_NOOP("CommandWords", "on")};
//: hide goblin: hides it from the players. Also in "fog hide".
inline constexpr Word hide{QT_TRANSLATE_NOOP("CommandWords", "hide")};
//: reveal goblin: shows it to the players. Also in "fog reveal".
inline constexpr Word reveal{QT_TRANSLATE_NOOP("CommandWords", "reveal")};
//: add Ann hp 20: hit points
inline constexpr Word hitPoints{QT_TRANSLATE_NOOP("CommandWords", "hp")};
//: add Ann hp 20 ac 15: armour class
inline constexpr Word armorClass{QT_TRANSLATE_NOOP("CommandWords", "ac")};
//: add Ann hp 20 level 3: a character's level, a monster's challenge rating, or a spell's level
inline constexpr Word level{QT_TRANSLATE_NOOP("CommandWords", "level"), "cr"};
//: damage Ann 8 critical: from a critical hit
inline constexpr Word critical{QT_TRANSLATE_NOOP("CommandWords", "critical"), "crit"};
//: "cast Ann Fire Bolt on g1 bonus 7", "save Ann bonus 3": the bonus to the roll
inline constexpr Word bonus{QT_TRANSLATE_NOOP("CommandWords", "bonus")};
//: save Ann success: a noun
inline constexpr Word success{QT_TRANSLATE_NOOP("CommandWords", "success")};
//: save Ann failure: a noun
inline constexpr Word failure{QT_TRANSLATE_NOOP("CommandWords", "failure"), "fail"};
//: overrule Ann hit: a noun
inline constexpr Word hit{QT_TRANSLATE_NOOP("CommandWords", "hit")};
//: overrule Ann miss: a noun
inline constexpr Word miss{QT_TRANSLATE_NOOP("CommandWords", "miss")};
//: attack Orc on Ann adv: with advantage
inline constexpr Word advantage{QT_TRANSLATE_NOOP("CommandWords", "adv"), "advantage"};
//: attack Orc on Ann dis: with disadvantage
inline constexpr Word disadvantage{QT_TRANSLATE_NOOP("CommandWords", "dis"), "disadvantage"};
//: attack Orc on Ann d20 14: what a real twenty-sided die shows
inline constexpr Word face{QT_TRANSLATE_NOOP("CommandWords", "d20"), "k20"};
//: attack Orc Javelin on Ann ranged: from afar
inline constexpr Word ranged{QT_TRANSLATE_NOOP("CommandWords", "ranged")};
//: damage Ann 8 magical: from a magical attack
inline constexpr Word magical{QT_TRANSLATE_NOOP("CommandWords", "magical")};
//: damage Ann 8 nonmagical: from an attack that is not magical
inline constexpr Word nonmagical{QT_TRANSLATE_NOOP("CommandWords", "nonmagical")};
} // namespace keyword

} // namespace kostka::combat
