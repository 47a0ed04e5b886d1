#include "editors/battle/play/Director.h"

#include "editors/battle/Options.h"

#include <QThread>

namespace kostka::battle {
namespace {

constexpr std::chrono::milliseconds pauseBetweenMoves(200);
constexpr std::chrono::milliseconds timeForHint(500);

/// Without animation a replay would be over before it was seen.
constexpr std::chrono::milliseconds shortestReplayedMove(120);

} // namespace

Director::Director(BattleDocument& document, const Settings& settings)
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

bool Director::isRunning() const
{
    const Seats& seats = shown().seats();
    const bool playsItself = seats.soviet != Seat::Person && seats.german != Seat::Person && !shown().outcome();
    return !m_isPaused && (m_past || playsItself);
}

void Director::seek(qsizetype moves)
{
    const qsizetype last = m_document.state().reports().size();
    m_isPaused = moves < last;
    show(std::clamp<qsizetype>(moves, 0, last));
}

void Director::toggleRunning()
{
    const bool goesOn = m_isPaused || isRunning();
    m_isPaused = isRunning();
    show(goesOn ? shown().reports().size() : 0);
}

void Director::show(qsizetype moves)
{
    halt();
    if (moves < m_document.state().reports().size())
        m_past = m_document.state().rewoundTo(moves);
    else
        m_past.reset();
    emit shownChanged();
}

void Director::proceed()
{
    if (m_isPaused || shown().outcome())
        return;

    const auto pause = animationLength(m_settings, pauseBetweenMoves);
    if (m_past) {
        m_replayStep.start(std::max(pause, shortestReplayedMove));
    } else if (const auto level = levelOf(shown().actingSeat())) {
        // The lower levels have limits of their own, and end long before this one.
        const auto time = level == Level::Best ? Options::in(m_settings).thinking : Options::Thinking::Second;
        think(*level, std::chrono::milliseconds(int(time)), pause, [this](const Move& move) { m_document.play(move); });
    }
}

void Director::halt()
{
    m_thinker.cancel();
    m_replayStep.stop();
    m_isFindingHint = false;
}

void Director::findHint()
{
    m_isFindingHint = true;
    think(Level::Best, timeForHint, {}, [this](const Move& move) {
        m_isFindingHint = false;
        emit hintFound(move);
    });
}

void Director::think(Level level, std::chrono::milliseconds time, std::chrono::milliseconds pause,
                     const std::function<void(const Move&)>& deliver)
{
    const Battle& battle = m_document.state();
    const Random random(battle.seed().next() + quint64(battle.reports().size()));
    const Budget budget{.time = time, .threads = QThread::idealThreadCount()};

    m_thinker.start(
        pause,
        [computer = &m_computer, position = battle.position(), level, random, budget](const std::stop_token& stop) {
            return computer->decide(position, level, random, budget, stop).move;
        },
        deliver);
}

} // namespace kostka::battle
