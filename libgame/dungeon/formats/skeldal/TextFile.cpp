#include "libgame/dungeon/formats/skeldal/TextFile.h"

#include "libgame/core/Limits.h"
#include "libgame/core/files/Readable.h"
#include "libgame/core/files/TextDecoding.h"
#include "libgame/dungeon/formats/skeldal/Kamenicky.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QStringDecoder>

#include <cstring>

namespace kostka::dungeon::skeldal {
namespace {

constexpr TextId closingNumber(-1);
constexpr char dosEndOfFile = 0x1a;
constexpr int mostTexts = 1'000'000;

/// Some Kamenický text is also valid UTF-8, such as a frame character before a Czech letter. The "ý" of this comment is
/// not, so a file that has it is never taken for UTF-8.
constexpr QStringView encodingComment = u"; Kamenický";

bool isUtf8(const QByteArray& bytes)
{
    QStringDecoder utf8(QStringConverter::Utf8, QStringConverter::Flag::Stateless);
    return !QString(utf8.decode(bytes)).isEmpty() && !utf8.hasError();
}

bool isWide(const QByteArray& bytes)
{
    return QStringConverter::encodingForData(bytes) || bytes.left(2).contains('\0');
}

/// Zeros are part of UTF-16 and UTF-32, and padding in any other text.
QByteArray withoutPadding(QByteArray bytes)
{
    return isWide(bytes) ? bytes : bytes.replace('\0', "");
}

std::optional<MapText> entryOn(const QString& line)
{
    static const QRegularExpression numbered(R"(\A\h*([-+]?[0-9]+)\h*)");

    const QRegularExpressionMatch match = numbered.match(line);
    bool isNumber = false;
    const TextId id(match.capturedView(1).toInt(&isNumber));
    if (!isNumber)
        return std::nullopt;
    return MapText{id, line.sliced(match.capturedEnd()).replace(u'|', u'\n')};
}

QByteArray commentOf(const MapText& text, LossLog& losses)
{
    QByteArray bytes;
    for (const QByteArray& line :
         toKamenicky(text.comment, losses).replace('\r', '\n').replace(dosEndOfFile, '/').split('\n')) {
        if (!line.isEmpty())
            bytes += (line.startsWith(';') ? line : "; " + line) + "\r\n";
    }
    return bytes;
}

QByteArray lineOf(const MapText& text, LossLog& losses)
{
    QByteArray words = toKamenicky(text.words, losses);
    for (const char reserved : {'|', dosEndOfFile}) {
        if (words.contains(reserved))
            losses.note(Loss::ForeignCharacter, QString(QLatin1Char(reserved)));
        words.replace(reserved, '/');
    }
    words.replace("\r\n", "\n").replace('\r', '\n').replace('\n', '|');

    // Readers skip the blanks after the number. The last of these is the no-break space.
    const qsizetype indent = qsizetype(std::strspn(words.constData(), " \t\xff"));
    if (indent > 0)
        losses.note(Loss::CutText, text.words);
    return QByteArray::number(text.id.value) + ' ' + words.sliced(indent) + "\r\n";
}

} // namespace

QString companionName(const QString& mapName, const char* suffix)
{
    return QFileInfo(mapName).completeBaseName() + u'.' + QLatin1String(suffix);
}

DetectedEncoding encodingOfTextFile(const QByteArray& bytes)
{
    // Kamenický has its letters where UTF-8 has only later bytes of a character, so it is never valid UTF-8.
    const QByteArray text = withoutPadding(bytes);
    if (isWide(bytes) || isUtf8(text))
        return {detectEncoding(text).name};

    // Windows has its letters where Kamenický draws frames.
    const bool isDoubtful = std::ranges::any_of(text, [](uchar byte) { return byte >= 0xc0; });
    return {kamenickyName, isDoubtful ? detectEncoding(text).sample : QByteArray()};
}

Result<QList<MapText>> readTextFile(const QByteArray& bytes, const QByteArray& encoding, QList<Text>& remarks)
{
    const auto content = checkFileSize(bytes.size(), limits::textMebibytes).and_then([&] {
        return decodeKamenickyOr(withoutPadding(bytes), encoding);
    });
    if (!content)
        return fail(content.error());

    QList<MapText> texts;
    std::map<TextId, qsizetype> positions;
    QString comment;
    qint64 lineNumber = 0;
    qint64 firstStrayLine = 0;
    const qsizetype end = content->indexOf(QLatin1Char(dosEndOfFile));
    for (const QStringView line : QStringView(*content).left(end).tokenize(u'\n')) {
        ++lineNumber;
        const bool isComment = line.trimmed().startsWith(u';');
        if (isComment && line != encodingComment)
            comment.append(line.trimmed()).append(u'\n');
        if (isComment || line.trimmed().isEmpty())
            continue;

        auto text = entryOn(line.toString());
        if (text && text->id != closingNumber)
            text->comment = std::exchange(comment, {});

        if (!text)
            firstStrayLine = firstStrayLine == 0 ? lineNumber : firstStrayLine;
        else if (text->id == closingNumber)
            break;
        else if (const auto [known, isNew] = positions.try_emplace(text->id, texts.size()); isNew)
            texts.append(*text);
        else
            texts[known->second] = {text->id, text->words,
                                    std::exchange(texts[known->second].comment, {}).append(text->comment)};

        if (texts.size() > mostTexts)
            return fail(Error{translate("Dungeon", "A map holds at most %1 texts.").arg(mostTexts)}.atLine(lineNumber));
    }

    if (!texts.isEmpty())
        texts.last().comment += comment;

    if (firstStrayLine != 0) {
        remarks.append(translate("Dungeon", "Lines with no number were left out of the map's texts, such as line %1.")
                           .arg(firstStrayLine));
    }
    return texts;
}

QByteArray writeTextFile(const QList<MapText>& texts, LossLog& losses)
{
    QByteArray bytes;
    for (const MapText& text : texts) {
        if (text.id == closingNumber)
            losses.note(Loss::NumberOutOfRange, text.id.value);
        else
            bytes += commentOf(text, losses) + lineOf(text, losses);
    }

    if (isUtf8(bytes) && QString::fromUtf8(bytes).size() < bytes.size())
        bytes.prepend(toKamenicky(encodingComment.toString(), losses) + "\r\n");
    return bytes + QByteArray::number(closingNumber.value) + "\r\n";
}

QByteArray unscrambled(QByteArray bytes)
{
    uchar sum = 0;
    for (char& byte : bytes) {
        sum += uchar(byte);
        byte = char(sum);
    }
    return bytes;
}

} // namespace kostka::dungeon::skeldal
