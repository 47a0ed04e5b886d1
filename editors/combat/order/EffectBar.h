#pragma once

#include "editors/combat/CombatDocument.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QSpinBox;

namespace kostka::combat {

class OrderView;

/// Puts an effect or a condition on whoever is selected in the order.
class EffectBar : public QWidget
{
    Q_OBJECT

public:
    EffectBar(const CombatDocument& document, RunCommand run, OrderView& order);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    enum Duration { UntilRemoved, Rounds, UntilStart, UntilEnd };

    AddEffect chosenEffect() const;
    bool add(const AddEffect& effect);
    void askForMore();
    void showDuration();
    void showConditions();
    void retranslate();

    const CombatDocument& m_document;
    RunCommand m_run;
    OrderView& m_order;

    QComboBox* m_name;

    QComboBox* m_duration;
    QSpinBox* m_rounds;
    QComboBox* m_whose;
    QCheckBox* m_concentration;

    Rules m_shownRules = Rules::Generic;
    std::optional<RingPlace> m_shownTurn;
    QList<CombatantId> m_listed;
};

} // namespace kostka::combat
