#pragma once

#include "libgame/combat/Table.h"
#include "libgame/dungeon/model/Map.h"

#include <functional>

namespace kostka::dungeon {

/// A dungeon, and the file that it is saved in, if any.
struct OpenDungeon
{
    Adventure adventure;
    QString path;
};

/// The two tabs, as far as a dungeon at the table needs them. The application connects them through this.
class Tracker
{
public:
    virtual ~Tracker() = default;

    virtual const combat::Table& table() = 0;

    /// As if the user had given it.
    virtual void run(const combat::Command& command) = 0;

    /// One step of the tracker's history. `alongside` is called with true whenever it is done, and with false whenever
    /// it is undone. `memory` is about how many bytes that holds.
    virtual void commit(const combat::Table& next, const Text& step, qint64 memory,
                        const std::function<void(bool)>& alongside) = 0;

    virtual void comeForward() = 0;

    /// Empty until it is loaded.
    virtual const QList<combat::Creature>& bestiary() = 0;

    /// The one in the dungeon tab.
    virtual OpenDungeon openDungeon() = 0;
};

} // namespace kostka::dungeon
