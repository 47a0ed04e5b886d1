#include "libgame/combat/bestiary/import/Import.h"
#include "libgame/combat/creature/Sentences.h"
#include "tests/support/CreatureTable.h"
#include "tests/support/Registry.h"
#include "tests/support/TestFiles.h"

#include <QFile>

namespace kostka::combat {

class TestImportFoundry : public QObject
{
    Q_OBJECT

    static QByteArray fixture(const QString& name) { return test::contentOf(test::dataFile("imports/" + name)); }
    static Import imported(const QByteArray& bytes) { return importCreatures(bytes).value(); }

    static Feature featureOf(const Creature& creature, const QString& name)
    {
        const auto found = std::ranges::find(creature.features, name, &Feature::name);
        return found == creature.features.end() ? Feature() : *found;
    }

    static QString rulesOf(const Creature& creature, const QString& name)
    {
        return plainText(sentenceOf(featureOf(creature, name).rules));
    }

private slots:
    void tagsTakeTheirFiguresFromTheRightActivity()
    {
        const Import import = imported(fixture("foundry5-enrichers.json"));
        const Creature adder = import.creatures.first();
        QCOMPARE(
            featureOf(adder, "Fang").text,
            "Melee Weapon Attack: +4 to hit, reach 5 ft. Hit: 4 (1d4 + 2) piercing damage. It holds on (escape DC 12). "
            "The victim makes a DC 11 Constitution saving throw or takes 10 (3d6) poison damage.");
        QCOMPARE(rulesOf(adder, "Fang"),
                 "+4 to hit, reach 5 ft.: 1d4+2 piercing. DC 11 Con save, on a failure: 3d6 poison.");
        QCOMPARE(featureOf(adder, "Multiattack").text, "It strikes twice with Fang.");
        QVERIFY(featureOf(adder, "Spit").text.startsWith("Each creature in a 15-foot cone is splashed."));
        QCOMPARE(featureOf(adder, "Spit").rules.area, (Area{AreaShape::Cone, 15}));
        QCOMPARE(featureOf(adder, "Spit").rules.save.value().difficulty, 11);
        QVERIFY(import.omissions.isEmpty());
    }

    void whatATagCannotFindIsSaid()
    {
        const Import import = imported(fixture("foundry5-enrichers.json")
                                           .replace("@skills.ath.passive", "@flags.mine")
                                           .replace(".fang0", ".gone0"));
        QVERIFY(featureOf(import.creatures.first(), "Fang").text.contains("(escape DC ?)"));
        QCOMPARE(featureOf(import.creatures.first(), "Multiattack").text, "It strikes twice with ….");
        QCOMPARE(import.omissions.size(), 2);
        QVERIFY(import.omissions[0].message().endsWith("Fang: Kostka cannot work out “@flags.mine”."));
    }

    void anItemOfAnUnknownTypeIsNamed()
    {
        const QByteArray adder = fixture("foundry5-enrichers.json");
        QCOMPARE(imported(QByteArray(adder).replace("\"feat\"", "\"Feat.\"")).creatures, imported(adder).creatures);
        QCOMPARE(imported(QByteArray(adder).replace("\"feat\"", "\"mod.power\"")).omissions.value(0).field,
                 "Multiattack, Spit");
    }

    void aCharactersHitPointsFollowFromItsLevels()
    {
        const Import import = imported(fixture("foundry5-character.json").replace("\"value\":24", "\"value\":5"));
        QCOMPARE(test::figuresOf(import), "Ada Thorn,24,10,0,3");
        QCOMPARE(import.creatures.first().hitDice, "3d8");
        QCOMPARE(import.creatures.first().passives.perception, 13);
    }

    void anArmourFormulaIsWorkedOutOrCostsItsField()
    {
        QCOMPARE(test::figuresOf(imported(fixture("foundry-ac-formula.json"))), "Gate Warden,16,16,2,1/2");
        const Import unknown =
            imported(fixture("foundry-ac-formula.json").replace("@attributes.ac.base", "@flags.ward"));
        QCOMPARE(test::figuresOf(unknown), "Gate Warden,16,,2,1/2");
        QCOMPARE(unknown.omissions.value(0).field, "attributes.ac");
    }

    void aCharacterHasItsEffectsSlotsAndSpells()
    {
        const Import import = imported(fixture("foundry5-paladin.json"));
        const Creature paladin = import.creatures.first();

        // The cloak counts, but neither the ring that is not attuned nor the spell that is on her.
        QCOMPARE(test::figuresOf(import), "Bea,44,19,3,5");
        QCOMPARE(paladin.saveBonus(Ability::Charisma), 7);
        QCOMPARE(paladin.speed + u'|' + paladin.senses, "35 ft.|darkvision 60 ft., passive Perception 10");
        QCOMPARE(textOf(paladin).resistances, QStringList{"fire"});
        QCOMPARE(rulesOf(paladin, "Sword +1"), "+8 to hit, reach 5 ft.: 1d8+4 slashing plus 1d4 radiant.");
        QCOMPARE(featureOf(paladin, "Zeal").text, "It deals 2d6 more.");
        QCOMPARE(paladin.originId, "foundry:bea");
        QCOMPARE(paladin.experience, 6500);

        const Spellcasting casting = featureOf(paladin, "Spells").spellcasting.value();
        QCOMPARE(casting, (Spellcasting{Ability::Charisma, 14, 6, 5, {4, 2}, {{"Glare", 1, 0, true}}}));
        QCOMPARE(import.spells.size(), 1);
        QCOMPARE(import.spells[0].rules.save.value().ability, Ability::Wisdom);
        QVERIFY(import.spells[0].concentration);
        QVERIFY(import.omissions.isEmpty());
    }

    void aSpellAloneIsImportedWithItsFigures()
    {
        const QByteArray spell =
            QByteArray("{'name': 'Blesk', 'type': 'spell', 'system': {'level': 2, 'school': 'evo', 'description': "
                       "{'value': '<p>Udeří.</p>'},"
                       " 'activation': {'type': 'bonus'}, 'range': {'value': 60, 'units': 'ft'}, 'properties': "
                       "['vocal'], 'activities': {'a':"
                       " {'type': 'save', 'save': {'ability': 'dex'}, 'damage': {'onSave': 'half', 'parts': "
                       "[{'number': 3, 'denomination': 8, 'types': ['lightning']}]}}}}}")
                .replace('\'', '"');
        const Spell read = imported(spell).spells.value(0);
        QCOMPARE(read.school + u'|' + read.components + u'|' + read.text, "evocation|V|Udeří.");
        QCOMPARE(
            read.rules.save,
            (SavingThrow{Ability::Dexterity, 0, true, {.damage = {{*Dice::parse("3d8"), DamageType::Lightning}}}}));
        QVERIFY(importCreatures(QByteArray(spell).replace("\"level\": 2", "\"level\": {\"value\": 2}"))
                    .error()
                    .message()
                    .contains("Pathfinder"));
    }

    void aMonsterOf2024HasItsLairAndHabitats()
    {
        const QString path = test::sharedFile("combat/samples/more/foundry-5.3-adult-green-dragon-2024.json");
        if (!QFile::exists(path))
            QSKIP("The reference material is absent.");
        const Creature dragon = imported(test::contentOf(path)).creatures.first();
        QCOMPARE(dragon.habitats, QList{Habitat::Forest});
        QCOMPARE(dragon.treasure, "Arcana");
        QCOMPARE(dragon.legendaryActionsInLair, 4);
        QCOMPARE(featureOf(dragon, "Legendary Resistance").usage.usesInLair, 4);
        QCOMPARE(rulesOf(dragon, "Poison Breath"),
                 "Cone of 60 ft. DC 18 Con save, on a failure: 16d6 poison. A success halves the damage.");
    }

    void aPathfinderMonsterHasItsTraitsEffectsAndSpells()
    {
        const Creature vole =
            imported(fixture("pf2e-npc.json").replace("\"agile\",", "\"agile\",\"deadly-d8\",")).creatures.first();
        const Feature teeth = featureOf(vole, "Teeth");
        QCOMPARE(teeth.text,
                 "+10 to hit, agile, reach 10 ft., 1d8+4 spirit plus 1d4 persistent fire plus Grab\nTraits: deadly d8");
        QCOMPARE(teeth.rules.attack, (AttackRoll{.bonus = 10, .reach = 10, .isAgile = true}));
        QCOMPARE(teeth.rules.outcome.riders.value(0).name, "Persistent Damage");

        const Feature spells = featureOf(vole, "Primal Innate Spells");
        QCOMPARE(spells.text, "DC 19, spell attack +11\n2nd rank: Spark Spit");
        QCOMPARE(spells.spellcasting,
                 (Spellcasting{.difficulty = 19, .attackBonus = 11, .spells = {{"Spark Spit", 2, 1}}}));
    }

    void aPathfinderAdjustmentCounts()
    {
        const Import elite = imported(fixture("pf2e-npc.json").replace("\"ac\":", "\"adjustment\":\"elite\",\"ac\":"));
        QCOMPARE(test::figuresOf(elite), "Ember Vole,55,20,11,4");
        QCOMPARE(featureOf(elite.creatures.first(), "Teeth").rules.attack.value().bonus, 12);
    }

    void aPathfinderCharacterFollowsFromItsChoices()
    {
        const Import import = imported(fixture("pf2e-character.json"));
        const Creature fighter = import.creatures.first();
        QCOMPARE(test::figuresOf(import), "Cor,75,22,10,5");
        QCOMPARE(fighter.abilities, (std::array{18, 14, 14, 10, 12, 8}));
        QCOMPARE(textOf(fighter).savingThrows, "Fortitude +11, Reflex +11, Will +10");
        QCOMPARE(featureOf(fighter, "Axe").text, "+14 to hit, 2d8+4 slashing\nTraits: sweep");
    }
};

KOSTKA_TEST(TestImportFoundry);

} // namespace kostka::combat

#include "tst_ImportFoundry.moc"
