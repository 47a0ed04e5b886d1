#pragma once

#include "editors/battle/scenario/ApplyEdit.h"
#include "editors/common/forms/Form.h"

class QListWidget;
class QMenu;

namespace kostka::battle {

/// The scenario's unit types, and a form for the chosen one.
class UnitTypesPanel : public QWidget
{
    Q_OBJECT

public:
    explicit UnitTypesPanel(ApplyEdit apply);

    void showScenario(const Scenario& scenario);
    void chooseType(UnitTypeId id);

signals:
    void problem(const kostka::Text& text);

private:
    const UnitType& chosenType() const { return m_scenario.unitTypes.at(m_chosen.value); }
    QMenu* makeAddMenu();
    FieldEditor makePictureEditor(const OnEdit& onEdit);
    void refresh();
    void showChosen();
    void edit(UnitType type, const QString& field);
    void add(const UnitType& type, const ContentTranslations& translations);
    void takePicture(const QString& path);

    ApplyEdit m_apply;
    Scenario m_scenario = defaultScenario();
    UnitTypeId m_chosen;
    QListWidget* m_list;
    RecordForm<UnitType>* m_form;
};

} // namespace kostka::battle
