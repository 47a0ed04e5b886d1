#pragma once

#include "editors/dungeon/play/KeptGames.h"
#include "editors/dungeon/play/PlayView.h"

namespace kostka::dungeon {

/// Begins, continues, saves and loads the games that the play screen shows. The screen is built for the first game.
class PlayPage : public QWidget
{
    Q_OBJECT

public:
    PlayPage(Workspace& workspace, std::function<PlayView*(const Playthrough&)> makeView);

    bool canContinue() const { return m_kept.canContinue(); }
    bool isAuthorWatching() const { return m_view && m_view->isAuthorWatching(); }
    bool showsTrial() const { return m_isTrial; }

    /// Makes it the game in progress. The one before it is kept under Unsaved Work.
    Result<> beginGame(const Playthrough& game);
    /// The same for a saved game.
    Result<> loadGame(const Playthrough& game);

    Result<> continueGame();
    Result<> bringBack(const Draft& draft);

    /// An author's trial is not stored, and leaves the game in progress and its quick save alone.
    /// It makes the moves of `demonstration` by itself, until the player makes one.
    void beginTrial(const Playthrough& game, const QList<PartyMove>& demonstration = {});

signals:
    /// A game has been put on the screen.
    void begun();
    void problem(const kostka::Text& text);

protected:
    void hideEvent(QHideEvent* event) override;

private:
    void showGame(const Playthrough& game, bool isTrial);
    void quickSave();
    void quickLoad();

    KeptGames m_kept;
    std::function<PlayView*(const Playthrough&)> m_makeView;
    PlayView* m_view = nullptr;
    bool m_isTrial = false;
    std::optional<Playthrough> m_quickSaveOfTrial;
};

} // namespace kostka::dungeon
