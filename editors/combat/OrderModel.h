#pragma once

#include "libgame/combat/Commands.h"

#include <QAbstractTableModel>

namespace kostka::combat {

/// The ring from the top of the round, then whoever is delaying.
class OrderModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    enum Column { Initiative, Name, HitPoints, ArmorClass, Effects, ColumnCount };

    using QAbstractTableModel::QAbstractTableModel;

    void showEncounter(const Encounter& encounter);

    const Encounter& encounter() const { return m_encounter; }
    const QList<Place>& places() const { return m_places; }

    /// Null in an effect's row.
    const Combatant* combatantAt(int row) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

signals:
    /// A cell was edited. The model changes only when the encounter does.
    void commandWanted(const kostka::combat::Command& command);

private:
    QVariant combatantCell(const Combatant& combatant, Column column) const;
    QVariant effectCell(const Effect& effect, Column column) const;

    Encounter m_encounter;
    QList<Place> m_places;
};

/// "Poison 3": the effect and the rounds that it has left.
QString chipText(const Effect& effect);

} // namespace kostka::combat
