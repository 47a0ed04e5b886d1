#pragma once

#include "editors/battle/play/PlaybackController.h"
#include "editors/battle/play/ToolMaker.h"
#include "editors/common/Cue.h"

#include <QWidget>

namespace kostka::battle {

class FieldView;
class Overlay;
class ReplayBar;
class ReportCard;
class ScenarioPicker;
class SidePanel;
class TurnBar;

/// The battle as it is played: the field, and all round it.
class BattlePage : public QWidget
{
    Q_OBJECT

public:
    /// `editing` is the action that leads to the scenario editor.
    BattlePage(BattleDocument& document, Settings& settings, QAction* editing, const ToolMaker& makeTool);

    /// While it is suspended the computer waits, and the page's actions are off.
    void setSuspended(bool isSuspended);

signals:
    void notice(const kostka::Text& text);
    void cued(kostka::Cue cue);
    void battleWanted(const kostka::battle::Scenario& scenario);

private:
    void addBattleTools(const ToolMaker& makeTool);
    void addTurnTools(const ToolMaker& makeTool);
    QLayout* makeBottomRow();
    void connectParts();

    void showOptions();
    void showChange();
    void showTurn();
    void showDetails();
    void enableActions();
    QString advice() const;
    QString adviceOn(const Move& move) const;
    QString spokenAdvice(const QString& written) const;

    /// The side whose person would give up now; none between two computers.
    std::optional<Faction> personsSide() const;
    void announceEnd(const BattleOutcome& outcome);
    void showReport();
    void showPicker();
    void showOverlay(Overlay* overlay);

    BattleDocument& m_document;
    Settings& m_settings;
    PlaybackController m_playback;
    bool m_isSuspended = false;
    bool m_wasOver = false;   ///< when the field last came to rest
    bool m_isNewFile = false; ///< a battle that is already over when loaded is not announced

    FieldView* m_field;
    TurnBar* m_turnBar;
    ReplayBar* m_replayBar = nullptr;
    SidePanel* m_panel = nullptr;
    ReportCard* m_reportCard = nullptr; ///< this and the picker are made when they are first wanted
    ScenarioPicker* m_picker = nullptr;
    Overlay* m_overlay = nullptr; ///< the one that is shown

    QList<QAction*> m_tools;
    QAction* m_scenarios = nullptr;
    QAction* m_again = nullptr;
    QAction* m_report = nullptr;
    QAction* m_hold = nullptr;
    QAction* m_hint = nullptr;
    QAction* m_reach = nullptr;
    QAction* m_giveUp = nullptr;
    QAction* m_branch = nullptr;
};

} // namespace kostka::battle
