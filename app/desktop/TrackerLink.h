#pragma once

#include "editors/dungeon/table/Tracker.h"

namespace kostka {

class Tab;

namespace combat {
class CombatEditor;
}

/// Lets the dungeon tab use the combat tab, which is built when it is first needed.
class TrackerLink : public dungeon::Tracker
{
public:
    TrackerLink(Tab& dungeonTab, Tab& combatTab, QObject* parent);

    const combat::Encounter& fight() override;
    Result<> add(const QList<combat::AddCreatures>& bands) override;
    void comeForward() override;
    const QList<combat::Creature>& bestiary() override;
    void showPlayerWindow() override;
    void addToPlayerWindow(QWidget* map) override;

private:
    combat::CombatEditor& editor() const;
    void watch(combat::CombatEditor& tracker);

    Tab& m_dungeonTab;
    Tab& m_tab;
    bool m_isFightOfDungeon = false; ///< then its end leads back there
};

} // namespace kostka
