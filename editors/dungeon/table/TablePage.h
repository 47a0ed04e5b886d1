#pragma once

#include "editors/common/Editor.h"
#include "editors/dungeon/table/TableSession.h"

#include <QPointer>

namespace kostka::dungeon {

class SeenMapView;
class TablePlan;

/// The game master's screen for a dungeon that is played at the table.
class TablePage : public QWidget
{
    Q_OBJECT

public:
    TablePage(EditingContext& editing, Tracker& tracker, QAction* stopAction);

    /// While it is in use, even behind another tab, the player window has the map.
    void setInUse(bool isInUse);

    QAction* takeBackAction() const { return m_takeBack; }

    /// Refuses a file with no expedition into the open dungeon.
    Result<> openExpedition(const QString& path);

signals:
    // As in Editor.
    void importWanted();
    void exportWanted(const kostka::Export& wanted);

private:
    QLayout* makeBar();
    QMenu* makeExpeditionMenu();
    void refresh();

    TableSession m_session;
    bool m_isInUse = false;
    std::optional<Expedition> m_shownToPlayers;

    TablePlan* m_plan;
    QPointer<SeenMapView> m_seenMap; ///< the player window owns it
    QAction* m_takeBack = nullptr;
};

} // namespace kostka::dungeon
