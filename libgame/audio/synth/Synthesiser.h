#pragma once

#include "libgame/audio/synth/Score.h"

namespace kostka::audio {

/// Synthesises the score while it is read. It gives the same samples every time.
std::unique_ptr<Stream> perform(Score score);

} // namespace kostka::audio
