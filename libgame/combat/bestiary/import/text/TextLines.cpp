#include "libgame/combat/bestiary/import/text/TextLines.h"

#include "libgame/core/Limits.h"

#include <QHash>

namespace kostka::combat {

namespace {

/// No test of a line's end looks further back.
constexpr qsizetype lineTail = 200;

QString withPlainLetters(QString text)
{
    static const QList<std::pair<QRegularExpression, QString>> repairs{
        {QRegularExpression(
             R"(-\x{ad}[\x{2010}\x{2011}]?|(?<=[\d ])\x{ad}(?=[\d ])|\x{ad}(?= *\n)|[\x{2010}-\x{2013}\x{2212}])"),
         "-"},
        {QRegularExpression(R"([\x{ad}\x{200b}-\x{200f}\x{2060}\x{feff}])"), ""},
        {QRegularExpression(R"((?<=[a-z)])--(?=[a-z]))"), "—"},
        {QRegularExpression(R"(([ﬁﬂﬃﬄ]) (?=[a-z]))"), "\\1"},
        {QRegularExpression(R"((?<=\(|\b[Hh]it: )[lI] ?d(?=\d))"), "1d"},
        {QRegularExpression(R"(-foot(?=wide|long|radius|high|tall))"), "-foot-"},
        {QRegularExpression(R"(\b(Ref|[Ff]) (?=l(?:ex|at-|y\b)|ire\b))"), "\\1"}};

    for (const auto& [damage, repair] : repairs)
        text.replace(damage, repair);
    return text.normalized(QString::NormalizationForm_KC).replace(QChar(0x2044), u'/');
}

/// Finds page numbers and running heads.
class PageFurniture
{
public:
    explicit PageFurniture(const QList<TextLine>& lines)
        : m_lines(lines)
        , m_isCertain(lines.size())
    {
        for (qsizetype i = 0; i < lines.size(); ++i)
            m_isCertain[i] = isPageNumber(i) || isNumberedHead(i);
        for (qsizetype i = 0; i < lines.size(); ++i) {
            if (mayBeHead(i))
                ++m_heads[lines[i].text];
        }
    }

    bool includes(qsizetype i) const
    {
        const QString& text = m_lines[i].text;
        return m_isCertain[i] ||
               (mayBeHead(i) && (m_heads.value(text) > 2 || (text == text.toUpper() && !namesCreature(i))));
    }

private:
    QString textAt(qsizetype i) const { return m_lines.value(i).text; }

    static bool hasWordsOfBlock(const QString& text)
    {
        static const auto words = caselessPattern(
            R"(\b(?:AC|HP|CR|XP|DC|PB|armou?r class|hit points|challenge|perception|speed|languages|senses|skills|gear|)"
            R"(immunities|resistances|vulnerabilities|weaknesses|(?:re)?actions?|traits|creature -?\d+|npc -?\d+|level|stage|)"
            R"(str|dex|con|int|wis|cha|save|source|defense|offense|statistics|tactics|ecology|abilities|SR|CMD|)"
            R"((?<=\d )(?:round|minute|hour|day|mile)s?|feet|)"
            R"(tiny|small|medium|large|huge|gargantuan)\b|CR \d|[+,;(])");
        return text.contains(words);
    }

    bool isPageNumber(qsizetype i) const
    {
        static const auto number = caselessPattern(R"(^(?:page |- )?\d{1,4}(?: of \d+| -)?$)");
        static const QRegularExpression figures(R"(^[-+(]?\d[-+()\d ]*$)");
        static const auto wantsNumber = caselessPattern(
            R"(\b(?:perception|DC|class|points|AC|HP|CR|XP|challenge|creature|level|score|str|dex|con|int|wis|cha|)"
            R"(strength|dexterity|constitution|intelligence|wisdom|charisma|fire|cold|acid|iron|physical):?$)");

        static const auto wantsLargeNumber = caselessPattern(R"(\b(?:points|HP|XP):?$)");

        if (!m_lines[i].text.contains(number) || textAt(i - 1).contains(figures) || textAt(i + 1).contains(figures))
            return false;

        // It is the label's figure, unless that stands on the next page.
        const QString wanted = textAt(i - 1).right(lineTail);
        const bool isFigureLater = textAt(i + 1).left(1).contains(figures) ||
                                   (isTitleLine(textAt(i + 1)) && textAt(i + 2).left(1).contains(figures));
        return !wanted.contains(m_lines[i].text.size() < 3 ? wantsNumber : wantsLargeNumber) || isFigureLater;
    }

    bool isNumberedHead(qsizetype i) const
    {
        static const auto notice = caselessPattern(
            R"(^(?:not for resale|permission granted to|©|copyright \d|(?:\d+ )?(?:chapter|part|appendix) \w+ ?[|:]))");
        static const QRegularExpression numbered(
            R"(^\d{1,4} (?:\| )?(\p{Lu}.{5,70})$|^(\p{Lu}\S* .{3,70}?) (?:\| )?\d{1,4}$)");

        const TextLine& line = m_lines[i];
        if (line.headingLevel > 0 || !line.boldLead.isEmpty() || line.text.size() > lineTail)
            return false;
        if (line.text.contains(notice))
            return true;

        const auto match = numbered.match(line.text);
        return match.hasMatch() && !hasWordsOfBlock(line.text) &&
               isTitleLine(match.captured(match.lastCapturedIndex())) && !namesCreature(i);
    }

    bool namesCreature(qsizetype i) const
    {
        static const auto second =
            caselessPattern(R"(^(?:tiny|small|medium|large|huge|gargantuan|creature|CR|XP|AC|armor class)\b)");
        return textAt(i + 1).contains(second) && (i == 0 || m_isCertain[i - 1] || !isTitleLine(textAt(i - 1)));
    }

    bool mayBeHead(qsizetype i) const
    {
        const TextLine& line = m_lines[i];
        return (m_isCertain.value(i - 1) || m_isCertain.value(i + 1)) && line.headingLevel == 0 &&
               isTitleLine(line.text) && !hasWordsOfBlock(line.text);
    }

    const QList<TextLine>& m_lines;
    QList<bool> m_isCertain;
    QHash<QString, int> m_heads; ///< how often each title stands beside a page number
};

} // namespace

QRegularExpression caselessPattern(const QString& pattern)
{
    return QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption);
}

Result<QList<TextLine>> readTextLines(const QString& text)
{
    // Some viewers run the first lines of a block together.
    static const QRegularExpression runOn(
        R"((?i:good|evil|neutral|unaligned|alignment)\K (?=(?:AC|Armor Class) \d)| (?=Casting Time:))");

    const QList<TextLine> all = linesOfMarkdown(withPlainLetters(text), mostTextLines);
    if (all.size() > mostTextLines)
        return fail(translate("Bestiary", "The text has more than the limit of %1 lines.").arg(mostTextLines));

    const PageFurniture furniture(all);
    QList<TextLine> lines;
    bool followsPageBreak = false;
    for (qsizetype i = 0; i < all.size(); ++i) {
        const bool isFurniture = furniture.includes(i);
        TextLine line = all[i];
        if (std::exchange(followsPageBreak, isFurniture) && line.headingLevel == 0)
            line.startsParagraph = false;
        if (!isFurniture)
            lines << cutLine(line, runOn);
    }
    return lines;
}

void appendWrapped(QString& text, const QString& line)
{
    constexpr qsizetype longestWord = 20;
    static const QRegularExpression hyphenated(R"([\p{L}\d]-$)");
    static const auto compound = caselessPattern(
        R"((?:\d|\bfoot|\dth|\dst|\dnd|\drd)-\n|flat-\nfooted|off-\nguard|low-\nlight|spell-\nlike|mind-\naffecting|-\nactions?\])");

    const QString end = text.right(longestWord);
    if (!end.contains(hyphenated))
        text += text.isEmpty() || text.endsWith(u'\n') ? "" : " ";
    else if (!line.isEmpty() && line.front().isLower() && !(end + u'\n' + line.left(longestWord)).contains(compound))
        text.chop(1);
    text += line;
}

QList<TextLine> cutLine(const TextLine& line, const QRegularExpression& separator)
{
    if (line.text.size() > limits::lineLength || !line.text.contains(separator))
        return {line};

    QList<TextLine> pieces;
    for (const QString& text : line.text.split(separator, Qt::SkipEmptyParts)) {
        pieces << (pieces.isEmpty() ? line : TextLine{.number = line.number, .box = line.box, .startsParagraph = true});
        pieces.last().text = text;
    }
    return pieces;
}

bool endsSentence(const QString& text)
{
    static const QRegularExpression stop(R"([.!?][)”"’]?$)");
    return text.right(2).contains(stop);
}

bool breaksOff(const QString& text)
{
    static const QRegularExpression end(
        R"((?:[,;+/]|\w-|\b(?:and|or|plus|from|but|of|the|to|with|Passive|passive))$|\([^()]*+$)");
    return text.right(lineTail).contains(end);
}

bool isTitleLine(const QString& text)
{
    static const QRegularExpression title(
        QString(R"(^%1[,:]?(?: (?:%1[,:]?|%2|\d[\d.]*+|\||\([^()]*+\))){0,8}(?<![,:.])$)")
            .arg(capitalTitleWord, smallTitleWord));
    return text.size() < lineTail && text.contains(title) && !breaksOff(text);
}

} // namespace kostka::combat
