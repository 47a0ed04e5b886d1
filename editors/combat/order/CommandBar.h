#pragma once

#include "libgame/combat/language/Language.h"

#include <QLineEdit>

class QCompleter;
class QStringListModel;

namespace kostka::combat {

/// A line for commands, with completion on Tab and history on Up and Down.
class CommandBar : public QLineEdit
{
    Q_OBJECT

public:
    /// `carryOut` returns whether the request was accepted; a refused line stays, to be corrected.
    CommandBar(std::function<CommandContext()> context, std::function<bool(const Request&)> carryOut);

signals:
    void refused(const kostka::Text& reason);
    void left();

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void offerCompletions();
    void complete(const QString& line);
    void submit();
    void recall(int steps);

    std::function<CommandContext()> m_context;
    std::function<bool(const Request&)> m_carryOut;
    QStringListModel* m_offers;
    QCompleter* m_completer;

    QStringList m_history;
    qsizetype m_recalled = 0; ///< the history's size while a new line is typed
};

} // namespace kostka::combat
