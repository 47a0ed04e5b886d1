#pragma once

#include "editors/combat/CombatDocument.h"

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
    HealthBar(RunCommand run, OrderView& order);

    /// Takes over a damage roll, so that Enter deals it.
    void propose(int amount, DamageType type);

signals:
    void refused(const kostka::Text& reason);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void change(const std::function<Command(const Dice&)>& commandFor);
    void damage();
    void heal();
    void retranslate();

    RunCommand m_run;
    OrderView& m_order;
    QLineEdit* m_amount;
    QComboBox* m_type;
    QComboBox* m_magic;
    QCheckBox* m_critical;
    bool m_typeIsProposed = false;
};

} // namespace kostka::combat
