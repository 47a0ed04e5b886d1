#pragma once

#include "editors/combat/CombatDocument.h"

#include <QWidget>

class QCheckBox;
class QLineEdit;
class QSpinBox;

namespace kostka::combat {

class OrderView;

/// Damage, healing and effects for whoever is selected in the order.
class TargetBar : public QWidget
{
    Q_OBJECT

public:
    TargetBar(RunCommand run, OrderView& order);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    template <class Change>
    void changeHitPoints();
    void addEffect();

    RunCommand m_run;
    OrderView& m_order;
    QLineEdit* m_amount;
    QLineEdit* m_effect;
    QSpinBox* m_rounds;
    QCheckBox* m_isActive;
};

} // namespace kostka::combat
