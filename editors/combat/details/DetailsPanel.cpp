#include "editors/combat/details/DetailsPanel.h"

#include "editors/combat/details/DiceBar.h"
#include "editors/combat/details/StatBlockView.h"
#include "editors/common/widgets/Actions.h"
#include "editors/common/widgets/LogView.h"

#include <QBoxLayout>
#include <QToolButton>

namespace kostka::combat {

DetailsPanel::DetailsPanel(const CombatDocument& document, RunCommand run, QAction* exportLog)
    : QSplitter(Qt::Vertical)
    , m_document(document)
    , m_run(std::move(run))
    , m_statBlock(new StatBlockView)
    , m_dice(new DiceBar(document, m_run))
    , m_log(new LogView)
{
    auto* dice = new QHBoxLayout;
    dice->addWidget(m_dice, 1);
    dice->addWidget(makeButton(exportLog, Qt::ToolButtonIconOnly));

    auto* lower = new QWidget;
    auto* layout = new QVBoxLayout(lower);
    layout->setContentsMargins({});
    layout->addLayout(dice);
    layout->addWidget(m_log);

    addWidget(m_statBlock);
    addWidget(lower);
    setChildrenCollapsible(false);
    setSizes({2000, 1000});

    connect(m_dice, &DiceBar::refused, this, &DetailsPanel::refused);
    connect(m_statBlock, &StatBlockView::rollWanted, this, &DetailsPanel::roll);
    connect(m_statBlock, &StatBlockView::useWanted, this,
            [this](FeatureId feature) { m_run(UseFeature{m_shown.value_or(CombatantId()), feature}); });
    connect(&document, &Document::changed, this, &DetailsPanel::showFight);
}

void DetailsPanel::showCreature(const Creature& creature)
{
    m_shown.reset();
    m_statBlock->showCreature(creature);
}

void DetailsPanel::showCombatant(CombatantId id)
{
    m_shown = id;
    m_statBlock->showCombatant(m_document.fight(), id);
}

void DetailsPanel::showSelected(CombatantId id)
{
    const Encounter& fight = m_document.fight();
    const auto acting = fight.actingCombatant();
    const bool isTarget = acting && !fight.find(*acting)->isCharacter() && fight.find(id)->isCharacter();
    showCombatant(isTarget ? *acting : id);
}

void DetailsPanel::followTurn()
{
    m_shownTurn.reset();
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

    // In a lair's turn, its owner's actions are wanted.
    if (std::exchange(m_shownTurn, fight.acting) != fight.acting && fight.acting)
        m_shown = fight.actingCombatant() ? fight.actingCombatant()
                                          : fight.find(std::get<EffectId>(*fight.acting))->targets.first();

    if (m_shown && fight.contains(*m_shown))
        showCombatant(*m_shown);
    else if (std::exchange(m_shown, std::nullopt))
        m_statBlock->showNothing();
}

void DetailsPanel::roll(const DiceInText& dice)
{
    if (!m_run(RollDice{dice.dice}) || dice.isCheck)
        return;

    const SharedList<LogEntry>& log = m_document.fight().log;
    emit damageRolled(log[log.size() - 1].amount, dice.type);
}

} // namespace kostka::combat
