#include "libgame/core/files/XmlScan.h"

#include "libgame/core/Limits.h"
#include "libgame/core/files/JsonScan.h"

namespace kostka {
namespace {

qsizetype afterMark(QByteArrayView xml, qsizetype from, const char* mark)
{
    const qsizetype at = xml.indexOf(QByteArrayView(mark), from);
    return at < 0 ? xml.size() : at + qsizetype(qstrlen(mark));
}

/// A document type's declarations are tags of their own here, so its tag ends where they begin.
qsizetype afterTag(QByteArrayView xml, qsizetype opening)
{
    const QByteArrayView rest = xml.sliced(opening);
    if (rest.startsWith("<!--"))
        return afterMark(xml, opening + 4, "-->");
    if (rest.startsWith("<![CDATA["))
        return afterMark(xml, opening, "]]>");
    if (rest.startsWith("<?"))
        return afterMark(xml, opening, "?>");

    char quote = 0;
    for (qsizetype at = opening; at < xml.size(); ++at) {
        const char character = xml[at];
        if (quote == 0 && (character == '>' || character == '['))
            return at + 1;
        if (character == quote)
            quote = 0;
        else if (quote == 0 && (character == '"' || character == '\''))
            quote = character;
    }
    return xml.size();
}

QByteArrayView nameOfTag(QByteArrayView tag)
{
    const auto* end =
        std::ranges::find_if(tag, [](char each) { return uchar(each) <= ' ' || each == '/' || each == '>'; });
    const QByteArrayView name(tag.begin() + 1, end);
    return name.sliced(name.lastIndexOf(':') + 1);
}

/// Qt refuses an entity of more than 4,096 characters, so this limits the text that they all become.
Result<> checkEntityUses(QByteArrayView xml)
{
    constexpr std::array builtIn{"&#", "&amp;", "&lt;", "&gt;", "&quot;", "&apos;"};

    int uses = 0;
    for (qsizetype at = xml.indexOf('&'); at >= 0; at = xml.indexOf('&', at + 1)) {
        const auto beginsHere = [&](const char* entity) { return xml.sliced(at).startsWith(entity); };
        if (std::ranges::none_of(builtIn, beginsHere) && ++uses > limits::entityUses)
            return fail(translate("Core", "The XML uses entities of its own more than the limit of %1 times.")
                            .arg(limits::entityUses));
    }
    return {};
}

class XmlScanner
{
public:
    XmlScanner(QByteArrayView xml, const XmlRecords& kind)
        : m_xml(xml)
        , m_kind(kind)
    {}

    Result<> take(QByteArrayView tag)
    {
        if (tag.startsWith("</"))
            return close(tag.end());
        if (tag.startsWith("<!ENTITY") && !std::exchange(m_declaresEntities, true))
            return checkEntityUses(m_xml);
        if (tag.startsWith("<!") || tag.startsWith("<?"))
            return {};
        return open(tag).and_then([&] { return tag.endsWith("/>") ? close(tag.end()) : Result<>(); });
    }

    Result<> finish() const
    {
        // Each of these may have to be written out as "&amp;".
        if (m_elements + std::ranges::count(m_xml, '&') > limits::cells)
            return fail(tooManyElements());
        return checkRecordUpTo(m_xml.end());
    }

private:
    static Text tooManyElements()
    {
        return translate("Core", "The XML has more than the limit of %1 elements.").arg(limits::cells);
    }

    Result<> open(QByteArrayView tag)
    {
        constexpr int mostAttributes = 1'000;

        if (++m_depth > limits::nesting)
            return fail(nestedTooDeep());
        if (++m_elements > limits::cells)
            return fail(tooManyElements());
        if (std::ranges::count(tag, '=') > mostAttributes)
            return fail(
                translate("Core", "An XML element has more than the limit of %1 attributes.").arg(mostAttributes));
        if (m_recordStart || !m_kind.isRecord || !m_kind.isRecord(nameOfTag(tag)))
            return {};

        m_recordStart = tag.begin();
        m_recordDepth = m_depth;
        return ++m_records > limits::records ? fail(m_kind.tooMany) : Result<>();
    }

    Result<> close(const char* end)
    {
        const bool endsRecord = std::exchange(m_depth, std::max(0, m_depth - 1)) == m_recordDepth;
        return endsRecord ? checkRecordUpTo(end).map([this] { m_recordStart = nullptr; }) : Result<>();
    }

    Result<> checkRecordUpTo(const char* end) const
    {
        constexpr qint64 longestEntity = 4096;
        if (!m_recordStart)
            return {};

        const qint64 entities = m_declaresEntities ? std::count(m_recordStart, end, '&') : 0;
        if (end - m_recordStart + entities * longestEntity > limits::recordMebibytes * limits::mebibyte)
            return fail(Error{m_kind.tooLarge}.atLine(std::count(m_xml.begin(), m_recordStart, '\n') + 1));
        return {};
    }

    QByteArrayView m_xml;
    const XmlRecords& m_kind;
    int m_depth = 0;
    int m_elements = 0;
    int m_records = 0;
    bool m_declaresEntities = false;
    const char* m_recordStart = nullptr; ///< null between records
    int m_recordDepth = 0;
};

} // namespace

Result<> scanXml(QByteArrayView xml, const XmlRecords& records)
{
    XmlScanner scanner(xml, records);
    for (qsizetype at = xml.indexOf('<'); at >= 0; at = xml.indexOf('<', at)) {
        const qsizetype opening = std::exchange(at, afterTag(xml, at));
        if (const auto fits = scanner.take(xml.sliced(opening, at - opening)); !fits)
            return fits;
    }
    return scanner.finish();
}

} // namespace kostka
