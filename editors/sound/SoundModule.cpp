#include "editors/sound/SoundModule.h"

#include <QCoreApplication>
#include <QDir>
#include <QPluginLoader>

namespace kostka {
namespace {

/// The build tree is laid out as an installation is.
const SoundModule* loadSoundModule()
{
    const QDir program(QCoreApplication::applicationDirPath());
    for (const char* path : {KOSTKA_MODULE_FILE, "../" KOSTKA_MODULE_FOLDER "/" KOSTKA_MODULE_FILE}) {
        if (const auto* module = qobject_cast<SoundModule*>(QPluginLoader(program.filePath(path)).instance()))
            return module;
    }
    return nullptr;
}

const SoundModule* soundModule()
{
    static const SoundModule* const module = loadSoundModule();
    return module;
}

} // namespace

std::unique_ptr<SoundOutput> makeDeviceOutput(audio::Mixer& mixer, const OnDevice& onDevice)
{
    return soundModule() ? soundModule()->makeOutput(mixer, onDevice) : nullptr;
}

audio::OpenedStream openSound(const QByteArray& bytes)
{
    if (!soundModule())
        return fail(
            translate("Sound", "Kostka's sound module, %1, is missing or cannot be loaded.").arg(KOSTKA_MODULE_FILE));
    return soundModule()->open(bytes);
}

Result<> checkSound(const QByteArray& bytes, const std::stop_token& stop)
{
    const auto stream = openSound(bytes);
    if (!stream)
        return fail(stream.error());

    for (std::vector<qint16> samples; !stop.stop_requested(); samples.clear()) {
        if (const auto hasMore = (*stream)->readMore(samples); !hasMore.value_or(false))
            return hasMore.map([](bool /*atEnd*/) {});
    }
    return {};
}

} // namespace kostka
