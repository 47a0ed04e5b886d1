#pragma once

#include "libgame/core/Result.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QJsonValue>

namespace kostka {

/// Parses an object or a list, in any encoding that decodeText() knows. An error names the line.
Result<QJsonValue> parseJson(const QByteArray& bytes);

/// The most entries that a list under a certain key may have.
struct ListLimit
{
    const char* key = nullptr;
    int most = 0;
    int spare = 0; ///< further entries that are not the user's, and so are not counted
};

/// Refuses a longer list before it takes any memory.
Result<QJsonValue> parseJsonWithin(const QByteArray& bytes, ListLimit limit);

/// JSON that diffs well: keys are sorted, and whatever is short stays on one line.
/// The keys in `leadingKeys` come first, in that order.
QByteArray formatJson(const QJsonObject& object, const QStringList& leadingKeys = {});

/// JSON on one line, with no spaces.
QByteArray compactJson(const QJsonObject& object);

} // namespace kostka
