#pragma once

#include "libgame/combat/Commands.h"

#include <QTreeView>

namespace kostka::combat {

class OrderModel;

/// The order of turns. The selection stays with its combatants when rows move.
class OrderView : public QTreeView
{
    Q_OBJECT

public:
    OrderView();

    void showEncounter(const Encounter& encounter);

    QList<Place> selectedPlaces() const;
    QList<CombatantId> selectedCombatants() const;

signals:
    void commandWanted(const kostka::combat::Command& command);

    /// The user changed the selection.
    void selectionEdited();

    /// A digit was typed over the rows: the beginning of an amount.
    void digitTyped(const QString& digit);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) override;

private:
    OrderModel* m_model;
    bool m_isRefilling = false;
};

} // namespace kostka::combat
