#include "libgame/combat/language/Words.h"

#include "libgame/core/Folding.h"

namespace kostka::combat {

bool spells(const QString& typed, Word word)
{
    const QString plain = folded(typed);
    return plain == englishOf(word) || plain == folded(localOf(word)) ||
           QString::fromUtf8(word.shortForms).split(u' ', Qt::SkipEmptyParts).contains(plain);
}

QString englishOf(Word word)
{
    return QString::fromUtf8(word.english);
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
