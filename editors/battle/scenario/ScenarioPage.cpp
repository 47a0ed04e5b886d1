#include "editors/battle/scenario/ScenarioPage.h"

#include "editors/battle/scenario/ArmiesPanel.h"
#include "editors/battle/scenario/BalanceMeter.h"
#include "editors/battle/scenario/NameInForm.h"
#include "editors/battle/scenario/ObstaclePalette.h"
#include "editors/battle/scenario/ScenarioField.h"
#include "editors/battle/scenario/UnitTypesPanel.h"
#include "editors/common/widgets/Actions.h"
#include "editors/common/widgets/Labels.h"
#include "editors/common/widgets/Retranslation.h"
#include "libgame/battle/ScenarioEdits.h"

#include <QBoxLayout>
#include <QLabel>
#include <QTabWidget>
#include <QToolButton>

namespace kostka::battle {

ScenarioPage::ScenarioPage(BattleDocument& document)
    : m_document(document)
    , m_apply(std::bind_front(&ScenarioPage::apply, this))
    , m_palette(new ObstaclePalette)
    , m_field(new ScenarioField(*m_palette, m_apply))
    , m_armies(new ArmiesPanel(m_apply))
    , m_types(new UnitTypesPanel(m_apply))
    , m_details(new RecordForm<Scenario>(std::bind_front(&ScenarioPage::editDetails, this)))
    , m_balance(new BalanceMeter)
{
    auto* layout = new QHBoxLayout(this);
    auto* left = new QVBoxLayout;
    layout->setContentsMargins(6, 6, 6, 0);
    layout->addLayout(left, 1);
    left->addWidget(m_field, 1);
    left->addWidget(m_palette);
    layout->addWidget(makePanel());
    setFocusProxy(m_field);

    connect(&document, &Document::changed, this, &ScenarioPage::refresh);
    connect(m_armies, &ArmiesPanel::stackChosen, m_field, &ScenarioField::markStack);
    connect(m_types, &UnitTypesPanel::problem, this, &ScenarioPage::problem);
    connect(m_field, &ScenarioField::stackChosen, this, [this](qsizetype index) {
        m_armies->chooseStack(index);
        m_types->chooseType(m_document.scenario().stacks[index].type);
    });
    keepTranslated(this, [this] { refresh(); });
}

QWidget* ScenarioPage::makePanel()
{
    auto* tabs = new QTabWidget;
    tabs->setObjectName("scenario-parts");
    for (QWidget* page : std::initializer_list<QWidget*>{m_armies, m_types, makeFieldPanel()})
        tabs->addTab(page, {});
    keepTranslated(tabs, [tabs] {
        setTabTitle(tabs, 0, translate("BattleTab", "Armies"));
        setTabTitle(tabs, 1, translate("BattleTab", "Unit Types"));
        setTabTitle(tabs, 2, translate("BattleTab", "Field"));
    });

    QAction* play = makeAction(this, {"to-battle", translate("BattleTab", "To Battle"), "play", {Qt::Key_F5}},
                               [this] { emit finished(); });

    auto* panel = new QWidget;
    panel->setFixedWidth(fontMetrics().averageCharWidth() * 50);
    auto* layout = new QVBoxLayout(panel);
    layout->setContentsMargins(4, 0, 0, 0);
    layout->addWidget(tabs, 1);
    layout->addWidget(m_balance);
    layout->addWidget(makeWideButton(play));
    return panel;
}

QWidget* ScenarioPage::makeFieldPanel()
{
    QLabel* advice = makeLabel(translate(
        "BattleTab", "Choose an obstacle below the field, then click or drag to paint it. The right button erases.\n\n"
                     "Click an obstacle’s base to change its overhang. Drag a stack to another row."));
    advice->setWordWrap(true);

    auto* panel = new QWidget;
    auto* layout = new QVBoxLayout(panel);
    layout->setContentsMargins(6, 6, 6, 6);
    layout->setSpacing(16);
    layout->addWidget(m_details);
    layout->addWidget(advice);
    layout->addStretch();
    return panel;
}

bool ScenarioPage::apply(const Result<Scenario>& edited, const Step& step)
{
    const auto done = m_document.edit(edited, step);
    if (!done) {
        refresh();
        emit refused(done.error().cause);
    }
    return done.has_value();
}

/// The form holds a translated name, and a flag where the scenario has a side.
void ScenarioPage::editDetails(Scenario edited, const QString& field)
{
    if (field != "name")
        edited.name = m_document.scenario().name;
    edited.leadingSide = edited.flagOf(edited.leadingSide);
    apply(withoutUnusedTranslations(edited),
          {.text = translate("BattleTab", "change of the scenario"), .mergeKey = "scenario " + field});
}

void ScenarioPage::refresh()
{
    if (isHidden())
        return;

    const Scenario& scenario = m_document.scenario();
    m_field->showScenario(scenario);
    m_palette->showCount(scenario.obstacles.size());
    m_armies->showScenario(scenario);
    m_types->showScenario(scenario);
    m_balance->showScenario(scenario);

    Scenario details = scenario;
    details.name = nameInForm(scenario.name, scenario.translations, *m_details);
    details.leadingSide = scenario.flagOf(scenario.leadingSide);
    m_details->showRecord(details);
}

void ScenarioPage::showEvent(QShowEvent* /*event*/)
{
    refresh();
}

} // namespace kostka::battle
