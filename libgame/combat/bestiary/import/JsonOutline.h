#pragma once

#include "libgame/core/Result.h"

#include <QByteArrayView>
#include <QList>

#include <optional>

namespace kostka::combat {

/// A member of an object, or an item of a list, which has no key.
struct JsonPart
{
    QString key;
    QByteArrayView json;
};

/// Where the parts of one JSON value lie. Building a whole file would take several times its size and lose its order.
struct JsonOutline
{
    QList<JsonPart> parts;
    qsizetype length = 0; ///< of the value, or of what comes before the damage

    std::optional<Text> damage;
    qsizetype damageAt = 0;
    QByteArray missingBrackets; ///< those that would close what comes before the damage

    /// Reads the value that `json` begins with. The parts point into `json`.
    static JsonOutline of(QByteArrayView json);
};

} // namespace kostka::combat
