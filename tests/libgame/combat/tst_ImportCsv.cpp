#include "libgame/combat/bestiary/import/csv/CsvMapping.h"
#include "libgame/combat/creature/Compendium.h"
#include "libgame/combat/creature/reading/Reader.h"
#include "tests/support/CreatureTable.h"
#include "tests/support/Registry.h"
#include "tests/support/TestFiles.h"

namespace kostka::combat {

class TestImportCsv : public QObject
{
    Q_OBJECT

    static QString figuresIn(const QByteArray& bytes) { return test::figuresOf(importCreatures(bytes)); }

private slots:
    void tablesAsPeopleSaveThemReadTheSame()
    {
        for (const char* csv :
             {"name,hp,ac,init,cr\nOx,15,11,-1,1/4",
              "My herd;;\r\n\r\nMonster;Health;Armor Class;Dex Score;CR\r\nOx;15,0;11;9;0,25\r\n;;;;\r\n",
              "NAME\tMax HP\tAC\tinitiativeBonus\tChallenge\nOx\t15 (2d10+4)\t11 (hide)\t-1.09\t¼\n",
              "| Name | HP | AC | Dex mod | CR |\n|---|---|---|---|---|\n| Ox | 15 | 11 | -1 | 1/4 |\n",
              "name, hp, ac, dex, initiative_bonus, cr, speed\n\"Ox\", 15, 11, 9, 0, 0.25, N/A\nTotal,15\n"}) {
            QCOMPARE(figuresIn(csv), "Ox,15,11,-1,1/4");
            QVERIFY2(looksLikeCreatures(csv), csv);
        }
    }

    void guessesAreOwnedUpTo()
    {
        const auto headerless = importCreatures("ann, -3, 0\nbob, 2, 1");
        QCOMPARE(test::figuresOf(headerless), "ann,,,-3,\nbob,,,2,");
        QCOMPARE(headerless->guesses.size(), 1);

        const auto low = importCreatures("name,dex\nOx,3\n");
        QCOMPARE(test::figuresOf(low), "Ox,,,3,");
        QCOMPARE(low->guesses.size(), 1);

        QVERIFY(importCreatures("name,dex\nOx,14\n")->guesses.isEmpty());
        QCOMPARE(figuresIn("name,dex\nOx,+9\n"), "Ox,,,9,");
        VERIFY_REFUSED(importCreatures("Ox,45,11\n"), "mapped by hand");
    }

    void aMappingCanBeCorrected()
    {
        const CsvTable table = readCsv("Ox,45,11\n").value();
        CsvMapping mapping = guessMapping(table);
        mapping.assign(2, Column::HitPoints);
        mapping.assign(1, Column::HitPoints);
        QCOMPARE(test::figuresOf(importTable(table, mapping)), "Ox,45,,,");
    }

    void aPartyIsKnownByItsHeaders()
    {
        const auto party = importCreatures("Player,Character,Level,HP\nSue,Alva,3,28\n");
        QCOMPARE(test::figuresOf(party), "Alva,28,,,3");
        QVERIFY(party->creatures.first().isPlayerCharacter);
    }

    void doubtfulCellsAndRowsAreLeftOutByLine()
    {
        const auto import = importCreatures(
            "name,hp,cr\nOx,2d6,1\nElk,10-12,1\nYak,1.000,1\nCow,5,05-Jan\nBull, Old,5,1\nGnu,7,1\nEwe,1");
        QCOMPARE(test::figuresOf(import), "Ox,,,,1\nElk,,,,1\nYak,,,,1\nCow,5,,,\nGnu,7,,,1");
        QCOMPARE(import->problems.size(), 2);
        QCOMPARE(import->omissions.size(), 4);
        QVERIFY(import->omissions.first().message().startsWith("line 2 (Ox), hp:"));
        VERIFY_REFUSED(importCreatures("name,hp\n\"Ox,1\nElk,2\n"), "line 2");
    }

    void ratingsThatBecameDatesAreRestored()
    {
        const auto import = importCreatures(test::contentOf(test::dataFile("imports/excel-dates.csv")));
        QCOMPARE(test::figuresOf(import), "Mire Stalker,27,13,,1/2\nTin Sentry,9,15,,1/8\nOoze,9,15,,1/4");
        QVERIFY(import->guesses.value(0).toString().contains("“2-Jan” is read as 1/2"));

        for (const char* date : {"04-Jan", "1-Apr", "Jan-04", "2026-01-04", "01.04.2026", "1. 4. 2026", "4/1/26",
                                 "01.IV", "1.dub", "01-kwi", "2026-04-01 00:00:00", "46026"})
            QCOMPARE(figuresIn(QByteArray("name;hp;cr\nOx;9;") + date + '\n'), "Ox,9,,,1/4");
        for (const char* other : {"5-Jan", "2-4", "1.4", "2026-02-04"})
            QCOMPARE(figuresIn(QByteArray("name;hp;cr\nOx;9;") + other + '\n'), "Ox,9,,,");
    }

    void habitatsTreasureAndArmourAreReadAndOtherColumnsNamed()
    {
        const CsvTable table =
            readCsv("Name,AC,Environment,Treasure,Mood,Blank\nOx,11 (hide),\"Hills, Forest\",A bell,calm,\n").value();
        const Creature ox = importTable(table, guessMapping(table)).value().creatures.first();
        QCOMPARE(ox.habitats, QList({Habitat::Hill, Habitat::Forest}));
        QCOMPARE(ox.treasure + ox.armorNote, "A bellhide");
        QCOMPARE(omissionsOfMapping(table, guessMapping(table)).value(0).field, "Mood");
        QCOMPARE(importCreatures(writeCreatureTable({ox})).value().creatures.first(), ox);
    }

    void aCreatureOfCountlessTinyFeaturesIsRefused()
    {
        VERIFY_REFUSED(
            importCreatures("name,hp,traits_and_actions\nOx,1,\"" + QByteArray("[trait]a\n").repeated(20'000) + "\"\n"),
            "larger than the limit");
    }

    void anExportHoldsNoFormulaAndImportsAgain()
    {
        QList<Creature> creatures;
        std::ranges::transform(version1Starters(), std::back_inserter(creatures), readStatBlock);
        creatures.append({.name = "=1+1",
                          .initiativeModifier = -2,
                          .challenge = Challenge{1, 3},
                          .type = "@x, \"y\"",
                          .skills = {{"'+z"}},
                          .isPlayerCharacter = true});
        for (const char* name : {"Total", "sep=", "# 1", "Ox\x1b[2J", "-", "'Tis"})
            creatures.append({.name = name, .maxHitPoints = 1});
        creatures.last().features = {{.name = "Calm"},
                                     {FeatureKind::LairAction, "Flood", "One.\n[action] Two.\n\n [x]"}};

        const QByteArray csv = writeCreatureTable(creatures);
        QVERIFY(csv.contains("\n'=1+1,,,-2,") && csv.contains("\"'@x"));
        QCOMPARE(importCreatures(csv).value().creatures, creatures);
    }
};

KOSTKA_TEST(TestImportCsv);

} // namespace kostka::combat

#include "tst_ImportCsv.moc"
