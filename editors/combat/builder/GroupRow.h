#pragma once

#include "libgame/combat/bestiary/builder/MonsterGroups.h"

#include <QFrame>

class QLabel;
class QMenu;
class QSpinBox;

namespace kostka::combat {

/// One group of the encounter that is being built: its figures, its count, and the menu of its variants.
class GroupRow : public QFrame
{
    Q_OBJECT

public:
    GroupRow();

    /// `worth` is the experience for one of them, or 0.
    void showGroup(const Encounter& encounter, const MonsterGroup& group, int worth);

    const MonsterGroup& group() const { return m_group; }

signals:
    void picked();
    void countWanted(int count);
    void variantWanted(kostka::combat::MonsterVariant variant);
    void commandWanted(const kostka::combat::Command& command);
    void editWanted();
    void keepingWanted();

protected:
    void mousePressEvent(QMouseEvent* event) override;

private:
    QMenu* makeVariantMenu();

    MonsterGroup m_group;
    QAction* m_show;
    QAction* m_hidden = nullptr;
    QAction* m_ally = nullptr;
    QLabel* m_name;
    QLabel* m_figures;
    QSpinBox* m_count;
};

} // namespace kostka::combat
