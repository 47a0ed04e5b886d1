#pragma once

#include "editors/battle/BattleDocument.h"
#include "editors/common/TurnDriver.h"

namespace kostka {
class Settings;
}

namespace kostka::battle {

/// Decides which moment of the battle is on show, and what happens next without the user:
/// a replay's next move, or the computer's.
class PlaybackController : public QObject
{
    Q_OBJECT

public:
    PlaybackController(BattleDocument& document, const Settings& settings);

    const Battle& shown() const { return m_past ? *m_past : m_document.state(); }
    bool showsThePast() const { return m_past.has_value(); }
    bool isPaused() const { return m_isPaused; }

    /// Whether moves keep coming by themselves, in a replay or between two computers.
    bool isRunning() const;

    /// Shows the battle after so many moves. Playback pauses if that is not the latest position.
    void seek(qsizetype moves);

    /// Pauses what is running, or goes on; with nothing to go on with, replays the battle from its start.
    void toggleRunning();

    /// Call when the field has come to rest, so that nothing happens before the last move was seen.
    void proceed();

    /// Drops whatever was about to happen, until the next call of proceed().
    void halt();

    void findHint();
    bool isFindingHint() const { return m_isFindingHint; }

signals:
    void shownChanged();
    void hintFound(const kostka::battle::Move& move);

private:
    void show(qsizetype moves);
    void think(Level level, std::chrono::milliseconds time, std::chrono::milliseconds pause,
               const std::function<void(const Move&)>& deliver);

    BattleDocument& m_document;
    const Settings& m_settings;
    std::optional<Battle> m_past;
    bool m_isPaused = false;
    bool m_isFindingHint = false;
    QTimer m_replayStep;

    TurnDriver<BattleComputer> m_driver;
};

} // namespace kostka::battle
