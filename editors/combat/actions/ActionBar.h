#pragma once

#include "editors/combat/CombatDocument.h"
#include "libgame/combat/commands/Targeting.h"

#include <QHash>
#include <QWidget>

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;
class QSpinBox;

namespace kostka::combat {

class OrderView;

/// How an action was asked for.
struct ActionWish
{
    RollMode mode = RollMode::Plain;
    bool waits = false; ///< for its options, even if targets are selected

    /// Shift gives advantage, and Ctrl disadvantage.
    static ActionWish of(Qt::KeyboardModifiers held, bool waits = false);
};

/// Carries out an action or a spell against the selection. It shows itself while one waits for targets, for a caster's
/// figures or for real dice.
class ActionBar : public QWidget
{
    Q_OBJECT

public:
    ActionBar(const CombatDocument& document, RunCommand run, OrderView& order);

    void start(ActionCommand action, const ActionWish& wish);
    void cancel();
    bool isWaiting() const { return m_action.has_value(); }

    /// Of the waiting action, if there is one.
    std::optional<CombatantId> actor() const;
    std::optional<Area> area() const;

    /// Carries out the waiting action against the selection.
    void finish();

    /// While it is checked, every action waits, so that real dice can be typed in.
    QAction* realDiceAction() const { return m_realDice; }

signals:
    void waitingChanged();

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QLayout* makeOptions();
    void showAction();
    void showSpellOptions(const CastSpell* cast);
    void showFigure(QLineEdit* field, const QString& figure, bool isNeeded);
    void takeClick(Qt::KeyboardModifiers held);
    ActionCommand actionAsTyped() const;
    bool carryOut(ActionCommand action, const QList<CombatantId>& targets);

    const CombatDocument& m_document;
    RunCommand m_run;
    OrderView& m_order;
    QAction* m_realDice;

    QLabel* m_title;
    QLabel* m_hint;
    QComboBox* m_mode;
    QComboBox* m_way;
    QCheckBox* m_ranged;
    QCheckBox* m_again;
    QSpinBox* m_level;
    QLineEdit* m_difficulty;
    QLineEdit* m_attackBonus;
    QLineEdit* m_modifier;
    QLineEdit* m_faces;
    QLineEdit* m_damage;
    QHash<const QWidget*, QLabel*> m_figureLabels;

    std::optional<ActionCommand> m_action;
    std::optional<RingPlace> m_turn; ///< in which it began to wait
    bool m_hadTargets = false;
    bool m_endsOnClick = false;
};

/// "Fire Breath", in the user's language if it is built in.
QString titleOfFeature(const Creature& creature, const Feature& feature);

} // namespace kostka::combat
