#pragma once

#include "libgame/combat/language/Words.h"
#include "libgame/core/Result.h"

#include <map>
#include <optional>

namespace kostka::combat {

/// A word, a comma, or anything in quotation marks.
struct PhraseToken
{
    QString text;
    bool isQuoted = false;

    /// What is quoted is never a keyword.
    bool is(Word word) const { return !isQuoted && spells(text, word); }
    bool isComma() const { return !isQuoted && text == ","; }
};

using Phrase = QList<PhraseToken>;

/// Spaces inside dice, as in "2d6 + 3", do not split them.
Result<Phrase> tokenise(const QString& line);

QString textOf(const Phrase& phrase);
QList<Phrase> splitAtCommas(const Phrase& phrase);

/// A phrase cut at its keywords: "Ann hp 20 pc" has the head "Ann", and the clauses "20" and "".
struct Clauses
{
    Phrase head;
    std::map<Word, Phrase> byKeyword;

    /// The first `headLength` tokens belong to the head, even if they spell a keyword.
    static Result<Clauses> of(const Phrase& phrase, const QList<Word>& keywords, qsizetype headLength = 0);

    bool has(Word word) const { return byKeyword.contains(word); }
    Phrase operator[](Word word) const { return has(word) ? byKeyword.at(word) : Phrase(); }
};

} // namespace kostka::combat
