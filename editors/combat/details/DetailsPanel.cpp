#include "editors/combat/details/DetailsPanel.h"

#include "editors/combat/actions/ActionButtons.h"
#include "editors/combat/details/DiceBar.h"
#include "editors/combat/details/OutcomeView.h"
#include "editors/combat/details/StatBlockView.h"
#include "editors/combat/order/OrderView.h"
#include "editors/common/widgets/Actions.h"
#include "editors/common/widgets/LogView.h"

#include <QAction>
#include <QBoxLayout>
#include <QStackedWidget>
#include <QToolButton>

namespace kostka::combat {

DetailsPanel::DetailsPanel(const CombatDocument& document, RunCommand run, OrderView& order, ActionBar& bar,
                           QAction* exportLog)
    : QSplitter(Qt::Vertical)
    , m_document(document)
    , m_run(std::move(run))
    , m_order(order)
    , m_bar(bar)
    , m_buttons(new ActionButtons(document, m_run, order, bar, [this] { return m_shown; }))
    , m_statBlock(new StatBlockView)
    , m_dice(new DiceBar(document, m_run))
    , m_news(new QStackedWidget)
    , m_outcome(new OutcomeView(document, m_run))
    , m_log(new LogView)
    , m_showLog(makeAction(this, {"show-log", translate("CombatTab", "The Log or the Last Action"), "swap"},
                           [this] { m_news->setCurrentIndex(1 - m_news->currentIndex()); }))
{
    m_news->addWidget(m_log);
    m_news->addWidget(m_outcome);
    m_showLog->setEnabled(false);

    auto* dice = new QHBoxLayout;
    dice->addWidget(m_dice, 1);
    dice->addWidget(makeButton(m_showLog, Qt::ToolButtonIconOnly));
    dice->addWidget(makeButton(exportLog, Qt::ToolButtonIconOnly));

    const auto addPart = [this] {
        addWidget(new QWidget);
        auto* layout = new QVBoxLayout(widget(count() - 1));
        layout->setContentsMargins({});
        layout->setSpacing(4);
        return layout;
    };
    QVBoxLayout* upper = addPart();
    upper->addWidget(m_buttons);
    upper->addWidget(m_statBlock);
    QVBoxLayout* lower = addPart();
    lower->addWidget(m_news);
    lower->addLayout(dice);

    setChildrenCollapsible(false);
    setSizes({4200, 2200});

    connect(m_dice, &DiceBar::refused, this, &DetailsPanel::refused);
    connect(m_statBlock, &StatBlockView::linkFollowed, this, &DetailsPanel::follow);
    connect(&document, &Document::changed, this, &DetailsPanel::showFight);
}

const QList<QAction*>& DetailsPanel::tools() const
{
    return m_buttons->tools();
}

void DetailsPanel::showCreature(const Creature& creature)
{
    m_shown.reset();
    m_statBlock->showCreature(m_document.fight().rules, creature);
}

void DetailsPanel::showCombatant(CombatantId id)
{
    m_shown = id;
    m_statBlock->showCombatant(m_document.fight(), id);
}

void DetailsPanel::showSelection()
{
    const Encounter& fight = m_document.fight();
    const QList<CombatantId> selected = m_order.selectedCombatants();
    if (selected.isEmpty() || m_bar.isWaiting())
        return;

    if (selected.size() == 1) {
        const auto isEnemy = [&](CombatantId id) { return fight.find(id)->side() == CombatSide::Enemy; };
        const auto hasActions = [&](CombatantId id) { return !fight.find(id)->isCharacter() || fight.find(id)->shape; };
        const auto shown = m_shown ? m_shown : fight.actingCombatant();
        const bool isTarget =
            fight.hasStarted() && shown && hasActions(*shown) && isEnemy(*shown) != isEnemy(selected.first());

        if (m_shown != selected.first())
            m_shownBefore = shown;
        showCombatant(isTarget ? *shown : selected.first());
    } else if (!m_shown || selected.contains(*m_shown)) {
        // The first of several targets was shown for a moment.
        for (const auto id : {m_shownBefore, fight.actingCombatant()}) {
            if (id && fight.contains(*id) && (!selected.contains(*id) || id == fight.actingCombatant())) {
                showCombatant(*id);
                return;
            }
        }
    }
}

void DetailsPanel::followTurn()
{
    m_shownTurn.reset();
    m_shownBefore.reset();
    if (std::exchange(m_shown, std::nullopt))
        m_statBlock->showNothing();
}

void DetailsPanel::focusDice()
{
    m_dice->setFocus();
}

void DetailsPanel::showFight()
{
    const Encounter& fight = m_document.fight();
    m_log->showLines(fight.log.size(), [&](qsizetype i) {
        return LogView::Line{fight.log[i].fullText(), fight.log[i].event == LogEvent::RoundBegan};
    });

    m_showLog->setEnabled(m_outcome->showOutcome());
    m_news->setCurrentIndex(m_showLog->isEnabled() ? 1 : 0);

    // In a lair's turn, its owner's actions are wanted.
    if (std::exchange(m_shownTurn, fight.acting) != fight.acting && fight.acting) {
        m_shownBefore.reset();
        m_shown = fight.actingCombatant() ? fight.actingCombatant()
                                          : fight.find(std::get<EffectId>(*fight.acting))->targets.first();
    }

    if (m_shown && fight.contains(*m_shown))
        showCombatant(*m_shown);
    else if (std::exchange(m_shown, std::nullopt))
        m_statBlock->showNothing();
}

void DetailsPanel::follow(const StatBlockLink& link, Qt::KeyboardModifiers held, bool wantsOptions)
{
    const ActionWish wish = ActionWish::of(held, wantsOptions);

    if (link.part.role == SentenceRole::Feature) {
        m_bar.start(UseFeature{*m_shown, *link.feature}, wish);
    } else if (link.part.role != SentenceRole::Spell) {
        roll(link);
    } else if (!m_shown) {
        emit refused(translate("CombatTab", "Only someone in the fight can cast a spell."));
    } else if (const auto spell = spellFor(m_document.fight(), *m_shown, link.part.subject)) {
        m_bar.start(CastSpell{.caster = *m_shown, .spell = *spell, .feature = link.feature}, wish);
    }
}

/// Damage is rolled only when it is dealt, so that a critical hit can double its dice.
void DetailsPanel::roll(const StatBlockLink& link)
{
    if (link.part.type != DamageType::Untyped) {
        emit damageClicked({link.part.dice, link.part.type},
                           std::exchange(m_lastDamageOf, link.feature) == link.feature);
    } else if (m_run(RollDice{link.part.dice}) && link.part.role == SentenceRole::Roll) {
        const SharedList<LogEntry>& log = m_document.fight().log;
        emit damageClicked({std::max(0, log[log.size() - 1].amount)}, false);
    }
}

} // namespace kostka::combat
