#include "libgame/combat/language/Phrase.h"
#include "libgame/core/files/Readable.h"

#include <QRegularExpression>

namespace kostka::combat {

Result<Phrase> tokenise(const QString& line)
{
    // Without a bound on the terms of dice, PCRE would run out of stack and match nothing.
    static const QRegularExpression token(
        R"re(["„“”](?<quoted>[^"„“”]*)["„“”]|'(?<single>[^']*)'(?=[\s,]|$)|,|)re"
        R"re((?<dice>\d*[dk]\d[\w%]*(?:\s*[+-]\s*\d[\w%]*){1,100})(?=[\s,]|$)|[^\s,"„“”]+|(?<open>["„“”]))re",
        QRegularExpression::UseUnicodePropertiesOption | QRegularExpression::CaseInsensitiveOption);

    if (const auto fits = checkLineLength(line.size()); !fits)
        return fail(fits.error());

    Phrase phrase;
    for (const QRegularExpressionMatch& match : token.globalMatch(line)) {
        if (match.hasCaptured(u"open"))
            return fail(translate("Combat", "A quotation mark is not closed."));

        if (match.hasCaptured(u"quoted") || match.hasCaptured(u"single"))
            phrase.append({match.captured(u"quoted") + match.captured(u"single"), true});
        else
            phrase.append({match.captured().simplified().remove(u' ')});
    }
    return phrase;
}

QString textOf(const Phrase& phrase)
{
    QString text;
    for (const PhraseToken& token : phrase)
        text += (text.isEmpty() || token.isComma() ? "" : " ") + token.text;
    return text;
}

QList<Phrase> splitAtCommas(const Phrase& phrase)
{
    QList<Phrase> parts(1);
    for (const PhraseToken& token : phrase) {
        if (token.isComma())
            parts.append(Phrase());
        else
            parts.last().append(token);
    }

    parts.removeIf([](const Phrase& part) { return part.isEmpty(); });
    return parts;
}

Result<Clauses> Clauses::of(const Phrase& phrase, const QList<Word>& keywords, qsizetype headLength)
{
    Clauses clauses{.head = phrase.mid(0, headLength)};
    Phrase* growing = &clauses.head;

    for (const PhraseToken& token : phrase.mid(headLength)) {
        const auto keyword = std::ranges::find_if(keywords, [&](Word word) { return token.is(word); });

        if (keyword == keywords.end())
            growing->append(token);
        else if (clauses.has(*keyword))
            return fail(translate("Combat", "“%1” is given twice.").arg(token.text));
        else
            growing = &clauses.byKeyword[*keyword];
    }
    return clauses;
}

} // namespace kostka::combat
