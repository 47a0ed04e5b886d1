#include "libgame/dungeon/edit/Maps.h"
#include "libgame/dungeon/edit/library/ShopsAndBooks.h"
#include "libgame/dungeon/play/SavedGame.h"
#include "libgame/dungeon/play/moves/MoveText.h"
#include "tests/support/Registry.h"
#include "tests/support/dungeon/Corridor.h"

#include <QTest>

#include <rapidcheck.h>

namespace kostka::dungeon {

class TestShops : public QObject, private Corridor
{
    Q_OBJECT

    ItemId m_sword;
    ItemId m_bread;
    ItemId m_gem;

    Shop& smithy() { return adventure.shops.first(); }

    /// The party has 100 coins, and stands at the counter.
    void walkIn() { play("take, turn-left, touch"); }

    QString refusalOf(const QString& move)
    {
        const World before = world();
        const Result<> made = attempt(move);
        return made || world() != before ? QString() : made.error().message();
    }

private slots:
    void init()
    {
        rebuild();
        m_sword = addItemKind(adventure, {.name = "Sword", .price = 49});
        m_bread = addItemKind(adventure, {.name = "Bread", .price = 5});
        m_gem = own({.name = "Gem", .price = 30});
        own({.name = "Letter"});
        lay(1, {.itemClass = ItemClass::Money, .price = 100});
        const ShopId shop = addShop(adventure, {.name = "Smithy", .wares = {{m_sword, 1}, {m_bread}}});
        QVERIFY(placeShop(adventure, MapId(), at(1, North), shop));
    }

    void theMarginIsRoundedDownOnBothSides()
    {
        QCOMPARE(priceToBuy(adventure, smithy(), m_sword), 58);
        QCOMPARE(priceToSell(adventure, smithy(), m_sword), 40);

        smithy().wares.first().price = INT_MAX;
        QCOMPARE(priceToBuy(adventure, smithy(), m_sword), INT_MAX);
    }

    void buyingTakesCoinsAndStockButNoTime()
    {
        walkIn();
        const qint64 tick = world().tick;
        play("buy sword, buy bread, buy bread");

        QCOMPARE(world().money, 30);
        QCOMPARE(world().tick, tick);
        QVERIFY(world().pack.count(m_sword) == 1 && world().pack.count(m_bread) == 2);
        QCOMPARE(refusalOf("buy #0"), "That is not for sale.");
        QCOMPARE(adventure.shops.first().wares.first().stock, 1);
    }

    void tooLittleMoneyBuysNothing()
    {
        smithy().wares.first().price = 85;
        walkIn();
        QCOMPARE(refusalOf("buy sword"), "That costs 102, and you have only 100.");
    }

    void whatIsSoldCanBeBoughtBackOnce()
    {
        walkIn();
        play("sell gem");
        QCOMPARE(world().money, 124);
        QCOMPARE(refusalOf("sell #2"), "That is neither in the hand nor in the pack.");

        play("buy gem");
        QCOMPARE(world().money, 88);
        QCOMPARE(refusalOf("buy #2"), "That is not for sale.");
    }

    void aShopBuysOnlyWhatItDealsInOrWhatHasAPrice()
    {
        smithy().wares.last().dealing = Dealing::Sells;
        walkIn();
        play("buy bread");
        QCOMPARE(refusalOf("sell bread"), "The shop does not buy that.");
        QCOMPARE(refusalOf("sell letter"), "The shop does not buy that.");

        smithy().buysAnything = false;
        QVERIFY(!priceToSell(adventure, smithy(), m_gem));
        smithy().wares.append({.item = m_gem, .price = 200, .dealing = Dealing::Buys});
        QCOMPARE(priceToSell(adventure, smithy(), m_gem), 160);
        QVERIFY(!priceToBuy(adventure, smithy(), m_gem));
    }

    void anyMoveButWaitingLeavesTheShop()
    {
        QCOMPARE(refusalOf("buy #0"), "There is no shop here.");
        walkIn();
        play("wait 5");
        QVERIFY(world().shop);
        play("close");
        QVERIFY(!world().shop);
        play("touch, turn-right");
        QVERIFY(!world().shop);
    }

    void noShopIsOpenInAFight()
    {
        adventure.scripts = {{ScriptId(1), ScriptKind::Dialogue, "Thief", "start a fight"}};
        post(2);
        line(at(1, East), op::OpenShop{1});
        line(at(1, East), op::StartDialogue{1});

        play("touch");
        QVERIFY(world().fight && !world().shop);
    }

    void aShopLiesOverADialogueThatWaits()
    {
        adventure.scripts = {{ScriptId(1), ScriptKind::Dialogue, "Smith", "say \"Well?\"\nanswer \"Bye.\""}};
        line(at(1, North), op::StartDialogue{1});
        walkIn();

        play("buy bread, close");
        QVERIFY(world().pack.contains(m_bread) && world().isTalking());
    }

    void stockGrowsByOneWithEachChangeOfMap()
    {
        smithy().wares.first() = {.item = m_sword, .stock = 0, .restocksTo = 2};
        const MapId other = addMap(adventure);
        line(at(1, East), op::GoToMap{adventure.map(other).file});
        const Place arrival = adventure.map(other).start;
        adventure.edit(other).edit(arrival).program.append({op::GoToMap{map().file}, Trigger::Touched});

        for (const int stock : {1, 2, 2}) {
            play("touch");
            QCOMPARE(world().adventure.shops.first().wares.first().stock, stock);
        }
    }

    void tradingMakesNoMoneyAndSurvivesSaving()
    {
        QVERIFY(rc::check([this](const std::vector<quint8>& picks) {
            restart();
            walkIn();
            const auto wealth = [this] {
                int sum = world().money;
                for (const ItemId item : world().pack)
                    sum += adventure.itemKind(item)->price;
                return sum;
            };

            for (const quint8 pick : picks) {
                const int before = wealth();
                const ItemId item(pick % 6);
                const PartyMove move = pick < 128 ? PartyMove(move::Buy{item}) : move::Sell{item};
                RC_ASSERT(parseMove(world(), textOf(world(), move)).value() == move);
                std::ignore = game().perform(move);
                RC_ASSERT(world().money >= 0 && wealth() <= before);
            }
            RC_ASSERT(readSavedGame(writeSavedGame(world())).value().world() == world());
        }));
    }

    void aSavedGameWithAShopThatDoesNotExistIsRefused()
    {
        World damaged = world();
        damaged.shop = ShopId(2);
        const auto loaded = readSavedGame(writeSavedGame(damaged));
        QVERIFY(!loaded && loaded.error().message().contains("shop"));
    }
};

KOSTKA_TEST(TestShops);

} // namespace kostka::dungeon

#include "tst_Shops.moc"
