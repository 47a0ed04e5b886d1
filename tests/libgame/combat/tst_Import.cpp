#include "libgame/combat/Bestiary.h"
#include "libgame/combat/Import.h"
#include "tests/support/Registry.h"
#include "tests/support/TestFiles.h"

namespace kostka::combat {

class TestImport : public QObject
{
    Q_OBJECT

    static QList<Creature> ours()
    {
        return importCreatures(test::contentOf(test::dataFile("monsters.json"))).value().creatures;
    }

private slots:
    void bothLayoutsAreRead()
    {
        const QList<Creature> creatures = ours();
        QCOMPARE(creatures.size(), 3);

        QCOMPARE(creatures[0].armorClass, 15);
        QCOMPARE(creatures[0].initiativeModifier, 2);
        QCOMPARE(creatures[0].challenge, (Challenge{1, 4}));

        QCOMPARE(creatures[1].name, "Žabí král");
        QCOMPARE(creatures[1].initiativeModifier, -1);
        QCOMPARE(creatures[1].resistances, QStringList({"acid", "cold"}));
        QCOMPARE(creatures[1].features.value(0).name, "Croak (Recharge 5-6)");
    }

    void whatTheFileDoesNotSayStaysEmpty()
    {
        QCOMPARE(ours().at(2), (Creature{.name = "Dust Mote", .maxHitPoints = 1}));
    }

    void theWholeReferenceDocumentGivesTheExpectedFigures()
    {
        const QString path = test::sharedFile("combat/samples/5edb-srd2014-monsters.json");
        if (!QFile::exists(path))
            QSKIP("The reference material is absent.");

        const Import import = importCreatures(test::contentOf(path)).value();
        QVERIFY(import.problems.isEmpty());

        QString table = "name\tmax_hp\tac\tinit_mod\tcr\n";
        for (const Creature& each : import.creatures) {
            table += QString("%1\t%2\t%3\t%4\t%5\n")
                         .arg(each.name)
                         .arg(each.maxHitPoints.value())
                         .arg(each.armorClass.value())
                         .arg(each.initiativeModifier.value())
                         .arg(each.challenge.value().toString());
        }
        QCOMPARE(table, test::contentOf(path + ".expected.tsv"));
    }

    void oneBadRecordIsNamedAndTheRestAreKept()
    {
        const Import import =
            importCreatures(R"([{"name": "Ox", "hit_points": "many"}, {"name": "Elk", "hit_points": "13"}])").value();

        QCOMPARE(import.creatures.value(0).maxHitPoints, 13);
        QVERIFY(import.problems.value(0).message().startsWith("record 1 (Ox), hit_points:"));
    }

    void findingNothingIsAnError()
    {
        VERIFY_REFUSED(importCreatures("[]"), "No creatures");
        VERIFY_REFUSED(importCreatures(R"([{"name": "Fireball", "level": 3}])"), "No creatures");
    }

    void aBestiaryTakesEachCreatureOnceAndSurvivesSaving()
    {
        Bestiary bestiary;
        QCOMPARE(bestiary.merge(ours()), 3);
        QCOMPARE(bestiary.merge(ours()), 0);

        QCOMPARE(readBestiary(writeBestiary(bestiary)).value().creatures, ours());
        QCOMPARE(std::ranges::count(bestiary.withStarters(), "Goblin", &Creature::name), 1);
    }
};

KOSTKA_TEST(TestImport);

} // namespace kostka::combat

#include "tst_Import.moc"
