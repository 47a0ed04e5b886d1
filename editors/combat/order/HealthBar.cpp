#include "editors/combat/order/HealthBar.h"

#include "editors/combat/order/OrderView.h"
#include "editors/common/widgets/Actions.h"
#include "editors/common/widgets/Inputs.h"
#include "editors/common/widgets/Retranslation.h"
#include "editors/common/widgets/Spoken.h"

#include <QCheckBox>
#include <QComboBox>
#include <QGridLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QToolButton>

namespace kostka::combat {

HealthBar::HealthBar(RunCommand run, OrderView& order)
    : m_run(std::move(run))
    , m_order(order)
    , m_amount(new QLineEdit)
    , m_type(makeComboBox("damage-type"))
    , m_magic(makeComboBox("damage-magic"))
    , m_critical(new QCheckBox)
{
    m_amount->setObjectName("amount");
    setSpokenName(m_amount, translate("CombatTab", "Amount"));
    setSpokenName(m_type, translate("CombatTab", "Type of damage"));
    setSpokenName(m_magic, translate("CombatTab", "Source of damage"));
    m_critical->setObjectName("critical");
    m_type->setMaxVisibleItems(20);

    auto* buttons = new QHBoxLayout;
    buttons->addWidget(
        makeWideButton(makeAction(this, {"damage", translate("CombatTab", "Damage"), "damage"}, [this] { damage(); })));
    buttons->addWidget(
        makeWideButton(makeAction(this, {"heal", translate("CombatTab", "Heal"), "heal"}, [this] { heal(); })));
    buttons->addWidget(
        makeButton(makeAction(this, {"temp", translate("CombatTab", "Give Temporary Hit Points"), "shield"},
                              [this] {
                                  change([this](const Dice& amount) {
                                      return GiveTemporary{m_order.selectedCombatants(), amount};
                                  });
                              }),
                   Qt::ToolButtonIconOnly));

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(4);
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(1, 1);
    grid->addWidget(m_amount, 0, 0);
    grid->addWidget(m_type, 0, 1);
    grid->addWidget(m_critical, 1, 0);
    grid->addWidget(m_magic, 1, 1);
    grid->addLayout(buttons, 2, 0, 1, 2);

    connect(&order, &OrderView::digitTyped, this, [this](const QString& digit) {
        m_amount->setFocus();
        m_amount->setText(digit);

        // Clear the damage type if it came from a roll that was not used.
        if (std::exchange(m_typeIsProposed, false))
            m_type->setCurrentIndex(0);
    });
    connect(&order, &OrderView::enterPressed, this, [this] {
        if (!m_amount->text().isEmpty())
            damage();
    });
    connect(m_type, &QComboBox::activated, this, [this] { m_typeIsProposed = false; });
    keepTranslated(this, [this] { retranslate(); });
}

void HealthBar::propose(int amount, DamageType type)
{
    m_amount->setText(QString::number(std::max(0, amount)));
    m_type->setCurrentIndex(int(type));
    m_typeIsProposed = true;
}

void HealthBar::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Escape)
        m_order.setFocus();
    else if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter)
        QWidget::keyPressEvent(event);
    else if (event->modifiers().testFlag(Qt::ShiftModifier))
        heal();
    else
        damage();
}

void HealthBar::change(const std::function<Command(const Dice&)>& commandFor)
{
    const auto amount = Dice::parse(m_amount->text());
    if (!amount) {
        m_amount->setFocus();
        emit refused(m_amount->text().isEmpty() ? translate("CombatTab", "Type an amount first.")
                                                : amount.error().text());
        return;
    }

    // The options of this damage are reset, so that they do not apply to the next.
    if (m_run(commandFor(*amount))) {
        m_amount->clear();
        m_type->setCurrentIndex(0);
        m_magic->setCurrentIndex(0);
        m_critical->setChecked(false);
        m_order.clearSaved();
        m_order.setFocus();
    }
}

void HealthBar::damage()
{
    // The box lists: not known, magical, nonmagical.
    const int magic = m_magic->currentIndex();
    const HitKind blow{magic == 1 ? BlowTrait::Magical : BlowTraits(), magic != 0, m_critical->isChecked()};
    change([&](const Dice& amount) {
        return Damage{
            m_order.selectedCombatants(), {{amount, DamageType(m_type->currentIndex())}}, blow, m_order.saved()};
    });
}

void HealthBar::heal()
{
    change([this](const Dice& amount) { return Heal{m_order.selectedCombatants(), amount}; });
}

void HealthBar::retranslate()
{
    QStringList types{titleOf(DamageType::Untyped).toString()};
    for (const DamageType type : allDamageTypes())
        types << titleOf(type).toString();

    setEntries(m_type, types);
    setEntries(m_magic, {tr("any source"), tr("magical"), tr("nonmagical")});
    m_type->setToolTip(tr("The type of damage, for resistances"));
    m_amount->setPlaceholderText(tr("12 or 8d6"));
    m_amount->setToolTip(tr("Enter deals damage, Shift+Enter heals."));
    m_critical->setText(tr("Critical hit"));
    m_critical->setToolTip(tr("It counts double against someone who is dying. Roll the extra dice yourself."));
}

} // namespace kostka::combat
