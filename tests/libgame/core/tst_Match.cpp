#include "libgame/core/Match.h"
#include "libgame/core/Random.h"
#include "tests/support/Registry.h"

namespace kostka {

class TestMatch : public QObject
{
    Q_OBJECT

private slots:
    void aDrawIsHalfAWin()
    {
        Match match;
        match.addPair(GameResult::Win, GameResult::Draw);
        match.addPair(GameResult::Loss, GameResult::Win);

        QCOMPARE(std::tuple(match.pairs(), match.wins(), match.draws(), match.losses()), std::tuple(2, 2, 1, 1));
        QCOMPARE(match.score(), 0.625);
    }

    void aCleanSweepClaimsNoCertainty()
    {
        Match match;
        QCOMPARE(match.interval(), std::pair(0.0, 1.0));

        for (int pair = 0; pair < 50; ++pair)
            match.addPair(GameResult::Win, GameResult::Win);
        QVERIFY(match.interval().first > 0.9 && match.interval().first < 0.99);
        QCOMPARE(match.interval().second, 1.0);
    }

    /// Both games of a pair end alike here, the case in which counting games would make the interval too narrow.
    void theIntervalHoldsTheTrueScoreNineteenTimesInTwenty()
    {
        Random random(1);
        int hits = 0;
        for (int trial = 0; trial < 1000; ++trial) {
            Match match;
            while (match.pairs() < 50) {
                const GameResult result = random.below(10) < 7 ? GameResult::Win : GameResult::Loss;
                match.addPair(result, result);
            }
            hits += int(match.interval().first <= 0.7 && 0.7 <= match.interval().second);
        }
        QVERIFY2(hits >= 925 && hits <= 975, qPrintable(QString::number(hits)));
    }
};

KOSTKA_TEST(TestMatch);

} // namespace kostka

#include "tst_Match.moc"
