#include "libgame/core/files/TextDecoding.h"

#include "libgame/core/Limits.h"
#include "libgame/core/files/Readable.h"

#include <QStringDecoder>

#include <uchardet.h>

#include <memory>

namespace kostka {
namespace {

/// By a byte order mark, or by the zero bytes that wide encodings put beside a first ASCII character.
std::optional<QStringConverter::Encoding> unicodeEncoding(const QByteArray& bytes)
{
    if (const auto marked = QStringConverter::encodingForData(bytes))
        return marked;
    if (bytes.size() < 4)
        return std::nullopt;

    if (bytes[0] != 0 && bytes[1] == 0)
        return bytes[2] == 0 && bytes[3] == 0 ? QStringConverter::Utf32LE : QStringConverter::Utf16LE;
    if (bytes[0] == 0)
        return bytes[1] == 0 ? QStringConverter::Utf32BE : QStringConverter::Utf16BE;
    return std::nullopt;
}

const char* guessCodePage(const QByteArray& bytes)
{
    // Plain ASCII lines say nothing about the code page, and would drown the few lines that do.
    constexpr qsizetype enough = 64LL * 1024;
    QByteArray evidence;
    for (const QLatin1String line : QLatin1String(bytes).tokenize(u'\n')) {
        if (std::ranges::any_of(line, [](char byte) { return uchar(byte) >= 0x80; }))
            evidence.append(line.data(), std::min(line.size(), 16 * enough)).append('\n');
        if (evidence.size() > enough)
            break;
    }

    const std::unique_ptr<uchardet, decltype(&uchardet_delete)> detector(uchardet_new(), uchardet_delete);
    uchardet_handle_data(detector.get(), evidence.constData(), size_t(evidence.size()));
    uchardet_data_end(detector.get());

    const QByteArray name = QByteArray(uchardet_get_charset(detector.get())).toUpper();
    const bool centralEuropean =
        name == "WINDOWS-1250" || name == "ISO-8859-2" || name == "IBM852" || name == "MAC-CENTRALEUROPE";
    return centralEuropean ? "windows-1250" : "windows-1252";
}

} // namespace

Result<QString> decodeText(const QByteArray& bytes)
{
    if (const auto fits = checkFileSize(bytes.size(), limits::textMebibytes); !fits)
        return fail(fits.error());

    const auto encoding = unicodeEncoding(bytes);

    // A stateful decoder holds back a character that is cut off at the end, rather than calling it an error.
    QStringDecoder unicode(encoding.value_or(QStringConverter::Utf8));
    QString text = unicode.decode(bytes);

    // After nothing but ASCII, what it has held back is a letter of a code page.
    const bool endsInLoneLetter = text.size() < bytes.size() && text.toUtf8().size() == text.size();

    if (!encoding && (unicode.hasError() || endsInLoneLetter)) {
        QStringDecoder codePage(guessCodePage(bytes));
        text = codePage.isValid() ? QString(codePage.decode(bytes)) : QString::fromLatin1(bytes);
    } else if (unicode.hasError()) {
        return fail(translate("Core", "The text is damaged: it holds bytes that are not characters."));
    }

    if (text.contains(QChar(0)))
        return fail(translate("Core", "This is not a text file."));
    return text.replace("\r\n", "\n").replace(u'\r', u'\n');
}

} // namespace kostka
