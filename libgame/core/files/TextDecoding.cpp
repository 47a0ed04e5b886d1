#include "libgame/core/files/TextDecoding.h"

#include "libgame/core/Limits.h"
#include "libgame/core/files/Readable.h"

#include <QStringDecoder>

#include <uchardet.h>

#include <memory>

namespace kostka {
namespace {

/// Plain ASCII says nothing about the encoding, and the detector would take many seconds over a large file.
QByteArray linesBeyondAscii(const QByteArray& bytes)
{
    constexpr qsizetype enough = 64LL * 1024;
    constexpr qsizetype leadIn = 200;

    QByteArray sample;
    for (const QLatin1String line : QLatin1String(bytes).tokenize(u'\n')) {
        const auto* first = std::ranges::find_if(line, [](char byte) { return uchar(byte) >= 0x80; });
        if (first != line.end()) {
            const QLatin1String part = line.mid(std::max<qsizetype>(0, first - line.begin() - leadIn), enough);
            sample.append(part.data(), part.size()).append('\n');
        }
        if (sample.size() > enough)
            break;
    }
    return sample;
}

} // namespace

DetectedEncoding detectEncoding(const QByteArray& bytes)
{
    // Qt knows Unicode for certain. uchardet takes short UTF-8, such as "Zoë", for a code page.
    const char16_t firstLetter = uchar(*bytes.left(4).replace('\0', "").constData());
    if (const auto unicode = QStringConverter::encodingForData(bytes, firstLetter))
        return {QStringConverter::nameForEncoding(*unicode)};
    if (bytes.isValidUtf8())
        return {"UTF-8"};

    const QByteArray sample = linesBeyondAscii(bytes);
    const std::unique_ptr<uchardet, decltype(&uchardet_delete)> detector(uchardet_new(), uchardet_delete);
    uchardet_handle_data(detector.get(), sample.constData(), size_t(sample.size()));
    uchardet_data_end(detector.get());

    // From a few words it can tell the region, but not Windows from DOS or an old Mac, and people save in Windows.
    const QByteArrayList centralEuropean{"WINDOWS-1250", "ISO-8859-2", "IBM852", "MAC-CENTRALEUROPE"};
    const bool isCentralEuropean = centralEuropean.contains(QByteArray(uchardet_get_charset(detector.get())).toUpper());
    return {isCentralEuropean ? "windows-1250" : "windows-1252", sample};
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
