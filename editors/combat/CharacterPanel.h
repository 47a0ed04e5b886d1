#pragma once

#include "editors/combat/CombatDocument.h"

#include <QWidget>

class QLineEdit;
class QSpinBox;

namespace kostka::combat {

/// Adds a player character. Enter adds, and goes back to the name for the next one.
class CharacterPanel : public QWidget
{
    Q_OBJECT

public:
    explicit CharacterPanel(RunCommand run);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void addCharacter();

    RunCommand m_run;
    QLineEdit* m_name;
    QSpinBox* m_hitPoints;
    QSpinBox* m_armorClass;
    QLineEdit* m_initiative;
};

} // namespace kostka::combat
