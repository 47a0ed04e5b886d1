#pragma once

#include "editors/sound/SoundModule.h"
#include "libgame/audio/SoundPlayer.h"

#include <QThread>
#include <QTimer>

namespace kostka {

/// The two threads behind the speaker. On one the player decodes and synthesises; on the other, which never waits for
/// it or for the GUI, the mixer renders. Both sleep while nothing sounds.
class SoundThreads
{
public:
    /// `complain` is called on the player's thread.
    SoundThreads(const OutputMaker& makeOutput, const std::function<void(const Error&)>& complain);
    ~SoundThreads();

    /// Returns at once, and calls `work` on the player's thread.
    void post(const std::function<void(audio::SoundPlayer&)>& work);

    void setVolumes(float effects, float music) { m_mixer.setVolumes(effects, music); }

    /// True until the output has said otherwise.
    bool hasDevice() const { return m_hasDevice; }

private:
    void feed();

    audio::Mixer m_mixer;
    std::atomic<bool> m_hasDevice = true;

    QThread m_playerThread;
    audio::SoundPlayer m_player;
    QTimer m_feeder;

    QThread m_audioThread;
    QObject m_onAudioThread;
    std::unique_ptr<SoundOutput> m_output;
};

} // namespace kostka
