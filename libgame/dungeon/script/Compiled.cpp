#include "libgame/dungeon/script/Compiled.h"

#include <QRegularExpression>

namespace kostka::dungeon::script {

Text nameOf(Target target)
{
    switch (target) {
    case Target::Self: return translate("Dungeon", "the caster");
    case Target::Ally: return translate("Dungeon", "one ally");
    case Target::Party: return translate("Dungeon", "all allies");
    case Target::Enemy: return translate("Dungeon", "one enemy");
    case Target::Ahead: return translate("Dungeon", "all enemies ahead");
    }
    return {};
}

Passage Passage::parse(const QString& quoted)
{
    static const QRegularExpression placeholder(R"(\{(\w+)\})", QRegularExpression::UseUnicodePropertiesOption);

    Passage passage;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : placeholder.globalMatch(quoted)) {
        passage.variables.append(match.captured(1).toLower());
        passage.words += quoted.sliced(done, match.capturedStart() - done);
        passage.words += u'%' + QString::number(passage.variables.size());
        done = match.capturedEnd();
    }
    passage.words += quoted.sliced(done);
    return passage;
}

} // namespace kostka::dungeon::script
