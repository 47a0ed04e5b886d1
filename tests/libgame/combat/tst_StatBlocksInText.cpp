#include "libgame/combat/bestiary/import/text/AbilityTable.h"
#include "libgame/combat/bestiary/import/text/Markdown.h"
#include "libgame/combat/bestiary/import/text/StatBlocksInText.h"
#include "libgame/combat/creature/Sentences.h"
#include "tests/support/Registry.h"
#include "tests/support/TestFiles.h"

#include <QDir>
#include <QTest>

namespace kostka::combat {

class TestStatBlocksInText : public QObject
{
    Q_OBJECT

    static QString sample(const QString& name)
    {
        return QString::fromUtf8(test::contentOf(test::dataFile("stat-blocks/" + name)));
    }

    static Import imported(const QString& text) { return importCreatures(text.toUtf8()).value(); }

    static QString remarksOn(const Import& import)
    {
        QStringList remarks;
        for (const Error& remark : import.problems + import.omissions)
            remarks << remark.message();
        return remarks.join(u'\n');
    }

    static QString figures(const Creature& creature)
    {
        QStringList scores;
        QStringList saves;
        for (size_t i = 0; creature.abilities && i < creature.saves.size(); ++i) {
            scores << figureText(creature.abilities->at(i));
            saves << figureText(creature.saveBonus(Ability(i)));
        }
        return QStringList{creature.name,
                           figureText(creature.armorClass),
                           figureText(creature.maxHitPoints),
                           figureText(creature.initiativeModifier),
                           creature.challenge.value_or(Challenge()).toString(),
                           scores.join(u' '),
                           saves.join(u' ')}
            .join(u'|');
    }

    static QString featureNames(const Creature& creature)
    {
        QStringList names;
        for (const FeatureText& feature : textOf(creature).features)
            names << feature.name;
        return names.join("; ");
    }

    static Feature featureOf(const Creature& creature, const QString& name)
    {
        const auto found = std::ranges::find(creature.features, name, &Feature::name);
        return found == creature.features.end() ? Feature() : *found;
    }

    /// What the tracker will do, whatever the text says.
    static QString rulesOf(const Creature& creature, const QString& name)
    {
        Feature feature = featureOf(creature, name);
        feature.text.clear();
        return plainText(sentenceOf(creature, feature, Tongue::English));
    }

    static QString spellsOf(const Creature& creature, const QString& name)
    {
        const Spellcasting casting = featureOf(creature, name).spellcasting.value_or(Spellcasting());
        QStringList spells;
        for (const KnownSpell& spell : casting.spells)
            spells << spell.name + (spell.usesADay > 0 ? QString(" ×%1").arg(spell.usesADay) : QString());
        return QString("DC %1: %2").arg(casting.difficulty).arg(spells.join(", "));
    }

    static QString defencesOf(const Creature& creature)
    {
        const StatBlockText text = textOf(creature);
        return QStringList{text.vulnerabilities.join("; "), text.resistances.join("; "), text.immunities.join("; "),
                           text.conditionImmunities.join("; ")}
            .join(u'|');
    }

private slots:
    void aChapterFromAPdf()
    {
        const Import import = imported(sample("pdf-2014.txt"));
        QCOMPARE(remarksOn(import), "");
        QCOMPARE(import.creatures.size(), 2);

        const Creature& hag = import.creatures[0];
        QCOMPARE(figures(hag), "Fen Matriarch|16|104|-1|7|19 9 18 12 14 17|4 -1 7 1 5 3");
        QCOMPARE(hag.size + u'|' + hag.type + u'|' + hag.alignment + u'|' + hag.armorNote + u'|' + hag.hitDice,
                 "Large|monstrosity (shapechanger)|neutral evil|natural armor|11d10+44");
        QCOMPARE(hag.senses, "darkvision 60 ft., passive Perception 15");
        QCOMPARE(defencesOf(hag), "|cold; bludgeoning, piercing, slashing (except: magic)||Charmed; Poisoned");
        QCOMPARE(featureNames(hag), "Treasure Sense; Innate Spellcasting; Legendary Resistance (2/Day); Multiattack; "
                                    "Bite; Claw; Marsh Gas (Recharge 5-6); Swipe (Costs 2 Actions)");
        QCOMPARE(rulesOf(hag, "Multiattack"), "1 × Bite, 2 × Claw.");
        QCOMPARE(rulesOf(hag, "Bite"), "+7 to hit, reach 5 ft.: 2d8+4 piercing plus 1d6 poison.");
        QCOMPARE(rulesOf(hag, "Claw"), "+7 to hit, reach 10 ft.: 2d6+4 slashing.");
        QCOMPARE(rulesOf(hag, "Marsh Gas"),
                 "Cone of 30 ft. DC 15 Dex save, on a failure: 6d6 fire. A success halves the damage.");
        QCOMPARE(spellsOf(hag, "Innate Spellcasting"), "DC 14: Fog Cloud, Minor Illusion, Faerie Fire ×2, Sleep ×2");
        QCOMPARE(hag.legendaryActions, 2);
        QCOMPARE(featureOf(hag, "Swipe").text, "She makes one claw attack.");

        QCOMPARE(figures(import.creatures[1]), "Fen Light|13|2|3|1/8|1 16 10 8 12 14|-5 3 0 -1 1 2");
        QCOMPARE(import.creatures[1].speed, "0 ft., fly 30 ft. (hover)");
    }

    void aWebPageOf2024()
    {
        const Import import = imported(sample("web-2024.txt"));
        QCOMPARE(remarksOn(import), "");

        const Creature& warden = import.creatures.constFirst();
        QCOMPARE(figures(warden), "Kiln Warden|17|68|4|5|18 12 18 6 10 5|4 1 7 -2 3 -3");
        QCOMPARE(defencesOf(warden), "||fire; poison|Charmed; Poisoned");
        QCOMPARE(rulesOf(warden, "Open the Door"),
                 "Cone of 15 ft. DC 15 Con save, on a failure: 4d6 fire. A success halves the damage.");
        QCOMPARE(featureOf(warden, "Prod").text, "The warden makes one Tongs attack.");
        QCOMPARE(featureOf(warden, "Gear").text + u'|' + warden.treasure, "Tongs|Implements");
        QVERIFY(warden.legendaryActions == 1 && warden.legendaryActionsInLair == 2);
        QVERIFY(warden.habitats == habitatsIn("urban") && !warden.habitats.isEmpty());
    }

    void aBlockThatLostItsLineBreaks()
    {
        const QString block = sample("web-2024.txt").section("Potters", 0, 0);
        const Creature whole = imported(block).creatures.constFirst();
        const Creature again = imported(block.simplified()).creatures.constFirst();
        QCOMPARE(figures(again), figures(whole));
        QCOMPARE(rulesOf(again, "Tongs"), rulesOf(whole, "Tongs"));
        QCOMPARE(rulesOf(again, "Open the Door"), rulesOf(whole, "Open the Door"));
    }

    void actionsNeedNoHeading()
    {
        const Creature light =
            imported(sample("pdf-2014.txt").remove("Actions\n").replace("Fen Light\n", "fEn liGht\n"))
                .creatures.value(1);
        QCOMPARE(light.name, "Fen Light");
        QVERIFY(featureOf(light, "Spark").kind == FeatureKind::Action);
    }

    void homebreweryOfBothKinds()
    {
        const Import import = imported(sample("homebrewery.md"));
        QCOMPARE(remarksOn(import), "");
        QCOMPARE(import.creatures.size(), 2);

        const Creature& sack = import.creatures[0];
        QCOMPARE(figures(sack), "Sack Mimic|12|22|2|1/2|14 14 15 4 11 6|2 2 2 -3 0 -2");
        QCOMPARE(featureOf(sack, "Lumpy").text, "It looks like a sack of flour.");
        QVERIFY(featureOf(sack, "Gulp").text.endsWith("piercing damage."));

        const Creature& ghost = import.creatures[1];
        QCOMPARE(featureNames(ghost), "Flour Cloud (1/Day); Chill; Lair Actions; Lair Action 1");
        QCOMPARE(rulesOf(ghost, "Lair Action 1"), "DC 12 Str save, on a failure: Prone.");

        Spell burst = import.spells.value(0);
        QCOMPARE(burst.name + u'|' + burst.school + u'|' + QString::number(burst.level), "Flour Burst|evocation|2");
        QVERIFY(std::exchange(burst.text, {}).startsWith("Dust ignites."));
        QCOMPARE(plainText(sentenceOf(burst)), "Sphere with a radius of 10 ft. Dex save, on a failure: 3d8 fire. A "
                                               "success halves the damage. For each higher slot level: +1d8 damage.");
    }

    void pathfinder1()
    {
        const Import import = imported(sample("pathfinder-1.txt"));
        QCOMPARE(remarksOn(import), "");

        const Creature& drake = import.creatures.constFirst();
        QCOMPARE(figures(drake), "Bog Drake|19|73|5|6|21 13 19 8 11 12|5 6 9 -1 5 1");
        QCOMPARE(defencesOf(drake), "electricity|physical 5 (except: cold iron); cold 10|acid|Sleep");
        QCOMPARE(rulesOf(drake, "Full Attack"), "1 × Bite, 2 × Claws; or 1 × +1 Club, 1 × +1 Club +7.");
        QCOMPARE(rulesOf(drake, "Bite"), "+11 to hit, reach 10 ft.: 2d6+5 piercing plus 1d6 acid.");
        QCOMPARE(rulesOf(drake, "+1 Club +7"), "+7 to hit, reach 5 ft.: 1d8+6 bludgeoning.");
        QCOMPARE(rulesOf(drake, "Breath Weapon"),
                 "Cone of 30 ft. DC 17 Dex save, on a failure: 6d6 acid. A success halves the damage.");
        QCOMPARE(spellsOf(drake, "Spell-Like Abilities"), "DC 0: Obscuring Mist, Entangle ×3");
        QVERIFY(featureOf(drake, "Regeneration 3").regeneration == (Regeneration{3, {DamageType::Fire}, true}));
        QCOMPARE(featureOf(drake, "SR").text, "17");
        QVERIFY(featureOf(drake, "Peat Skin").text.endsWith("in a bog."));
    }

    void pathfinder2()
    {
        const Import import = imported(sample("pathfinder-2.txt"));
        QCOMPARE(remarksOn(import), "");

        const Creature& heron = import.creatures.constFirst();
        QCOMPARE(figures(heron), "Lantern Heron|22|75|13|5|18 16 14 8 16 10|4 14 11 -1 12 0");
        QCOMPARE(heron.type + u'|' + heron.languages, "beast, fire, uncommon|Common, Sylvan");
        QCOMPARE(defencesOf(heron), "cold 5|physical 3 (except: cold iron)|fire|Sleep");
        QCOMPARE(featureNames(heron),
                 "Fast Healing 2; Still Water; Primal Innate Spells; Beak; Wing; Ember; Flare (1/Day); Wing Buffet");
        QCOMPARE(rulesOf(heron, "Beak"),
                 "+15 to hit, reach 10 ft.: 2d8+6 piercing; Persistent Damage (as each of its turns ends: 1d4 fire).");
        QVERIFY(featureOf(heron, "Wing").rules.attack.value_or(AttackRoll()).isAgile);
        QCOMPARE(rulesOf(heron, "Ember"), "+14 to hit, range 30 ft.: 2d6+2 fire.");
        QCOMPARE(rulesOf(heron, "Flare"),
                 "Cone of 30 ft. DC 21 Dex save, on a failure: 6d6 fire. A success halves the damage.");
        QCOMPARE(spellsOf(heron, "Primal Innate Spells"), "DC 21: Light, Blur, Fireball ×1, Faerie Fire ×2");
    }

    void pathfinder2FromAWebPage()
    {
        const Creature newt =
            imported(
                "Elite | Normal | Weak\nBog NewtCreature -1\nUncommonNTinyAnimal\nSource Fens pg. 3\nPerception +4\nAC "
                "14\nHP 6\nFort +3\nRef +6\nWill +2\nSpeed 15 feet\n"
                "Melee [one-action] jaws +6 [ +2/-2 ] ( agile , finesse ),\nDamage 1d4 piercing plus newt slimeDart "
                "Off [one-action] It Steps twice.Newt Slime (poison) It itches.\nAll Monsters in Newt\nGiant Newt")
                .creatures.constFirst();

        QCOMPARE(QStringList({newt.name, newt.size, newt.type, newt.alignment, newt.source}).join(u'|'),
                 "Bog Newt|Tiny|animal, uncommon|N|Fens");
        QCOMPARE(newt.saveBonus(Ability::Wisdom), 2);
        QCOMPARE(featureNames(newt), "Newt Slime; Jaws; Dart Off");
        QVERIFY(featureOf(newt, "Jaws").rules.attack.value_or(AttackRoll()).isAgile);
    }

    void aSpellWithItsLabelsOnLinesOfTheirOwn()
    {
        const QString text =
            "Hush\nLevel\n2nd\nCasting Time\n1 Action\nRange/Area\n30 ft.\nComponents\nS\nDuration\nConcentration\n1 "
            "Minute\nSchool\nIllusion\nAttack/Save\nWIS Save\nDamage/Effect\nControl\n"
            "One creature must succeed on a Wisdom saving throw or be deafened.";
        const Spell hush = readStatBlocksInText(text).value().import.spells.value(0);

        QCOMPARE(QStringList({hush.name, hush.school, hush.castingTime, hush.duration}).join(u'|'),
                 "Hush|illusion|action|1 minute");
        QVERIFY(hush.level == 2 && hush.concentration && hush.text.startsWith("One creature"));
        QCOMPARE(hush.rules.save.value_or(SavingThrow()).onFailure.riders.value(0).rounds, 10);
    }

    void abilitiesInRowsAndInColumns()
    {
        const std::array scores{18, 8, 14, 3, 10, 12};
        for (const char* table : {"STR DEX CON INT WIS CHA 18 (+4) 8 (-1) 14 (+2) 3 (-4) 10 (0) 12 (+1)",
                                  "STR 18 (+4) DEX 8 (-1) CON 14 (+2) INT 3 (-4) WIS 10 (+0) CHA 12 (+1)",
                                  "Str Dex Con Int Wis Cha Score 18 8 14 3 10 12 Mod +4 -1 +2 -4 +0 +1",
                                  "STR DEX CON 18(+4) 8(-1) 14(+2) INT WIS CHA 3(-4) 10(+0) 12(+1)",
                                  "Str 18 Int 3 +4 +4 -4 -4 Dex 8 -1 -1 Wis 10 +0 +0 Con 14 +2 +2 Cha 12 +1 +1",
                                  "S tr 18 +4 +4 Int 3 -4 -4 Dex 8 -1 -1 Wis 10 +0 +0 Con14 +2 +2 Cha 12 +1 +1",
                                  "Strength 18, Dexterity 8, Constitution 14, Intelligence 3, Wisdom —, Charisma 12"}) {
            const AbilityTable read = readAbilityTable(table).value_or(AbilityTable());
            QVERIFY2(isAbilityTableLine(table) && read.scores == scores && read.saves == SaveBonuses(), table);
        }
        QVERIFY(!readAbilityTable("STR DEX CON INT WIS CHA 18 (+4) 8 (-1)"));
    }

    void whatIsNotUnderstoodIsNamedWithItsLine()
    {
        const QString text =
            "Some story.\n\nImp\nTiny fiend, evil\nArmor Class 13\nHit Points plenty\n\nMorale 7, or so\n"
            "Actions\nSting. Melee Weapon Attack: plus five to hit.\nTail. +2 to hit, 1d4 fire.";
        const TextReading reading = readStatBlocksInText(text).value();

        QCOMPARE(reading.remarks.keys(), (QList{6, 8, 10}));
        QVERIFY(!reading.isRead[1] && reading.isRead[3] && reading.isRead[11]);
        QCOMPARE(reading.creatureLines, QList{3});
        QVERIFY(remarksOn(reading.import).contains("line 6 (Imp): “Hit Points plenty” was not understood."));
        QCOMPARE(rulesOf(reading.import.creatures[0], "Tail"), "+2 to hit: 1d4 fire.");

        const TextReading nameless = readStatBlocksInText(text.section(u'\n', 3)).value();
        QVERIFY(nameless.import.creatures.isEmpty() && nameless.remarks.value(1).toString().contains("no name"));
    }

    void otherFilesAreNotTakenForText()
    {
        QVERIFY(!holdsStatBlocks("Name,AC,HP\nOx,11,15\n"));
        QVERIFY(!holdsStatBlocks("The door has\nAC 15; HP 18; and a lock."));
        QVERIFY(!holdsStatBlocks(R"([{"desc": "<p>Ox</p><p>AC 11</p><p>HP 15</p>"}])"));
        QVERIFY(holdsStatBlocks("Ox\nAC 11\nHP 15"));
        QVERIFY(holdsStatBlocks(sample("pathfinder-2.txt").replace(u' ', QChar::Nbsp)));
        QCOMPARE(
            imported(QString("Words, and more words.\n").repeated(20'000) + sample("web-2024.txt")).creatures.size(),
            1);
    }

    void markdownBecomesPlainText()
    {
        QCOMPARE(plainTextOfMarkdown("## A *b*\n\n> - **c** [[d|e]] &amp; <i>f</i><br>2 * 3\n+ 5 ![g](h.png)"),
                 "A b\n• c e & f\n2 * 3\n+ 5");
    }

    void cutAndDamagedTextsAreSurvived()
    {
        for (const QString& name : QDir(test::dataFile("stat-blocks")).entryList(QDir::Files)) {
            const QString whole = sample(name);
            for (qsizetype at = 0; at < whole.size(); at += 23) {
                for (const QString& text : {whole.left(at), whole.mid(at), QString(whole).insert(at, u'\n')}) {
                    const TextReading reading = readStatBlocksInText(text).value();
                    QCOMPARE(reading.creatureLines.size(), reading.import.creatures.size());
                }
            }
        }
    }
};

KOSTKA_TEST(TestStatBlocksInText);

} // namespace kostka::combat

#include "tst_StatBlocksInText.moc"
