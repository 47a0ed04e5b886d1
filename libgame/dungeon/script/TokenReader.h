#pragma once

#include "libgame/dungeon/script/Compiler.h"
#include "libgame/dungeon/script/Lexer.h"

namespace kostka::dungeon::script {

/// Walks through a script's tokens. After the first mistake it acts as if the script had ended there,
/// so the grammar needs no error handling: its loops end, and what it still writes is thrown away.
class TokenReader
{
public:
    explicit TokenReader(const QString& source);

    /// Null after the last line.
    const SourceLine* line() const;
    int lineNumber() const;

    /// Complains if anything is left of this line but a colon.
    void finishLine();

    const Token& peek(int ahead = 0) const;
    Token take();

    /// Whether these words or symbols come next; a phrase has spaces between them.
    bool sees(QStringView phrase) const;
    bool accept(QStringView phrase);

    // These complain if something else comes.
    void expect(QStringView word);
    int expectOneOf(const QStringList& words); ///< the index, or 0
    int expectNumber(int least, int most);
    Token expectName();
    Token expectText();

    void complain(const Token& token, const Text& cause) { complain(lineNumber(), token, cause); }
    void complain(int line, const Token& token, const Text& cause);
    const std::optional<Mistake>& mistake() const { return m_mistake; }

private:
    QList<SourceLine> m_lines;
    qsizetype m_line = 0;
    qsizetype m_token = 0;
    std::optional<Mistake> m_mistake;
};

} // namespace kostka::dungeon::script
