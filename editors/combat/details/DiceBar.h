#pragma once

#include "editors/combat/CombatDocument.h"

#include <QWidget>

class QLabel;
class QLineEdit;

namespace kostka::combat {

/// The dice roller. It shows the fight's newest roll, wherever that was made.
class DiceBar : public QWidget
{
    Q_OBJECT

public:
    DiceBar(const CombatDocument& document, RunCommand run);

signals:
    void refused(const kostka::Text& reason);

private:
    void roll(const QString& dice);
    void showNewestRoll();

    const CombatDocument& m_document;
    RunCommand m_run;
    QLineEdit* m_dice;
    QLabel* m_total;
};

} // namespace kostka::combat
