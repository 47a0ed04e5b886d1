#pragma once

#include "libgame/combat/Badges.h"
#include "libgame/combat/commands/Commands.h"

#include <QAbstractTableModel>
#include <QIcon>

namespace kostka::combat {

/// A row for each of rowsOf(). It also holds the ticks of those who saved against the next damage.
class OrderModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    enum Column { Initiative, Name, HitPoints, Saved, ArmorClass, Effects, ColumnCount };

    using QAbstractTableModel::QAbstractTableModel;

    void showEncounter(const Encounter& encounter);

    const Encounter& encounter() const { return m_encounter; }
    const QList<RingPlace>& places() const { return m_places; }

    /// Null in an effect's row.
    const Combatant* combatantAt(int row) const;

    QList<Badge> badgesWithNote(CombatantId id) const;

    const QList<CombatantId>& saved() const { return m_saved; }
    void clearSaved();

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
    QVariant decoration(int row, Column column) const;
    QString badgeList(CombatantId id) const;
    QString badgesExplained(CombatantId id) const;

    Encounter m_encounter;
    QList<RingPlace> m_places;
    QList<CombatantId> m_saved;
};

} // namespace kostka::combat
