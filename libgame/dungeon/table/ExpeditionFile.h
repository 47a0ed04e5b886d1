#pragma once

#include "libgame/core/files/FileFormat.h"
#include "libgame/dungeon/table/Expedition.h"

namespace kostka::dungeon {

inline constexpr FileFormat expeditionFormat{"kostka-expedition", 2, "kexpedition"};

QByteArray writeExpedition(const Expedition& expedition);

/// For the present version, which names its dungeon.
Result<Expedition> readExpedition(const QByteArray& bytes);

/// For any version. Refuses a file with no expedition into that dungeon.
Result<Expedition> readExpeditionInto(const Adventure& adventure, const QByteArray& bytes);

} // namespace kostka::dungeon
