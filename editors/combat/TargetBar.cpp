#include "editors/combat/TargetBar.h"

#include "editors/combat/OrderView.h"
#include "editors/common/Widgets.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QRegularExpressionValidator>
#include <QSpinBox>
#include <QToolButton>

namespace kostka::combat {

TargetBar::TargetBar(RunCommand run, OrderView& order)
    : m_run(std::move(run))
    , m_order(order)
    , m_amount(new QLineEdit)
    , m_effect(new QLineEdit)
    , m_rounds(makeSpinBox("effect-rounds", 1, 9999, 3))
    , m_isActive(new QCheckBox)
{
    m_amount->setObjectName("amount");
    m_amount->setValidator(new QRegularExpressionValidator(QRegularExpression("[0-9]{0,5}"), this));
    m_amount->setMaximumWidth(fontMetrics().averageCharWidth() * 16);
    m_effect->setObjectName("effect-name");
    m_isActive->setObjectName("effect-active");

    auto* hitPoints = new QHBoxLayout;
    hitPoints->addWidget(m_amount);
    hitPoints->addWidget(makeButton(makeAction(this, {"damage", translate("CombatTab", "Damage"), "damage"},
                                               [this] { changeHitPoints<Damage>(); })));
    hitPoints->addWidget(makeButton(
        makeAction(this, {"heal", translate("CombatTab", "Heal"), "heal"}, [this] { changeHitPoints<Heal>(); })));
    hitPoints->addStretch();

    auto* effect = new QHBoxLayout;
    effect->addWidget(m_effect, 1);
    effect->addWidget(makeLabel(translate("CombatTab", "Rounds")));
    effect->addWidget(m_rounds);
    effect->addWidget(m_isActive);
    effect->addWidget(makeButton(
        makeAction(this, {"add-effect", translate("CombatTab", "Add Effect"), "effect"}, [this] { addEffect(); })));

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(hitPoints);
    layout->addLayout(effect);

    connect(&order, &OrderView::digitTyped, this, [this](const QString& digit) {
        m_amount->setFocus();
        m_amount->setText(digit);
    });

    keepTranslated(this, [this] {
        m_amount->setPlaceholderText(tr("Amount"));
        m_amount->setToolTip(tr("Enter deals damage, Shift+Enter heals."));
        m_effect->setPlaceholderText(tr("Effect, such as Poison"));
        m_isActive->setText(tr("Active"));
        m_isActive->setToolTip(tr("An active effect has a turn of its own, to remind you to act."));
    });
}

void TargetBar::keyPressEvent(QKeyEvent* event)
{
    if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter)
        QWidget::keyPressEvent(event);
    else if (!m_amount->hasFocus())
        addEffect();
    else if (event->modifiers().testFlag(Qt::ShiftModifier))
        changeHitPoints<Heal>();
    else
        changeHitPoints<Damage>();
}

template <class Change>
void TargetBar::changeHitPoints()
{
    if (m_amount->text().isEmpty()) {
        m_amount->setFocus();
    } else if (m_run(Change{m_order.selectedCombatants(), m_amount->text().toInt()})) {
        m_amount->clear();
        m_order.setFocus();
    }
}

void TargetBar::addEffect()
{
    const EffectKind kind = m_isActive->isChecked() ? EffectKind::Active : EffectKind::Passive;
    if (m_run(AddEffect{m_effect->text(), m_order.selectedCombatants(), m_rounds->value(), kind})) {
        m_effect->clear();
        m_order.setFocus();
    }
}

} // namespace kostka::combat
