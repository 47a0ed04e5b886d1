#include "tests/support/Registry.h"
#include "tests/support/dungeon/Lair.h"

namespace kostka::dungeon {

class TestDungeonSpells : public QObject, private Lair
{
    Q_OBJECT

    /// Every hero knows it.
    ScriptId learn(const QString& name, const QString& source)
    {
        const ScriptId id = write(ScriptKind::Spell, name, source);
        for (HeroKind& hero : adventure.heroes)
            hero.spells << id;
        return id;
    }

    MonsterKind caster(const QString& source)
    {
        MonsterKind kind = hunter();
        kind.traits = Trait::Casts;
        kind.spells = {write(ScriptKind::Spell, "Hex", source)};
        kind.fightDistance = 3;
        return kind;
    }

    void woundByLever(int amount)
    {
        line(side('P', East), op::Wound{.everyone = true, .least = amount, .most = amount});
    }

private slots:
    void aSpellCostsManaAndMeetsResistance()
    {
        draw({"P..m"});
        learn("Spark", "cost 10\ntarget enemy\ndamage 20 fire");
        MonsterKind kind = hunter(100, MonsterSpecproc::HoldsGround);
        kind.stats[size_t(Stat::FireResistance)] = 75;
        put(kind, 'm');

        play("cast Spark by Zora,cast Spark by Zora");
        QCOMPARE(monster().health, 90);
        QCOMPARE(world().hero(zora).mana, 8);
        VERIFY_REFUSED(attempt("cast Spark by Zora"), "too little mana");

        play("turn-left");
        VERIFY_REFUSED(attempt("cast Spark by Marek"), "no enemy");
        QCOMPARE(world().hero(marek).mana, 18);
    }

    void aSpellAheadReachesTheWholeSquare()
    {
        draw({"Pab"});
        learn("Blast", "target ahead\ndamage 3\npush back");
        put(hunter(), 'a');
        put(hunter(), 'a');

        play("cast Blast");
        QCOMPARE(monster(1).health + monster(2).health, 994);
        QCOMPARE(where(1), 'b');
        QCOMPARE(where(2), 'b');
    }

    void aMonsterCanBePushedIntoAPit()
    {
        draw({"Pab"});
        ground('b').type = SectorType::Pit;
        learn("Gust", "target enemy\npush back\ndamage 1\npush back");
        put(hunter(), 'a');

        play("wait 1,cast Gust");
        QVERIFY(!lives() && !world().fight);
    }

    void healingGoesToWhoeverNeedsItMost()
    {
        draw({"P"});
        woundByLever(24);
        learn("Mend", "target ally\nheal 5");
        learn("Bless", "target party\nheal 2");

        play("touch,cast Mend");
        QCOMPARE(health(zora), 5);
        play("cast Mend on Radim,cast Bless");
        QCOMPARE(health(radim), 23);
        QCOMPARE(health(zora), 7);
    }

    void lightLastsItsRounds()
    {
        draw({"P"});
        learn("Glow", "target self\nlight for 2 rounds");

        play("cast Glow,wait 48");
        QVERIFY(world().isLit());
        play("wait 1");
        QVERIFY(!world().isLit());
    }

    void aWandCostsTheHeroNothing()
    {
        draw({"P.m"});
        const ScriptId spell = write(ScriptKind::Spell, "Bolt", "cost 5\ntarget enemy\ndamage 7");
        own({.name = "Wand", .itemClass = ItemClass::Wand, .spell = spell.value, .mana = 5});
        put(hunter(), 'm');

        play("use Wand by Zora");
        QCOMPARE(monster().health, 493);
        QCOMPARE(world().hero(zora).mana, 28);
        QVERIFY(world().fight);
    }

    void outsideAFightEffectsGoByTicks()
    {
        draw({"P"});
        learn("Sting", "target self\neffect \"Poison\" damages 2 each round for 3 rounds");

        play("cast Sting,cast Sting,wait 23");
        QCOMPARE(wounds(), 0);
        play("wait 1");
        QCOMPARE(wounds(), 2);
        play("wait 500");
        QCOMPARE(wounds(), 6);
        QVERIFY(!game().isBusy());
    }

    void inAFightEffectsArePlacesOnTheRing()
    {
        draw({"Pm"});
        learn("Sting", "target enemy\neffect \"Poison\" damages 2 each round for 3 rounds");
        put(hunter(), 'm');

        play("wait 1,cast Sting,wait 500");
        const auto placed = monster().effects.first().place;
        QVERIFY(placed && world().fight->ring.ring.contains(combat::RingPlace(*placed)));
        QCOMPARE(monster().health, 498);

        fightOn(move::Pass(), 5);
        QCOMPARE(monster().health, 494);
        QVERIFY(monster().effects.isEmpty() && world().fight->ring.effects.isEmpty());
    }

    void effectsCarryIntoAndOutOfAFight()
    {
        draw({"Pam"});
        learn("Skin", "target self\neffect \"Stone skin\" raises fire resistance by 100 for 9 rounds");
        learn("Doom", "target enemy\ndamage 999");
        adventure.heroes.resize(1);
        put(hunter(), 'm', East);
        const auto roundsLeft = [&] { return world().hero(radim).effects.value(0).effect.rounds; };

        play("cast Skin,wait 50,forward");
        QCOMPARE(roundsLeft(), 7);
        fightOn(move::Pass(), 3);
        QCOMPARE(wounds(), 0);
        play("cast Doom");
        QCOMPARE(roundsLeft(), 4);

        play("wait 100");
        QVERIFY(log().endsWith("Radim: Stone skin wears off."));
    }

    void poisonCanEndAFight()
    {
        draw({"Pm"});
        learn("Sting", "target enemy\neffect \"Poison\" damages 3 each round for 9 rounds");
        put(hunter(5), 'm');

        play("wait 1,cast Sting");
        fightOn(move::Pass());
        QVERIFY(!lives());
    }

    void aMonstersSpellPushesThePartyBack()
    {
        draw({"aP.m"});
        put(caster("target enemy\ndamage 4 air\npush back"), 'm');

        play("wait 1");
        fightOn(move::Pass(), 2);
        QCOMPARE(party(), 'a');
        QVERIFY(wounds() >= 8 && wounds() % 4 == 0);
    }

    void aMonsterHealsOnlyWounds()
    {
        draw({"Pm"});
        put(caster("target self\nheal 50"), 'm');

        play("wait 1");
        fightOn(move::Pass(), 10);
        QVERIFY(!log().contains("casts"));
        play("attack");
        fightOn(move::Pass(), 10);
        QCOMPARE(monster().health, 500);
    }

    void aRunawaySpellIsStoppedAndReported()
    {
        draw({"P"});
        learn("Loop", "target self\nparagraph again\ngo to again");
        play("cast Loop");
        QCOMPARE(world().messages.size(), 2);
        QVERIFY2(log().contains("The script “Loop” would not end, and was stopped at line"), qPrintable(log()));
    }
};

KOSTKA_TEST(TestDungeonSpells);

} // namespace kostka::dungeon

#include "tst_DungeonSpells.moc"
