#include "libgame/core/Json.h"

#include "libgame/core/Limits.h"
#include "libgame/core/TextDecoding.h"

#include <QJsonDocument>

#include <array>

namespace kostka {
namespace {

constexpr qsizetype lineWidth = 100;

/// The place of the closing quotation mark, or beyond the end.
qsizetype endOfString(QByteArrayView json, qsizetype opening)
{
    qsizetype i = opening + 1;
    while (i < json.size() && json[i] != '"')
        i += json[i] == '\\' ? 2 : 1;
    return i;
}

/// Gives the number of brackets that are left open.
Result<qsizetype> checkLimits(QByteArrayView json, ListLimit limit)
{
    std::vector<int> room; // for further entries, in each open bracket
    QByteArrayView lastString;

    for (qsizetype i = 0; i < json.size(); ++i) {
        const char character = json[i];
        if (character == '"') {
            const qsizetype opening = std::exchange(i, std::min(endOfString(json, i), json.size()));
            lastString = json.sliced(opening + 1, i - opening - 1);
        } else if (character == '{' || character == '[') {
            const bool isLimited = character == '[' && limit.key && lastString == QByteArrayView(limit.key);
            room.push_back(isLimited ? limit.most + limit.spare - 1 : INT_MAX);
            lastString = {};
            if (room.size() > limits::nesting)
                return fail(
                    translate("Core", "The data is nested deeper than the limit of %1 levels.").arg(limits::nesting));
        } else if ((character == '}' || character == ']') && !room.empty()) {
            room.pop_back();
        } else if (character == ',' && !room.empty() && --room.back() < 0) {
            return fail(
                translate("Core", "The list “%1” is longer than the limit of %2.").arg(limit.key).arg(limit.most));
        }
    }
    return std::ssize(room);
}

/// Lays out what Qt has written compactly: a list or an object stays on one line if it fits.
/// Going through the text is many times quicker than going through a large map's millions of QJsonValues.
class Typesetter
{
public:
    Typesetter(QByteArray& out, const QJsonValue& value)
        : m_out(out)
        , m_compact(QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact))
        , m_next(m_compact.constData() + 1)
    {}

    void writeValue(qsizetype depth)
    {
        if (!opens(*m_next)) {
            copyUpTo(endOfScalar(m_next));
            return;
        }
        if (writeOnOneLine())
            return;

        const bool isObject = *m_next == '{';
        do {
            copyUpTo(m_next + 1);
            breakLine(depth + 1);
            if (isObject) {
                copyUpTo(endOfScalar(m_next) + 1);
                m_out += ' ';
            }
            writeValue(depth + 1);
        } while (*m_next == ',');

        breakLine(depth);
        copyUpTo(m_next + 1);
    }

private:
    static bool opens(char character) { return character == '{' || character == '['; }
    static bool closes(char character) { return character == '}' || character == ']'; }

    static const char* endOfScalar(const char* at)
    {
        if (*at != '"') {
            while (*at != ',' && !closes(*at))
                ++at;
            return at;
        }

        for (++at; *at != '"'; ++at)
            at += *at == '\\' ? 1 : 0;
        return at + 1;
    }

    /// Writes nothing if it would be too long.
    bool writeOnOneLine()
    {
        std::array<char, lineWidth + 1> line;
        qsizetype length = 0;

        const char* at = m_next;
        int depth = 0;
        do {
            const char* const end = *at == '"' ? endOfScalar(at) : at + 1;
            if (length + (end - at) > lineWidth)
                return false;

            length = std::copy(at, end, line.data() + length) - line.data();
            if (*at == ',' || *at == ':')
                line[size_t(length++)] = ' ';
            depth += int(opens(*at)) - int(closes(*at));
            at = end;
        } while (depth > 0);

        m_out.append(line.data(), length);
        m_next = at;
        return true;
    }

    void copyUpTo(const char* end)
    {
        m_out.append(m_next, end - m_next);
        m_next = end;
    }

    void breakLine(qsizetype depth) { m_out.append('\n').append(depth, '\t'); }

    QByteArray& m_out;
    QByteArray m_compact;
    const char* m_next;
};

Result<QByteArray> asPlainUtf8(const QByteArray& bytes)
{
    if (bytes.startsWith('{') && !bytes.contains('\0') && !bytes.contains('\r') && bytes.isValidUtf8())
        return bytes;
    return decodeText(bytes).map([](const QString& text) { return text.toUtf8(); });
}

} // namespace

Result<QJsonValue> parseJson(const QByteArray& bytes)
{
    return parseJsonWithin(bytes, {});
}

Result<QJsonValue> parseJsonWithin(const QByteArray& bytes, ListLimit limit)
{
    const auto text = asPlainUtf8(bytes);
    if (!text)
        return fail(text.error());

    const QByteArray& json = *text;
    const QByteArrayView content = QByteArrayView(json).trimmed();
    if (content.isEmpty())
        return fail(translate("Core", "The file is empty."));
    if (!content.startsWith('{') && !content.startsWith('['))
        return fail(translate("Core", "This is not JSON."));

    const auto leftOpen = checkLimits(json, limit);
    if (!leftOpen)
        return fail(leftOpen.error());

    QJsonParseError problem;
    const QJsonDocument document = QJsonDocument::fromJson(json, &problem);
    if (problem.error == QJsonParseError::NoError)
        return document.isArray() ? QJsonValue(document.array()) : QJsonValue(document.object());

    const qsizetype line = json.left(problem.offset).count('\n') + 1;
    const bool cutOff = *leftOpen > 0 && line >= json.trimmed().count('\n') + 1;
    const Text cause = cutOff ? translate("Core", "The data ends too early; it seems to be cut off.")
                              : translate("Core", "The JSON is damaged: %1.").arg(problem.errorString());
    return fail(Error{cause}.atLine(line));
}

QByteArray formatJson(const QJsonObject& object, const QStringList& leadingKeys)
{
    QStringList keys = leadingKeys + object.keys();
    keys.removeDuplicates();

    QByteArray out("{");
    for (const QString& key : std::as_const(keys)) {
        out += out.size() == 1 ? "\n\t" : ",\n\t";
        Typesetter(out, key).writeValue(1);
        out += ": ";
        Typesetter(out, object[key]).writeValue(1);
    }
    return out + "\n}\n";
}

QByteArray compactJson(const QJsonObject& object)
{
    return QJsonDocument(object).toJson(QJsonDocument::Compact);
}

} // namespace kostka
