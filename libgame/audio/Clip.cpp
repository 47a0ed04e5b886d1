#include "libgame/audio/Clip.h"

namespace kostka::audio {

Result<> Format::validate() const
{
    constexpr int slowest = 1'000;
    constexpr int fastest = 384'000;

    if (channels != 1 && channels != 2)
        return fail(
            translate("Sound", "Only mono and stereo sounds can be played. Channels in this one: %1.").arg(channels));
    if (rate < slowest || rate > fastest)
        return fail(translate("Sound", "The sample rate is %1 Hz, but must be from %2 to %3.")
                        .arg(rate)
                        .arg(slowest)
                        .arg(fastest));
    return {};
}

Result<Clip> readClip(Stream& stream, qint64 mostFrames)
{
    Clip clip{stream.format()};
    while (clip.frames() < mostFrames) {
        const auto hasMore = stream.readMore(clip.samples);
        if (!hasMore)
            return fail(hasMore.error());
        if (!*hasMore)
            return clip;
    }
    clip.samples.resize(size_t(mostFrames * clip.format.channels));
    return clip;
}

Error cutOffSound()
{
    return {translate("Sound", "The sound file is cut off or damaged.")};
}

} // namespace kostka::audio
