#include "libgame/combat/TableFile.h"
#include "libgame/combat/creature/Compendium.h"
#include "libgame/combat/rules/EffectsInForce.h"
#include "tests/support/Fight.h"
#include "tests/support/Registry.h"
#include "tests/support/TestFiles.h"

#include <QTest>

namespace kostka::combat {

/// Saving throws and casting under the rules of 5e.
class TestSavesAndSpells : public QObject
{
    Q_OBJECT

    test::Fight m_fight;

    void begin(Rules rules)
    {
        m_fight = test::Fight(rules, builtInCreatures(rules));
        m_fight.run("add Ann hp 200 ac 15 init 20 level 5 pc; add Bob hp 200 ac 15 init 19 pc");
    }

    void expectInLog(const QString& words) const
    {
        QVERIFY2(m_fight.lastLines().contains(words), qPrintable(m_fight.lastLines()));
    }

private slots:
    void init() { begin(Rules::Fifth2014); }

    void monstersRollAndCharactersAreAsked()
    {
        m_fight.run("add ogre x5; saves dex 10 ogre*, Ann, Bob 8d6 fire");
        QCOMPARE(m_fight.lastLines().count("Roll of"), 1);
        QCOMPARE(m_fight.prompts(), "save Ann 10, save Bob 10");
        const Encounter rolled = m_fight.encounter();

        m_fight.run("save Ann 9; save Bob 10");
        const int whole = m_fight.lostBy("Ann");
        QVERIFY(whole >= 8);
        QCOMPARE(m_fight.lostBy("Bob"), whole / 2);
        QCOMPARE(rolled.lastOutcome.checks.size(), 5);
        for (const Check& check : rolled.lastOutcome.checks) {
            const LogEntry& line = rolled.log[check.logLine];
            QCOMPARE(m_fight.lostBy(line.subject), line.amount >= 10 ? whole / 2 : whole);
        }
    }

    void aBareSaveNeedsNoDamage()
    {
        m_fight.run("add goblin x2; saves wis 30 Goblin 2");
        expectInLog("Goblin 2 makes a saving throw (Wisdom): [");
        m_fight.run("saves dex 0 Goblin 1 6 fire negates");
        QCOMPARE(m_fight.lostBy("Goblin 1") + m_fight.lostBy("Goblin 2"), 0);
        VERIFY_REFUSED(m_fight.tryTo("saves luck 12 Ann"), "Name the saving throw");
    }

    void anUnansweredSaveOutlastsTheTurnTheFightAndTheFile()
    {
        m_fight.run("start; saves dex 15 Ann 20 fire; next; next; end fight");
        m_fight.table = readTable(writeTable(m_fight.table)).value();
        QCOMPARE(m_fight.encounter().prompts.first().text("Ann").toString(),
                 "Ann makes a saving throw (Dexterity): DC 15. On a failure: 20 fire. A success halves the damage.");
        m_fight.answer("Failure");
        QCOMPARE(m_fight.lostBy("Ann"), 20);
        expectInLog("against DC 15: a failure.");
    }

    void traitsAndEffectsChangeASave()
    {
        m_fight.run("add assassin; add imp; add ogre; saves dex 0 Assassin 20 fire; saves dex 40 Assassin 20 fire");
        QCOMPARE(m_fight.lostBy("Assassin"), 10);

        m_fight.run("saves wis 12 Imp");
        QVERIFY(!m_fight.lastLines().contains("advantage"));
        m_fight.run("saves wis 12 Imp magical");
        expectInLog("(advantage)");

        m_fight.run("effect Bless on Ogre; effect Bless on Ogre; saves con 12 Ogre");
        QVERIFY2(m_fight.lastLines().contains(QRegularExpression(R"(\] \+ 3 \+ \[\d\] =)")),
                 qPrintable(m_fight.lastLines()));

        m_fight.run("effect Stunned on Ann; saves dex 1 Ann 10 fire");
        QCOMPARE(m_fight.lostBy("Ann"), 10);
        QCOMPARE(m_fight.prompts(), "");
    }

    void legendaryResistanceIsOfferedOnAFailure()
    {
        m_fight.run("add lich; saves dex 40 Lich 20 fire");
        QCOMPARE(m_fight.prompts(), "legendary-resistance Lich 40");
        m_fight.answer("No");
        QCOMPARE(m_fight.lostBy("Lich"), 20);

        for (int use = 0; use < 3; ++use)
            m_fight.run("saves dex 40 Lich 20 fire; use Lich Legendary Resistance");
        QCOMPARE(m_fight.lostBy("Lich"), 50);
        m_fight.run("saves dex 40 Lich 20 fire");
        QCOMPARE(m_fight.lostBy("Lich"), 70);
    }

    void overrulingOneSaveKeepsTheAnswersGivenSince()
    {
        m_fight.run("add ogre x2; saves dex 40 ogre*, Ann, Bob 20 fire; save Ann 50; overrule Ogre 1 success");
        QCOMPARE(m_fight.lostBy("Ogre 1"), 10);
        QCOMPARE(m_fight.lostBy("Ogre 2"), 20);
        QCOMPARE(m_fight.lostBy("Ann"), 10);
        QCOMPARE(m_fight.prompts(), "save Bob 40");

        m_fight.run("save Bob failure; overrule Ann failure");
        QCOMPARE(m_fight.lostBy("Ogre 1") + m_fight.lostBy("Ann") + m_fight.lostBy("Bob"), 50);
    }

    void aBreathIsSpentAndResolved()
    {
        m_fight.run("add hell hound; use Hell Fire Breath on Ann, Bob damage 21; save Ann 12; save Bob 11");
        QVERIFY(m_fight.lostBy("Ann") == 10 && m_fight.lostBy("Bob") == 21);
        VERIFY_REFUSED(m_fight.tryTo("use Hell Fire Breath on Ann"), "no use");
    }

    void castingSpendsTheSlotAndScales()
    {
        m_fight.run("add mage; cast Mage Fireball on Ann level 5");
        expectInLog("Mage casts Fireball (level 5). Targets: Ann.\nRoll of 10d6");
        QCOMPARE(m_fight.prompts(), "save Ann 14");
        VERIFY_REFUSED(m_fight.tryTo("cast Mage Fireball on Ann level 5"), "no spell slot of level 5");
        VERIFY_REFUSED(m_fight.tryTo("cast Mage Fireball on Ann level 2"), "from 3 to 9");
        VERIFY_REFUSED(m_fight.tryTo("cast Mage Cure Wounds on Ann"), "does not have");

        m_fight.run("cast Mage Fire Bolt on Bob d20 15");
        expectInLog("[15] + 6 = 21 against AC 15, a hit.\nRoll of 2d10");
        m_fight.run("cast Mage Magic Missile on Ann, Bob level 2");
        QCOMPARE(m_fight.lastLines().count("Bob takes"), 2);
        m_fight.run("cast Mage Shield");
        QCOMPARE(EffectsInForce(m_fight.encounter(), m_fight["Mage"].id).armorClass(), 17);

        m_fight.run("ally Mage; rest long");
        QVERIFY(m_fight["Mage"].spentSlots.isEmpty());
    }

    void someSpellsRaiseEveryPartOfTheirDamage()
    {
        begin(Rules::Fifth2024);
        m_fight.run("cast Ann Flame Strike on Bob level 6 dc 15");
        QCOMPARE(m_fight.lastLines().count("Roll of 6d6"), 2);
    }

    void legendaryResistanceIsNotOfferedAgainstAnImmunity()
    {
        m_fight.run("add lich; cast Ann Hold Monster on Lich dc 40");
        QVERIFY(!m_fight.prompts().contains("resistance"));
        m_fight.run("cast Ann Banishment on Lich");
        QVERIFY(m_fight.prompts().contains("resistance"));
    }

    void aDragonsTwoBreathsShareOneUse()
    {
        m_fight.run("add Adult Brass Dragon; use Adult Sleep Breath");
        VERIFY_REFUSED(m_fight.tryTo("use Adult Fire Breath"), "no use");
        m_fight.run("recharge Adult 6; use Adult Fire Breath");
    }

    void spellsOfTheDayAndOfALegendaryActionAreCounted()
    {
        begin(Rules::Fifth2024);
        m_fight.run("add mage; add adult red dragon; cast Mage Fireball on Ann; cast Mage Fireball on Ann");
        expectInLog("Roll of 9d6");
        VERIFY_REFUSED(m_fight.tryTo("cast Mage Fireball on Ann"), "no use of Fireball left");

        m_fight.run("cast Adult Scorching Ray on Bob");
        QCOMPARE(m_fight["Adult Red Dragon"].legendarySpent, 0);
        m_fight.run("use Adult Fiery Rays on Bob");
        QCOMPARE(m_fight.lastLines().count("attacks Bob"), 3);
        QCOMPARE(m_fight["Adult Red Dragon"].legendarySpent, 1);
    }

    void aCharactersFiguresAreAskedForOnce()
    {
        m_fight.run("add goblin x2");
        VERIFY_REFUSED(m_fight.tryTo("cast Ann Fireball on gob*"), "dc 15");
        m_fight.run("cast Ann Fireball on gob* dc 15");
        QCOMPARE(m_fight.lastLines().count("against DC 15"), 2);

        m_fight.run("cast Ann Fire Bolt on Bob d20 10");
        expectInLog("[10] + 7 = 17");
        m_fight.run("cast Ann Cure Wounds on Bob level 2");
        expectInLog("Roll of 2d8+4");
    }

    void aSpellStartsConcentrationAndEndsTheLastOne()
    {
        m_fight.run("add ogre x2; start; cast Ann Bless on Ann, Bob; next; next; next; next; cast Ann Hold Monster on "
                    "ogre* dc 40");
        QCOMPARE(m_fight.effectsOn("Bob") + m_fight.effectsOn("Ogre 1") + m_fight.effectsOn("Ogre 2"),
                 "ParalyzedParalyzed");

        m_fight.run("damage Ann 90");
        QCOMPARE(m_fight.encounter().prompts.first().subject, "Hold Monster");
        m_fight.run("save Ann bonus 2");
        expectInLog("against DC 45, a failure");
        QVERIFY(m_fight.encounter().effects.isEmpty());
    }

    void aCharactersSaveIsRolledOnlyWithAKnownBonus()
    {
        m_fight.run("saves dex 15 Ann");
        QVERIFY(m_fight.tryTo("save Ann").error().message().contains("bonus of Ann"));
        m_fight.run("save Ann bonus 7");
        expectInLog("] + 7 =");

        m_fight.run("saves dex 15 Ann");
        m_fight.answer("Roll");
        expectInLog("] + 7 =");

        m_fight.run("saves wis 15 Ann");
        QVERIFY(!m_fight.tryTo("save Ann"));
        m_fight.run("save Ann bonus -1");
        expectInLog("] - 1 =");
    }

    void aSaveSparesTheKindsThatItNames()
    {
        m_fight.run("add ghoul; add zombie; add ogre; add bandit; attack Ghoul Claws on Zombie d20 19");
        expectInLog("Zombie is not affected");
        m_fight.run("attack Ghoul Claws on Ann d20 19");
        QVERIFY(m_fight.encounter().prompts.first().text("Ann").toString().endsWith("Unaffected: elf."));

        m_fight.run("cast Bob Hold Person on Ogre, Bandit dc 40");
        QCOMPARE(m_fight.effectsOn("Ogre") + '|' + m_fight.effectsOn("Bandit"), "|Paralyzed");
    }

    void acidArrowDealsHalfOnAMissAndNothingLater()
    {
        m_fight.run("cast Ann Acid Arrow on Bob bonus 5 d20 2 damage 11");
        QCOMPARE(m_fight.lostBy("Bob"), 5);
        QCOMPARE(m_fight.effectsOn("Bob"), "");
    }

    void aLastingSpellStrikesAgainForNothing()
    {
        m_fight.run(
            "add priest; cast Priest Spirit Guardians; cast Priest Spirit Guardians on Ann again damage 9; save Ann 1");
        QCOMPARE(m_fight.effectsOn("Priest"), "Spirit Guardians");
        QCOMPARE(m_fight["Priest"].spentSlots, QList{3});
        QCOMPARE(m_fight.lostBy("Ann"), 9);
    }

    void aSaveThatComesTooLateLeavesNoSpellWithoutACaster()
    {
        m_fight.run("add priest; cast Priest Hold Person on Ann dc 15; damage Priest 99; save Ann 1");
        QCOMPARE(m_fight.effectsOn("Ann"), "");
    }

    void aSpellOfHoursOutlastsTheFight()
    {
        m_fight.run("start; cast Ann Aid on Bob level 3; end fight; rest short");
        QCOMPARE(m_fight["Bob"].hitPoints, 210);
        m_fight.run("rest long");
        QCOMPARE(m_fight["Bob"].maxHitPoints, 200);
    }

    void undeadFortitudeIsRolled()
    {
        m_fight.run("add zombie x2; damage Zombie 1 22 radiant");
        QVERIFY(m_fight.encounter().lastOutcome.checks.isEmpty());
        m_fight.run("damage Zombie 2 22 slashing");
        expectInLog("against DC 27");
        m_fight.run("overrule success");
        QCOMPARE(m_fight["Zombie 2"].hitPoints, 1);
    }

    void theLogInventsNoRoll()
    {
        m_fight.run("add hell hound init 1; use Hell Fire Breath; damage Ann 200; start");
        m_fight.answer("Failure");
        QCOMPARE(m_fight.lastLines(), "Ann rolls against death: a failure.");
        QCOMPARE(m_fight["Ann"].death.failures, 1);

        m_fight.next(2);
        m_fight.answer("Success");
        QCOMPARE(m_fight.lastLines(), "Hell Hound can use Fire Breath again.");
    }

    void everyBuiltInSpellCanBeCastAtEveryLevel()
    {
        for (const Rules rules : {Rules::Fifth2014, Rules::Fifth2024}) {
            begin(rules);
            m_fight.run("add ogre; start");
            for (const Spell& spell : builtInSpells(rules)) {
                for (const int level : {spell.level, 9}) {
                    test::Fight fight = m_fight;
                    const QString line = QString("cast Ann \"%1\" on Ogre level %2 dc 30").arg(spell.name).arg(level);
                    QVERIFY2(fight.tryTo(line), qPrintable(line));
                    fight.next(4);
                    QVERIFY2(level == 9 || readTable(writeTable(fight.table)).value() == fight.table, qPrintable(line));
                }
            }
        }
    }
};

KOSTKA_TEST(TestSavesAndSpells);

} // namespace kostka::combat

#include "tst_SavesAndSpells.moc"
