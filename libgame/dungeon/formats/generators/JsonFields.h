#pragma once

#include "libgame/core/files/Json.h"

#include <QPoint>

#include <functional>

/// Reads what generators write. Each error names the field.
namespace kostka::dungeon::generators {

/// Whether the bytes look like a JSON object with that key somewhere in it. Nothing is parsed.
bool hasJsonKey(const QByteArray& bytes, const QByteArray& key);

/// A number in quotes counts as one.
QJsonValue unquoted(const QJsonValue& json);

Result<int> numberIn(const QJsonValue& object, const QString& key, int least, int most);

/// Two fields that name a square of the plan.
Result<QPoint> squareIn(const QJsonValue& object, const QString& xKey, const QString& yKey);

/// Calls `read` for each object in the list under `key`, until one fails. No list is an empty list, and nulls are
/// passed.
Result<> forEachIn(const QJsonValue& object, const QString& key,
                   const std::function<Result<>(const QJsonValue&)>& read);

} // namespace kostka::dungeon::generators
