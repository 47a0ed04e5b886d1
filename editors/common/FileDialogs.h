#pragma once

#include "libgame/core/Text.h"

#include <functional>

class QWidget;

namespace kostka {

/// Such as "Pictures (*.png *.jpg)".
QString filterOf(const Text& title, const QString& patterns);

/// Asks for files that go into the open work, and hands over each one that is chosen.
void askForFiles(QWidget* parent, const Text& title, const QString& patterns,
                 const std::function<void(const QString& path)>& take);

} // namespace kostka
