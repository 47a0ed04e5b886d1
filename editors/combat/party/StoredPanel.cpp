#include "editors/combat/party/StoredPanel.h"

#include "editors/common/Art.h"
#include "editors/common/widgets/Actions.h"
#include "editors/common/widgets/Retranslation.h"
#include "editors/common/widgets/Spoken.h"
#include "libgame/combat/Badges.h"

#include <QAction>
#include <QBoxLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QToolButton>

namespace kostka::combat {

StoredPanel::StoredPanel(const CombatDocument& document, RunCommand run)
    : m_document(document)
    , m_run(std::move(run))
    , m_list(new QListWidget)
    , m_name(new QLineEdit)
    , m_load(makeAction(this, {"load", translate("CombatTab", "Load"), "open"}, [this] { fetch(false); }))
    , m_join(makeAction(this, {"reinforce", translate("CombatTab", "Join the Running Fight"), "add"},
                        [this] { fetch(true); }))
    , m_forget(makeAction(this, {"forget", translate("CombatTab", "Delete"), "remove"},
                          [this] { m_run(Forget{current()->kind, current()->name}); }))
{
    m_list->setObjectName("stored");
    m_list->setIconSize({22, 22});
    m_list->setAlternatingRowColors(true);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_name->setObjectName("stored-name");
    setSpokenName(m_name, translate("CombatTab", "Name"));
    setSpokenName(m_list, translate("CombatTab", "Saved parties and encounters"));

    auto* chosen = new QHBoxLayout;
    chosen->addWidget(makeWideButton(m_load));
    chosen->addWidget(makeButton(m_join, Qt::ToolButtonIconOnly));
    chosen->addWidget(makeButton(m_forget, Qt::ToolButtonIconOnly));

    const auto storing = [this](const ActionSpec& spec, StoredKind kind) {
        return makeWideButton(makeAction(this, spec, [this, kind] { store(kind); }));
    };

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_list);
    layout->addLayout(chosen);
    layout->addSpacing(8);
    layout->addWidget(m_name);
    layout->addWidget(storing({"save-party", translate("CombatTab", "Save the Party"), "person"}, StoredKind::Party));
    layout->addWidget(
        storing({"prepare", translate("CombatTab", "Put the Monsters Aside"), "monster"}, StoredKind::Prepared));
    layout->addWidget(storing({"pause", translate("CombatTab", "Pause the Fight"), "hold"}, StoredKind::Paused));

    connect(m_list, &QListWidget::currentRowChanged, this, &StoredPanel::enableActions);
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
    while (m_list->count() > stored.size())
        delete m_list->takeItem(m_list->count() - 1);

    for (int row = 0; row < stored.size(); ++row) {
        const Stored& entry = stored[row];
        QListWidgetItem* item = row < m_list->count() ? m_list->item(row) : new QListWidgetItem(m_list);

        item->setText(entry.name + u'\n' + noteOn(entry, m_document.fight()).toString());
        item->setToolTip(titleOf(entry.kind).toString());
        item->setIcon(icon(entry.kind == StoredKind::Party      ? "person"
                           : entry.kind == StoredKind::Prepared ? "monster"
                                                                : "hold"));
    }
    enableActions();
}

void StoredPanel::enableActions()
{
    const Stored* entry = current();

    m_load->setEnabled(entry != nullptr);
    m_forget->setEnabled(entry != nullptr);
    m_join->setEnabled(entry && entry->kind == StoredKind::Prepared && m_document.fight().hasStarted());
}

} // namespace kostka::combat
