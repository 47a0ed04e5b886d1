#include "libgame/battle/BattleFile.h"
#include "libgame/combat/TableFile.h"
#include "libgame/combat/bestiary/Bestiary.h"
#include "libgame/combat/bestiary/import/Import.h"
#include "libgame/dungeon/analysis/Summary.h"
#include "libgame/dungeon/formats/AdventureFile.h"
#include "libgame/dungeon/play/SavedGame.h"
#include "libgame/szewc/GameFile.h"
#include "tests/support/Registry.h"
#include "tests/support/TestFiles.h"

namespace kostka::test {

/// tests/data/version-N holds files as version N of each format wrote them. They are never rewritten.
class TestStoredFormats : public QObject
{
    Q_OBJECT

    static QByteArray sample(const QString& name) { return contentOf(dataFile("version-1/" + name)); }

    template <class Read>
    static void refusesBeginnings(const QByteArray& bytes, Read read)
    {
        Random random(7);
        for (int attempt = 0; attempt < 150; ++attempt)
            QVERIFY(!read(bytes.left(random.below(int(bytes.trimmed().size())))));
    }

private slots:
    void szewcOpens()
    {
        const szewc::Game game = szewc::readGame(sample("game.kszewc")).value();
        QCOMPARE(game.moves().size(), 40);
        QCOMPARE(szewc::writeGame(game), sample("game.kszewc").replace("\"version\": 1", "\"version\": 2"));

        const QByteArray second = contentOf(dataFile("version-2/timed.kszewc"));
        const szewc::Game timed = szewc::readGame(second).value();
        QCOMPARE(timed.seats(), (szewc::SzewcSeats{person, Level::Best, "Žofie"}));
        QVERIFY(timed.thinkingOf(szewc::Player::Second).count() > 0);
        QCOMPARE(szewc::writeGame(timed), second);
    }

    void battleOpens()
    {
        const battle::Battle fought = battle::readBattle(sample("battle.kbattle")).value();
        QCOMPARE(fought.reports().size(), 12);
        QCOMPARE(fought.seats().second, Level::Classic);

        const QByteArray second = contentOf(dataFile("version-2/surrender.kbattle"));
        const battle::Battle givenUp = battle::readBattle(second).value();
        QVERIFY(givenUp.sideThatGaveUp() && givenUp.scenario().swapped && givenUp.seats().second == Level::Best);
        QCOMPARE(battle::writeBattle(givenUp), QByteArray(second).replace("\"version\": 2", "\"version\": 3"));

        const QByteArray third = contentOf(dataFile("version-3/battle.kbattle"));
        QCOMPARE(battle::readBattle(third).value(), fought);
        QCOMPARE(battle::writeBattle(fought), third);
    }

    void dungeonOpens()
    {
        const dungeon::Adventure adventure = dungeon::readAdventure(sample("cellar.kdungeon")).value();
        QCOMPARE(dungeon::summarise(adventure).sectors, 32);

        const QByteArray second = contentOf(dataFile("version-2/cellar.kdungeon"));
        QCOMPARE(dungeon::readAdventure(second).value(), adventure);

        const QByteArray third = contentOf(dataFile("version-3/cellar.kdungeon"));
        QCOMPARE(dungeon::readAdventure(third).value(), adventure);
        QCOMPARE(dungeon::writeAdventure(adventure), third);
    }

    void savedDungeonGameOpens()
    {
        const dungeon::Playthrough game = dungeon::readSavedGame(sample("corridor.ksave")).value();
        QVERIFY(game.world().fight && game.world().hand && game.world().money == 9);

        const QByteArray second = contentOf(dataFile("version-2/corridor.ksave"));
        QVERIFY(dungeon::readSavedGame(second).value().world() == game.world());
        QCOMPARE(dungeon::writeSavedGame(game.world()), second);
    }

    void combatOpens()
    {
        const combat::Table table = combat::readTable(sample("ambush.kcombat")).value();
        QCOMPARE(table.fight.combatants.size(), 7);
        QCOMPARE(combat::writeTable(table), contentOf(dataFile("version-2/ambush.kcombat")));
    }

    void bestiaryOpens()
    {
        const auto creatures = combat::importCreatures(sample("bestiary.json")).value().creatures;
        QCOMPARE(creatures.size(), 3);
        QCOMPARE(combat::writeBestiary(creatures), contentOf(dataFile("version-2/bestiary.json")));
    }

    void aFileThatIsCutOffIsRefused()
    {
        refusesBeginnings(sample("game.kszewc"), szewc::readGame);
        refusesBeginnings(sample("battle.kbattle"), battle::readBattle);
        refusesBeginnings(sample("cellar.kdungeon"), dungeon::readAdventure);
        refusesBeginnings(sample("ambush.kcombat"), combat::readTable);
    }
};

KOSTKA_TEST(TestStoredFormats);

} // namespace kostka::test

#include "tst_StoredFormats.moc"
