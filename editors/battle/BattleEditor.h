#pragma once

#include "editors/battle/BattleDocument.h"
#include "editors/common/Editor.h"

class QStackedLayout;

namespace kostka::battle {

class BattlePage;
class ScenarioPage;

/// The tab: one document, shown either as a battle or in the scenario editor.
class BattleEditor : public Editor
{
    Q_OBJECT

public:
    explicit BattleEditor(Settings& settings);

    BattleDocument& document() override { return m_document; }
    QByteArray newFile() const override;
    Text summary() override;

private:
    void startBattle(const Scenario& scenario);
    void setEditing(bool isEditing);

    BattleDocument m_document;
    QStackedLayout* m_pages;
    QAction* m_editing = nullptr;
    BattlePage* m_playPage = nullptr;
    ScenarioPage* m_scenarioPage = nullptr; ///< made when it is first wanted
};

} // namespace kostka::battle
