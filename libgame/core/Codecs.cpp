#include "libgame/core/Codecs.h"

namespace kostka::codec {

Codec<int> number(int least, int most)
{
    const FieldType type{.kind = FieldKind::Number, .least = least, .most = most};
    return {type, [](int value) { return QJsonValue(value); },
            [type](const QJsonValue& json) { return type.readNumber(json).map([](qint64 n) { return int(n); }); }};
}

Codec<double> real()
{
    return {{},
            [](double value) { return QJsonValue(value); },
            [](const QJsonValue& json) {
                return expectType(json, QJsonValue::Double).map([&] { return json.toDouble(); });
            }};
}

Codec<bool> flag()
{
    return {
        {.kind = FieldKind::Flag},
        [](bool value) { return QJsonValue(value); },
        [](const QJsonValue& json) { return expectType(json, QJsonValue::Bool).map([&] { return json.toBool(); }); }};
}

Codec<QString> words()
{
    Codec<QString> codec = identifier();
    codec.visitTexts = [](const QString& value, const FieldPath& path, const TextVisitor& visit) {
        if (!value.isEmpty())
            visit(value, path);
    };
    return codec;
}

Codec<QString> identifier()
{
    return {{.kind = FieldKind::Words},
            [](const QString& value) { return QJsonValue(value); },
            [](const QJsonValue& json) {
                return expectType(json, QJsonValue::String).map([&] { return json.toString(); });
            }};
}

Codec<QByteArray> bytes()
{
    return storedAs<QByteArray>(
        words(), [](const QByteArray& value) { return QString::fromLatin1(value.toHex()); },
        [](const QString& digits) -> Result<QByteArray> {
            const QByteArray value = QByteArray::fromHex(digits.toLatin1());
            if (value.toHex() != digits.toLower().toLatin1())
                return fail(translate("Core", "Expected pairs of hexadecimal digits."));
            return value;
        });
}

Codec<QString> name(Domain domain)
{
    Codec<QString> codec = identifier();
    codec.type.domain = domain;
    return codec;
}

Codec<QByteArray> blob()
{
    return storedAs<QByteArray>(
        words(), [](const QByteArray& value) { return QString::fromLatin1(value.toBase64()); },
        [](const QString& digits) -> Result<QByteArray> {
            if (const auto value =
                    QByteArray::fromBase64Encoding(digits.toLatin1(), QByteArray::AbortOnBase64DecodingErrors))
                return *value;
            return fail(translate("Core", "Expected data in Base64."));
        });
}

Codec<Random> random()
{
    return storedAs<Random>(
        words(), [](const Random& value) { return QString::number(value.state()); },
        [](const QString& digits) -> Result<Random> {
            bool isNumber = false;
            const quint64 state = digits.toULongLong(&isNumber);
            if (!isNumber)
                return fail(translate("Core", "Expected a number."));
            return Random(state);
        });
}

Codec<QUuid> uuid()
{
    return storedAs<QUuid>(
        words(), [](const QUuid& value) { return value.toString(QUuid::WithoutBraces); },
        [](const QString& digits) -> Result<QUuid> {
            if (const QUuid value = QUuid::fromString(digits); !value.isNull())
                return value;
            return fail(translate("Core", "Expected a UUID."));
        });
}

Result<QJsonArray> readItems(const QJsonValue& json, qsizetype least, qsizetype most)
{
    if (const auto shape = expectType(json, QJsonValue::Array); !shape)
        return fail(shape.error());

    const QJsonArray items = json.toArray();
    if (items.size() < least)
        return fail(
            translate("Core", "The list is too short: %1 instead of at least %2.").arg(items.size()).arg(least));
    if (items.size() > most)
        return fail(translate("Core", "The list is too long: %1 instead of at most %2.").arg(items.size()).arg(most));
    return items;
}

} // namespace kostka::codec
