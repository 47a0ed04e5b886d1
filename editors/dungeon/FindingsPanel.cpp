#include "editors/dungeon/FindingsPanel.h"

#include "editors/common/Art.h"
#include "editors/common/Widgets.h"

#include <QAction>
#include <QListView>
#include <QMenu>
#include <QToolButton>

using namespace std::chrono_literals;

namespace kostka::dungeon {

/// Rows are put into words only when they are shown, as there may be thousands.
class FindingsModel : public QAbstractListModel
{
public:
    struct Finding
    {
        Location location;
        Text text;
        QString icon;
    };

    FindingsModel(const Text& ifEmpty, QObject* parent)
        : QAbstractListModel(parent)
        , m_ifEmpty(ifEmpty)
    {}

    const std::vector<Finding>& findings() const { return m_findings; }

    void show(const Adventure& adventure, std::vector<Finding> findings)
    {
        beginResetModel();
        m_adventure = adventure;
        m_findings = std::move(findings);
        endResetModel();
    }

    int rowCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : std::max(1, int(m_findings.size()));
    }

    Qt::ItemFlags flags(const QModelIndex& index) const override
    {
        return m_findings.empty() ? Qt::NoItemFlags : QAbstractListModel::flags(index);
    }

    QVariant data(const QModelIndex& index, int role) const override
    {
        if (m_findings.empty())
            return role == Qt::DisplayRole ? m_ifEmpty.toString() : QVariant();

        const Finding& finding = m_findings[size_t(index.row())];
        if (role == Qt::DecorationRole)
            return icon(finding.icon);
        if (role != Qt::DisplayRole && role != Qt::ToolTipRole)
            return {};

        const Text place = whereIs(m_adventure, finding.location);
        const QString words =
            (place.isEmpty() ? finding.text : Text::verbatim("%1 (%2)").arg(finding.text).arg(place)).toString();
        return role == Qt::ToolTipRole ? "<p>" + words.toHtmlEscaped() + "</p>" : words;
    }

private:
    Text m_ifEmpty;
    Adventure m_adventure;
    std::vector<Finding> m_findings;
};

FindingsPanel::FindingsPanel(Workbench& bench)
    : m_bench(bench)
    , m_problemModel(new FindingsModel(translate("DungeonTab", "No problems found."), this))
    , m_referenceModel(new FindingsModel(translate("DungeonTab", "Nothing refers to it."), this))
    , m_problemList(makeList("problems", m_problemModel))
    , m_menu(makeMenu(this, {"problems-menu", translate("DungeonTab", "Problems"), "warning"}))
{
    setObjectName("findings");
    setDocumentMode(true);
    addTab(m_problemList, {});
    addTab(makeList("references", m_referenceModel), {});
    setTabVisible(1, false);

    m_next =
        makeAction(this, {"next-problem", translate("DungeonTab", "Next Problem"), "warning", {Qt::Key_F8}}, [this] {
            const int row = (m_problemList->currentIndex().row() + 1) % int(m_problems.size());
            setCurrentWidget(m_problemList);
            m_problemList->setCurrentIndex(m_problemModel->index(row));
            m_bench.reveal(m_problems[size_t(row)].location);
        });
    m_fix = makeAction(this, {"fix", translate("DungeonTab", "Fix"), "fix", {QKeyCombination(Qt::CTRL, Qt::Key_F8)}},
                       [this] {
                           const Problem problem = *chosenProblem();
                           m_bench.editAdventure({problem.fixTitle}, problem.fix);
                       });

    m_menu->addActions({m_next, m_fix});
    QToolButton* fix = makeButton(m_fix);
    fix->setIconSize({16, 16});
    setCornerWidget(fix);

    m_lull.setSingleShot(true);
    m_lull.start(200ms);
    connect(&m_lull, &QTimer::timeout, this, &FindingsPanel::check);
    connect(&bench.document(), &Document::changed, this, [this] {
        ++m_edits;
        m_lull.start();
        refresh();
    });
    connect(&bench.document(), &Document::replaced, this, [this] { setTabVisible(1, false); });
    connect(&bench, &Workbench::referencesWanted, this, &FindingsPanel::showReferences);
    connect(m_problemList->selectionModel(), &QItemSelectionModel::currentChanged, this, &FindingsPanel::refresh);
    keepTranslated(this, [this] { refresh(); });
}

QSize FindingsPanel::sizeHint() const
{
    return {QTabWidget::sizeHint().width(), 6 * fontMetrics().lineSpacing()};
}

QListView* FindingsPanel::makeList(const QString& name, FindingsModel* model)
{
    auto* list = new QListView;
    list->setObjectName(name);
    list->setModel(model);
    list->setUniformItemSizes(true);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->setMinimumHeight(2 * fontMetrics().lineSpacing());

    const auto goThere = [this, model](const QModelIndex& index) {
        if (!model->findings().empty())
            m_bench.reveal(model->findings()[size_t(index.row())].location);
    };
    connect(list, &QListView::clicked, this, goThere);
    connect(list, &QListView::activated, this, goThere);
    return list;
}

void FindingsPanel::check()
{
    m_checker.start(
        0ms, [adventure = m_bench.adventure()](const std::stop_token& stop) { return findProblems(adventure, stop); },
        [this, edits = m_edits](const std::vector<Problem>& problems) {
            if (edits == m_edits)
                showProblems(problems);
        });
}

void FindingsPanel::showProblems(const std::vector<Problem>& problems)
{
    std::vector<FindingsModel::Finding> findings;
    for (const Problem& problem : problems)
        findings.push_back({problem.location, problem.text, problem.severity == Severity::Error ? "error" : "warning"});

    const int row = m_problemList->currentIndex().row();
    m_problems = problems;
    m_checked = m_edits;
    m_problemModel->show(m_bench.adventure(), findings);
    if (row >= 0 && !problems.empty())
        m_problemList->setCurrentIndex(m_problemModel->index(std::min(row, int(problems.size()) - 1)));
    refresh();
}

void FindingsPanel::showReferences(const Subject& subject)
{
    std::vector<FindingsModel::Finding> findings;
    for (const Reference& reference : findReferences(m_bench.adventure(), m_bench.mapId(), subject))
        findings.push_back({reference.location, reference.text, "wire"});

    m_referenceModel->show(m_bench.adventure(), findings);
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
    setTabTitle(this, 1, translate("DungeonTab", "References (%1)").arg(std::ssize(m_referenceModel->findings())));
}

} // namespace kostka::dungeon
