#pragma once

#include "editors/common/storage/KeptWork.h"
#include "libgame/dungeon/play/Playthrough.h"

#include <map>

namespace kostka::dungeon {

/// The game in progress, which Continue takes up, and a quick save for each dungeon.
class KeptGames
{
public:
    static WorkKind gameKind();
    static WorkKind quickSaveKind();

    explicit KeptGames(Workspace& workspace);

    bool canContinue() const { return m_game || m_draft.exists(); }
    bool isGameRead() const { return m_game.has_value(); }
    Result<Playthrough> gameInProgress();

    /// Makes this the game in progress. The one before it goes to Unsaved Work if it has moves that no file has.
    /// `origin` is the draft that the game comes from, if any.
    Result<> begin(const Playthrough& game, const Draft& origin = {.isTrifle = true});

    /// Records the current state of the game in progress. Once it is over, the last state before that is kept.
    void follow(const Playthrough& game);

    /// Only a move is stored at once; monsters may roam for hours in a window that nobody looks at.
    void noteMove();
    void storeSoon() { m_draft.noteChange(); }
    Result<> storeNow() { return m_draft.storeNow(); }

    // These are for the dungeon of the game in progress.
    void quickSave();
    Result<std::optional<Playthrough>> lastQuickSave();

private:
    struct QuickSave
    {
        std::optional<Playthrough> game;
        std::unique_ptr<KeptWork> draft;
    };

    void takeUp(const Playthrough& game, const Draft& origin);
    QuickSave& quickSaveOfGame();

    void migrateLastGame();

    Workspace& m_workspace;
    std::optional<Playthrough> m_game;
    QUuid m_dungeon;
    Draft m_header;
    KeptWork m_draft;
    std::map<QUuid, QuickSave> m_quickSaves;
};

} // namespace kostka::dungeon
