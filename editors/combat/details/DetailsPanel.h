#pragma once

#include "editors/combat/actions/ActionBar.h"

#include <QSplitter>

class QStackedWidget;

namespace kostka {
class LogView;
}

namespace kostka::combat {

class ActionButtons;
class DiceBar;
class OutcomeView;
class StatBlockView;
struct StatBlockLink;

/// The stat block, the dice, and the last outcome or else the log. The stat block follows the turn, until another one
/// is asked for.
class DetailsPanel : public QSplitter
{
    Q_OBJECT

public:
    DetailsPanel(const CombatDocument& document, RunCommand run, OrderView& order, ActionBar& bar, QAction* exportLog);

    void showCreature(const Creature& creature);
    void showCombatant(CombatantId id);

    /// Shows whoever is selected, unless they are the targets of the monster that is on show.
    void showSelection();
    void followTurn();
    void focusDice();

    const QList<QAction*>& tools() const;

signals:
    /// `addsToLast` is true for a further part of the same hit.
    void damageClicked(const kostka::combat::DamagePart& part, bool addsToLast);
    void refused(const kostka::Text& reason);

private:
    void showFight();
    void follow(const StatBlockLink& link, Qt::KeyboardModifiers held, bool wantsOptions);
    void roll(const StatBlockLink& link);

    const CombatDocument& m_document;
    RunCommand m_run;
    OrderView& m_order;
    ActionBar& m_bar;
    ActionButtons* m_buttons;
    StatBlockView* m_statBlock;
    DiceBar* m_dice;
    QStackedWidget* m_news;
    OutcomeView* m_outcome;
    LogView* m_log;
    QAction* m_showLog;

    std::optional<RingPlace> m_shownTurn;
    std::optional<CombatantId> m_shown;
    std::optional<CombatantId> m_shownBefore; ///< who was on show before the last click in the order
    std::optional<FeatureId> m_lastDamageOf;
};

} // namespace kostka::combat
