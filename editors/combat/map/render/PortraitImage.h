#pragma once

#include "libgame/combat/Portrait.h"

#include <QImage>

namespace kostka::combat {

/// A round token. Its rim is gold for the party and dark for the others. It works on any thread, and with no
/// QGuiApplication.
QImage portraitImage(const Portrait& portrait, int pixels, bool isOfParty = false, bool isFaded = false);

} // namespace kostka::combat
