#include "editors/combat/order/PromptPanel.h"

#include "editors/combat/bestiary/PortraitArt.h"
#include "editors/combat/order/NumberField.h"
#include "editors/common/widgets/Actions.h"
#include "editors/common/widgets/Inputs.h"
#include "editors/common/widgets/Labels.h"
#include "editors/common/widgets/Retranslation.h"
#include "libgame/combat/rules/Checks.h"
#include "libgame/combat/rules/RuleSet.h"

#include <QAction>
#include <QBoxLayout>
#include <QInputDialog>
#include <QLabel>
#include <QLineEdit>
#include <QPainter>
#include <QToolButton>

#include <functional>

namespace kostka::combat {
namespace {

/// The others move up as these are answered.
constexpr qsizetype mostPromptsShown = 4;

bool isSavePrompt(const Prompt& prompt)
{
    return prompt.kind == Reminder::Save;
}

/// `usual` with a real die in place of the tracker's. Nothing if it rolls none.
std::optional<Command> withRealDie(const Prompt& prompt, const Command& usual, int number)
{
    if (prompt.asksForRoll() && prompt.kind != Reminder::LegendaryResistance && prompt.kind != Reminder::Attack)
        return AnswerRoll{prompt, number};
    if (const auto* roll = std::get_if<RollAgainstDeath>(&usual))
        return RollAgainstDeath{roll->combatant, number};
    if (const auto* roll = std::get_if<Recharge>(&usual))
        return Recharge{roll->combatant, roll->feature, number};
    return std::nullopt;
}

} // namespace

PromptPanel::PromptPanel(const CombatDocument& document, RunCommand run, QWidget& order)
    : m_document(document)
    , m_run(std::move(run))
    , m_order(order)
    , m_rows(new QVBoxLayout(this))
{
    setObjectName("prompts");
    m_rows->setContentsMargins(12, 4, 4, 4);
    m_rows->setSpacing(2);
    hide();

    connect(&document, &Document::changed, this, &PromptPanel::showPrompts);
    keepTranslated(this, [this] { showPrompts(); });
}

void PromptPanel::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), QColor(0xe0, 0x8a, 0x1e, 55));
    painter.fillRect(0, 0, 4, height(), QColor(0xe0, 0x8a, 0x1e));
}

void PromptPanel::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Escape)
        m_order.setFocus();
    else
        QWidget::keyPressEvent(event);
}

void PromptPanel::showPrompts()
{
    const Encounter& fight = m_document.fight();

    // Only a few prompts are shown. Legendary actions are optional, so they go after those that need an answer.
    QList<Prompt> prompts = fight.prompts;
    std::ranges::stable_partition(prompts, [](const Prompt& prompt) { return prompt.kind != Reminder::Legendary; });

    QStringList texts;
    for (const Prompt& prompt : prompts.mid(0, mostPromptsShown))
        texts << prompt.text(fight.nameOf(prompt.combatant)).toString();

    const qsizetype more = prompts.size() - texts.size();
    const bool hasSaves = std::ranges::count_if(prompts, isSavePrompt) > 1;
    if (more > 0 || hasSaves)
        texts << QString("%1 %2").arg(more).arg(int(hasSaves));

    if (std::exchange(m_shownTexts, texts) == texts && prompts.mid(0, mostPromptsShown) == m_shown)
        return;
    m_shown = prompts.mid(0, mostPromptsShown);

    const bool wasTyping = qobject_cast<QLineEdit*>(window()->focusWidget()) && isAncestorOf(window()->focusWidget());
    if (isAncestorOf(window()->focusWidget()))
        m_order.setFocus();

    // Deleted later, because this may be running inside a click on one of their buttons.
    while (const std::unique_ptr<QLayoutItem> item{m_rows->takeAt(0)}) {
        item->widget()->hide();
        item->widget()->deleteLater();
    }

    for (qsizetype i = 0; i < texts.size(); ++i) {
        QWidget* row = i < m_shown.size() ? makeRow(m_shown[i], texts[i]) : makeLastRow(more, hasSaves);
        m_rows->addWidget(row);
        row->show();
    }
    chainTabOrder(&m_order, this);
    setHidden(texts.isEmpty());

    // The players' totals are typed one after another.
    if (auto* field = wasTyping && !texts.isEmpty() ? m_rows->itemAt(0)->widget()->findChild<QLineEdit*>() : nullptr)
        field->setFocus();
}

QWidget* PromptPanel::makeRow(const Prompt& prompt, const QString& text)
{
    QLabel* label = makeLabel(Text::verbatim(text));
    label->setObjectName("prompt");
    label->setWordWrap(true);

    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->setSpacing(3);

    const Encounter& fight = m_document.fight();
    QAction* show = makeAction(row, {"prompt-portrait", translate("CombatTab", "Show the Stat Block")},
                               [this, id = prompt.combatant] { emit statBlockWanted(id); });
    QToolButton* portrait = makeButton(show, Qt::ToolButtonIconOnly);
    show->setIcon(tokenOf(Portrait::of(fight, prompt.combatant), portrait->iconSize().width(), devicePixelRatioF(),
                          fight.find(prompt.combatant)->side() != CombatSide::Enemy));
    portrait->setAutoRaise(true);
    portrait->setFocusPolicy(Qt::NoFocus);
    layout->addWidget(portrait);
    layout->addWidget(label, 1);

    const QList<PromptAnswer> answers = answersTo(fight, prompt);
    if (withRealDie(prompt, answers.first().command, 1))
        layout->addWidget(makeDieField(prompt, answers.first().command));

    for (qsizetype i = 0; i < answers.size(); ++i) {
        // Asked anew, because the fight may have changed while the prompt stood.
        const auto answer = [this, prompt, i] {
            const Command command = answersTo(m_document.fight(), prompt).value(i, {{}, Dismiss{prompt}}).command;
            if (const auto* roll = std::get_if<AnswerRoll>(&command); roll && !roll->degree)
                rollFor({prompt});
            else
                m_run(command);
        };
        layout->addWidget(makeButton(makeAction(row, {QString("answer-%1").arg(i + 1), answers[i].label}, answer),
                                     Qt::ToolButtonTextOnly));
    }
    return row;
}

QWidget* PromptPanel::makeDieField(const Prompt& prompt, const Command& usual)
{
    auto* field = new NumberField("real-die", "-?[0-9]{1,3}");
    field->setFixedWidth(fontMetrics().averageCharWidth() * 9);
    field->setAlignment(Qt::AlignCenter);
    field->setPlaceholderText(prompt.asksForRoll() ? tr("total") : tr("die"));
    field->setToolTip(prompt.asksForRoll() ? tr("Type the total of a real roll, and press Enter.")
                                           : tr("Type what a real die shows, and press Enter."));
    field->setAccessibleName(field->toolTip());

    connect(field, &QLineEdit::returnPressed, this,
            [this, field, prompt, usual] { m_run(*withRealDie(prompt, usual, field->text().toInt())); });
    return field;
}

QWidget* PromptPanel::makeLastRow(qsizetype more, bool hasSaves)
{
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->addWidget(makeLabel(Text::verbatim(more > 0 ? tr("More reminders: %1").arg(more) : QString())), 1);
    if (hasSaves)
        layout->addWidget(makeButton(
            makeAction(row, {"roll-all", translate("CombatTab", "Roll All Saves")}, [this] { rollAllSaves(); }),
            Qt::ToolButtonTextOnly));
    return row;
}

void PromptPanel::rollAllSaves()
{
    QList<Prompt> prompts = m_document.fight().prompts;
    prompts.removeIf(std::not_fn(isSavePrompt));
    rollFor(prompts);
}

void PromptPanel::rollFor(QList<Prompt> prompts)
{
    while (!prompts.isEmpty()) {
        const Prompt prompt = prompts.takeFirst();
        const Encounter& fight = m_document.fight();
        const auto ability = prompt.abilityOfSave();
        if (!fight.prompts.contains(prompt))
            continue;
        if (ability && !knowsSaveBonus(fight, prompt.combatant, *ability)) {
            askForBonus(prompt, *ability, prompts);
            return;
        }
        m_run(AnswerRoll{prompt});
    }
}

void PromptPanel::askForBonus(const Prompt& prompt, Ability ability, const QList<Prompt>& waiting)
{
    const Encounter& fight = m_document.fight();
    auto* dialog = new QInputDialog(this);
    dialog->setObjectName("save-bonus");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Bonus to a Save"));
    dialog->setLabelText(tr("What does %1 add to this saving throw (%2)? It is remembered.")
                             .arg(fight.nameOf(prompt.combatant),
                                  titleOfSave(ability, ruleSetOf(fight).traits().hasThreeSaves).toString()));
    dialog->findChild<QLabel*>()->setTextFormat(Qt::PlainText);
    dialog->setInputMode(QInputDialog::IntInput);
    dialog->setIntRange(-99, 99);
    connect(dialog, &QInputDialog::intValueSelected, this, [this, prompt, waiting](int bonus) {
        m_run(AnswerRoll{.prompt = prompt, .bonus = bonus});
        rollFor(waiting);
    });
    dialog->open();
}

} // namespace kostka::combat
