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
    /// While an action waits for several targets, each click adds or drops one.
    enum class Aiming { Off, One, Several };

    OrderView();

    void showEncounter(const Encounter& encounter);

    QList<RingPlace> selectedPlaces() const;
    QList<CombatantId> selectedCombatants() const;

    /// Those who are ticked as having saved.
    QList<CombatantId> saved() const;
    void clearSaved();

    void setAiming(Aiming aiming);
    bool isAiming() const { return m_aiming != Aiming::Off; }
    void select(const QList<CombatantId>& ids);

    /// As if the user had selected those rows, or clicked that one.
    void pick(const QList<CombatantId>& ids);
    void clickCombatant(CombatantId id, Qt::KeyboardModifiers held);

    /// Beside a map the columns are narrow, and the effects show only if there is room left.
    void setNarrow(bool isNarrow);
    int narrowWidth() const;

signals:
    void commandWanted(const kostka::combat::Command& command);

    /// The user changed the selection, or clicked it again.
    void selectionEdited();
    void combatantClicked(Qt::KeyboardModifiers held);

    /// A digit was typed over the rows: the beginning of an amount.
    void digitTyped(const QString& digit);
    void enterPressed();
    void escapePressed();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) override;
    QItemSelectionModel::SelectionFlags selectionCommand(const QModelIndex& index, const QEvent* event) const override;

private:
    void sizeColumns();
    void makeRoomForNames();
    void selectPlaces(const QList<RingPlace>& places);

    /// Gap n lies above row n.
    int gapAt(QPoint point) const;
    void moveSelectionTo(int gap);

    OrderModel* m_model;
    int m_widestName = 0;
    bool m_isRefilling = false;
    bool m_isNarrow = false;
    Aiming m_aiming = Aiming::Off;
    std::optional<QPoint> m_pressedAt;
    std::optional<int> m_dropGap;
};

} // namespace kostka::combat
