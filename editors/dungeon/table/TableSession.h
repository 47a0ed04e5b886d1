#pragma once

#include "editors/dungeon/EditingContext.h"
#include "editors/dungeon/table/Tracker.h"

namespace kostka::dungeon {

/// The open dungeon's expedition, and the room that the game master is looking at.
/// The parts of the table page know each other only through it.
class TableSession : public QObject
{
    Q_OBJECT

public:
    TableSession(EditingContext& editing, Tracker& tracker);

    EditingContext& editing() const { return m_editing; }
    Tracker& tracker() const { return m_tracker; }
    const Adventure& adventure() const { return m_editing.adventure(); }

    /// Catches up with the dungeon, and turns to the party.
    void resume();

    const Expedition& expedition() const { return m_expedition; }
    std::optional<Location> party() const;

    /// Of the map that is shown.
    const MapProgress& progress() const { return m_progress; }

    /// In the map that is shown. `chosen()` is one of its sectors, or nowhere.
    const std::vector<SectorId>& room() const { return m_room; }
    SectorId chosen() const { return m_chosen; }
    void choose(SectorId id);

    /// Each is one step that can be taken back. If the party moves, the view follows it.
    void edit(const std::function<void(Expedition&)>& work);
    void tryEdit(const std::function<Result<>(Expedition&)>& work);

    /// Also a step that can be taken back, but the expedition so far is kept under Unsaved Work.
    Result<> replace(const Expedition& expedition);

    bool canTakeBack() const { return !m_history.isEmpty(); }
    void takeBack();

    /// Sends the room's monsters to the tracker, and goes there.
    void beginFight();

signals:
    void changed();
    void turnedTo(kostka::dungeon::Cell cell);

private:
    void enter(const Expedition& expedition);
    void remember(const Expedition& former);
    void turnToParty();
    void catchUp();

    EditingContext& m_editing;
    Tracker& m_tracker;
    QUuid m_dungeon;
    Expedition m_expedition;
    QList<Expedition> m_history;

    MapProgress m_progress;
    SectorId m_chosen;
    std::vector<SectorId> m_room;
};

} // namespace kostka::dungeon
