#include "editors/combat/order/EffectBar.h"

#include "editors/combat/bestiary/StatBlockEditors.h"
#include "editors/combat/order/EffectFields.h"
#include "editors/combat/order/FormDialog.h"
#include "editors/combat/order/OrderView.h"
#include "editors/common/widgets/Actions.h"
#include "editors/common/widgets/Inputs.h"
#include "editors/common/widgets/Retranslation.h"
#include "editors/common/widgets/Spoken.h"
#include "libgame/combat/Badges.h"
#include "libgame/combat/language/EffectNames.h"
#include "libgame/combat/rules/Conditions.h"

#include <QAbstractItemView>
#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QCompleter>
#include <QKeyEvent>
#include <QLineEdit>
#include <QSpinBox>
#include <QToolButton>

namespace kostka::combat {

EffectBar::EffectBar(const CombatDocument& document, RunCommand run, OrderView& order)
    : m_document(document)
    , m_run(std::move(run))
    , m_order(order)
    , m_name(makeComboBox("effect-name"))

    , m_duration(makeComboBox("effect-duration"))
    , m_rounds(makeSpinBox("effect-rounds", 1, 9999, 1))
    , m_whose(makeComboBox("effect-whose"))
    , m_concentration(new QCheckBox)

{
    m_name->setEditable(true);
    m_name->setInsertPolicy(QComboBox::NoInsert);
    m_name->setMaxVisibleItems(20);
    m_name->completer()->setCompletionMode(QCompleter::PopupCompletion);
    m_concentration->setObjectName("effect-concentration");

    setSpokenName(m_name, translate("CombatTab", "Condition or effect"));

    setSpokenName(m_duration, translate("CombatTab", "Duration"));
    setSpokenName(m_rounds, translate("CombatTab", "Rounds"));
    setSpokenName(m_whose, translate("CombatTab", "Whose turn"));
    setFocusProxy(m_name);

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addWidget(m_name, 5);
    layout->addWidget(m_duration, 5);
    layout->addWidget(m_rounds);
    layout->addWidget(m_whose, 3);
    layout->addWidget(m_concentration);
    layout->addWidget(makeButton(
        makeAction(this, {"add-effect", translate("CombatTab", "Add"), "effect"}, [this] { add(chosenEffect()); })));
    layout->addWidget(
        makeButton(makeAction(this,
                              {"effect-more", translate("CombatTab", "Add an Effect with Saves, Damage or Defences…"),
                               "preferences"},
                              [this] { askForMore(); }),
                   Qt::ToolButtonIconOnly));

    m_name->completer()->popup()->installEventFilter(this);
    connect(m_duration, &QComboBox::activated, this, &EffectBar::showDuration);
    connect(&document, &Document::changed, this, [this] {
        if (m_document.fight().rules != m_shownRules)
            showConditions();
        showDuration();
    });
    keepTranslated(this, [this] { retranslate(); });
}

/// Enter takes the one condition that is offered, although no arrow has gone to it.
bool EffectBar::eventFilter(QObject* /*watched*/, QEvent* event)
{
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    const QCompleter* offers = m_name->completer();
    if ((key != Qt::Key_Return && key != Qt::Key_Enter) || offers->completionCount() != 1)
        return false;

    offers->popup()->hide();

    m_name->setEditText(offers->currentCompletion());
    add(chosenEffect());
    return true;
}

void EffectBar::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        add(chosenEffect());
    else if (event->key() == Qt::Key_Escape)
        m_order.setFocus();
    else
        QWidget::keyPressEvent(event);
}

AddEffect EffectBar::chosenEffect() const
{
    const int duration = m_duration->currentIndex();

    AddEffect effect = effectMeantBy(m_shownRules, m_name->currentText(), duration != UntilRemoved);
    effect.targets = m_order.selectedCombatants();
    effect.concentration = effect.concentration || m_concentration->isChecked();

    if (duration == Rounds)
        effect.rounds = m_rounds->value();
    else if (duration != UntilRemoved)
        effect.until =
            Anchor{m_listed.value(m_whose->currentIndex()), duration == UntilStart ? TurnEdge::Start : TurnEdge::End};
    return effect;
}

/// The choices are reset, so that they do not apply to the next effect.
bool EffectBar::add(const AddEffect& effect)
{
    if (!m_run(effect))
        return false;

    m_name->completer()->popup()->hide();
    m_name->setCurrentIndex(-1);
    m_name->clearEditText();
    m_duration->setCurrentIndex(UntilRemoved);
    m_concentration->setChecked(false);
    showDuration();
    m_order.setFocus();
    return true;
}

void EffectBar::askForMore()
{
    const AddEffect chosen = chosenEffect();
    if (chosen.targets.isEmpty()) {
        m_run(chosen);
        return;
    }

    askForRecord<EffectFields>(
        this, tr("Effect on %1").arg(m_document.fight().namesOf(chosen.targets).left(80)), EffectFields::of(chosen),
        [this, chosen](const EffectFields& fields) { return add(fields.appliedTo(chosen, m_shownRules)); },
        statBlockEditors());
}

void EffectBar::showDuration()
{
    const Encounter& fight = m_document.fight();
    const bool isAnchored = m_duration->currentIndex() == UntilStart || m_duration->currentIndex() == UntilEnd;

    m_rounds->setVisible(m_duration->currentIndex() == Rounds);
    m_whose->setVisible(isAnchored);
    if (!isAnchored)
        return;

    // A choice lasts until the turn passes.
    CombatantId chosen = m_listed.value(m_whose->currentIndex());
    if (std::exchange(m_shownTurn, fight.acting) != fight.acting || !fight.contains(chosen))
        chosen = fight.actingCombatant().value_or(CombatantId());

    m_listed = fight.order();
    QStringList names;
    for (const CombatantId id : std::as_const(m_listed))
        names << fight.nameOf(id);

    setEntries(m_whose, names);
    m_whose->setCurrentIndex(int(std::max<qsizetype>(0, m_listed.indexOf(chosen))));
}

void EffectBar::showConditions()
{
    m_shownRules = m_document.fight().rules;

    QStringList titles;
    for (const QString& condition : effectNamesOf(m_shownRules))
        titles << effectTitle(condition).toString();
    std::ranges::sort(titles,
                      [](const QString& one, const QString& other) { return one.localeAwareCompare(other) < 0; });

    const QString typed = m_name->currentText();
    setEntries(m_name, titles);
    for (const QString& name : effectNamesOf(m_shownRules))
        m_name->setItemData(m_name->findText(effectTitle(name).toString()),
                            "<p>" + explanationOf(m_shownRules, name).toHtmlEscaped() + "</p>", Qt::ToolTipRole);
    m_name->setCurrentIndex(-1);
    m_name->setEditText(typed);
}

void EffectBar::retranslate()
{
    setEntries(m_duration, {tr("until removed"), tr("a number of rounds"), tr("until next turn starts"),
                            tr("until next turn ends")});
    showConditions();
    showDuration();

    m_name->lineEdit()->setPlaceholderText(tr("Condition or effect"));
    m_name->setToolTip(tr("C comes here. “poi3” is Poisoned for three rounds, and “exh2” two levels of Exhaustion."));
    m_whose->setToolTip(tr("Whose turn"));
    m_concentration->setText(tr("Concentration"));
}

} // namespace kostka::combat
