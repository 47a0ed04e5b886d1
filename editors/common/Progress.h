#pragma once

#include "libgame/core/Text.h"

#include <functional>
#include <stop_token>

class QWidget;

namespace kostka {

/// Runs `work` on another thread, and returns when it has ended. If that takes a moment, a dialog says so and lets
/// the user ask for a stop. Returns false if they did.
bool runWithProgress(QWidget* parent, const Text& label, const std::function<void(const std::stop_token&)>& work);

} // namespace kostka
