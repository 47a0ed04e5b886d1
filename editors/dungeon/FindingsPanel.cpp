#include "editors/dungeon/FindingsPanel.h"

#include "editors/common/widgets/Actions.h"
#include "editors/common/widgets/Labels.h"
#include "editors/common/widgets/Retranslation.h"
#include "editors/common/widgets/Spoken.h"
#include "editors/dungeon/FindingsList.h"
#include "editors/dungeon/solver/ProofPanel.h"

#include <QAction>
#include <QMenu>
#include <QToolButton>

using namespace std::chrono_literals;

namespace kostka::dungeon {

FindingsPanel::FindingsPanel(EditingContext& editing)
    : m_editing(editing)
    , m_problemList(new FindingsList(editing, "problems", translate("DungeonTab", "No problems found.")))
    , m_referenceList(new FindingsList(editing, "references", translate("DungeonTab", "Nothing refers to it.")))
    , m_proof(new ProofPanel(editing))
    , m_menu(makeMenu(this, {"problems-menu", translate("DungeonTab", "Problems"), "warning"}))
{
    setObjectName("findings");
    setDocumentMode(true);
    setSpokenName(m_problemList, translate("DungeonTab", "Problems"));
    setSpokenName(m_referenceList, translate("DungeonTab", "References"));
    addTab(m_problemList, {});
    addTab(m_referenceList, {});
    addTab(m_proof, {});
    setTabVisible(1, false);

    m_next =
        makeAction(this, {"next-problem", translate("DungeonTab", "Next Problem"), "warning", {Qt::Key_F8}}, [this] {
            const int row = (m_problemList->currentIndex().row() + 1) % int(m_problems.size());
            setCurrentWidget(m_problemList);
            m_problemList->choose(row);
        });
    m_fix = makeAction(this, {"fix", translate("DungeonTab", "Fix"), "fix", {QKeyCombination(Qt::CTRL, Qt::Key_F8)}},
                       [this] {
                           const Problem problem = *chosenProblem();
                           m_editing.editAdventure({problem.fixTitle}, problem.fix);
                       });

    m_menu->addActions({m_next, m_fix});
    QToolButton* fix = makeButton(m_fix);
    fix->setIconSize({16, 16});
    setCornerWidget(fix);

    m_lull.setSingleShot(true);
    m_lull.start(200ms);
    connect(&m_lull, &QTimer::timeout, this, &FindingsPanel::check);
    connect(&editing.document(), &Document::changed, this, [this] {
        ++m_edits;
        m_lull.start();
        refresh();
    });
    connect(&editing.document(), &Document::replaced, this, [this] { setTabVisible(1, false); });
    connect(&editing, &EditingContext::referencesWanted, this, &FindingsPanel::showReferences);
    connect(m_problemList->selectionModel(), &QItemSelectionModel::currentChanged, this, &FindingsPanel::refresh);
    connect(m_proof, &ProofPanel::begun, this, [this] { setCurrentWidget(m_proof); });
    connect(this, &QTabWidget::currentChanged, fix, [this, fix] { fix->setVisible(currentWidget() == m_problemList); });
    keepTranslated(this, [this] { refresh(); });
}

QSize FindingsPanel::sizeHint() const
{
    return {QTabWidget::sizeHint().width(), 6 * fontMetrics().lineSpacing()};
}

void FindingsPanel::check()
{
    m_checker.start(
        [adventure = m_editing.adventure()](const std::stop_token& stop) { return findProblems(adventure, stop); },
        [this, edits = m_edits](const std::vector<Problem>& problems) {
            if (edits == m_edits)
                showProblems(problems);
        });
}

void FindingsPanel::showProblems(const std::vector<Problem>& problems)
{
    std::vector<FindingsList::Row> findings;
    for (const Problem& problem : problems)
        findings.push_back({problem.location, problem.text, problem.severity == Severity::Error ? "error" : "warning"});

    m_problems = problems;
    m_checked = m_edits;
    m_problemList->showRows(findings);
    refresh();
}

void FindingsPanel::showReferences(const Subject& subject)
{
    std::vector<FindingsList::Row> findings;
    for (const Reference& reference : findReferences(m_editing.adventure(), m_editing.mapId(), subject))
        findings.push_back({reference.location, reference.text, "wire"});

    m_referenceList->showRows(findings);
    setTabVisible(1, true);
    setCurrentIndex(1);
    refresh();
}

const Problem* FindingsPanel::chosenProblem() const
{
    const auto row = size_t(m_problemList->currentIndex().row());
    return row < m_problems.size() ? &m_problems[row] : nullptr;
}

void FindingsPanel::refresh()
{
    const Problem* problem = chosenProblem();
    const bool hasFix = problem && problem->fix;

    m_next->setEnabled(!m_problems.empty());
    m_fix->setEnabled(hasFix && isUpToDate());
    m_fix->setText((hasFix ? problem->fixTitle : translate("DungeonTab", "Fix")).toString());

    setTabTitle(this, 0, translate("DungeonTab", "Problems (%1)").arg(std::ssize(m_problems)));
    setTabTitle(this, 1, translate("DungeonTab", "References (%1)").arg(m_referenceList->count()));
    setTabTitle(this, 2, translate("DungeonTab", "Walkthrough"));
}

} // namespace kostka::dungeon
