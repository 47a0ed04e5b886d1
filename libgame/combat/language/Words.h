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

// The verbs that are also keywords of other commands.
namespace keyword {
//: start: begins the fight. Also a noun, in "effect Blinded on Bob until start of Ann".
inline constexpr Word start{QT_TRANSLATE_NOOP("CommandWords", "start")};
//: "end fight", "end Bless on Ann": ends it. Also a noun, in "effect Blinded on Bob until end of Ann".
inline constexpr Word end{QT_TRANSLATE_NOOP("CommandWords", "end")};
//: init Ann 14: sets the initiative. Also in "add Ann hp 20 init 17".
inline constexpr Word init{QT_TRANSLATE_NOOP("CommandWords", "init"), "i initiative"};
//: legendary dragon 2: spends legendary actions. Also in "add dragon legendary 3".
inline constexpr Word legendary{QT_TRANSLATE_NOOP("CommandWords", "legendary"), "leg"};
} // namespace keyword

} // namespace kostka::combat
