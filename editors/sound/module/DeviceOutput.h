#pragma once

#include "editors/sound/SoundModule.h"
#include "editors/sound/module/PulseDefault.h"

#include <QAudioSink>
#include <QMediaDevices>
#include <QTimer>

namespace kostka {

/// Plays a mixer on the system's default device, whichever that is at the time. A stream is open only while something
/// sounds, because even a suspended one wakes the process.
class DeviceOutput : public SoundOutput
{
public:
    DeviceOutput(audio::Mixer& mixer, OnDevice onDevice);

    void wake() override;

private:
    QAudioDevice defaultDevice() const;
    void followDefaultDevice();
    bool open();
    void close();
    void pump();

    audio::Mixer& m_mixer;
    OnDevice m_onDevice;
    QMediaDevices m_devices;
    QAudioDevice m_device;

    std::unique_ptr<QAudioSink> m_sink;
    QIODevice* m_stream = nullptr;
    QTimer m_pump;
    int m_silentBlocks = 0;

    QByteArray m_newDefault;
    PulseDefault m_pulse; ///< last, so that its thread ends first
};

} // namespace kostka
