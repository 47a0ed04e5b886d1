#pragma once

#include "libgame/dungeon/play/Playthrough.h"

#include <future>

namespace kostka::dungeon {

/// The game that was left last, in a file of Kostka's own, so that closing the window loses no progress.
class LastGame
{
public:
    LastGame();

    bool exists() const;
    Result<Playthrough> read();

    /// Writes it on another thread, which the destructor waits for. A game that is over leaves the one before it.
    void keep(const World& world);

private:
    QString m_path;
    std::future<void> m_writing;
};

} // namespace kostka::dungeon
