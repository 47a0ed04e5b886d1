#pragma once

#include "editors/dungeon/table/Tracker.h"

#include <QSet>

namespace kostka {

class Tab;

namespace combat {
class CombatEditor;
}

/// Lets the dungeon tab use the combat tab, which is built when it is first needed.
class TrackerLink : public dungeon::Tracker
{
public:
    TrackerLink(Tab& dungeonTab, Tab& combatTab, Workspace& workspace, QObject* parent);

    const combat::Encounter& fight() override;
    Result<> add(const combat::AddEncounter& encounter) override;
    void comeForward() override;
    const QList<combat::Creature>& bestiary() override;
    void showPlayerWindow() override;
    void addToPlayerWindow(QWidget* map) override;

private:
    combat::CombatEditor& editor() const;
    void watch(combat::CombatEditor& tracker);

    Tab& m_dungeonTab;
    Tab& m_tab;
    QSet<QString> m_sources; ///< of the dungeon's monsters; the end of a fight with one leads back there
};

} // namespace kostka
