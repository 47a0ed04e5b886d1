#pragma once

#include "libgame/combat/Table.h"

#include <QWidget>

class QComboBox;
class QSpinBox;

namespace kostka::combat {

/// For whom the encounter is rated: the characters in the fight, a saved party, or so many of one level.
class PartyChooser : public QWidget
{
    Q_OBJECT

public:
    PartyChooser();

    void showTable(const Table& table);
    QList<int> levels() const;

signals:
    void edited();

private:
    bool isTyped() const;
    void showSpinBoxes();

    QComboBox* m_choice;
    QSpinBox* m_size;
    QSpinBox* m_level;
    QList<QList<int>> m_levels; ///< for each entry but the last
    QStringList m_names;        ///< likewise; empty for those in the fight
};

} // namespace kostka::combat
