#include "libgame/dungeon/analysis/Problems.h"
#include "libgame/dungeon/formats/AdventureFile.h"
#include "libgame/dungeon/formats/skeldal/adaptation/Adaptation.h"
#include "libgame/dungeon/play/SavedGame.h"
#include "tests/support/Registry.h"
#include "tests/support/TestFiles.h"
#include "tests/support/dungeon/Places.h"
#include "tests/support/dungeon/Walkthroughs.h"

namespace kostka::dungeon {

/// old-rules.kdungeon has a sector for each rule that has changed. old-rules.txt is a walk through it, with what the
/// release that wrote version 2 showed at each "status", and the point at which it saved old-rules.ksave.
/// The random-rules files are the same for dungeons with random flags, actions and programs, played with the seed 1.
class TestDungeonMigration : public QObject
{
    Q_OBJECT

    static QByteArray stored(const QString& name) { return test::contentOf(test::dataFile(name)); }
    static QStringList walk(const QString& name = "old-rules")
    {
        return QString::fromUtf8(stored("version-2/" + name + ".txt")).trimmed().split(u'\n');
    }

    static void verifyWalk(Playthrough game, const QStringList& lines)
    {
        qint64 told = lines.first() == "save" ? game.world().messages.total() : 0;
        for (const QString& line : lines) {
            if (line.startsWith("status")) {
                const MessageLog& log = game.world().messages;
                QStringList shown{"status", QString::number(game.world().party.sector.value)};
                for (const Text& message : log.since(std::exchange(told, log.total())))
                    shown << message.toString();
                QCOMPARE(shown.join(u' '), line);
            } else if (line != "save") {
                std::ignore = test::obey(game, line); // a random walk has moves that are refused
            }
        }
    }

private slots:
    void aStoredDungeonPlaysAsBefore()
    {
        const Adventure adventure = readAdventure(stored("version-2/old-rules.kdungeon")).value();
        verifyWalk(Playthrough::begin(adventure).value(), walk());
    }

    void randomDungeonsPlayAsBefore()
    {
        for (int number = 1; number <= 5; ++number) {
            const QString name = QString("random-rules-%1").arg(number);
            const Adventure adventure = readAdventure(stored("version-2/" + name + ".kdungeon")).value();
            verifyWalk(Playthrough::begin(adventure, Random(1)).value(), walk(name));
        }
    }

    void anExportPlaysTheSameUnderSkeldalsRules()
    {
        skeldal::LossLog losses;
        Adventure adventure = readAdventure(stored("version-2/old-rules.kdungeon")).value();
        adventure = skeldal::adaptedToGame(adventure, {}, losses);
        for (const SectorId id : adventure.maps.first().sectorsInUse())
            adventure.maps.first().edit(id).simplifiedRules = false;

        verifyWalk(Playthrough::begin(adventure).value(), walk());
        QVERIFY(joined(losses.sentences(), " ").toString().contains("simplified rules"));
    }

    void theCheckerKnowsItsRules()
    {
        for (const Problem& problem : findProblems(readAdventure(stored("version-2/old-rules.kdungeon")).value()))
            QCOMPARE(problem.text.toString(), "The teleport leads nowhere.");
    }

    void itIsMigratedOnlyOnce()
    {
        const Adventure adventure = readAdventure(stored("version-2/old-rules.kdungeon")).value();
        QVERIFY(readAdventure(writeAdventure(adventure)).value() == adventure);
    }

    void aSavedGameGoesOnAsBefore()
    {
        const Playthrough game = readSavedGame(stored("version-1/old-rules.ksave")).value();
        verifyWalk(game, walk().sliced(walk().indexOf("save")));
        QVERIFY(readSavedGame(writeSavedGame(game.world())).value().world() == game.world());
    }

    void aGateThatWasSetToNoActionStaysShut()
    {
        const Adventure village = readAdventure(stored("version-2/village-broken.kdungeon")).value();
        const Place gate = at(26, Direction::East);
        Playthrough game = Playthrough::begin(village, {}, {.start = gate, .peaceful = true}).value();
        test::obeyAll(game, {"touch", "forward", "wait 9", "forward"});
        QCOMPARE(game.world().party, gate);

        QVERIFY(std::ranges::any_of(findProblems(village), [](const Problem& problem) {
            return problem.severity == Severity::Error && problem.text.toString().contains("no sector 31");
        }));
    }
};

KOSTKA_TEST(TestDungeonMigration);

} // namespace kostka::dungeon

#include "tst_DungeonMigration.moc"
