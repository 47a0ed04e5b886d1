#include "libgame/dungeon/script/TokenReader.h"

#include "libgame/core/Limits.h"
#include "libgame/dungeon/script/Names.h"

#include <QStringTokenizer>

namespace kostka::dungeon::script {

TokenReader::TokenReader(const QString& source)
{
    if (source.size() <= limits::scriptLength)
        m_lines = linesOf(source);
    else
        complain({}, translate("Dungeon", "A script has at most %1 characters.").arg(limits::scriptLength));
}

const SourceLine* TokenReader::line() const
{
    return m_mistake || m_line == m_lines.size() ? nullptr : &m_lines[m_line];
}

int TokenReader::lineNumber() const
{
    return m_lines.isEmpty() ? 1 : m_lines[std::min(m_line, m_lines.size() - 1)].number;
}

void TokenReader::finishLine()
{
    accept(u":");
    if (peek().kind != TokenKind::End)
        complain(peek(), translate("Dungeon", "The line should end before this."));

    if (line() != nullptr)
        ++m_line;
    m_token = 0;
}

const Token& TokenReader::peek(int ahead) const
{
    static const Token end;
    return line() == nullptr ? end : line()->tokens[std::min(m_token + ahead, line()->tokens.size() - 1)];
}

Token TokenReader::take()
{
    const Token token = peek();
    ++m_token;
    return token;
}

bool TokenReader::sees(QStringView phrase) const
{
    int ahead = 0;
    for (const QStringView word : qTokenize(phrase, u' ')) {
        const Token& token = peek(ahead++);
        if ((token.kind != TokenKind::Word && token.kind != TokenKind::Symbol) || token.text != word)
            return false;
    }
    return true;
}

bool TokenReader::accept(QStringView phrase)
{
    if (!sees(phrase))
        return false;
    m_token += phrase.count(u' ') + 1;
    return true;
}

void TokenReader::expect(QStringView word)
{
    if (!accept(word))
        complain(peek(), translate("Dungeon", "“%1” is expected here.").arg(word.toString()));
}

int TokenReader::expectOneOf(const QStringList& words)
{
    for (int i = 0; i < words.size(); ++i) {
        if (accept(words[i]))
            return i;
    }
    const Text complaint = translate("Dungeon", "One of these is expected here: %1.").arg(words.join(", "));
    complain(peek(), withSuggestion(complaint, peek().text, words));
    return 0;
}

int TokenReader::expectNumber(int least, int most)
{
    const Token token = take();
    bool fits = false;
    const int number = token.text.toInt(&fits);
    if (token.kind == TokenKind::Number && fits && number >= least && number <= most)
        return number;

    complain(token, translate("Dungeon", "A number from %1 to %2 is expected here.").arg(least).arg(most));
    return least;
}

Token TokenReader::expectName()
{
    if (peek().kind != TokenKind::Word)
        complain(peek(), translate("Dungeon", "A name of one word, without quotes, is expected here."));
    return take();
}

Token TokenReader::expectText()
{
    if (peek().kind != TokenKind::Text || peek().text.isEmpty())
        complain(peek(), translate("Dungeon", "Words in quotes are expected here."));
    return take();
}

void TokenReader::complain(int line, const Token& token, const Text& cause)
{
    if (m_mistake)
        return;

    // A missing closing quote is the likelier mistake, whatever was expected here.
    const bool isOpen = token.kind == TokenKind::OpenText;
    m_mistake = {line, token.start + 1, token.length,
                 isOpen ? translate("Dungeon", "The closing quote is missing.") : cause};
}

} // namespace kostka::dungeon::script
