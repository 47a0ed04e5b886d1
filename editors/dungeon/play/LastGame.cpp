#include "editors/dungeon/play/LastGame.h"

#include "libgame/core/Files.h"
#include "libgame/dungeon/play/SavedGame.h"

#include <QDir>
#include <QStandardPaths>

namespace kostka::dungeon {

LastGame::LastGame(std::function<void(const Error&)> onFailure)
    : m_onFailure(std::move(onFailure))
    , m_path(QDir(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation)).filePath("last-game.ksave"))
{}

bool LastGame::exists() const
{
    return m_writing.valid() || QFile::exists(m_path);
}

Result<Playthrough> LastGame::read()
{
    m_writing = {};
    return parseFile(m_path, readSavedGame);
}

void LastGame::keep(const World& world)
{
    if (world.isOver())
        return;

    // Each write waits for the one before it, off the GUI thread.
    m_writing = std::async(std::launch::async,
                           [path = m_path, onFailure = m_onFailure, world, earlier = std::move(m_writing)]() mutable {
                               earlier = {};
                               QDir().mkpath(QFileInfo(path).path());
                               writeFile(path, writeSavedGame(world)).map_error(onFailure);
                           });
}

} // namespace kostka::dungeon
