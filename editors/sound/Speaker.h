#pragma once

#include "editors/common/Cue.h"
#include "editors/sound/SoundModule.h"
#include "libgame/audio/Requests.h"
#include "libgame/core/Description.h"

#include <QTimer>

namespace kostka {

class Settings;
class SoundThreads;

struct SoundOptions
{
    /// Among the tabs' options in the settings.
    static constexpr auto key = "sound";

    int effects = 80; ///< in percent
    int music = 60;
    bool isMuted = false;

    static Description<SoundOptions> describe();
    bool operator==(const SoundOptions&) const = default;
};

/// Plays what the tabs ask for, as loud as the user wants it. Every call returns at once.
/// It is silent, and costs nothing, until it is plugged in.
class Speaker : public QObject
{
    Q_OBJECT

public:
    explicit Speaker(Settings& settings);
    ~Speaker() override;

    /// While it is muted, the output is not made yet.
    void plugIn(const OutputMaker& makeOutput);

    const SoundOptions& options() const { return m_options; }
    void setOptions(const SoundOptions& options);

    void play(Cue cue);
    void play(const audio::SoundEffect& effect);

    /// These go on until others replace them.
    void setBackground(const std::vector<audio::Loop>& loops, const audio::MusicRequest& playlist);

    // A preview takes the place of the background. If nobody could hear it, there is a notice, and false is returned.
    bool preview(const audio::SoundEffect& effect);
    bool previewMusic(const audio::Sound& piece);
    void stopPreview() { setBackground({}, {}); }

signals:
    void optionsChanged();

    /// It has come to its end, or was stopped or replaced.
    void previewEnded();

    // As in Editor.
    void notice(const kostka::Text& text);
    void problem(const kostka::Text& text);

private:
    int effectsVolume() const { return m_options.isMuted ? 0 : m_options.effects; }
    int musicVolume() const { return m_options.isMuted ? 0 : m_options.music; }

    bool canBeHeard(int volume);
    void apply();

    Settings& m_settings;
    SoundOptions m_options;
    OutputMaker m_makeOutput;

    std::vector<audio::Loop> m_loops;
    audio::MusicRequest m_playlist;
    int m_previews = 0;
    QTimer m_previewEnd;

    std::unique_ptr<SoundThreads> m_threads;
};

} // namespace kostka
