#include "editors/dungeon/script/ScriptHighlighter.h"

#include "libgame/dungeon/script/Lexer.h"

#include <QPlainTextEdit>

namespace kostka::dungeon {
namespace {

struct ScriptInks
{
    QColor keyword;
    QColor text;
    QColor number;
    QColor comment;
    QColor mistake;
};

const ScriptInks& scriptInksFor(const QPalette& palette)
{
    static constexpr ScriptInks onLight{
        {0x14, 0x5a, 0xa0}, {0x26, 0x6e, 0x2b}, {0x9c, 0x4a, 0x00}, {0x66, 0x6e, 0x76}, {0xc6, 0x28, 0x28}};
    static constexpr ScriptInks onDark{
        {0x7d, 0xbb, 0xf5}, {0x9c, 0xd4, 0x8f}, {0xf2, 0xb3, 0x6b}, {0x98, 0xa1, 0xaa}, {0xff, 0x7b, 0x72}};
    return palette.base().color().lightnessF() < 0.5F ? onDark : onLight;
}

} // namespace

ScriptHighlighter::ScriptHighlighter(QPlainTextEdit* editor)
    : QSyntaxHighlighter(editor->document())
    , m_editor(editor)
{}

QColor ScriptHighlighter::mistakeColour(const QPalette& palette)
{
    return scriptInksFor(palette).mistake;
}

void ScriptHighlighter::highlightBlock(const QString& line)
{
    using enum script::TokenKind;
    const ScriptInks& inks = scriptInksFor(m_editor->palette());

    for (const script::Token& token : script::tokensOf(line)) {
        QTextCharFormat format;
        if (token.kind == Word && script::isKeyword(token.text)) {
            format.setForeground(inks.keyword);
            format.setFontWeight(QFont::Bold);
        } else if (token.kind == Text || token.kind == OpenText) {
            format.setForeground(inks.text);
        } else if (token.kind == Number || token.kind == Dice) {
            format.setForeground(inks.number);
        } else if (token.kind == Comment) {
            format.setForeground(inks.comment);
            format.setFontItalic(true);
        }
        setFormat(token.start, token.length, format);
    }
}

} // namespace kostka::dungeon
