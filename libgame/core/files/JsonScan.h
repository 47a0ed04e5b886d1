#pragma once

#include "libgame/core/Result.h"

#include <QList>

namespace kostka {

/// The most entries that a list under a certain key may have. With no key, that any list or record may have.
struct ListLimit
{
    const char* key = nullptr;
    int most = INT_MAX;
    int spare = 0; ///< further entries that are not the user's, and so are not counted

    /// The key of a list whose entries are parsed one at a time, so that only one is ever in memory as JSON.
    const char* parsedInParts = nullptr;
};

struct JsonScan
{
    qint64 memory = 0; ///< in bytes, to parse the text and make records of it; rather too much than too little
    qsizetype bracketsLeftOpen = 0;
    QList<QByteArrayView> parts; ///< the lists and records in the list that is parsed in parts
};

/// Goes through UTF-8 JSON without building any of it, and refuses what is nested too deep, has too long a list,
/// or would take too much memory. It does not look for damage.
Result<JsonScan> scanJson(QByteArrayView json, ListLimit limit = {});

Text nestedTooDeep();
Text tooMuchData();

} // namespace kostka
