#pragma once

#include "libgame/audio/synth/Score.h"

namespace kostka::audio {

enum class SoundKind { Effect, Music };

/// One of Kostka's own sounds. They are synthesised when they are first needed, and no file holds them.
struct OwnSound
{
    QString name; ///< as dungeons have it
    Text title;
    Score (*compose)();
    SoundKind kind = SoundKind::Effect;
};

std::span<const OwnSound> ownSounds();

/// Null for a name that is not one of ours.
const OwnSound* ownSoundNamed(const QString& name);

} // namespace kostka::audio
