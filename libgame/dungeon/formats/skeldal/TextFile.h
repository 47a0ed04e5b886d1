#pragma once

#include "libgame/core/files/TextDecoding.h"
#include "libgame/dungeon/formats/skeldal/LossLog.h"

/// The .TXT that holds a map's messages: on each line a number and its words.
namespace kostka::dungeon::skeldal {

/// The name that goes with a map's, for a `suffix` such as "TXT".
QString companionName(const QString& mapName, const char* suffix = "TXT");

/// Kamenický, unless the file has been saved again as Unicode. It is a guess if a Windows editor may have saved it.
DetectedEncoding encodingOfTextFile(const QByteArray& bytes);

/// Whatever is left out is remarked on.
Result<QList<MapText>> readTextFile(const QByteArray& bytes, const QByteArray& encoding, QList<Text>& remarks);

QByteArray writeTextFile(const QList<MapText>& texts, LossLog& losses);

/// The .TXT inside an .ENC.
QByteArray unscrambled(QByteArray bytes);

} // namespace kostka::dungeon::skeldal
