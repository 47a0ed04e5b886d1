#include "libgame/combat/bestiary/import/fightclub/XmlRecord.h"

#include "libgame/combat/bestiary/import/Wording.h"

#include <QXmlStreamReader>

namespace kostka::combat {

XmlRecord XmlRecord::read(QXmlStreamReader& xml)
{
    XmlRecord record{xml.name().toString().toLower()};
    for (const QXmlStreamAttribute& attribute : xml.attributes())
        record.children.push_back({attribute.name().toString().toLower(), attribute.value().toString().trimmed()});

    // Text may hold markup, such as <b>. The depth is limited by scanXml().
    const bool isProse = record.name == u"text";
    while (!xml.atEnd() && xml.readNext() != QXmlStreamReader::EndElement) {
        if (xml.isStartElement() && (isProse || !record.text.isEmpty()))
            record.text += xml.readElementText(QXmlStreamReader::IncludeChildElements);
        else if (xml.isStartElement())
            record.children.push_back(read(xml));
        else if ((xml.isCharacters() || xml.isEntityReference()) && (!xml.isWhitespace() || !record.text.isEmpty()))
            record.text += xml.text();
    }
    record.text = std::move(record.text).trimmed();
    return record;
}

const XmlRecord& XmlRecord::child(const char* key) const
{
    static const XmlRecord none;
    const QLatin1String wanted(key);
    const auto found =
        std::ranges::find_if(children, [&](const XmlRecord& each) { return each.name == wanted && !each.isEmpty(); });
    return found == children.end() ? none : *found;
}

int XmlRecord::number(const char* key, int otherwise) const
{
    return has(key) ? child(key).text.toShort() : otherwise;
}

QList<const XmlRecord*> XmlRecord::all(const char* key) const
{
    const QLatin1String wanted(key);
    QList<const XmlRecord*> list;
    for (const XmlRecord& each : children) {
        if (each.name == wanted && !each.isEmpty())
            list << &each;
    }
    return list;
}

QString XmlRecord::joined(const char* key, const char* separator) const
{
    QStringList texts;
    for (const XmlRecord* each : all(key))
        texts << each->text;
    return joinFilled(texts, separator);
}

} // namespace kostka::combat
