#include "editors/dungeon/FindingsList.h"

#include "editors/common/Art.h"
#include "libgame/dungeon/analysis/Problems.h"

namespace kostka::dungeon {

/// Rows are put into words only when they are shown, as there may be thousands.
class FindingsList::Model : public QAbstractListModel
{
public:
    Model(const Text& ifEmpty, QObject* parent)
        : QAbstractListModel(parent)
        , m_ifEmpty(ifEmpty)
    {}

    const std::vector<Row>& findings() const { return m_findings; }

    void show(const Adventure& adventure, std::vector<Row> findings)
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
        if (!index.isValid())
            return {};
        if (m_findings.empty())
            return role == Qt::DisplayRole ? m_ifEmpty.toString() : QVariant();

        const Row& finding = m_findings[size_t(index.row())];
        if (role == Qt::DecorationRole)
            return icon(finding.icon);
        if (role != Qt::DisplayRole && role != Qt::ToolTipRole)
            return {};

        const Text place = finding.location ? whereIs(m_adventure, *finding.location) : Text();
        const QString words =
            (place.isEmpty() ? finding.text : Text::verbatim("%1 (%2)").arg(finding.text).arg(place)).toString();
        return role == Qt::ToolTipRole ? "<p>" + words.toHtmlEscaped() + "</p>" : words;
    }

private:
    Text m_ifEmpty;
    Adventure m_adventure;
    std::vector<Row> m_findings;
};

FindingsList::FindingsList(EditingContext& editing, const QString& name, const Text& ifEmpty)
    : m_editing(editing)
    , m_model(new Model(ifEmpty, this))
{
    setObjectName(name);
    setModel(m_model);
    setUniformItemSizes(true);
    setIconSize(QSize(1, 1) * fontMetrics().height());
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMinimumHeight(2 * fontMetrics().lineSpacing());

    const auto goThere = [this](const QModelIndex& index) { choose(index.row()); };
    connect(this, &QListView::clicked, this, goThere);
    connect(this, &QListView::activated, this, goThere);
}

void FindingsList::showRows(std::vector<Row> rows)
{
    const int row = currentIndex().row();

    m_model->show(m_editing.adventure(), std::move(rows));
    if (row >= 0 && count() > 0)
        setCurrentIndex(m_model->index(std::min(row, count() - 1)));
}

int FindingsList::count() const
{
    return int(m_model->findings().size());
}

void FindingsList::choose(int row)
{
    if (row >= count())
        return;

    setCurrentIndex(m_model->index(row));
    if (const auto location = m_model->findings()[size_t(row)].location)
        m_editing.reveal(*location);
}

} // namespace kostka::dungeon
