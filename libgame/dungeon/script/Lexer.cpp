#include "libgame/dungeon/script/Lexer.h"

#include <QRegularExpression>
#include <QSet>

namespace kostka::dungeon::script {
namespace {

constexpr int spacesInTab = 4;

bool belongsInWord(QChar letter)
{
    return letter.isLetterOrNumber() || letter.isMark() || letter == u'_';
}

Token scanWord(QStringView rest)
{
    static const QRegularExpression number("^[0-9]+$");
    static const QRegularExpression dice("^[0-9]*[dk][0-9]+$");

    const auto length = int(std::ranges::find_if_not(rest, belongsInWord) - rest.begin());
    const QString word = rest.first(length).toString().toLower();

    TokenKind kind = TokenKind::Word;
    if (word.back().isDigit() && number.match(word).hasMatch())
        kind = TokenKind::Number;
    else if (word.back().isDigit() && dice.match(word).hasMatch())
        kind = TokenKind::Dice;
    return {.kind = kind, .text = word, .length = length};
}

Token scanText(QStringView rest)
{
    // Word processors curl quotes, and each language has its own way.
    const QStringView closers = rest.front() == u'"' ? QStringView(u"\"") : QStringView(u"“”\"");

    QString text;
    for (int i = 1; i < rest.size(); ++i) {
        if (closers.contains(rest[i]))
            return {.kind = TokenKind::Text, .text = text, .length = i + 1};

        if (rest[i] == u'\\' && i + 1 < rest.size()) {
            ++i;
            text += rest[i] == u'n' ? QChar(u'\n') : rest[i];
        } else {
            text += rest[i];
        }
    }
    return {.kind = TokenKind::OpenText, .text = text, .length = int(rest.size())};
}

Token scanToken(QStringView rest)
{
    if (rest.front() == u'#')
        return {.kind = TokenKind::Comment, .length = int(rest.size())};
    if (QStringView(u"\"“„").contains(rest.front()))
        return scanText(rest);
    if (belongsInWord(rest.front()))
        return scanWord(rest);

    const bool isPair = rest.size() > 1 && (rest.front().isHighSurrogate() ||
                                            (QStringView(u"<>!").contains(rest.front()) && rest[1] == u'='));
    const int length = isPair ? 2 : 1;
    return {.kind = TokenKind::Symbol, .text = rest.first(length).toString(), .length = length};
}

int widthOf(QStringView indentation)
{
    int width = 0;
    for (const QChar space : indentation)
        width += space == u'\t' ? spacesInTab - width % spacesInTab : 1;
    return width;
}

} // namespace

QList<Token> tokensOf(QStringView line)
{
    QList<Token> tokens;
    for (int start = 0; start < line.size();) {
        if (line[start].isSpace()) {
            ++start;
            continue;
        }
        tokens.append(scanToken(line.sliced(start)));
        tokens.last().start = start;
        start += tokens.last().length;
    }
    return tokens;
}

QList<SourceLine> linesOf(const QString& source)
{
    QList<SourceLine> lines;
    int number = 0;
    for (const QStringView line : QStringView(source).split(u'\n')) {
        ++number;
        QList<Token> tokens = tokensOf(line);
        tokens.removeIf([](const Token& token) { return token.kind == TokenKind::Comment; });
        if (tokens.isEmpty())
            continue;

        const int indent = widthOf(line.first(tokens.first().start));
        tokens.append(Token{.start = tokens.last().start + tokens.last().length});
        lines.append({number, indent, tokens});
    }
    return lines;
}

bool isKeyword(const QString& word)
{
    static const QStringList list =
        QString("a above add ahead air ally and answer as at attack back below by chance clear close cost damage "
                "damages defence dexterity each earth east effect else end enemy experience fight fire first flag for "
                "from game give go has heal heals hide if is knows least light lowers magic mind mobility money most "
                "narrate no north not once open or paragraph party push raises resistance round rounds say sector self "
                "send set show south start stop strength subtract take target teach the time to toggle trigger visited "
                "water west yes book complete facing in journal lose picture play portrait recruit shop sound teleport "
                "travel with")
            .split(u' ');
    static const QSet<QString> keywords(list.begin(), list.end());
    return keywords.contains(word);
}

} // namespace kostka::dungeon::script
