#include "editors/combat/order/HealthBar.h"

#include "editors/combat/order/OrderView.h"
#include "editors/common/widgets/Actions.h"
#include "editors/common/widgets/Inputs.h"
#include "editors/common/widgets/Retranslation.h"
#include "editors/common/widgets/Spoken.h"
#include "libgame/combat/creature/RulesText.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QKeyEvent>
#include <QLineEdit>
#include <QToolButton>

namespace kostka::combat {
namespace {

struct DamageSource
{
    Text label;
    HitKind hit;
};

QList<DamageSource> damageSources()
{
    using enum BlowTrait;
    return {{translate("CombatTab", "any source")},
            {translate("CombatTab", "nonmagical"), {{}, true}},
            {translate("CombatTab", "magical"), {Magical, true}},
            {translate("CombatTab", "a spell"), {BlowTraits(Magical) | Spell, true}},
            {translate("CombatTab", "silvered"), {Silvered, true}},
            {translate("CombatTab", "adamantine"), {Adamantine, true}},
            {translate("CombatTab", "cold iron"), {ColdIron, true}},
            {translate("CombatTab", "holy"), {BlowTraits(Magical) | Holy, true}},
            {translate("CombatTab", "unholy"), {BlowTraits(Magical) | Unholy, true}}};
}

} // namespace

HealthBar::HealthBar(RunCommand run, OrderView& order, std::function<CommandContext()> context)
    : m_run(std::move(run))
    , m_order(order)
    , m_context(std::move(context))
    , m_amount(new QLineEdit)
    , m_type(makeComboBox("damage-type"))
    , m_source(makeComboBox("damage-magic"))
    , m_critical(new QCheckBox)
{
    m_amount->setObjectName("amount");
    setSpokenName(m_amount, translate("CombatTab", "Amount"));
    setSpokenName(m_type, translate("CombatTab", "Type of damage"));
    setSpokenName(m_source, translate("CombatTab", "Source of damage"));
    m_critical->setObjectName("critical");
    m_type->setMaxVisibleItems(24);

    const auto giveTemporary = [this] {
        change([this](const Dice& amount) { return GiveTemporary{m_order.selectedCombatants(), amount}; });
    };

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addWidget(m_amount, 4);
    layout->addWidget(m_type, 5);
    layout->addWidget(m_source, 5);
    layout->addWidget(m_critical);
    layout->addWidget(
        makeButton(makeAction(this, {"damage", translate("CombatTab", "Damage"), "damage"}, [this] { damage(); })));
    layout->addWidget(
        makeButton(makeAction(this, {"heal", translate("CombatTab", "Heal"), "heal"}, [this] { heal(); })));
    layout->addWidget(makeButton(
        makeAction(this, {"temp", translate("CombatTab", "Give Temporary Hit Points"), "shield"}, giveTemporary),
        Qt::ToolButtonIconOnly));

    connect(&order, &OrderView::digitTyped, this, [this](const QString& digit) {
        m_amount->setFocus();
        m_amount->setText(digit);

        // Clear the damage type if it came from dice that were not used.
        if (!std::exchange(m_proposed, {}).isEmpty())
            m_type->setCurrentIndex(0);
    });
    connect(m_type, &QComboBox::activated, this, [this] { m_proposed.clear(); });
    connect(m_amount, &QLineEdit::textEdited, this, [this] { m_proposed.clear(); });
    keepTranslated(this, [this] { retranslate(); });
}

void HealthBar::propose(const DamagePart& part, bool addsToLast)
{
    // Other dice of the same type are an alternative, such as those for two hands.
    m_proposed.removeIf([&](const DamagePart& earlier) {
        return !addsToLast || earlier.type == part.type || earlier.type == DamageType::Untyped;
    });
    m_proposed << part;

    QStringList parts;
    for (const DamagePart& each : std::as_const(m_proposed))
        parts << withLocalDice(each.dice.toString()) +
                     (m_proposed.size() > 1 ? u' ' + titleOf(each.type).toString() : "");

    m_amount->setText(parts.join(u' '));
    m_type->setCurrentIndex(m_proposed.size() > 1 ? 0 : int(part.type));
    m_order.setFocus();
}

void HealthBar::dealWaitingDamage()
{
    if (!m_amount->text().isEmpty())
        damage();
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
    carryOut(Dice::parse(m_amount->text()).map(commandFor));
}

void HealthBar::carryOut(const Result<Command>& command)
{
    if (!command) {
        m_amount->setFocus();
        emit refused(m_amount->text().isEmpty() ? translate("CombatTab", "Type an amount first.")
                                                : command.error().text());
        return;
    }

    // The options of this damage are reset, so that they do not apply to the next.
    if (m_run(*command)) {
        m_amount->clear();
        m_proposed.clear();
        m_type->setCurrentIndex(0);
        m_source->setCurrentIndex(0);
        m_critical->setChecked(false);
        m_order.clearSaved();
        m_order.setFocus();
    }
}

/// "14 slashing 12 fire" is read as the command bar reads it.
Result<Damage> HealthBar::typedDamage() const
{
    if (const auto dice = Dice::parse(m_amount->text()); dice || !m_amount->text().trimmed().contains(u' '))
        return dice.map([this](const Dice& amount) { return Damage{m_order.selectedCombatants(), {{amount}}}; });

    return parseRequest("damage " + m_amount->text(), m_context()).map([](const Request& request) {
        return std::get<Damage>(std::get<Command>(std::get<TableCommand>(request)));
    });
}

void HealthBar::damage()
{
    carryOut(typedDamage().map([this](Damage hit) {
        for (DamagePart& part : hit.parts)
            part.type = part.type == DamageType::Untyped ? DamageType(m_type->currentIndex()) : part.type;

        const HitKind chosen = damageSources().at(m_source->currentIndex()).hit;
        hit.blow = {hit.blow.traits | chosen.traits, hit.blow.isDescribed || chosen.isDescribed,
                    hit.blow.critical || m_critical->isChecked()};
        hit.halved += m_order.saved();
        return Command(hit);
    }));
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

    QStringList sources;
    for (const DamageSource& source : damageSources())
        sources << source.label.toString();

    setEntries(m_type, types);
    setEntries(m_source, sources);
    m_type->setToolTip(tr("The type of damage, for resistances"));
    m_amount->setPlaceholderText(tr("12 or 8d6"));
    m_amount->setToolTip(tr("Enter deals damage, Shift+Enter heals. “14 slashing 12 fire” is one hit."));
    m_critical->setText(tr("Critical"));
    m_critical->setToolTip(tr("A critical hit. Dice are doubled by the rules; a plain number is taken as it is."));
}

} // namespace kostka::combat
