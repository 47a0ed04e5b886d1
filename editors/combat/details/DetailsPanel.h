#pragma once

#include "editors/combat/CombatDocument.h"
#include "libgame/combat/creature/DiceInText.h"

#include <QSplitter>

namespace kostka {
class LogView;
}

namespace kostka::combat {

class DiceBar;
class StatBlockView;

/// The stat block, the dice and the log. The stat block follows the turn, until another one is asked for.
class DetailsPanel : public QSplitter
{
    Q_OBJECT

public:
    DetailsPanel(const CombatDocument& document, RunCommand run, QAction* exportLog);

    void showCreature(const Creature& creature);
    void showCombatant(CombatantId id);

    /// Selecting a character in a monster's turn picks a target, so the monster's stat block stays on show.
    void showSelected(CombatantId id);
    void followTurn();
    void focusDice();

signals:
    void damageRolled(int amount, kostka::combat::DamageType type);
    void refused(const kostka::Text& reason);

private:
    void showFight();
    void roll(const DiceInText& dice);

    const CombatDocument& m_document;
    RunCommand m_run;
    StatBlockView* m_statBlock;
    DiceBar* m_dice;
    LogView* m_log;

    std::optional<RingPlace> m_shownTurn;
    std::optional<CombatantId> m_shown;
};

} // namespace kostka::combat
