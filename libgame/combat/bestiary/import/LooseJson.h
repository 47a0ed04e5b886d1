#pragma once

#include "libgame/core/Result.h"

#include <QByteArray>
#include <QJsonValue>

#include <optional>

/// Takes a JSON file apart without building it whole, which would take several times its size and lose its order.
namespace kostka::combat::looseJson {

/// Strict JSON in UTF-8 from what people save: another encoding, a Markdown fence, comments, trailing commas,
/// single quotes, bare keys, and Python's constants. Lines keep their numbers.
Result<QByteArray> tidy(const QByteArray& bytes);

/// A member of an object, or an item of a list, which has no key.
struct Part
{
    QString key;
    QByteArrayView json;
};

/// The parts of one object or list. None if its own brackets, commas or keys are wrong.
std::optional<QList<Part>> partsOf(QByteArrayView json);

/// The values that follow one another in a file: usually one, in JSON Lines many. Stops at `most`.
QList<QByteArrayView> topValues(QByteArrayView json, qsizetype most);

/// Undefined if it is damaged.
QJsonValue parse(QByteArrayView json);

} // namespace kostka::combat::looseJson
