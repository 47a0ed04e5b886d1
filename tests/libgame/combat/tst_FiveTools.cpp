#include "libgame/combat/bestiary/import/Open5eFixtures.h"
#include "libgame/combat/bestiary/import/fivetools/FiveToolsText.h"
#include "libgame/combat/creature/Compendium.h"
#include "libgame/combat/creature/Sentences.h"
#include "libgame/core/files/Files.h"
#include "tests/support/CreatureTable.h"
#include "tests/support/Registry.h"
#include "tests/support/TestFiles.h"

#include <QTemporaryDir>

namespace kostka::combat {

class TestFiveTools : public QObject
{
    Q_OBJECT

    static Import book() { return importCreatures(test::contentOf(test::dataFile("formats/5etools.json"))).value(); }
    static QByteArray json(QByteArray singleQuoted) { return singleQuoted.replace('\'', '"'); }

    static Feature featureOf(const Creature& creature, const QString& name)
    {
        return creature.features.value(std::ranges::find(creature.features, name, &Feature::name) -
                                       creature.features.begin());
    }

    static QString spellsOf(const Feature& feature)
    {
        QStringList names;
        for (const KnownSpell& spell : feature.spellcasting.value_or(Spellcasting()).spells)
            names << spell.name;
        return names.join(", ");
    }

    /// An ox and a copy of it with these changes.
    static Import copyWith(const QByteArray& mods)
    {
        return importCreatures(
                   json("{'monster': [{'name': 'Ox', 'source': 'A', 'str': 18, 'dex': 10, 'con': 9, 'int': 2, 'wis': "
                        "9, 'cha': 4, "
                        "'cr': '5', 'size': ['H'], "
                        "'hp': {'average': 15}, 'senses': ['darkvision 30 ft.'], "
                        "'action': [{'name': 'A', 'entries': ['ox {@spell ox} {@dc 10}']}, {'name': 'B'}]}, "
                        "{'name': 'Yak', 'source': 'A', '_copy': {'name': 'Ox', 'source': 'A', '_mod': " +
                        mods + "}}]}"))
            .value();
    }

private slots:
    void tagsBecomeTheirWords()
    {
        for (const auto& [tagged, shown] :
             {std::pair{"{@atk mw,rw} {@hit -1} {@h}3", "Melee or Ranged Weapon Attack: -1 Hit: 3"},
              {"{@atkr r} {@hit 0}", "Ranged Attack Roll: +0"},
              {"{@actSave int} {@dc 9} {@actSaveFail 2}", "Intelligence Saving Throw: DC 9 Second Failure:"},
              {"{@recharge} {@recharge 4|m}", "(Recharge 6) Recharge 4-6"},
              {"{@creature goblin||goblins}, {@item rope|phb}", "goblins, rope"},
              {"{@filter beasts|bestiary|type=beast} {@quickref Cover||3||half cover}", "beasts half cover"},
              {"{@chance 40} {@skillCheck stealth 4} {@ability str 9}", "40 percent +4 9 (-1)"},
              {"{@b a {@note {@dice 1d4|a die}}} {@new one|X}", "a a die one"},
              {"open {@b and } stray }", "open and  stray }"}})
            QCOMPARE(withoutTags(tagged), shown);
    }

    void aMonsterHasAllItsFields()
    {
        const Import import = book();
        QCOMPARE(test::figuresOf(import),
                 "Bog Witch,65,14,2,5\nOld Nan,65,14,4,5\nHedge Mage,50,12,2,6\nFen Lord,99,,,");

        const Creature witch = import.creatures[0];
        const StatBlockText text = textOf(witch);
        QCOMPARE(QStringList({text.size, text.type, text.alignment, text.source, witch.armorNote, witch.treasure})
                     .join(u'|'),
                 "Small or Medium|fey (hag)|any evil alignment|Book of Bogs|hide armor; 16 with barkskin|Arcana");
        QCOMPARE(text.speed, "30 ft., fly 20 ft. (hover), swim 30 ft.");
        QCOMPARE(text.savingThrows + u'|' + text.skills + u'|' + text.senses,
                 "Wis +6|Sleight of Hand +2|darkvision 60 ft., passive Perception 13");
        QCOMPARE(text.resistances, QStringList({"cold", "piercing, slashing (except: magic)"}));
        QCOMPARE(witch.habitats, habitatsIn("swamp"));
        QCOMPARE(std::pair(witch.legendaryActions, witch.legendaryActionsInLair), std::pair(3, 4));

        QCOMPARE(featureOf(witch, "Moods").text, "The witch has two:\nSour. It dodges.\nd4 | Mood\n1–4 | Sour");
        QCOMPARE(featureOf(witch, "Claw").rules.attack.value().bonus, 5);
        QCOMPARE(featureOf(witch, "Multiattack").multiattack.value(0).value(0), (MultiattackStep{"Claw", 2}));
        QCOMPARE(featureOf(witch, "Fumes").usage.leastRoll, 5);
        QVERIFY(featureOf(witch, "Fumes").rules.save.value().halves);
        QCOMPARE(featureOf(witch, "Lair Action 1").rules.save.value().difficulty, 13);
    }

    void spellsAreListedAlsoWhereTheTextHidesThem()
    {
        const Creature witch = book().creatures[0];
        QCOMPARE(featureOf(witch, "Spellcasting").spellcasting.value().spells,
                 QList<KnownSpell>({{"Mud Lash"}, {.name = "Fireball", .level = 4, .usesADay = 2}}));

        const Feature slip = featureOf(witch, "Slip Away");
        QCOMPARE(slip.text, "The witch casts misty step.");
        QCOMPARE(spellsOf(slip), "Misty Step");
        QCOMPARE(slip.kind, FeatureKind::BonusAction);
        QCOMPARE(slip.spellcasting->difficulty, 14);
    }

    void aCopyTakesItsChangesAndItsTemplate()
    {
        const Creature nan = book().creatures[1];
        QCOMPARE(nan.type, "plant");
        QCOMPARE(textOf(nan).skills, "Sleight of Hand +2, Stealth +7");
        QCOMPARE(featureOf(nan, "Spores").text, "Nan sheds spores (DC 13).");
        QCOMPARE(featureOf(nan, "Multiattack").text, "Nan makes two Claw attacks.");
        QCOMPARE(featureOf(nan, "Claw").rules.attack.value().bonus, 7);
        QCOMPARE(spellsOf(featureOf(nan, "Spellcasting")), "Mud Lash, Fly");
        for (const char* lost : {"Fumes", "Cackle", "Lair Action 1"})
            QCOMPARE(featureOf(nan, lost).name, "");
    }

    void everyChangeToAListIsMade()
    {
        for (const auto& [mod, names] :
             {std::pair{"{'mode': 'insertArr', 'index': 1, 'items': {'name': 'C'}}", "ACB"},
              {"{'mode': 'replaceArr', 'replace': {'regex': 'b', 'flags': 'i'}, 'items': {'name': 'C'}}", "AC"},
              {"{'mode': 'replaceArr', 'replace': {'index': 0}, 'items': [{'name': 'C'}, {'name': 'D'}]}", "CDB"},
              {"{'mode': 'replaceOrAppendArr', 'replace': 'X', 'items': {'name': 'C'}}", "ABC"},
              {"{'mode': 'appendIfNotExistsArr', 'items': [{'name': 'B'}, {'name': 'C'}]}", "ABC"},
              {"{'mode': 'renameArr', 'renames': {'rename': 'A', 'with': 'C'}}", "CB"},
              {"{'mode': 'replaceName', 'replace': '(A)', 'with': '$1$1'}", "AAB"},
              {"'remove'", ""}}) {
            const Import import = copyWith("{'action': " + QByteArray(mod) + '}');
            QString found;
            for (const Feature& feature : import.creatures[1].features)
                found += feature.name;
            QCOMPARE(found, names);
            QVERIFY2(import.omissions.isEmpty(), mod);
        }
    }

    void figuresAndWordsAreChanged()
    {
        const Creature yak =
            copyWith(
                "{'hp': {'mode': 'scalarMultProp', 'prop': 'average', 'scalar': 0.5}, "
                "'*': [{'mode': 'scalarAddDc', 'scalar': 3}, {'mode': 'replaceTxt', 'replace': 'ox', 'with': 'yak'}], "
                "'_': [{'mode': 'addSaves', 'saves': {'str': 1}}, {'mode': 'maxSize', 'max': 'L'}, "
                "{'mode': 'addSenses', 'senses': {'type': 'darkvision', 'range': 60}}, "
                "{'mode': 'setProp', 'prop': 'speed.walk', 'value': 40}]}")
                .creatures[1];
        QCOMPARE(yak.maxHitPoints, 7);
        QCOMPARE(
            QStringList({yak.size, yak.speed, yak.senses, textOf(yak).savingThrows, yak.features[0].text}).join(u'|'),
            "Large|40 ft.|darkvision 60 ft.|Str +7|yak ox DC 13");
        QVERIFY(copyWith("{'action': {'mode': 'shuffle'}}")
                    .omissions.value(0)
                    .message()
                    .contains("“shuffle” is not known"));
    }

    void theSrdStandsInForAnOriginalInAnotherFile()
    {
        const Import import = book();
        const Creature mage = import.creatures[2];
        const Creature& original = *findCreature(Rules::Fifth2014, "Mage");
        QCOMPARE(mage.abilities, original.abilities);
        QCOMPARE(mage.saves, original.saves);
        QCOMPARE(featureOf(mage, "Dagger"), featureOf(original, "Dagger"));
        QCOMPARE(featureOf(mage, "Staff").rules.attack.value().bonus, 2);

        const Feature casting = featureOf(mage, "Spellcasting");
        const Spellcasting usual = featureOf(original, "Spellcasting").spellcasting.value();
        QVERIFY(spellsOf(casting).contains("Haste") && !spellsOf(casting).contains("Fly"));
        QCOMPARE(std::tuple(casting.spellcasting->slotsByLevel, casting.spellcasting->difficulty,
                            casting.spellcasting->casterLevel),
                 std::tuple(usual.slotsByLevel, usual.difficulty, usual.casterLevel));

        QCOMPARE(import.omissions.size(), 2);
        QVERIFY(
            import.omissions[0].message().contains("“Mage (MM)”, which is not in this file. The creature of SRD 5.1"));
        QVERIFY(import.omissions[1].message().contains("“Marsh King (FEN)”, which is not in this file. What comes"));
    }

    void aPlainCopyOfAnyBuiltInCreatureKeepsItsFigures()
    {
        for (const auto& [rules, source] : {std::pair{Rules::Fifth2014, "MM"}, {Rules::Fifth2024, "XMM"}}) {
            const QList<Creature>& originals = builtInCreatures(rules);
            for (qsizetype i = 0; i < originals.size(); i += 5) {
                const Creature& original = originals[i];
                const QString record =
                    QString(R"({"name": "X", "_copy": {"name": "%1", "source": "%2"}})").arg(original.name, source);
                const Creature copy = importCreatures(record.toUtf8()).value().creatures[0];
                QCOMPARE(
                    std::tuple(copy.maxHitPoints, copy.armorClass, copy.challenge, copy.saves, copy.features.size()),
                    std::tuple(original.maxHitPoints, original.armorClass, original.challenge, original.saves,
                               original.features.size()));
                QCOMPARE(copy.initiativeModifier, original.initiativeModifier.value_or(0));
                for (const Feature& feature : original.features)
                    QVERIFY2(std::ranges::count(copy.features, feature.rules, &Feature::rules) > 0,
                             qPrintable(original.name + feature.name));
            }
        }
    }

    void anOriginalIsTakenFromTheFileBesideIt()
    {
        const QTemporaryDir folder;
        QVERIFY(writeFile(folder.filePath("bestiary-fen.json"),
                          json("{'monster': [{'name': 'Marsh King', 'source': 'FEN', 'ac': [19]}]}")));
        const auto import = readCreatures(withNeighbouringFiles(
            QString::fromUtf8(test::contentOf(test::dataFile("formats/5etools.json"))), folder.filePath("bog.json")));
        QCOMPARE(import.value().creatures.size(), 4);
        QCOMPARE(import->creatures[3].armorClass, 19);
        QCOMPARE(import->omissions.size(), 1);
    }

    void copiesCannotGrowOrCircleWithoutEnd()
    {
        const QByteArray doubling =
            "{'mode': 'replaceTxt', 'replace': '.+', 'with': '$&$&$&$&', 'tagInsensitive': true}, ";
        const Import grown = copyWith("{'action': [" + doubling.repeated(40) + "'remove']}");
        QCOMPARE(grown.creatures.size(), 1);
        QVERIFY(grown.problems.value(0).message().contains("limit"));

        VERIFY_REFUSED(
            importCreatures(
                json("{'monster': [{'name': 'A', '_copy': {'name': 'B'}}, {'name': 'B', '_copy': {'name': 'A'}}]}")),
            "It is a copy of");
        QCOMPARE(copyWith("{'action': {'mode': 'replaceTxt', 'replace': '(', 'with': ''}}").creatures.size(), 2);
    }

    void aFileWithOtherContentSaysSo()
    {
        VERIFY_REFUSED(importCreatures(json("{'_meta': {'sources': [{'json': 'A'}]}, 'feat': [{'name': 'Quick'}]}")),
                       "5etools has no monsters or spells, but only: feat");
    }
};

KOSTKA_TEST(TestFiveTools);

} // namespace kostka::combat

#include "tst_FiveTools.moc"
