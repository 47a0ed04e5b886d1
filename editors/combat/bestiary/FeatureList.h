#pragma once

#include "libgame/combat/creature/Creature.h"

#include <QWidget>

class QComboBox;
class QLineEdit;
class QListWidget;
class QPlainTextEdit;

namespace kostka::combat {

/// Edits the traits and actions of a creature: a list, and under it the fields of the selected one.
class FeatureList : public QWidget
{
    Q_OBJECT

public:
    explicit FeatureList(QList<Feature> features);

    const QList<Feature>& features() const { return m_features; }

private:
    QLayout* makeButtons();
    void showList(int current);
    void showCurrent();
    void takeFields();
    void moveCurrent(int step);
    QString lineOf(const Feature& feature) const;

    QList<Feature> m_features;
    QListWidget* m_list;
    QComboBox* m_kind;
    QLineEdit* m_name;
    QPlainTextEdit* m_text;
};

} // namespace kostka::combat
