#pragma once

#include "libgame/core/files/JsonScan.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QJsonValue>

namespace kostka {

/// Parses an object or a list, in any encoding that decodeText() knows. An error names the line.
Result<QJsonValue> parseJson(const QByteArray& bytes);

/// JSON in which the entries of one list are parsed only when they are asked for.
class JsonInParts
{
public:
    /// Refuses a longer list before it takes any memory.
    static Result<JsonInParts> parse(const QByteArray& bytes, ListLimit limit);

    /// All but the parts, each of which has left a stand-in.
    const QJsonValue& outline() const { return m_outline; }

    /// What an entry of that list in the outline stands for.
    Result<QJsonValue> part(const QJsonValue& entry) const;

private:
    QByteArray m_text;
    QList<QByteArrayView> m_parts;
    QJsonValue m_outline;
};

/// JSON that diffs well: keys are sorted, and whatever is short stays on one line.
/// The keys in `leadingKeys` come first, in that order.
QByteArray formatJson(const QJsonObject& object, const QStringList& leadingKeys = {});

/// JSON on one line, with no spaces.
QByteArray compactJson(const QJsonObject& object);

} // namespace kostka
