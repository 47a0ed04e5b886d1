#pragma once

#include "editors/combat/CombatDocument.h"

#include <QWidget>

class QLineEdit;
class QSortFilterProxyModel;
class QSpinBox;
class QStandardItemModel;
class QTreeView;

namespace kostka::combat {

/// A searchable list of creatures, from which monsters join the fight.
class BestiaryPanel : public QWidget
{
    Q_OBJECT

public:
    BestiaryPanel(RunCommand run, QAction* importAction);

    void showCreatures(const QList<Creature>& creatures);
    void focusSearch();

signals:
    void creaturePicked(const kostka::combat::Creature& creature);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    const Creature* currentCreature() const;
    void search(const QString& words);
    void addCurrent();

    RunCommand m_run;
    QList<Creature> m_creatures;
    QStandardItemModel* m_model;
    QSortFilterProxyModel* m_matches;
    QLineEdit* m_search;
    QTreeView* m_list;
    QSpinBox* m_count;
};

} // namespace kostka::combat
