#pragma once

#include "libgame/core/Description.h"
#include "libgame/core/Random.h"
#include "libgame/core/SharedList.h"

#include <QFlags>
#include <QUuid>

#include <array>
#include <limits>
#include <optional>
#include <variant>

namespace kostka::codec {

Codec<int> number(int least, int most);
Codec<double> real();
Codec<bool> flag();

/// Words that people read. Description::visitTexts() finds them.
Codec<QString> words();

/// Characters that are never translated, such as a code or the name of a file.
Codec<QString> identifier();

/// Words that name another thing, such as a file.
Codec<QString> name(Domain domain);

/// Written in hexadecimal.
Codec<QByteArray> bytes();

/// Written in Base64, for whole files.
Codec<QByteArray> blob();

/// A generator's state, as text: JSON numbers do not hold 64 bits.
Codec<Random> random();

Codec<QUuid> uuid();

template <class Enum>
struct Named
{
    Enum value;
    const char* key;
    Text label;
};

template <class Enum>
FieldType typeWithOptions(FieldKind kind, const std::vector<Named<Enum>>& names, qint64 mostUnnamed)
{
    FieldType type{.kind = kind, .most = mostUnnamed};
    for (const auto& name : names)
        type.options.push_back({qint64(name.value), name.key, name.label});
    return type;
}

/// One of several named values. Numbers up to `mostUnnamed` are kept as well, for formats that we do not own.
template <class Enum>
Codec<Enum> choice(const std::vector<Named<Enum>>& names, qint64 mostUnnamed = 0)
{
    const FieldType type = typeWithOptions(FieldKind::Choice, names, mostUnnamed);
    return {type, [type](const Enum& value) { return type.writeChoice(qint64(value)); },
            [type](const QJsonValue& json) { return type.readChoice(json).map([](qint64 n) { return Enum(n); }); }};
}

/// A choice with no labels, whose values count up from 0.
template <class Enum>
Codec<Enum> choiceInOrder(std::initializer_list<const char*> keys, qint64 mostUnnamed = 0)
{
    std::vector<Named<Enum>> names;
    for (const char* key : keys)
        names.push_back({Enum(names.size()), key});
    return choice(names, mostUnnamed);
}

/// Any of several named bits. Unnamed bits up to `mostUnnamed` are kept as a number.
template <class Enum>
Codec<QFlags<Enum>> flags(const std::vector<Named<Enum>>& names, qint64 mostUnnamed = 0)
{
    using Set = QFlags<Enum>;
    const FieldType type = typeWithOptions(FieldKind::Flags, names, mostUnnamed);
    return {type, [type](const Set& set) { return type.writeFlags(quint32(set.toInt())); },
            [type](const QJsonValue& json) {
                return type.readFlags(json).map([](qint64 bits) { return Set::fromInt(typename Set::Int(bits)); });
            }};
}

/// The id of another thing. It follows when things of that domain are renumbered.
template <class IdType>
Codec<IdType> reference(Domain domain, int least, int most)
{
    const FieldType type{.kind = FieldKind::Reference, .least = least, .most = most, .domain = domain};
    return {
        type, [](const IdType& id) { return QJsonValue(id.value); },
        [type](const QJsonValue& json) { return type.readNumber(json).map([](qint64 n) { return IdType(int(n)); }); },
        [domain](IdType& id, const Renumbering& renumbering) {
            if (renumbering.domain == domain)
                id = IdType(renumbering.newNumber(id.value));
        }};
}

/// A record inside a record.
template <class Record>
Codec<Record> record()
{
    const Description<Record>& description = descriptionOf<Record>();
    return {{.kind = FieldKind::Record, .fields = description.fields(), .defaults = description.values({})},
            [](const Record& value) { return QJsonValue(descriptionOf<Record>().write(value)); },
            [](const QJsonValue& json) { return descriptionOf<Record>().read(json); },
            [](Record& value, const Renumbering& renumbering) { descriptionOf<Record>().renumber(value, renumbering); },
            [](const Record& value, const FieldPath& path, const TextVisitor& visit) {
                descriptionOf<Record>().visitTexts(value, path, visit);
            }};
}

/// A default value of each alternative of a variant.
template <class Variant>
std::vector<Variant> everyKindOf()
{
    return []<size_t... indices>(std::index_sequence<indices...>) {
        return std::vector<Variant>{Variant(std::in_place_index<indices>)...};
    }(std::make_index_sequence<std::variant_size_v<Variant>>());
}

/// One of several kinds of record, told apart by the key "kind".
template <class Variant>
Codec<Variant> variant()
{
    const auto write = [](const auto& record) {
        QJsonObject json = descriptionOf(record).write(record);
        json["kind"] = descriptionOf(record).kind();
        return QJsonValue(json);
    };

    const std::vector<Variant> blanks = everyKindOf<Variant>();
    FieldType kinds;
    for (const Variant& blank : blanks) {
        const QString kind = std::visit([](const auto& record) { return descriptionOf(record).kind(); }, blank);
        kinds.options.push_back({qint64(blank.index()), kind});
    }

    const auto read = [blanks, kinds](const QJsonValue& json) -> Result<Variant> {
        QJsonObject fields = json.toObject();
        const auto index = kinds.readChoice(fields.take("kind"));
        if (!index)
            return fail(index.error().under("kind"));
        return std::visit([&](const auto& blank) { return Result<Variant>(descriptionOf(blank).read(fields)); },
                          blanks[*index]);
    };

    return {{},
            [write](const Variant& value) { return std::visit(write, value); },
            read,
            [](Variant& value, const Renumbering& renumbering) {
                std::visit([&](auto& record) { descriptionOf(record).renumber(record, renumbering); }, value);
            },
            [](const Variant& value, const FieldPath& path, const TextVisitor& visit) {
                std::visit([&](const auto& record) { descriptionOf(record).visitTexts(record, path, visit); }, value);
            }};
}

/// A value, or null.
template <class T>
Codec<std::optional<T>> optional(const Codec<T>& inner)
{
    using Maybe = std::optional<T>;

    return {{.kind = FieldKind::Optional, .item = std::make_shared<const FieldType>(inner.type)},
            [inner](const Maybe& value) { return value ? inner.write(*value) : QJsonValue(); },
            [inner](const QJsonValue& json) -> Result<Maybe> {
                if (json.isNull())
                    return Maybe();
                return inner.read(json).map([](T value) { return Maybe(std::move(value)); });
            },
            [inner](Maybe& value, const Renumbering& renumbering) {
                if (value && inner.renumber)
                    inner.renumber(*value, renumbering);
            },
            [visitTexts = inner.visitTexts](const Maybe& value, const FieldPath& path, const TextVisitor& visit) {
                if (value && visitTexts)
                    visitTexts(*value, path, visit);
            }};
}

/// Fails unless `json` is a list of `least` to `most` items.
Result<QJsonArray> readItems(const QJsonValue& json, qsizetype least, qsizetype most);

/// Any container that can be indexed. One that cannot grow must be read with `least` and `most` at its size.
template <class Items, class T>
Codec<Items> sequence(const Codec<T>& item, qsizetype least, qsizetype most)
{
    const auto write = [item](const Items& items) {
        QJsonArray json;
        for (const T& value : items)
            json.append(item.write(value));
        return QJsonValue(json);
    };

    const auto read = [item, least, most](const QJsonValue& json) -> Result<Items> {
        const auto array = readItems(json, least, most);
        if (!array)
            return fail(array.error());

        Items items{};
        if constexpr (requires { items.reserve(0); })
            items.reserve(array->size());
        for (qsizetype i = 0; i < array->size(); ++i) {
            auto value = item.read(array->at(i));
            if (!value)
                return fail(value.error().under(i));
            if constexpr (requires { items.append(*value); })
                items.append(std::move(*value));
            else
                items[size_t(i)] = std::move(*value);
        }
        return items;
    };

    const auto renumber = [item](Items& items, const Renumbering& renumbering) {
        for (qsizetype i = 0; item.renumber && i < qsizetype(items.size()); ++i) {
            // Only changed items are written back, so that the others stay shared with the undo history.
            T value = std::as_const(items)[i];
            item.renumber(value, renumbering);
            if (value == std::as_const(items)[i])
                continue;
            if constexpr (requires { items.edit(i); })
                items.edit(i) = std::move(value);
            else
                items[i] = std::move(value);
        }
    };

    const auto visitTexts = [visitItem = item.visitTexts](const Items& items, const FieldPath& path,
                                                          const TextVisitor& visit) {
        for (qsizetype i = 0; visitItem && i < qsizetype(items.size()); ++i)
            visitItem(items[i], {&path, {}, i}, visit);
    };

    return {
        {.kind = FieldKind::List, .least = least, .most = most, .item = std::make_shared<const FieldType>(item.type)},
        write,
        read,
        renumber,
        visitTexts};
}

constexpr qsizetype anyLength = std::numeric_limits<int>::max();

template <class T>
Codec<QList<T>> list(const Codec<T>& item, qsizetype least = 0, qsizetype most = anyLength)
{
    return sequence<QList<T>>(item, least, most);
}

template <class T>
Codec<SharedList<T>> sharedList(const Codec<T>& item, qsizetype least = 0, qsizetype most = anyLength)
{
    return sequence<SharedList<T>>(item, least, most);
}

template <size_t size, class T>
Codec<std::array<T, size>> array(const Codec<T>& item)
{
    return sequence<std::array<T, size>>(item, size, size);
}

/// A sequence of a fixed length whose items forms show, each under its label. Items past the labels are only stored.
template <class Items, class T>
Codec<Items> series(const Codec<T>& item, qsizetype length, const std::vector<Text>& labels)
{
    Codec<Items> codec = sequence<Items>(item, length, length);
    codec.type.kind = FieldKind::Series;
    for (const Text& label : labels)
        codec.type.fields.push_back({QString::number(codec.type.fields.size()), label, item.type});
    return codec;
}

/// A value that is stored as another type. `unpack` may return a T or a Result<T>.
template <class T, class Stored, class Pack, class Unpack>
Codec<T> storedAs(const Codec<Stored>& stored, Pack pack, Unpack unpack)
{
    return {{},
            [stored, pack](const T& value) { return stored.write(std::invoke(pack, value)); },
            [stored, unpack](const QJsonValue& json) {
                return stored.read(json).and_then([&](const Stored& value) -> Result<T> { return unpack(value); });
            }};
}

} // namespace kostka::codec
