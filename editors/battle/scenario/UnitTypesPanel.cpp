#include "editors/battle/scenario/UnitTypesPanel.h"

#include "editors/battle/field/Pictures.h"
#include "editors/battle/scenario/NameInForm.h"
#include "editors/common/FileDialogs.h"
#include "editors/common/OwnPicture.h"
#include "editors/common/widgets/Actions.h"
#include "editors/common/widgets/Retranslation.h"
#include "editors/common/widgets/ShowCurrent.h"
#include "libgame/battle/ScenarioEdits.h"
#include "libgame/battle/Stock.h"

#include <QAction>
#include <QBoxLayout>
#include <QComboBox>
#include <QListWidget>
#include <QMenu>
#include <QToolButton>

namespace kostka::battle {
namespace {

/// What the form's list of pictures holds while a type has one of the user's.
constexpr auto ownPictureEntry = "own";

} // namespace

UnitTypesPanel::UnitTypesPanel(ApplyEdit apply)
    : m_apply(std::move(apply))
    , m_list(new QListWidget)
    , m_form(new RecordForm<UnitType>([this](const UnitType& type, const QString& field) { edit(type, field); },
                                      [this](const FieldInfo& field, const OnEdit& onEdit) {
                                          return field.key == "picture" ? makePictureEditor(onEdit) : FieldEditor();
                                      }))
{
    m_list->setObjectName("unit-types");
    m_list->setIconSize({24, 24});
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(m_list, &QListWidget::currentRowChanged, this, [this](int row) {
        m_chosen = UnitTypeId(std::max(0, row));
        showChosen();
    });

    QToolButton* addButton = makeMenuButton(makeAddMenu());
    addButton->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    QAction* remove = makeAction(
        this, {"remove-type", translate("BattleTab", "Remove"), "remove", {Qt::CTRL | Qt::Key_Delete}},
        [this] { m_apply(withoutUnitType(m_scenario, m_chosen), {translate("BattleTab", "removal of a unit type")}); });
    QAction* picture = makeAction(
        this, {"own-picture", translate("BattleTab", "Picture from a File…"), "import", {Qt::CTRL | Qt::Key_I}},
        [this] {
            askForFiles(this, translate("BattleTab", "Pictures"), "*.png *.jpg *.jpeg *.bmp *.gif",
                        [this](const QString& path) { takePicture(path); });
        });

    auto* buttons = new QHBoxLayout;
    buttons->addWidget(addButton);
    buttons->addWidget(makeWideButton(remove));

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 6, 6, 6);
    layout->setSpacing(4);
    layout->addWidget(m_list, 1);
    layout->addWidget(m_form);
    layout->addWidget(makeWideButton(picture));
    layout->addLayout(buttons);
    keepTranslated(this, [this] { refresh(); });
}

QMenu* UnitTypesPanel::makeAddMenu()
{
    QMenu* menu = makeMenu(this, {"add-type", translate("BattleTab", "Add Type"), "add"});
    QAction* copy =
        makeAction(this, {"copy-type", translate("BattleTab", "Copy of This One"), "copy", {Qt::Key_Insert}},
                   [this] { add(chosenType(), m_scenario.translations); });
    addAction(copy);
    menu->addAction(copy);
    menu->addSeparator();

    for (const UnitType& type : stockUnits().unitTypes) {
        QAction* action = makeAction(this, {type.picture, stockUnits().nameOf(type)},
                                     [this, &type] { add(type, stockUnits().translations); });
        action->setIcon(unitIcon(type));
        menu->addAction(action);
    }
    return menu;
}

FieldEditor UnitTypesPanel::makePictureEditor(const OnEdit& onEdit)
{
    const auto entries = [this] {
        std::vector<ListedValue> listed;
        for (const UnitType& type : stockUnits().unitTypes)
            listed.push_back({type.picture, stockUnits().nameOf(type)});
        if (!chosenType().ownPicture.isEmpty())
            listed.push_back({ownPictureEntry, translate("BattleTab", "Your own")});
        return listed;
    };

    const FieldEditor plain = makeListEditor(entries, onEdit);
    auto* combo = static_cast<QComboBox*>(plain.widget);
    return {combo, [=, this](const QJsonValue& value) {
                plain.show(value);
                for (int i = 0; i < combo->count(); ++i)
                    combo->setItemIcon(i, unitIcon(stockUnits().unitTypes.value(i, chosenType())));
            }};
}

void UnitTypesPanel::showScenario(const Scenario& scenario)
{
    m_scenario = scenario;
    chooseType(UnitTypeId(std::min(m_chosen.value, int(scenario.unitTypes.size()) - 1)));
}

void UnitTypesPanel::chooseType(UnitTypeId id)
{
    m_chosen = id;
    refresh();
}

void UnitTypesPanel::refresh()
{
    const QSignalBlocker quiet(m_list);
    m_list->clear();
    m_list->setAccessibleName(tr("Unit Types"));
    for (const UnitType& type : std::as_const(m_scenario.unitTypes))
        new QListWidgetItem(unitIcon(type), m_scenario.nameOf(type).toString(), m_list);
    showCurrent(*m_list, m_chosen.value);
    showChosen();
}

void UnitTypesPanel::showChosen()
{
    UnitType shown = chosenType();
    shown.name = nameInForm(shown.name, m_scenario.translations, *m_form);
    if (!shown.ownPicture.isEmpty())
        shown.picture = ownPictureEntry;
    m_form->showRecord(shown);
}

/// The form holds a translated name and perhaps a stand-in for the picture, which count only if they were edited.
void UnitTypesPanel::edit(UnitType type, const QString& field)
{
    if (field != "name")
        type.name = chosenType().name;
    if (field == "picture" && type.picture != ownPictureEntry)
        type.ownPicture.clear();
    else
        type.picture = chosenType().picture;

    m_apply(withUnitType(m_scenario, m_chosen, type),
            {.text = translate("BattleTab", "change of a unit type"),
             .mergeKey = QString("type %1 %2").arg(m_chosen.value).arg(field)});
}

void UnitTypesPanel::add(const UnitType& type, const ContentTranslations& translations)
{
    if (m_apply(withUnitTypeAdded(m_scenario, type, translations), {translate("BattleTab", "new unit type")}))
        chooseType(UnitTypeId(int(m_scenario.unitTypes.size()) - 1));
}

void UnitTypesPanel::takePicture(const QString& path)
{
    const auto loaded = loadOwnPicture(this, path, UnitType::mostPixelsAcross);
    if (!loaded)
        return;

    const Result<QByteArray>& picture = *loaded;

    if (!picture) {
        emit problem(picture.error().text());
        return;
    }
    UnitType type = chosenType();
    type.ownPicture = *picture;
    m_apply(withUnitType(m_scenario, m_chosen, type), {translate("BattleTab", "change of a unit type")});
}

} // namespace kostka::battle
