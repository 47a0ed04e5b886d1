#include "libgame/dungeon/formats/AdventureFile.h"
#include "libgame/dungeon/play/SavedGame.h"
#include "libgame/dungeon/play/fight/Reach.h"
#include "tests/support/Registry.h"
#include "tests/support/dungeon/Lair.h"

#include <set>

namespace kostka::dungeon {

/// Ranks, reach, missiles and elements.
class TestFightChoices : public QObject, private Lair
{
    Q_OBJECT

    using Heroes = std::set<HeroId>;
    using Kind = event::Strike::Kind;

    /// Radim and Jitka stand in front of Marek and Zora. Nobody falls in these tests unless they are meant to.
    void drawInRanks(const QStringList& rows)
    {
        draw(rows);
        for (HeroKind& hero : adventure.heroes)
            hero.stats[size_t(Stat::MostHealth)] = 100;
        adventure.heroes[marek.value].rank = adventure.heroes[zora.value].rank = Rank::Back;
    }

    ItemId arm(HeroId hero, const ItemKind& kind)
    {
        return adventure.heroes[hero.value].equipment.emplace_back(addItemKind(adventure, kind));
    }

    void passUntilTurnOf(HeroId hero)
    {
        play("wait 1");
        for (awaitTurn(); world().fight && actingHero(world()) != hero; awaitTurn())
            play("pass");
    }

    /// In 30 rounds in which the party does nothing.
    Heroes heroesHit()
    {
        play("wait 1");
        fightOn(move::Pass(), 30);

        Heroes hit;
        for (const event::Strike& strike : take<event::Strike>())
            hit.insert(std::get<HeroId>(strike.at));
        return hit;
    }

    static ItemKind bow() { return {.name = "Bow", .itemClass = ItemClass::Ranged, .slot = Slot::BothHands}; }
    static ItemKind knife()
    {
        return {.name = "Knife", .itemClass = ItemClass::Thrown, .slot = Slot::Hand, .picture = "dagger"};
    }

private slots:
    void aBlowHitsTheNearerRankAndFromAFlankAnyone()
    {
        const std::map<char, Heroes> exposed{
            {'e', {radim, jitka}}, {'w', {marek, zora}}, {'n', {radim, jitka, marek, zora}}};
        for (const auto& [square, heroes] : exposed) {
            drawInRanks({" n", "wPe"});
            put(hunter(), square);
            QCOMPARE(heroesHit(), heroes);
        }
    }

    void shotsSpellsAndReachGetPastTheFrontRank()
    {
        MonsterKind archer = hunter(500, MonsterSpecproc::HoldsGround);
        archer.fightDistance = 2;
        MonsterKind caster = archer;
        archer.behaviour |= Behaviour::Shoots;
        caster.traits = Trait::Casts;
        caster.spells = {ScriptId(1)};
        MonsterKind pikeman = hunter();
        pikeman.hasReach = true;

        for (const MonsterKind& kind : {archer, caster, pikeman}) {
            drawInRanks({"P.m"});
            write(ScriptKind::Spell, "Sting", "target enemy\ndamage 1");
            put(kind, kind.hasReach ? '.' : 'm');
            QCOMPARE(heroesHit().size(), 4);
        }
    }

    void theWeakestIsSafeInTheBackRank()
    {
        drawInRanks({"Pm"});
        put(hunter(500, MonsterSpecproc::PicksWeakest), 'm');

        QCOMPARE(heroesHit(), Heroes{jitka});
    }

    void theBackRankNeedsALongOrARangedWeapon()
    {
        const ItemKind sword{.itemClass = ItemClass::Melee, .slot = Slot::Hand};
        ItemKind spear = sword;
        spear.hasReach = true;

        for (const ItemKind& weapon : {sword, spear, bow(), knife()}) {
            drawInRanks({"Pm"});
            arm(zora, weapon);
            put(hunter(), 'm');
            passUntilTurnOf(zora);

            QCOMPARE(fight::likelyTarget(world(), zora).has_value(), weapon != sword);
            if (weapon == sword)
                VERIFY_REFUSED(attempt("attack"), "Zora cannot reach from the back rank");
            else
                play("attack");
            QCOMPARE(monster().health < 500, weapon != sword);
            QCOMPARE(actingHero(world()) == zora, weapon == sword);
        }
    }

    void whenTheFrontRankHasFallenTheBackRankFights()
    {
        drawInRanks({"Pm"});
        adventure.heroes[radim.value].stats[size_t(Stat::MostHealth)] = 1;
        adventure.heroes[jitka.value].stats[size_t(Stat::MostHealth)] = 1;
        put(hunter(), 'm');

        QCOMPARE(heroesHit().size(), 4);
        QVERIFY(fight::canAttack(world(), zora));
    }

    void anAttackWithNobodyInReachIsSaidAndKeepsTheTurn()
    {
        draw({"P..m"});
        MonsterKind kind = hunter();
        kind.behaviour |= Behaviour::Shoots;
        kind.fightDistance = 3;
        put(kind, 'm');
        passUntilTurnOf(radim);
        const World before = world();

        VERIFY_REFUSED(game().perform(obviousMove(world())), "Radim has no enemy within reach");
        VERIFY_REFUSED(fight::canAttack(world(), radim), "Radim has no enemy within reach");
        QVERIFY(world() == before);
    }

    void aChangeOfRankTakesTheTurnAndIsSaved()
    {
        drawInRanks({"P.m"});
        put(hunter(), 'm', East);
        play("rank by Radim");
        QCOMPARE(world().hero(radim).rank, Rank::Back);

        play("forward");
        passUntilTurnOf(zora);
        VERIFY_REFUSED(attempt("rank by Radim"), "Zora has the turn");
        play("rank");
        QVERIFY(actingHero(world()) != zora);
        QVERIFY(log().contains("Zora steps into the front rank."));

        const World loaded = readSavedGame(writeSavedGame(world())).value().world();
        QCOMPARE(loaded.hero(radim).rank, Rank::Back);
        QCOMPARE(loaded.hero(zora).rank, Rank::Front);
    }

    void aThrownWeaponLandsByItsTargetAndTheNextIsDrawn()
    {
        draw({"P.m"});
        const ItemId item = arm(radim, knife());
        adventure.heroes[radim.value].equipment << item;
        put(hunter(500, MonsterSpecproc::HoldsGround), 'm');

        play("attack by Radim");
        QCOMPARE(take<event::Strike>().first().picture, "dagger");
        QCOMPARE(world().hero(radim).equipment, QList{item});
        QVERIFY(world().pack.isEmpty());

        play("attack by Radim");
        QVERIFY(world().hero(radim).equipment.isEmpty());
        QCOMPARE(floorOf(sector('m').value), "Knife Knife");
    }

    void atArmsLengthAThrownWeaponStaysInTheHand()
    {
        draw({"Pm"});
        const ItemId item = arm(radim, knife());
        put(hunter(), 'm');
        passUntilTurnOf(radim);

        play("attack");
        QVERIFY(monster().health < 500);
        QCOMPARE(world().hero(radim).equipment, QList{item});
    }

    void aQuiverAddsOnlyToShots()
    {
        draw({"P"});
        const ItemKind arrows{.statChanges = statsWith({{Stat::ExtraDamage, 5}}), .slot = Slot::Arrow};
        arm(radim, arrows);
        arm(jitka, arrows);
        arm(jitka, bow());

        QCOMPARE(statIn(statsOf(adventure, world().hero(radim)), Stat::ExtraDamage), 0);
        QCOMPARE(statIn(statsOf(adventure, world().hero(jitka)), Stat::ExtraDamage), 5);
    }

    void anElementIsToldAndChangesTheHarm_data()
    {
        QTest::addColumn<int>("resistance");
        QTest::addColumn<int>("effectiveness");
        QTest::addColumn<QString>("told");
        QTest::newRow("weak") << -50 << int(Effectiveness::Weak)
                              << "Orc is weak to this element. Spark hits Orc for 30";
        QTest::newRow("normal") << 0 << int(Effectiveness::Normal) << "casts Spark. Spark hits Orc for 20";
        QTest::newRow("resisted") << 50 << int(Effectiveness::Resisted)
                                  << "resists this element. Spark hits Orc for 10";
        QTest::newRow("immune") << 100 << int(Effectiveness::Immune)
                                << "immune to this element. Spark does Orc no harm";
    }

    void anElementIsToldAndChangesTheHarm()
    {
        QFETCH(int, resistance);
        QFETCH(int, effectiveness);
        QFETCH(QString, told);
        draw({"P..m"});
        adventure.heroes[radim.value].spells = {write(ScriptKind::Spell, "Spark", "target enemy\ndamage 20 fire")};
        MonsterKind kind = hunter();
        kind.stats[size_t(Stat::FireResistance)] = resistance;
        put(kind, 'm');

        play("cast Spark");
        QVERIFY2(log().contains(told), qPrintable(log()));
        const event::Strike strike = take<event::Strike>().first();
        QCOMPARE(int(strike.effectiveness), effectiveness);
        QVERIFY(strike.kind == Kind::Spell && strike.element == script::Element::Fire && !strike.isFriendly);
        QVERIFY(strike.from == sector('P') && strike.to == sector('m'));
    }

    void magicStrengthensAHerosOwnSpells()
    {
        draw({"P..m"});
        const ScriptId bolt = write(ScriptKind::Spell, "Bolt", "target enemy\ndamage 10");
        adventure.heroes[radim.value].spells = adventure.heroes[zora.value].spells = {bolt};
        put(hunter(500, MonsterSpecproc::HoldsGround), 'm');

        play("cast Bolt by Radim,cast Bolt by Zora");
        QCOMPARE(monster().health, 500 - 10 - 12);
    }

    void aStrikeComesBeforeItsWoundEvenIfItKills()
    {
        draw({"P..m"});
        arm(radim, bow());
        put(hunter(1), 'm');
        play("attack");

        QList<Event> events = game().takeEvents();
        events.removeIf([](const Event& each) { return std::holds_alternative<event::SoundPlayed>(each); });
        QCOMPARE(events.size(), 2);
        const auto strike = std::get<event::Strike>(events.first());
        QVERIFY(strike.kind == Kind::Shot && strike.by == Someone(radim) && strike.picture.isEmpty());
        QVERIFY(std::get<event::Blow>(events.last()).who == strike.at && !lives());
    }

    void aMonsterCastsAllItsSpellsAndNoEffectTwice()
    {
        drawInRanks({"P.m"});
        MonsterKind kind = hunter(500, MonsterSpecproc::HoldsGround);
        kind.fightDistance = 2;
        kind.traits = Trait::Casts;
        kind.spells = {
            write(ScriptKind::Spell, "Ember", "target enemy\ndamage 1 fire"),
            write(ScriptKind::Spell, "Sleet", "target enemy\ndamage 1 water"),
            write(ScriptKind::Spell, "Skin", "target self\neffect \"Skin\" raises defence by 1 for 99 rounds")};
        put(kind, 'm');
        play("wait 1");
        fightOn(move::Pass(), 25);

        std::multiset<script::Element> cast;
        for (const event::Strike& strike : take<event::Strike>())
            cast.insert(strike.element);
        QVERIFY(cast.contains(script::Element::Fire) && cast.contains(script::Element::Water));
        QCOMPARE(cast.count(script::Element::None), 1);
    }

    void anOldKindKeepsItsSpellAndItsItems()
    {
        const QByteArray kinds =
            R"("monster_kinds": [{"spell": 4, "carried_items": [3, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]}])";
        const Adventure old = readAdventure(R"({"format": "kostka-dungeon", "version": 2, )" + kinds +
                                            R"(, "maps": [{"sectors": [{"type": "unused"}], )" + kinds + "}]}")
                                  .value();

        for (const MonsterKind& kind : {old.monsterKinds.first(), old.maps.first().monsterKinds.first()}) {
            QCOMPARE(kind.spells, QList{ScriptId(4)});
            QCOMPARE(kind.loot, (QList{ItemId(2), ItemId(0)}));
        }
    }
};

KOSTKA_TEST(TestFightChoices);

} // namespace kostka::dungeon

#include "tst_FightChoices.moc"
