#pragma once

#include "editors/common/BackgroundTask.h"
#include "editors/dungeon/table/KeptExpeditions.h"
#include "editors/dungeon/table/Tracker.h"
#include "libgame/dungeon/table/RoomChecklist.h"
#include "libgame/dungeon/table/level/DungeonLevel.h"

#include <memory>

namespace kostka::dungeon {

/// A dungeon on the tracker's battle map. The tracker's table holds the level that is played, and this records each
/// change of it in the expedition. So whatever the tracker undoes is undone there too.
class TableSession : public QObject
{
    Q_OBJECT

public:
    TableSession(Tracker& tracker, Workspace& workspace, QWidget* window);

    Tracker& tracker() const { return m_tracker; }
    KeptExpeditions& expeditions() { return m_expeditions; }

    // These put the party's level on the battle map, and turn to the tracker.

    /// Goes on with the expedition into the dungeon tab's dungeon.
    Result<> begin();

    /// Takes over another expedition. The former one goes to Unsaved Work.
    Result<> replace(const Expedition& expedition, const QString& dungeonPath);

    /// Refuses a file with no expedition into the dungeon that is open or at the table.
    Result<> openExpedition(const QString& path);

    /// To be called whenever the tracker's table has changed.
    void followFight();

    /// To be called when either tab has opened another file.
    void forgetMap();

    /// Null unless the fight's map is a level of a dungeon that is at hand, and of its present expedition.
    const DungeonLevel* level() const { return m_followed ? m_level.get() : nullptr; }

    /// Whether the map is a dungeon's, and yet there is no level().
    bool lacksDungeon() const;

    // The rest need a level(). Each change is one step of the tracker's history.

    const Expedition& expedition() const { return m_expedition; }
    const combat::Encounter& fight() const { return m_tracker.table().fight; }

    /// The square that the game master last clicked, or that the party last came to.
    std::optional<QPoint> chosen() const { return m_chosen; }
    void choose(QPoint square);

    void stepParty(Direction direction);
    void takePartyTo(const Location& to);
    void meetMonstersOf(const std::vector<SectorId>& room);
    void toggle(const ChecklistEntry& entry);
    void beginAgain();

signals:
    void changed();
    /// It should be in view, and its room selected.
    void squareWanted(QPoint square);
    void bestiaryChanged();

    // As in Editor.
    void notice(const kostka::Text& text);
    void announcement(const kostka::Text& text);
    void problem(const kostka::Text& text);

private:
    using LevelPointer = std::shared_ptr<const DungeonLevel>;

    /// The dungeon tab's if it is that one, as it may have been edited, or else the one at the table.
    std::optional<OpenDungeon> dungeonAtHand(const QUuid& identity) const;

    Expedition keptExpedition(const Adventure& adventure);
    Result<LevelPointer> makeLevel(const Adventure& adventure, const Expedition& expedition);
    Result<> enter(const OpenDungeon& dungeon, const Expedition& replacement);
    void commit(const combat::Table& next, const Text& step, const LevelPointer& level, const QString& path,
                const Expedition& before, const Expedition& after);
    void record(const LevelOrigin& origin);
    void seekLevel();
    void report(const Result<>& outcome);

    Tracker& m_tracker;
    QWidget* m_window;
    KeptExpeditions m_expeditions;

    LevelPointer m_level;
    QString m_dungeonPath;
    Expedition m_expedition;
    std::optional<combat::BattleMap> m_followed; ///< the map as it was last recorded
    std::optional<QPoint> m_party;
    std::optional<QPoint> m_chosen;

    QString m_soughtOrigin; ///< of a map whose level was looked for, such as after a restart
    bool m_isSeeking = false;
    BackgroundTask m_seeking;
};

} // namespace kostka::dungeon
