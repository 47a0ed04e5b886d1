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

/// Each part becomes a list of its index. Its line feeds stay, so that an error names the right line.
QByteArray withStandIns(const QByteArray& json, const QList<QByteArrayView>& parts)
{
    if (parts.isEmpty())
        return json;

    QByteArray outline;
    const char* next = json.constData();
    for (qsizetype i = 0; i < parts.size(); ++i) {
        outline.append(QByteArrayView(next, parts[i].data())).append('[' + QByteArray::number(i) + ']');
        outline.append(parts[i].count('\n'), '\n');
        next = parts[i].end();
    }
    return outline.append(QByteArrayView(next, json.constEnd()));
}

struct JsonDamage
{
    qsizetype line = 0;
    Text cause;

    Error error() const { return Error{cause}.atLine(line); }
};

/// `json` comes after the text `before` in its file.
tl::expected<QJsonValue, JsonDamage> parseText(const QByteArray& json, QByteArrayView before, bool hasOpenBrackets)
{
    QJsonParseError problem;
    const QJsonDocument document = QJsonDocument::fromJson(json, &problem);
    if (problem.error == QJsonParseError::NoError)
        return document.isArray() ? QJsonValue(document.array()) : QJsonValue(document.object());

    const QByteArrayView text(json);
    const qsizetype line = text.first(std::min<qsizetype>(problem.offset, json.size())).count('\n') + 1;
    const bool cutOff = hasOpenBrackets && line >= text.trimmed().count('\n') + 1;
    const Text cause = cutOff ? translate("Core", "The data ends too early; it seems to be cut off.")
                              : translate("Core", "The JSON is damaged: %1.").arg(problem.errorString());
    return tl::unexpected(JsonDamage{before.count('\n') + line, cause});
}

tl::expected<QJsonValue, JsonDamage> parsePart(const QByteArray& json, QByteArrayView part)
{
    return parseText(QByteArray::fromRawData(part.data(), part.size()), {json.constData(), part.data()}, false);
}

} // namespace

Result<QJsonValue> parseJson(const QByteArray& bytes)
{
    return JsonInParts::parse(bytes, {}).map([](const JsonInParts& json) { return json.outline(); });
}

Result<JsonInParts> JsonInParts::parse(const QByteArray& bytes, ListLimit limit)
{
    const auto text = asPlainUtf8(bytes);
    if (!text)
        return fail(text.error());

    const QByteArrayView content = QByteArrayView(*text).trimmed();
    if (content.isEmpty())
        return fail(translate("Core", "The file is empty."));
    if (!content.startsWith('{') && !content.startsWith('['))
        return fail(translate("Core", "This is not JSON."));

    const auto scan = scanJson(*text, limit);
    if (!scan)
        return fail(scan.error());

    JsonInParts json;
    json.m_text = *text;
    json.m_parts = scan->parts;
    const auto outline = parseText(withStandIns(*text, scan->parts), {}, scan->bracketsLeftOpen > 0);
    if (outline) {
        json.m_outline = *outline;
        return json;
    }

    // A bracket that is missing in a part upsets all that follows, so the first damage is the one to name.
    for (const QByteArrayView part : scan->parts) {
        if (const auto value = parsePart(*text, part); !value && value.error().line < outline.error().line)
            return fail(value.error().error());
    }
    return fail(outline.error().error());
}

Result<QJsonValue> JsonInParts::part(const QJsonValue& entry) const
{
    const QByteArrayView part = m_parts.value(entry[0].toInt(-1));
    if (part.isNull())
        return entry;
    return parsePart(m_text, part).map_error([](const JsonDamage& damage) { return damage.error(); });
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
