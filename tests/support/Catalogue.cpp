#include "tests/support/Catalogue.h"

#include "tests/support/TestFiles.h"

#include <QXmlStreamReader>

namespace kostka::test {

QList<CatalogueMessage> messagesIn(const QString& path)
{
    QList<CatalogueMessage> messages;
    QString context;

    for (QXmlStreamReader xml(contentOf(path)); !xml.atEnd();) {
        if (xml.readNext() != QXmlStreamReader::StartElement)
            continue;

        if (xml.name() == u"name") {
            context = xml.readElementText();
        } else if (xml.name() == u"source") {
            messages.append({context, xml.readElementText()});
        } else if (xml.name() == u"numerusform") {
            messages.last().translations << xml.readElementText();
        } else if (xml.name() == u"translation") {
            messages.last().isFinished = !xml.attributes().hasAttribute("type");
            if (!messages.last().source.contains("%n"))
                messages.last().translations << xml.readElementText();
        }
    }
    return messages;
}

} // namespace kostka::test
