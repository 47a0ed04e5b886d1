#pragma once

#include "libgame/combat/Portrait.h"

#include <QPixmap>

class QWidget;

namespace kostka::combat {

/// A round token, `width` logical pixels across. Its rim is gold for the party and dark for the others.
QPixmap tokenOf(const Portrait& portrait, int width, double pixelRatio, bool isOfParty = false, bool isFaded = false);

/// Asks for a picture file, and hands over what a portrait stores of it, or why it cannot be read.
void askForPortrait(QWidget* parent, const std::function<void(const Result<QByteArray>&)>& take);

} // namespace kostka::combat
