#pragma once

#include "libgame/core/files/JsonScan.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QJsonValue>

namespace kostka {

/// Parses an object or a list, in any encoding that decodeText() knows. An error names the line.
Result<QJsonValue> parseJson(const QByteArray& bytes);

/// Refuses a longer list before it takes any memory.
Result<QJsonValue> parseJsonWithin(const QByteArray& bytes, ListLimit limit);

/// JSON that diffs well: keys are sorted, and whatever is short stays on one line.
/// The keys in `leadingKeys` come first, in that order.
QByteArray formatJson(const QJsonObject& object, const QStringList& leadingKeys = {});

/// JSON on one line, with no spaces.
QByteArray compactJson(const QJsonObject& object);

} // namespace kostka
