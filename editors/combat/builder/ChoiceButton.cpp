#include "editors/combat/builder/ChoiceButton.h"

#include "editors/common/widgets/Actions.h"
#include "editors/common/widgets/Labels.h"
#include "editors/common/widgets/Retranslation.h"
#include "editors/common/widgets/Spoken.h"

#include <QMenu>

#include <algorithm>

namespace kostka::combat {

ChoiceButton::ChoiceButton(const QString& name, Text any)
    : m_any(std::move(any))
{
    setObjectName(name);
    setSpokenName(this, m_any);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setMenu(new QMenu(this));
    menu()->setObjectName(name + "-menu");

    connect(menu(), &QMenu::aboutToShow, this, &ChoiceButton::fillMenu);
    keepTranslated(this, [this] { showTicked(); });
}

void ChoiceButton::offer(const QList<Entry>& entries)
{
    m_entries = entries;
    m_ticked.removeIf(
        [&](const QVariant& value) { return std::ranges::find(entries, value, &Entry::value) == entries.end(); });
    showTicked();
}

void ChoiceButton::untickAll()
{
    m_ticked.clear();
    showTicked();
    emit edited();
}

void ChoiceButton::resizeEvent(QResizeEvent* /*event*/)
{
    showTicked();
}

void ChoiceButton::fillMenu()
{
    constexpr int longestTitle = 60;
    menu()->clear();
    menu()->addAction(m_any.toString(), this, &ChoiceButton::untickAll);
    menu()->addSeparator();

    for (const Entry& entry : std::as_const(m_entries)) {
        QAction* action =
            menu()->addAction(asMenuText(entry.title.toString().left(longestTitle)), this, [this, value = entry.value] {
                if (!m_ticked.removeOne(value))
                    m_ticked << value;
                showTicked();
                emit edited();
            });
        action->setCheckable(true);
        action->setChecked(m_ticked.contains(entry.value));
    }
}

void ChoiceButton::showTicked()
{
    constexpr int marginAndArrow = 30;
    QStringList titles;
    for (const Entry& entry : std::as_const(m_entries)) {
        if (m_ticked.contains(entry.value))
            titles << entry.title.toString();
    }

    const QString words = titles.isEmpty() ? m_any.toString() : titles.join(", ");
    setFont(scaledFont(font(), 1, !titles.isEmpty()));
    setText(titles.isEmpty() ? words
                             : asMenuText(fontMetrics().elidedText(words, Qt::ElideRight, width() - marginAndArrow)));
    setToolTip(asTipText(words));
}

} // namespace kostka::combat
