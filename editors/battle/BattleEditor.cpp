#include "editors/battle/BattleEditor.h"

#include "editors/battle/BattleOptions.h"
#include "editors/battle/play/BattlePage.h"
#include "editors/battle/scenario/ScenarioPage.h"
#include "editors/common/Seeds.h"
#include "editors/common/widgets/Actions.h"
#include "libgame/battle/BattleFile.h"

#include <QAction>
#include <QStackedLayout>

namespace kostka::battle {

BattleEditor::BattleEditor(Settings& settings)
    : m_document(BattleOptions::in(settings).seats)
    , m_pages(new QStackedLayout(this))
{
    m_editing = addTool({"edit-scenario", translate("BattleTab", "Edit Scenario"), "draw", {Qt::CTRL | Qt::Key_E}},
                        [this] { setEditing(m_editing->isChecked()); });
    m_editing->setCheckable(true);

    m_playPage = new BattlePage(m_document, settings, m_editing,
                                [this](const ActionSpec& spec, const auto& work) { return addTool(spec, work); });
    m_pages->addWidget(m_playPage);
    setFocusProxy(m_playPage);

    connect(m_playPage, &BattlePage::notice, this, &Editor::notice);
    connect(m_playPage, &BattlePage::cued, this, &Editor::cued);
    connect(m_playPage, &BattlePage::battleWanted, this, &BattleEditor::startBattle);

    // The scenario editor cannot show moves, so switch to the battle when an undo or a file brings some.
    connect(&m_document, &Document::changed, this, [this] {
        if (m_editing->isChecked() && !m_document.state().reports().isEmpty())
            setEditing(false);
    });
}

Text BattleEditor::summary()
{
    const Battle& battle = m_document.state();
    const Text turns = translate("BattleTab", "%n turn(s)", nullptr, int(battle.reports().size()));
    return joined({battle.scenario().displayName(), turns}, ", ");
}

QByteArray BattleEditor::newFile() const
{
    return writeBattle(Battle(defaultScenario(), m_document.state().seats(), Random(freshSeed())));
}

void BattleEditor::startBattle(const Scenario& scenario)
{
    emit replacementWanted(writeBattle(Battle(scenario, m_document.state().seats(), Random(freshSeed()))));
}

void BattleEditor::setEditing(bool isEditing)
{
    if (isEditing && !m_scenarioPage) {
        m_scenarioPage = new ScenarioPage(m_document);
        m_pages->addWidget(m_scenarioPage);
        connect(m_scenarioPage, &ScenarioPage::finished, this, [this] { setEditing(false); });
        connect(m_scenarioPage, &ScenarioPage::problem, this, &Editor::problem);
        connect(m_scenarioPage, &ScenarioPage::refused, this, [this](const Text& reason) {
            emit notice(reason);
            emit cued(Cue::Refusal);
        });
    }
    if (isEditing && !m_document.state().reports().isEmpty())
        emit notice(translate("BattleTab", "A change to the scenario starts the battle again. Undo brings it back."));

    QWidget* page = isEditing ? static_cast<QWidget*>(m_scenarioPage) : m_playPage;
    m_editing->setChecked(isEditing);
    m_pages->setCurrentWidget(page);
    m_playPage->setSuspended(isEditing);
    setFocusProxy(page);
    page->setFocus();
}

} // namespace kostka::battle
