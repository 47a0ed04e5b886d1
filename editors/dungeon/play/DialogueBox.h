#pragma once

#include "editors/dungeon/play/LiveGame.h"

#include <QFrame>

class QListWidget;
class QTextEdit;

namespace kostka::dungeon {

/// What is said, and the answers on offer. It shows only while there is a conversation.
class DialogueBox : public QFrame
{
public:
    DialogueBox(LiveGame& game, QWidget* parent);

    /// Takes the answer in that row, or closes a conversation's last words.
    void choose(int row);

    /// Lies along the bottom of its parent, as high as its words need.
    void fitToParent();

private:
    void refresh();

    LiveGame& m_game;
    std::optional<Conversation> m_shown;
    QTextEdit* m_said;
    QListWidget* m_answers;
};

} // namespace kostka::dungeon
