#pragma once

#include "editors/common/storage/KeptWork.h"
#include "libgame/combat/ring/Encounter.h"
#include "libgame/dungeon/table/Expedition.h"

#include <map>

namespace kostka {
class Settings;
}

namespace kostka::dungeon {

/// The user's expeditions, one for each dungeon. All running copies of Kostka share them.
class KeptExpeditions
{

public:
    static WorkKind kind();

    explicit KeptExpeditions(Workspace& workspace)
        : m_workspace(workspace)
    {}

    /// Empty if nothing has happened in that dungeon.
    std::optional<Expedition> into(const QUuid& dungeon);

    /// Stores the expedition's new state. The path of its dungeon's file names it under Unsaved Work.
    void advance(const Expedition& expedition, const QString& dungeonPath);

    /// Takes over another expedition. The former one into its dungeon goes to Unsaved Work.
    Result<> replace(const Expedition& expedition, const QString& dungeonPath);

    /// Marks tracked monsters dead or alive as they are in the fight, even if their dungeon is not open.
    void followFight(const combat::Encounter& fight);

    /// Gives a dungeon with no expedition the one that `logbook.kexpedition` has for it, if there is such a file.
    /// That knows a dungeon by its layout, so this must come before any edit.
    void migrateLogbook(const Adventure& adventure, Settings& settings);

private:
    struct Entry
    {
        std::optional<Expedition> expedition;
        QString dungeonPath;
        int changes = 0;
        std::unique_ptr<KeptWork> draft;
    };

    /// Up to date with what another Kostka may have written.
    Entry& entryOf(const QUuid& dungeon);

    Workspace& m_workspace;
    std::map<QUuid, Entry> m_entries;
    bool m_hasListed = false;
};

} // namespace kostka::dungeon
