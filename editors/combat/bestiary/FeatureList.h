#pragma once

#include "editors/common/forms/Form.h"
#include "libgame/combat/creature/Feature.h"

#include <QWidget>

class QLabel;
class QListWidget;

namespace kostka::combat {

/// Edits the traits and actions of a creature: a list, and beside it the form of the selected one.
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
    void take(const Feature& edited);
    void moveCurrent(int step);

    QList<Feature> m_features;
    QListWidget* m_list;
    RecordForm<Feature>* m_form;
    QLabel* m_reading;
};

} // namespace kostka::combat
