#pragma once

#include "libgame/core/Result.h"

#include <QByteArray>
#include <QString>

namespace kostka {

struct DetectedEncoding
{
    QByteArray name;

    /// The lines that the detector guessed from. Empty for Unicode, which needs no guess.
    QByteArray sample;

    bool isGuess() const { return !sample.isEmpty(); }

    /// Tells the user what was guessed.
    Text remark() const;
};

DetectedEncoding detectEncoding(const QByteArray& bytes);

/// Lines end in a line feed afterwards. Fails on an unknown encoding, on binary data, and beyond limits::textBytes.
Result<QString> decodeTextAs(const QByteArray& bytes, const QByteArray& encoding);

/// The same, in the encoding that is detected.
Result<QString> decodeText(const QByteArray& bytes);

} // namespace kostka
