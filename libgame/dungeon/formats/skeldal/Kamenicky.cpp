#include "libgame/dungeon/formats/skeldal/Kamenicky.h"

#include "libgame/core/files/TextDecoding.h"

namespace kostka::dungeon::skeldal {
namespace {

constexpr int asciiCount = 0x80;

constexpr QStringView upperHalf = u"ČüéďäĎŤčěĚĹÍľĺÄÁ"
                                  u"ÉžŽôöÓůÚýÖÜŠĽÝŘť"
                                  u"áíóúňŇŮÔšřŕŔ¼§«»"
                                  u"░▒▓│┤╡╢╖╕╣║╗╝╜╛┐"
                                  u"└┴┬├─┼╞╟╚╔╩╦╠═╬╧"
                                  u"╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀"
                                  u"αßΓπΣσµτΦΘΩδ∞φε∩"
                                  u"≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\u00a0";

bool isPlainAscii(QChar character)
{
    return !character.isNull() && character.unicode() < asciiCount;
}

QByteArray standInFor(QChar character)
{
    // These do not decompose into a plain character and an accent.
    constexpr QStringView special = u"“”„‘’‚–—łŁøØđĐ";
    constexpr std::string_view plain = R"("""'''--lLoOdD)";
    if (const qsizetype index = special.indexOf(character); index >= 0)
        return {1, plain[size_t(index)]};

    QByteArray parts;
    for (const QChar part : QString(character).normalized(QString::NormalizationForm_KD)) {
        if (isPlainAscii(part))
            parts += part.toLatin1();
    }
    return parts.isEmpty() ? "?" : parts;
}

} // namespace

Result<QString> decodeKamenickyOr(const QByteArray& bytes, const QByteArray& encoding)
{
    if (encoding != kamenickyName)
        return decodeTextAs(bytes, encoding);
    return fromKamenicky(bytes).replace("\r\n", "\n").replace(u'\r', u'\n');
}

QString fromKamenicky(QByteArrayView bytes)
{
    QString words;
    words.reserve(bytes.size());
    for (const uchar byte : bytes)
        words += byte < asciiCount ? QChar(byte) : upperHalf[byte - asciiCount];
    return words;
}

QByteArray toKamenicky(const QString& words, LossLog& losses)
{
    QByteArray bytes;
    for (const char32_t code : words.normalized(QString::NormalizationForm_C).toUcs4()) {
        const QChar character = QChar::requiresSurrogates(code) ? QChar::ReplacementCharacter : QChar(code);
        if (isPlainAscii(character)) {
            bytes += character.toLatin1();
        } else if (const qsizetype index = upperHalf.indexOf(character); index >= 0) {
            bytes += char(asciiCount + index);
        } else {
            bytes += standInFor(character);
            losses.note(Loss::ForeignCharacter, QString::fromUcs4(&code, 1));
        }
    }
    return bytes;
}

} // namespace kostka::dungeon::skeldal
