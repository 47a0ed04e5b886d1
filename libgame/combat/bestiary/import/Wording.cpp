#include "libgame/combat/bestiary/import/Wording.h"

#include "libgame/combat/creature/Creature.h"
#include "libgame/combat/creature/reading/Lines.h"

#include <QRegularExpression>
#include <QXmlStreamReader>

namespace kostka::combat {
namespace {

constexpr auto anyCase = QRegularExpression::CaseInsensitiveOption;

/// The phrases between two semicolons. Some programs drop the semicolons, so plain types may surround a group.
QStringList phrasesOfGroup(const QStringList& pieces)
{
    static const QRegularExpression plain(R"(^(?:and )?([\p{L}-]+(?: \d+)?)(?: and (\p{L}+))?(?: damage)?\.?$)");
    static const QRegularExpression physical("bludgeoning|piercing|slashing");
    static const QRegularExpression standsAlone(R"(^(all |damage )|^[\p{L} -]+ \d+\b)");

    const auto isQualified = [](const QString& piece) {
        return !piece.contains(plain) && !piece.contains(standsAlone);
    };

    qsizetype first = pieces.size();
    qsizetype last = -1;
    for (qsizetype i = 0; i < pieces.size(); ++i) {
        if (pieces[i].contains(physical))
            first = std::min(first, i);
        if (isQualified(pieces[i]) || (last >= 0 && pieces[i].contains(physical)))
            last = i;
    }
    if (first > last)
        first = 0;

    QStringList phrases;
    for (qsizetype i = 0; i < pieces.size(); ++i) {
        if (i == first && first <= last)
            phrases << pieces.sliced(first, last - first + 1).join(", ");
        else if (i < first || i > last)
            phrases << (pieces[i].contains(plain) ? plain.match(pieces[i]).capturedTexts().mid(1)
                                                  : QStringList{pieces[i]});
    }
    return phrases;
}

QString characterOfEntity(const QString& entity)
{
    static const QHash<QString, QString> named{{"&nbsp;", " "},  {"&ndash;", "–"},  {"&mdash;", "—"}, {"&minus;", "-"},
                                               {"&lsquo;", "‘"}, {"&rsquo;", "’"},  {"&ldquo;", "“"}, {"&rdquo;", "”"},
                                               {"&times;", "×"}, {"&hellip;", "…"}, {"&shy;", ""}};
    if (named.contains(entity))
        return named[entity];

    QXmlStreamReader xml("<a>" + entity + "</a>");
    xml.readNextStartElement();
    const QString character = xml.readElementText();
    return xml.hasError() ? entity : character;
}

} // namespace

QString capitalised(QString words)
{
    if (!words.isEmpty())
        words[0] = words[0].toUpper();
    return words;
}

QString joinFilled(QStringList parts, const QString& separator)
{
    parts.removeAll(QString());
    return parts.join(separator);
}

QStringList listedWords(const QString& text)
{
    if (text.size() > longestList)
        return {text};

    return cutOutsideBrackets(text, u",;");
}

QStringList defencePhrases(const QString& text)
{
    if (text.size() > longestList)
        return {text};

    QStringList phrases;
    for (const QString& group : cutOutsideBrackets(text.toLower(), u";\n"))
        phrases += phrasesOfGroup(cutOutsideBrackets(group, u","));
    return phrases;
}

QString hitDiceIn(const QString& text)
{
    static const QRegularExpression roll(R"(\d+d\d+(\s*[-+]\s*\d+(d\d+)?)*)");
    static const QRegularExpression placeholder(R"(^(1d1(\+0)?$|0d|\d+d0))");

    const QString plain = text.toLower().replace(QChar(0x2212), u'-').replace(QChar(0x2013), u'-');
    const QString dice = roll.match(plain).captured().simplified().remove(u' ');
    return dice.contains(placeholder) ? QString() : dice;
}

QString withHitPointBonus(const QString& dice, int constitution, int hitPoints)
{
    static const QRegularExpression bare(R"(^(\d{1,3})d(\d{1,3})$)");
    const auto match = bare.match(dice);
    const int count = match.captured(1).toInt();
    const int bonus = count * abilityModifier(constitution);
    const int average = count * (match.captured(2).toInt() + 1) / 2;
    return bonus != 0 && std::abs(average + bonus - hitPoints) < std::abs(average - hitPoints) ? dice + withSign(bonus)
                                                                                               : dice;
}

QString rechargeLimit(int leastRoll)
{
    constexpr int highestRoll = 6;
    if (leastRoll < 1 || leastRoll > highestRoll)
        return {};
    return leastRoll == highestRoll ? "Recharge 6" : QString("Recharge %1-6").arg(leastRoll);
}

QString dailyLimit(int times, int timesInLair)
{
    if (times < 1)
        return {};
    return QString("%1/Day").arg(times) + (timesInLair > 0 ? QString(", or %1/Day in Lair").arg(timesInLair) : "");
}

QString withLimit(const QString& name, const QString& limit)
{
    static const QRegularExpression anyLimit(R"(\(.*(recharge|\d\s*/\s*\w))", anyCase);
    return limit.isEmpty() || name.contains(anyLimit) ? name : QString("%1 (%2)").arg(name, limit);
}

QString withLegendaryCost(const QString& name, int cost)
{
    return cost < 2 || name.contains("(Costs", Qt::CaseInsensitive) ? name
                                                                    : name + QString(" (Costs %1 Actions)").arg(cost);
}

int legendaryTotalIn(const QString& text)
{
    static const QRegularExpression total(
        R"((?|(\d{1,2})\s*/\s*(?:turn|round)|\b(\d{1,2}|one|two|three|four|five) legendary action(?! option)|uses:\s*(\d{1,2})))",
        anyCase);
    static const QStringList words{"one", "two", "three", "four", "five"};

    const QString number = total.match(text).captured(1).toLower();
    return words.contains(number) ? int(words.indexOf(number)) + 1 : number.toInt();
}

int legendaryTotalInLair(const QString& text)
{
    static const QRegularExpression total(R"(\b(\d{1,2})(?:/\w+)? in (?:its )?lair)", anyCase);
    return total.match(text).captured(1).toInt();
}

QString remarkOn(const QString& figure)
{
    static const QRegularExpression remark(R"(^[\d\s,;.]*+(?|\(([^()]*+)\)$|(.*\p{L}{2}.*)))");
    return remark.match(figure.simplified()).captured(1).trimmed();
}

QString levelsIn(const QString& classes)
{
    static const QRegularExpression level(R"(\b\d{1,2}(?!\d))");
    int levels = 0;
    for (const auto& match : level.globalMatch(classes))
        levels += match.captured().toInt();
    return levels > 0 ? QString::number(levels) : QString();
}

QString withoutHtml(QString html)
{
    static const QRegularExpression lineEnd(R"(<(br|hr|/p|/div|/li|/tr|/h\d|/section)\b[^<>]*>)", anyCase);
    static const QRegularExpression gap(R"((?<=:)(</\w+>)+(?=<)|</t[dh]>)");
    static const QRegularExpression tag(R"(</?[a-zA-Z][^<>]*>)");
    static const QRegularExpression entity(R"(&#?\w+;)");

    html.replace(lineEnd, "\n").replace(gap, " ").remove(tag);

    QString text;
    qsizetype done = 0;
    for (const auto& match : entity.globalMatch(html)) {
        text += html.sliced(done, match.capturedStart() - done) + characterOfEntity(match.captured());
        done = match.capturedEnd();
    }

    QStringList lines = (text + html.sliced(done)).split(u'\n');
    for (QString& line : lines)
        line = line.simplified();
    return joinFilled(lines, "\n").replace(",,", ",");
}

QString tidyText(QString text)
{
    static const QRegularExpression paragraph(R"(<(p|br|div|em|strong)\b[^<>]*>)", anyCase);
    static const QRegularExpression emphasis(R"((?<![\w*])([*_]{1,3})(\w[^*_\n]*)\1(?![\w*]))");
    static const QRegularExpression attackRoll(R"((Attack Roll: [-+]\d++)(?! to hit))");

    if (text.contains(u'<') && text.contains(paragraph))
        text = withoutHtml(text);
    if (text.contains(u'*') || text.contains(u'_'))
        text.replace(emphasis, "\\2");
    if (text.contains(u"Attack Roll"))
        text.replace(attackRoll, "\\1 to hit");
    return text.trimmed();
}

} // namespace kostka::combat
