#pragma once

#include "editors/dungeon/play/frame/Pictures.h"

class QListWidget;

namespace kostka::dungeon {

class GameText;

/// A conversation over the view: a script's picture, what is said beside the speakers' portraits, and the answers.
/// It covers its parent, and takes those of its parent's keys that choose an answer.
class DialogueBox : public QWidget
{
public:
    DialogueBox(LiveGame& game, QWidget* parent);

    /// Takes the answer in that row, or closes a conversation's last words.
    void choose(int row);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void refresh();
    void writeSpeeches(const Conversation& conversation);
    QString portraitTag(const QString& name, int side);

    /// The panel lies along the bottom, as high as its words need, and the picture takes the room above it.
    void arrange();

    LiveGame& m_game;
    PictureCache m_pictures;
    std::optional<Conversation> m_shown;
    QRect m_panel;
    GameText* m_said;
    QListWidget* m_answers;
};

} // namespace kostka::dungeon
