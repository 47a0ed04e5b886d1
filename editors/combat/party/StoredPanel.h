#pragma once

#include "editors/combat/CombatDocument.h"

#include <QWidget>

class QLineEdit;
class QListWidget;
class QTextBrowser;

namespace kostka::combat {

/// Saved parties, prepared encounters with their difficulty, and paused fights.
class StoredPanel : public QWidget
{
    Q_OBJECT

public:
    StoredPanel(const CombatDocument& document, RunCommand run, QAction* build);

signals:
    void editWanted(const QString& name);

protected:
    void showEvent(QShowEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    const Stored* current() const;
    void store(StoredKind kind);
    void fetch(bool joins);
    void showEntries();
    void showCurrent();

    const CombatDocument& m_document;
    RunCommand m_run;
    QListWidget* m_list;
    QTextBrowser* m_preview;
    QLineEdit* m_name;
    QAction* m_load;
    QAction* m_join;
    QAction* m_forget;
    QAction* m_edit;
};

} // namespace kostka::combat
