#pragma once

#include "editors/dungeon/SceneView.h"
#include "editors/dungeon/play/Animator.h"
#include "editors/dungeon/play/frame/Pictures.h"

#include <QDeadlineTimer>

namespace kostka::dungeon {

class DialogueBox;
class AutomapPanel;

/// The game in first person, with the compass, the latest words, the state of a fight and the large automap over it.
class GameView : public SceneView
{
public:
    GameView(LiveGame& game, const Settings& settings, TextureStore& textures);

    DialogueBox& dialogue() { return *m_dialogue; }
    const Animator& animator() const { return m_animator; }

    /// Shows words that are no part of the game's log.
    void announce(const Text& words);
    void toggleAutomap();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

    void showEvent(QShowEvent* event) override;

private:
    /// A number that rises from a monster that was hit.
    struct Score
    {
        int change = 0;
        QDeadlineTimer end;
    };

    void noteEvent(const Event& event);
    void noteChange();
    void nextFrame();
    void prepareSomeTextures();

    void paintFight(QPainter& painter);
    void paintScores(QPainter& painter) const;
    void paintCaptions(QPainter& painter) const;

    LiveGame& m_game;
    TextureStore& m_textures;
    Animator m_animator;
    DialogueBox* m_dialogue;
    QTimer m_frames;
    QTimer m_preparing;

    QList<Text> m_captions;
    qint64 m_messagesSeen = 0;
    std::vector<Score> m_scores;
    QDeadlineTimer m_woundFlash;

    PictureCache m_pictures;
    AutomapPanel* m_automap;
};

} // namespace kostka::dungeon
