#pragma once

#include "libgame/combat/commands/Commands.h"

#include <QTreeView>

namespace kostka::combat {

class OrderModel;

/// The order of turns. The selection stays with its combatants when rows move, and rows are dragged to a new place.
class OrderView : public QTreeView
{
    Q_OBJECT

public:
    OrderView();

    void showEncounter(const Encounter& encounter);

    QList<RingPlace> selectedPlaces() const;
    QList<CombatantId> selectedCombatants() const;

    /// Those who are ticked as having saved.
    QList<CombatantId> saved() const;
    void clearSaved();

signals:
    void commandWanted(const kostka::combat::Command& command);

    /// The user changed the selection.
    void selectionEdited();

    /// A digit was typed over the rows: the beginning of an amount.
    void digitTyped(const QString& digit);
    void enterPressed();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) override;
    QItemSelectionModel::SelectionFlags selectionCommand(const QModelIndex& index, const QEvent* event) const override;

private:
    void makeRoomForNames();
    /// Gap n lies above row n.
    int gapAt(QPoint point) const;
    void moveSelectionTo(int gap);

    OrderModel* m_model;
    int m_widestName = 0;
    bool m_isRefilling = false;
    std::optional<QPoint> m_pressedAt;
    std::optional<int> m_dropGap;
};

} // namespace kostka::combat
