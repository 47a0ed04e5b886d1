#include "editors/dungeon/play/PlayView.h"
#include "editors/dungeon/play/frame/ItemGrid.h"
#include "editors/dungeon/play/hud/HeroCards.h"
#include "editors/dungeon/play/sheets/Doll.h"
#include "libgame/dungeon/edit/Contents.h"
#include "libgame/dungeon/edit/Editing.h"
#include "libgame/dungeon/edit/library/Library.h"
#include "libgame/dungeon/model/Stat.h"
#include "libgame/dungeon/play/state/Queries.h"
#include "tests/support/DungeonApp.h"
#include "tests/support/Registry.h"

#include <QApplication>
#include <QTextEdit>
#include <QToolTip>

namespace kostka::dungeon {

class TestDungeonInventory : public QObject
{
    Q_OBJECT

    std::optional<test::Home> m_home;
    std::optional<test::DungeonApp> m_app;
    Adventure m_adventure;

    const World& world() { return m_app->find<PlayView>().world(); }
    const QList<ItemId>& wornBy(int hero) { return world().hero(HeroId(hero)).equipment; }
    Doll& doll() { return m_app->find<Doll>(); }
    ItemGrid& pack() { return m_app->find<ItemGrid>("pack"); }
    QPoint firstCell() { return pack().visualItemRect(pack().item(0)).center(); }
    QString card() { return m_app->find<QTextEdit>("item-card").toPlainText(); }

    static ItemKind weapon(const QString& name, int most, Slot slot = Slot::Hand)
    {
        return {.name = name,
                .statChanges = statsWith({{Stat::MostAttack, most}}),
                .itemClass = ItemClass::Melee,
                .slot = slot};
    }

    /// The last one that is found comes first in the pack.
    ItemId found(const ItemKind& kind)
    {
        const ItemId item = addItemKind(m_adventure, kind);
        placeItem(m_adventure.maps.first(), m_adventure.maps.first().start, item);
        return item;
    }

    ItemId worn(const ItemKind& kind)
    {
        return m_adventure.heroes.first().equipment.emplace_back(addItemKind(m_adventure, kind));
    }

    void openInventory()
    {
        m_app->openDungeon(*m_home, m_adventure);
        for (const Qt::Key key : {Qt::Key_F5, Qt::Key_G, Qt::Key_I})
            m_app->press(key);
    }

private slots:
    void init()
    {
        const Stats stats =
            statsWith({{Stat::MostHealth, 20}, {Stat::Strength, 10}, {Stat::LeastAttack, 1}, {Stat::MostAttack, 4}});

        m_home.emplace();
        m_app.emplace();
        m_adventure = blankAdventure();
        m_adventure.heroes = {{.name = "Ota", .portrait = "rogue", .stats = stats},
                              {.name = "Eva", .portrait = "paladin", .stats = stats}};
    }

    void cleanup() { m_app.reset(); }

    void aHeroIsDressedByDragging()
    {
        const ItemId axe = found(weapon("Axe", 5));
        openInventory();

        m_app->dragBetween(*pack().viewport(), firstCell(), doll(), doll().rect().center());
        QCOMPARE(wornBy(0), QList{axe});
        QCOMPARE(doll().itemIn(BodyPlace::WeaponHand), axe);

        const auto& party = m_app->find<HeroCards>();
        const QPoint hand = doll().cellOf(BodyPlace::WeaponHand).center();
        m_app->dragBetween(doll(), hand, party, party.rectOf(HeroId(1)).center());
        QVERIFY(wornBy(0).isEmpty() && wornBy(1) == QList{axe});

        QTest::mouseClick(&m_app->find<HeroCards>(), Qt::LeftButton, {}, party.rectOf(HeroId(1)).center());
        m_app->dragBetween(doll(), hand, pack(), pack().rect().center());
        QCOMPARE(world().pack, QList{axe});

        m_app->dragBetween(*pack().viewport(), firstCell(), m_app->find("inventory-sheet"), {2, 2});
        QCOMPARE(withinReach(world()), QList{Reachable{axe}});
    }

    void aHeroIsDressedByKeyboard()
    {
        const ItemId cap = found({.name = "Cap", .itemClass = ItemClass::Armour, .slot = Slot::Head});
        found(weapon("Axe", 5));
        openInventory();
        const Place start = world().party;

        for (const Qt::Key key : {Qt::Key_2, Qt::Key_Right, Qt::Key_Return})
            m_app->press(key);
        QCOMPARE(wornBy(1), QList{cap});
        QCOMPARE(world().party, start);

        for (const Qt::Key key : {Qt::Key_Tab, Qt::Key_Up, Qt::Key_Up, Qt::Key_Up})
            m_app->press(key);
        QCOMPARE(doll().accessibleDescription(), "On the head: Cap");
        m_app->press(Qt::Key_Return);
        QVERIFY(wornBy(1).isEmpty());

        m_app->press(Qt::Key_Tab);
        m_app->press(Qt::Key_Space);
        test::App::chooseEntry("Hold in the Hand");
        m_app->activate();
        QVERIFY(world().hand);

        // Esc closes the inventory, and not the game.
        m_app->press(Qt::Key_Escape);
        m_app->press(Qt::Key_Left);
        QVERIFY(world().party != start);
    }

    void aTooltipComparesWithWhatIsWorn()
    {
        worn(weapon("Club", 2));
        worn({.name = "Shield",
              .statChanges = statsWith({{Stat::MostDefence, 3}}),
              .itemClass = ItemClass::Armour,
              .slot = Slot::Hand});
        found(weapon("<i>Pike</i>", 8, Slot::BothHands));
        openInventory();

        for (const char* part : {"<i>Pike</i>", "in place of Club, Shield", "▲ Attack 1–6 → 1–12", "▼ Defence 0–3 → 0"})
            QVERIFY2(card().contains(part), qPrintable(card()));

        QHelpEvent help(QEvent::ToolTip, firstCell(), pack().viewport()->mapToGlobal(firstCell()));
        QApplication::sendEvent(pack().viewport(), &help);
        QVERIFY(QToolTip::text().contains("1–6 → 1–12"));

        m_app->press(Qt::Key_2);
        QVERIFY(card().contains("For Eva:") && card().contains("1–4 → 1–12"));
    }

    void whatAHeroCannotWearStaysWhereItWas()
    {
        ItemKind maul = weapon("Maul", 9);
        maul.leastStats[0] = 10;
        const ItemId item = worn(maul);
        m_adventure.heroes.last().stats[size_t(Stat::Strength)] = 3;
        openInventory();

        const auto& party = m_app->find<HeroCards>();
        m_app->dragBetween(doll(), doll().cellOf(BodyPlace::WeaponHand).center(), party,
                           party.rectOf(HeroId(1)).center());
        QCOMPARE(wornBy(0), QList{item});
    }

    void aRingTakesThePlaceOfTheOneThatItIsDroppedOn()
    {
        const ItemId first = worn({.name = "First", .slot = Slot::Ring});
        const ItemId second = worn({.name = "Second", .slot = Slot::Ring});
        const ItemId third = found({.name = "Third", .slot = Slot::Ring});
        openInventory();

        m_app->dragBetween(*pack().viewport(), firstCell(), doll(), doll().cellOf(BodyPlace::SecondRing).center());
        QCOMPARE(wornBy(0), (QList{first, third}));
        QCOMPARE(world().pack, QList{second});
    }

    void aPotionIsDrunkByTheHeroThatItIsDroppedOn()
    {
        found({.name = "Might", .statChanges = statsWith({{Stat::Strength, 5}}), .itemClass = ItemClass::Potion});
        openInventory();

        const auto& party = m_app->find<HeroCards>();
        m_app->dragBetween(*pack().viewport(), firstCell(), party, party.rectOf(HeroId(1)).center());
        QCOMPARE(world().hero(HeroId(1)).effects.size(), 1);
        QCOMPARE(pack().count(), 0);
    }

    void timeStandsWhileTheInventoryIsOpen()
    {
        Map& map = m_adventure.maps.first();
        QVERIFY(drawSectors(map, std::array{Cell{1, 0}}) && placeDoor(map, map.start));
        openInventory();
        m_app->press(Qt::Key_I);
        m_app->press(Qt::Key_Space);
        const LiveGame& game = m_app->find<PlayView>().game();
        QVERIFY(game.isRunning());

        m_app->press(Qt::Key_I);
        QVERIFY(!game.isRunning());
        m_app->click("close-sheet");
        QVERIFY(game.isRunning());
    }
};

KOSTKA_TEST(TestDungeonInventory);

} // namespace kostka::dungeon

#include "tst_DungeonInventory.moc"
