#pragma once

#include "editors/common/BackgroundTask.h"
#include "editors/dungeon/EditingContext.h"
#include "libgame/dungeon/analysis/Problems.h"

#include <QTabWidget>

class QMenu;

namespace kostka::dungeon {

class FindingsList;
class ProofPanel;

/// The adventure's problems, which are looked for after every edit; the references that were last asked for; and the
/// walkthrough.
class FindingsPanel : public QTabWidget
{
    Q_OBJECT

public:
    explicit FindingsPanel(EditingContext& editing);

    QSize sizeHint() const override;

    /// Whether the list is that of the adventure as it is now.
    bool isUpToDate() const { return m_checked == m_edits; }

    ProofPanel& proof() const { return *m_proof; }

    /// For the Tools menu.
    QMenu* menu() const { return m_menu; }

private:
    void check();
    void showProblems(const std::vector<Problem>& problems);
    void showReferences(const Subject& subject);
    const Problem* chosenProblem() const;
    void refresh();

    EditingContext& m_editing;
    std::vector<Problem> m_problems;
    int m_edits = 0;
    int m_checked = -1; ///< how many edits the list has seen
    QTimer m_lull;
    BackgroundTask m_checker;

    FindingsList* m_problemList;
    FindingsList* m_referenceList;
    ProofPanel* m_proof;
    QMenu* m_menu;
    QAction* m_next = nullptr;
    QAction* m_fix = nullptr;
};

} // namespace kostka::dungeon
