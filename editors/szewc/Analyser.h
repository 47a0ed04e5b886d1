#pragma once

#include "editors/common/TurnDriver.h"
#include "libgame/szewc/Review.h"

namespace kostka::szewc {

/// Finds hints, the values of moves and reviews, one search after another and only when asked.
/// Every search has a budget, so it falls idle by itself.
class Analyser : public QObject
{
    Q_OBJECT

public:
    /// A margin is the mover's lead at the end of the game, if both play their best.
    struct Hint
    {
        Edge move;
        std::optional<int> margin;
    };

    enum class Proof { Pending, Found, OutOfReach };

    /// `shown` is `game` or an earlier stage of it. Hints and values are about that position.
    void follow(const Game& game, const Game& shown, bool wantsValues);

    void askForHint();
    bool isSeekingHint() const { return m_position.wantsHint; }
    const std::optional<Hint>& hint() const { return m_position.hint; }

    Proof proof() const { return m_position.proof; }

    /// The margin after each move whose value is known.
    const std::map<Edge, int>& margins() const { return m_position.margins; }

    /// Goes on from where the last review of this game ended, and thinks longer if that one gave up.
    void startReview();
    void stopReview();
    bool isReviewing() const { return m_reviewStage == Stage::Running; }
    bool hasReviewed() const { return m_reviewStage == Stage::Ended; }
    const Review& review() const { return m_review; }

signals:
    void changed();
    void hintFound(kostka::szewc::Edge move);

    /// It went back as far as it could, and was not stopped.
    void reviewFinished();

private:
    enum class Stage { NotAsked, Running, Ended };

    struct Position
    {
        Game game;
        bool wantsHint = false;
        std::optional<Hint> hint;
        Proof proof = Proof::Pending;
        std::vector<Edge> unvalued;
        std::map<Edge, int> margins;
    };

    void searchNext();
    void seekHint();
    void reviewNextPosition();
    void solvePosition();
    void valueNextMove();

    /// Runs `search(computer, stop)` off this thread, hands its answer to `take`, and goes on to the next search.
    template <class Search, class Take>
    void run(const Search& search, const Take& take);

    Position m_position;
    bool m_wantsValues = false;

    Review m_review;
    Stage m_reviewStage = Stage::NotAsked;
    int m_reviewsGivenUp = 0;

    TurnDriver<SzewcComputer> m_driver;
};

} // namespace kostka::szewc
