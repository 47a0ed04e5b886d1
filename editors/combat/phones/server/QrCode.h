#pragma once

#include <QImage>

namespace kostka::combat {

/// Black on white, a pixel for each module, with the margin that a camera needs.
QImage qrCodeOf(const QString& text);

} // namespace kostka::combat
