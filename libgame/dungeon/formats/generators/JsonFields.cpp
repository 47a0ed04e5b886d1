#include "libgame/dungeon/formats/generators/JsonFields.h"

#include "libgame/core/Codecs.h"
#include "libgame/dungeon/model/Place.h"

namespace kostka::dungeon::generators {

bool hasJsonKey(const QByteArray& bytes, const QByteArray& key)
{
    // Skips byte order marks, and the zero bytes of UTF-16 and UTF-32, so that the search works in any encoding.
    const auto isInk = [](char byte) { return uchar(byte) > ' ' && uchar(byte) < 0x80; };
    const auto* first = std::ranges::find_if(bytes, isInk);
    if (first == bytes.end() || *first != '{')
        return false;

    QByteArray text = bytes;
    if (bytes.left(4).contains('\0'))
        text.removeIf([](char byte) { return byte == '\0'; });

    const QByteArray quoted = '"' + key + '"';
    for (qsizetype at = text.indexOf(quoted); at >= 0; at = text.indexOf(quoted, at + 1)) {
        const auto* next = std::find_if(text.cbegin() + at + quoted.size(), text.cend(), isInk);
        if (next != text.cend() && *next == ':')
            return true;
    }
    return false;
}

QJsonValue unquoted(const QJsonValue& json)
{
    bool isNumber = false;
    const double number = json.isString() ? json.toString().toDouble(&isNumber) : 0;
    return isNumber ? QJsonValue(number) : json;
}

Result<int> numberIn(const QJsonValue& object, const QString& key, int least, int most)
{
    return codec::number(least, most).read(unquoted(object[key])).map_error([&](const Error& error) {
        return error.under(key);
    });
}

Result<QPoint> squareIn(const QJsonValue& object, const QString& xKey, const QString& yKey)
{
    return numberIn(object, xKey, -Cell::farthest, Cell::farthest).and_then([&](int x) {
        return numberIn(object, yKey, -Cell::farthest, Cell::farthest).map([x](int y) { return QPoint(x, y); });
    });
}

Result<> forEachIn(const QJsonValue& object, const QString& key, const std::function<Result<>(const QJsonValue&)>& read)
{
    const QJsonValue list = object[key];
    if (list.isUndefined() || list.isNull())
        return {};
    if (const auto shape = expectType(list, QJsonValue::Array); !shape)
        return fail(shape.error().under(key));

    const QJsonArray items = list.toArray();
    for (qsizetype i = 0; i < items.size(); ++i) {
        const QJsonValue item = items[i];
        if (item.isNull())
            continue;
        if (const auto done = expectType(item, QJsonValue::Object).and_then([&] { return read(item); }); !done)
            return fail(done.error().under(i).under(key));
    }
    return {};
}

} // namespace kostka::dungeon::generators
