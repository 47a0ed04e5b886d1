#pragma once

#include "editors/combat/CombatDocument.h"
#include "editors/common/forms/FieldEditors.h"

#include <QWidget>

class QLabel;

namespace kostka::combat {

/// Whose turn it is, how hard the fight is, and by which rules it goes.
class TurnHeader : public QWidget
{
    Q_OBJECT

public:
    TurnHeader(const CombatDocument& document, const RunCommand& run, QAction* showSources);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void showTurn();
    void showFight();

    const CombatDocument& m_document;
    QLabel* m_turn;
    QLabel* m_difficulty;
    FieldEditor m_rules;
    std::optional<Rules> m_shownRules;
};

} // namespace kostka::combat
