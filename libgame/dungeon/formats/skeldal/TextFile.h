#pragma once

#include "libgame/dungeon/formats/skeldal/LossLog.h"

/// The .TXT that holds a map's messages: on each line a number and its words.
namespace kostka::dungeon::skeldal {

/// The name that goes with a map's, for a `suffix` such as "TXT".
QString companionName(const QString& mapName, const char* suffix = "TXT");

/// Kamenický, unless it has been saved again as Unicode. Comments are dropped; anything else that is, is remarked on.
Result<QList<MapText>> readTextFile(const QByteArray& bytes, QList<Text>& remarks);

QByteArray writeTextFile(const QList<MapText>& texts, LossLog& losses);

/// The .TXT inside an .ENC.
QByteArray unscrambled(QByteArray bytes);

} // namespace kostka::dungeon::skeldal
