#pragma once

#include "editors/common/Editor.h"
#include "editors/dungeon/table/TableSession.h"

class QMenu;

namespace kostka::dungeon {

/// The dungeon's own actions, over the battle map. It shows itself while the map is a dungeon's.
class TableStrip : public QWidget
{
    Q_OBJECT

public:
    explicit TableStrip(TableSession& session);

signals:
    // As in Editor.
    void importWanted();
    void exportWanted(const kostka::Export& wanted);

private:
    QWidget* makeTools();
    QWidget* makeWarning();
    QMenu* makeExpeditionMenu();
    void fillChecklist();
    void fillLevels(QMenu* menu);
    void refresh();

    std::vector<SectorId> roomToFight() const;
    std::vector<SectorId> chosenRoom() const;
    std::optional<Location> wayOn() const;

    TableSession& m_session;
    QWidget* m_tools = nullptr;
    QWidget* m_warning = nullptr;
    QAction* m_fight = nullptr;
    QAction* m_goOn = nullptr;
    QMenu* m_checklist = nullptr;
};

} // namespace kostka::dungeon
