#include "editors/combat/order/TurnHeader.h"

#include "editors/common/widgets/Actions.h"
#include "editors/common/widgets/Labels.h"
#include "editors/common/widgets/Retranslation.h"
#include "editors/common/widgets/Spoken.h"
#include "libgame/combat/rules/Conditions.h"
#include "libgame/combat/rules/Difficulty.h"
#include "libgame/combat/rules/RuleSet.h"

#include <QBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace kostka::combat {

TurnHeader::TurnHeader(const CombatDocument& document, const RunCommand& run, QAction* showSources)
    : m_document(document)
    , m_turn(makeHeading({}, 1.4))
    , m_difficulty(makeLabel())
    , m_rules(makeFieldEditor({.type = rulesCodec().type},
                              [run](const QJsonValue& key) { run(SetRules{rulesCodec().read(key).value()}); }))
{
    m_turn->setObjectName("turn");
    m_turn->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_difficulty->setObjectName("difficulty");
    m_rules.widget->setObjectName("rules");
    setSpokenName(m_rules.widget, translate("CombatTab", "Rules"));
    m_rules.widget->setMinimumWidth(fontMetrics().averageCharWidth() * 22);

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(makeButton(showSources, Qt::ToolButtonIconOnly));
    layout->addWidget(m_turn, 1);
    layout->addWidget(m_difficulty);
    layout->addWidget(m_rules.widget);

    connect(&document, &Document::changed, this, &TurnHeader::showFight);
    keepTranslated(this, [this] {
        m_rules.widget->setToolTip(tr("Rules"));
        m_shownRules.reset();
        showFight();
    });
}

void TurnHeader::resizeEvent(QResizeEvent* /*event*/)
{
    showTurn();
}

void TurnHeader::showTurn()
{
    const Encounter& fight = m_document.fight();

    QString words = fight.hasStarted() ? tr("Round %1").arg(fight.round) : tr("Before the fight");
    if (fight.acting) {
        const QString name = fight.nameOf(*fight.acting);
        words = tr("Round %1: %2")
                    .arg(QString::number(fight.round), fight.actingCombatant() ? name : effectTitle(name).toString());
    }
    m_turn->setText(m_turn->fontMetrics().elidedText(words, Qt::ElideMiddle, m_turn->width()));
}

void TurnHeader::showFight()
{
    const Encounter& fight = m_document.fight();

    const auto difficulty = difficultyOf(fight.rules, challengesOf(fight), levelsOf(fight));
    m_difficulty->setText(difficulty ? difficulty->text().toString() : QString());
    layout()->activate();
    showTurn();

    if (std::exchange(m_shownRules, fight.rules) != fight.rules)
        m_rules.show(rulesCodec().write(fight.rules));
}

} // namespace kostka::combat
