#include "libgame/combat/TableFile.h"
#include "libgame/combat/bestiary/import/Import.h"
#include "libgame/combat/creature/Sentences.h"
#include "libgame/combat/creature/reading/Reader.h"
#include "tests/support/Registry.h"
#include "tests/support/TestFiles.h"

#include <QJsonDocument>
#include <QTest>

namespace kostka::combat {

class TestStatBlockReader : public QObject
{
    Q_OBJECT

    /// What the fields say, without the text that they were read from.
    static QString understood(const QString& name, const QString& text)
    {
        const QList<Feature> others{
            readFeature({FeatureKind::Action, "Claws (Bear Form Only)", "Melee Weapon Attack: +1 to hit"}),
            readFeature({FeatureKind::Action, "Tail", "Melee Weapon Attack: +1 to hit"}),
            readFeature({FeatureKind::Action, "Tail Dart", "Ranged Weapon Attack: +1 to hit, range 20 ft."})};

        Feature feature = readFeature({FeatureKind::Action, name, text}, others);
        if (std::exchange(feature.text, {}) != text)
            return "The text has changed.";
        return plainText(sentenceOf({}, feature, Tongue::English));
    }

    static void row(const char* name, const QString& text, const QString& meaning)
    {
        QTest::newRow(name) << text << meaning;
    }

    static void addAttacks()
    {
        const QString hit =
            "Melee Weapon Attack: +5 to hit, reach 10 ft., one target. Hit: 7 (1d8 + 3) slashing damage";
        const QString read = "+5 to hit, reach 10 ft.: 1d8+3 slashing";

        row("two parts", hit + " plus 3 (1d6) cold damage.", read + " plus 1d6 cold.");
        row("an alternative", hit + ", or 8 (1d10 + 3) slashing damage if held in both hands, plus 1 fire damage.",
            read + " plus 1 fire.");
        row("a circumstance", hit + ", plus 2 (1d4) cold damage if the yak ran.", read + '.');
        row("a choice of types", hit + " plus 3 (1d6) acid or cold damage.", read + " plus 1d6 damage.");
        row("later damage", hit + " and 3 (1d6) acid damage at the start of each turn.", read + '.');
        row("a grapple",
            hit + ". If the target is Large or smaller, it is grappled (escape DC 12). Until this grapple ends, the "
                  "target is restrained.",
            read + "; Grappled (up to Large, escape DC 12); Restrained (up to Large).");
        row("venom",
            hit + ", and the target must make a DC 12 Constitution saving throw, taking 9 (2d8) poison damage on a "
                  "failed save, or half as much otherwise.",
            read + ". DC 12 Con save, on a failure: 2d8 poison. A success halves the damage.");
        row("spared kinds",
            hit + ". If the target is a creature other than an elf or undead, it must succeed on a DC 9 Wisdom saving "
                  "throw or be stunned.",
            read + ". DC 9 Wis save, on a failure: Stunned. Unaffected: elf, undead.");
        row("one kind",
            hit + ". If the target is a humanoid, it must succeed on a DC 9 Wisdom saving throw or be stunned.",
            read + ". DC 9 Wis save, on a failure: Stunned. Affects only: humanoid.");
        row("a miss", hit + ". Miss: Half damage.", read + ". A miss deals half the damage.");
        row("fails by 5",
            hit + ", and the target must succeed on a DC 9 Wisdom saving throw or be charmed for 1 hour. If the saving "
                  "throw fails by 5 or more, it is stunned.",
            read + ". DC 9 Wis save, on a failure: Charmed (1 hour).");
        row("a repeated save",
            hit + ". The target must succeed on a DC 9 Wisdom saving throw or be blinded for 1 minute. It can repeat "
                  "the save at the end of each of its turns.",
            read + ". DC 9 Wis save, on a failure: Blinded (1 minute, a save after each of its turns ends it).");
        row("at 0 hit points", hit + ". One who drops by this is stable, and paralyzed.", read + '.');
        row("a check is no save", hit + ". Anyone may make a DC 12 Strength check to free it.", read + '.');
        row("a save in a circumstance",
            hit + ". If the yak ran, the target must succeed on a DC 9 Strength saving throw or be knocked prone.",
            read + '.');
        row("2024",
            "Melee or Ranged Attack Roll: +4, reach 5 ft. or range 20/60 ft. 5 (1d6 + 2) Piercing damage, and the "
            "target has the Poisoned condition until the end of the yak’s next turn.",
            "+4 to hit, reach 5 ft., range 20/60 ft.: 1d6+2 piercing; Poisoned (until the user's next turn ends).");
        row("2024, a charge",
            "Melee Attack Roll: +4, reach 5 ft. Hit: 1 Cold damage. If the target is a Small or smaller creature and "
            "the yak ran, it has the Prone condition.",
            "+4 to hit, reach 5 ft.: 1 cold.");
        row("shorthand", "+14 to hit, 2d10+8 piercing plus 2d6 fire", "+14 to hit: 2d10+8 piercing plus 2d6 fire.");
        row("Pathfinder 2e", "+10 to hit, agile, reach 10 ft., 1d8+4 vitality plus 1d4 persistent fire",
            "+10 to hit, agile, reach 10 ft.: 1d8+4 positive; Persistent Damage (as each of its turns ends: 1d4 "
            "fire).");
        row("Pathfinder 1e", "+1 flail +11/+6 (1d8+4/19-20 plus 1d6 fire)", "+11 to hit: 1d8+4 damage plus 1d6 fire.");
    }

    static void addSaves()
    {
        row("a breath",
            "The yak snorts in a 30-foot line that is 5 feet wide. All there must make a DC 13 Dexterity saving throw. "
            "On a failure, a creature takes 7 (2d6) cold damage and is knocked prone. On a success it takes half as "
            "much.",
            "Line of 30 by 5 ft. DC 13 Dex save, on a failure: 2d6 cold; Prone. A success halves the damage.");
        row("a breath of 2024",
            "Constitution Saving Throw: DC 14, all in a 15-foot Cone. Failure: 9 (2d8) Acid damage. Success: Half "
            "damage.",
            "Cone of 15 ft. DC 14 Con save, on a failure: 2d8 acid. A success halves the damage.");
        row("a second failure",
            "Wisdom Saving Throw: DC 11, one foe within 30 feet. First Failure: The target has the Restrained "
            "condition. Second Failure: It has the Petrified condition.",
            "Range 30 ft. DC 11 Wis save, on a failure: Restrained.");
        row("a save in shorthand", "DC 21 Dex, 18d6 fire, half on a save",
            "DC 21 Dex save, on a failure: 18d6 fire. A success halves the damage.");
        row("the DC last", "Strength save DC 14, one creature. On a failed save, the target takes 2d6 force damage.",
            "DC 14 Str save, on a failure: 2d6 force.");

        row("a basic save", "2 actions. It spits for 4d6 acid damage in a 15-foot cone (DC 19 basic Reflex save).",
            "Cone of 15 ft. DC 19 Dex save, on a failure: 4d6 acid. A success halves the damage.");
        row("degrees of success",
            "All near it attempt a DC 17 Will save.\nSuccess Nothing.\nFailure The creature is Frightened 1.\nCritical "
            "Failure It is Frightened 3.",
            "DC 17 Wis save, on a failure: Frightened 1.");
        row("rays at random",
            "It fires a ray at random. 1. Make a DC 9 Wisdom saving throw or be charmed. 2. Make a DC 9 Strength "
            "saving throw or fall prone.",
            "");
        row("no rules", "It smells of hay, 1d4 miles away.", "");
    }

private slots:
    void multiattacksInLooseWords()
    {
        QCOMPARE(understood("Multi-attack", "The yak attacks twice with its claws."), "2 × Claws (Bear Form Only).");
        QCOMPARE(understood("Multiattack", "It makes two dart attacks."), "2 × Tail Dart.");
        QCOMPARE(understood("Multiattack", "It makes two Claw attacks. It can replace one attack with a Tail attack."),
                 "2 × Claws (Bear Form Only); or 1 × Claws (Bear Form Only), 1 × Tail.");
    }

    void severalBreathsBecomeActionsThatShareTheirUse()
    {
        const Creature yak = readStatBlock(
            {.name = "Yak",
             .features = {{FeatureKind::Action, "Breath Weapons (Recharge 5-6)",
                           "The yak uses one of the following breath weapons.\nHot Breath. Each creature in a 15-foot "
                           "cone must make a DC 11 Dexterity saving throw, taking 7 (2d6) fire damage on a failed "
                           "save, or half as much otherwise.\nStale Breath. Each creature in a 30-foot cone must "
                           "succeed on a DC 12 Constitution saving throw or be poisoned."},
                          {FeatureKind::Action, "Moo", "It moos."}}});

        QCOMPARE(yak.features.size(), 3);
        const Feature& first = yak.features.first();
        const Feature& second = yak.features.last();
        QCOMPARE(first.name + '|' + second.name, "Breath Weapons|Stale Breath");
        QVERIFY(first.usage.isShared && first.usage == second.usage);
        QVERIFY(first.text.endsWith("otherwise."));
        QCOMPARE(first.rules.save->difficulty, 11);
        QCOMPARE(second.rules.save->onFailure.riders.first().name, "Poisoned");
        QCOMPARE(second.rules.area->size, 30);
    }

    void actionsAreRead_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("meaning");
        addAttacks();
        addSaves();
    }

    void actionsAreRead()
    {
        QFETCH(QString, text);
        QFETCH(QString, meaning);
        QCOMPARE(understood("Thing", text), meaning);
    }

    void aMultiattackNamesOtherFeatures()
    {
        const auto read = [](const QString& text) {
            return understood("Multiattack", text).remove(" (Bear Form Only)");
        };

        QCOMPARE(read("The yak makes three attacks: two with its claws and one with its tail."),
                 "2 × Claws, 1 × Tail.");
        QCOMPARE(read("The yak makes two claw attacks or three tail dart attacks."), "2 × Claws; or 3 × Tail Dart.");
        QCOMPARE(read("The yak makes two attacks, using Tail or Tail Dart as it likes."),
                 "2 × Tail; or 2 × Tail Dart.");
        QCOMPARE(read("The yak makes two ranged attacks."), "2 × Tail Dart.");
        QCOMPARE(read("2 × Tail, 1 × Tail Dart"), "2 × Tail, 1 × Tail Dart.");
        QCOMPARE(read("The yak makes one tail attack and one horn attack."), "");
    }

    void regenerationAndSpellsAreRead()
    {
        QCOMPARE(understood("Regeneration", "It regains 7 hit points at the start of its turn. If it takes cold or "
                                            "fire damage, this doesn't function."),
                 "Heals 7 as each of its turns starts. Stopped for a turn by: cold, fire.");
        QCOMPARE(understood("Regeneration", "It regains 7 hit points at the start of its turn if it stands in mud."),
                 "");
        QCOMPARE(
            understood(
                "Spellcasting",
                "A 3rd-level spellcaster whose ability is Wisdom (spell save DC 12).\n• Cantrips (at will): light\n"
                "• 1st level (4 slots): bless*, cure wounds\n2/day each: cone of cold (level 6 version), fly (self "
                "only)"),
            "Spells: Wis, DC 12, +4 to hit, caster level 3.\nWithout a slot: Light\nLevel 1 (4 slots): Bless, Cure "
            "Wounds\n2/Day each: Cone of Cold (level 6), Fly");
        QCOMPARE(readFeature({.name = "Legendary Resistance (3/Day, or 4/Day in Lair)"}),
                 (Feature{.name = "Legendary Resistance",
                          .usage = {Renewal::LongRest, 3, 4},
                          .rule = TraitRule::LegendaryResistance}));
    }

    void linesAreReadAndWhatIsUnclearStays()
    {
        const Creature creature =
            readStatBlock({.savingThrows = "Fort +4, Ref -1, Will +2; +1 against magic",
                           .skills = "sleight of hand +4, good with goats",
                           .vulnerabilities = {"critical hits 5", "cold iron 3", "piercing from the left"},
                           .resistances = {"cold", "fire", "physical 5 (except adamantine)",
                                           "slashing from nonmagical attacks that aren't silvered"},
                           .immunities = {"poison", "death effects", "paralysed"}});
        const StatBlockText words = textOf(creature, Tongue::English);

        QCOMPARE(creature.saveBonus(Ability::Dexterity), -1);
        QCOMPARE(words.savingThrows, "Fortitude +4, Reflex -1, Will +2, +1 against magic");
        QCOMPARE(words.skills, "Sleight of Hand +4, good with goats");
        QCOMPARE(creature.defences.first(),
                 (Defence{.kind = DefenceKind::Vulnerability, .only = BlowTrait::Critical, .amount = 5}));
        QCOMPARE(words.vulnerabilities.last(), "piercing from the left");
        QCOMPARE(words.resistances.join(u'|'),
                 "cold|fire|physical 5 (except: adamantine)|slashing (except: magic, silver)");
        QCOMPARE(creature.conditionImmunities, QStringList({"Death Effects", "Paralyzed"}));
        QCOMPARE(readStatBlock(words), creature);
    }

    void whateverIsReadCanBeStored()
    {
        const QStringList pieces =
            QString("+999 to hit|, |. |Hit: |999d999|0d0| (| fire damage| plus |DC 999 Dex save|for 999 hours| or be "
                    "stunned|\n|99 × |"
                    "9th level (99 slots):|makes 9 |spell|Failure: |the target is prone|(Recharge 6)|(0/Day)")
                .split(u'|');
        Random random(1);
        for (int round = 0; round < 2000; ++round) {
            QString text;
            for (int i = random.between(1, 12); i > 0; --i)
                text += pieces[random.below(int(pieces.size()))];

            const Creature creature = readStatBlock({.savingThrows = text,
                                                     .skills = text,
                                                     .resistances = {text},
                                                     .features = {{FeatureKind::LegendaryAction, text, text}}});
            QVERIFY2(descriptionOf<Creature>().read(descriptionOf<Creature>().write(creature)) == creature,
                     qPrintable(text));
        }
    }

    /// That file states figures beside its text, and the importer takes only the text.
    void theTextOf5eDatabaseGivesItsOwnFigures()
    {
        const QString sample = test::sharedFile("combat/samples/5edb-srd2014-monsters.json");
        if (!QFile::exists(sample))
            QSKIP("The reference material is absent.");

        const QJsonArray records = QJsonDocument::fromJson(test::contentOf(sample)).array();
        const QList<Creature> creatures = importCreatures(test::contentOf(sample)).value().creatures;
        int checked = 0;
        QStringList differing;

        for (qsizetype i = 0; i < records.size(); ++i) {
            for (const QJsonValue action : records[i]["actions"].toArray()) {
                const auto feature =
                    std::ranges::find(creatures[i].features, action["desc"].toString().trimmed(), &Feature::text);
                const QString dice = action["damage"][0]["damage_dice"].toString();
                if (feature == creatures[i].features.end() || dice.isEmpty())
                    continue;

                const ActionRules& rules = feature->rules;
                const Outcome outcome = rules.attack || !rules.save ? rules.outcome : rules.save->onFailure;
                const bool isSame = outcome.damage.value(0).dice == Dice::parse(dice) &&
                                    rules.attack.value_or(AttackRoll()).bonus == action["attack_bonus"].toInt() &&
                                    (!action["dc"].isObject() ||
                                     rules.save.value_or(SavingThrow()).difficulty == action["dc"]["dc_value"].toInt());
                ++checked;
                if (!isSame)
                    differing << creatures[i].name + ": " + feature->name;
            }
        }
        QVERIFY(checked > 500);

        // Their damage depends on what happens later.
        QCOMPARE(differing.join("; "), "Behir: Swallow");
    }

    void aFightOfVersion1HasStatBlocksThatAttack()
    {
        const Table table = readTable(test::contentOf(test::dataFile("version-1/ambush.kcombat"))).value();
        const Creature& goblin = table.fight.creatures[0];

        QVERIFY(goblin.isBuiltIn);
        QCOMPARE(plainText(sentenceOf(goblin, goblin.features.first())), "+4 to hit: 1d6+2 slashing.");
        QCOMPARE(table.stored.last().encounter.creatures[0].defences.size(), 2);
        QVERIFY(readTable(writeTable(table)) == table);
    }
};

KOSTKA_TEST(TestStatBlockReader);

} // namespace kostka::combat

#include "tst_StatBlockReader.moc"
