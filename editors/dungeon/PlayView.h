#pragma once

#include "editors/dungeon/render/Camera.h"
#include "libgame/dungeon/play/Playthrough.h"

#include <QTimer>
#include <QVariantAnimation>
#include <QWidget>

class QLabel;

namespace kostka {
class LogView;
class Settings;
} // namespace kostka

namespace kostka::dungeon {

class SceneView;
class TextureStore;

/// Plays an adventure in first person. Its clock runs only while it is shown and something in the dungeon moves.
class PlayView : public QWidget
{
    Q_OBJECT

public:
    PlayView(const Settings& settings, TextureStore& textures, QAction* stopAction);

    void play(const Playthrough& playthrough);

    /// Only after play().
    const World& world() const { return m_playthrough->world(); }

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QWidget* makeControls();
    void perform(Command command);
    void showWorld();
    void showScene();
    void showWhereabouts();
    Camera camera() const;

    const Settings& m_settings;
    std::optional<Playthrough> m_playthrough;
    QTimer m_clock;

    QVariantAnimation m_movement;
    Place m_movedFrom;
    Command m_lastCommand = Command::Touch;
    qsizetype m_messagesShown = 0;

    SceneView* m_scene;
    QLabel* m_title;
    QLabel* m_whereabouts;
    LogView* m_log;
};

} // namespace kostka::dungeon
