#include "editors/dungeon/table/LogbookStore.h"

#include "libgame/core/Files.h"

#include <QDir>
#include <QStandardPaths>

using namespace std::chrono_literals;

namespace kostka::dungeon {

LogbookStore::LogbookStore()
    : m_path(QDir(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation)).filePath("logbook.kexpedition"))
{
    m_delay.setSingleShot(true);
    m_delay.setInterval(1s);
    connect(&m_delay, &QTimer::timeout, this, &LogbookStore::save);
}

LogbookStore::~LogbookStore()
{
    disconnect();
    save();
}

const Logbook& LogbookStore::logbook()
{
    const QDateTime time = QFileInfo(m_path).lastModified();
    if (!m_isSaved || !time.isValid() || std::exchange(m_fileTime, time) == time)
        return m_logbook;

    if (const auto read = parseFile(m_path, readLogbook)) {
        m_logbook = *read;
        m_isInTheWay = false;
    } else {
        // The next change would overwrite it, and a newer Kostka may be able to read it.
        const QString aside = m_path + time.toString(".yyyyMMdd-hhmmss");
        m_isInTheWay = !QFile::rename(m_path, aside);
        emit problem(translate("DungeonTable", "The saved expeditions cannot be read, and are kept as %1. %2")
                         .arg(m_isInTheWay ? m_path : aside)
                         .arg(read.error().text()));
    }
    return m_logbook;
}

void LogbookStore::edit(const std::function<void(Logbook&)>& work)
{
    Logbook edited = logbook();
    work(edited);
    if (edited == m_logbook)
        return;

    m_logbook = edited;
    m_isSaved = false;
    if (!m_delay.isActive())
        m_delay.start();
    emit changed();
}

void LogbookStore::save()
{
    if (m_isSaved)
        return;

    QDir().mkpath(QFileInfo(m_path).path());
    const Result<> written =
        m_isInTheWay && QFile::exists(m_path)
            ? fail(Error{translate("DungeonTable", "A file that cannot be read is in the way. Move it."), m_path})
            : writeFile(m_path, writeLogbook(m_logbook));
    m_isInTheWay = m_isInTheWay && !written;
    m_isSaved = written.has_value();
    m_fileTime = QFileInfo(m_path).lastModified();
    if (!written)
        emit problem(translate("DungeonTable", "The expedition cannot be saved. %1").arg(written.error().text()));
}

} // namespace kostka::dungeon
