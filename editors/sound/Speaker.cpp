#include "editors/sound/Speaker.h"

#include "editors/common/Settings.h"
#include "editors/sound/SoundThreads.h"
#include "libgame/core/Codecs.h"

namespace kostka {
namespace {

QString soundOfCue(Cue cue)
{
    switch (cue) {
    case Cue::Refusal: return "refusal";
    case Cue::Win: return "win";
    case Cue::Loss: return "loss";
    case Cue::Line: return "line";
    case Cue::Box: return "box";
    case Cue::Engine: return "engine";
    case Cue::Boots: return "boots";
    case Cue::Shot: return "shot";
    case Cue::Hit: return "hit";
    case Cue::Turn: return "turn";
    case Cue::Expiry: return "expiry";
    }
    return {};
}

/// Squared, so that the ear takes equal steps of a slider for about equal.
float gainOfPercent(int percent)
{
    return float(percent * percent) / (100 * 100);
}

} // namespace

Description<SoundOptions> SoundOptions::describe()
{
    return Description<SoundOptions>()
        .stored("effects", &SoundOptions::effects, codec::number(0, 100))
        .stored("music", &SoundOptions::music, codec::number(0, 100))
        .stored("muted", &SoundOptions::isMuted, codec::flag());
}

Speaker::Speaker(Settings& settings)
    : m_settings(settings)
    , m_options(settings.optionsOf<SoundOptions>(SoundOptions::key))
{
    m_previewEnd.setSingleShot(true);
    m_previewEnd.setTimerType(Qt::PreciseTimer);
    connect(&m_previewEnd, &QTimer::timeout, this, &Speaker::stopPreview);
}

Speaker::~Speaker() = default;

void Speaker::plugIn(const OutputMaker& makeOutput)
{
    m_makeOutput = makeOutput;
    apply();
}

void Speaker::setOptions(const SoundOptions& options)
{
    if (std::exchange(m_options, options) == options)
        return;

    m_settings.setOptionsOf(SoundOptions::key, options);
    apply();
    emit optionsChanged();
}

void Speaker::play(Cue cue)
{
    play(audio::SoundEffect{{soundOfCue(cue)}});
}

void Speaker::play(const audio::SoundEffect& effect)
{
    if (m_threads && m_threads->hasDevice() && effectsVolume() > 0)
        m_threads->post([effect](audio::SoundPlayer& player) { player.play(effect); });
}

void Speaker::setBackground(const std::vector<audio::Loop>& loops, const audio::MusicRequest& playlist)
{
    ++m_previews;
    m_previewEnd.stop();
    emit previewEnded();

    // A game calls this in every tick, mostly with nothing new.
    if (loops.empty() && m_loops.empty() && playlist == m_playlist)
        return;

    m_loops = loops;
    m_playlist = playlist;
    apply();
}

bool Speaker::preview(const audio::SoundEffect& effect)
{
    stopPreview();
    if (!canBeHeard(effectsVolume()))
        return false;

    // As a loop, because that can be stopped.
    setBackground({{"preview", effect}}, {});

    m_threads->post([this, effect, number = m_previews](audio::SoundPlayer& player) {
        if (const auto length = player.lengthOf(effect)) {
            QMetaObject::invokeMethod(this, [this, number, length] {
                if (number == m_previews)
                    m_previewEnd.start(*length);
            });
        }
    });
    return true;
}

bool Speaker::previewMusic(const audio::Sound& piece)
{
    stopPreview();
    if (!canBeHeard(musicVolume()))
        return false;

    setBackground({}, {{piece}});
    return true;
}

bool Speaker::canBeHeard(int volume)
{
    if (volume == 0)
        emit notice(translate("Sound", "The sound is off. Turn it on in the preferences."));
    else if (!m_threads || !m_threads->hasDevice())
        emit notice(translate("Sound", "There is no device to play sound on."));
    else
        return true;
    return false;
}

void Speaker::apply()
{
    if (!m_threads && m_makeOutput && effectsVolume() + musicVolume() > 0)
        m_threads = std::make_unique<SoundThreads>(m_makeOutput, [this](const Error& error) {
            QMetaObject::invokeMethod(this, [this, error] { emit problem(error.text()); });
        });
    if (!m_threads)
        return;

    m_threads->setVolumes(gainOfPercent(effectsVolume()), gainOfPercent(musicVolume()));
    m_threads->post([loops = effectsVolume() > 0 && m_threads->hasDevice() ? m_loops : std::vector<audio::Loop>(),
                     playlist = musicVolume() > 0 ? m_playlist : audio::MusicRequest()](audio::SoundPlayer& player) {
        player.setLoops(loops);
        player.setPlaylist(playlist);
    });
}

} // namespace kostka
