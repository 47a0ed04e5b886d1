#pragma once

#include "libgame/combat/bestiary/import/csv/CsvColumns.h"

#include <QDialog>
#include <QMap>

class QCheckBox;
class QLabel;
class QLineEdit;

namespace kostka::combat {

class FeatureList;

/// The editor for home-made creatures. A field left empty stays unknown. Deletes itself when it closes.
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
    QLayout* makeFields();
    QLineEdit* makeField(Column column, const QString& text);
    void save();

    QMap<Column, QLineEdit*> m_fields;
    Creature m_start;
    QCheckBox* m_isPlayerCharacter;
    FeatureList* m_features;
    QLabel* m_problem;
};

} // namespace kostka::combat
