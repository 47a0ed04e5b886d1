#include "libgame/core/files/LinguistCatalogue.h"

#include "libgame/core/files/TextDecoding.h"
#include "libgame/core/files/XmlScan.h"

#include <QSet>
#include <QXmlStreamReader>
#include <QXmlStreamWriter>

namespace kostka {
namespace {

/// XML cannot hold these, or would change them, so Linguist has an element for them.
bool needsByteElement(QChar character)
{
    const bool isControl = character.category() == QChar::Other_Control;
    return (isControl && character != u'\n' && character != u'\t') || character.unicode() >= 0xFFFE;
}

/// Writes the text, and ends the element that is open.
void finishElement(QXmlStreamWriter& xml, const QString& text)
{
    xml.setAutoFormatting(false);
    for (auto from = text.begin(); from != text.end();) {
        const auto special = std::find_if(from, text.end(), needsByteElement);
        xml.writeCharacters(QString(from, special - from));
        if (special == text.end())
            break;
        xml.writeEmptyElement("byte");
        xml.writeAttribute("value", u'x' + QString::number(special->unicode(), 16));
        from = special + 1;
    }
    xml.writeCharacters(QString(""));
    xml.writeEndElement();
    xml.setAutoFormatting(true);
}

void writeMessage(QXmlStreamWriter& xml, const SourceText& text, const QString& translation, bool isGone)
{
    xml.writeStartElement("message");
    xml.writeStartElement("source");
    finishElement(xml, text.words);
    if (!text.comment.isEmpty()) {
        xml.writeStartElement("extracomment");
        finishElement(xml, text.comment);
    }
    xml.writeStartElement("translation");
    if (isGone || translation.isEmpty())
        xml.writeAttribute("type", isGone ? "vanished" : "unfinished");
    finishElement(xml, translation);
    xml.writeEndElement();
}

/// Of several variants of different lengths, the first is the fullest.
QString readWords(QXmlStreamReader& xml)
{
    QString words;
    std::optional<QString> firstVariant;
    while (!xml.atEnd() && xml.readNext() != QXmlStreamReader::EndElement) {
        if (xml.isCharacters()) {
            words += xml.text();
        } else if (xml.isStartElement() && xml.name() == u"byte") {
            const QString value = xml.attributes().value("value").toString();
            words += QChar(value.startsWith(u'x') ? value.sliced(1).toUShort(nullptr, 16) : value.toUShort());
            xml.skipCurrentElement();
        } else if (xml.isStartElement() && (xml.name() == u"lengthvariant" || xml.name() == u"numerusform")) {
            firstVariant = firstVariant.value_or(readWords(xml));
        } else if (xml.isStartElement()) {
            xml.raiseError(
                translate("Core", "A text holds the element “%1”.").arg(xml.name().left(40).toString()).toString());
        }
    }
    return firstVariant.value_or(words);
}

Text excerptOf(const QString& words)
{
    constexpr qsizetype longest = 60;
    const QString line = words.left(2 * longest).simplified();
    return Text::verbatim(line.size() > longest ? line.left(longest) + u'…' : line);
}

class CatalogueReader
{
public:
    CatalogueReader(const QString& text, const QList<SourceText>& texts, const ContentTranslations& translations)
        : m_xml(text)
        , m_import{translations}
    {
        for (const SourceText& each : texts)
            m_sources << each.words;
        m_sources.remove(QString());
    }

    Result<CatalogueImport> read()
    {
        if (!m_xml.readNextStartElement() || m_xml.name() != u"TS")
            return fail(translate("Core", "This is not a Qt Linguist catalogue (.ts)."));

        const QString named = m_xml.attributes().value("language").toString();
        if (named.isEmpty())
            return fail(translate("Core", "The catalogue does not name its language. In Qt Linguist, set it under "
                                          "Edit > Translation File Settings."));
        const auto language = languageCode(named);
        if (!language)
            return fail(language.error().atLine(m_xml.lineNumber()));
        m_import.language = *language;

        while (!m_xml.atEnd()) {
            if (m_xml.readNext() == QXmlStreamReader::StartElement && m_xml.name() == u"message")
                readMessage();
        }
        if (m_xml.hasError())
            return fail(Error{translate("Core", "The catalogue is damaged: %1").arg(m_xml.errorString())}.atLine(
                m_xml.lineNumber()));
        if (m_unknown > 0 && m_known == 0)
            return fail(
                translate("Core", "The catalogue has none of these texts. It seems to belong to another file."));

        finish();
        return m_import;
    }

private:
    void readMessage()
    {
        const qint64 line = m_xml.lineNumber();
        QString source;
        QString translation;
        bool isObsolete = false;
        while (m_xml.readNextStartElement()) {
            if (m_xml.name() == u"source") {
                source = readWords(m_xml);
            } else if (m_xml.name() == u"translation") {
                const QString type = m_xml.attributes().value("type").toString();
                isObsolete = type == "obsolete" || type == "vanished";
                translation = readWords(m_xml);
            } else {
                m_xml.skipCurrentElement();
            }
        }

        if (isObsolete) {
            ++m_obsolete;
            return;
        }
        const bool isKnown = m_sources.contains(source);
        ++(isKnown ? m_known : m_unknown);
        if (translation.trimmed().isEmpty())
            return;

        if (!isKnown)
            leaveOut(translate("Core", "Line %1: there is no text “%2”.").arg(line).arg(excerptOf(source)));
        else if (!m_taken.contains(source))
            m_taken.insert(source, translation);
        else if (m_taken[source] != translation)
            leaveOut(translate("Core", "Line %1: “%2” has a translation already.").arg(line).arg(excerptOf(source)));
    }

    void leaveOut(const Text& why)
    {
        constexpr qsizetype mostListed = 20;
        if (m_import.leftOut.size() < mostListed)
            m_import.leftOut << why;
        else
            ++m_unlisted;
    }

    void finish()
    {
        ContentTranslations& all = m_import.translations;
        for (auto entry = m_taken.cbegin(); entry != m_taken.cend(); ++entry)
            all.set(m_import.language, entry.key(), entry.value());

        qint64 dropped = 0;
        for (const QString& source : all.in(m_import.language).keys()) {
            if (!m_sources.contains(source)) {
                all.set(m_import.language, source, {});
                ++dropped;
            }
        }
        m_import.texts = m_sources.size();
        m_import.translated = all.in(m_import.language).size();

        if (m_unlisted > 0)
            m_import.leftOut << translate("Core", "Further entries that were left out: %1.").arg(m_unlisted);
        if (m_obsolete > 0)
            m_import.leftOut << translate("Core", "Obsolete entries that were left out: %1.").arg(m_obsolete);
        if (dropped > 0)
            m_import.leftOut
                << translate("Core", "Translations removed because their texts are gone: %1.").arg(dropped);
    }

    QXmlStreamReader m_xml;
    CatalogueImport m_import;
    QSet<QString> m_sources;
    ContentTranslations::BySource m_taken;
    qint64 m_known = 0;
    qint64 m_unknown = 0;
    qint64 m_obsolete = 0;
    qint64 m_unlisted = 0;
};

} // namespace

QByteArray writeCatalogue(const QList<SourceText>& texts, const ContentTranslations& translations,
                          const QString& language)
{
    const ContentTranslations::BySource translated = translations.in(language);

    QStringList contexts;
    QHash<QString, QList<SourceText>> byContext;
    QSet<QString> current{QString()};
    const auto list = [&](const SourceText& text) {
        if (!byContext.contains(text.context))
            contexts << text.context;
        byContext[text.context] << text;
    };
    for (const SourceText& text : texts) {
        if (!current.contains(text.words))
            list(text);
        current << text.words;
    }
    for (auto source = translated.keyBegin(); source != translated.keyEnd(); ++source) {
        if (!current.contains(*source))
            list({"vanished", *source});
    }

    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    xml.setAutoFormatting(true);
    xml.writeStartDocument();
    xml.writeDTD(QString("<!DOCTYPE TS>"));
    xml.writeStartElement("TS");
    xml.writeAttribute("version", "2.1");
    xml.writeAttribute("language", language);
    for (const QString& context : std::as_const(contexts)) {
        xml.writeStartElement("context");
        xml.writeStartElement("name");
        finishElement(xml, context);
        for (const SourceText& text : std::as_const(byContext[context]))
            writeMessage(xml, text, translated.value(text.words), !current.contains(text.words));
        xml.writeEndElement();
    }
    xml.writeEndDocument();
    return bytes;
}

Text CatalogueImport::summary() const
{
    return translate("Core", "Texts that have a translation into “%1”: %2 of %3.")
        .arg(language)
        .arg(translated)
        .arg(texts);
}

Result<CatalogueImport> readCatalogue(const QByteArray& bytes, const QList<SourceText>& texts,
                                      const ContentTranslations& translations)
{
    const auto text = decodeText(bytes);
    if (!text)
        return fail(text.error());
    if (detectEncoding(bytes).isGuess())
        return fail(translate("Core", "The catalogue is not in Unicode. Save it as UTF-8."));

    return scanXml(text->toUtf8()).and_then([&] { return CatalogueReader(*text, texts, translations).read(); });
}

} // namespace kostka
