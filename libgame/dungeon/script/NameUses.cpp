#include "libgame/dungeon/script/NameUses.h"

#include "libgame/dungeon/script/Parser.h"

#include <ranges>

namespace kostka::dungeon::script {

QList<NameUse> nameUsesIn(const Script& script, const Names& names)
{
    const QStringList source = script.source.split(u'\n');
    QList<NameUse> uses;
    for (const SourceLine& line : linesOf(script.source)) {
        if (std::ranges::count(line.tokens, TokenKind::Text, &Token::kind) == 0)
            continue;

        // Neither indentation nor an "else" can stand alone.
        const int start = line.tokens[line.tokens[0].text == "else" ? 1 : 0].start;
        Parser parser({.kind = script.kind, .source = source[line.number - 1].sliced(start)}, names, {});
        std::ignore = parser.compile();
        for (NameUse use : parser.namesUsed()) {
            use.line = line.number;
            use.token.start += start;
            uses << use;
        }
    }
    return uses;
}

QString withName(const QString& source, const QList<NameUse>& uses, const QString& name)
{
    const QString quoted =
        u'"' + QString(name).replace(u'\\', R"(\\)").replace(u'"', R"(\")").replace(u'\n', R"(\n)") + u'"';
    QStringList lines = source.split(u'\n');
    for (const NameUse& use : std::views::reverse(uses))
        lines[use.line - 1].replace(use.token.start, use.token.length, quoted);
    return lines.join(u'\n');
}

} // namespace kostka::dungeon::script
