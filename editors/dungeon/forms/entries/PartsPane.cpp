#include "editors/dungeon/forms/entries/PartsPane.h"

#include "editors/common/widgets/Actions.h"
#include "editors/common/widgets/Inputs.h"
#include "editors/common/widgets/Retranslation.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QToolButton>
#include <QTreeWidget>

namespace kostka::dungeon {

PartsPane::PartsPane(EditingContext& editing, const QString& name, const std::vector<Text>& columns,
                     const std::vector<FieldInfo>& fields, const Form::CustomEditors& editors)
    : m_editing(editing)
    , m_buttons(new QHBoxLayout)
    , m_table(new QTreeWidget)
    , m_form(new Form(
          fields,
          [this, name](const FieldChange& change) {
              const QString field = QString("%1 %2 %3 %4").arg(name).arg(m_owner).arg(chosen()).arg(change.name());
              m_editing.tryEditAdventure(m_editing.fieldStep(translate("DungeonTab", "change of an entry"), field),
                                         [&](Adventure& adventure) { return changePart(adventure, chosen(), change); });
          },
          editors))
    , m_up(makeAction(this, {"part-up", translate("DungeonTab", "Move Up"), "up"}, [this] { shift(-1); }))
    , m_down(makeAction(this, {"part-down", translate("DungeonTab", "Move Down"), "down"}, [this] { shift(1); }))
    , m_remove(makeAction(this, {"remove-part", translate("DungeonTab", "Remove"), "remove"}, [this] {
        m_editing.editAdventure({translate("DungeonTab", "removal of an entry")},
                                [this](Adventure& adventure) { removePart(adventure, chosen()); });
    }))
{
    m_table->setObjectName(name);
    m_table->setColumnCount(int(columns.size()));
    m_table->setRootIsDecorated(false);
    m_table->setUniformRowHeights(true);
    m_table->setAllColumnsShowFocus(true);
    m_table->setIconSize({24, 24});
    m_table->header()->setStretchLastSection(false);
    m_table->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_table->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    keepTranslated(m_table, [this, columns] {
        for (int i = 0; i < std::ssize(columns); ++i)
            m_table->headerItem()->setText(i, columns[size_t(i)].toString());
        m_table->setAccessibleName(columns.front().toString());
    });

    m_buttons->setSpacing(3);
    for (QAction* action : {m_up, m_down, m_remove})
        m_buttons->addWidget(makeButton(action, Qt::ToolButtonIconOnly));

    auto* list = new QVBoxLayout;
    list->addLayout(m_buttons);
    list->addWidget(m_table, 1);

    // The table keeps its width while there is nothing to show in the form.
    QSizePolicy policy = m_form->sizePolicy();
    policy.setRetainSizeWhenHidden(true);
    m_form->setSizePolicy(policy);

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(0, 6, 0, 0);
    layout->setSpacing(10);
    layout->addLayout(list, 1);
    layout->addWidget(m_form, 1, Qt::AlignTop);

    connect(m_table, &QTreeWidget::currentItemChanged, this, &PartsPane::showChosen);
}

void PartsPane::showOwner(int owner)
{
    const int row = std::exchange(m_owner, owner) == owner ? chosen() : 0;
    {
        // Rows are kept, so that the table does not scroll at each edit.
        const QSignalBlocker quiet(m_table);
        const std::vector<PartRow> shown = rows();
        while (m_table->topLevelItemCount() > std::ssize(shown))
            delete m_table->takeTopLevelItem(m_table->topLevelItemCount() - 1);

        int index = 0;
        for (const auto& [cells, thumbnail] : shown) {
            QTreeWidgetItem* item =
                index < m_table->topLevelItemCount() ? m_table->topLevelItem(index) : new QTreeWidgetItem(m_table);
            item->setIcon(0, thumbnail);
            for (int column = 0; column < cells.size(); ++column)
                item->setText(column, cells[column]);
            ++index;
        }
        choose(std::min(std::max(row, 0), index - 1));
    }
    showChosen();
}

QBoxLayout* PartsPane::columns() const
{
    return static_cast<QBoxLayout*>(layout());
}

void PartsPane::setAdder(QWidget* adder)
{
    m_buttons->insertWidget(0, adder, 1);
}

void PartsPane::add(const Text& step, const std::function<void(Adventure&)>& append)
{
    m_editing.editAdventure({step}, append);
    choose(m_table->topLevelItemCount() - 1);
}

void PartsPane::focusForm()
{
    fieldsIn(*m_form).constFirst()->setFocus(Qt::TabFocusReason);
}

int PartsPane::chosen() const
{
    return m_table->currentIndex().row();
}

void PartsPane::choose(int row)
{
    m_table->setCurrentItem(m_table->topLevelItem(row));
}

void PartsPane::shift(int by)
{
    const int row = chosen();
    m_editing.editAdventure({translate("DungeonTab", "change of order")},
                            [&](Adventure& adventure) { swapParts(adventure, row, row + by); });
    choose(row + by);
}

void PartsPane::showChosen()
{
    const int row = chosen();
    m_up->setEnabled(row > 0);
    m_down->setEnabled(row >= 0 && row + 1 < m_table->topLevelItemCount());
    m_remove->setEnabled(row >= 0);
    m_form->setVisible(row >= 0);
    if (row >= 0)
        m_form->showValues(valuesOfPart(row));
    showPart(row);
}

} // namespace kostka::dungeon
