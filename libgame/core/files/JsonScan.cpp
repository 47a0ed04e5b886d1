#include "libgame/core/files/JsonScan.h"

#include "libgame/core/Limits.h"

#include <vector>

namespace kostka {
namespace {

/// In bytes, with the room that growing containers keep to spare.
namespace memoryFor {
constexpr int value = 32;
constexpr int container = 144; ///< unless it is empty
constexpr int text = 64;       ///< unless it is a key
constexpr int part = 240;      ///< for its place among the parts and in the outline
constexpr int byteOfText = 6;
constexpr int byteOfLongText = 5;
constexpr int byteOfDecodedText = 20;
} // namespace memoryFor

/// What a record in the list under this key becomes, even if the file says no more than "{}".
int memoryForRecordIn(QByteArrayView key)
{
    const auto is = [&](const char* name) { return key == QByteArrayView(name); };

    if (is("sides")) // they are a part of their sector
        return 0;
    if (is("sectors"))
        return 760;
    if (is("log"))
        return 192;
    if (is("program") || is("damage") || is("skills") || is("spells"))
        return 128;
    if (is("features")) // with room for all that an action may do
        return 720;
    return is("monster_kinds") || is("stored") || key.contains('\\') ? 1600 : 640;
}

/// Qt decodes a text that is not plain ASCII by way of several copies, which matters if it is long.
qint64 memoryForText(QByteArrayView text)
{
    const auto isPlain = [](char byte) { return uchar(byte) < 0x80 && byte != '\\'; };
    if (text.size() <= limits::mebibyte)
        return text.size() * memoryFor::byteOfText;
    return text.size() *
           (std::ranges::all_of(text, isPlain) ? memoryFor::byteOfLongText : memoryFor::byteOfDecodedText);
}

/// The place of the closing quotation mark, or the end.
qsizetype endOfString(QByteArrayView json, qsizetype opening)
{
    qsizetype i = opening + 1;
    while (i < json.size() && json[i] != '"')
        i += json[i] == '\\' ? 2 : 1;
    return std::min(i, json.size());
}

struct OpenBracket
{
    int room = INT_MAX; ///< for further entries
    int memoryForRecord = 0;
    bool keepsTexts = true; ///< in some lists they become bits
    bool holdsParts = false;
};

OpenBracket openBracket(bool isList, QByteArrayView key, ListLimit limit)
{
    const bool isLimited = !limit.key || (isList && key == QByteArrayView(limit.key));
    return {isLimited ? limit.most - 1 + limit.spare : INT_MAX, isList ? memoryForRecordIn(key) : 0,
            !isList || (key != QByteArrayView("sides") && key != QByteArrayView("flags")),
            isList && limit.parsedInParts && key == QByteArrayView(limit.parsedInParts)};
}

/// Of the parts, only the largest one's JSON counts.
class MemoryEstimate
{
public:
    qint64 total() const { return m_kept + std::max(m_ofPart, m_ofLargestPart); }

    void addJson(qint64 bytes) { (m_isInPart ? m_ofPart : m_kept) += bytes; }
    void addKept(qint64 bytes) { m_kept += bytes; }

    bool isInPart() const { return m_isInPart; }
    void beginPart() { m_isInPart = true; }

    void endPart()
    {
        m_isInPart = false;
        m_ofLargestPart = std::max(m_ofLargestPart, std::exchange(m_ofPart, 0));
        m_kept += memoryFor::part;
    }

private:
    qint64 m_kept = 0;
    qint64 m_ofPart = 0;
    qint64 m_ofLargestPart = 0;
    bool m_isInPart = false;
};

Text tooManyEntries(ListLimit limit)
{
    if (!limit.key)
        return translate("Core", "A list is longer than the limit of %1.").arg(limit.most);
    return translate("Core", "The list “%1” is longer than the limit of %2.").arg(limit.key).arg(limit.most);
}

} // namespace

Result<JsonScan> scanJson(QByteArrayView json, ListLimit limit)
{
    std::vector<OpenBracket> open(1);
    QByteArrayView lastString;
    MemoryEstimate memory;
    QList<QByteArrayView> parts;
    qsizetype startOfPart = 0;

    for (qsizetype i = 0; i < json.size(); ++i) {
        const char character = json[i];
        switch (character) {
        case '"': {
            const qsizetype opening = std::exchange(i, endOfString(json, i));
            lastString = json.sliced(opening + 1, i - opening - 1);
            memory.addKept(memoryForText(lastString) + (open.back().keepsTexts ? memoryFor::text : 0));
            break;
        }
        case ':':
            memory.addJson(memoryFor::value);
            memory.addKept(-memoryFor::text);
            break;
        case ',':
            memory.addJson(memoryFor::value);
            if (--open.back().room < 0)
                return fail(tooManyEntries(limit));
            break;
        case '{':
        case '[':
            if (open.back().holdsParts) {
                memory.beginPart();
                startOfPart = i;
            }
            memory.addJson(memoryFor::container + memoryFor::value);
            memory.addKept(character == '{' ? open.back().memoryForRecord : 0);
            if (open.size() > limits::nesting)
                return fail(nestedTooDeep());
            open.push_back(openBracket(character == '[', std::exchange(lastString, {}), limit));
            open.back().holdsParts &= !memory.isInPart();
            break;
        case '}':
        case ']':
            if (open.size() == 1)
                break;
            open.pop_back();
            if (json[i - 1] == '{' || json[i - 1] == '[')
                memory.addJson(-memoryFor::container - memoryFor::value);
            if (open.back().holdsParts) {
                memory.endPart();
                parts.append(json.sliced(startOfPart, i + 1 - startOfPart));
            }
            break;
        default: continue;
        }
        if (memory.total() > limits::dataBytes)
            return fail(tooMuchData());
    }
    return JsonScan{memory.total(), std::ssize(open) - 1, parts};
}

Text nestedTooDeep()
{
    return translate("Core", "The data is nested deeper than the limit of %1 levels.").arg(limits::nesting);
}

Text tooMuchData()
{
    return translate("Core", "There is more data than can be read within the limit of %1 MiB of memory.")
        .arg(limits::dataMebibytes);
}

} // namespace kostka
