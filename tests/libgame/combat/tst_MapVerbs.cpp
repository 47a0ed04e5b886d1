#include "tests/support/Fight.h"
#include "tests/support/Registry.h"

namespace kostka::test {

class TestMapVerbs : public QObject
{
    Q_OBJECT

private slots:
    void aMapIsWorkedByTyping()
    {
        Fight fight;
        fight.run("add Ann hp 9 pc; add Unit 7 hp 9");
        VERIFY_REFUSED(fight.tryTo("door Ann"), "no map");
        fight.run("map 12 8; place Ann 3 4; place Unit 7 9 4");
        QCOMPARE(fight["Ann"].square, QPoint(3, 4));
        QCOMPARE(fight["Unit 7"].square, QPoint(9, 4));

        const combat::DrawOnMap wall{.walls = {{4, 0, 4, 4}, {4, 5, 4, 8}}, .doors = {{{0, 0, 1, 0}}, {{4, 4, 4, 5}}}};
        fight.table = after(fight.table, wall).value();
        const auto seesFarSide = [&] { return fight.encounter().map->inSight().contains({9.5, 4.5}); };
        for (const auto& [line, sees] : {std::pair{"fog sight", false},
                                         {"door Ann", true},
                                         {"door 4 4 open", true},
                                         {"door Ann shut", false},
                                         {"fog off", true},
                                         {"fog hide 11 7 8 0", false},
                                         {"fog reveal 9 4 9 4", true}}) {
            fight.run(line);
            QVERIFY2(seesFarSide() == sees, line);
        }

        for (const auto& [line, cause] : {std::pair{"door 9 4", "No door"},
                                          {"place Ann 12 0", "not on the map"},
                                          {"place Ann 3", "“Ann” is not a whole number"},
                                          {"place Ann -1 2", "1024"},
                                          {"map 0 5", "from 1 to"},
                                          {"fog", "fog sight"},
                                          {"fog hide 1 2", "number is missing"}})
            VERIFY_REFUSED(fight.tryTo(line), cause);
        fight.run("map off");
        QVERIFY(!fight.encounter().map);
    }
};

KOSTKA_TEST(TestMapVerbs);

} // namespace kostka::test

#include "tst_MapVerbs.moc"
