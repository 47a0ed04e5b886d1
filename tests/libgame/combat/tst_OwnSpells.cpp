#include "libgame/combat/Badges.h"
#include "libgame/combat/bestiary/BestiaryJournal.h"
#include "libgame/combat/bestiary/import/Import.h"
#include "libgame/combat/creature/OwnSpells.h"
#include "libgame/combat/creature/Sentences.h"
#include "tests/support/Fight.h"
#include "tests/support/Registry.h"
#include "tests/support/TestFiles.h"

#include <QTemporaryDir>

namespace kostka::combat {

class TestOwnSpells : public QObject
{
    Q_OBJECT

    static Import book() { return importCreatures(test::contentOf(test::dataFile("formats/5etools.json"))).value(); }

private slots:
    void cleanup() { useOwnSpells({}); }

    void aFileOfOnlySpellsIsAnImport()
    {
        const QByteArray words =
            R"("Each creature must make a Wisdom saving throw, taking 2d6 psychic damage on a failed save.")";
        for (
            QByteArray json :
            {R"([{"name": "Hum", "desc": [TEXT], "level": 2, "casting_time": "1 action", "components": ["V"], "concentration": true}])",
             R"({"results": [{"name": "Hum", "desc": TEXT, "level": "2nd-level", "casting_time": "1 action", "components": "V", "concentration": "yes"}]})",
             R"([{"model": "api_v2.spell", "fields": {"name": "Hum", "desc": TEXT, "level": 2, "casting_time": "action", "verbal": true, "concentration": true}}])",
             R"({"Spells.a": {"Name": "Hum", "Description": TEXT, "Level": 2, "CastingTime": "1 action", "Components": "V", "Duration": "Concentration, up to 1 hour"}})",
             R"({"name": "Hum", "entries": [TEXT], "level": 2, "school": "E", "components": {"v": true}, "duration": [{"concentration": true}]})"}) {
            const Import import = importCreatures(json.replace("TEXT", words)).value();
            QVERIFY2(looksLikeCreatures(json) && import.creatures.isEmpty() && import.problems.isEmpty(), json);

            const Spell spell = import.spells.value(0);
            QCOMPARE(std::tuple(spell.name, spell.level, spell.components, spell.concentration),
                     std::tuple("Hum", 2, "V", true));
            QCOMPARE(spell.rules.save.value().ability, Ability::Wisdom);
        }
    }

    void theJournalAndTheExportKeepThem()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("bestiary.jsonl");
        const auto stored = [&] {
            BestiaryJournal other(path);
            return other.catchUp() && other.takeProblems().isEmpty() ? other.bestiary().spells : QList<Spell>(9);
        };
        QList<Spell> spells = book().spells;
        BestiaryJournal journal(path);
        QCOMPARE(journal.addSpells(spells).value(), 2);
        QCOMPARE(journal.addSpells(spells).value(), 0);

        spells[0].text = "Reworded.";
        QCOMPARE(journal.addSpells(spells).value(), 1);
        QVERIFY(stored() == spells);
        QVERIFY(importCreatures(test::contentOf(path)).value().spells == spells);
        QVERIFY(importCreatures(writeBestiary(book().creatures, spells)).value().spells == spells);

        QCOMPARE(journal.removeAllSpells().value(), 2);
        QVERIFY(stored().isEmpty());
    }

    void aBuiltInSpellKeepsItsRulesAndTakesTheText()
    {
        const Spell ours = *findSpell(Rules::Fifth2024, "Bless");
        useOwnSpells(book().spells);
        const Spell& shown = *findSpell(Rules::Fifth2024, "Bless");
        QVERIFY(shown.rules == ours.rules);
        QCOMPARE(plainText(sentenceOf(shown)), "The frogs sing for three friends.");
        QCOMPARE(spellsMatching(Rules::Fifth2024, "bless").size(), 1);

        test::Fight fight;
        fight.run("add Ann hp 9 pc; cast Ann Bless on Ann");
        const Effect& effect = *fight.encounter().find(fight.encounter().concentrationOf(fight["Ann"].id).first());
        QVERIFY(explanationOf(fight.encounter(), effect).contains("The frogs sing"));

        useOwnSpells({});
        QVERIFY(findSpell(Rules::Fifth2024, "Bless")->text.isEmpty());
        QVERIFY(!shown.text.isEmpty());
    }

    void aHomebrewSpellIsFoundAndCast()
    {
        const Import import = book();
        useOwnSpells(import.spells);
        QCOMPARE(spellsMatching(Rules::Fifth2014, "mud").value(0)->name, "Mud Lash");
        QVERIFY(!findSpell(Rules::Pathfinder2, "Mud Lash"));

        test::Fight fight(Rules::Fifth2014, import.creatures + builtInCreatures(Rules::Fifth2014));
        fight.run("add Bog Witch; add ogre; add Ann hp 9 pc; cast Bog Witch Mud Lash on Ogre");
        QVERIFY(fight.lastLines().contains("14"));
        const int lost = fight.lostBy("Ogre");
        QVERIFY(lost > 0);
        fight.run("cast Ann mud lash on Ogre dc 12");
        QVERIFY(fight.lostBy("Ogre") > lost);
    }

    void spellsInAnImportedTextAreLinks()
    {
        const Feature feature{.text = "Delight: fire shield, hunter’s mark, shield (+5).",
                              .spellcasting =
                                  Spellcasting{.spells = {{"Shield"}, {"Light"}, {"Fire Shield"}, {"Hunter's Mark"}}}};
        const Sentence sentence = sentenceOf(Creature(), feature);
        QStringList linked;
        for (const SentencePart& part : sentence) {
            if (part.role == SentenceRole::Spell)
                linked << part.subject;
        }
        QCOMPARE(linked, QStringList({"Fire Shield", "Hunter's Mark", "Shield"}));
        QCOMPARE(plainText(sentence), feature.text);
    }
};

KOSTKA_TEST(TestOwnSpells);

} // namespace kostka::combat

#include "tst_OwnSpells.moc"
