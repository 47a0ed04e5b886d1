#include "editors/szewc/Analyser.h"

#include <QThread>

namespace kostka::szewc {
namespace {

constexpr std::chrono::milliseconds timeToSolve{2000};
constexpr std::chrono::milliseconds timeToValueAMove{1000};
constexpr std::chrono::milliseconds timeForHalfAHint{600};

Budget onAllCores(std::chrono::milliseconds time)
{
    return {.time = time, .threads = QThread::idealThreadCount()};
}

} // namespace

void Analyser::follow(const Game& game, const Game& shown, bool wantsValues)
{
    bool hasOtherWork = std::exchange(m_wantsValues, wantsValues) != wantsValues;

    if (m_review.follow(game)) {
        m_reviewStage = Stage::NotAsked;
        m_reviewsGivenUp = 0;
        hasOtherWork = true;
    }
    if (shown.start() != m_position.game.start() || shown.moves() != m_position.game.moves()) {
        m_position = {shown};
        hasOtherWork = true;
    }
    if (hasOtherWork)
        searchNext();
}

void Analyser::askForHint()
{
    if (m_position.game.isOver() || m_position.wantsHint)
        return;

    m_position.wantsHint = true;
    m_position.hint.reset();
    searchNext();
    emit changed();
}

void Analyser::startReview()
{
    m_reviewStage = Stage::Running;
    searchNext();
    emit changed();
}

void Analyser::stopReview()
{
    m_reviewStage = Stage::Ended;
    searchNext();
    emit changed();
}

template <class Search, class Take>
void Analyser::run(const Search& search, const Take& take)
{
    m_driver.think({}, search, [this, take](const auto& answer) {
        take(answer);
        searchNext();
        emit changed();
    });
}

void Analyser::searchNext()
{
    m_driver.cancel();

    if (m_position.wantsHint)
        seekHint();
    else if (isReviewing())
        reviewNextPosition();
    else if (m_wantsValues && m_position.proof == Proof::Pending && !m_position.game.isOver())
        solvePosition();
    else if (m_wantsValues && !m_position.unvalued.empty())
        valueNextMove();
}

void Analyser::seekHint()
{
    run(
        [game = m_position.game](SzewcComputer& computer, const std::stop_token& stop) {
            const int lead = game.leadOf(game.mover());
            const Budget budget = onAllCores(timeForHalfAHint);
            if (const auto solution = computer.solve(game.board(), budget, stop))
                return Hint{solution->move, lead + solution->value};
            return Hint{computer.move(game.board(), Level::Best, lead, game.seed(), budget, stop)};
        },
        [this](const Hint& hint) {
            m_position.wantsHint = false;
            m_position.hint = hint;
            emit hintFound(hint.move);
        });
}

void Analyser::reviewNextPosition()
{
    constexpr std::array patience{1, 5, 30};

    const auto position = m_review.nextPosition();
    const auto time = timeToSolve * patience[std::min(size_t(m_reviewsGivenUp), patience.size() - 1)];
    const Board board = m_review.game().after(position.value_or(0)).board();

    run(
        [position, board, time](SzewcComputer& computer, const std::stop_token& stop) {
            return position ? computer.solve(board, onAllCores(time), stop) : std::nullopt;
        },
        [this, position](const std::optional<PositionValue>& solution) {
            if (solution) {
                m_review.record(*position, *solution);
                return;
            }
            ++m_reviewsGivenUp;
            m_reviewStage = Stage::Ended;
            emit reviewFinished();
        });
}

void Analyser::solvePosition()
{
    run(
        [board = m_position.game.board()](SzewcComputer& computer, const std::stop_token& stop) {
            return computer.solve(board, onAllCores(timeToSolve), stop);
        },
        [this](const std::optional<PositionValue>& solution) {
            m_position.proof = solution ? Proof::Found : Proof::OutOfReach;
            if (!solution)
                return;

            const Game& game = m_position.game;
            m_position.margins[solution->move] = game.leadOf(game.mover()) + solution->value;
            m_position.unvalued = game.board().freeEdges();
            std::erase(m_position.unvalued, solution->move);
            std::ranges::reverse(m_position.unvalued);
        });
}

void Analyser::valueNextMove()
{
    const Edge edge = m_position.unvalued.back();
    run(
        [board = m_position.game.board(), edge](SzewcComputer& computer, const std::stop_token& stop) {
            return computer.valueOfMove(board, edge, onAllCores(timeToValueAMove), stop);
        },
        [this, edge](const std::optional<int>& value) {
            m_position.unvalued.pop_back();
            if (value)
                m_position.margins[edge] = m_position.game.leadOf(m_position.game.mover()) + *value;
        });
}

} // namespace kostka::szewc
