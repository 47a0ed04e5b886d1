#include "editors/combat/CharacterPanel.h"

#include "editors/common/Widgets.h"

#include <QFormLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QRegularExpressionValidator>
#include <QSpinBox>
#include <QToolButton>

namespace kostka::combat {

CharacterPanel::CharacterPanel(RunCommand run)
    : m_run(std::move(run))
    , m_name(new QLineEdit)
    , m_hitPoints(makeSpinBox("character-hp", 1, largestFigure, 10))
    , m_armorClass(makeSpinBox("character-ac", 0, 99, 10))
    , m_initiative(new QLineEdit)
{
    m_name->setObjectName("character-name");
    m_initiative->setObjectName("character-initiative");
    m_initiative->setValidator(new QRegularExpressionValidator(QRegularExpression("(-?[0-9]{1,3})?"), this));

    QToolButton* add = makeWideButton(makeAction(
        this, {"add-character", translate("CombatTab", "Add Character"), "person"}, [this] { addCharacter(); }));

    auto* layout = new QFormLayout(this);
    layout->setContentsMargins({});
    layout->setVerticalSpacing(4);
    layout->addRow(makeHeading(translate("CombatTab", "Party")));
    layout->addRow(makeLabel(translate("CombatTab", "Name")), m_name);
    layout->addRow(makeLabel(translate("CombatTab", "Hit points")), m_hitPoints);
    layout->addRow(makeLabel(translate("CombatTab", "Armour class")), m_armorClass);
    layout->addRow(makeLabel(translate("CombatTab", "Initiative")), m_initiative);
    layout->addRow(add);

    keepTranslated(this, [this] { m_initiative->setPlaceholderText(tr("roll a d20")); });
}

void CharacterPanel::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        addCharacter();
    else
        QWidget::keyPressEvent(event);
}

void CharacterPanel::addCharacter()
{
    bool isTyped = false;
    const int initiative = m_initiative->text().toInt(&isTyped);

    if (m_run(AddCombatant{m_name->text(), m_hitPoints->value(), m_armorClass->value(),
                           isTyped ? std::optional(initiative) : std::nullopt})) {
        m_name->clear();
        m_initiative->clear();
    }
    m_name->setFocus();
}

} // namespace kostka::combat
