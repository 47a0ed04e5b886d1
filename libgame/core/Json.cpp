#include "libgame/core/Json.h"

#include "libgame/core/Limits.h"
#include "libgame/core/TextDecoding.h"

#include <QJsonDocument>

namespace kostka {
namespace {

constexpr qsizetype lineWidth = 100;

struct Brackets
{
    int deepest = 0;
    int leftOpen = 0;
};

Brackets countBrackets(const QByteArray& json)
{
    Brackets brackets;
    bool inString = false;
    for (qsizetype i = 0; i < json.size(); ++i) {
        const char character = json[i];
        if (character == '"')
            inString = !inString;
        else if (inString)
            i += character == '\\' ? 1 : 0;
        else if (character == '{' || character == '[')
            brackets.deepest = std::max(brackets.deepest, ++brackets.leftOpen);
        else if (character == '}' || character == ']')
            --brackets.leftOpen;
    }
    return brackets;
}

QByteArray scalarJson(const QJsonValue& value)
{
    // A large map has millions of plain numbers and words, for which a whole document is a long way round.
    if (const qint64 number = value.toInteger(); number != 0 || value == QJsonValue(0))
        return QByteArray::number(number);

    const auto isPlain = [](QChar letter) {
        return letter >= u' ' && letter <= u'~' && letter != u'"' && letter != u'\\';
    };
    if (const QString words = value.toString(); value.isString() && std::ranges::all_of(words, isPlain))
        return '"' + words.toLatin1() + '"';

    const QByteArray wrapped = QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact);
    return wrapped.sliced(1, wrapped.size() - 2);
}

/// Appends the value on one line. Gives up, leaving a part behind, once `out` grows past `end`.
bool writeOnOneLine(QByteArray& out, const QJsonValue& value, qsizetype end)
{
    if (!value.isObject() && !value.isArray()) {
        out += scalarJson(value);
        return out.size() <= end;
    }

    const QJsonObject object = value.toObject();
    const QJsonArray array = value.toArray();
    out += value.isObject() ? '{' : '[';
    for (auto member = object.begin(); member != object.end(); ++member) {
        out += (member == object.begin() ? "" : ", ") + scalarJson(member.key()) + ": ";
        if (!writeOnOneLine(out, member.value(), end))
            return false;
    }
    for (qsizetype i = 0; i < array.size(); ++i) {
        out += i == 0 ? "" : ", ";
        if (!writeOnOneLine(out, array[i], end))
            return false;
    }
    out += value.isObject() ? '}' : ']';
    return out.size() <= end;
}

void writeValue(QByteArray& out, const QJsonValue& value, qsizetype depth);

void writeMembers(QByteArray& out, const QJsonObject& object, const QStringList& keys, qsizetype depth)
{
    out += '{';
    for (qsizetype i = 0; i < keys.size(); ++i) {
        out += (i == 0 ? "\n" : ",\n") + QByteArray(depth + 1, '\t') + scalarJson(keys[i]) + ": ";
        writeValue(out, object[keys[i]], depth + 1);
    }
    out += '\n' + QByteArray(depth, '\t') + '}';
}

void writeItems(QByteArray& out, const QJsonArray& array, qsizetype depth)
{
    out += '[';
    for (qsizetype i = 0; i < array.size(); ++i) {
        out += (i == 0 ? "\n" : ",\n") + QByteArray(depth + 1, '\t');
        writeValue(out, array[i], depth + 1);
    }
    out += '\n' + QByteArray(depth, '\t') + ']';
}

void writeValue(QByteArray& out, const QJsonValue& value, qsizetype depth)
{
    const qsizetype start = out.size();
    if (writeOnOneLine(out, value, start + lineWidth) || (!value.isObject() && !value.isArray()))
        return;

    out.truncate(start);
    if (value.isObject())
        writeMembers(out, value.toObject(), value.toObject().keys(), depth);
    else
        writeItems(out, value.toArray(), depth);
}

Result<QByteArray> asPlainUtf8(const QByteArray& bytes)
{
    if (bytes.startsWith('{') && !bytes.contains('\0') && !bytes.contains('\r') && bytes.isValidUtf8())
        return bytes;
    return decodeText(bytes).map([](const QString& text) { return text.toUtf8(); });
}

} // namespace

Result<QJsonValue> parseJson(const QByteArray& bytes)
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

    const Brackets brackets = countBrackets(json);
    if (brackets.deepest > limits::nesting)
        return fail(translate("Core", "The data is nested deeper than the limit of %1 levels.").arg(limits::nesting));

    QJsonParseError problem;
    const QJsonDocument document = QJsonDocument::fromJson(json, &problem);
    if (problem.error == QJsonParseError::NoError)
        return document.isArray() ? QJsonValue(document.array()) : QJsonValue(document.object());

    const qsizetype line = json.left(problem.offset).count('\n') + 1;
    const bool cutOff = brackets.leftOpen > 0 && line >= json.trimmed().count('\n') + 1;
    const Text cause = cutOff ? translate("Core", "The data ends too early; it seems to be cut off.")
                              : translate("Core", "The JSON is damaged: %1.").arg(problem.errorString());
    return fail(Error{cause}.atLine(line));
}

QByteArray formatJson(const QJsonObject& object, const QStringList& leadingKeys)
{
    QStringList keys = leadingKeys + object.keys();
    keys.removeDuplicates();

    QByteArray out;
    writeMembers(out, object, keys, 0);
    return out + '\n';
}

QByteArray compactJson(const QJsonObject& object)
{
    return QJsonDocument(object).toJson(QJsonDocument::Compact);
}

} // namespace kostka
