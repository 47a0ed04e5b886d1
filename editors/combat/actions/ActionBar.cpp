#include "editors/combat/actions/ActionBar.h"

#include "editors/combat/order/NumberField.h"
#include "editors/combat/order/OrderView.h"
#include "editors/common/widgets/Actions.h"
#include "editors/common/widgets/Inputs.h"
#include "editors/common/widgets/Labels.h"
#include "editors/common/widgets/Retranslation.h"
#include "editors/common/widgets/Spoken.h"
#include "libgame/combat/creature/RulesText.h"

#include <QAction>
#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QPainter>
#include <QSpinBox>
#include <QToolButton>

namespace kostka::combat {
namespace {

constexpr int highestSlotLevel = 9;

QLineEdit* makeNumbersField(const QString& name, const char* pattern, const Text& label, const Text& tip)
{
    auto* field = new NumberField(name, pattern);
    setSpokenName(field, tip);
    keepTranslated(field, [=] {
        field->setPlaceholderText(label.toString());
        field->setToolTip(tip.toString());
    });
    return field;
}

QList<int> numbersTypedIn(const QLineEdit& field)
{
    QList<int> numbers;
    for (const QString& word : field.text().replace(u',', u' ').split(u' ', Qt::SkipEmptyParts))
        numbers << word.toInt();
    return numbers;
}

std::optional<int> figureTypedIn(const QLineEdit& field)
{
    bool isNumber = false;
    const int figure = field.text().toInt(&isNumber);
    return isNumber && field.isModified() ? std::optional(figure) : std::nullopt;
}

QStringList waysOf(const Creature& creature, const Feature& multiattack)
{
    QStringList ways;
    for (const QList<MultiattackStep>& way : multiattack.multiattack) {
        QStringList steps;
        for (const MultiattackStep& step : way)
            steps << QString("%1 × ").arg(step.count) + titleOfFeature(creature, {.name = step.feature});
        ways << steps.join(", ");
    }
    return ways;
}

} // namespace

QString titleOfFeature(const Creature& creature, const Feature& feature)
{
    return creature.isBuiltIn ? rulesText(feature.name).toString() : feature.name;
}

ActionWish ActionWish::of(Qt::KeyboardModifiers held, bool waits)
{
    const bool isShift = held.testFlag(Qt::ShiftModifier);
    if (isShift == held.testFlag(Qt::ControlModifier))
        return {RollMode::Plain, waits};
    return {isShift ? RollMode::Advantage : RollMode::Disadvantage, waits};
}

ActionBar::ActionBar(const CombatDocument& document, RunCommand run, OrderView& order)
    : m_document(document)
    , m_run(std::move(run))
    , m_order(order)
    , m_realDice(
          makeAction(this, {"real-dice", translate("CombatTab", "Ask for Real Dice"), "real-dice", {Qt::Key_T}}, [] {}))
    , m_title(makeHeading())
    , m_hint(makeLabel())
    , m_mode(makeComboBox("action-mode"))
    , m_way(makeComboBox("action-way"))
    , m_ranged(makeCheckBox(translate("CombatTab", "At range")))
    , m_again(makeCheckBox(translate("CombatTab", "No new slot")))
    , m_level(makeSpinBox("action-level", 0, highestSlotLevel, 0))
    , m_difficulty(
          makeNumbersField("action-dc", "[0-9]{0,2}", {}, translate("CombatTab", "The caster's spell save DC")))
    , m_attackBonus(makeNumbersField("action-bonus", "[-+]?[0-9]{0,2}", {},
                                     translate("CombatTab", "The caster's spell attack bonus")))
    , m_modifier(makeNumbersField("action-modifier", "[-+]?[0-9]{0,2}", {},
                                  translate("CombatTab", "The caster's ability modifier")))
    , m_faces(makeNumbersField("action-faces", "([0-9]{1,2}[ ,]+)*[0-9]{0,2}", translate("CombatTab", "Real d20"),
                               translate("CombatTab", "What your d20 shows, for each attack. Leave it empty to roll.")))
    , m_damage(makeNumbersField(
          "action-damage", "([0-9]{1,4}[ ,]+)*[0-9]{0,4}", translate("CombatTab", "Real damage"),
          translate("CombatTab", "The total of your dice, for each type of damage. Leave it empty to roll.")))
{
    setObjectName("action-bar");
    m_realDice->setCheckable(true);
    m_title->setObjectName("action-title");
    m_hint->setObjectName("action-hint");
    m_hint->setWordWrap(true);
    m_title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    auto* words = new QVBoxLayout;
    words->setSpacing(0);
    words->addWidget(m_title);
    words->addWidget(m_hint);

    auto* top = new QHBoxLayout;
    top->addLayout(words, 1);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(12, 4, 4, 4);
    layout->setSpacing(3);
    layout->addLayout(top);
    layout->addLayout(makeOptions());

    top->addWidget(
        makeButton(makeAction(this, {"resolve", translate("CombatTab", "Resolve"), "sword"}, [this] { finish(); })));
    top->addWidget(
        makeButton(makeAction(this, {"cancel-action", translate("CombatTab", "Cancel"), "close"}, [this] { cancel(); }),
                   Qt::ToolButtonIconOnly));
    hide();

    connect(&order, &OrderView::combatantClicked, this, &ActionBar::takeClick);
    connect(&order, &OrderView::escapePressed, this, &ActionBar::cancel);
    connect(&document, &Document::replaced, this, &ActionBar::cancel);
    connect(&document, &Document::changed, this, [this] {
        if (m_action && (m_document.fight().acting != m_turn || !m_document.fight().contains(actorOf(*m_action))))
            cancel();
    });
    keepTranslated(this, [this] {
        setEntries(m_mode, {tr("plain roll"), tr("advantage"), tr("disadvantage")});
        m_level->setPrefix(tr("Level") + u' ');
        if (m_action)
            showAction();
    });
}

QLayout* ActionBar::makeOptions()
{
    m_ranged->setObjectName("action-ranged");
    m_again->setObjectName("action-again");
    setSpokenName(m_mode, translate("CombatTab", "Advantage or disadvantage"));
    setSpokenName(m_way, translate("CombatTab", "Attacks to make"));
    setSpokenName(m_level, translate("CombatTab", "Level"));

    QList<Text> labels{translate("CombatTab", "DC"), translate("CombatTab", "To hit"),
                       translate("CombatTab", "Modifier")};
    auto* options = new QHBoxLayout;
    for (QWidget* field : std::initializer_list<QWidget*>{m_way, m_mode, m_level, m_difficulty, m_attackBonus,
                                                          m_modifier, m_faces, m_damage}) {
        const bool isFigure = field == m_difficulty || field == m_attackBonus || field == m_modifier;
        if (isFigure)
            options->addWidget(m_figureLabels[field] = makeLabel(labels.takeFirst()));
        options->addWidget(field, field == m_way ? 6 : isFigure ? 1 : 3);
    }
    options->addWidget(m_ranged);
    options->addWidget(m_again);
    options->addStretch();

    const int letter = fontMetrics().averageCharWidth();
    for (QWidget* field : std::initializer_list<QWidget*>{m_mode, m_level, m_faces, m_damage})
        field->setMaximumWidth(22 * letter);
    for (QWidget* field : {m_difficulty, m_attackBonus, m_modifier})
        field->setFixedWidth(7 * letter);
    return options;
}

void ActionBar::start(ActionCommand action, const ActionWish& wish)
{
    cancel();

    const Encounter& fight = m_document.fight();
    const ActionRules rules = rulesOf(fight, action);
    const Targeting targeting = targetingOf(fight, action);

    auto* cast = std::get_if<CastSpell>(&action);
    if (cast)
        cast->isAgain = strikesAgain(fight, *cast);
    std::visit([&](auto& command) { command.rolls.mode = wish.mode; }, action);

    // Someone who is selected only to show their stat block is not their own target.
    QList<CombatantId> targets = targeting == Targeting::Nobody ? QList<CombatantId>() : m_order.selectedCombatants();
    if (targets == QList{actorOf(action)} && targeting != Targeting::Nobody) {
        targets.clear();
        m_order.clearSelection();
    }

    const qsizetype fewest = targeting == Targeting::Nobody ? 0 : rules.area ? 2 : 1;
    const bool lacks = cast && lacksFigures(fight, *cast);
    const bool asks = wish.waits || (m_realDice->isChecked() && isHostile(rules));

    if (targets.size() >= fewest && !lacks && !asks) {
        carryOut(action, targets);
        return;
    }

    m_action = action;
    m_turn = fight.acting;
    m_hadTargets = !targets.isEmpty();
    m_endsOnClick = targeting == Targeting::One && !lacks && !asks;
    m_order.setAiming(targeting == Targeting::Nobody ? OrderView::Aiming::Off
                      : targeting == Targeting::One  ? OrderView::Aiming::One
                                                     : OrderView::Aiming::Several);
    showAction();
    show();
    chainTabOrder(&m_order, this);
    emit waitingChanged();

    QWidget* first = &m_order;
    for (QLineEdit* field : {m_damage, m_faces, m_modifier, m_attackBonus, m_difficulty}) {
        if (!field->isHidden() && field->text().isEmpty() && (lacks || asks))
            first = field;
    }
    first->setFocus();
    speakUp(this, Text::verbatim(m_title->text() + ". " + m_hint->text()));
}

void ActionBar::showAction()
{
    const Encounter& fight = m_document.fight();
    const Creature& creature = fight.creatureOf(actorOf(*m_action));
    const ActionRules rules = rulesOf(fight, *m_action);
    const auto* cast = std::get_if<CastSpell>(&*m_action);
    const Feature feature = cast ? Feature() : creature.features.value(std::get<UseFeature>(*m_action).feature.value);

    m_title->setText(fight.nameOf(actorOf(*m_action)) + ": " +
                     (cast ? rulesText(cast->spell.name).toString() : titleOfFeature(creature, feature)));
    m_hint->setText(m_endsOnClick ? tr("Click a target, or Ctrl+click several and press Enter.")
                    : targetingOf(fight, *m_action) == Targeting::Nobody ? tr("Press Enter.")
                                                                         : tr("Click the targets, then press Enter."));

    m_mode->setCurrentIndex(int(std::visit([](const auto& command) { return command.rolls.mode; }, *m_action)));
    m_mode->setVisible(rules.attack || rules.save);
    m_way->clear();
    m_way->addItems(waysOf(creature, feature));
    m_way->setVisible(m_way->count() > 1);
    m_ranged->setChecked(false);
    m_ranged->setVisible(rules.attack && rules.attack->reach > 0 && rules.attack->range > 0);
    m_faces->clear();
    m_faces->setVisible(rules.attack.has_value());
    m_damage->clear();
    m_damage->setVisible(!rules.outcome.damage.isEmpty() || (rules.save && !rules.save->onFailure.damage.isEmpty()));
    showSpellOptions(cast);
}

void ActionBar::showSpellOptions(const CastSpell* cast)
{
    const Spell spell = cast ? cast->spell : Spell();
    const CasterFigures known = cast ? casterFiguresOf(m_document.fight(), cast->caster, spell.name) : CasterFigures();

    m_level->setMinimum(spell.level);
    m_level->setValue(spell.level);
    m_level->setVisible(spell.level > 0);
    m_again->setChecked(cast && cast->isAgain);
    m_again->setVisible(cast && spell.rounds > 0 && !m_damage->isHidden());

    const auto withSign = [](std::optional<int> bonus) { return bonus ? QString::asprintf("%+d", *bonus) : QString(); };
    showFigure(m_difficulty, figureText(known.difficulty), spell.rules.save.has_value());
    showFigure(m_attackBonus, withSign(known.attackBonus), spell.rules.attack.has_value());
    showFigure(m_modifier, withSign(known.modifier), spell.addsModifier);

    if (cast && lacksFigures(m_document.fight(), *cast))
        m_hint->setText(tr("Type the caster's figure, which is remembered. Pick the targets, and press Enter."));
}

void ActionBar::showFigure(QLineEdit* field, const QString& figure, bool isNeeded)
{
    field->setText(figure);
    field->setVisible(isNeeded);

    m_figureLabels[field]->setVisible(isNeeded);
}

void ActionBar::cancel()
{
    if (!std::exchange(m_action, std::nullopt))
        return;

    if (isAncestorOf(window()->focusWidget()))
        m_order.setFocus();
    m_order.setAiming(OrderView::Aiming::Off);
    hide();
    emit waitingChanged();
}

std::optional<CombatantId> ActionBar::actor() const
{
    return m_action ? std::optional(actorOf(*m_action)) : std::nullopt;
}

std::optional<Area> ActionBar::area() const
{
    const bool takesTargets = m_action && targetingOf(m_document.fight(), *m_action) != Targeting::Nobody;
    const auto area = takesTargets ? rulesOf(m_document.fight(), *m_action).area : std::nullopt;

    // One that is measured in miles is no shape on a battle map.
    return area && area->size > 0 && area->size <= BattleMap::longestSight * feetPerSquare ? area : std::nullopt;
}

/// With Ctrl or Shift the click only adds to the targets.
void ActionBar::takeClick(Qt::KeyboardModifiers held)
{
    if (m_action && m_endsOnClick && held == Qt::NoModifier)
        finish();
}

ActionCommand ActionBar::actionAsTyped() const
{
    ActionCommand action = *m_action;
    const GivenRolls rolls{RollMode(m_mode->currentIndex()), m_ranged->isChecked(), numbersTypedIn(*m_faces),
                           numbersTypedIn(*m_damage)};
    std::visit([&](auto& command) { command.rolls = rolls; }, action);

    if (auto* cast = std::get_if<CastSpell>(&action)) {
        cast->level = m_level->value() > cast->spell.level ? m_level->value() : 0;
        cast->figures = {figureTypedIn(*m_difficulty), figureTypedIn(*m_attackBonus), figureTypedIn(*m_modifier)};
        cast->isAgain = m_again->isChecked();
    } else {
        std::get<UseFeature>(action).way = std::max(0, m_way->currentIndex());
    }
    return action;
}

/// With nobody selected, the use or the slot is only spent.
void ActionBar::finish()
{
    const bool hasTargets = targetingOf(m_document.fight(), *m_action) != Targeting::Nobody;
    if (!carryOut(actionAsTyped(), hasTargets ? m_order.selectedCombatants() : QList<CombatantId>()))
        return;

    // Whoever picks the action first and then its target will do so for the next action too.
    if (hasTargets && !m_hadTargets)
        m_order.clearSelection();
    cancel();
}

bool ActionBar::carryOut(ActionCommand action, const QList<CombatantId>& targets)
{
    m_order.setFocus();
    return std::visit(
        [&](auto& command) {
            command.targets = targets;
            return m_run(Command(command));
        },
        action);
}

void ActionBar::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), QColor(0x26, 0x90, 0xa6, 55));
    painter.fillRect(0, 0, 4, height(), QColor(0x26, 0x90, 0xa6));
}

void ActionBar::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        finish();
    else if (event->key() == Qt::Key_Escape)
        cancel();
    else
        QWidget::keyPressEvent(event);
}

} // namespace kostka::combat
