#pragma once

#include "editors/battle/BattleDocument.h"
#include "editors/battle/scenario/ApplyEdit.h"
#include "editors/common/forms/Form.h"

namespace kostka::battle {

class ArmiesPanel;
class BalanceMeter;
class ObstaclePalette;
class ScenarioField;
class UnitTypesPanel;

/// The scenario editor. Every change is in the document at once, so there is nothing to confirm.
class ScenarioPage : public QWidget
{
    Q_OBJECT

public:
    explicit ScenarioPage(BattleDocument& document);

signals:
    void finished();
    void refused(const kostka::Text& reason);
    void problem(const kostka::Text& text);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* makePanel();
    QWidget* makeFieldPanel();
    bool apply(const Result<Scenario>& edited, const Step& step);
    void editDetails(Scenario edited, const QString& field);
    void refresh();

    BattleDocument& m_document;
    ApplyEdit m_apply;
    ObstaclePalette* m_palette;
    ScenarioField* m_field;
    ArmiesPanel* m_armies;
    UnitTypesPanel* m_types;
    RecordForm<Scenario>* m_details;
    BalanceMeter* m_balance;
};

} // namespace kostka::battle
