#pragma once

#include "libgame/audio/Clip.h"

#include <array>

/// Skeldal's music: a byte for each sample, which picks a step from a table in the file.
namespace kostka::audio {

using MusSteps = std::array<qint16, 256>;

/// The table that Skeldal's packer makes by default.
MusSteps usualMusSteps();

/// The format has no signature, so this looks only at whether its first numbers could be right.
bool looksLikeMus(const QByteArray& bytes);

/// Checks the whole file before it returns.
OpenedStream openMus(const QByteArray& bytes);

QByteArray writeMus(const Clip& clip);

} // namespace kostka::audio
