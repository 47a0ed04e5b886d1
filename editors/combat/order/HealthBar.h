#pragma once

#include "editors/combat/CombatDocument.h"
#include "libgame/combat/language/Language.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLineEdit;

namespace kostka::combat {

class OrderView;

/// Damage, healing and temporary hit points for whoever is selected in the order.
class HealthBar : public QWidget
{
    Q_OBJECT

public:
    HealthBar(RunCommand run, OrderView& order, std::function<CommandContext()> context);

    /// Takes over damage from a stat block, so that Enter deals it.
    void propose(const DamagePart& part, bool addsToLast);

    /// Deals the amount that waits in the field, if there is one.
    void dealWaitingDamage();

signals:
    void refused(const kostka::Text& reason);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void change(const std::function<Command(const Dice&)>& commandFor);
    void carryOut(const Result<Command>& command);
    Result<Damage> typedDamage() const;
    void damage();
    void heal();
    void retranslate();

    RunCommand m_run;
    OrderView& m_order;
    std::function<CommandContext()> m_context;
    QLineEdit* m_amount;
    QComboBox* m_type;
    QComboBox* m_source;
    QCheckBox* m_critical;
    QList<DamagePart> m_proposed; ///< empty once the user has typed
};

} // namespace kostka::combat
