#pragma once

#include "editors/battle/scenario/ApplyEdit.h"
#include "editors/common/forms/Form.h"
#include "libgame/battle/RandomArmies.h"

class QListWidget;

namespace kostka::battle {

/// Both armies' stacks, and a form for the chosen one.
class ArmiesPanel : public QWidget
{
    Q_OBJECT

public:
    explicit ArmiesPanel(ApplyEdit apply);

    void showScenario(const Scenario& scenario);
    void chooseStack(qsizetype index);

signals:
    void stackChosen(qsizetype index);

private:
    QLayout* makeStackButtons();
    QLayout* makeArmyButtons();
    FieldEditor editorFor(const FieldInfo& field, const OnEdit& onEdit);
    void refresh();
    void listArmy(Faction side);
    void showChosen();
    void addStack();
    void drawArmies(Odds odds);

    ApplyEdit m_apply;
    Scenario m_scenario = defaultScenario();
    qsizetype m_chosen = 0;
    QListWidget* m_list;
    RecordForm<Deployment>* m_form;
    QAction* m_add = nullptr;
    QAction* m_remove = nullptr;
    QAction* m_superior = nullptr;
    QAction* m_outnumbered = nullptr;
};

} // namespace kostka::battle
