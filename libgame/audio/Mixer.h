#pragma once

#include "libgame/audio/MusicTrack.h"
#include "libgame/audio/Voice.h"
#include "libgame/core/Id.h"

namespace kostka::audio {

using VoiceId = Id<struct VoiceTag>;

/// 32 voices of effects and a track of music. One thread gives the orders, and another renders; that one never
/// allocates, frees or waits.
class Mixer
{
public:
    static constexpr int voices = 32;

    /// Up to this level the sum is exact. Beyond it the whole mix is turned down.
    static constexpr float ceiling = 0.8F;

    // For the thread that gives orders.

    VoiceId newVoice() { return VoiceId(++m_lastVoice); }

    /// With no voice free, it replaces the least audible. If `voice` is still sounding, it is only placed anew.
    void play(VoiceId voice, const std::shared_ptr<const Clip>& clip, const PlaySettings& manner = {});
    void stop(VoiceId voice);

    void setVolumes(float effects, float music);
    MusicTrack& music() { return m_music; }

    // For the thread that renders.

    /// Carries out the orders, and says whether there is anything to render.
    bool prepare();

    SampleBlock render();

    /// For when there is no output device: drops all effects, so that they are not played late.
    void discard();

private:
    /// With no clip, it stops the voice.
    struct Order
    {
        VoiceId voice;
        std::shared_ptr<const Clip> clip;
        PlaySettings manner;
    };

    struct Slot
    {
        VoiceId id;
        Voice voice;
    };

    struct Bus
    {
        std::atomic<float> volume = 1;
        float gain = 1; ///< follows the volume
        Mix mix{};
    };

    void carryOut(Order order);
    Slot& vacate();
    SampleBlock limited(const Mix& mix);

    static constexpr size_t mostOrders = 256;
    RingBuffer<Order> m_orders{mostOrders};
    int m_lastVoice = 0;

    /// A reference to each clip that a voice may hold, so that a clip is never freed on the thread that renders.
    std::vector<std::shared_ptr<const Clip>> m_lent;

    std::array<Slot, voices> m_slots;
    MusicTrack m_music;
    Bus m_effectsBus;
    Bus m_musicBus;
    bool m_hasFade = false; ///< of a voice that was stopped, waiting in the bus
    float m_limit = 1;
};

} // namespace kostka::audio
