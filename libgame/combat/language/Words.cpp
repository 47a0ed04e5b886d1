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
    {QT_TRANSLATE_NOOP("CommandWords", "add"), "a"},
    {QT_TRANSLATE_NOOP("CommandWords", "start")},
    {QT_TRANSLATE_NOOP("CommandWords", "next"), "n"},
    {QT_TRANSLATE_NOOP("CommandWords", "undo"), "u"},
    {QT_TRANSLATE_NOOP("CommandWords", "redo")},
    {QT_TRANSLATE_NOOP("CommandWords", "status"), "s"},
    {QT_TRANSLATE_NOOP("CommandWords", "damage"), "d dmg"},
    {QT_TRANSLATE_NOOP("CommandWords", "heal"), "h"},
    {QT_TRANSLATE_NOOP("CommandWords", "temp"), "t"},
    {QT_TRANSLATE_NOOP("CommandWords", "remove"), "rm"},
    {QT_TRANSLATE_NOOP("CommandWords", "effect"), "e condition"},
    {QT_TRANSLATE_NOOP("CommandWords", "cooldown"), "cd"},
    {QT_TRANSLATE_NOOP("CommandWords", "init"), "i initiative"},
    {QT_TRANSLATE_NOOP("CommandWords", "move"), "mv"},
    {QT_TRANSLATE_NOOP("CommandWords", "ready")},
    {QT_TRANSLATE_NOOP("CommandWords", "delay")},
    {QT_TRANSLATE_NOOP("CommandWords", "resume")},
    {QT_TRANSLATE_NOOP("CommandWords", "end")},
    {QT_TRANSLATE_NOOP("CommandWords", "hide")},
    {QT_TRANSLATE_NOOP("CommandWords", "reveal")},
    {QT_TRANSLATE_NOOP("CommandWords", "set")},
    {QT_TRANSLATE_NOOP("CommandWords", "save")},
    {QT_TRANSLATE_NOOP("CommandWords", "stabilise"), "stabilize"},
    {QT_TRANSLATE_NOOP("CommandWords", "keep")},
    {QT_TRANSLATE_NOOP("CommandWords", "drop")},
    {QT_TRANSLATE_NOOP("CommandWords", "use")},
    {QT_TRANSLATE_NOOP("CommandWords", "recharge")},
    {QT_TRANSLATE_NOOP("CommandWords", "legendary"), "leg"},
    {QT_TRANSLATE_NOOP("CommandWords", "lair")},
    {QT_TRANSLATE_NOOP("CommandWords", "roll"), "r"},
    {QT_TRANSLATE_NOOP("CommandWords", "rest")},
    {QT_TRANSLATE_NOOP("CommandWords", "rules")},
    {QT_TRANSLATE_NOOP("CommandWords", "party")},
    {QT_TRANSLATE_NOOP("CommandWords", "prepare")},
    {QT_TRANSLATE_NOOP("CommandWords", "pause")},
    {QT_TRANSLATE_NOOP("CommandWords", "load")},
    {QT_TRANSLATE_NOOP("CommandWords", "forget")},
    {QT_TRANSLATE_NOOP("CommandWords", "show")},
    {QT_TRANSLATE_NOOP("CommandWords", "help"), "?"},
    {QT_TRANSLATE_NOOP("CommandWords", "quit"), "q exit"},
    {QT_TRANSLATE_NOOP("CommandWords", "hp")},
    {QT_TRANSLATE_NOOP("CommandWords", "ac")},
    {QT_TRANSLATE_NOOP("CommandWords", "level"), "cr"},
    {QT_TRANSLATE_NOOP("CommandWords", "con")},
    {QT_TRANSLATE_NOOP("CommandWords", "name")},
    {QT_TRANSLATE_NOOP("CommandWords", "pc")},
    {QT_TRANSLATE_NOOP("CommandWords", "hidden")},
    {QT_TRANSLATE_NOOP("CommandWords", "rolled")},
    {QT_TRANSLATE_NOOP("CommandWords", "on")},
    {QT_TRANSLATE_NOOP("CommandWords", "rounds"), "round r"},
    {QT_TRANSLATE_NOOP("CommandWords", "until")},
    {QT_TRANSLATE_NOOP("CommandWords", "of")},
    {QT_TRANSLATE_NOOP("CommandWords", "by")},
    {QT_TRANSLATE_NOOP("CommandWords", "active")},
    {QT_TRANSLATE_NOOP("CommandWords", "concentration"), "conc"},
    {QT_TRANSLATE_NOOP("CommandWords", "secret"), "hidden"},
    {QT_TRANSLATE_NOOP("CommandWords", "before")},
    {QT_TRANSLATE_NOOP("CommandWords", "after")},
    {QT_TRANSLATE_NOOP("CommandWords", "half"), "saved"},
    {QT_TRANSLATE_NOOP("CommandWords", "critical"), "crit"},
    {QT_TRANSLATE_NOOP("CommandWords", "magical")},
    {QT_TRANSLATE_NOOP("CommandWords", "nonmagical")},
    {QT_TRANSLATE_NOOP("CommandWords", "players")},
    {QT_TRANSLATE_NOOP("CommandWords", "short")},
    {QT_TRANSLATE_NOOP("CommandWords", "long")},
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
