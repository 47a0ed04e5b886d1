#include "libgame/core/files/TextDecoding.h"

#include "libgame/core/Limits.h"
#include "libgame/core/files/Readable.h"

#include <QHash>
#include <QSet>
#include <QStringDecoder>

#include <uchardet.h>

#include <memory>

namespace kostka {
namespace {

bool isBeyondAscii(char byte)
{
    return uchar(byte) >= 0x80;
}

/// Plain ASCII says nothing about the encoding, and the detector would take many seconds over a large file.
QByteArray linesBeyondAscii(const QByteArray& bytes)
{
    constexpr qsizetype enough = 64LL * 1024;
    constexpr qsizetype leadIn = 200;

    QByteArray sample;
    for (const QLatin1String line : QLatin1String(bytes).tokenize(u'\n')) {
        const auto* first = std::ranges::find_if(line, isBeyondAscii);
        if (first != line.end()) {
            const QLatin1String part = line.mid(std::max<qsizetype>(0, first - line.begin() - leadIn), enough);
            sample.append(part.data(), part.size()).append('\n');
        }
        if (sample.size() > enough)
            break;
    }
    return sample;
}

QByteArray askDetector(const QByteArray& sample)
{
    const std::unique_ptr<uchardet, decltype(&uchardet_delete)> detector(uchardet_new(), uchardet_delete);
    uchardet_handle_data(detector.get(), sample.constData(), size_t(sample.size()));
    uchardet_data_end(detector.get());

    // Where Windows has its own form of a code page, files are in that form. They differ in signs such as “ and €.
    static const QHash<QByteArray, QByteArray> windowsForms{{"iso-8859-1", "windows-1252"},
                                                            {"iso-8859-15", "windows-1252"},
                                                            {"iso-8859-9", "windows-1254"},
                                                            {"iso-8859-13", "windows-1257"},
                                                            {"uhc", "windows-949"}};
    const QByteArray name = QByteArray(uchardet_get_charset(detector.get())).toLower();
    return windowsForms.value(name, name);
}

/// With fewer different letters the detector takes “Ruïne” for DOS Czech, and “één” for Greek.
bool isEnoughToDetect(const QByteArray& sample)
{
    constexpr qsizetype fewestLetters = 6;
    return std::ranges::count_if(QSet<char>(sample.begin(), sample.end()), isBeyondAscii) >= fewestLetters;
}

/// The code page of Kostka's own languages that fits. Most Polish letters are signs in the Western one.
QByteArray westernOrCentralEuropean(const QByteArray& sample, const QByteArray& detected)
{
    const auto lettersIn = [&](const char* encoding) {
        return std::ranges::count_if(QString(QStringDecoder(encoding).decode(sample)),
                                     [](QChar character) { return character.isLetter(); });
    };
    const bool isCentral =
        detected == "windows-1250" || detected == "iso-8859-2" || lettersIn("windows-1250") > lettersIn("windows-1252");
    return isCentral ? "windows-1250" : "windows-1252";
}

} // namespace

Text DetectedEncoding::remark() const
{
    return translate("Core", "The encoding is taken to be %1.").arg(QString(name));
}

DetectedEncoding detectEncoding(const QByteArray& bytes)
{
    // Qt knows Unicode for certain. uchardet takes short UTF-8, such as "Zoë", for a code page.
    const char16_t firstLetter = uchar(*bytes.left(4).replace('\0', "").constData());
    if (const auto unicode = QStringConverter::encodingForData(bytes, firstLetter))
        return {QStringConverter::nameForEncoding(*unicode)};
    if (bytes.isValidUtf8())
        return {"UTF-8"};

    const QByteArray sample = linesBeyondAscii(bytes);
    const QByteArray detected = askDetector(sample);
    const bool isKnown = isEnoughToDetect(sample) && QStringDecoder(detected.constData()).isValid();
    return {isKnown ? detected : westernOrCentralEuropean(sample, detected), sample};
}

Result<QString> decodeTextAs(const QByteArray& bytes, const QByteArray& encoding)
{
    if (const auto fits = checkFileSize(bytes.size(), limits::textMebibytes); !fits)
        return fail(fits.error());

    QStringDecoder decoder(encoding.constData());
    if (!decoder.isValid())
        return fail(translate("Core", "Kostka does not know the encoding “%1”.").arg(QString(encoding)));

    QString text = decoder.decode(bytes);
    if (text.contains(QChar(0)))
        return fail(translate("Core", "This is not a text file."));
    if (decoder.hasError())
        return fail(translate("Core", "This is not a text file in the encoding %1.").arg(QString(encoding)));
    return text.replace("\r\n", "\n").replace(u'\r', u'\n');
}

Result<QString> decodeText(const QByteArray& bytes)
{
    return decodeTextAs(bytes, detectEncoding(bytes).name);
}

} // namespace kostka
