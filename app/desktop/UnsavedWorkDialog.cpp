#include "app/desktop/UnsavedWorkDialog.h"

#include "editors/common/widgets/Labels.h"
#include "editors/common/widgets/Spoken.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QTreeWidget>

namespace kostka {
namespace {

enum EntryColumn { KindColumn, FileColumn, SummaryColumn, ChangesColumn, SizeColumn, TimeColumn };

/// Sorts by the figure that a column's words stand for.
class EntryRow : public QTreeWidgetItem
{
public:
    size_t index = 0;

    void setFigure(int column, qint64 figure, const QString& words)
    {
        setText(column, words);
        setData(column, Qt::UserRole, figure);
        setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
    }

    bool operator<(const QTreeWidgetItem& other) const override
    {
        const int column = treeWidget()->sortColumn();
        const QVariant figure = data(column, Qt::UserRole);
        return figure.isValid() ? figure.toLongLong() < other.data(column, Qt::UserRole).toLongLong()
                                : QTreeWidgetItem::operator<(other);
    }
};

QString titleOfKind(const UnsavedWork::Entry& entry, const std::vector<WorkKind>& kinds)
{
    const auto kind = std::ranges::find(kinds, entry.kind, &WorkKind::key);
    return kind == kinds.end() ? entry.kind : kind->title.toString();
}

QString shortTime(const QDateTime& time)
{
    return QLocale().toString(time, QLocale::ShortFormat);
}

} // namespace

QString describeEntry(const UnsavedWork::Entry& entry, const std::vector<WorkKind>& kinds)
{
    QStringList parts{QFileInfo(entry.header.path).fileName(), entry.header.summary.simplified()};
    parts.removeAll(QString());
    if (parts.isEmpty())
        parts << translate("FileMenu", "Untitled").toString();
    return QString("%1: %2 (%3)").arg(titleOfKind(entry, kinds), parts.join(" – "), shortTime(entry.time));
}

UnsavedWorkDialog::UnsavedWorkDialog(const UnsavedWork& unsavedWork, const std::vector<WorkKind>& kinds,
                                     const std::function<void(const UnsavedWork::Entry&)>& bringBack, QWidget* parent)
    : QDialog(parent)
    , m_entries(unsavedWork.entries())
    , m_table(new QTreeWidget)
    , m_failure(makeLabel())
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(translate("UnsavedWork", "Unsaved Work").toString());
    resize(parent->size() * 0.8);
    fillTable(kinds);
    m_failure->setWordWrap(true);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QPushButton* restore =
        buttons->addButton(translate("UnsavedWork", "Bring Back").toString(), QDialogButtonBox::AcceptRole);
    QPushButton* trash =
        buttons->addButton(translate("UnsavedWork", "Move to the Trash").toString(), QDialogButtonBox::ActionRole);

    trash->setAutoDefault(false);
    trash->setObjectName("trash");
    trash->setShortcut(QKeySequence::Delete);

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_table);
    layout->addWidget(m_failure);
    layout->addWidget(buttons);

    connect(m_table, &QTreeWidget::itemSelectionChanged, this, [=, this] {
        restore->setEnabled(m_table->selectedItems().size() == 1);
        trash->setEnabled(!m_table->selectedItems().isEmpty());
    });
    connect(m_table, &QTreeWidget::itemDoubleClicked, restore, &QPushButton::click);
    connect(trash, &QPushButton::clicked, this, &UnsavedWorkDialog::trashSelected);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(restore, &QPushButton::clicked, this, [=, this] {
        accept();
        bringBack(m_entries[static_cast<EntryRow*>(m_table->selectedItems().constFirst())->index]);
    });

    restore->setDefault(true);
    restore->setEnabled(false);
    m_table->setCurrentItem(m_table->topLevelItem(0));
}

void UnsavedWorkDialog::fillTable(const std::vector<WorkKind>& kinds)
{
    QStringList headings;
    for (const Text& heading :
         {translate("UnsavedWork", "Kind"), translate("UnsavedWork", "File"), translate("UnsavedWork", "Holds"),
          translate("UnsavedWork", "Changes"), translate("UnsavedWork", "Size"), translate("UnsavedWork", "Put aside")})
        headings << heading.toString();

    m_table->setObjectName("unsaved-entries");
    setSpokenName(m_table, translate("UnsavedWork", "Unsaved Work"));
    m_table->setHeaderLabels(headings);
    m_table->setRootIsDecorated(false);
    m_table->setUniformRowHeights(true);
    m_table->setSelectionMode(QAbstractItemView::ExtendedSelection);

    for (size_t index = 0; index < m_entries.size(); ++index) {
        const UnsavedWork::Entry& entry = m_entries[index];
        const int changes = entry.header.changes;

        auto* row = new EntryRow;
        row->index = index;
        row->setText(KindColumn, titleOfKind(entry, kinds));
        row->setText(FileColumn, QFileInfo(entry.header.path).fileName());
        row->setText(SummaryColumn, entry.header.summary.simplified());
        row->setFigure(ChangesColumn, changes, changes > 0 ? QLocale().toString(changes) : QString());
        row->setFigure(SizeColumn, entry.size, QLocale().formattedDataSize(entry.size, 0));
        row->setFigure(TimeColumn, entry.time.toMSecsSinceEpoch(), shortTime(entry.time));
        m_table->addTopLevelItem(row);
    }

    m_table->header()->setStretchLastSection(false);
    m_table->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_table->header()->setSectionResizeMode(SummaryColumn, QHeaderView::Stretch);
    m_table->sortByColumn(TimeColumn, Qt::DescendingOrder);
    m_table->setSortingEnabled(true);
}

void UnsavedWorkDialog::trashSelected()
{
    for (QTreeWidgetItem* row : m_table->selectedItems()) {
        QFile file(m_entries[static_cast<EntryRow*>(row)->index].file);
        if (file.moveToTrash()) {
            delete row;
        } else {
            const Text cause =
                translate("UnsavedWork", "The file cannot be moved to the trash: %1").arg(file.errorString());
            m_failure->setText(Error{cause, file.fileName()}.message());
        }
    }
}

} // namespace kostka
