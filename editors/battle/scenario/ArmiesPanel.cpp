#include "editors/battle/scenario/ArmiesPanel.h"

#include "editors/battle/field/Pictures.h"
#include "editors/common/Seeds.h"
#include "editors/common/widgets/Actions.h"
#include "editors/common/widgets/Labels.h"
#include "editors/common/widgets/Retranslation.h"
#include "editors/common/widgets/ShowCurrent.h"
#include "libgame/battle/ScenarioEdits.h"

#include <QAction>
#include <QBoxLayout>
#include <QListWidget>
#include <QMenu>
#include <QToolButton>

namespace kostka::battle {

ArmiesPanel::ArmiesPanel(ApplyEdit apply)
    : m_apply(std::move(apply))
    , m_list(new QListWidget)
    , m_form(new RecordForm<Deployment>(
          [this](const Deployment& stack, const QString& field) {
              m_apply(withStack(m_scenario, m_chosen, stack),
                      {.text = translate("BattleTab", "change of a stack"),
                       .mergeKey = QString("stack %1 %2").arg(m_chosen).arg(field)});
          },
          [this](const FieldInfo& field, const OnEdit& onEdit) { return editorFor(field, onEdit); }))
{
    m_list->setObjectName("stacks");
    m_list->setIconSize({24, 24});
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(m_list, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem* item) {
        if (item) {
            m_chosen = item->data(Qt::UserRole).toInt();
            showChosen();
        }
    });

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 6, 6, 6);
    layout->setSpacing(4);
    layout->addWidget(m_list, 1);
    layout->addWidget(m_form);
    layout->addLayout(makeStackButtons());
    layout->addLayout(makeArmyButtons());
    keepTranslated(this, [this] { refresh(); });
}

QLayout* ArmiesPanel::makeStackButtons()
{
    m_add = makeAction(this, {"add-stack", translate("BattleTab", "Add Stack"), "add", {Qt::Key_Insert}},
                       [this] { addStack(); });
    m_remove = makeAction(
        this, {"remove-stack", translate("BattleTab", "Remove"), "remove", {Qt::CTRL | Qt::Key_Delete}},
        [this] { m_apply(withoutStack(m_scenario, m_chosen), {translate("BattleTab", "removal of a stack")}); });

    auto* row = new QHBoxLayout;
    row->addWidget(makeWideButton(m_add));
    row->addWidget(makeWideButton(m_remove));
    return row;
}

QLayout* ArmiesPanel::makeArmyButtons()
{
    QMenu* random = makeMenu(this, {"random-armies", translate("BattleTab", "At Random"), "random-armies"});
    const auto offer = [&](const ActionSpec& spec, Odds odds) {
        QAction* action = makeAction(this, spec, [this, odds] { drawArmies(odds); });
        random->addAction(action);
        addAction(action);
        return action;
    };
    offer({"random-equal", translate("BattleTab", "Equal Armies"), {}, {Qt::CTRL | Qt::Key_R}}, Odds::Equal);
    m_superior = offer({"random-superior"}, Odds::Superior);
    m_outnumbered = offer({"random-outnumbered"}, Odds::Outnumbered);

    QToolButton* randomButton = makeMenuButton(random);
    randomButton->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    QAction* swap =
        makeAction(this, {"swap-sides", translate("BattleTab", "Swap Sides"), "swap", {Qt::CTRL | Qt::Key_T}},
                   [this] { m_apply(withSidesSwapped(m_scenario), {translate("BattleTab", "swap of sides")}); });

    auto* row = new QHBoxLayout;
    row->addWidget(randomButton);
    row->addWidget(makeWideButton(swap));
    return row;
}

/// Only what is possible is offered: the types that there are, and the rows that are free.
FieldEditor ArmiesPanel::editorFor(const FieldInfo& field, const OnEdit& onEdit)
{
    const auto types = [this] {
        std::vector<ListedValue> entries;
        for (const UnitType& type : std::as_const(m_scenario.unitTypes))
            entries.push_back({int(entries.size()), m_scenario.nameOf(type)});
        return entries;
    };
    const auto rows = [this] {
        const Deployment& stack = m_scenario.stacks.at(m_chosen);
        QList<int> possible = vacantRows(m_scenario, stack.side) << stack.row;
        std::ranges::sort(possible);

        std::vector<ListedValue> entries;
        for (const int row : std::as_const(possible))
            entries.push_back({row, Text::verbatim(QString::number(row + 1))});
        return entries;
    };

    if (field.key == "type")
        return makeListEditor(types, onEdit);
    return field.key == "row" ? makeListEditor(rows, onEdit) : FieldEditor();
}

void ArmiesPanel::showScenario(const Scenario& scenario)
{
    m_scenario = scenario;
    chooseStack(std::min(m_chosen, scenario.stacks.size() - 1));
}

void ArmiesPanel::chooseStack(qsizetype index)
{
    m_chosen = index;
    refresh();
}

void ArmiesPanel::refresh()
{
    const QSignalBlocker quiet(m_list);
    m_list->clear();
    m_list->setAccessibleName(tr("Stacks"));
    listArmy(Faction::Soviet);
    listArmy(Faction::German);

    const bool isSovietLeft = m_scenario.flagOf(Faction::Soviet) == Faction::Soviet;
    m_superior->setText(isSovietLeft ? tr("Soviets Superior") : tr("Germans Superior"));
    m_outnumbered->setText(isSovietLeft ? tr("Soviets Outnumbered") : tr("Germans Outnumbered"));
    showChosen();
}

void ArmiesPanel::listArmy(Faction side)
{
    const int strength = m_scenario.startingPosition().strength(side);
    auto* heading =
        new QListWidgetItem(tr("%1 (strength %2)").arg(m_scenario.nameOf(side).toString()).arg(strength), m_list);
    heading->setFlags(Qt::NoItemFlags);
    heading->setBackground(colourOf(m_scenario.flagOf(side)));
    heading->setForeground(Qt::white);
    heading->setSizeHint({0, m_list->iconSize().height()});
    heading->setFont(scaledFont(font(), 1, true));

    for (qsizetype i = 0; i < m_scenario.stacks.size(); ++i) {
        const Deployment& stack = m_scenario.stacks.at(i);
        const UnitType& type = m_scenario.unitTypes.at(stack.type.value);
        if (stack.side != side)
            continue;

        auto* item =
            new QListWidgetItem(unitIcon(type, m_scenario.flagOf(side)),
                                QString("%1 × %2").arg(stack.count).arg(m_scenario.nameOf(type).toString()), m_list);
        item->setData(Qt::UserRole, i);

        // The arrow keys skip the headings, so a screen reader would never name the army.
        item->setData(Qt::AccessibleTextRole, QString("%1 (%2)").arg(item->text(), m_scenario.nameOf(side).toString()));
        if (i == m_chosen)
            showCurrent(*m_list, m_list->row(item));
    }
}

void ArmiesPanel::showChosen()
{
    const Deployment stack = m_scenario.stacks.at(m_chosen);
    const auto comrades = std::ranges::count(std::as_const(m_scenario.stacks), stack.side, &Deployment::side);

    m_form->showRecord(stack);
    m_add->setEnabled(comrades < Stack::mostPerSide);
    m_remove->setEnabled(comrades > 1);
    emit stackChosen(m_chosen);
}

void ArmiesPanel::addStack()
{
    if (m_apply(withStackCopied(m_scenario, m_chosen), {translate("BattleTab", "new stack")}))
        chooseStack(m_scenario.stacks.size() - 1);
}

void ArmiesPanel::drawArmies(Odds odds)
{
    m_apply(withRandomArmies(m_scenario, odds, Random(freshSeed())), {translate("BattleTab", "random armies")});
}

} // namespace kostka::battle
