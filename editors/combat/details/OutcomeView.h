#pragma once

#include "editors/combat/CombatDocument.h"

#include <QTextBrowser>

namespace kostka::combat {

/// The rolls of the last action, each with what followed from it and links that overrule it.
class OutcomeView : public QTextBrowser
{
    Q_OBJECT

public:
    OutcomeView(const CombatDocument& document, RunCommand run);

    /// Returns false if the last command left nothing to overrule.
    bool showOutcome();

protected:
    void changeEvent(QEvent* event) override;

private:
    void showFrom(qsizetype check);
    QString pagesHtml() const;
    bool isDark() const;
    QString linkColour() const;
    QString verdictOf(const Check& check) const;
    QString rowHtml(qsizetype check, qsizetype endLine);

    const CombatDocument& m_document;
    RunCommand m_run;
    QString m_html;
    qsizetype m_firstCheck = 0;    ///< of the page that is shown
    qsizetype m_firstLogLine = -1; ///< tells one outcome from the next
};

} // namespace kostka::combat
