#pragma once

#include "editors/combat/CombatDocument.h"

#include <QWidget>

class QLineEdit;
class QListWidget;

namespace kostka::combat {

/// Saved parties, prepared encounters with their difficulty, and paused fights.
class StoredPanel : public QWidget
{
    Q_OBJECT

public:
    StoredPanel(const CombatDocument& document, RunCommand run);

protected:
    void showEvent(QShowEvent* event) override;

private:
    const Stored* current() const;
    void store(StoredKind kind);
    void fetch(bool joins);
    void showEntries();
    void enableActions();

    const CombatDocument& m_document;
    RunCommand m_run;
    QListWidget* m_list;
    QLineEdit* m_name;
    QAction* m_load;
    QAction* m_join;
    QAction* m_forget;
};

} // namespace kostka::combat
