#include "libgame/dungeon/analysis/Problems.h"
#include "libgame/dungeon/edit/Furniture.h"
#include "libgame/dungeon/edit/Maps.h"
#include "libgame/dungeon/edit/library/Scripts.h"
#include "libgame/dungeon/edit/library/ShopsAndBooks.h"
#include "libgame/dungeon/formats/DungeonFile.h"
#include "libgame/dungeon/solver/DeadEnds.h"
#include "tests/support/Registry.h"
#include "tests/support/TestFiles.h"
#include "tests/support/dungeon/Corridor.h"
#include "tests/support/dungeon/Site.h"
#include "tests/support/dungeon/Walkthroughs.h"

#define VERIFY_SAYS(words, part)                                                                                       \
    do {                                                                                                               \
        const QString said = words;                                                                                    \
        QVERIFY2(said.contains(part), qPrintable(said));                                                               \
    } while (false)

namespace kostka::dungeon {

/// The checker and the solver on shops, chests, hooks and scripts, and what they say when a search gives up.
class TestSolvingStories : public QObject, private Corridor
{
    Q_OBJECT

    static QString told(const QList<solver::Finding>& findings)
    {
        QStringList lines;
        for (const solver::Finding& finding : findings)
            lines << finding.text.toString();
        return lines.join(u' ');
    }

    /// The steps of a walkthrough that really finishes, or else why there is none.
    QString answer(const Budget& budget = {}) const
    {
        const solver::Solution solution = solver::solve(adventure, {.budget = budget}).value();
        if (solution.verdict == solver::Verdict::Undecided)
            return "Undecided. " + told(solution.hindrances);
        if (solution.verdict == solver::Verdict::Unfinishable)
            return "Cannot. " + told(solution.obstacles);
        QList<solver::Finding> steps;
        for (const solver::Walkthrough::Stage& stage : solution.walkthrough.stages)
            steps << stage.macroMove;
        return (test::afterCommands(adventure, solution.walkthrough.commands).world().finished ? "Can. " : "Wrong. ") +
               told(steps);
    }

    QString mistakes(const Budget& budget = {}) const
    {
        const solver::DeadEnds deadEnds =
            solver::findDeadEnds(adventure, solver::solve(adventure).value(), {.budget = budget});
        QList<solver::Finding> found;
        for (const solver::DeadEnd& deadEnd : deadEnds.found)
            found << deadEnd.mistake();
        return deadEnds.isComplete ? told(found) : "Incomplete. " + told(deadEnds.hindrances);
    }

    QStringList problemKeys() const
    {
        QStringList keys;
        for (const Problem& problem : findProblems(adventure))
            keys << problem.key;
        return keys;
    }

    Site site() { return {adventure, MapId(), {}}; }
    int script(const QString& source) { return addScript(adventure, {.source = source}).value().value; }
    void layCoins(int sector, int amount)
    {
        lay(sector, {.name = "Coins", .itemClass = ItemClass::Money, .price = amount});
    }

    /// Locks the east side of a sector.
    ItemId keyTo(int sector)
    {
        const ItemKind key{.name = QString("Key %1").arg(sector), .keyNumber = sector};
        site().lock(at(sector, East), key, "Locked.");
        return addItemKind(adventure, key);
    }

    /// With a margin of 20%.
    void sell(const QList<Ware>& wares, int sector = 2)
    {
        QVERIFY(
            placeShop(adventure, MapId(), at(sector, North), addShop(adventure, {.name = "Smithy", .wares = wares})));
    }

private slots:
    void init()
    {
        rebuild();
        line(at(8, East), op::EndGame());
    }

    void aKeyIsBoughtIfTheMoneyIsEnough()
    {
        sell({{keyTo(4), 1, 25}});
        layCoins(1, 29);
        layCoins(6, 100);
        VERIFY_SAYS(answer(), "Cannot. “Key 4” costs 30 in “Smithy”, and the party can never have more than 29.");
        layCoins(3, 1);
        VERIFY_SAYS(answer(), "Go to the shop “Smithy”. Buy for 30: Key 4. Use here: Key 4.");
        QCOMPARE(problemKeys(), QStringList());
    }

    void theCheckerKnowsAKeyThatNobodyCanPayFor()
    {
        sell({{keyTo(4), 1, 25}});
        lay(1, {.name = "Gem", .price = 30});
        QCOMPARE(problemKeys(), {"key-too-dear"});
        layCoins(3, 6);
        QCOMPARE(problemKeys(), QStringList());
        adventure.shops.first().wares.first().stock = 0;
        QCOMPARE(problemKeys(), {"no-key"});
    }

    void whatIsFoundAndWornIsSoldToRaiseTheMoney()
    {
        sell({{keyTo(4), 1, 25}});
        lay(3, {.name = "Gem", .price = 20});
        VERIFY_SAYS(answer(), "never have more than 16.");
        own({.name = "Helmet", .itemClass = ItemClass::Armour, .slot = Slot::Head, .price = 20});
        VERIFY_SAYS(answer(), "Can. ");
        VERIFY_SAYS(answer(), "Take off what can be sold.");
    }

    void theMoneyIsGatheredWithoutTryingEveryCombination()
    {
        sell({{keyTo(7), 1, 200}, {addItemKind(adventure, {.name = "Cake", .price = 5})}});
        for (int gem = 0; gem < 30; ++gem)
            lay(1 + gem % 7, {.name = QString("Gem %1").arg(gem), .price = 10});
        VERIFY_SAYS(answer({.nodes = 1'000}), "Can. ");
    }

    void eachItemIsSoldWhereItBringsMost()
    {
        const ItemId gem = own({.name = "Gem", .price = 10});
        own({.name = "Pearl", .price = 20});
        sell({{keyTo(4), 1, 30}});
        sell({{.item = gem, .price = 25, .dealing = Dealing::Buys}}, 3);
        adventure.shops.last().buysAnything = false;
        VERIFY_SAYS(answer(), "Can. ");
    }

    void moneyAndStockMustSufficeForAllKeysTogether()
    {
        sell({{keyTo(4), 1, 25}, {keyTo(6), 1, 25}});
        layCoins(1, 50);
        VERIFY_SAYS(answer(), "Cannot. This door needs “Key 6”, which costs 30. The money or the stock falls short.");
        layCoins(5, 10);
        VERIFY_SAYS(answer(), "Can. ");
    }

    void wastingTheMoneyAndSellingTheKeyAreDeadEnds()
    {
        sell({{.item = keyTo(4), .stock = 1, .price = 25, .dealing = Dealing::Sells}});
        layCoins(1, 30);
        QCOMPARE(mistakes(), "");
        adventure.shops.first().wares << Ware{addItemKind(adventure, {.name = "Cake", .price = 5})};
        QCOMPARE(mistakes(), "Spend the money on things that are not needed.");
        adventure.shops.first().wares.first().dealing = Dealing::SellsAndBuys;
        VERIFY_SAYS(mistakes(), "Sell for 20: Key 4.");
    }

    void aShopThatIsNotNeededAddsNoState()
    {
        layCoins(1, 500);
        placeItem(map(), at(3), keyTo(4));
        const qint64 states = solver::findDeadEnds(adventure, *solver::solve(adventure)).states;
        sell({{addItemKind(adventure, {.name = "Cake", .price = 5})}});
        QCOMPARE(solver::findDeadEnds(adventure, *solver::solve(adventure)).states, states);
    }

    void buyingCheapAndSellingDearRaisesAnySum()
    {
        const ItemId salt = addItemKind(adventure, {.name = "Salt", .price = 5});
        sell({{keyTo(4), 1, 25}, {salt}});
        sell({{.item = salt, .price = 20, .dealing = Dealing::Buys}}, 3);
        layCoins(1, 6);
        VERIFY_SAYS(answer(), "Sell for 16: Salt.");
        QCOMPARE(problemKeys(), {"endless-money"});
    }

    void aWeightIsBoughtOrTakenFromATrapIfThereIsNoOther()
    {
        shape(3, SectorType::PlateUp);
        placeDoor(map(), at(6, East));
        map().edit(at(5, East)).flags |= SideFlag::BlocksThings;
        wireFloor(map(), SectorId(3), at(6, East));
        const Adventure bare = adventure;
        const ItemId dart = addItemKind(adventure, {.name = "Dart"});
        line(at(1, North), op::FireProjectile{dart});
        VERIFY_SAYS(answer(), "Can. ");

        adventure = bare;
        sell({{addItemKind(adventure, {.name = "Cake", .price = 5})}});
        VERIFY_SAYS(answer(), "Cannot. ");
        layCoins(1, 6);
        VERIFY_SAYS(answer(), "Buy for 6: Cake.");
    }

    void aChestGivesUpItsKeyOnlyWhenItIsOpen()
    {
        const Place chest = at(2, North);
        QVERIFY(placeFurniture(map(), chest, Look::Chest) && shelveItem(map(), chest, keyTo(4)));
        QCOMPARE(answer(), "Can. Take: Key 4. Use here: Key 4. Touch the wall.");

        map().edit(chest).action = {};
        VERIFY_SAYS(answer(), "Cannot. This chest holds “Key 4”, and the party cannot open it.");
        QCOMPARE(problemKeys(), {"shut-chest"});

        placeLever(map(), at(3, South));
        map().edit(at(3, South)).action = {ActionCode::Toggle, chest};
        VERIFY_SAYS(answer(), "Can. Pull the lever. Take: Key 4.");
        QCOMPARE(problemKeys(), QStringList());
    }

    void aMonstersDeathOpensTheWay()
    {
        site().bar(at(4, East));
        placeMonster(map(), at(3), addMonsterKind(adventure, {.name = "King", .health = 9}));
        QCOMPARE(problemKeys(), {"unreachable"});
        adventure.monsterKinds.first().deathScript = script("open sector 4 east\n");
        QCOMPARE(problemKeys(), QStringList());
        VERIFY_SAYS(answer(), "Can. Get past: King.");
        map().monsters.first().place = at(7);
        VERIFY_SAYS(answer(), "Cannot. ");
    }

    void aScriptWorksADoorInAnotherMapAndTravelsThere()
    {
        const MapId other = addMap(adventure);
        Map& cellar = adventure.edit(other);
        drawSector(cellar, {1, 0});
        cellar.edit(SectorId(1)).name = "Cellar";
        Site(adventure, other, {}).bar(at(1, East));
        cellar.edit(at(2, East)).program = std::exchange(map().edit(at(8, East)).program, {});
        line(at(2, North), op::StartDialogue{script("teleport to \"Cellar\"\n")});
        VERIFY_SAYS(answer(), "Cannot. ");
        QCOMPARE(problemKeys(), {"unreachable"});

        line(at(3, North), op::StartDialogue{script("open \"Cellar\" east\n")});
        VERIFY_SAYS(answer(), "Can. ");
        QCOMPARE(problemKeys(), QStringList());
        QCOMPARE(mistakes(), "Go on to “" + titleOf(adventure, other).toString() + "”.");
    }

    void aHeroWhoJoinsBringsAKeyAndOpensADoor()
    {
        adventure.companions = {{.name = "Eve", .stats = statsWith({{Stat::MostHealth, 9}}), .equipment = {keyTo(4)}}};
        site().bar(at(6, East));
        line(at(5, North), op::StartDialogue{script("if with \"Eve\"\n    open sector 6 east\n")});
        VERIFY_SAYS(answer(), "Cannot. ");
        line(at(2, North), op::StartDialogue{script("recruit \"Eve\"\n")});
        VERIFY_SAYS(answer(), "Can. ");
        QCOMPARE(problemKeys(), QStringList());
    }

    void aLostGameIsNoEndingAndNoDeadEnd()
    {
        line(at(2, North), op::LoseGame());
        QCOMPARE(mistakes(), "");
        line(at(4, East), op::LoseGame(), Trigger::Passed);
        VERIFY_SAYS(answer(), "Cannot. ");
    }

    void aHookedEventIsBroughtAbout_data()
    {
        QTest::addColumn<int>("event");
        QTest::addColumn<QString>("expected");
        QTest::newRow("sleep") << int(GameEvent::AfterSleep) << "Can. Touch the wall. Rest.";
        QTest::newRow("turn") << int(GameEvent::Turn) << "Can. ";
        QTest::newRow("step") << int(GameEvent::Step) << "Can. ";
        QTest::newRow("round") << int(GameEvent::Round) << "Can. ";
        QTest::newRow("timer") << int(GameEvent::FirstTimer) << "Can. Touch the wall. Wait.";
        QTest::newRow("spell") << int(GameEvent::FireMagic) << "Undecided. This line waits for an event";
    }

    void aHookedEventIsBroughtAbout()
    {
        QFETCH(int, event);
        QFETCH(QString, expected);
        site().bar(at(4, East));
        line(at(7, North), openingLine(at(4, East)).multiaction, Trigger::ActionReceived);
        line(at(2, North), op::HookEvent{event, at(7, North), false, 1});
        VERIFY_SAYS(answer(), expected);
    }

    void theVillageHasNoDeadEndInSpiteOfItsDartTrap()
    {
        adventure = openDungeon(test::dataFile("players/village.kdungeon")).value().adventure;
        QCOMPARE(mistakes(), "");
    }

    void aSearchThatGivesUpNamesItsLimitAndWhatMultipliedTheStates()
    {
        site().bar(at(4, East));
        line(at(2, North),
             op::StartDialogue{script("set knocks to knocks + 2\nif knocks = 1\n    open sector 4 east\n")});
        VERIFY_SAYS(answer({.nodes = 50}), "Undecided. The search used up its moves.");
        VERIFY_SAYS(answer({.nodes = 50}), "The variable “knocks” decides something");

        init();
        line(at(2, North), op::CreateItem{keyTo(4), true});
        VERIFY_SAYS(mistakes({.nodes = 200}),
                    "“Key 4” decides something, and the party can have many different numbers");

        init();
        for (int sector = 1; sector < 8; ++sector) {
            site().bar(at(sector, East));
            site().lever(at(sector, North), at(sector, East));
        }
        VERIFY_SAYS(mistakes({.nodes = 100}), "in many combinations");
    }

    void aSearchThatLuckOrMagicDefeatsSaysWhere()
    {
        line(at(3, North), op::RandomJump{50, LineId(2)});
        line(at(3, North), op::EndGame());
        const solver::DeadEnds deadEnds = solver::findDeadEnds(adventure, *solver::solve(adventure));
        VERIFY_SAYS(told(deadEnds.hindrances), "Chance decides something here");
        QCOMPARE(deadEnds.hindrances.first().location, (Location{MapId(), SectorId(3), North, LineId(0)}));

        init();
        addItemKind(adventure,
                    {.name = "Feather", .statChanges = statsWith({{Stat::Conditions, int(Condition::Levitating)}})});
        VERIFY_SAYS(mistakes(), "Incomplete. With “Feather” heroes can fly");
    }
};

KOSTKA_TEST(TestSolvingStories);

} // namespace kostka::dungeon

#undef VERIFY_SAYS

#include "tst_SolvingStories.moc"
