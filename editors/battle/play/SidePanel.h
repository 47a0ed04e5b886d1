#pragma once

#include "editors/battle/BattleDocument.h"
#include "editors/battle/BattleOptions.h"
#include "editors/common/forms/Form.h"

class QLabel;
class QToolButton;

namespace kostka {
class LogView;
}

namespace kostka::battle {

class StackCard;

/// What stands beside the field: the round, a stack's figures, advice, the log, and who plays.
class SidePanel : public QWidget
{
    Q_OBJECT

public:
    /// `actions` become buttons at its foot, two to a row.
    SidePanel(BattleDocument& document, Settings& settings, QWidget* replayBar, const QList<QAction*>& actions);

    /// The players, which change at once, not when an animation has ended.
    void showSeats();
    void showLog(const Battle& battle);
    void showDetails(const Battle& battle, StackId stack, const QString& advice);

signals:
    void optionsChanged();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void foldIfLow();

    /// Converts seats between the document's order (by side) and the form's (by flag). It is its own inverse.
    BattleSeats byFlag(const BattleSeats& seats) const;
    void chooseSeats(const BattleSeats& chosen);
    void chooseOptions(const BattleOptions& chosen);

    BattleDocument& m_document;
    Settings& m_settings;
    QLabel* m_title;
    QLabel* m_round;
    StackCard* m_card;
    QLabel* m_advice;
    LogView* m_log;
    QToolButton* m_fold;
    RecordForm<BattleSeats>* m_seatsForm;
    RecordForm<BattleOptions>* m_optionsForm;
};

} // namespace kostka::battle
