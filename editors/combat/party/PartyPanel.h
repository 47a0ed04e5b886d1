#pragma once

#include "editors/combat/CombatDocument.h"
#include "editors/combat/CombatantFigures.h"
#include "editors/common/forms/Form.h"

class QLabel;

namespace kostka::combat {

/// Adds characters, shows their experience, and lets them rest. Enter adds, and goes back to the name for the next one.
class PartyPanel : public QWidget
{
    Q_OBJECT

public:
    PartyPanel(const CombatDocument& document, RunCommand run);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    void add(Role role);
    void askForShortRest();
    void showParty();

    const CombatDocument& m_document;
    RunCommand m_run;
    RecordForm<CombatantFigures>* m_form;
    QLabel* m_members;
};

} // namespace kostka::combat
