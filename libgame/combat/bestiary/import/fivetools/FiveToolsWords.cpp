#include "libgame/combat/bestiary/import/fivetools/FiveToolsWords.h"

#include "libgame/combat/bestiary/import/Wording.h"
#include "libgame/combat/bestiary/import/fivetools/FiveToolsMods.h"
#include "libgame/combat/creature/Creature.h"
#include "libgame/combat/creature/reading/Lines.h"
#include "libgame/core/Limits.h"

#include <QJsonArray>

namespace kostka::combat {

namespace {

using TextEdit = std::function<QString(const QString&)>;
using MatchEdit = std::function<QString(const QRegularExpressionMatch&)>;

QJsonValue withEachText(const QJsonValue& json, const TextEdit& edit)
{
    if (json.isString())
        return edit(json.toString());
    if (json.isArray()) {
        QJsonArray list;
        for (const Node& item : Node(json).items())
            list.append(withEachText(item.json(), edit));
        return list;
    }
    QJsonObject object;
    for (const auto& [key, member] : Node(json).members())
        object[key] = key == "type" ? member.json() : withEachText(member.json(), edit);
    return json.isObject() ? object : json;
}

QString withEachMatch(const QString& text, const QRegularExpression& pattern, const MatchEdit& edit, qint64& room)
{
    QString changed;
    qsizetype done = 0;
    for (auto matches = pattern.globalMatch(text); matches.hasNext() && room >= 0;) {
        const QRegularExpressionMatch match = matches.next();
        const QString words = edit(match);
        room -= words.size() + 1;
        changed += text.mid(done, std::max<qsizetype>(0, match.capturedStart() - done)) + words;
        done = match.capturedEnd();
        if (changed.size() > limits::recordMebibytes * limits::mebibyte)
            room = -1;
    }
    return changed + text.sliced(done);
}

/// The mod's replacement, with $1 and $& as JavaScript has them. The text inside tags stays, unless the mod says not.
TextEdit replacementOfMod(const Node& mod, qint64& room)
{
    static const QRegularExpression group(R"(\$([1-9&]))");
    static const QRegularExpression tagOrWords(R"(\{@[^{}]*+\}|[^{]++|\{)");

    const TextEdit everywhere = [pattern = patternOfMod(mod["replace"], mod["flags"]),
                                 with = mod["with"].json().toString(), &room](const QString& text) {
        const MatchEdit replacement = [&](const QRegularExpressionMatch& found) {
            return withEachMatch(
                with, group, [&](const auto& number) { return found.captured(number.captured(1).toInt()); }, room);
        };
        return pattern.isValid() ? withEachMatch(text, pattern, replacement, room) : text;
    };
    if (mod["tagInsensitive"].isTrue())
        return everywhere;
    return [everywhere, &room](const QString& text) {
        const MatchEdit outsideTags = [&](const QRegularExpressionMatch& piece) {
            return piece.captured().startsWith(u'{') ? piece.captured() : everywhere(piece.captured());
        };
        return withEachMatch(text, tagOrWords, outsideTags, room);
    };
}

/// "the goblin", or a named creature's first name.
QString shortNameOfMonster(const Node& monster)
{
    const QString name = monster["name"].text();
    const bool isNamed = monster["isNamedCreature"].isTrue();
    QString shortName = name.section(u',', 0, 0).section(u' ', 0, isNamed ? 0 : -1);
    if (monster["shortName"].isTrue() || monster["shortName"].json().isString())
        shortName = monster["shortName"].json().toString(name);
    return isNamed ? shortName : "the " + shortName.toLower();
}

QString valueOfVariable(const QString& name, const QString& detail, const Node& monster)
{
    constexpr int baseDifficulty = 8;
    if (name == "name")
        return monster["name"].text();
    if (name.endsWith("short_name"))
        return name == "short_name" ? shortNameOfMonster(monster) : capitalised(shortNameOfMonster(monster));

    const int figure =
        figureOfFormula(name == "size_mult" || detail.isEmpty() ? name + u'*' + detail : detail, monster);
    if (name.endsWith("dc"))
        return QString::number(baseDifficulty + proficiencyBonusOf(monster) + figure);
    if (name == "to_hit")
        return withSign(proficiencyBonusOf(monster) + figure);
    if (name == "damage_mod")
        return figure == 0 ? QString() : QString(figure > 0 ? " + %1" : " - %1").arg(std::abs(figure));
    return QString::number(figure);
}

} // namespace

QRegularExpression patternOfMod(const Node& pattern, const Node& flags)
{
    return QRegularExpression("(*LIMIT_MATCH=100000)" + pattern.json().toString(),
                              flags.text().contains(u'i') ? QRegularExpression::CaseInsensitiveOption
                                                          : QRegularExpression::NoPatternOption);
}

QJsonValue withWordsChanged(const QJsonValue& entries, const Node& mod, qint64& room)
{
    static const QRegularExpression hit(R"(\{@hit \K[-+]?\d{1,4})");
    static const QRegularExpression difficulty(R"(\{@dc \K\d{1,4})");

    const QString mode = mod["mode"].text();
    if (mode.startsWith("scalar")) {
        const MatchEdit raised = [&](const QRegularExpressionMatch& figure) {
            return QString::number(figure.captured().toInt() + mod["scalar"].number());
        };
        return withEachText(entries, [&](const QString& text) {
            return withEachMatch(text, mode == "scalarAddHit" ? hit : difficulty, raised, room);
        });
    }

    const TextEdit replace = replacementOfMod(mod, room);
    const QStringList keys = mode == "replaceName"   ? QStringList{"name"}
                             : mod["props"].exists() ? mod["props"].texts()
                                                     : QStringList{"entries", "headerEntries", "footerEntries"};
    QJsonArray changed;
    for (const Node& entry : Node(entries).items()) {
        QJsonObject object = entry.json().toObject();
        for (const auto& [key, member] : entry.members()) {
            if (keys.contains(key))
                object[key] = withEachText(member.json(), replace);
        }
        changed.append(entry.isObject() ? object : withEachText(entry.json(), replace));
    }
    return entries.isArray() ? changed : changed.at(0);
}

QJsonValue withVariablesFilled(const QJsonValue& json, const Node& monster, qint64& room)
{
    static const QRegularExpression variable(R"(<\$(\w{1,20}?)(?:__([^$]{1,60}))?\$>)");
    const MatchEdit value = [&](const QRegularExpressionMatch& match) {
        return valueOfVariable(match.captured(1), match.captured(2), monster);
    };
    return withEachText(json, [&](const QString& text) { return withEachMatch(text, variable, value, room); });
}

int figureOfFormula(QString formula, const Node& monster)
{
    static const QRegularExpression noise(R"([\s()]|_mod\b)");
    const auto valueOf = [&](const QString& word) -> double {
        if (word == "size_mult")
            return double(QStringList{"L", "H", "G"}.indexOf(monster["size"].texts().value(0)) + 2);
        if (word == "prof_bonus")
            return proficiencyBonusOf(monster);
        return abilityCalled(word) ? abilityModifier(monster[word.toStdString()].number()) : Node(word).real();
    };

    double sum = 0;
    for (const QString& term : formula.remove(noise).replace(u'-', "+-1*").split(u'+', Qt::SkipEmptyParts)) {
        double product = 1;
        for (const QString& factor : term.split(u'*', Qt::SkipEmptyParts))
            product *= valueOf(factor);
        sum += product;
    }
    return Node(std::floor(sum)).number();
}

} // namespace kostka::combat
