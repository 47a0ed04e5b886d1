#pragma once

#include "editors/dungeon/table/KeptExpeditions.h"
#include "libgame/combat/Table.h"
#include "libgame/combat/commands/Commands.h"

class QWidget;

namespace kostka::dungeon {

/// The combat tracker, as far as a dungeon at the table needs it. The application connects the two tabs through this.
class Tracker : public QObject
{
    Q_OBJECT

public:
    Tracker(Workspace& workspace, QObject* parent)
        : QObject(parent)
        , m_expeditions(workspace)
    {}

    /// They live here because monsters die in the tracker even while no dungeon is open.
    KeptExpeditions& expeditions() { return m_expeditions; }

    virtual const combat::Encounter& fight() = 0;

    /// All of them join the fight, or none.
    virtual Result<> add(const combat::AddEncounter& encounter) = 0;
    virtual void comeForward() = 0;

    /// Empty until it is loaded.
    virtual const QList<combat::Creature>& bestiary() = 0;

    virtual void showPlayerWindow() = 0;

    /// Puts a widget beside the initiative order in the player window, which then owns it.
    virtual void addToPlayerWindow(QWidget* map) = 0;

signals:
    void fightChanged();
    void bestiaryChanged();

private:
    KeptExpeditions m_expeditions;
};

} // namespace kostka::dungeon
