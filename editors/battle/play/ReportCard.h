#pragma once

#include "editors/battle/play/Overlay.h"
#include "libgame/battle/BattleSummary.h"

class QTreeWidget;

namespace kostka::battle {

class StrengthChart;

/// How a battle ended, or how it stands: the verdict, a chart of strength, and what each stack did.
class ReportCard : public Overlay
{
    Q_OBJECT

public:
    /// `offers` become buttons at its foot.
    ReportCard(QWidget* field, const QList<QAction*>& offers);

    void showBattle(const Battle& battle);

private:
    void refresh();
    QString headline() const;
    QString detail() const;
    void fillTable(QTreeWidget& table, Faction side, const BattleSummary& summary) const;

    Battle m_battle;
    QLabel* m_detail;
    StrengthChart* m_chart;
    std::array<QTreeWidget*, 2> m_tables{}; ///< by Faction
};

} // namespace kostka::battle
