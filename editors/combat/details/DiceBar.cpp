#include "editors/combat/details/DiceBar.h"

#include "editors/common/widgets/Actions.h"
#include "editors/common/widgets/Labels.h"
#include "editors/common/widgets/Retranslation.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QToolButton>

namespace kostka::combat {

DiceBar::DiceBar(const CombatDocument& document, RunCommand run)
    : m_document(document)
    , m_run(std::move(run))
    , m_dice(new QLineEdit)
    , m_total(makeHeading({}, 1.6))
{
    m_dice->setObjectName("dice");
    m_total->setObjectName("roll-total");
    m_total->setAlignment(Qt::AlignCenter);
    m_total->setMinimumWidth(m_total->fontMetrics().horizontalAdvance("000"));
    setFocusProxy(m_dice);

    QAction* rollTyped = makeAction(this, {"roll", translate("CombatTab", "Roll"), "tab-combat"},
                                    [this] { roll(m_dice->text().isEmpty() ? "d20" : m_dice->text()); });
    connect(m_dice, &QLineEdit::returnPressed, rollTyped, &QAction::trigger);

    auto* usual = new QMenu(this);
    for (const QString dice : {"d20 adv", "d20 dis", "d4", "d6", "d8", "d10", "d12", "d100", "4d6kh3"})
        usual->addAction(dice, this, [this, dice] { roll(dice); });

    QToolButton* button = makeButton(rollTyped);
    button->setMenu(usual);
    button->setPopupMode(QToolButton::MenuButtonPopup);

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_dice, 1);
    layout->addWidget(button);
    layout->addWidget(m_total);

    connect(&document, &Document::changed, this, &DiceBar::showNewestRoll);
    keepTranslated(this, [this] {
        m_dice->setPlaceholderText(tr("d20, 2d6+3"));
        m_dice->setToolTip(tr("d20, 2d6+3, d20+5 adv"));
        m_dice->setAccessibleName(tr("Dice"));
    });
}

void DiceBar::roll(const QString& dice)
{
    if (const auto parsed = Dice::parse(dice))
        m_run(RollDice{*parsed});
    else
        emit refused(parsed.error().text());
}

void DiceBar::showNewestRoll()
{
    constexpr qsizetype linesItStays = 30;
    const SharedList<LogEntry>& log = m_document.fight().log;

    qsizetype index = log.size() - 1;
    while (index >= 0 && index >= log.size() - linesItStays && log[index].event != LogEvent::Rolled)
        --index;
    m_total->setText(index >= 0 && log[index].event == LogEvent::Rolled ? QString::number(log[index].amount)
                                                                        : QString());
}

} // namespace kostka::combat
