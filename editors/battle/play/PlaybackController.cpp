#include "editors/battle/play/PlaybackController.h"

#include "editors/battle/BattleOptions.h"

#include <QThread>

namespace kostka::battle {
namespace {

constexpr std::chrono::milliseconds pauseBetweenMoves(200);
constexpr std::chrono::milliseconds timeForHint(500);

/// Without animation a replay would be over before it was seen.
constexpr std::chrono::milliseconds shortestReplayedMove(120);

} // namespace

PlaybackController::PlaybackController(BattleDocument& document, const Settings& settings)
    : m_document(document)
    , m_settings(settings)
{
    m_replayStep.setSingleShot(true);
    connect(&m_replayStep, &QTimer::timeout, this, [this] { show(shown().reports().size() + 1); });

    connect(&document, &Document::changed, this, [this] {
        m_isPaused = false;
        show(m_document.state().reports().size());
    });
}

bool PlaybackController::isRunning() const
{
    const bool playsItself = !shown().seats().hasPerson() && !shown().outcome();
    return !m_isPaused && (m_past || playsItself);
}

void PlaybackController::seek(qsizetype moves)
{
    const qsizetype last = m_document.state().reports().size();
    m_isPaused = moves < last;
    show(std::clamp<qsizetype>(moves, 0, last));
}

void PlaybackController::toggleRunning()
{
    const bool goesOn = m_isPaused || isRunning();
    m_isPaused = isRunning();
    show(goesOn ? shown().reports().size() : 0);
}

void PlaybackController::show(qsizetype moves)
{
    halt();
    if (moves < m_document.state().reports().size())
        m_past = m_document.state().rewoundTo(moves);
    else
        m_past.reset();
    emit shownChanged();
}

void PlaybackController::proceed()
{
    if (m_isPaused || shown().outcome())
        return;

    const auto pause = animationLength(m_settings, pauseBetweenMoves);
    if (m_past) {
        m_replayStep.start(std::max(pause, shortestReplayedMove));
    } else if (const Seat level = shown().actingSeat()) {
        // The lower levels have limits of their own, and end long before this one.
        const auto time =
            level == Level::Best ? BattleOptions::in(m_settings).thinking : BattleOptions::Thinking::Second;
        think(*level, std::chrono::milliseconds(int(time)), pause, [this](const Move& move) { m_document.play(move); });
    }
}

void PlaybackController::halt()
{
    m_driver.cancel();
    m_replayStep.stop();
    m_isFindingHint = false;
}

void PlaybackController::findHint()
{
    m_isFindingHint = true;
    think(Level::Best, timeForHint, {}, [this](const Move& move) {
        m_isFindingHint = false;
        emit hintFound(move);
    });
}

void PlaybackController::think(Level level, std::chrono::milliseconds time, std::chrono::milliseconds pause,
                               const std::function<void(const Move&)>& deliver)
{
    const Battle& battle = m_document.state();
    const Random random = randomOfMove(battle.seed(), battle.reports().size());
    const Budget budget{.time = time, .threads = QThread::idealThreadCount()};

    m_driver.think(
        pause,
        [position = battle.position(), level, random, budget](BattleComputer& computer, const std::stop_token& stop) {
            return computer.decide(position, level, random, budget, stop).move;
        },
        deliver);
}

} // namespace kostka::battle
