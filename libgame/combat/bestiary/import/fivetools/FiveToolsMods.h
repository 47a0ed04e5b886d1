#pragma once

#include "libgame/combat/bestiary/import/Node.h"
#include "libgame/core/Result.h"

#include <QJsonObject>

namespace kostka::combat {

/// A record of 5etools with all that it copies from others filled in.
struct FiveToolsRecord
{
    QJsonObject json;
    QList<Error> omissions;
};

/// Makes the changes that a copy lists under "_mod". One that cannot be made is an omission. Each takes the size of
/// what it changes from `room`, and none is made once that is used up.
void applyMods(FiveToolsRecord& record, const Node& mods, qint64& room);

/// About how many bytes it has as text.
qint64 weightOf(const QJsonValue& json);

/// By the record's challenge rating.
int proficiencyBonusOf(const Node& monster);

} // namespace kostka::combat
