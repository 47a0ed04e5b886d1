#include "libgame/dungeon/formats/AdventureFile.h"
#include "tests/support/Registry.h"
#include "tests/support/dungeon/Corridor.h"

namespace kostka::dungeon {

/// The party, its items, and the words for moves.
class TestDungeonItems : public QObject, private Corridor
{
    Q_OBJECT

    int stat(HeroId id, Stat which) { return statIn(statsOf(world().adventure, world().hero(id)), which); }

    void woundAtStart(int amount)
    {
        line(at(1), op::Wound{op::WoundKind::Direct, true, amount, amount}, Trigger::MapEntered);
    }

private slots:
    void init() { rebuild(); }

    void anAdventureWithNoHeroesGetsOurs()
    {
        adventure.heroes.clear();

        QCOMPARE(world().heroes.size(), 4);
        QVERIFY(health(ann) == 40 && world().heroes.last().mana == 28);
    }

    void heroesAreStoredAndFollowTheirItems()
    {
        const ItemId stone = own({.name = "Stone"});
        own({.name = "Rope"});
        adventure.heroes.first().spells = {ScriptId(3)};
        QVERIFY(readAdventure(writeAdventure(adventure)) == adventure);

        removeItemKind(adventure, stone);
        QCOMPARE(adventure.heroes.first().equipment, QList{ItemId(0)});
    }

    void takingEmptiesContainersAndCountsMoney()
    {
        const ItemId sack = lay(1, {.name = "Sack"});
        const ItemId gem = lay(1, {.name = "Gem"});
        const ItemId purse = addItemKind(adventure, {.name = "Purse", .itemClass = ItemClass::Money, .price = 25});
        map().piles.first().items.first().contents = {gem, purse};
        QCOMPARE(withinReach(world()), QList<Reachable>({{sack}, {gem}}));

        play("take sack");
        QVERIFY(world().pack == QList({sack, gem}) && world().money == 25 && floorOf(1) == "Gem");
        play("forward");
        VERIFY_REFUSED(attempt("take"), "within reach");
    }

    void aNicheTellsItsSideAndHoldsEight()
    {
        const ItemId coin = own({.name = "Token"});
        QVERIFY(placeNiche(map(), at(1, North)));
        for (int i = 0; i < 8; ++i)
            QVERIFY(shelveItem(map(), at(1, North), coin));
        tell(at(1, North), "rustle", Trigger::NicheChanged);

        VERIFY_REFUSED(attempt("put token"), "Nothing can be put");
        play("turn-left");
        VERIFY_REFUSED(attempt("put token"), "full");
        play("take token, put token, take");
        QVERIFY(log().count("rustle") == 3 && world().pack.size() == 9);
    }

    void someSidesLetThingsThrough()
    {
        own({.name = "Stone"});
        map().edit(at(1, East)).takesItemsBeyond = true;

        play("push stone");
        QCOMPARE(floorOf(2), "Stone");
        play("take, forward");
        VERIFY_REFUSED(attempt("push stone"), "Nothing can be put");
    }

    void aThrownThingStopsAtAWallAndMakesNoise()
    {
        own({.name = "Stone"});
        own({.name = "Flask", .breaksOnImpact = true});
        placeWall(map(), at(3, East));

        play("throw stone, throw flask");
        QCOMPARE(world().here().flying.size(), 2);
        play("wait 10");
        QCOMPARE(floorOf(3), "Stone");

        const QList<event::Noise> noises = take<event::Noise>();
        QVERIFY(noises.size() == 2 && noises.first().source == SectorId(3));
    }

    void equipmentChangesStatsAndMakesRoom()
    {
        using enum ItemClass;
        const auto gear = [](const char* name, ItemClass itemClass, Slot slot, int attack) {
            return ItemKind{.name = name,
                            .statChanges = statsWith({{Stat::MostAttack, attack}}),
                            .itemClass = itemClass,
                            .slot = slot};
        };
        own(gear("Sword", Melee, Slot::Hand, 4));
        own(gear("Shield", Armour, Slot::Hand, 1));
        lay(1, gear("Dagger", Melee, Slot::Hand, 2));
        lay(1, gear("Maul", Melee, Slot::BothHands, 9));
        QCOMPARE(stat(ann, Stat::MostAttack), 5);

        play("take, equip dagger by ann");
        QCOMPARE(stat(ann, Stat::MostAttack), 3);
        play("equip maul by ann, equip sword");
        QVERIFY(stat(ann, Stat::MostAttack) == 9 && stat(bob, Stat::MostAttack) == 4 && world().pack.size() == 2);
        QCOMPARE(weaponOf(world().adventure, world().hero(bob))->name, "Sword");
    }

    void aHeroWearsTwoRingsAndLosesWhatTheyGave()
    {
        const ItemId ring =
            own({.name = "Ring", .statChanges = statsWith({{Stat::MostHealth, 5}}), .slot = Slot::Ring});
        adventure.heroes.first().equipment << ring << ring;
        QVERIFY(health(ann) == 70 && world().pack == QList{ring});

        play("unequip ring");
        QCOMPARE(health(ann), 65);
    }

    void aRefusedMoveChangesNothing()
    {
        own({.name = "Maul", .leastStats = {15}, .slot = Slot::BothHands});
        own({.name = "Stone"});
        const World before = world();

        VERIFY_REFUSED(attempt("equip maul by ann"), "Ann lacks");
        VERIFY_REFUSED(attempt("equip stone"), "cannot be worn");
        VERIFY_REFUSED(attempt("drop #9"), "neither");
        VERIFY_REFUSED(attempt("use stone on #9"), "nobody");
        VERIFY_REFUSED(attempt("attack by @3"), "nobody");
        VERIFY_REFUSED(attempt("cast #1"), "no such spell");
        VERIFY_REFUSED(attempt("answer 1"), "Nobody");
        QVERIFY(world() == before && game().takeEvents().isEmpty());

        play("equip maul");
        QCOMPARE(world().hero(bob).equipment.size(), 1);
    }

    void aPotionRestoresAtOnceAndStrengthensForAWhile()
    {
        woundAtStart(30);
        own({.name = "Tonic",
             .statChanges = statsWith({{Stat::MostHealth, 12}, {Stat::Strength, 3}}),
             .itemClass = ItemClass::Potion});
        own({.name = "Bread", .itemClass = ItemClass::Food});
        VERIFY_REFUSED(attempt("use tonic by bob"), "unconscious");

        play("use tonic on bob, use bread");
        QVERIFY(health(bob) == 12 && stat(bob, Stat::Strength) == 18 && stat(bob, Stat::MostHealth) == 30);
        QVERIFY(health(ann) == 42 && world().pack.isEmpty());
    }

    void aWandCastsUntilItsManaIsGone()
    {
        woundAtStart(20);
        adventure.scripts.append({ScriptId(1), ScriptKind::Spell, "Mend", "cost 4\ntarget self\nheal 3"});
        own({.name = "Wand", .itemClass = ItemClass::Wand, .spell = 1, .mana = 10});
        own({.name = "Scroll", .itemClass = ItemClass::Wand, .spell = 1});

        play("use wand by bob, use scroll by bob");
        QCOMPARE(world().pack, QList{ItemId(0)});
        play("use wand by bob");
        QVERIFY(world().pack.isEmpty() && world().hero(bob).mana == 10 && health(bob) == 19);
    }

    void aRuneTeachesAndAScrollIsRead()
    {
        adventure.scripts.append({ScriptId(1), ScriptKind::Spell, "Storm", "cost 11\ntarget self"});
        own({.name = "Rune", .itemClass = ItemClass::Rune, .spell = 1});
        own({.name = "Note", .description = "Beware.", .itemClass = ItemClass::WrittenScroll});

        play("use rune, use note");
        const CastableSpell spell = game().spellsOf(bob).first();
        QVERIFY(spell.header.cost == 11 && !spell.canBeCast);
        QVERIFY(log().endsWith("Beware.") && world().pack.size() == 1);
    }

    void restingRaisesTheFallenButNotInATown()
    {
        woundAtStart(45);
        play("rest");
        QVERIFY(health(ann) == 60 && health(bob) == 30 && world().tick == 100);

        map().environment = Environment::Town;
        restart();
        VERIFY_REFUSED(attempt("rest"), "no place");
    }

    void inAFightItemsCostATurnAndThereIsNoLeaving()
    {
        own({.name = "Stone"});
        map().file = "A.MAP";
        line(at(1, North), op::GoToMap{"A.MAP", 8});
        placeMonster(map(), at(2, West), addMonsterKind(adventure, newMonsterKind()));

        play("wait 20");
        const std::optional<HeroId> first = actingHero(world());
        QVERIFY(first);
        VERIFY_REFUSED(attempt("rest"), "enemies");
        VERIFY_REFUSED(attempt(first == ann ? "attack by bob" : "attack by ann"), "has the turn");

        play("hold stone, stow, back, turn-left");
        QCOMPARE(actingHero(world()), first);
        play("drop stone");
        QVERIFY(actingHero(world()) != first);
        QVERIFY(play("touch") == 1 && log().contains("cannot leave"));
    }

    void inAPeacefulGameAMonsterFallsWhenMet()
    {
        MonsterKind kind = newMonsterKind();
        kind.loot = {addItemKind(adventure, {.name = "Key"})};
        placeMonster(map(), at(2, West), addMonsterKind(adventure, kind));
        restart({}, {.peaceful = true});

        QCOMPARE(play("wait 50, forward, take key"), 2);
        QVERIFY(!world().fight && world().here().monsters.isEmpty() && health(ann) >= 60);
    }

    void namesMayBeShortenedWhileTheyStayUnique()
    {
        const ItemId iron = own({.name = "Iron key"});
        const ItemId brass = own({.name = "Brass key"});
        const ItemId toad = own({.name = "Žabka on a stick"});

        QVERIFY(parseMove(world(), " DROP  ir ") == PartyMove(move::Drop{iron}));
        QVERIFY(parseMove(world(), "put brass key") == PartyMove(move::Drop{brass, ItemPlace::Niche}));
        QVERIFY(parseMove(world(), "use \"zabka on\" by b on a") == PartyMove(move::Use{toad, bob, ann}));
        QVERIFY(parseMove(world(), "hold stick") == PartyMove(move::Hold{toad}));
        VERIFY_REFUSED(parseMove(world(), "hold key"), "could be");
        VERIFY_REFUSED(parseMove(world(), "hold moon"), "moon");

        QVERIFY(namesMove("hold moon"));
        for (const char* words : {"", "dance", "forward 2", "wait", "wait -1", "answer 0", "hold", "hold \"\""})
            QVERIFY2(!namesMove(words), words);
    }

    void aMoveIsWrittenWithNamesWhereTheyAreClear()
    {
        const ItemId first = own({.name = "Key"});
        const ItemId second = own({.name = "Key"});
        const ItemId note = own({.name = "Note on bark"});
        post(2);

        QCOMPARE(textOf(world(), move::Hold{first}), "hold Key");
        QCOMPARE(textOf(world(), move::Hold{second}), "hold #1");
        QCOMPARE(textOf(world(), move::Use{note, bob, MonsterId(1)}), "use \"Note on bark\" by Bob on Hermit");
        QCOMPARE(textOf(world(), move::Answer{0}), "answer 1");
        QCOMPARE(textOf(world(), BasicMove::StepLeft), "left");
    }
};

KOSTKA_TEST(TestDungeonItems);

} // namespace kostka::dungeon

#include "tst_DungeonItems.moc"
