#pragma once

#include "editors/combat/CombatDocument.h"

#include <QWidget>

class QVBoxLayout;

namespace kostka::combat {

/// What the game master must do now, with a button for each answer. It is hidden while there is nothing.
class PromptPanel : public QWidget
{
    Q_OBJECT

public:
    /// The Tab key comes here from `order`.
    PromptPanel(const CombatDocument& document, RunCommand run, QWidget& order);

signals:
    void statBlockWanted(kostka::combat::CombatantId id);

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void showPrompts();
    QWidget* makeRow(const Prompt& prompt, const QString& text);
    QWidget* makeDieField(const Prompt& prompt, const Command& usual);
    QWidget* makeLastRow(qsizetype more, bool hasSaves);
    void rollAllSaves();

    /// One after another. It asks for a character's bonus where that is not known.
    void rollFor(QList<Prompt> prompts);
    void askForBonus(const Prompt& prompt, Ability ability, const QList<Prompt>& waiting);

    const CombatDocument& m_document;
    RunCommand m_run;
    QWidget& m_order;
    QVBoxLayout* m_rows;
    QList<Prompt> m_shown;
    QStringList m_shownTexts;
};

} // namespace kostka::combat
