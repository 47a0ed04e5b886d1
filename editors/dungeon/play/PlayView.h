#pragma once

#include "editors/common/Editor.h"
#include "editors/dungeon/play/GameSounds.h"
#include "editors/dungeon/play/WalkthroughPlayer.h"

class QLabel;

namespace kostka {
class LogView;
}

namespace kostka::dungeon {

class AuthorPanel;
class InventoryPanel;
class GameView;
class TextureStore;

/// The play screen: the view, the party, the pack, the log and the controls.
class PlayView : public QWidget
{
    Q_OBJECT

public:
    PlayView(const Playthrough& playthrough, const Settings& settings, Speaker& speaker, TextureStore& textures,
             QAction* stopAction);

    void play(const Playthrough& playthrough);

    /// Makes those moves by itself, until the player makes one.
    void demonstrate(const QList<PartyMove>& moves);

    const LiveGame& game() const { return m_game; }
    const World& world() const { return m_game.world(); }

    /// Shows words over the view.
    void announce(const Text& words);

    /// Whether the game should be traced from its first moment.
    bool isAuthorWatching() const;

signals:
    void quickSaveWanted();
    void quickLoadWanted();

    // As in Editor.
    void importWanted();
    void exportWanted(const kostka::Export& wanted);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QWidget* makePanel(QAction* stopAction);
    QLayout* makeGameButtons(QAction* stopAction);
    void addNumberKeys();
    void refresh();

    LiveGame m_game;
    GameSounds m_soundscape;
    WalkthroughPlayer m_guide;

    qint64 m_messagesShown = -1;

    GameView* m_view;
    AuthorPanel* m_author;
    InventoryPanel* m_belongings;
    QLabel* m_title;
    LogView* m_log;
};

} // namespace kostka::dungeon
