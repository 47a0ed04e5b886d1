#include "editors/dungeon/forms/PreviewButton.h"

#include "editors/common/widgets/Actions.h"
#include "editors/sound/Speaker.h"
#include "libgame/dungeon/media/Sounds.h"

#include <QAction>

namespace kostka::dungeon {

PreviewButton::PreviewButton(EditingContext& editing, audio::SoundKind kind, MannerSource manner)
    : m_editing(editing)
    , m_kind(kind)
    , m_manner(std::move(manner))
{
    setObjectName("listen");
    setIconSize({16, 16});
    setDefaultAction(makeAction(this, {"listen", translate("DungeonTab", "Listen"), "sound"}, [this] {
        if (m_isPlaying)
            stop();
        else
            start();
    }));
    defaultAction()->setCheckable(true);
    defaultAction()->setEnabled(false);
}

void PreviewButton::setSound(const QString& name)
{
    const auto sound = soundNamed(m_editing.adventure(), name);
    if (std::exchange(m_sound, sound) != sound)
        stop();
    defaultAction()->setEnabled(sound.has_value());
}

void PreviewButton::hideEvent(QHideEvent* /*event*/)
{
    stop();
}

void PreviewButton::start()
{
    Speaker& speaker = m_editing.speaker();
    const auto show = [this](bool isPlaying) {
        m_isPlaying = isPlaying;
        defaultAction()->setChecked(isPlaying);
    };

    show(m_kind == audio::SoundKind::Music
             ? speaker.previewMusic(*m_sound)
             : speaker.preview({*m_sound, m_manner ? m_manner() : audio::PlaySettings()}));
    if (m_isPlaying)
        connect(&speaker, &Speaker::previewEnded, this, [show] { show(false); }, Qt::SingleShotConnection);
}

void PreviewButton::stop()
{
    if (m_isPlaying)
        m_editing.speaker().stopPreview();
}

} // namespace kostka::dungeon
