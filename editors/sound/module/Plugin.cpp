#include "editors/sound/module/DeviceOutput.h"
#include "libgame/audio/SoundFile.h"

namespace kostka {

class SoundPlugin : public QObject, public SoundModule
{
    Q_OBJECT
    Q_PLUGIN_METADATA(IID KOSTKA_SOUND_MODULE)
    Q_INTERFACES(kostka::SoundModule)

public:
    audio::OpenedStream open(const QByteArray& bytes) const override { return audio::openSoundFile(bytes); }

    std::unique_ptr<SoundOutput> makeOutput(audio::Mixer& mixer, const OnDevice& onDevice) const override
    {
        return std::make_unique<DeviceOutput>(mixer, onDevice);
    }
};

} // namespace kostka

#include "Plugin.moc"
