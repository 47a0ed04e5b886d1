#include "libgame/combat/import/XmlScan.h"

#include "libgame/combat/import/Import.h"
#include "libgame/core/JsonScan.h"
#include "libgame/core/Limits.h"

namespace kostka::combat {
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
            return fail(translate("Bestiary", "The XML uses entities of its own more than the limit of %1 times.")
                            .arg(limits::entityUses));
    }
    return {};
}

} // namespace

bool isCreatureElement(QByteArrayView name)
{
    return std::ranges::any_of(std::array{"monster", "npc", "pc"},
                               [&](const char* known) { return name.compare(known, Qt::CaseInsensitive) == 0; });
}

Result<> scanXml(QByteArrayView xml)
{
    int depth = 0;
    int elements = 0;
    int creatures = 0;
    bool declaresEntities = false;

    for (qsizetype at = xml.indexOf('<'); at >= 0; at = xml.indexOf('<', at)) {
        const qsizetype opening = std::exchange(at, afterTag(xml, at));
        const QByteArrayView tag = xml.sliced(opening, at - opening);

        if (tag.startsWith("</")) {
            depth = std::max(0, depth - 1);
        } else if (tag.startsWith("<!") || tag.startsWith("<?")) {
            declaresEntities = declaresEntities || tag.startsWith("<!ENTITY");
        } else {
            if (depth == limits::nesting)
                return fail(nestedTooDeep());
            if (++elements > limits::cells)
                return fail(
                    translate("Bestiary", "The XML has more than the limit of %1 elements.").arg(limits::cells));
            if (isCreatureElement(nameOfTag(tag)) && ++creatures > limits::records)
                return fail(tooManyRecords());
            depth += tag.endsWith("/>") ? 0 : 1;
        }
    }
    return declaresEntities ? checkEntityUses(xml) : Result<>();
}

} // namespace kostka::combat
