#pragma once

#include "libgame/core/files/TextDecoding.h"

#include <functional>

class QWidget;

namespace kostka {

using TextDecoder = Result<QString> (*)(const QByteArray& bytes, const QByteArray& encoding);

/// Shows a file's accented words in the encoding that was guessed, and lets the user choose another.
/// Returns at once; `use` is called unless the user cancels.
void askForEncoding(QWidget* parent, const DetectedEncoding& guess, const std::function<void(const QByteArray&)>& use,
                    TextDecoder decode = decodeTextAs);

} // namespace kostka
