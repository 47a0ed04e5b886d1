#pragma once

#include "editors/common/Editor.h"
#include "editors/dungeon/play/GameSounds.h"
#include "editors/dungeon/play/WalkthroughPlayer.h"

class QLabel;

namespace kostka {
struct ActionSpec;
}

namespace kostka::dungeon {

class GameActionBar;
class AuthorPanel;
class GameView;
class HeroCards;
class Sheet;
class TextureStore;

/// The play screen: the view with its bar of actions, and beside it the automap, the party and the walking pad.
class PlayView : public QWidget
{
    Q_OBJECT

public:
    PlayView(const Playthrough& playthrough, const Settings& settings, Speaker& speaker, TextureStore& textures,
             QAction* stopAction);

    void play(const Playthrough& playthrough);

    /// Raises "Map entered", for a game that has just been loaded.
    void reenterMap() { m_game.reenterMap(); }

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
    void paintEvent(QPaintEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QWidget* makeColumn(QAction* stopAction);
    QLayout* makeGameButtons(QAction* stopAction);
    QAction* makeSavesMenu();

    /// Calls `store` between the two game events of saving, unless the first forbids it.
    void save(const std::function<void()>& store);

    void addSheets();
    void addSheet(Sheet* sheet);

    /// With a button and a key that open and close it.
    void addSheet(Sheet* sheet, const ActionSpec& spec);

    void addNumberKeys();
    void refresh();

    LiveGame m_game;
    GameSounds m_soundscape;
    WalkthroughPlayer m_guide;

    GameView* m_view;
    AuthorPanel* m_author;
    QWidget* m_stage; ///< holds the two views, and the sheets over them
    GameActionBar* m_bar;
    HeroCards* m_party;
    QLabel* m_title;
};

} // namespace kostka::dungeon
