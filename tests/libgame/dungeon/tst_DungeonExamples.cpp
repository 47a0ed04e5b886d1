#include "libgame/dungeon/analysis/Problems.h"
#include "libgame/dungeon/content/Content.h"
#include "libgame/dungeon/media/Sounds.h"
#include "libgame/dungeon/play/Playthrough.h"
#include "tests/support/Registry.h"
#include "tests/support/TestFiles.h"
#include "tests/support/dungeon/Walkthroughs.h"

namespace kostka::dungeon {

class TestDungeonExamples : public QObject
{
    Q_OBJECT

    std::optional<Playthrough> m_game;

    const World& world() const { return m_game->world(); }

    void open(const QString& key)
    {
        const auto example = std::ranges::find_if(examples(), [&](const Example& each) { return key == each.key; });
        m_game = Playthrough::begin(example->adventure).value();
    }

    /// Moves with commas between them. Returns where the party stands afterwards.
    Cell play(const QString& moves)
    {
        test::obeyAll(*m_game, moves.split(", "));
        return cellOf(world().party);
    }

    Cell cellOf(Place place) const { return world().map().sector(place.sector).cell; }

    bool wasTold(const QString& words) const
    {
        return std::ranges::any_of(world().messages, [&](const Text& text) { return text.toString().contains(words); });
    }

    int partyHealth() const
    {
        int health = 0;
        for (const Hero& hero : world().heroes)
            health += hero.health;
        return health;
    }

private slots:
    void allAreSoundAndExplainThemselves()
    {
        for (const Example& example : examples()) {
            const Adventure adventure = example.adventure;
            for (const Problem& problem : findProblems(adventure))
                QFAIL(qPrintable(example.key + (": " + problem.text.toString())));

            const Map& map = adventure.maps.first();
            QCOMPARE(example.title.toString(), map.name);
            QVERIFY(!map.sector(map.start.sector).note.isEmpty());
            QCOMPARE(Playthrough::begin(adventure)->world().messages.size(), 1);
        }
    }

    void lever()
    {
        open("lever");
        QCOMPARE(play("forward, forward"), Cell(1, 0));
        QCOMPARE(play("touch, wait 7, forward, forward, touch, wait 7, forward"), Cell(3, 0));
        QCOMPARE(play("turn-left, touch, wait 7, right"), Cell(4, 0));
    }

    void secrets()
    {
        open("secrets");
        QCOMPARE(play("forward"), Cell(0, 0));
        QCOMPARE(play("touch, forward, forward"), Cell(2, 0));
        QVERIFY(world().map().side(world().party).showsPrimary());
        QCOMPARE(play("forward"), Cell(3, 0));
    }

    void plate()
    {
        open("plate");
        QCOMPARE(play("take, forward, wait 7, forward, forward, forward"), Cell(3, 0));
        QCOMPARE(play("back, back, drop stone, wait 7, forward, forward, forward"), Cell(4, 0));
    }

    void pit()
    {
        open("pit");
        QCOMPARE(play("forward, forward"), Cell(2, 0, -1));
        QCOMPARE(play("right, right, back, back, left"), Cell(0, 0));
    }

    void teleport()
    {
        open("teleport");
        QCOMPARE(play("forward, forward"), Cell(5, 0));
        QCOMPARE(play("forward, forward"), Cell(0, 0));
    }

    void oneWay()
    {
        open("one-way");
        QCOMPARE(play("forward, forward, forward, back"), Cell(4, 0));
        QCOMPARE(play("right, forward, forward, forward"), Cell(4, 1));
        QCOMPARE(play("right, right"), Cell(0, 0));
    }

    void twoMaps()
    {
        open("two-maps");
        play("forward, forward, forward, forward, forward, take");
        QCOMPARE(world().mapIndex, 1);
        play("back, back, back, drop stone");
        QCOMPARE(world().mapIndex, 0);
        QCOMPARE(world().map().piles.size(), 1);
        QVERIFY(world().adventure.maps[1].piles.isEmpty());
    }

    void key()
    {
        open("key");
        QCOMPARE(play("take, forward, touch, wait 7, forward"), Cell(1, 0));
        QVERIFY(wasTold("The door is locked"));
        QCOMPARE(play("use key, wait 7, forward"), Cell(2, 0));
        QVERIFY(world().pack.isEmpty());
    }

    void timedGate()
    {
        open("timed-gate");
        QCOMPARE(play("turn-left, touch, wait 30, right, right, right, right, right"), Cell(4, 0));
        QCOMPARE(play("left, left, left, left, touch, wait 20, right, right, right, right, right"), Cell(5, 0));
    }

    void codeLock()
    {
        open("code-lock");
        QCOMPARE(play("turn-left, right, touch, right, touch, right, touch, wait 7, right"), Cell(3, 0));
        QCOMPARE(play("left, touch, left, touch, right, right, touch, wait 7, right"), Cell(4, 0));
    }

    void logic()
    {
        open("logic");
        QCOMPARE(play("turn-left, touch, turn-right, wait 7, forward, forward"), Cell(1, 0));
        QCOMPARE(play("back, turn-right, touch, turn-left, wait 7, forward, forward, forward"), Cell(3, 0));
    }

    void flags()
    {
        open("flags");
        QCOMPARE(play("touch, wait 7, forward"), Cell(0, 0));
        QCOMPARE(play("turn-left, touch, turn-right, touch, wait 7, forward"), Cell(1, 0));
    }

    void traps()
    {
        open("traps");
        const int unhurt = partyHealth();
        play("forward");
        const int wounded = partyHealth();
        QCOMPARE_LT(wounded, unhurt);

        play("forward, right, wait 40");
        QCOMPARE(partyHealth(), wounded);
        play("left, back, forward, wait 40");
        QCOMPARE_LT(partyHealth(), wounded);
    }

    void niche()
    {
        open("niche");
        QCOMPARE(play("take, turn-left, put ring, wait 7, right, right"), Cell(2, 0));
        QCOMPARE(play("left, left, take, wait 7, right, right"), Cell(1, 0));
    }

    void alarm()
    {
        open("alarm");
        play("wait 200");
        QCOMPARE(cellOf(world().here().monsters.first().place), Cell(2, 2));
        play("forward, wait 200");
        QVERIFY(world().fight);
    }

    void arrows()
    {
        open("arrows");
        const QList<Cell> ring{{2, 0}, {3, 0}, {4, 0}, {4, 1}, {4, 2}, {3, 2}, {2, 2}, {2, 1}};
        QList<Cell> track{ring.first()};
        for (int tick = 0; tick < 300 && track.size() < 2 * ring.size(); ++tick) {
            play("wait 1");
            if (const Cell cell = cellOf(world().here().monsters.first().place); cell != track.last())
                track << cell;
        }
        QCOMPARE(track, ring + ring);
    }

    void sending()
    {
        open("sending");
        QCOMPARE(play("forward, wait 40, forward"), Cell(1, 0));
        QCOMPARE(play("back, turn-left, touch, wait 40, right, right"), Cell(2, 0));
    }

    void specprocs()
    {
        open("specprocs");
        play("turn-left, touch, wait 60, pass, pass, pass, pass, wait 20");
        QVERIFY(wasTold("shouts for help"));

        open("specprocs");
        play("turn-right, touch, wait 20, forward, wait 20, forward, turn-left, wait 20");
        play("forward, wait 20, forward, wait 20, forward, wait 20");
        QVERIFY(wasTold("Stones rain"));
    }

    void dialogue()
    {
        open("dialogue");
        play("talk");
        QCOMPARE(world().conversation->answers.size(), 1);
        QCOMPARE(play("answer 1, take, talk, answer 1, wait 7, right"), Cell(0, 1));
        QVERIFY(wasTold("Visit number 2."));
    }

    void spells()
    {
        open("spells");
        play("cast Lantern");
        QVERIFY(world().isLit());

        play("forward, forward, wait 30");
        for (int turn = 0; turn < 40 && !wasTold("thrown back"); ++turn)
            play("pass");
        QCOMPARE_LT(cellOf(world().party).x, 2);
    }
};

KOSTKA_TEST(TestDungeonExamples);

} // namespace kostka::dungeon

#include "tst_DungeonExamples.moc"
