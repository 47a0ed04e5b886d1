#pragma once

#include "editors/dungeon/EditingContext.h"
#include "libgame/audio/OwnSounds.h"
#include "libgame/audio/Requests.h"

#include <QToolButton>

namespace kostka::dungeon {

/// Plays one of the adventure's sounds, and stays down until that ends. Another click stops it, and so does leaving.
class PreviewButton : public QToolButton
{
public:
    using MannerSource = std::function<audio::PlaySettings()>;

    PreviewButton(EditingContext& editing, audio::SoundKind kind, MannerSource manner = {});

    /// It is disabled if there is no such sound.
    void setSound(const QString& name);

protected:
    void hideEvent(QHideEvent* event) override;

private:
    void start();
    void stop();

    EditingContext& m_editing;
    audio::SoundKind m_kind;
    MannerSource m_manner;
    std::optional<audio::Sound> m_sound;
    bool m_isPlaying = false;
};

} // namespace kostka::dungeon
