#pragma once

#include "libgame/core/Text.h"

class QWidget;

namespace kostka {

/// What a screen reader calls a widget that has no label.
void setSpokenName(QWidget* widget, const Text& name);

/// The same for a painted widget whose state is to be spoken. Call it before any other accessibility call on the
/// widget.
void makeSpokenBoard(QWidget* board, const Text& name);

/// What such a widget shows at the moment. A screen reader hears of each change.
void setSpokenState(QWidget* board, const Text& state);

/// Has a screen reader say what appears away from the focus, such as a refusal. The real focus stays where it is.
void speakUp(QWidget* within, const Text& news);

} // namespace kostka
