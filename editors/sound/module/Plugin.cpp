#include "editors/sound/module/DeviceOutput.h"
#include "libgame/audio/files/SoundFile.h"

namespace kostka {
namespace {

/// Silences Qt's warning about a missing sound server, which has no logging category to turn off. Newer versions also
/// print which back end they use.
void hushMissingServer()
{
    static const QtMessageHandler usual =
        qInstallMessageHandler([](QtMsgType type, const QMessageLogContext& context, const QString& message) {
            const bool isChatter = type == QtInfoMsg && QByteArrayView(context.category).startsWith("qt.multimedia");
            if (!isChatter && !message.startsWith("PulseAudioService: pa_context_connect()"))
                usual(type, context, message);
        });
}

} // namespace

class SoundPlugin : public QObject, public SoundModule
{
    Q_OBJECT
    Q_PLUGIN_METADATA(IID KOSTKA_SOUND_MODULE)
    Q_INTERFACES(kostka::SoundModule)

public:
    audio::OpenedStream open(const QByteArray& bytes) const override { return audio::openSoundFile(bytes); }

    std::unique_ptr<SoundOutput> makeOutput(audio::Mixer& mixer, const OnDevice& onDevice) const override
    {
        hushMissingServer();
        return std::make_unique<DeviceOutput>(mixer, onDevice);
    }
};

} // namespace kostka

#include "Plugin.moc"
