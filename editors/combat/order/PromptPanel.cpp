#include "editors/combat/order/PromptPanel.h"

#include "editors/common/widgets/Actions.h"
#include "editors/common/widgets/Inputs.h"
#include "editors/common/widgets/Labels.h"
#include "editors/common/widgets/Retranslation.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QToolButton>

namespace kostka::combat {
namespace {

/// The others move up as these are answered.
constexpr qsizetype mostPromptsShown = 3;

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

void PromptPanel::showPrompts()
{
    const Encounter& fight = m_document.fight();

    // Only a few prompts are shown. Legendary actions are optional, so they go after those that need an answer.
    QList<Prompt> prompts = fight.prompts;
    std::ranges::stable_partition(prompts, [](const Prompt& prompt) { return prompt.kind != Reminder::Legendary; });

    QStringList texts;
    for (const Prompt& prompt : prompts.mid(0, mostPromptsShown))
        texts << prompt.text(fight.nameOf(prompt.combatant)).toString();
    if (prompts.size() > mostPromptsShown)
        texts << tr("More reminders: %1").arg(prompts.size() - mostPromptsShown);

    if (std::exchange(m_shownTexts, texts) == texts && prompts.mid(0, mostPromptsShown) == m_shown)
        return;
    m_shown = prompts.mid(0, mostPromptsShown);

    // Deleted later, because this may be running inside a click on one of their buttons.
    while (const std::unique_ptr<QLayoutItem> item{m_rows->takeAt(0)}) {
        item->widget()->hide();
        item->widget()->deleteLater();
    }

    for (qsizetype i = 0; i < texts.size(); ++i) {
        QWidget* row = i < m_shown.size() ? makeRow(m_shown[i], texts[i]) : makeLabel(Text::verbatim(texts[i]));
        m_rows->addWidget(row);
        row->show();
    }
    chainTabOrder(&m_order, this);
    setHidden(texts.isEmpty());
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
    layout->addWidget(label, 1);

    const QList<PromptAnswer> answers = answersTo(m_document.fight(), prompt);
    for (qsizetype i = 0; i < answers.size(); ++i) {
        // Asked anew, because the fight may have changed while the prompt stood.
        const auto answer = [this, prompt, i] {
            m_run(answersTo(m_document.fight(), prompt).value(i, {{}, Dismiss{prompt}}).command);
        };
        layout->addWidget(makeButton(makeAction(row, {QString("answer-%1").arg(i + 1), answers[i].label}, answer),
                                     Qt::ToolButtonTextOnly));
    }
    return row;
}

} // namespace kostka::combat
