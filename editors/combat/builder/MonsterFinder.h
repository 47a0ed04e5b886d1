#pragma once

#include "editors/combat/bestiary/BestiaryStore.h"

#include <QTimer>
#include <QWidget>

class QComboBox;
class QLabel;
class QLineEdit;
class QTreeView;

namespace kostka::combat {

class BestiaryModel;
class ChoiceButton;

/// The bestiary's monsters, with a search and filters.
class MonsterFinder : public QWidget
{
    Q_OBJECT

public:
    MonsterFinder();

    void showCatalogue(const BestiarySnapshot& catalogue);
    void focusSearch();

    const QList<Creature>& creatures() const { return m_catalogue.creatures; }

    /// Those of them that pass the search and the filters.
    const QList<qsizetype>& matches() const;

signals:
    void picked(const kostka::combat::Creature& creature);
    void wanted(const kostka::combat::Creature& creature, int count);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void setUpFilters();
    void setUpList();
    void layOut();

    CreatureFilter filter() const;
    void search();
    void clearFilters();
    void tellPick();
    void addCurrent();

    BestiarySnapshot m_catalogue;
    BestiaryModel* m_model;
    QLineEdit* m_search;
    QComboBox* m_least;
    QComboBox* m_most;
    ChoiceButton* m_kinds;
    ChoiceButton* m_sizes;
    ChoiceButton* m_habitats;
    ChoiceButton* m_sources;
    QTreeView* m_list;
    QLabel* m_found;
    int m_typedCount = 1;
    QTimer m_pickPause; ///< laying out a stat block costs more than a search
};

} // namespace kostka::combat
