#include "editors/combat/order/EffectBar.h"

#include "editors/combat/order/OrderView.h"
#include "editors/common/widgets/Actions.h"
#include "editors/common/widgets/Inputs.h"
#include "editors/common/widgets/Retranslation.h"
#include "editors/common/widgets/Spoken.h"
#include "libgame/combat/language/EffectNames.h"
#include "libgame/combat/rules/Conditions.h"
#include "libgame/combat/rules/RuleSet.h"

#include <QAbstractItemView>
#include <QCheckBox>
#include <QComboBox>
#include <QCompleter>
#include <QGridLayout>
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
    , m_kind(makeComboBox("effect-kind"))
    , m_duration(makeComboBox("effect-duration"))
    , m_rounds(makeSpinBox("effect-rounds", 1, 9999, 1))
    , m_whose(makeComboBox("effect-whose"))
    , m_concentration(new QCheckBox)
    , m_secret(new QCheckBox)
{
    m_name->setEditable(true);
    m_name->setInsertPolicy(QComboBox::NoInsert);
    m_name->setMaxVisibleItems(20);
    m_name->completer()->setCompletionMode(QCompleter::PopupCompletion);
    m_concentration->setObjectName("effect-concentration");
    m_secret->setObjectName("effect-secret");
    setSpokenName(m_name, translate("CombatTab", "Condition or effect"));
    setSpokenName(m_kind, translate("CombatTab", "Kind of effect"));
    setSpokenName(m_duration, translate("CombatTab", "Duration"));
    setSpokenName(m_rounds, translate("CombatTab", "Rounds"));
    setSpokenName(m_whose, translate("CombatTab", "Whose turn"));
    setFocusProxy(m_name);

    auto* last = new QHBoxLayout;
    last->addWidget(m_concentration);
    last->addWidget(m_secret);
    last->addWidget(
        makeWideButton(makeAction(this, {"add-effect", translate("CombatTab", "Add"), "effect"}, [this] { add(); })));

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(4);
    grid->setColumnStretch(0, 3);
    grid->setColumnStretch(1, 2);
    grid->addWidget(m_name, 0, 0);
    grid->addWidget(m_kind, 0, 1);
    grid->addWidget(m_duration, 1, 0);
    grid->addWidget(m_rounds, 1, 1);
    grid->addWidget(m_whose, 1, 1);
    grid->addLayout(last, 2, 0, 1, 2);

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

    // An active "Poison" is not the condition "Poisoned".
    if (EffectKind(m_kind->currentIndex()) == EffectKind::Passive)
        m_name->setEditText(offers->currentCompletion());
    add();
    return true;
}

void EffectBar::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        add();
    else if (event->key() == Qt::Key_Escape)
        m_order.setFocus();
    else
        QWidget::keyPressEvent(event);
}

void EffectBar::add()
{
    AddEffect add = effectMeantBy(m_shownRules, m_name->currentText());
    add.targets = m_order.selectedCombatants();
    add.kind = EffectKind(m_kind->currentIndex());
    add.concentration = m_concentration->isChecked();
    add.secret = m_secret->isChecked();

    if (!add.rounds && m_duration->currentIndex() == Rounds) {
        add.rounds = m_rounds->value();
    } else if (!add.rounds && m_duration->currentIndex() != UntilRemoved) {
        add.until = Anchor{m_listed.value(m_whose->currentIndex()),
                           m_duration->currentIndex() == UntilStart ? TurnEdge::Start : TurnEdge::End};
    }

    if (m_run(add)) {
        m_name->setCurrentIndex(-1);
        m_name->clearEditText();
        m_kind->setCurrentIndex(0);
        m_concentration->setChecked(false);
        m_secret->setChecked(false);
        m_order.setFocus();
    }
}

void EffectBar::showDuration()
{
    const Encounter& fight = m_document.fight();
    const bool isAnchored = m_duration->currentIndex() == UntilStart || m_duration->currentIndex() == UntilEnd;

    m_rounds->setVisible(!isAnchored);
    m_rounds->setEnabled(m_duration->currentIndex() == Rounds);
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
    m_name->setCurrentIndex(-1);
    m_name->setEditText(typed);
}

void EffectBar::retranslate()
{
    setEntries(m_kind, {tr("passive"), tr("active"), tr("cooldown")});
    setEntries(m_duration, {tr("a number of rounds"), tr("until next turn starts"), tr("until next turn ends"),
                            tr("until removed")});
    showConditions();
    showDuration();

    m_name->lineEdit()->setPlaceholderText(tr("Condition or effect"));
    m_name->setToolTip(tr("C comes here. “poi3” and Enter is Poisoned for three rounds."));
    m_kind->setToolTip(tr("An active effect has a turn of its own, to remind you to act."));
    m_whose->setToolTip(tr("Whose turn"));
    m_concentration->setText(tr("Concentration"));
    m_secret->setText(tr("Secret"));
}

} // namespace kostka::combat
