#pragma once

#include "libgame/audio/Clip.h"

#include <QtPlugin>

#include <stop_token>

namespace kostka {

namespace audio {
class Mixer;
}

/// Carries what a mixer renders to where it is heard. It is made, used and deleted on the audio thread.
class SoundOutput
{
public:
    virtual ~SoundOutput() = default;

    /// The mixer may have something new to render.
    virtual void wake() = 0;
};

/// Is told whether there is a device, at first and whenever that may have changed.
using OnDevice = std::function<void(bool)>;

using OutputMaker = std::function<std::unique_ptr<SoundOutput>(audio::Mixer&, const OnDevice&)>;

/// What needs Qt Multimedia and libsndfile. Their libraries take a while to load, so it is a plug-in.
class SoundModule
{
public:
    virtual ~SoundModule() = default;

    virtual audio::OpenedStream open(const QByteArray& bytes) const = 0;
    virtual std::unique_ptr<SoundOutput> makeOutput(audio::Mixer& mixer, const OnDevice& onDevice) const = 0;
};

// The first call of any of these loads the module, so none belongs on the GUI thread.

/// To the system's default device. Null if the module is missing.
std::unique_ptr<SoundOutput> makeDeviceOutput(audio::Mixer& mixer, const OnDevice& onDevice);

audio::OpenedStream openSound(const QByteArray& bytes);

/// Decodes it to its end, or until it is stopped.
Result<> checkSound(const QByteArray& bytes, const std::stop_token& stop);

} // namespace kostka

#define KOSTKA_SOUND_MODULE "org.kostka.SoundModule/1"
Q_DECLARE_INTERFACE(kostka::SoundModule, KOSTKA_SOUND_MODULE)
