#pragma once

#include "libgame/core/files/Json.h"

#include <functional>
#include <memory>
#include <string_view>

namespace kostka {

enum class FieldKind { Number, Flag, Words, Choice, Flags, Reference, Record, Series, List, Optional, Other };

/// One value of a choice, or one bit of a set of flags. Forms offer only those that have a label.
struct Option
{
    qint64 value = 0;
    QString key;
    Text label;
};

/// The kind of thing that a reference points at, such as "sector".
using Domain = std::string_view;

struct FieldInfo;

/// What a field may hold: all that a form needs to edit it, and a reader to check it.
struct FieldType
{
    FieldKind kind = FieldKind::Other;
    qint64 least = 0;
    qint64 most = 0; ///< for a choice or flags, above 0 if plain numbers up to this are kept too
    std::vector<Option> options;
    Domain domain;
    std::vector<FieldInfo> fields;         ///< of a record; of a series, its items under the keys "0", "1" and so on
    QJsonObject defaults;                  ///< of a record's labelled fields
    std::shared_ptr<const FieldType> item; ///< of a list, or of what may be absent

    Result<qint64> readNumber(const QJsonValue& json) const;
    Result<qint64> readChoice(const QJsonValue& json) const;
    Result<qint64> readFlags(const QJsonValue& json) const;

    QJsonValue writeChoice(qint64 value) const;
    QJsonValue writeFlags(qint64 bits) const;
};

/// A field of a record. One without a label is stored, but has no place in forms.
struct FieldInfo
{
    QString key;
    Text label;
    FieldType type;
};

/// New numbers for the references of one domain, after the things they point at were moved or removed.
struct Renumbering
{
    Domain domain;
    std::function<int(int)> newNumber;
};

/// The way from a record to a value in it. Each step lives on the stack of the walk that has taken it.
struct FieldPath
{
    const FieldPath* parent = nullptr; ///< null for the record itself
    QStringView key;                   ///< empty for an item of a list
    qsizetype index = 0;

    /// Such as "maps[2].name".
    QString toString() const;
};

/// Is handed each text that people read, and that can therefore be translated.
using TextVisitor = std::function<void(const QString& words, const FieldPath& path)>;

/// Fails unless the JSON value is of the given type.
Result<> expectType(const QJsonValue& json, QJsonValue::Type type);

} // namespace kostka
