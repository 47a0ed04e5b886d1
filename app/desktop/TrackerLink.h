#pragma once

#include "editors/dungeon/table/TableSession.h"

namespace kostka {

class Tab;

namespace combat {
class CombatEditor;
}

namespace dungeon {
class DungeonEditor;
}

/// Runs the dungeon tab's dungeon on the combat tab's battle map. Each tab is built when it is first needed.
class TrackerLink : public QObject, public dungeon::Tracker
{
public:
    TrackerLink(Tab& dungeonTab, Tab& combatTab, Workspace& workspace, QObject* parent);

    const combat::Table& table() override;
    void run(const combat::Command& command) override;
    void commit(const combat::Table& next, const Text& step, qint64 memory,
                const std::function<void(bool)>& alongside) override;
    void comeForward() override;
    const QList<combat::Creature>& bestiary() override;
    dungeon::OpenDungeon openDungeon() override;

private:
    combat::CombatEditor& tracker() const;
    dungeon::DungeonEditor& dungeonEditor() const;

    void watchDungeons(dungeon::DungeonEditor& editor);
    void watchTracker(combat::CombatEditor& editor);
    void joinMap();
    void showSquare(QPoint square);
    Result<> openAsMap(const QString& path);

    Tab& m_dungeonTab;
    Tab& m_combatTab;
    dungeon::TableSession m_session;
    bool m_hasTracker = false;
    bool m_hasJoinedMap = false;
};

} // namespace kostka
