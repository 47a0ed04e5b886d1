#include "editors/combat/order/CommandBar.h"

#include "editors/common/widgets/Labels.h"
#include "editors/common/widgets/Retranslation.h"

#include <QAbstractItemView>
#include <QCompleter>
#include <QKeyEvent>
#include <QStringListModel>

namespace kostka::combat {

CommandBar::CommandBar(std::function<CommandContext()> context, std::function<bool(const Request&)> carryOut)
    : m_context(std::move(context))
    , m_carryOut(std::move(carryOut))
    , m_offers(new QStringListModel(this))
    , m_completer(new QCompleter(m_offers, this))
{
    setObjectName("command");
    setFont(scaledFont(font(), 1.1));

    // Not setCompleter(): the offers come from the grammar, not from a filter on the text.
    m_completer->setWidget(this);
    connect(m_completer, qOverload<const QString&>(&QCompleter::activated), this, &CommandBar::complete);
    connect(this, &QLineEdit::textEdited, this, &CommandBar::offerCompletions);

    keepTranslated(this, [this] {
        setPlaceholderText(tr("Press / and type a command, such as: add goblin x4, or help"));
        setAccessibleName(tr("Command"));
    });
}

bool CommandBar::event(QEvent* event)
{
    const bool isTab = event->type() == QEvent::KeyPress && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Tab;
    if (!isTab || !m_completer->popup()->isVisible())
        return QLineEdit::event(event);

    complete(m_offers->stringList().value(std::max(0, m_completer->popup()->currentIndex().row())));
    return true;
}

void CommandBar::keyPressEvent(QKeyEvent* event)
{
    const QAbstractItemView* popup = m_completer->popup();
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;

    // An ignored key goes back to the completer.
    if (popup->isVisible() && (event->key() == Qt::Key_Escape || (isEnter && popup->currentIndex().isValid())))
        event->ignore();
    else if (isEnter)
        submit();
    else if (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down)
        recall(event->key() == Qt::Key_Up ? -1 : 1);
    else if (event->key() == Qt::Key_Escape)
        emit left();
    else
        QLineEdit::keyPressEvent(event);
}

void CommandBar::offerCompletions()
{
    m_offers->setStringList(text().isEmpty() ? QStringList() : completions(text(), m_context()));

    if (m_offers->rowCount() == 0) {
        m_completer->popup()->hide();
        return;
    }
    m_completer->complete();
    m_completer->popup()->setCurrentIndex({});
}

void CommandBar::complete(const QString& line)
{
    setText(line + u' ');
    offerCompletions();
}

void CommandBar::submit()
{
    const QString line = text().trimmed();
    m_completer->popup()->hide();
    if (line.isEmpty())
        return;

    const auto request = parseRequest(line, m_context());
    if (!request) {
        emit refused(request.error().text());
    } else if (m_carryOut(*request)) {
        m_history.removeAll(line);
        m_history << line;
        m_recalled = m_history.size();
        clear();
    }
}

void CommandBar::recall(int steps)
{
    m_recalled = std::clamp<qsizetype>(m_recalled + steps, 0, m_history.size());
    setText(m_history.value(m_recalled));
}

} // namespace kostka::combat
