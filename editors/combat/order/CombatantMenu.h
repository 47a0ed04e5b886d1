#pragma once

#include "editors/combat/CombatDocument.h"

#include <QMenu>

namespace kostka::combat {

class OrderView;

/// The rarer things that can be done to the selected rows. It is filled as it opens.
class CombatantMenu : public QMenu
{
    Q_OBJECT

public:
    CombatantMenu(const CombatDocument& document, const OrderView& order, RunCommand run, QWidget* parent);

signals:
    void statBlockWanted(kostka::combat::CombatantId id);
    void shapeWanted(kostka::combat::CombatantId id);
    void problem(const kostka::Text& text);

private:
    void fill();
    void offer(const QString& text, const Command& command);
    void offerForOne(const Combatant& combatant);
    void offerToEndEffects(const QList<CombatantId>& selected);
    void offerForAll(const QList<CombatantId>& selected);
    void askForFigures(const Combatant& combatant);
    void askForNote(const Combatant& combatant);

    const CombatDocument& m_document;
    const OrderView& m_order;
    RunCommand m_run;
};

} // namespace kostka::combat
