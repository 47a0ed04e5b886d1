#pragma once

#include "libgame/core/Result.h"
#include "libgame/dungeon/formats/skeldal/LossLog.h"

/// The Kamenický code page, which neither Qt nor ICU has.
namespace kostka::dungeon::skeldal {

inline constexpr auto kamenickyName = "Kamenický";

/// decodeTextAs(), which here knows kamenickyName too.
Result<QString> decodeKamenickyOr(const QByteArray& bytes, const QByteArray& encoding);

/// Every byte has a character of its own, so any bytes come back from toKamenicky() unchanged.
QString fromKamenicky(QByteArrayView bytes);

/// A character that the code page lacks becomes the nearest plain one, or a question mark. So does a zero.
QByteArray toKamenicky(const QString& words, LossLog& losses);

} // namespace kostka::dungeon::skeldal
