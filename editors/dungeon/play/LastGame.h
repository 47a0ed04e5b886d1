#pragma once

#include "libgame/dungeon/play/Playthrough.h"

#include <future>

namespace kostka::dungeon {

/// The game that was left last, in a file of Kostka's own, so that closing the window loses no progress.
class LastGame
{
public:
    /// `onFailure` is called on the thread that writes.
    explicit LastGame(std::function<void(const Error&)> onFailure);

    bool exists() const;
    Result<Playthrough> read();

    /// Writes it on another thread, which the destructor waits for. A game that is over leaves the one before it.
    void keep(const World& world);

private:
    std::function<void(const Error&)> m_onFailure;
    QString m_path;
    std::future<void> m_writing;
};

} // namespace kostka::dungeon
