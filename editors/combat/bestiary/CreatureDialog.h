#pragma once

#include "libgame/combat/creature/Creature.h"

#include <QDialog>

class QLabel;
class QToolButton;

namespace kostka {
class Form;
}

namespace kostka::combat {

class FeatureList;

/// The editor of creatures. A field left empty stays unknown. Deletes itself when it closes.
class CreatureDialog : public QDialog
{
    Q_OBJECT

public:
    CreatureDialog(const Creature& creature, QWidget* parent);

    void showProblem(const Text& text);

signals:
    /// The fields make a valid creature. The dialog stays open until it is accepted.
    void saveWanted(const kostka::combat::Creature& creature);

private:
    QWidget* makeFigures();
    void showCreature();
    void save();

    Creature m_creature; ///< its features are those of m_features
    Form* m_form = nullptr;
    QToolButton* m_portrait = nullptr;
    QAction* m_dropPortrait = nullptr;
    FeatureList* m_features;
    QLabel* m_problem;
};

} // namespace kostka::combat
