#include "libgame/combat/bestiary/import/Wording.h"
#include "libgame/combat/creature/Sentences.h"
#include "libgame/core/files/TextDecoding.h"
#include "tests/support/CreatureTable.h"
#include "tests/support/Registry.h"
#include "tests/support/TestFiles.h"

#include <QDir>

namespace kostka::combat {

class TestImport : public QObject
{
    Q_OBJECT

    static QByteArray fixture(const QString& name) { return test::contentOf(test::dataFile("creatures/" + name)); }
    static QList<Creature> creaturesIn(const QString& name) { return importCreatures(fixture(name)).value().creatures; }
    static QString figuresIn(const QByteArray& bytes) { return test::figuresOf(importCreatures(bytes)); }

    static QByteArray json(QByteArray singleQuoted) { return singleQuoted.replace('\'', '"'); }

    static QString featureNames(const Creature& creature)
    {
        QStringList names;
        for (const Feature& feature : creature.features)
            names << headingOf(creature, feature);
        return names.join("; ");
    }

private slots:
    void everySampleGivesTheExpectedFigures()
    {
        const QDir folder(test::sharedFile("combat/samples"));
        if (!folder.exists())
            QSKIP("The reference material is absent.");

        const QStringList patterns{"*.json", "*.xml", "*.csv"};
        QStringList names = folder.entryList(patterns);
        for (const QString& name : QDir(folder.filePath("more")).entryList(patterns))
            names << "more/" + name;
        for (const QString& name : std::as_const(names)) {
            const QByteArray bytes = test::contentOf(folder.filePath(name));
            const auto import = importCreatures(bytes);
            QCOMPARE("name\tmax_hp\tac\tinit_mod\tcr\n" + test::figuresOf(import, u'\t') + u'\n',
                     test::contentOf(folder.filePath(name + ".expected.tsv")));
            QVERIFY2(import->problems.isEmpty() && looksLikeCreatures(bytes), qPrintable(name));
        }
    }

    void fifthEditionDatabaseOldAndNew()
    {
        QCOMPARE(figuresIn(fixture("5e-database.json")), "Old Toad,39,11,-1,1/2\nNew Toad,45,14,1,1/8");
        QVERIFY(importCreatures(fixture("5e-database.json"))->problems.isEmpty());

        const QList<Creature> toads = creaturesIn("5e-database.json");
        QCOMPARE(toads[0].hitDice, "6d10+6");
        QCOMPARE(textOf(toads[0]).savingThrows + textOf(toads[0]).skills, "Con +3Stealth +1");
        QCOMPARE(textOf(toads[0]).resistances.size(), 3);
        QCOMPARE(featureNames(toads[1]), "Luck (3/Day, 4 in its lair); Tongue (1/Short Rest)");
        QVERIFY(toads[1].features[1].text.contains("+3 to hit"));
    }

    void open5eOfBothVersions()
    {
        QCOMPARE(figuresIn(fixture("open5e.json")), "Moth Queen,60,13,5,7\nMoth,1,12,-1,0\nMoth,3,10,1,1/4");

        const QList<Creature> moths = creaturesIn("open5e.json");
        QCOMPARE(featureNames(moths[0]), "Bite; Dust (Recharge 6); Swirl (Costs 2 Actions)");
        QCOMPARE(textOf(moths[0]).resistances, QStringList{"piercing (except: magic)"});
        QCOMPARE(moths[0].source, "Book of Moths");
        QCOMPARE(moths[2].legendaryActions, 2);
    }

    void improvedInitiativeIsFoundUnderEveryKindOfKey()
    {
        QCOMPARE(figuresIn(fixture("improved-initiative.json")), "Oni,110,16,0,7\nBrute,45,,5,\nAnn,28,18,,3");

        const QList<Creature> creatures = creaturesIn("improved-initiative.json");
        QCOMPARE(creatures[0].type, "giant (oni, old)");
        QCOMPARE(textOf(creatures[0]).resistances,
                 QStringList({"cold", "bludgeoning, piercing, slashing (except: magic)"}));
        QVERIFY(creatures[2].isPlayerCharacter);
    }

    void findingNothingIsAnErrorThatSaysWhy()
    {
        VERIFY_REFUSED(importCreatures("[]"), "No creatures were found. No record has");
        VERIFY_REFUSED(importCreatures(json("{'Creatures': [], 'Spells.a': {'Name': 'Spark'}}")), "No creatures");
        VERIFY_REFUSED(importCreatures("<compendium><item/></compendium>"), "no “monster”");
        VERIFY_REFUSED(importCreatures("name,hp\n"), "no rows");
        VERIFY_REFUSED(importCreatures(""), "empty");
    }

    void placeholderDiceAreDropped() { QCOMPARE(creaturesIn("improved-initiative.json")[1].hitDice, ""); }

    void fightClubKeepsItsInitiative()
    {
        QCOMPARE(figuresIn(fixture("fight-club.xml")), "Hobgoblin Warlord,97,20,5,6\nRat,1,,-1,\nBob,23,16,,3");

        const Creature warlord = creaturesIn("fight-club.xml").first();
        QCOMPARE(featureNames(warlord), "Drill (3/Day); Shout (Recharge 5-6); Drums");
        QCOMPARE(warlord.features.last().kind, FeatureKind::LairAction);
        QCOMPARE(warlord.legendaryActions, 2);
        QCOMPARE(warlord.source, "Book of War");
    }

    void slipsThatLeaveNoDoubtAreForgivenInXml()
    {
        QCOMPARE(figuresIn("\n<?xml version='1.0'?><monster><name>Ox & Cart</name><hp>5</hp></monster>"),
                 "Ox & Cart,5,,,");
        QCOMPARE(figuresIn("<?xml version='1.0' encoding='latin1'?><monster><name>Žába</name></monster>"), "Žába,,,,");
    }

    void malformedXmlNamesTheLine()
    {
        VERIFY_REFUSED(importCreatures(fixture("fight-club.xml").replace("</dex19>", "</dex>")),
                       "line 10: The XML is damaged");
        VERIFY_REFUSED(importCreatures(fixture("fight-club.xml").left(300)), "cut off");
    }

    void foundryFiguresAreWorkedOut()
    {
        QCOMPARE(figuresIn(fixture("foundry.json")),
                 "Old Knight,52,18,10,5\nNew Crab,13,13,-1,1/2\nAsh Sprite,8,15,4,-1\nSneak,20,17,9,2");

        const QList<Creature> actors = creaturesIn("foundry.json");
        QCOMPARE(featureNames(actors[0]), "Sword; Charge (Recharge 5-6, Costs 2 Actions)");
        QCOMPARE(actors[0].features[0].text,
                 "Melee Weapon Attack: +6 to hit, reach 5 ft. Hit: 7 (1d8 + 3) slashing damage.");
        QCOMPARE(textOf(actors[0]).resistances.join(u'|'),
                 "cold|piercing, slashing (except: magic, silver)|all damage (only: spells)");
        QCOMPARE(actors[1].features[0].text,
                 "Melee Weapon Attack: +4 to hit, reach 5 ft. 5 (1d6 + 2) slashing.\nThe New Crab knocks it prone.");
        QCOMPARE(textOf(actors[2]).resistances + textOf(actors[2]).vulnerabilities,
                 QStringList({"fire 5", "all damage 3 (only: cold iron)"}));
        QCOMPARE(actors[2].features[0].text, "+7 to hit, 1d4+1 piercing");
        QCOMPARE(actors[2].features[1].text, "2d6 fire, DC 16 basic Reflex, Dazzled.");
    }

    void importedActionsHaveTheirFigures()
    {
        const Creature sprite =
            importCreatures(
                fixture("foundry.json")
                    .replace("\"bonus\": {", "\"traits\": {\"value\": [\"agile\", \"reach-10\"]}, \"bonus\": {"))
                .value()
                .creatures[2];

        QCOMPARE(sprite.features[0].rules.attack, (AttackRoll{.bonus = 7, .reach = 10, .isAgile = true}));
        QCOMPARE(plainText(sentenceOf(sprite.features[1].rules)),
                 "DC 16 Dex save, on a failure: 2d6 fire. A success halves the damage.");
    }

    void aFormulaThatCannotBeWorkedOutIsReported()
    {
        const auto import = importCreatures(fixture("foundry.json").replace("@prof * 2", "1d4"));
        QVERIFY(test::figuresOf(import).startsWith("Old Knight,52,18,4,5\n"));
        QVERIFY(import->omissions.value(1).message().startsWith("record 1 (Old Knight), attributes.init.bonus"));
    }

    void qualifiedResistancesStayWhole()
    {
        for (const auto& [text, phrases] :
             {std::pair{"Cold, Fire; lightning", "cold|fire|lightning"},
              {"bludgeoning, piercing, and slashing", "bludgeoning|piercing|slashing"},
              {"acid, piercing and slashing from nonmagical attacks, poison",
               "acid|piercing and slashing from nonmagical attacks|poison"},
              {"acid, fire (only when in ethereal form)", "acid, fire (only when in ethereal form)"},
              {"damage from spells; non magical bludgeoning, piercing, and slashing (from stoneskin)",
               "damage from spells|non magical bludgeoning, piercing, and slashing (from stoneskin)"},
              {"fire 5, cold iron 3", "fire 5|cold iron 3"}})
            QCOMPARE(defencePhrases(text).join(u'|'), phrases);
    }

    void recordsAreFoundHoweverTheyAreWrapped()
    {
        for (const char* text :
             {"[{'name': 'Ox', 'hit_points': 15}]", "{'Name':'Ox','hitPoints':'15','armor_class':null}",
              "\n{\n'name' : 'Ox' ,\n'hit_points' : 15.0\n}\n{\n'name': 'Spark'\n}",
              "{'count': 1, 'data': {'results': [7, {'name': 'Ox', 'hit_points': 15, 'armor_class': 'N/A'}]}}"}) {
            QCOMPARE(figuresIn(json(text)), "Ox,15,,,");
            QVERIFY2(looksLikeCreatures(json(text)), text);
        }
        VERIFY_REFUSED(importCreatures(json("{'name': 'Ox', 'hit_points': 1, 'hit_points': 2}")), "two different");
        QCOMPARE(figuresIn(json("{'name': 'Ox', 'hit_points': 1, 'hit_points':1}")), "Ox,1,,,");
    }

    void brokenJsonIsRefusedWithItsPlace()
    {
        VERIFY_REFUSED(importCreatures(json("[\n{'name': 'Žu', 'hit_points': 15,}]")),
                       "line 2, column 33: The JSON is damaged");
        VERIFY_REFUSED(importCreatures("{'name': 'Ox'}"), "line 1, column 2: The JSON is damaged");
        VERIFY_REFUSED(importCreatures("\n/* ours */ {}"), "line 2, column 1: The JSON is damaged");
        VERIFY_REFUSED(importCreatures("```json\n{}\n```"), "line 1, column 1: The JSON is damaged");
        VERIFY_REFUSED(importCreatures(json("[{'name': 'Ox', 'hit_points': 1")), "cut off");
    }

    void aFileIsRecognisedByItsBeginning()
    {
        QVERIFY(looksLikeCreatures(json("{'name': 'Ox', 'type': 'npc', 'items': [{'na")));
        QVERIFY(looksLikeCreatures(json("{'results': [{'name': 'Ox', 'hit_points': 15, 'actions': [{'na")));
        QVERIFY(!looksLikeCreatures(json("{'results': [{'name': 'Spark', 'level': 1, 'classes': [{'na")));
    }

    void aGuessedEncodingIsNamedAndAnotherCanBeChosen()
    {
        for (const QByteArray& bytes : {QByteArray("name,hp\nSk\xF8"
                                                   "et,7\n"),
                                        json("{'name': 'Sk\xF8"
                                             "et', 'hit_points': 7}"),
                                        QByteArray("<monster><name>Sk\xF8"
                                                   "et</name><hp>7</hp></monster>")}) {
            QVERIFY(importCreatures(bytes).value().guesses.value(0).toString().contains(detectEncoding(bytes).name));

            const auto chosen = decodeAndImport(bytes, "windows-1250", readCreatures);
            QCOMPARE(test::figuresOf(chosen), "Skřet,7,,,");
            QVERIFY(chosen->guesses.isEmpty());
            VERIFY_REFUSED(decodeAndImport(bytes, "UTF-8", readCreatures), "in the encoding UTF-8");
            VERIFY_REFUSED(decodeAndImport(bytes, "runes", readCreatures), "does not know the encoding");
        }
        QVERIFY(importCreatures("name,hp\nZoë,7\n").value().guesses.isEmpty());
    }

    void oneBadRecordIsNamedAndTheRestAreKept()
    {
        const auto list =
            importCreatures(json("[{'name': 'Mail', 'armor_class': 16}, {'name': 'Elk', 'hit_points': 13}]"));
        QCOMPARE(test::figuresOf(list), "Elk,13,,,");
        QVERIFY(list->problems.value(0).message().startsWith("record 1 (Mail): The creature has no"));

        const auto lines =
            importCreatures(json("{'name': 'Ox', 'hit_points': 1}\n{'name': 'Yak'\n{'name': 'Elk', 'hit_points': 2}"));
        QCOMPARE(test::figuresOf(lines), "Ox,1,,,\nElk,2,,,");
        QVERIFY(lines->problems.value(0).message().startsWith("line 2"));
    }

    void otherFilesAreNotClaimed()
    {
        for (const char* text :
             {"", "Dear Ann, we met 3 goblins.\nThey had hit points, and so on.\n", "<html><p>monster</p></html>",
              "{\"name\": \"left-pad\", \"version\": \"1.0.0\", \"type\": \"module\"}"})
            QVERIFY2(!looksLikeCreatures(text), text);
        for (const char* name : {"ambush.kcombat", "battle.kbattle", "cellar.kdungeon", "game.kszewc"})
            QVERIFY2(!looksLikeCreatures(test::contentOf(test::dataFile("version-1/") + name)), name);
    }

    void damageAnywhereDoesNoHarm()
    {
        for (const QString& name : QDir(test::dataFile("creatures")).entryList(QDir::Files)) {
            const QByteArray whole = fixture(name);
            QVERIFY2(looksLikeCreatures(whole), qPrintable(name));
            for (qsizetype at = 0; at < whole.trimmed().size(); at += 7) {
                QVERIFY(!importCreatures(whole.left(at)));
                const auto import = importCreatures(QByteArray(whole).remove(at, 1));
                QVERIFY(!import || !import->creatures.isEmpty());
            }
        }
    }
};

KOSTKA_TEST(TestImport);

} // namespace kostka::combat

#include "tst_Import.moc"
