#include "libgame/szewc/GameFile.h"
#include "libgame/szewc/Review.h"
#include "libgame/szewc/Tally.h"
#include "libgame/szewc/ThinkingTime.h"
#include "tests/support/Registry.h"

namespace kostka::szewc {

/// What is kept beside a game: its review, its clocks and the games won.
class TestSzewcRecords : public QObject
{
    Q_OBJECT

    static Game played(Game game, const QString& moves)
    {
        for (const QString& name : moves.split(u' ')) {
            if (!game.play(game.board().shape().parseEdge(name).value()))
                throw std::runtime_error("this edge is drawn twice: " + name.toStdString());
        }
        return game;
    }

    /// The second player wins 4 to 2 by handing over the end of the first chain.
    static Game twoChains(const SzewcSeats& seats = {}, quint64 seed = 0)
    {
        return Game(Board::parse("flat 3 2 111111111 00000000").value(), seats, Random(seed));
    }

    static constexpr auto keepingControl = "v,0,0 v,1,0 v,3,0 v,2,0 v,0,1 v,1,1 v,2,1 v,3,1";
    static constexpr auto takingAll = "v,0,0 v,1,0 v,2,0 v,3,0 v,0,1 v,1,1 v,2,1 v,3,1";

    static Review reviewOf(const Game& game)
    {
        SzewcComputer computer;
        Review review;
        review.follow(game);
        while (const auto position = review.nextPosition())
            review.record(*position, computer.solve(game.after(*position).board()).value());
        return review;
    }

private slots:
    void aReviewFindsTheMoveThatThrewTheWinAway()
    {
        const Game game = played(twoChains(), takingAll);
        const Review review = reviewOf(game);

        QCOMPARE(review.marginAt(0), -2);
        QCOMPARE(review.marginAt(3), 0);
        QCOMPARE(review.decisiveMove(), 2);
        QCOMPARE(review.costOf(1), 0);
        QCOMPARE(review.costOf(2), 2);
        QCOMPARE(review.betterThan(2), game.board().shape().parseEdge("v,3,0").value());

        QVERIFY(!reviewOf(played(twoChains(), keepingControl)).decisiveMove());
    }

    void aReviewKeepsOnlyWhatAChangedGameShares()
    {
        Review review = reviewOf(played(twoChains(), takingAll));
        QVERIFY(review.follow(played(twoChains(), "v,0,0 v,1,0 v,3,0")));

        QCOMPARE(review.marginAt(2), -2);
        QVERIFY(!review.marginAt(3));
        QCOMPARE(review.nextPosition(), 3);
    }

    void winsFollowThePlayersWhoeverBegins()
    {
        const SzewcSeats seats{person, Level::Easy, "Ola"};
        Tally tally;
        tally.count(played(twoChains(seats, 1), keepingControl));
        tally.count(played(twoChains(seats.swapped(), 2), keepingControl));
        tally.count(played(twoChains(seats.swapped(), 3), keepingControl));
        tally.count(played(twoChains(seats, 4), takingAll));

        QCOMPARE(tally.winsOf(seats, Player::First), 2);
        QCOMPARE(tally.winsOf(seats, Player::Second), 1);
        QCOMPARE(tally.winsOf({person, Level::Best, "Ola"}, Player::First), 0);

        tally.reset(seats);
        QCOMPARE(tally.winsOf(seats, Player::First) + tally.winsOf(seats, Player::Second), 0);
    }

    void aGameThatEndsTwiceCountsOnce()
    {
        Tally tally;
        tally.count(played(twoChains(), keepingControl));
        tally.count(played(twoChains(), keepingControl));
        QCOMPARE(tally.winsOf({}, Player::Second), 1);
    }

    void aClockHoldsEvenIfEveryMoveIsLate()
    {
        using std::chrono::milliseconds;
        constexpr milliseconds lateness{20};
        const ThinkingTime time{.limit = ThinkingTime::Limit::WholeGame, .gameMilliseconds = 1000};

        Game game(Board({Topology::Torus, 10, 10}));
        for (const Edge edge : game.board().freeEdges()) {
            const milliseconds allowed = time.allowance(game);
            QVERIFY(game.play(edge, allowed.count() > 0 ? allowed + lateness : allowed));
        }
        for (const Player player : {Player::First, Player::Second})
            QVERIFY(game.thinkingOf(player) > milliseconds(500) && game.thinkingOf(player) <= milliseconds(1000));

        QVERIFY(ThinkingTime{.moveMilliseconds = 100}.allowance(game) + lateness <= milliseconds(100));
    }

    void namesLevelsAndClocksAreSaved()
    {
        Game game = twoChains({Level::Best, person, {}, "Žofie"});
        QVERIFY(game.play(game.board().freeEdges().front(), std::chrono::milliseconds(1234)));
        QCOMPARE(readGame(writeGame(game)).value(), game);
    }
};

KOSTKA_TEST(TestSzewcRecords);

} // namespace kostka::szewc

#include "tst_SzewcRecords.moc"
