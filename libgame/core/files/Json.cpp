#include "libgame/core/files/Json.h"

#include "libgame/core/files/TextDecoding.h"

#include <QJsonDocument>

#include <array>

namespace kostka {
namespace {

constexpr qsizetype lineWidth = 100;

/// Lays out what Qt has written compactly: a list or an object stays on one line if it fits.
/// Going through the text is many times quicker than going through a large map's millions of QJsonValues.
class JsonFormatter
{
public:
    JsonFormatter(QByteArray& out, const QJsonValue& value)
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
    const bool hasBareReturns = bytes.contains('\r') && !bytes.contains('\n');
    if (bytes.startsWith('{') && !bytes.contains('\0') && !hasBareReturns && bytes.isValidUtf8())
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

    const auto scan = scanJson(json, limit);
    if (!scan)
        return fail(scan.error());

    QJsonParseError problem;
    const QJsonDocument document = QJsonDocument::fromJson(json, &problem);
    if (problem.error == QJsonParseError::NoError)
        return document.isArray() ? QJsonValue(document.array()) : QJsonValue(document.object());

    const qsizetype line = QByteArrayView(json).first(std::min<qsizetype>(problem.offset, json.size())).count('\n') + 1;
    const bool cutOff = scan->bracketsLeftOpen > 0 && line >= content.count('\n') + 1;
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
        JsonFormatter(out, key).writeValue(1);
        out += ": ";
        JsonFormatter(out, object[key]).writeValue(1);
    }
    out += "\n}\n";
    return out;
}

QByteArray compactJson(const QJsonObject& object)
{
    return QJsonDocument(object).toJson(QJsonDocument::Compact);
}

} // namespace kostka
