#include "libgame/combat/TableFile.h"
#include "libgame/combat/bestiary/CreatureSearch.h"
#include "libgame/combat/bestiary/builder/Filling.h"
#include "libgame/combat/bestiary/builder/Kinship.h"
#include "libgame/combat/bestiary/builder/MonsterGroups.h"
#include "libgame/combat/creature/Compendium.h"
#include "libgame/combat/creature/StatBlockText.h"
#include "libgame/combat/creature/reading/Reader.h"
#include "libgame/combat/rules/DiceSums.h"
#include "libgame/combat/rules/Difficulty.h"
#include "libgame/combat/variants/Scaling.h"
#include "libgame/combat/variants/StandIn.h"
#include "tests/support/Fight.h"
#include "tests/support/Registry.h"

namespace kostka::combat {

class TestEncounterBuilder : public QObject
{
    Q_OBJECT

    static constexpr Rules fifth = Rules::Fifth2014;

    static const Creature& srd(const QString& name) { return *findCreature(fifth, name); }

    static QStringList found(const CreatureFilter& filter, const QString& query = {})
    {
        static const CreatureSearch search(builtInCreatures(fifth));
        QStringList names;
        for (const qsizetype index : search.find(query, filter).indexes)
            names << builtInCreatures(fifth)[index].name;
        return names;
    }

    static QList<qsizetype> allowedBy(const CreatureFilter& filter, Rules rules = fifth)
    {
        return CreatureSearch(builtInCreatures(rules)).find({}, filter).indexes;
    }

    static QString namesIn(const Encounter& encounter)
    {
        QStringList names;
        for (const Combatant& combatant : encounter.combatants)
            names << combatant.name;
        return names.join(", ");
    }

    static Kinship kinship(const QString& leader, const QString& other)
    {
        return kinshipOf(MonsterProfile(srd(leader)), MonsterProfile(srd(other)));
    }

private slots:
    void everyBuiltInCreatureHasAHabitat()
    {
        for (const Rules rules : {fifth, Rules::Fifth2024}) {
            for (const Creature& creature : builtInCreatures(rules))
                QVERIFY2(!creature.habitats.isEmpty(), qPrintable(creature.name));
        }
        QVERIFY(srd("Polar Bear").habitats == QList{Habitat::Arctic});
    }

    void filtersNarrowTogether()
    {
        using enum CreatureKind;
        QCOMPARE(found({.leastRating = Challenge{25}}), QStringList{"Tarrasque"});
        QCOMPARE(found({.leastRating = Challenge{1, 4}, .mostRating = Challenge{1, 2}, .kinds = {Undead}}),
                 QStringList({"Shadow", "Skeleton", "Warhorse Skeleton", "Zombie"}));
        QCOMPARE(found({.kinds = {Ooze, Construct}, .sizes = {Size::Tiny}}), QStringList{"Homunculus"});
        QCOMPARE(found({.habitats = {Habitat::Arctic}}, "bear").contains("Polar Bear"), true);
        QCOMPARE(found({.habitats = {Habitat::Desert}}, "polar"), QStringList());
        QVERIFY(found({.habitats = {Habitat::Desert}}).contains("Bandit"));
        QVERIFY(found({.kinds = {Beast}}).contains("Swarm of Rats"));
        QCOMPARE(found({.kinds = {Undead}, .sortsByRating = true}).last(), "Lich");

        const CreatureSearch own({{.name = "Ann", .isPlayerCharacter = true, .source = "Party"},
                                  {.name = "Imp", .size = "Medium or Small", .source = "Tome"},
                                  {.name = "Orc"}});
        QCOMPARE(own.sources(), QStringList{"Tome"});
        QCOMPARE(own.find({}, {.sources = {"Tome"}}).indexes, QList<qsizetype>{1});
        QCOMPARE(own.find({}, {.sizes = {Size::Small}}).indexes, QList<qsizetype>{1});
        QCOMPARE(own.find({}, {.hasOnlyMonsters = true}).indexes.size(), 2);
    }

    void eachRuleSetHasItsThresholds()
    {
        const auto bands = [](Rules rules) {
            QStringList parts;
            for (const DifficultyBand& band : bandsOf(rules, {3, 3, 3, 3}))
                parts << band.title.toString() + u' ' + QString::number(band.least);
            return parts.join(", ");
        };

        QCOMPARE(bands(fifth), "Trivial 0, Easy 300, Medium 600, Hard 900, Deadly 1600");
        QCOMPARE(bands(Rules::Fifth2024), "Low 0, Moderate 601, High 901, Beyond high 1601");
        QCOMPARE(bands(Rules::Pathfinder1), "Trivial 0, Easy 600, Average 800, Challenging 1200, Hard 1600, Epic 2400");
        QCOMPARE(bands(Rules::Pathfinder2), "Trivial 0, Low 60, Moderate 80, Severe 120, Extreme 160");
        QCOMPARE(bands(Rules::Generic), "");
    }

    void monstersKeepToTheirKin()
    {
        QCOMPARE(kinship("Bandit Captain", "Bandit"), Kinship::Family);
        QCOMPARE(kinship("Ogre Zombie", "Zombie"), Kinship::Family);
        QCOMPARE(kinship("Giant Rat", "Swarm of Rats"), Kinship::Family);
        QCOMPARE(kinship("Bugbear", "Goblin"), Kinship::Allies);
        QCOMPARE(kinship("Wight", "Skeleton"), Kinship::Allies);
        QCOMPARE(kinship("Bone Devil", "Imp"), Kinship::Allies);
        QCOMPARE(kinship("Hobgoblin", "Worg"), Kinship::Pet);

        for (const auto& [one, other] : {std::pair{"Bone Devil", "Quasit"},
                                         {"Giant Wolf Spider", "Wolf"},
                                         {"Ogre Zombie", "Ogre"},
                                         {"Unicorn", "Imp"},
                                         {"Polar Bear", "Reef Shark"},
                                         {"Orc", "Lizardfolk"}})
            QVERIFY2(kinship(one, other) < Kinship::Pet, one);
    }

    void fillingReachesEveryDifficultyWithFewKindsThatBelongTogether()
    {
        Random random(19);
        for (const Rules rules : {fifth, Rules::Fifth2024, Rules::Pathfinder1, Rules::Pathfinder2}) {
            const QList<qsizetype> all = allowedBy({}, rules);
            for (int level = 1; level <= 20; ++level) {
                const QList<int> levels(random.between(3, 6), level);
                for (qsizetype band = 0; band < bandsOf(rules, levels).size(); ++band) {
                    const Encounter made =
                        filled({}, builtInCreatures(rules), all, {rules, levels, band, random.next()}).value();
                    const QByteArray names = namesIn(made).toUtf8();
                    QVERIFY2(difficultyOf(rules, challengesOf(made), levels)->band == band, names);
                    QVERIFY2(made.combatants.size() <= 3 * levels.size() + 1, names);

                    const QList<MonsterGroup> groups = groupsOf(made);
                    QVERIFY2(groups.size() <= 3, names);
                    const MonsterProfile leader(statBlockOf(made, groups.first()));
                    for (const MonsterGroup& group : groups.sliced(1))
                        QVERIFY2(kinshipOf(leader, MonsterProfile(statBlockOf(made, group))) >= Kinship::Pet, names);
                }
            }
        }
    }

    void fillingFollowsTheSeedAndTheFilter()
    {
        QList<qsizetype> undead = allowedBy({.kinds = {CreatureKind::Undead}});
        QSet<QString> different;

        for (quint64 seed = 0; seed < 20; ++seed) {
            const FillRequest request{fifth, {5, 5, 5, 5}, 3, seed};
            const Encounter made = filled({}, builtInCreatures(fifth), undead, request).value();
            std::ranges::reverse(undead);
            QVERIFY(filled({}, builtInCreatures(fifth), undead, request).value() == made);

            for (const Creature& creature : made.creatures)
                QCOMPARE(creature.type.left(6), "undead");
            different << namesIn(made);
        }
        QVERIFY(different.size() >= 12);
    }

    void fillingVariesItsShapesAndKeepsFishInTheWater()
    {
        std::map<QString, int> counts;
        for (const bool isAtSea : {false, true}) {
            const QList<qsizetype> allowed =
                allowedBy({.habitats = isAtSea ? QList{Habitat::Underwater} : QList<Habitat>()});
            for (quint64 seed = 0; seed < 50; ++seed) {
                const Encounter made =
                    filled({}, builtInCreatures(fifth), allowed, {fifth, {6, 6, 6, 6}, 3, seed}).value();
                if (!isAtSea)
                    ++counts[made.combatants.size() == 1 ? "solo" : groupsOf(made).size() == 1 ? "crowd" : "mixed"];
                if (namesIn(made).contains("Shark"))
                    ++counts[isAtSea ? "sharks at sea" : "sharks on land"];
            }
        }

        QVERIFY(counts["solo"] >= 5 && counts["crowd"] >= 5 && counts["mixed"] >= 15 && counts["sharks at sea"] > 0);
        QCOMPARE(counts["sharks on land"], 0);
    }

    void fillingKeepsWhoIsThereAndSaysWhyItCannot()
    {
        const QList<Creature>& all = builtInCreatures(fifth);
        const Encounter captain = withMonsters({}, srd("Bandit Captain"), 1).value();
        const Encounter band = filled(captain, all, allowedBy({}), {fifth, {4, 4, 4, 4}, 3, 1}).value();
        QCOMPARE(groupsOf(band).first().name, "Bandit Captain");
        QCOMPARE(difficultyOf(fifth, challengesOf(band), {4, 4, 4, 4})->title.toString(), "Hard");
        QVERIFY(kinship("Bandit Captain", groupsOf(band).last().name) >= Kinship::Pet);

        VERIFY_REFUSED(filled(band, all, allowedBy({}), {fifth, {4, 4, 4, 4}, 2, 1}), "already");
        VERIFY_REFUSED(filled({}, all, allowedBy({.leastRating = Challenge{20}}), {fifth, {1, 1}, 3, 1}), "“Hard”");
        VERIFY_REFUSED(filled({}, all, {}, {fifth, {1, 1}, 3, 1}), "Widen the filters");
        VERIFY_REFUSED(filled({}, all, {}, {Rules::Generic, {1}, 0, 1}), "do not rate");
    }

    void aRatingUpChangesTheFiguresAndTheText()
    {
        Creature brute{
            .name = "Brute", .maxHitPoints = 59, .armorClass = 11, .challenge = Challenge{3}, .hitDice = "7d10+21"};
        brute.features << readFeature(
            {FeatureKind::Action, "Club",
             "Melee Weapon Attack: +6 to hit, reach 5 ft., one target. Hit: 13 (2d8 + 4) bludgeoning damage, and the "
             "target must succeed on a DC 13 Strength saving throw or be knocked prone."},
            {});

        const Creature up = variantOf(brute, MonsterVariant::RatingUp, fifth).value();
        QCOMPARE(up.challenge, Challenge{4});
        QCOMPARE(up.maxHitPoints, 74);
        QCOMPARE(up.armorClass, 12);
        QCOMPARE(int(averageOf(Dice::parse(up.hitDice).value())), 74);
        QCOMPARE(up.features[0].text,
                 "Melee Weapon Attack: +7 to hit, reach 5 ft., one target. Hit: 16 (3d8+3) bludgeoning damage, and the "
                 "target must succeed on a DC 14 Strength saving throw or be knocked prone.");
        QVERIFY(readFeature({FeatureKind::Action, "Club", up.features[0].text}, {}).rules == up.features[0].rules);

        QCOMPARE(variantOf(brute, MonsterVariant::Tougher, fifth)->maxHitPoints, 89);
        QCOMPARE(variantOf(brute, MonsterVariant::Weaker, fifth)->maxHitPoints, 39);
        QCOMPARE(variantOf(brute, MonsterVariant::RatingUp, Rules::Pathfinder2)->armorClass, 13);
        VERIFY_REFUSED(variantOf(srd("Tarrasque"), MonsterVariant::RatingUp, fifth), "0 to 30");
        VERIFY_REFUSED(variantOf({.name = "Mist"}, MonsterVariant::RatingDown, fifth), "no rating");
    }

    void noVariantGoesTheWrongWay()
    {
        const auto damageOf = [](const Creature& creature) {
            double sum = 0;
            for (const Feature& feature : creature.features) {
                for (const DamagePart& part :
                     feature.rules.outcome.damage + feature.rules.save.value_or(SavingThrow()).onFailure.damage)
                    sum += averageOf(part.dice);
            }
            return sum;
        };

        for (const Creature& creature : builtInCreatures(fifth) + builtInCreatures(Rules::Fifth2024)) {
            const Creature up = variantOf(creature, MonsterVariant::RatingUp, fifth).value_or(creature);
            const Creature down = variantOf(creature, MonsterVariant::RatingDown, fifth).value_or(creature);
            QVERIFY2(down.maxHitPoints <= creature.maxHitPoints && creature.maxHitPoints <= up.maxHitPoints,
                     qPrintable(creature.name));
            QVERIFY2(damageOf(down) <= damageOf(creature) && damageOf(creature) <= damageOf(up),
                     qPrintable(creature.name));
            QVERIFY(descriptionOf<Creature>().read(descriptionOf<Creature>().write(down)) == down);
        }
    }

    void typicalHitPointsAreThoseOfTheDocument()
    {
        QList<double> ratios;
        for (const Creature& creature : builtInCreatures(fifth))
            ratios << double(*creature.maxHitPoints) / *typicalCreature(*creature.challenge).maxHitPoints;
        std::ranges::sort(ratios);

        QVERIFY(std::abs(ratios[ratios.size() / 2] - 1) < 0.1);
        QVERIFY(ratios[ratios.size() / 4] > 0.7 && ratios[ratios.size() * 3 / 4] < 1.3);
    }

    void aNamePointsToItsRelative()
    {
        for (const auto& [name, relative] : {std::pair{"Orc Eye of Gruumsh", "Orc"},
                                             {"Dire Rat", "Giant Rat"},
                                             {"Half-ogre", "Ogre"},
                                             {"Very Young Black Dragon", "Black Dragon Wyrmling"},
                                             {"1st Level Warrior Drow Elf", "Elf, Drow"},
                                             {"Spider Swarm", "Swarm of Spiders"},
                                             {"Large Monstrous Spider", "Giant Spider"},
                                             {"Goblin Boss", "Goblin Boss"}})
            QCOMPARE(relativeOf(name)->name, relative);

        const Creature unknown = standInFor("Xvart", Challenge{2});
        QCOMPARE(unknown.maxHitPoints, 46);
        QVERIFY(unknown.features.last().rules.attack);
    }

    void editsKeepWhatTheyDoNotTouch()
    {
        test::Fight fight(fifth, builtInCreatures(fifth));
        fight.run("add goblin x2; note g1 has the key; add wolf; prepare Camp");
        const auto camp = [&] { return *fight.table.find(StoredKind::Prepared, "Camp"); };
        const auto store = [&](const Result<Encounter>& edited) {
            fight.table = after(fight.table, rewriting(camp(), edited.value(), {})).value();
        };
        const auto group = [&](const QString& name) {
            const QList<MonsterGroup> groups = groupsOf(camp().encounter);
            return *std::ranges::find(groups, name, &MonsterGroup::name);
        };

        store(withCount(camp().encounter, group("Wolf"), 2));
        store(withCount(camp().encounter, group("Goblin"), 1));
        store(withVariant(camp().encounter, group("Wolf"), MonsterVariant::Tougher, fifth));
        store(withMonsters(camp().encounter, srd("Wolf"), 1));
        QVERIFY2(namesIn(camp().encounter).endsWith("Wolf (tough) 1, Wolf (tough) 2, Wolf"),
                 qPrintable(namesIn(camp().encounter)));
        QCOMPARE(camp().encounter.find(group("Goblin").members.first())->note, "has the key");
        QCOMPARE(camp().encounter.creatures.size(), 3);
        QVERIFY(readTable(writeTable(fight.table)) == fight.table);
        VERIFY_REFUSED(withCount(camp().encounter, group("Wolf"), 1000), "at most 1000");

        fight.run("load Camp");
        QCOMPARE(fight["Wolf (tough) 2"].maxHitPoints, 17);
    }

    void notesAndTreasureGoWithTheMonsters()
    {
        Encounter camp = withMonsters({}, srd("Goblin"), 2).value();
        camp.notes = "Asleep.";
        camp.treasure = "12 gp";

        test::Fight fight;
        fight.table = after(fight.table, rewriting({}, camp, {})).value();
        QVERIFY(hasMadeUpName(fight.table.stored.first()));
        QCOMPARE(fight.table.stored.first().name, "2 × Goblin");
        fight.table = after(fight.table, renaming(fight.table.stored.first(), "Camp")).value();

        fight.run("load Camp");
        QCOMPARE(fight.encounter().notes + fight.encounter().treasure, "Asleep.12 gp");
        fight.run("prepare Later");
        QCOMPARE(fight.encounter().notes + fight.encounter().treasure, "");
        QCOMPARE(fight.table.stored.last().encounter.treasure, "12 gp");

        fight.table = after(fight.table, renaming(fight.table.stored.last(), "camp")).value();
        QCOMPARE(fight.table.stored.last().name, "camp (2)");
    }
};

KOSTKA_TEST(TestEncounterBuilder);

} // namespace kostka::combat

#include "tst_EncounterBuilder.moc"
