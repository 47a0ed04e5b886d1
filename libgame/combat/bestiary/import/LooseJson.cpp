#include "libgame/combat/bestiary/import/LooseJson.h"

#include "libgame/core/files/TextDecoding.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace kostka::combat::looseJson {
namespace {

bool isSpace(char letter)
{
    return letter == ' ' || letter == '\n' || letter == '\t' || letter == '\r';
}

bool isWordLetter(char letter)
{
    return std::isalnum(uchar(letter)) != 0 || letter == '_';
}

qsizetype afterSpaces(QByteArrayView json, qsizetype at)
{
    while (at < json.size() && isSpace(json[at]))
        ++at;
    return at;
}

/// Just past the string that opens at `at`.
qsizetype afterString(QByteArrayView json, qsizetype at)
{
    const char quote = json[at];
    for (at = json.indexOf(quote, at + 1); at >= 0; at = json.indexOf(quote, at + 1)) {
        qsizetype backslashes = 0;
        while (json[at - 1 - backslashes] == '\\')
            ++backslashes;
        if (backslashes % 2 == 0)
            return at + 1;
    }
    return json.size();
}

/// Just past the value that begins at `at`, or at the end if it is never closed.
qsizetype afterValue(QByteArrayView json, qsizetype at)
{
    int depth = 0;
    while (at < json.size()) {
        const char letter = json[at];
        if (depth == 0 && (letter == ',' || letter == '}' || letter == ']' || isSpace(letter)))
            break;

        at = letter == '"' ? afterString(json, at) : at + 1;
        depth += int(letter == '{' || letter == '[') - int(letter == '}' || letter == ']');
        if (depth == 0 && (letter == '"' || letter == '}' || letter == ']'))
            break;
    }
    return at;
}

/// Copies the text only once something has to change, which for most files is never.
class Patcher
{
public:
    explicit Patcher(QByteArray text)
        : m_text(std::move(text))
    {}

    void replace(qsizetype from, qsizetype to, const QByteArray& with)
    {
        m_patched.append(m_text.constData() + m_done, from - m_done).append(with);
        m_done = to;
    }

    void drop(qsizetype from, qsizetype to)
    {
        replace(from, to, QByteArray(std::count(m_text.cbegin() + from, m_text.cbegin() + to, '\n'), '\n'));
    }

    QByteArray result() const { return m_done == 0 ? m_text : m_patched + m_text.sliced(m_done); }

private:
    QByteArray m_text;
    QByteArray m_patched;
    qsizetype m_done = 0;
};

/// `at` itself if no comment begins there.
qsizetype afterComment(QByteArrayView json, qsizetype at)
{
    if (at == json.size() || (json[at] != '/' && json[at] != '#'))
        return at;

    const QByteArrayView rest = json.sliced(at);
    const bool isBlock = rest.startsWith("/*");
    if (!isBlock && !rest.startsWith("//") && !rest.startsWith('#'))
        return at;

    const qsizetype end = json.indexOf(QByteArrayView(isBlock ? "*/" : "\n"), at + 1);
    return end < 0 ? json.size() : end + (isBlock ? 2 : 0);
}

char nextLetter(QByteArrayView json, qsizetype at)
{
    at = afterSpaces(json, at);
    while (afterComment(json, at) != at)
        at = afterSpaces(json, afterComment(json, at));
    return at < json.size() ? json[at] : '\0';
}

QByteArray doubleQuoted(QByteArrayView singleQuoted)
{
    QByteArray text = "\"";
    for (qsizetype i = 1; i + 1 < singleQuoted.size(); ++i) {
        if (singleQuoted[i] == '"' || (singleQuoted[i] == '\\' && singleQuoted[++i] != '\''))
            text += '\\';
        text += singleQuoted[i];
    }
    return text + '"';
}

QByteArray strictJson(const QByteArray& json)
{
    static const QHash<QByteArray, QByteArray> constants{
        {"True", "true"}, {"False", "false"}, {"None", "null"}, {"NaN", "null"}};

    Patcher patcher(json);
    for (qsizetype at = 0, end = 0; at < json.size(); at = end) {
        const char letter = json[at];
        end = at + 1;
        if (isSpace(letter)) {
            end = afterSpaces(json, at);
        } else if (letter == '"' || letter == '\'') {
            end = afterString(json, at);
            if (letter == '\'')
                patcher.replace(at, end, doubleQuoted(json.sliced(at, end - at)));
        } else if (letter == ',') {
            if (const char next = nextLetter(json, end); next == '}' || next == ']')
                patcher.drop(at, end);
        } else if (isWordLetter(letter)) {
            end = std::find_if_not(json.begin() + at, json.end(), isWordLetter) - json.begin();
            const QByteArray word = QByteArray::fromRawData(json.constData() + at, end - at);
            if (nextLetter(json, end) == ':')
                patcher.replace(at, end, '"' + word + '"');
            else if (letter > '9' && constants.contains(word))
                patcher.replace(at, end, constants[word]);
        } else if (afterComment(json, at) != at) {
            end = afterComment(json, at);
            patcher.drop(at, end);
        }
    }
    return patcher.result();
}

QByteArray withoutFence(const QByteArray& text)
{
    const qsizetype opening = text.startsWith("```") ? 0 : text.indexOf("\n```");
    const qsizetype start = opening < 0 ? -1 : text.indexOf('\n', opening + 1);
    if (start < 0)
        return text;

    const qsizetype closing = text.indexOf("\n```", start);
    return QByteArray(text.first(start).count('\n'), '\n') + text.mid(start, closing < 0 ? -1 : closing - start);
}

} // namespace

Result<QByteArray> tidy(const QByteArray& bytes)
{
    const bool hasBareReturns = bytes.contains('\r') && !bytes.contains('\n');
    if (bytes.isValidUtf8() && !bytes.startsWith("\xEF\xBB\xBF") && !bytes.contains('\0') && !hasBareReturns)
        return strictJson(withoutFence(bytes));
    return decodeText(bytes).map([](const QString& text) { return strictJson(withoutFence(text.toUtf8())); });
}

std::optional<QList<Part>> partsOf(QByteArrayView json)
{
    const bool isObject = json.startsWith('{');
    if (json.size() < 2 || !json.endsWith(isObject ? '}' : ']'))
        return std::nullopt;

    const QByteArrayView inside = json.sliced(1, json.size() - 2);
    const auto skip = [&](qsizetype& at, char expected) {
        at = afterSpaces(inside, at);
        const bool isThere = at < inside.size() && inside[at] == expected;
        at = afterSpaces(inside, at + (isThere ? 1 : 0));
        return isThere;
    };

    QList<Part> parts;
    for (qsizetype at = afterSpaces(inside, 0); at < inside.size();) {
        Part part;
        if (isObject) {
            if (inside[at] != '"')
                return std::nullopt;
            const qsizetype start = std::exchange(at, afterString(inside, at));
            if (at == inside.size())
                return std::nullopt;
            part.key = QString::fromUtf8(inside.sliced(start + 1, at - start - 2));
            if (!skip(at, ':'))
                return std::nullopt;
        }

        const qsizetype start = std::exchange(at, afterValue(inside, at));
        part.json = inside.sliced(start, at - start);
        if (part.json.isEmpty() || (!skip(at, ',') && at < inside.size()))
            return std::nullopt;
        parts << part;
    }
    return parts;
}

QList<QByteArrayView> topValues(QByteArrayView json, qsizetype most)
{
    // In JSON Lines a damaged line must not swallow the next.
    json = json.trimmed();
    const qsizetype firstBreak = json.indexOf('\n');
    const bool isByLine =
        firstBreak > 0 && json.first(firstBreak).trimmed().endsWith('}') && afterValue(json, 0) <= firstBreak;

    QList<QByteArrayView> values;
    for (qsizetype at = 0; at < json.size() && values.size() < most;) {
        qsizetype end = isByLine ? json.indexOf('\n', at) : std::max(at + 1, afterValue(json, at));
        end = end < 0 ? json.size() : end;
        if (const QByteArrayView value = json.sliced(at, end - at).trimmed(); value != "," && value != ";")
            values << value;
        at = afterSpaces(json, end);
    }
    return values;
}

QJsonValue parse(QByteArrayView json)
{
    const QJsonArray wrapped = QJsonDocument::fromJson('[' + json.toByteArray() + ']').array();
    return wrapped.size() == 1 ? wrapped.first() : QJsonValue(QJsonValue::Undefined);
}

} // namespace kostka::combat::looseJson
