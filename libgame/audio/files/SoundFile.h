#pragma once

#include "libgame/audio/Clip.h"

/// The only part that needs libsndfile, and so a library of its own.
namespace kostka::audio {

/// WAV, Ogg, FLAC or MUS, recognised by content. Damage further on in the file may show only when it is read.
OpenedStream openSoundFile(const QByteArray& bytes);

/// As 16-bit PCM.
QByteArray writeWav(const Clip& clip);

} // namespace kostka::audio
