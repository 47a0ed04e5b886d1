#include "editors/sound/module/DeviceOutput.h"

#include "libgame/audio/Mixer.h"

namespace kostka {
namespace {

constexpr qsizetype bytesOfBlock = sizeof(audio::SampleBlock);
constexpr int millisecondsOfBlock = 1000 * audio::blockFrames / audio::mixRate;

/// The size of the sink's buffer. A larger one delays new sounds; a smaller one leaves a gap if the thread is held up.
constexpr int blocksBuffered = 40 / millisecondsOfBlock;

/// Each write wakes the sound server, which costs more than mixing a block does.
constexpr int blocksInPump = 2;

/// Long enough for a slow device to play its buffer out.
constexpr int blocksBeforeClosing = 1000 / millisecondsOfBlock;

} // namespace

DeviceOutput::DeviceOutput(audio::Mixer& mixer, OnDevice onDevice)
    : m_mixer(mixer)
    , m_onDevice(std::move(onDevice))
    , m_pulse([this](const QByteArray& id) {
        QMetaObject::invokeMethod(
            &m_pump,
            [this, id] {
                m_newDefault = id;
                followDefaultDevice();
            },
            Qt::QueuedConnection);
    })
{
    // The sink could pull the samples itself, but it asks only every 20 ms, which takes a longer buffer.
    m_pump.setTimerType(Qt::PreciseTimer);
    m_pump.setInterval(blocksInPump * millisecondsOfBlock);
    m_pump.callOnTimeout([this] { pump(); });

    QObject::connect(
        &m_devices, &QMediaDevices::audioOutputsChanged, &m_pump, [this] { followDefaultDevice(); },
        Qt::QueuedConnection);
    followDefaultDevice();
}

void DeviceOutput::wake()
{
    if (!m_mixer.prepare())
        return;

    if (m_sink || open())
        pump();
    else
        m_mixer.discard();
}

QAudioDevice DeviceOutput::defaultDevice() const
{
    const QList<QAudioDevice> devices = QMediaDevices::audioOutputs();
    const auto named = std::ranges::find(devices, m_newDefault, &QAudioDevice::id);
    return named != devices.end() ? *named : QMediaDevices::defaultAudioOutput();
}

void DeviceOutput::followDefaultDevice()
{
    if (const QAudioDevice device = defaultDevice(); std::exchange(m_device, device) != device)
        close();

    // That leads to wake(), so what was sounding goes on.
    m_onDevice(!m_device.isNull());
}

bool DeviceOutput::open()
{
    if (m_device.isNull())
        return false;

    QAudioFormat format;
    format.setSampleRate(audio::mixRate);
    format.setChannelConfig(QAudioFormat::ChannelConfigStereo);
    format.setSampleFormat(QAudioFormat::Int16);

    m_sink = std::make_unique<QAudioSink>(m_device, format);
    m_sink->setBufferSize(blocksBuffered * bytesOfBlock);
    m_stream = m_sink->start();
    if (!m_stream) {
        close();
        return false;
    }

    m_silentBlocks = 0;
    m_pump.start();
    return true;
}

void DeviceOutput::close()
{
    m_pump.stop();
    m_stream = nullptr;
    m_sink.reset();
}

void DeviceOutput::pump()
{
    // The device is gone, and the stream with it. The next wake() tries again.
    if (m_sink->state() == QAudio::StoppedState) {
        close();
        return;
    }

    std::array<audio::SampleBlock, blocksBuffered> blocks;
    for (qsizetype room = m_sink->bytesFree() / bytesOfBlock; room > 0; room -= blocksBuffered) {
        const qsizetype count = std::min<qsizetype>(room, blocksBuffered);
        for (qsizetype i = 0; i < count; ++i) {
            m_silentBlocks = m_mixer.prepare() ? 0 : m_silentBlocks + 1;
            blocks[size_t(i)] = m_mixer.render();
        }

        if (m_stream->write(reinterpret_cast<const char*>(blocks.data()), count * bytesOfBlock) !=
            count * bytesOfBlock) {
            close();
            return;
        }
    }

    if (m_silentBlocks > blocksBeforeClosing && !m_mixer.prepare())
        close();
}

} // namespace kostka
