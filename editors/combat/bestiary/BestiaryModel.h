#pragma once

#include "editors/combat/bestiary/BestiaryStore.h"

#include <QAbstractTableModel>

namespace kostka::combat {

/// The creatures that a search finds. A row is only an index, so a keystroke builds nothing.
class BestiaryModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    enum Column { Name, Rating, Kind, ColumnCount };

    using QAbstractTableModel::QAbstractTableModel;

    /// Returns the count that the query ends in, if any.
    std::optional<int> showMatches(const BestiarySnapshot& catalogue, const QString& query,
                                   const CreatureFilter& filter = {});

    /// Indexes into the catalogue's creatures.
    const QList<qsizetype>& rows() const { return m_rows; }

    const Creature& creatureAt(int row) const { return m_catalogue.creatures[m_rows[row]]; }

    /// -1 if it is not listed.
    int rowOf(const Creature& creature) const;

    void retranslate() { emit headerDataChanged(Qt::Horizontal, 0, ColumnCount - 1); }

    int rowCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : int(m_rows.size()); }
    int columnCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : ColumnCount; }
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    BestiarySnapshot m_catalogue;
    QList<qsizetype> m_rows;
};

} // namespace kostka::combat
