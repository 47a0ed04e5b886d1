#pragma once

#include "editors/combat/actions/ActionBar.h"

#include <QWidget>

class QMenu;

namespace kostka::combat {

/// The buttons above the stat block, which also have keys: a menu of its actions, any spell, and a bare saving throw.
class ActionButtons : public QWidget
{
    Q_OBJECT

public:
    /// `shown` says whose stat block is on show.
    ActionButtons(const CombatDocument& document, RunCommand run, OrderView& order, ActionBar& bar,
                  std::function<std::optional<CombatantId>()> shown);

    const QList<QAction*>& tools() const { return m_tools; }

private:
    void fillMenu();
    void addSpells(CombatantId caster, FeatureId feature);
    void offer(QMenu& menu, const QString& text, const ActionCommand& action);
    void askForSpell();
    void askForSaves();

    const CombatDocument& m_document;
    RunCommand m_run;
    OrderView& m_order;
    ActionBar& m_bar;
    std::function<std::optional<CombatantId>()> m_shown;
    QMenu* m_menu;
    QList<QAction*> m_tools;
    SavingThrow m_lastSave{.difficulty = 10, .halves = true, .onFailure = {.damage = {DamagePart()}}};
};

} // namespace kostka::combat
