#pragma once

#include <QStringList>

namespace kostka::dungeon::script {

enum class TokenKind {
    Word,
    Number,
    Dice,
    Text,
    OpenText, ///< its closing quote is missing
    Symbol,   ///< any other character, or one of "<=", ">=" and "!="
    Comment,
    End, ///< stands just after the last token of a line
};

struct Token
{
    TokenKind kind = TokenKind::End;
    QString text;  ///< a word in lower case; a text without its quotes and escapes
    int start = 0; ///< in the line, from 0
    int length = 0;
};

/// Splits one line. Nothing is refused here, so that the editor can colour a line that is half typed.
QList<Token> tokensOf(QStringView line);

/// A line that holds a command.
struct SourceLine
{
    int number = 0; ///< from 1
    int indent = 0;
    QList<Token> tokens; ///< without the comment, and closed by End
};

QList<SourceLine> linesOf(const QString& source);

/// Whether the language has a use for this word. Most such words can still name a variable.
bool isKeyword(const QString& word);

} // namespace kostka::dungeon::script
