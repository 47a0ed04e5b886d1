#pragma once

#include "libgame/audio/Mixer.h"
#include "libgame/audio/Resampler.h"
#include "libgame/core/Random.h"

#include <chrono>
#include <map>
#include <optional>

namespace kostka::audio {

/// Gives a mixer its orders. It decodes and synthesises, so it belongs neither on the GUI's thread nor on the mixer's.
class SoundPlayer
{
public:
    /// An effect is held in memory whole, so the rest of a longer one is left out.
    static constexpr int mostSecondsOfEffect = 60;

    /// `complain` hears of each sound that cannot be played, once.
    SoundPlayer(Mixer& mixer, Decoder decode, std::function<void(const Error&)> complain, Random random = Random());

    void play(const SoundEffect& effect);

    /// Empty for one that loops.
    std::optional<std::chrono::milliseconds> lengthOf(const SoundEffect& effect);

    /// Those that are not among them stop.
    void setLoops(const std::vector<Loop>& loops);

    /// What is playing fades out, unless it is the same.
    void setPlaylist(const MusicRequest& playlist);

    bool hasMusic() const { return !m_pieces.isEmpty() || !m_queue.isEmpty() || m_resampler; }

    /// Adds a little music to the mixer's ring, and returns whether it could add more at once.
    bool feedMusic();

private:
    struct Loaded
    {
        Sound sound;
        std::shared_ptr<const Clip> clip; ///< null if it cannot be played
    };

    OpenedStream open(const Sound& sound) const;
    std::shared_ptr<const Clip> clipOf(const Sound& sound);
    void forgetOldClips();

    void queueRound(bool isFirst);
    void openNextPiece();
    void dropPiece(const Error& why);

    Mixer& m_mixer;
    Decoder m_decode;
    std::function<void(const Error&)> m_complain;
    Random m_random;

    std::vector<Loaded> m_loaded; ///< the one used last comes last
    std::map<QString, VoiceId> m_loops;

    MusicRequest m_playlist;
    QList<Sound> m_pieces; ///< those that have not failed
    QList<Sound> m_queue;
    Sound m_piece;
    std::optional<Resampler> m_resampler;
};

} // namespace kostka::audio
