#include "editors/battle/play/ReportCard.h"

#include "editors/battle/field/Pictures.h"
#include "editors/battle/play/StrengthChart.h"
#include "editors/common/widgets/Actions.h"
#include "editors/common/widgets/Labels.h"
#include "editors/common/widgets/Retranslation.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QToolButton>
#include <QTreeWidget>

namespace kostka::battle {
namespace {

constexpr int tableColumns = 4;
constexpr int tableRowHeight = 26;

QTreeWidget* makeArmyTable()
{
    auto* table = new QTreeWidget;
    table->setColumnCount(tableColumns);
    table->setRootIsDecorated(false);
    table->setSelectionMode(QAbstractItemView::NoSelection);
    table->setIconSize({tableRowHeight - 2, tableRowHeight - 2});
    table->header()->setStretchLastSection(false);
    table->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    table->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    table->setFixedHeight(Stack::mostPerSide * tableRowHeight + 2 * table->fontMetrics().height());
    return table;
}

} // namespace

ReportCard::ReportCard(QWidget* field, const QList<QAction*>& offers)
    : Overlay(field)
    , m_detail(makeLabel())
    , m_chart(new StrengthChart)
{
    setObjectName("report-card");
    setFocusPolicy(Qt::StrongFocus);
    m_detail->setObjectName("verdict");

    auto* armies = new QHBoxLayout;
    for (QTreeWidget*& table : m_tables)
        armies->addWidget(table = makeArmyTable());

    auto* buttons = new QHBoxLayout;
    buttons->addStretch();
    for (QAction* offer : offers)
        buttons->addWidget(makeButton(offer));

    body()->addWidget(m_detail);
    body()->addWidget(m_chart, 1);
    body()->addLayout(armies);
    body()->addLayout(buttons);
    keepTranslated(this, [this] { refresh(); });
}

void ReportCard::showBattle(const Battle& battle)
{
    m_battle = battle;
    refresh();
}

void ReportCard::refresh()
{
    const BattleSummary summary = BattleSummary::of(m_battle);

    heading()->setText(headline());
    m_detail->setText(detail());
    setAccessibleName(headline());
    setAccessibleDescription(detail());
    m_chart->showSummary(m_battle.scenario(), summary);
    for (const Faction side : {Faction::Soviet, Faction::German})
        fillTable(*m_tables[size_t(side)], side, summary);
}

QString ReportCard::headline() const
{
    const auto outcome = m_battle.outcome();
    if (!outcome)
        return tr("The battle so far");
    if (!outcome->winner)
        return tr("A draw");
    return m_battle.scenario().flagOf(*outcome->winner) == Faction::Soviet ? tr("The Soviets win")
                                                                           : tr("The Germans win");
}

QString ReportCard::detail() const
{
    const auto outcome = m_battle.outcome();
    const int left = m_battle.position().strength(Faction::Soviet);
    const int right = m_battle.position().strength(Faction::German);
    if (!outcome)
        return tr("Strength: %1 to %2.").arg(left).arg(right);

    switch (outcome->ending) {
    case Ending::Destruction: return tr("The other army is destroyed.");
    case Ending::Surrender: return tr("The other army has given up.");
    case Ending::QuietRounds: break;
    }
    return tr("The fighting has died down. Strength: %1 to %2.").arg(left).arg(right);
}

void ReportCard::fillTable(QTreeWidget& table, Faction side, const BattleSummary& summary) const
{
    const Scenario& scenario = m_battle.scenario();
    table.clear();
    table.setAccessibleName(scenario.nameOf(side).toString());
    table.setHeaderLabels({table.accessibleName(), tr("Survivors"), tr("Damage"), tr("Kills")});

    for (StackId id; id.value < std::ssize(summary.stacks); ++id.value) {
        const Stack& stack = m_battle.position().stack(id);
        const BattleSummary::Totals& totals = summary.stacks[id.value];
        if (stack.side != side)
            continue;

        auto* row = new QTreeWidgetItem(&table, {m_battle.nameOf(id).toString(),
                                                 QString("%1/%2").arg(stack.count).arg(totals.unitsAtStart),
                                                 QString::number(totals.damage), QString::number(totals.kills)});
        row->setIcon(0, unitIcon(m_battle.typeOf(id), scenario.flagOf(side)));
        row->setSizeHint(0, {0, tableRowHeight});
        for (int column = 1; column < tableColumns; ++column)
            row->setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
    }
}

} // namespace kostka::battle
