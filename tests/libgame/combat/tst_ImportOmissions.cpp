#include "libgame/combat/bestiary/import/Import.h"
#include "libgame/combat/bestiary/import/Measures.h"
#include "libgame/combat/bestiary/import/Open5eFixtures.h"
#include "libgame/combat/creature/Sentences.h"
#include "tests/support/CreatureTable.h"
#include "tests/support/Registry.h"
#include "tests/support/TestFiles.h"

#include <QFile>
#include <QTemporaryDir>

namespace kostka::combat {

/// What the JSON importers keep of a record, and what they say of the rest.
class TestImportOmissions : public QObject
{
    Q_OBJECT

    static QByteArray json(QByteArray singleQuoted) { return singleQuoted.replace('\'', '"'); }
    static Import imported(const QByteArray& singleQuoted) { return importCreatures(json(singleQuoted)).value(); }

private slots:
    void aBadFigureCostsItsFieldOnly()
    {
        const Import import = imported("{'name': 'Ox', 'hit_points': 'many', 'armor_class': 11, 'cr': 'high'}");
        QCOMPARE(test::figuresOf(import), "Ox,,11,,");
        QVERIFY(import.problems.isEmpty());
        QCOMPARE(import.omissions.size(), 2);
        QVERIFY(import.omissions.first().message().startsWith("record 1 (Ox), hit_points: “many”"));
    }

    void theOctopusWithOneBadScoreIsKept()
    {
        const QString path = test::sharedFile("combat/samples/more/open5e-v2-srd2024-construct.json");
        if (!QFile::exists(path))
            QSKIP("The reference material is absent.");
        const auto import = importCreatures(test::contentOf(path));
        QVERIFY(test::figuresOf(import).contains("\nOctopus,3,12,2,0\n"));
        QVERIFY(import->omissions.value(0).message().contains("(Octopus), ability_scores.charisma: “-3”"));
    }

    void unknownFieldsAreNamedOnceForManyRecords()
    {
        const Import import = imported(
            QByteArray("{'name': 'Ox', 'hit_points': 1, 'mood': 'calm', 'horns': [], 'url': '/ox'}\n").repeated(5));
        QCOMPARE(import.omissions.size(), 5);
        QCOMPARE(import.omissionsInShort().size(), 1);
        QCOMPARE(import.omissionsInShort().first().message(),
                 "record 1 (Ox) and 4 more, mood: Kostka does not read this.");
    }

    void armourHabitatsAndLairsAreRead()
    {
        const Import import =
            imported("[{'name': 'Mage', 'hit_points': 9, 'environments': ['Swamp', 'Caverns'], 'legendary_desc': "
                     "'Uses: 3 (4 in Lair)',"
                     "  'armor_class': [{'type': 'dex', 'value': 12}, {'type': 'spell', 'value': 15, 'spell': {'name': "
                     "'Mage Armor'}}]},"
                     " {'name': 'Yak', 'hit_points': 9, 'ability_scores': {}, 'armor_detail': 'hide', 'environments': "
                     "[{'name': 'Hills'}]},"
                     " {'Name': 'Elk', 'HP': {'Value': 9}, 'AC': {'Value': 12, 'Notes': '(barding)'}}]");
        const QList<Creature>& all = import.creatures;
        QCOMPARE(all[0].armorNote + u'|' + all[1].armorNote + u'|' + all[2].armorNote,
                 "15 with mage armor|hide|barding");
        QCOMPARE(all[0].habitats + all[1].habitats, QList({Habitat::Swamp, Habitat::Underdark, Habitat::Hill}));
        QCOMPARE(all[0].legendaryActionsInLair, 4);
        QVERIFY(import.omissions.isEmpty());
    }

    void figuresBesideATextInAnotherLanguageCount()
    {
        const Creature wolf = imported("{'name': 'Vlk', 'hit_points': 9, 'actions': ["
                                       " {'name': 'Kousnutí', 'desc': 'Útok zblízka.', 'attack_bonus': 4, 'damage': "
                                       "[{'damage_dice': '2d4+2', 'damage_type': {'name': 'Piercing'}}]},"
                                       " {'name': 'Dech', 'desc': 'Mrazí.', 'dc': {'dc_type': {'name': 'DEX'}, "
                                       "'dc_value': 12, 'success_type': 'half'},"
                                       "  'damage': [{'damage_dice': '4d8', 'damage_type': {'name': 'Cold'}}]}]}")
                                  .creatures.first();
        QCOMPARE(wolf.features[0].rules.attack.value().bonus, 4);
        QCOMPARE(wolf.features[0].rules.outcome.damage,
                 QList({DamagePart{*Dice::parse("2d4+2"), DamageType::Piercing}}));
        QCOMPARE(plainText(sentenceOf(wolf.features[1].rules)),
                 "DC 12 Dex save, on a failure: 4d8 cold. A success halves the damage.");
    }

    void open5eFixturesAreWholeWithTheirNeighboursOrSayWhatIsMissing()
    {
        const QTemporaryDir folder;
        const QString text =
            json("[{'model': 'api_v2.creature', 'pk': 'ox', 'fields': {'name': 'Ox', 'hit_points': 15, 'walk': 30,"
                 " 'ability_score_dexterity': 8, 'saving_throw_strength': 6, 'challenge_rating': '0.250'}}]");
        const auto read = [&] {
            return readCreatures(withNeighbouringFiles(QString(text), folder.filePath("Creature.json"))).value();
        };
        QCOMPARE(test::figuresOf(read()), "Ox,15,,-1,1/4");
        QVERIFY(read().omissions.value(0).message().contains("CreatureAction.json"));

        test::written(folder.filePath("CreatureTrait.json"),
                      json("[{'fields': {'parent': 'ox', 'name': 'Calm', 'desc': 'It is.'}}]"));
        test::written(folder.filePath("CreatureAction.json"),
                      json("[{'fields': {'parent': 'ox', 'name': 'Gore', 'desc': '+6 to hit, 2d6 piercing', "
                           "'uses_type': 'PER_DAY', 'uses_param': 2}}]"));
        const Creature ox = read().creatures.first();
        QVERIFY(read().omissions.isEmpty());
        QCOMPARE(ox.features.size(), 2);
        QCOMPARE(headingOf(ox, ox.features[1]), "Gore (2/Day)");
        QCOMPARE(ox.saveBonus(Ability::Strength), 6);
        QCOMPARE(ox.speed, "30 ft.");
    }

    void slipsInATextAreReadOrNamed()
    {
        const Import import =
            imported("{'name': 'Imp', 'hit_points': 9, 'actions': ["
                     " {'name': 'Tusk', 'desc': 'Weapon Attack: +3 to hit, reach 5 ft., one target. Hit: 4 (1d6 + 1) "
                     "slashing damage.'},"
                     " {'name': 'Puff', 'desc': 'Each creature must make a DC l3 Dexterity saving throw.'},"
                     " {'name': 'Spit', 'desc': 'It must make a DC 11 Dexterity saving throw, taking 22 (Sd8) acid "
                     "damage on a failed save.'},"
                     " {'name': 'Innate Spellcasting (1/Day)', 'desc': 'The imp can innately cast fog cloud, requiring "
                     "no components.'}]}");
        QCOMPARE(import.creatures[0].features[0].rules.attack, (AttackRoll{3, 5}));
        QCOMPARE(import.creatures[0].features[3].spellcasting.value().spells, QList<KnownSpell>{{"Fog Cloud"}});
        QCOMPARE(import.omissions.size(), 2);
        QCOMPARE(import.omissions[0].field + import.omissions[1].field, "PuffSpit");
    }

    void breathsInEntriesOfTheirOwnShareTheHeadingsRecharge()
    {
        const Creature dragon = imported("{'name': 'Wyrm', 'hit_points': 9, 'actions': ["
                                         " {'name': 'Breath Weapons (Recharge 5-6)', 'desc': 'Fire Breath. Each must "
                                         "make a DC 11 Dexterity saving throw.'},"
                                         " {'name': 'Sleep Breath', 'desc': 'Each must succeed on a DC 12 Constitution "
                                         "saving throw or sleep.'}]}")
                                    .creatures.first();
        QCOMPARE(dragon.features.size(), 2);
        QCOMPARE(dragon.features[1].name, "Sleep Breath");
        for (const int i : {0, 1}) {
            QCOMPARE(dragon.features[i].rules.save.value().difficulty, 11 + i);
            QCOMPARE(dragon.features[i].usage,
                     (Usage{.renewal = Renewal::Roll, .uses = 1, .leastRoll = 5, .isShared = true}));
        }
    }

    void slotsFollowTheTable()
    {
        QCOMPARE(spellSlotsOf(1), QList{2});
        QCOMPARE(spellSlotsOf(9), QList({4, 3, 3, 3, 1}));
        QCOMPARE(spellSlotsOf(20), QList({4, 3, 3, 3, 3, 2, 2, 1, 1}));
        QCOMPARE(spellSlotsOf(0, 11), QList({0, 0, 0, 0, 3}));
    }
};

KOSTKA_TEST(TestImportOmissions);

} // namespace kostka::combat

#include "tst_ImportOmissions.moc"
