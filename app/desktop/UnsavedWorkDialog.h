#pragma once

#include "editors/common/storage/KeptWork.h"

#include <QDialog>

class QLabel;
class QTreeWidget;

namespace kostka {

/// One line that says what an entry holds.
QString describeEntry(const UnsavedWork::Entry& entry, const std::vector<WorkKind>& kinds);

/// All of Unsaved Work as a table, from which entries are brought back or deleted. It deletes itself on closing.
class UnsavedWorkDialog : public QDialog
{
public:
    UnsavedWorkDialog(const UnsavedWork& unsavedWork, const std::vector<WorkKind>& kinds,
                      const std::function<void(const UnsavedWork::Entry&)>& bringBack, QWidget* parent);

private:
    void fillTable(const std::vector<WorkKind>& kinds);
    void trashSelected();

    std::vector<UnsavedWork::Entry> m_entries;
    QTreeWidget* m_table;
    QLabel* m_failure;
};

} // namespace kostka
