#include "libgame/core/FieldType.h"

namespace kostka {

Result<qint64> FieldType::readNumber(const QJsonValue& json) const
{
    const qint64 number = json.toInteger(least - 1);
    if (number < least || number > most)
        return fail(translate("Core", "Expected a whole number from %1 to %2.").arg(least).arg(most));
    return number;
}

Result<qint64> FieldType::readChoice(const QJsonValue& json) const
{
    if (json.isDouble() && most > 0)
        return readNumber(json);

    const QString key = json.toString();
    for (const Option& option : options) {
        if (option.key.size() == key.size() && option.key.compare(key, Qt::CaseInsensitive) == 0)
            return option.value;
    }

    QStringList keys;
    for (const Option& option : options)
        keys << option.key;
    return fail(translate("Core", "Expected one of: %1.").arg(keys.join(", ")));
}

Result<qint64> FieldType::readFlags(const QJsonValue& json) const
{
    if (const auto list = expectType(json, QJsonValue::Array); !list)
        return fail(list.error());

    qint64 bits = 0;
    for (const auto& item : json.toArray()) {
        const auto bit = readChoice(item);
        if (!bit)
            return bit;
        bits |= *bit;
    }
    return bits;
}

QJsonValue FieldType::writeChoice(qint64 value) const
{
    const auto option = std::ranges::find(options, value, &Option::value);
    return option != options.end() ? QJsonValue(option->key) : QJsonValue(value);
}

QJsonValue FieldType::writeFlags(qint64 bits) const
{
    QJsonArray keys;
    for (const Option& option : options) {
        if (bits & option.value)
            keys.append(option.key);
        bits &= ~option.value;
    }
    if (bits != 0)
        keys.append(bits);
    return keys;
}

QString FieldPath::toString() const
{
    if (!parent)
        return {};
    const QString before = parent->toString();
    if (key.isEmpty())
        return before + QString("[%1]").arg(index);
    return before.isEmpty() ? key.toString() : before + u'.' + key.toString();
}

Result<> expectType(const QJsonValue& json, QJsonValue::Type type)
{
    if (json.type() == type)
        return {};

    switch (type) {
    case QJsonValue::Bool: return fail(translate("Core", "Expected true or false."));
    case QJsonValue::Double: return fail(translate("Core", "Expected a number."));
    case QJsonValue::String: return fail(translate("Core", "Expected text in quotation marks."));
    case QJsonValue::Array: return fail(translate("Core", "Expected a list in square brackets."));
    default: return fail(translate("Core", "Expected a record in curly brackets."));
    }
}

} // namespace kostka
