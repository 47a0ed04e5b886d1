#pragma once

#include "editors/dungeon/table/TableSession.h"

#include <QWidget>

class QLabel;
class QListWidget;
class QListWidgetItem;
class QPlainTextEdit;

namespace kostka::dungeon {

/// What only the game master knows of the chosen room, and what can be done there.
class RoomPanel : public QWidget
{
public:
    explicit RoomPanel(TableSession& session);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void makeActions();
    void refresh();
    void fillChecklist();
    void noteTick(const QListWidgetItem* item);
    bool isRoomSeen() const;

    /// Where the party's own sector leads.
    std::optional<Location> wayOn() const;

    TableSession& m_session;
    QList<RoomMonster> m_roomMonsters; ///< the first rows of the checklist
    std::vector<Place> m_secrets;

    QLabel* m_title;
    QPlainTextEdit* m_notes;
    QListWidget* m_checklist;
    QAction* m_fight = nullptr;
    QAction* m_bring = nullptr;
    QAction* m_show = nullptr;
    QAction* m_goOn = nullptr;
};

} // namespace kostka::dungeon
