#include "libgame/core/Dice.h"
#include "tests/support/Registry.h"

namespace kostka::test {

class TestDice : public QObject
{
    Q_OBJECT

private slots:
    void rollsHaveTheirKnownRangeAndMean_data()
    {
        QTest::addColumn<QString>("written");
        QTest::addColumn<int>("least");
        QTest::addColumn<int>("most");
        QTest::addColumn<double>("mean");

        QTest::newRow("2d6 + 3") << "2d6+3" << 5 << 15 << 10.0;
        QTest::newRow("K6-1d4") << "1d6-1d4" << -3 << 5 << 1.0;
        QTest::newRow("4d6kh3") << "4d6kh3" << 3 << 18 << 12.2446;
        QTest::newRow("d20+5 adv") << "2d20kh1+5" << 6 << 25 << 18.825;
        QTest::newRow("dis-1") << "2d20kl1-1" << 0 << 19 << 6.175;
        QTest::newRow("-7") << "-7" << -7 << -7 << -7.0;
    }

    void rollsHaveTheirKnownRangeAndMean()
    {
        constexpr int rolls = 10'000;
        QFETCH(double, mean);

        const Dice dice = Dice::parse(QTest::currentDataTag()).value();
        QTEST(dice.toString(), "written");
        QCOMPARE(Dice::parse(dice.toString()).value(), dice);

        Random random(1);
        std::vector<int> totals(rolls);
        std::ranges::generate(totals, [&] { return dice.roll(random).total; });

        QTEST(std::ranges::min(totals), "least");
        QTEST(std::ranges::max(totals), "most");
        QVERIFY(std::abs(std::accumulate(totals.begin(), totals.end(), 0.0) / rolls - mean) < 0.15);
    }

    void theWorkingShowsDroppedDice()
    {
        Random random;
        QCOMPARE(Dice::parse("3d1kh2-4").value().roll(random).working, "[1, 1, (1)] - 4");
    }

    void badDiceAreRefused()
    {
        for (const char* text :
             {"", "d", "2d", "d0", "0d6", "2d6+", "2d6 3", "2d6kh3", "2d6 adv", "six", "99999999999"})
            VERIFY_REFUSED(Dice::parse(text), "not a number or dice");

        QVERIFY(Dice::parse("1000d6"));
        VERIFY_REFUSED(Dice::parse("600d6+401d4"), "at most 1000 dice");
    }
};

KOSTKA_TEST(TestDice);

} // namespace kostka::test

#include "tst_Dice.moc"
