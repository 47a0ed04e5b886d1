#include "libgame/dungeon/analysis/Problems.h"
#include "libgame/dungeon/content/Content.h"
#include "libgame/dungeon/play/SavedGame.h"
#include "libgame/dungeon/play/state/Queries.h"
#include "tests/support/Registry.h"
#include "tests/support/Rounds.h"
#include "tests/support/TestFiles.h"
#include "tests/support/dungeon/Autoplayer.h"
#include "tests/support/dungeon/Walkthroughs.h"

namespace kostka::dungeon {

class TestOwnAdventure : public QObject
{
    Q_OBJECT

    using enum Direction;

    const Adventure m_adventure = ownAdventure();

    static QString walkthroughFile() { return test::dataFile("walkthrough.txt"); }

    static QStringList walkthrough()
    {
        QStringList lines = QString::fromUtf8(test::contentOf(walkthroughFile())).split(u'\n');
        lines.removeIf([](const QString& line) { return line.trimmed().isEmpty() || line.startsWith(u'#'); });
        return lines;
    }

    static QString lastMessage(const World& world) { return world.messages.at(world.messages.size() - 1).toString(); }

    /// A peaceful game that starts anywhere.
    test::Autoplayer visitor(int map, Cell cell) const
    {
        const Place start{m_adventure.maps[map].sectorAt(cell).value()};
        return test::Autoplayer(Playthrough::begin(m_adventure, Random(), {MapId(map), start, true}).value());
    }

    static Cell cellOf(const test::Autoplayer& player)
    {
        return player.world().map().sector(player.world().party.sector).cell;
    }

    static bool isShut(const test::Autoplayer& player, Cell cell, Direction direction)
    {
        const Map& map = player.world().map();
        return map.side({map.sectorAt(cell).value(), direction}).flags.testFlag(SideFlag::BlocksParty);
    }

private slots:
    void initTestCase()
    {
        if (!qEnvironmentVariableIsSet("KOSTKA_RECORD_WALKTHROUGH"))
            return;

        test::Autoplayer player(Playthrough::begin(m_adventure, Random(0)).value());
        player.remark("The Dawn Bell from start to finish, for kostka-cli dungeon play with seed 0.");
        test::playOwnAdventure(player);
        test::written(walkthroughFile(), (player.record().join(u'\n') + u'\n').toUtf8());
    }

    void hasNoProblems()
    {
        for (const Problem& problem : findProblems(m_adventure))
            QFAIL(qPrintable(whereIs(m_adventure, problem.location).toString() + ": " + problem.text.toString()));
    }

    void walkthroughReachesTheEnding()
    {
        Playthrough game = Playthrough::begin(m_adventure, Random(0)).value();
        for (const QString& line : walkthrough()) {
            if (const Result<> made = test::obey(game, line); !made)
                QFAIL(qPrintable(line + ": " + made.error().message()));
        }

        QVERIFY(game.world().finished);
        QCOMPARE(lastMessage(game.world()), "It is morning. And the next day, the bell rings on time.");
    }

    void theWayLeadsPastAVillageAShopAndABookAndCompletesEveryQuest()
    {
        Playthrough game = Playthrough::begin(m_adventure, Random(0)).value();
        QVERIFY(game.world().map().sector(game.world().party.sector).isOutdoors());

        int spent = 0;
        std::optional<BookId> read;
        for (const QString& line : walkthrough()) {
            const int money = game.world().money;
            QVERIFY(test::obey(game, line));
            if (game.world().shop)
                spent += money - game.world().money;
            if (game.world().book)
                read = game.world().book;
        }
        QCOMPARE(spent, 72);

        QVERIFY(read);
        const QList<BookPage> pages = m_adventure.book(*read)->pages;
        QVERIFY(pages.size() > 1 && !pages.first().picture.isEmpty());

        QCOMPARE(questsOf(game.world()).size(), 3);
        for (const Quest& quest : m_adventure.quests)
            QVERIFY2(isCompleted(game.world(), quest.id), qPrintable(quest.name));
    }

    /// One game is never saved. The other goes through a file after every move.
    void savingAndLoadingChangesNothing()
    {
        // Under the sanitizers, saving after every move would take minutes.
        constexpr int movesBetweenSaves = test::isOptimisedBuild ? 1 : 23;

        int moves = 0;
        Playthrough unbroken = Playthrough::begin(m_adventure, Random(0)).value();
        Playthrough reloaded = unbroken;
        for (const QString& line : walkthrough()) {
            QVERIFY(test::obey(unbroken, line) && test::obey(reloaded, line));
            if (++moves % movesBetweenSaves != 0)
                continue;

            const auto loaded = readSavedGame(writeSavedGame(reloaded.world()));
            if (!loaded)
                QFAIL(qPrintable(line + ": " + loaded.error().message()));
            QVERIFY2(loaded->world() == unbroken.world(), qPrintable(QString("tick %1").arg(unbroken.world().tick)));
            reloaded = *loaded;
        }
        QVERIFY(reloaded.world().finished);
    }

    void canBeFinishedWithFightsTakenAsWon()
    {
        test::Autoplayer player(Playthrough::begin(m_adventure, Random(), {.peaceful = true}).value());
        test::playOwnAdventure(player);
        QVERIFY(player.world().finished);
    }

    void sensiblePlayWinsButNotUnscathed()
    {
        int wins = 0;
        int lowestHealth = 100;
        for (int seed = 1; seed <= 10; ++seed) {
            test::Autoplayer player(Playthrough::begin(m_adventure, Random(seed)).value());
            try {
                test::playOwnAdventure(player);
            } catch (const std::runtime_error& failure) {
                qInfo("Seed %d: %s", seed, failure.what());
            }
            wins += player.world().finished ? 1 : 0;
            lowestHealth = std::min(lowestHealth, player.lowestHealth());
        }

        QCOMPARE_GE(wins, 9);
        QCOMPARE_LT(lowestHealth, 60);
    }

    void theTowerAndTheCellarAreShutAtFirst()
    {
        test::Autoplayer player = visitor(0, {8, 6});
        player.at({8, 2}, North, {"touch", "wait 9"});
        QVERIFY(isShut(player, {8, 2}, North));
        player.at({10, 10}, East, {"touch", "wait 9"});
        QVERIFY(isShut(player, {10, 10}, East));
    }

    void thePitHasAWayOut()
    {
        test::Autoplayer player = visitor(0, {4, 7});
        player.at({4, 7}, South, {"forward", "turn-right", "forward", "take", "forward"});
        QCOMPARE(cellOf(player), Cell(4, 7));
        QCOMPARE(nameOf(player.world(), player.world().pack.last()).toString(), "Ring of soft landings");
    }

    void aKeyCannotBeThrownOutOfReach()
    {
        test::Autoplayer player = visitor(0, {0, 7});
        player.at({0, 7}, West, {"take"});
        player.at({13, 7}, East, {"throw Iron", "wait 20", "take Iron"});
        player.at({10, 10}, East, {"use Iron"});
        player.at({11, 10}, East, {"throw Healing", "wait 20", "take Healing"});
        QCOMPARE(player.world().pack.size(), 1);
    }

    void nothingIsLostByThrowingItAtAVillager()
    {
        const std::map<Cell, Direction> facingOne{{{8, 21}, West}, {{8, 17}, East}, {{11, 20}, North}};
        for (const auto& [cell, way] : facingOne) {
            test::Autoplayer player = visitor(0, cell);
            player.at(cell, way, {"unequip Hunting by Ida", "throw Hunting", "wait 20", "take Hunting"});
            QCOMPARE(player.world().pack.size(), 1);
        }
    }

    void thePlateCannotBeOutrun()
    {
        test::Autoplayer player = visitor(0, {18, 5, -1});
        player.at({18, 4, -1}, West, {"wait 9", "left", "forward", "forward", "forward"});
        QCOMPARE(cellOf(player), Cell(16, 5, -1));
    }

    void theButtonsWantTheirOrder()
    {
        test::Autoplayer player = visitor(1, {4, 3});
        player.at({1, 3}, West, {"touch"});
        player.at({7, 5}, East, {"touch"});
        player.at({7, 3}, East, {"touch"});
        player.at({1, 5}, West, {"touch", "wait 9"});
        QVERIFY(isShut(player, {4, 5}, South));
    }

    void everyWrongWayInTheMazeLeadsBack()
    {
        const std::map<Cell, Direction> onward{{{10, 9}, East}, {{14, 9}, South}, {{14, 13}, West}, {{10, 13}, North}};
        for (const auto& [crossing, right] : onward) {
            for (const Direction way : allDirections) {
                test::Autoplayer player = visitor(1, crossing);
                player.at(crossing, way, {"forward", "forward", "forward"});

                const bool leavesTheMaze = crossing == Cell(10, 9) && way == West;
                QCOMPARE(cellOf(player) == Cell(10, 9), way != right && !leavesTheMaze);
            }
        }
    }

    void theClockGateShutsNobodyIn()
    {
        test::Autoplayer player = visitor(2, {0, 3});
        player.at({0, 3}, North, {"touch"});
        player.at({8, 2}, South, {"wait 99"});
        QVERIFY(isShut(player, {8, 2}, South));

        player.at({8, 2}, South, {"touch", "wait 9"});
        QVERIFY(!isShut(player, {8, 2}, South));
    }

    void withoutHerMessageTobiasComesTooLate()
    {
        test::Autoplayer player = visitor(1, {19, 5});
        player.goTo({19, 4});
        player.answer({"Nine days", "You shall"});
        player.at({21, 3}, East, {"touch", "wait 9"});
        QVERIFY(isShut(player, {21, 3}, East));

        player.at({17, 2}, North, {"take"});
        player.at({21, 3}, East, {"touch", "wait 7", "forward", "forward"});
        player.at({13, 7}, East, {"talk"});
        player.answer({"Agnes sends"});
        QCOMPARE(player.world().conversation->answers.size(), 2);

        player.answer({"Perhaps"});
        player.at({8, 2}, North, {"touch", "wait 7", "forward", "forward"});
        player.at({0, 3}, North, {"touch"});
        player.goTo({5, 6, 1});
        player.answer({"He has"});
        player.hunt("The Long Night");
        player.at({7, 4, 1}, East, {"use Brass"});
        player.at({13, 4, 2}, East, {"touch"});
        player.answer({"Ring it", "Look down"});
        QVERIFY(player.world().finished);
        QVERIFY(player.world().conversation->said.first().words.toString().endsWith("a moment too late."));
    }
};

KOSTKA_TEST(TestOwnAdventure);

} // namespace kostka::dungeon

#include "tst_OwnAdventure.moc"
