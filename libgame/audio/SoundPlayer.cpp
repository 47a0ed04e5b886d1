#include "libgame/audio/SoundPlayer.h"

#include "libgame/audio/OwnSounds.h"
#include "libgame/audio/synth/Synthesiser.h"

namespace kostka::audio {

SoundPlayer::SoundPlayer(Mixer& mixer, Decoder decode, std::function<void(const Error&)> complain, Random random)
    : m_mixer(mixer)
    , m_decode(std::move(decode))
    , m_complain(std::move(complain))
    , m_random(random)
{}

void SoundPlayer::play(const SoundEffect& effect)
{
    if (const auto clip = clipOf(effect.sound))
        m_mixer.play(m_mixer.newVoice(), clip, effect.manner);
}

std::optional<std::chrono::milliseconds> SoundPlayer::lengthOf(const SoundEffect& effect)
{
    const PlaySettings& manner = effect.manner;
    const auto clip = clipOf(effect.sound);
    if (!clip)
        return std::chrono::milliseconds();
    if (std::min(manner.loopEnd, clip->frames()) > manner.loopStart)
        return std::nullopt;

    const qint64 frames = clip->frames() - std::clamp<qint64>(manner.start, 0, clip->frames());
    return std::chrono::milliseconds(1000 * frames / (manner.rate > 0 ? manner.rate : clip->format.rate));
}

void SoundPlayer::setLoops(const std::vector<Loop>& loops)
{
    std::map<QString, VoiceId> before = std::exchange(m_loops, {});

    for (const auto& [key, effect] : loops) {
        if (const auto clip = clipOf(effect.sound); clip && !m_loops.contains(key)) {
            const auto known = before.extract(key);
            m_loops[key] = known ? known.mapped() : m_mixer.newVoice();
            m_mixer.play(m_loops[key], clip, effect.manner);
        }
    }
    for (const auto& [key, voice] : before)
        m_mixer.stop(voice);
}

void SoundPlayer::setPlaylist(const MusicRequest& playlist)
{
    const MusicRequest before = std::exchange(m_playlist, playlist);
    if (before == playlist)
        return;

    m_mixer.music().cut();
    m_resampler.reset();
    m_pieces = playlist.pieces;
    queueRound(true);
    if (playlist.interludeNumber != 0 && playlist.interludeNumber != before.interludeNumber)
        m_queue.prepend(playlist.interlude);
}

bool SoundPlayer::feedMusic()
{
    // Music is decoded in small batches, so that it never delays an effect.
    constexpr int blocksAtOnce = 20;

    MusicTrack& track = m_mixer.music();
    for (int i = 0; i < blocksAtOnce && hasMusic() && track.hasRoom(); ++i) {
        if (!m_resampler)
            openNextPiece();
        if (!m_resampler)
            continue;

        track.append(m_resampler->nextBlock());
        if (m_resampler->hasEnded()) {
            m_resampler->outcome().or_else([this](const Error& error) { dropPiece(error); });
            m_resampler.reset();
        }
    }
    return hasMusic() && track.hasRoom();
}

OpenedStream SoundPlayer::open(const Sound& sound) const
{
    if (!sound.file.isEmpty())
        return m_decode(sound.file);
    if (const OwnSound* own = ownSoundNamed(sound.name))
        return perform(own->compose());
    return fail(translate("Sound", "There is no such sound."));
}

std::shared_ptr<const Clip> SoundPlayer::clipOf(const Sound& sound)
{
    if (const auto found = std::ranges::find(m_loaded, sound, &Loaded::sound); found != m_loaded.end()) {
        std::rotate(found, found + 1, m_loaded.end());
        return m_loaded.back().clip;
    }

    auto clip = open(sound).and_then([](const std::unique_ptr<Stream>& stream) {
        return readClip(*stream, qint64(mostSecondsOfEffect) * stream->format().rate);
    });
    if (!clip)
        m_complain(clip.error().inFile(sound.name));

    forgetOldClips();
    m_loaded.push_back({sound, clip ? std::make_shared<const Clip>(std::move(*clip)) : nullptr});
    return m_loaded.back().clip;
}

void SoundPlayer::forgetOldClips()
{
    constexpr size_t mostBytes = 64 << 20;

    size_t bytes = 0;
    const auto newestToGo = std::find_if(m_loaded.rbegin(), m_loaded.rend(), [&](const Loaded& loaded) {
        bytes += size_t(loaded.sound.file.size()) + (loaded.clip ? loaded.clip->samples.size() * sizeof(qint16) : 0);
        return bytes > mostBytes;
    });
    m_loaded.erase(m_loaded.begin(), newestToGo.base());
}

void SoundPlayer::queueRound(bool isFirst)
{
    m_queue = m_pieces;
    if (m_playlist.order == PlayOrder::Forward || m_queue.isEmpty())
        return;

    const bool keepsFirst = isFirst && m_playlist.order == PlayOrder::First;
    std::span shuffled = std::span(m_queue.data(), size_t(m_queue.size())).subspan(keepsFirst ? 1 : 0);
    m_random.shuffle(shuffled);

    if (!isFirst && m_queue.first() == m_piece)
        m_queue.swapItemsAt(0, m_queue.size() - 1);
}

void SoundPlayer::openNextPiece()
{
    if (m_queue.isEmpty())
        queueRound(false);

    m_piece = m_queue.takeFirst();
    if (auto stream = open(m_piece))
        m_resampler.emplace(std::move(*stream));
    else
        dropPiece(stream.error());
}

void SoundPlayer::dropPiece(const Error& why)
{
    m_pieces.removeAll(m_piece);
    m_queue.removeAll(m_piece);
    m_complain(why.inFile(m_piece.name));
}

} // namespace kostka::audio
