#pragma once

#include "libgame/core/Result.h"

#include <QByteArray>

namespace kostka {

/// Text as people save it: UTF-8, UTF-16 or UTF-32 with or without a byte order mark, Windows-1250 or 1252.
/// Lines end in a line feed afterwards. Fails on binary data, and beyond limits::textBytes.
Result<QString> decodeText(const QByteArray& bytes);

} // namespace kostka
