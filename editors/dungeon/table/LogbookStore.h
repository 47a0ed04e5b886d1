#pragma once

#include "libgame/dungeon/table/Expedition.h"

#include <QDateTime>
#include <QTimer>

namespace kostka::dungeon {

/// The user's expeditions, which live with the application's data and are saved soon after each change.
class LogbookStore : public QObject
{
    Q_OBJECT

public:
    LogbookStore();
    ~LogbookStore() override;

    /// It is read when it is first needed, and again if another Kostka has written it since.
    const Logbook& logbook();
    void edit(const std::function<void(Logbook&)>& work);

signals:
    void changed();
    void problem(const kostka::Text& text);

private:
    void save();

    QString m_path;
    Logbook m_logbook;
    QDateTime m_fileTime;
    bool m_isSaved = true;
    bool m_isInTheWay = false; ///< the file can be neither read nor put aside
    QTimer m_delay;
};

} // namespace kostka::dungeon
