#include "libgame/audio/Mixer.h"

namespace kostka::audio {
namespace {

/// Soft clipping: compresses levels above the ceiling, so that they never reach the full scale.
float softened(float level)
{
    constexpr float headroom = 1 - Mixer::ceiling;

    const float excess = std::abs(level) - Mixer::ceiling;
    return excess <= 0 ? level : std::copysign(Mixer::ceiling + headroom * excess / (headroom + excess), level);
}

} // namespace

void Mixer::play(VoiceId voice, const std::shared_ptr<const Clip>& clip, const PlaySettings& manner)
{
    std::erase_if(m_lent, [](const auto& lent) { return lent.use_count() == 1; });
    if (std::ranges::find(m_lent, clip) == m_lent.end())
        m_lent.push_back(clip);

    m_orders.push({voice, clip, manner});
}

void Mixer::stop(VoiceId voice)
{
    m_orders.push({voice});
}

void Mixer::setVolumes(float effects, float music)
{
    m_effectsBus.volume = effects;
    m_musicBus.volume = music;
}

bool Mixer::prepare()
{
    for (size_t left = m_orders.size(); left > 0; --left) {
        carryOut(std::move(m_orders.front()));
        m_orders.pop();
    }
    return m_hasFade || m_music.isSounding() ||
           std::ranges::any_of(m_slots, [](const Slot& slot) { return slot.voice.isSounding(); });
}

SampleBlock Mixer::render()
{
    prepare();
    for (Slot& slot : m_slots) {
        if (slot.voice.isSounding())
            slot.voice.mixInto(m_effectsBus.mix);
    }
    m_music.mixInto(m_musicBus.mix);
    m_hasFade = false;

    Mix sum{};
    for (Bus* bus : {&m_effectsBus, &m_musicBus}) {
        const float before = std::exchange(bus->gain, bus->volume.load());
        for (size_t side = 0; side < sum.size(); ++side)
            addGliding(sum[side], bus->mix[side], before, bus->gain);
        bus->mix = {};
    }
    return limited(sum);
}

void Mixer::discard()
{
    prepare();
    m_slots = {};
    m_effectsBus.mix = {};
    m_hasFade = false;
    m_music.skipToCut();
}

void Mixer::carryOut(Order order)
{
    const auto sounding = std::ranges::find_if(
        m_slots, [&](const Slot& slot) { return slot.id == order.voice && slot.voice.isSounding(); });

    if (sounding == m_slots.end()) {
        if (order.clip)
            vacate() = {order.voice, Voice(std::move(order.clip), order.manner)};
    } else if (order.clip) {
        sounding->voice.place(order.manner.placement);
    } else {
        sounding->voice.fadeOutInto(m_effectsBus.mix);
        m_hasFade = true;
    }
}

Mixer::Slot& Mixer::vacate()
{
    const auto vacant = std::ranges::find_if(m_slots, [](const Slot& slot) { return !slot.voice.isSounding(); });
    if (vacant != m_slots.end())
        return *vacant;

    std::array<float, voices> audibilities;
    std::ranges::transform(m_slots, audibilities.begin(), [](const Slot& slot) { return slot.voice.audibility(); });

    Slot& faintest = m_slots[size_t(std::ranges::min_element(audibilities) - audibilities.begin())];
    faintest.voice.fadeOutInto(m_effectsBus.mix);
    m_hasFade = true;
    return faintest;
}

SampleBlock Mixer::limited(const Mix& mix)
{
    constexpr float recoveryInBlock = 0.005F;

    float peak = ceiling;
    for (const Channel& channel : mix) {
        for (const float level : channel)
            peak = std::max(peak, std::abs(level));
    }

    const float before = std::exchange(m_limit, std::min(ceiling / peak, m_limit + recoveryInBlock));
    const float slope = (m_limit - before) / blockFrames;

    SampleBlock block;
    for (int i = 0; i < blockFrames; ++i) {
        const float gain = before + slope * float(i);
        block[2 * i] = toSample(softened(mix[0][i] * gain));
        block[2 * i + 1] = toSample(softened(mix[1][i] * gain));
    }
    return block;
}

} // namespace kostka::audio
