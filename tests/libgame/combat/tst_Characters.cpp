#include "libgame/combat/TableFile.h"
#include "libgame/combat/bestiary/import/Import.h"
#include "libgame/combat/creature/Compendium.h"
#include "libgame/combat/creature/Sentences.h"
#include "libgame/combat/creature/reading/Reader.h"
#include "libgame/combat/party/CharacterSheet.h"
#include "tests/support/Fight.h"
#include "tests/support/Registry.h"
#include "tests/support/TestFiles.h"

#include <QTest>

namespace kostka::combat {

class TestCharacters : public QObject
{
    Q_OBJECT

    using Replacements = QList<std::pair<QByteArray, QByteArray>>;

    static Import importOf(const QString& sample, const Replacements& replacements = {})
    {
        QByteArray bytes = test::contentOf(test::dataFile("creatures/" + sample));
        for (const auto& [before, after] : replacements) {
            if (!bytes.contains(before))
                throw std::runtime_error("the sample lacks " + before.toStdString());
            bytes.replace(before, after);
        }
        return importCreatures(bytes).value();
    }

    static Creature ysolde(const Replacements& replacements = {})
    {
        return importOf("dnd-beyond.json", replacements).creatures.first();
    }

    static QString sentenceFor(const Creature& creature, const QString& name)
    {
        const auto found = std::ranges::find(creature.features, name, &Feature::name);
        return found == creature.features.end() ? "none" : plainText(sentenceOf(creature, *found));
    }

    static void carryOut(test::Fight& fight, const TableCommand& command)
    {
        fight.table = after(fight.table, command).value();
    }

    static test::Fight withYsolde(Rules rules = Rules::Fifth2014)
    {
        test::Fight fight(rules, builtInCreatures(rules));
        carryOut(fight, ImportCharacters{{ysolde()}, true});
        return fight;
    }

    static qsizetype diceLeft(const test::Fight& fight)
    {
        return hitDiceLeft(fight.encounter(), fight["Ysolde Marsh"].id).size();
    }

private slots:
    void beyondsTotalsAreWorkedOut()
    {
        const Import import = importOf("dnd-beyond.json");
        QCOMPARE(import.creatures.size(), 1);
        QVERIFY(import.problems.isEmpty());
        QCOMPARE(import.omissions.size(), 1);
        QVERIFY(import.omissions.first().message().contains("Net"));

        const Creature& sheet = import.creatures.first();
        QVERIFY(sheet.isPlayerCharacter);
        QCOMPARE(sheet.originId, "dndbeyond:4711");
        QCOMPARE(sheet.challenge, Challenge{8});
        QCOMPARE(sheet.experience, 120'000);
        QCOMPARE(sheet.abilities, (std::array{19, 10, 15, 8, 13, 16}));
        QCOMPARE(sheet.maxHitPoints, 73);
        QCOMPARE(sheet.hitDice, "5d10+3d8");
        QCOMPARE(sheet.armorClass, 21);
        QCOMPARE(sheet.initiativeModifier, 5);
        QCOMPARE(sheet.saves, (SaveBonuses{5, 1, 3, 0, 5, 7}));
        QCOMPARE(sheet.passives, (PassiveScores{14, 11, 9}));
        QCOMPARE(textOf(sheet).resistances.join(", "), "poison, cold");
    }

    void beyondsAttacksAndSpellsAreWorkedOut()
    {
        const Creature sheet = ysolde();
        QCOMPARE(sentenceFor(sheet, "Reedcutter"), "+8 to hit, reach 5 ft.: 1d8+5 slashing.");
        QCOMPARE(sentenceFor(sheet, "Javelin"), "+7 to hit, reach 5 ft., range 30/120 ft.: 1d6+4 piercing.");
        QVERIFY(sentenceFor(sheet, "Extra Attack").startsWith("2 × Reedcutter"));
        QCOMPARE(sentenceFor(sheet, "Lay on Hands"), "Heals up to 25 hit points a day.");
        QCOMPARE(sentenceFor(sheet, "Paladin Spellcasting").section(u'\n', 0, 0), "Spells: Cha, DC 14, +6 to hit.");
        QVERIFY(sentenceFor(sheet, "Paladin Spellcasting").contains("Level 1 (4 slots): Bless\n"));
        QCOMPARE(slotsOf(sheet, RestLength::Long), (QList{4, 2}));
        QCOMPARE(slotsOf(sheet, RestLength::Short), (QList{0, 2}));

        const Feature fog = *std::ranges::find(sheet.features, "Marsh Fog", &Feature::name);
        QCOMPARE(fog.kind, FeatureKind::BonusAction);
        QCOMPARE(fog.usage, (Usage{Renewal::ShortRest, 3}));
        QCOMPARE(plainText(sentenceOf(fog.rules)),
                 "DC 14 Con save, on a failure: 2d6 poison. A success halves the damage.");
    }

    void beyondsSpellsComeWithTheirText()
    {
        const QList<Spell> spells = importOf("dnd-beyond.json").spells;
        QCOMPARE(spells.size(), 1);
        const Spell& spell = spells.first();
        QCOMPARE((QStringList{spell.name, spell.castingTime, spell.range, spell.components}).join("; "),
                 "Bog Grasp; bonus action; 60 ft.; V, S");
        QVERIFY(spell.concentration);
        QCOMPARE(spell.rounds, 10);
        QCOMPARE(spell.rules.save.value().ability, Ability::Strength);
    }

    void beyondsOtherWaysToAFigure()
    {
        const std::pair<QByteArray, QByteArray> noArmor{"\"armorTypeId\": 3", "\"armorTypeId\": null"};
        const QByteArray style = R"("type": "bonus", "subType": "armored-armor-class", "value": 1)";
        const QByteArray unarmored = R"("type": "set", "subType": "unarmored-armor-class", "statId": )";
        QCOMPARE(ysolde({noArmor}).armorClass, 14);
        QCOMPARE(ysolde({noArmor, {style, unarmored + "3"}}).armorClass, 16);
        QCOMPARE(ysolde({noArmor, {style, unarmored + "5"}}).armorClass, 14);
        QCOMPARE(ysolde({{"\"armorTypeId\": 3", "\"armorTypeId\": 2"},
                         {R"("id": 2, "value": 10)", R"("id": 2, "value": 18)"}})
                     .armorClass,
                 23);
        QCOMPARE(ysolde({{R"("typeId": 8, "value": "Reedcutter", "valueId": "8")", R"("typeId": 1, "value": 12)"}})
                     .armorClass,
                 12);
        QCOMPARE(ysolde({{"\"overrideHitPoints\": null", "\"overrideHitPoints\": 60"}}).maxHitPoints, 60);
        QCOMPARE(ysolde({{R"("charisma-score", "value": 2)", R"("charisma-score", "value": 9)"}}).abilities->back(),
                 20);
        QCOMPARE(ysolde({{"\"requiredLevel\": 6", "\"requiredLevel\": 5"}}).saveBonus(Ability::Dexterity), 4);
        QCOMPARE(ysolde({{"\"proficiency\"", "\"Proficiency\""}}), ysolde());
        QVERIFY(importOf("dnd-beyond.json", {{"\"baseHitPoints\": 49,", ""}})
                    .omissions.first()
                    .message()
                    .contains("baseHitPoints"));
        // A paladin of level 5 and a bard of level 3 cast as one of level 5.
        QCOMPARE(slotsOf(ysolde({{"Warlock", "Bard"}})), (QList{4, 3, 2}));
    }

    void pathbuildersTotalsAreWorkedOut()
    {
        const Import import = importOf("pathbuilder.json");
        QCOMPARE(import.omissions.size(), 1);
        QVERIFY(import.omissions.first().message().contains("Sling"));

        const Creature& sheet = import.creatures.first();
        QCOMPARE(sheet.maxHitPoints, 94);
        QCOMPARE(sheet.armorClass, 26);
        QCOMPARE(sheet.initiativeModifier, 19);
        QCOMPARE(sheet.passives.perception, 27);
        QCOMPARE(textOf(sheet).savingThrows, "Fortitude +15, Reflex +16, Will +17");
        QCOMPARE(textOf(sheet).skills, "Nature +18, Swamp Lore +10");
        QCOMPARE(textOf(sheet).resistances, QStringList{"fire 4"});
        QCOMPARE(sentenceFor(sheet, "+1 Striking Sickle"), "+14 to hit: 2d4 slashing plus 1d6 fire.");

        test::Fight fight(Rules::Pathfinder2);
        carryOut(fight, ImportCharacters{{sheet}, true});
        QCOMPARE(fight["Tamsin Reed"].experience, 420);
        fight.run("cast Tamsin Fireball; cast Tamsin Cornucopia");
        QCOMPARE(fight["Tamsin Reed"].spentSlots, QList{3});
        QVERIFY(!fight.tryTo("cast Tamsin Cornucopia"));
        fight.run("rest short; cast Tamsin Cornucopia");
    }

    void importingAgainKeepsWoundsSlotsAndEffects()
    {
        test::Fight fight = withYsolde();
        fight.run("damage Ysolde 20; cast Ysolde Bless; use Ysolde Marsh Fog; effect Cursed on Ysolde hp +5; "
                  "rest short Ysolde 0; use Ysolde Marsh Fog; party Heroes; add goblin; start; pause");
        const Creature newer = ysolde({{"\"baseHitPoints\": 49", "\"baseHitPoints\": 59"},
                                       {"Ysolde Marsh", "Ysolde the Bold"},
                                       {"\"equipped\": true", "\"equipped\": false"}});
        carryOut(fight, ImportCharacters{{newer}, true});

        QCOMPARE(fight.encounter().combatants.size(), 1);
        QCOMPARE(fight.encounter().creatures.size(), 1);
        QCOMPARE(fight.table.stored.size(), 2);
        for (const Encounter& each :
             {fight.encounter(), fight.table.stored[0].encounter, fight.table.stored[1].encounter}) {
            const Combatant& character = *each.find(each.withRole(Role::PlayerCharacter).first());
            QCOMPARE(character.name, "Ysolde the Bold");
            QCOMPARE(character.maxHitPoints, 88);
            QCOMPARE(character.hitPoints, 68);
            QCOMPARE(character.armorClass, 10);
            QCOMPARE(character.spentSlots, QList{1});
            QCOMPARE(each.creatureOf(character.id).features[character.spentUses.first().value].name, "Marsh Fog");
            QVERIFY(std::ranges::count(each.effectsOn(character.id), "Cursed", &Effect::name) == 1);
        }
        QCOMPARE(readTable(writeTable(fight.table)).value(), fight.table);
    }

    void importingAgainReachesSomeoneInAnotherShapeOrDown()
    {
        const Creature weaker = ysolde({{"\"baseHitPoints\": 49", "\"baseHitPoints\": 9"}});
        test::Fight fight = withYsolde();
        fight.run("damage Ysolde 50; shape Ysolde Wolf");
        carryOut(fight, ImportCharacters{{weaker}});
        QCOMPARE(fight["Ysolde Marsh"].maxHitPoints, 11);
        fight.run("shape Ysolde");
        QCOMPARE(fight["Ysolde Marsh"].maxHitPoints, 33);
        QCOMPARE(fight["Ysolde Marsh"].hitPoints, 1);

        fight.run("damage Ysolde 1");
        carryOut(fight, ImportCharacters{{ysolde()}});
        QCOMPARE(fight["Ysolde Marsh"].hitPoints, 0);
        QCOMPARE(fight["Ysolde Marsh"].life, Life::Dying);
    }

    void aCharacterIsKnownByItsIdOrElseItsName()
    {
        test::Fight fight;
        fight.run("add \"ysolde marsh\" hp 10 pc; damage ysolde 4");
        carryOut(fight, ImportCharacters{{ysolde()}});
        QCOMPARE(fight.lostBy("ysolde marsh"), 4);
        QCOMPARE(fight["ysolde marsh"].experience, 120'000);

        // A table knows little, and the rest stays.
        carryOut(fight, ImportCharacters{{{.name = "Ysolde Marsh", .maxHitPoints = 80, .isPlayerCharacter = true}}});
        QCOMPARE(fight["ysolde marsh"].hitPoints, 76);
        QCOMPARE(fight.encounter().creatures[0].saves, ysolde().saves);

        const Creature namesake = ysolde({{"4711", "4712"}});
        carryOut(fight, ImportCharacters{{namesake}, true});
        QCOMPARE(fight.encounter().combatants.size(), 2);

        const Creature monster{.name = "Ysolde Marsh"};
        const ImportedCharacters imported({ysolde({{"Ysolde Marsh", "Ysa"}})});
        QCOMPARE(imported.outdatedAmong({monster, namesake, ysolde(), imported.sheets().first()}), QList{ysolde()});
    }

    void classesShareTheirSlotsAndAPactsReturnSooner()
    {
        test::Fight fight = withYsolde();
        fight.run("cast Ysolde Shatter; cast Ysolde Bless level 2; cast Ysolde Shatter; cast Ysolde Aid");
        QVERIFY(!fight.tryTo("cast Ysolde Shatter"));
        // A cantrip, a use of the day, and what can only come from a scroll.
        fight.run("cast Ysolde Eldritch Blast; cast Ysolde Misty Step; cast Ysolde Fireball; cast Ysolde Cure Wounds");
        QCOMPARE(fight["Ysolde Marsh"].spentSlots, (QList{2, 2, 2, 2, 1}));

        fight.run("rest short");
        QCOMPARE(fight["Ysolde Marsh"].spentSlots, (QList{2, 2, 1}));
        fight.run("rest long");
        QVERIFY(fight["Ysolde Marsh"].spentSlots.isEmpty());
    }

    void aShortRestGivesBackOneUseOfSomeFeatures()
    {
        const Feature wind = readFeature({FeatureKind::BonusAction, "Second Wind (3/Day, 1 per Short Rest)", "Heals."});
        QCOMPARE(wind.name, "Second Wind");

        test::Fight fight;
        fight.run("add Ann hp 20 level 3 pc");
        Creature sheet = sheetOf(fight.encounter(), fight["Ann"].id);
        sheet.features << wind;
        carryOut(fight, Command(ReviseCharacter{fight["Ann"].id, sheet}));
        fight.run("use Ann Second Wind; use Ann Second Wind; use Ann Second Wind; rest short");
        QCOMPARE(fight["Ann"].spentUses.size(), 2);
        fight.run("rest long");
        QVERIFY(fight["Ann"].spentUses.isEmpty());
    }

    void aSheetMadeByHandIsUsedByTheRules()
    {
        test::Fight fight;
        fight.run("add Ann hp 20 level 3 pc; damage Ann 8");
        const CombatantId ann = fight["Ann"].id;
        Creature sheet = withSlots(sheetOf(fight.encounter(), ann), RestLength::Long, {2, 0, 0}, "Spellcasting");
        sheet.name = "Anna";
        sheet.hitDice = "3d6";
        sheet.defences = {{DefenceKind::Resistance, {DamageType::Fire}}};
        carryOut(fight, Command(ReviseCharacter{ann, sheet, 950, {1}, 2}));

        QCOMPARE(fight["Anna"].experience, 950);
        QCOMPARE(hitDiceLeft(fight.encounter(), ann), QList{6});
        fight.run("damage Anna 6 fire; cast Anna Bless");
        QCOMPARE(fight.lostBy("Anna"), 11);
        QCOMPARE(fight.tryTo("cast Anna Bless").error().message(), "Anna has no spell slot of level 1 left.");

        sheet.armorClass = -1;
        QVERIFY(!after(fight.encounter(), ReviseCharacter{ann, sheet}));
    }

    void aShortRestSpendsHitDice()
    {
        test::Fight fight = withYsolde();
        fight.run("damage Ysolde 60; rest short Ysolde 2");
        QCOMPARE(fight["Ysolde Marsh"].spentHitDice, (QList{10, 10}));
        int rolled = 0;
        for (const LogEntry& entry : fight.encounter().log)
            rolled += entry.event == LogEvent::Rolled && entry.subject == "1d10+2" ? entry.amount : 0;
        QVERIFY(rolled >= 6);
        QCOMPARE(fight.lostBy("Ysolde Marsh"), 60 - rolled);
        QVERIFY(!fight.tryTo("rest short Ysolde 7"));
        QVERIFY(!fight.tryTo("rest long Ysolde 1"));

        // The player's own dice, and then more dice than are needed.
        const CombatantId id = fight["Ysolde Marsh"].id;
        carryOut(fight, Command(TakeRest{RestLength::Short, {{id, 59 - rolled}}, {{id, 1}}}));
        QCOMPARE(fight.lostBy("Ysolde Marsh"), 1);
        fight.run("rest short Ysolde 5");
        QCOMPARE(diceLeft(fight), 4);
    }

    void aLongRestGivesHitDiceBackByTheEdition()
    {
        for (const auto& [rules, left] : {std::pair{Rules::Fifth2014, 5}, {Rules::Fifth2024, 8}}) {
            test::Fight fight = withYsolde(rules);
            const CombatantId id = fight["Ysolde Marsh"].id;
            carryOut(fight, Command(TakeRest{RestLength::Short, {{id, 0}}, {{id, 7}}}));
            fight.run("rest long");
            QCOMPARE(diceLeft(fight), left);
        }
    }

    void theEndOfAFightGivesWhatWasChosen()
    {
        Creature bandit{.name = "Bandit", .maxHitPoints = 5, .challenge = Challenge{1}};
        bandit.treasure = "3 sp";
        test::Fight fight(Rules::Fifth2014, {bandit});
        fight.run("add Ann hp 20 pc; add Bob hp 20 pc; add bandit x4; start; damage b1, b2, b3 9; remove b3");
        fight.table.fight.treasure.prepend("A silver key\n");

        test::Fight typed = fight;
        typed.run("end fight");
        QCOMPARE(typed["Bob"].experience, 300);
        QCOMPARE(typed.encounter().loot, QStringList{"2 × Bandit: 3 sp"});

        QList<Opponent> opponents = opponentsOf(fight.encounter());
        for (Opponent& opponent : opponents)
            opponent.counts = true;
        carryOut(fight, Command(EndFight{rewardsFor(fight.encounter(), opponents, {fight["Ann"].id})}));
        QCOMPARE(fight["Ann"].experience, 800);
        QCOMPARE(fight["Bob"].experience, 0);
        QCOMPARE(fight.encounter().loot, (QStringList{"A silver key", "Bandit: 3 sp", "3 × Bandit: 3 sp"}));
        QVERIFY(fight.encounter().treasure.isEmpty());
    }

    void lootStaysWithItsParty()
    {
        test::Fight fight(Rules::Fifth2014, builtInCreatures(Rules::Fifth2014));
        fight.run("add Bob hp 9 pc; party Others; remove Bob; add Ann hp 20 pc; party Heroes");
        carryOut(fight, Command(SetLoot{{" 5 gp ", ""}}));
        fight.run("add goblin; start; pause Ambush");
        carryOut(fight, Command(SetLoot{fight.encounter().loot + QStringList{"a map"}}));

        fight.run("load Others");
        QVERIFY(fight.encounter().loot.isEmpty());
        fight.run("load Heroes; load Ambush");
        QCOMPARE(fight.encounter().loot, (QStringList{"5 gp", "a map"}));
    }
};

KOSTKA_TEST(TestCharacters);

} // namespace kostka::combat

#include "tst_Characters.moc"
