#include "app/cli/Console.h"
#include "app/cli/Output.h"
#include "libgame/audio/Mus.h"
#include "libgame/audio/OwnSounds.h"
#include "libgame/audio/files/SoundFile.h"
#include "libgame/audio/synth/Synthesiser.h"
#include "libgame/core/Limits.h"
#include "libgame/core/files/Files.h"

namespace kostka::cli {
namespace {

/// Limits the number of samples: a small compressed file can hold hours of silence, and a longer WAV file could not be
/// read back.
Result<audio::Clip> wholeSoundOf(const std::unique_ptr<audio::Stream>& stream)
{
    const qint64 mostFrames = limits::soundSamples / stream->format().channels;

    auto clip = audio::readClip(*stream, mostFrames);
    if (clip && clip->frames() == mostFrames)
        return fail(
            Text::verbatim("The sound is too long: it must have fewer than %1 samples.").arg(limits::soundSamples));
    return clip;
}

/// The last argument names the file.
ExitCode writeSound(const QCommandLineParser& parser, const std::function<Result<audio::Clip>()>& read)
{
    const QString path = parser.positionalArguments().constLast();
    const bool isMus = path.endsWith(".mus", Qt::CaseInsensitive);
    if (!isMus && !path.endsWith(".wav", Qt::CaseInsensitive))
        return wrongUsage("OUT must end in .mus or .wav.");

    const auto written = read().and_then([&](const audio::Clip& clip) {
        return writeOutput(parser, isMus ? audio::writeMus(clip) : audio::writeWav(clip));
    });
    return written ? ExitCode::Done : badInput(written.error());
}

ExitCode convertSound(const QCommandLineParser& parser)
{
    return writeSound(parser, [&] {
        return parseFile(parser.positionalArguments().constFirst(),
                         [](const QByteArray& bytes) { return audio::openSoundFile(bytes).and_then(wholeSoundOf); });
    });
}

ExitCode generateSound(const QCommandLineParser& parser)
{
    if (const audio::OwnSound* sound = audio::ownSoundNamed(parser.positionalArguments().constFirst()))
        return writeSound(parser, [sound] { return wholeSoundOf(audio::perform(sound->compose())); });

    QStringList names;
    for (const audio::OwnSound& sound : audio::ownSounds())
        names << sound.name;
    return wrongUsage("NAME must be one of: " + names.join(", ") + u'.');
}

} // namespace

CommandGroup audioCommands()
{
    return {"audio",
            "Sound files, and Skeldal's music.",
            {
                {.name = "convert",
                 .summary = "Reads a WAV, Ogg, FLAC or MUS sound, and writes it as .mus or as 16-bit .wav.",
                 .example = "kostka-cli audio convert TRACK01.MUS track01.wav",
                 .arguments = {"IN", "OUT"},
                 .options = {overwriteOption()},
                 .run = convertSound},
                {.name = "generate",
                 .summary = "Writes one of Kostka's own sounds or pieces of music as .mus or .wav.",
                 .example = "kostka-cli audio generate crypt crypt.wav",
                 .arguments = {"NAME", "OUT"},
                 .options = {overwriteOption()},
                 .run = generateSound},
            }};
}

} // namespace kostka::cli
