#include "libgame/combat/bestiary/import/text/Markdown.h"

#include "libgame/combat/bestiary/import/Wording.h"
#include "libgame/core/Limits.h"

#include <QRegularExpression>
#include <QStringTokenizer>
#include <md4c.h>

namespace kostka::combat {

namespace {

/// Has md4c read the emphasis, links, entities and tags of one line.
class InlineMarkup
{
public:
    static QList<TextLine> read(const TextLine& line)
    {
        static const QRegularExpression markup(R"([*_`<&\\]|\[\[|\]\()");
        if (line.text.size() > limits::lineLength || !line.text.contains(markup))
            return {line};

        InlineMarkup reader(line);
        const MD_PARSER parser{.abi_version = 0,
                               .flags = MD_FLAG_WIKILINKS,
                               .enter_block = passBlock,
                               .leave_block = passBlock,
                               .enter_span = onSpan<true>,
                               .leave_span = onSpan<false>,
                               .text = onText,
                               .debug_log = nullptr,
                               .syntax = nullptr};

        // With a word before it, md4c cannot take the line for a list or for a block of HTML.
        const QByteArray source = "x " + line.text.toUtf8();
        md_parse(source.constData(), MD_SIZE(source.size()), &parser, &reader);
        return reader.m_lines;
    }

private:
    explicit InlineMarkup(const TextLine& line)
        : m_lines{line}
    {
        m_lines.last().text.clear();
    }

    static int passBlock(MD_BLOCKTYPE /*type*/, void* /*detail*/, void* /*self*/) { return 0; }

    template <bool opens>
    static int onSpan(MD_SPANTYPE type, void* /*detail*/, void* self)
    {
        auto& reader = *static_cast<InlineMarkup*>(self);
        if (type == MD_SPAN_STRONG)
            reader.setBold(opens);
        else if (type == MD_SPAN_IMG)
            reader.m_isInPicture = opens;
        return 0;
    }

    static int onText(MD_TEXTTYPE type, const MD_CHAR* letters, MD_SIZE size, void* self)
    {
        static const QRegularExpression space("^&(?:nb|em|en|thin)sp;");

        auto& reader = *static_cast<InlineMarkup*>(self);
        QString text = QString::fromUtf8(letters, size);
        if (!std::exchange(reader.m_hasBegun, true))
            text.remove(0, 1);

        if (type == MD_TEXT_HTML)
            reader.takeTag(text.toLower());
        else if (type == MD_TEXT_ENTITY)
            reader.m_lines.last().text += text.contains(space) ? " " : withoutHtml(text);
        else if (!reader.m_isInPicture)
            reader.m_lines.last().text += text;
        return 0;
    }

    void setBold(bool isBold)
    {
        TextLine& line = m_lines.last();
        if (!isBold && m_isInLead)
            line.boldLead = line.text;
        m_isInLead = isBold && QStringView(line.text).trimmed().isEmpty();
    }

    void takeTag(const QString& tag)
    {
        static const QRegularExpression name(R"(^<(/?)(?:(b|strong)|h([1-6])|(br|hr|p|div|li|tr)|(t[dh]))\b)");

        const auto match = name.match(tag);
        const bool opens = match.capturedLength(1) == 0;
        if (match.hasCaptured(2)) {
            setBold(opens);
        } else if (match.hasCaptured(5)) {
            m_lines.last().text += u' ';
        } else if (match.hasMatch()) {
            m_lines.append({.number = m_lines.last().number,
                            .headingLevel = opens ? match.captured(3).toInt() : 0,
                            .box = m_lines.last().box,
                            .startsParagraph = true,
                            .isBullet = opens && match.captured(4) == "li"});
        }
    }

    QList<TextLine> m_lines;
    bool m_hasBegun = false;
    bool m_isInLead = false;
    bool m_isInPicture = false;
};

/// Reads what stands at the beginning of lines. This is not left to md4c, because Homebrewery's blocks are not
/// CommonMark, and because a line of a PDF may begin with "+ 5".
class BlockMarkup
{
public:
    void take(QString text, int number)
    {
        static const QRegularExpression prefix(
            R"(^((?:> ?)++)?(?:\[![-\w]+\][-+]? ?)?(?:(#{1,6}) ?|([*•●▪] |[-+] (?!\d+\b(?!/))|•))?)");
        static const QRegularExpression layoutOnly(R"(^(?:[-_*=:|+ ]{3,}+|:++|```.*|~~~.*|\\[a-zA-Z]+|\{[^{}]*+\})?$)");
        static const QRegularExpression footer(
            R"(^(?:<div class=.|\{\{)(?:footnote|pageNumber|pageLetter|artist|watermark)\b)");

        text = text.simplified();
        const auto match = prefix.match(text);
        const bool isQuoted = match.hasCaptured(1);
        if (isQuoted && !m_isQuoted && m_depth == 0)
            ++m_box;
        m_isQuoted = isQuoted || (m_isQuoted && !text.isEmpty());

        TextLine line{.text = text.sliced(match.capturedEnd()),
                      .number = number,
                      .headingLevel = int(match.capturedLength(2)),
                      .isBullet = match.hasCaptured(3)};
        const bool isFooter = line.text.contains(footer);
        line.box = m_isQuoted || m_depth > 0 ? m_box : 0;
        takeBraces(line.text);
        if (isFooter || line.text.contains(layoutOnly)) {
            m_followsGap = true;
            return;
        }

        for (const TextLine& piece : InlineMarkup::read(line))
            add(piece);
    }

    QList<TextLine> lines;

private:
    /// Homebrewery's "{{monster,frame" up to "}}", and "{{bonus words}}" within a line.
    void takeBraces(QString& text)
    {
        static const QRegularExpression braces(R"(\{\{(?:[^\s{}"]++|"[^"]*+")*+|\}\})");
        if (!text.contains(u"{{") && !text.contains(u"}}"))
            return;

        const qsizetype depth = std::max<qsizetype>(0, m_depth + text.count(u"{{") - text.count(u"}}"));
        m_box += m_depth == 0 && depth > 0 ? 1 : 0;
        m_depth = depth;
        text = text.remove(braces).trimmed();
    }

    void add(TextLine line)
    {
        static const QRegularExpression leftOver(R"(\*{2,}+|^\*(?=\w)|(?<=[.:,])\*(?= |$)|==|\\$)");

        if (line.text.count(u'|') > 1 || line.text.startsWith(u'|'))
            line.text.replace(u'|', u' ');
        line.text = line.text.replace("::", " ").remove(leftOver).simplified();
        line.boldLead = line.boldLead.simplified();
        line.startsParagraph = line.startsParagraph || m_followsGap || line.isBullet || line.headingLevel > 0;

        m_followsGap = line.text.isEmpty() ? line.startsParagraph : line.headingLevel > 0;
        if (!line.text.isEmpty())
            lines << line;
    }

    int m_box = 0;
    qsizetype m_depth = 0;
    bool m_isQuoted = false;
    bool m_followsGap = true;
};

/// Blanks what a page does not show, and keeps its line breaks, so that lines keep their numbers.
void blankHiddenParts(QString& markdown)
{
    static const QRegularExpression hidden(R"(<!--.*?(?:-->|\z)|<(style|script)\b.*?(?:</\1>|\z)|<img\b[^<>]*+>)"
                                           R"(|```(?:metadata|css)\n.*?(?:```|\z))",
                                           QRegularExpression::DotMatchesEverythingOption);

    const QString source = markdown;
    for (const QRegularExpressionMatch& match : hidden.globalMatch(source)) {
        std::replace_if(
            markdown.begin() + match.capturedStart(), markdown.begin() + match.capturedEnd(),
            [](QChar letter) { return letter != u'\n'; }, QChar(u' '));
    }
}

} // namespace

QList<TextLine> linesOfMarkdown(QString markdown, qsizetype most)
{
    blankHiddenParts(markdown);

    BlockMarkup blocks;
    int number = 0;
    bool wasEmpty = false;
    for (const QStringView line : qTokenize(markdown, u'\n')) {
        ++number;
        const bool isEmpty = line.trimmed().isEmpty();
        if (!(std::exchange(wasEmpty, isEmpty) && isEmpty))
            blocks.take(line.toString(), number);
        if (blocks.lines.size() > most)
            break;
    }
    return blocks.lines;
}

QString plainTextOfMarkdown(const QString& markdown)
{
    QStringList lines;
    for (const TextLine& line : linesOfMarkdown(markdown, limits::records))
        lines << (line.isBullet ? "• " + line.text : line.text);
    return lines.join(u'\n');
}

} // namespace kostka::combat
