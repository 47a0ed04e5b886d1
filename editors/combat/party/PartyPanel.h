#pragma once

#include "editors/combat/CombatDocument.h"
#include "editors/combat/CombatantFigures.h"
#include "editors/common/forms/Form.h"

#include <QWidget>

class QToolButton;

namespace kostka::combat {

class MemberList;

/// Shows the characters, and adds, edits and rests them. In the form, Enter adds and goes back to the name.
class PartyPanel : public QWidget
{
    Q_OBJECT

public:
    PartyPanel(const CombatDocument& document, RunCommand run);

signals:
    void importWanted();
    void statBlockWanted(kostka::combat::CombatantId id);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    QWidget* makeNewcomerForm();
    void add(Role role);
    void showParty();

    const CombatDocument& m_document;
    RunCommand m_run;
    RecordForm<CombatantFigures>* m_form;
    MemberList* m_members;
    QToolButton* m_fold;
    QAction* m_edit;
    QAction* m_loot;
};

} // namespace kostka::combat
