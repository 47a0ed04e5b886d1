#pragma once

#include "libgame/battle/Battle.h"
#include "libgame/core/files/FileFormat.h"
#include "libgame/core/files/LinguistCatalogue.h"

namespace kostka::battle {

inline constexpr FileFormat fileFormat{"kostka-battle", 3, "kbattle"};

QByteArray writeBattle(const Battle& battle);

/// Replays the stored moves, so a file with an impossible one is refused. A file with none is a scenario.
Result<Battle> readBattle(const QByteArray& bytes);

/// The scenario's names, as a Linguist catalogue lists them.
QList<SourceText> sourceTextsOf(const Scenario& scenario);

/// Reads a position as other programs send it: the living stacks in their order, each with its figures.
Result<Position> readPosition(const QJsonValue& json);

} // namespace kostka::battle
