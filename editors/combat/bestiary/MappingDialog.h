#pragma once

#include "libgame/combat/bestiary/import/csv/CsvMapping.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QTableWidget;

namespace kostka::combat {

/// Shows how a table will be read, and lets the user correct it. Deletes itself when it closes.
class MappingDialog : public QDialog
{
    Q_OBJECT

public:
    MappingDialog(const CsvTable& table, CsvMapping mapping, QWidget* parent);

    const CsvMapping& mapping() const { return m_mapping; }

private:
    QLayout* makeOptions();
    void makeChoosers();
    void refresh();
    void showCells();
    void showResult();

    CsvTable m_sample; ///< the first rows
    CsvMapping m_mapping;
    QList<QComboBox*> m_choosers;
    QTableWidget* m_cells;
    QTableWidget* m_result;
    QComboBox* m_dexterity;
    QLabel* m_remarks;
    QPushButton* m_accept = nullptr;
};

} // namespace kostka::combat
