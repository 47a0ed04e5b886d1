#include "editors/combat/party/StoredPanel.h"

#include "editors/combat/builder/StoredPreview.h"
#include "editors/common/Art.h"
#include "editors/common/widgets/Actions.h"
#include "editors/common/widgets/Retranslation.h"
#include "editors/common/widgets/Spoken.h"
#include "libgame/combat/Badges.h"

#include <QAction>
#include <QBoxLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QMouseEvent>
#include <QStyledItemDelegate>
#include <QTextBrowser>
#include <QToolButton>

namespace kostka::combat {

namespace {

/// Paints at the end of each row the icon that loads it.
class LoadIconDelegate : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    static QRect buttonOf(const QRect& row)
    {
        constexpr int width = 30;
        return {row.right() - width, row.top(), width, row.height()};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        QStyleOptionViewItem words = option;
        words.rect.setRight(buttonOf(option.rect).left() - 1);
        QStyledItemDelegate::paint(painter, words, index);
        icon("play").paint(painter, buttonOf(option.rect).adjusted(5, 0, -5, 0));
    }
};

} // namespace

StoredPanel::StoredPanel(const CombatDocument& document, RunCommand run, QAction* build)
    : m_document(document)
    , m_run(std::move(run))
    , m_list(new QListWidget)
    , m_preview(new QTextBrowser)
    , m_name(new QLineEdit)
    , m_load(makeAction(this, {"load", translate("CombatTab", "Load"), "play"}, [this] { fetch(false); }))
    , m_join(makeAction(this, {"reinforce", translate("CombatTab", "Join the Running Fight"), "add"},
                        [this] { fetch(true); }))
    , m_forget(makeAction(this, {"forget", translate("CombatTab", "Delete"), "remove"},
                          [this] { m_run(Forget{current()->kind, current()->name}); }))
    , m_edit(makeAction(this, {"edit-encounter", translate("CombatTab", "Edit the Encounter"), "draw"},
                        [this] { emit editWanted(current()->name); }))
{
    m_list->setObjectName("stored");
    m_list->setIconSize({22, 22});
    m_list->setAlternatingRowColors(true);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setItemDelegate(new LoadIconDelegate(m_list));
    m_list->viewport()->installEventFilter(this);
    m_preview->setObjectName("stored-preview");
    m_preview->setTabChangesFocus(true);
    setSpokenName(m_preview, translate("CombatTab", "What the saved entry holds"));
    m_name->setObjectName("stored-name");
    setSpokenName(m_name, translate("CombatTab", "Name"));
    setSpokenName(m_list, translate("CombatTab", "Saved parties and encounters"));

    auto* chosen = new QHBoxLayout;
    chosen->addWidget(makeWideButton(m_load));
    chosen->addWidget(makeButton(m_edit, Qt::ToolButtonIconOnly));
    chosen->addWidget(makeButton(m_join, Qt::ToolButtonIconOnly));
    chosen->addWidget(makeButton(m_forget, Qt::ToolButtonIconOnly));

    const auto storing = [this](const ActionSpec& spec, StoredKind kind) {
        return makeWideButton(makeAction(this, spec, [this, kind] { store(kind); }));
    };

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(makeWideButton(build));
    layout->addWidget(m_list, 1);
    layout->addWidget(m_preview, 1);
    layout->addLayout(chosen);
    layout->addSpacing(8);
    layout->addWidget(m_name);
    layout->addWidget(storing({"save-party", translate("CombatTab", "Save the Party"), "person"}, StoredKind::Party));
    layout->addWidget(
        storing({"prepare", translate("CombatTab", "Put the Monsters Aside"), "monster"}, StoredKind::Prepared));
    layout->addWidget(storing({"pause", translate("CombatTab", "Pause the Fight"), "hold"}, StoredKind::Paused));

    connect(m_list, &QListWidget::currentRowChanged, this, &StoredPanel::showCurrent);
    connect(m_list, &QListWidget::activated, m_load, &QAction::trigger);
    connect(&document, &Document::changed, this, &StoredPanel::showEntries);
    keepTranslated(this, [this] {
        m_name->setPlaceholderText(tr("Name to save under (optional)"));
        showEntries();
    });
}

void StoredPanel::showEvent(QShowEvent* /*event*/)
{
    showEntries();
}

/// A click on a row's icon loads it. The second half of a double click must not load it again.
bool StoredPanel::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() != QEvent::MouseButtonPress && event->type() != QEvent::MouseButtonDblClick)
        return QWidget::eventFilter(watched, event);

    const auto* click = static_cast<QMouseEvent*>(event);
    const QModelIndex index = m_list->indexAt(click->pos());
    if (click->button() != Qt::LeftButton || !index.isValid() ||
        !LoadIconDelegate::buttonOf(m_list->visualRect(index)).contains(click->pos()))
        return false;

    if (event->type() == QEvent::MouseButtonPress) {
        m_list->setCurrentIndex(index);
        fetch(false);
    }
    return true;
}

const Stored* StoredPanel::current() const
{
    const QList<Stored>& stored = m_document.state().stored;
    return m_list->currentRow() >= 0 && m_list->currentRow() < stored.size() ? &stored[m_list->currentRow()] : nullptr;
}

void StoredPanel::store(StoredKind kind)
{
    if (m_run(Store{kind, m_name->text()})) {
        m_name->clear();
        m_list->setCurrentRow(m_list->count() - 1);
    }
}

void StoredPanel::fetch(bool joins)
{
    m_run(Fetch{current()->kind, current()->name, joins});
}

void StoredPanel::showEntries()
{
    if (!isVisible())
        return;

    // The items are kept, because one of them may be in the middle of being activated.
    const QList<Stored>& stored = m_document.state().stored;
    const bool hasGrown = stored.size() > m_list->count();
    while (m_list->count() > stored.size())
        delete m_list->takeItem(m_list->count() - 1);

    for (int row = 0; row < stored.size(); ++row) {
        const Stored& entry = stored[row];
        QListWidgetItem* item = row < m_list->count() ? m_list->item(row) : new QListWidgetItem(m_list);

        const QString note = noteOn(entry, m_document.fight()).toString();
        item->setText(entry.name + u'\n' + (note == entry.name ? titleOf(entry.kind).toString() : note));
        item->setToolTip(titleOf(entry.kind).toString());
        item->setIcon(icon(entry.kind == StoredKind::Party      ? "person"
                           : entry.kind == StoredKind::Prepared ? "monster"
                                                                : "hold"));
    }

    if (hasGrown)
        m_list->setCurrentRow(m_list->count() - 1);
    showCurrent();
}

void StoredPanel::showCurrent()
{
    const Stored* entry = current();

    m_preview->setVisible(entry != nullptr);
    if (entry)
        m_preview->setHtml(previewOf(*entry));

    m_edit->setEnabled(entry && entry->kind == StoredKind::Prepared);
    m_load->setEnabled(entry != nullptr);
    m_forget->setEnabled(entry != nullptr);
    m_join->setEnabled(entry && entry->kind == StoredKind::Prepared && m_document.fight().hasStarted());
}

} // namespace kostka::combat
