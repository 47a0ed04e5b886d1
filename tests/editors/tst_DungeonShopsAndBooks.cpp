#include "editors/dungeon/play/PlayView.h"
#include "libgame/dungeon/edit/Contents.h"
#include "libgame/dungeon/edit/Editing.h"
#include "libgame/dungeon/edit/library/Library.h"
#include "libgame/dungeon/edit/library/ShopsAndBooks.h"
#include "tests/support/DungeonApp.h"
#include "tests/support/Registry.h"

#include <QTreeWidget>

namespace kostka::dungeon {

class TestDungeonShopsAndBooks : public QObject
{
    Q_OBJECT

    using enum Direction;

    std::optional<test::Home> m_home;
    std::optional<test::DungeonApp> m_app;
    Adventure m_adventure;

    Map& map() { return m_adventure.maps.first(); }
    static Place at(int x, Direction direction = East) { return {SectorId(x + 1), direction}; }
    const World& world() { return m_app->find<PlayView>().world(); }
    QString pagesShown() { return m_app->find("book-view").accessibleDescription(); }
    bool isShown(const char* sheet) { return m_app->window().findChild<QWidget*>(sheet)->isVisible(); }

    void press(std::initializer_list<Qt::Key> keys)
    {
        for (const Qt::Key key : keys)
            m_app->press(key);
    }

    void play()
    {
        m_app->openDungeon(*m_home, m_adventure);
        m_app->press(Qt::Key_F5);
    }

    QStringList wareRow(int row)
    {
        const QTreeWidgetItem& item = *m_app->find<QTreeWidget>("wares").topLevelItem(row);
        return {item.text(0), item.text(1), item.text(2), item.text(3)};
    }

private slots:
    /// A corridor of three runs to the east, and the party faces its north wall.
    void init()
    {
        m_home.emplace();
        m_app.emplace();
        m_adventure = blankAdventure();
        QVERIFY(drawSectors(map(), std::array{Cell{1, 0}, Cell{2, 0}}));
        map().start = at(0, North);
    }

    void cleanup() { m_app.reset(); }

    void aShopIsPlacedWithOneClickAndStockedFromTheLibrary()
    {
        m_app->openDungeon(*m_home, m_adventure);
        m_app->click("tool-shop");
        m_app->clickPlan({0.5, 0.1});
        m_app->turnTo("inspector", "Multiactions");
        m_app->click("edit-entry");

        m_app->type("Smithy");
        m_app->choose("add-ware", "Dagger");
        m_app->fill("price", "50");
        m_app->fill("stock", "3");
        QCOMPARE(wareRow(0), (QStringList{"Dagger", "3", "60", "40"}));
        m_app->choose("dealing", "Only sells it");
        QCOMPARE(wareRow(0).last(), "–");

        m_app->click("stop");
        QCOMPARE(m_app->problems(), QStringList());
        press({Qt::Key_F5, Qt::Key_Space});
        QCOMPARE(m_app->find("shop-sheet").accessibleName(), "Smithy");
        QCOMPARE(m_app->rowsOf("shop-wares"), QStringList{"Dagger × 3, 60"});
    }

    void aBookIsWrittenWithAPreviewAndLaidOnTheFloor()
    {
        m_app->openDungeon(*m_home, m_adventure);
        m_app->click("library");
        m_app->turnTo("library-tabs", "Books");
        m_app->click("add-kind");
        m_app->type("Diary");
        m_app->fill("text", "Rain.");
        m_app->click("add-page");
        m_app->type("Sunday");
        QCOMPARE(pagesShown(), "Sunday");

        m_app->click("part-up");
        QVERIFY(m_app->adventure().books.first().pages == (QList<BookPage>{{"Sunday"}, {{}, "Rain."}}));
        m_app->click("remove-part");
        QCOMPARE(pagesShown(), "Rain.");
        m_app->press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(m_app->adventure().books.first().pages.size(), 2);

        m_app->click("place-entry");
        m_app->clickPlan({0.45, 0.45});
        const ItemKind& lying = *m_app->adventure().itemKind(m_app->map().piles.value(0).items.value(0).kind);
        QVERIFY(lying.name == "Diary" && lying.book == 1);
    }

    void aJournalEntryIsPlacedOnAPassageAndReadInPlay()
    {
        m_app->openDungeon(*m_home, m_adventure);
        m_app->click("tool-journal");
        m_app->clickPlan({0.9, 0.5});
        m_app->turnTo("inspector", "Multiactions");
        m_app->fill("text", "The well is dry.");
        m_app->click("edit-entry");
        m_app->type("Water");

        m_app->click("stop");
        press({Qt::Key_F5, Qt::Key_J});
        QCOMPARE(pagesShown(), "Nothing is written here yet.");
        press({Qt::Key_J, Qt::Key_Right, Qt::Key_Up, Qt::Key_J});
        QCOMPARE(m_app->rowsOf("journal-list"), (QStringList{"Quests", "Water"}));
        QCOMPARE(pagesShown(), "Water\n• The well is dry.");
    }

    void thePlayerTradesByKeyboardAndByMouse()
    {
        const ItemId sword = addItemKind(m_adventure, {.name = "Sword", .price = 50});
        const ItemId bread = addItemKind(m_adventure, {.name = "Bread", .price = 5});
        placeItem(map(), at(0), addItemKind(m_adventure, {.itemClass = ItemClass::Money, .price = 70}));
        QVERIFY(placeShop(m_adventure, MapId(), at(0, North), addShop(m_adventure, {.wares = {{sword}, {bread, 1}}})));
        play();

        press({Qt::Key_G, Qt::Key_Space, Qt::Key_Return, Qt::Key_Return});
        QVERIFY(world().money == 10 && world().pack == QList{sword});
        m_app->clickRow("shop-wares", 1);
        m_app->click("trade");
        QCOMPARE(m_app->label("shop-purse"), "Your coins: 4");
        QCOMPARE(m_app->rowsOf("shop-wares"), QStringList{"Sword, 60"});

        press({Qt::Key_Tab, Qt::Key_Return});
        QVERIFY(world().money == 44 && world().pack == QList{bread});
        press({Qt::Key_Escape});
        QVERIFY(!world().shop && !isShown("shop-sheet"));
    }

    void aLongPageRunsOnAndLosesNoWord()
    {
        QStringList words;
        for (int i = 0; i < 900; ++i)
            words << QString("word%1").arg(i);
        const Book book{.pages = {{"First", words.join(u' '), "sword"}, {"Last"}}};
        QVERIFY(placeBook(m_adventure, MapId(), at(0, North), addBook(m_adventure, book)));
        play();

        QStringList spreads;
        for (press({Qt::Key_Space}); world().book && spreads.size() < 50; press({Qt::Key_Space}))
            spreads << pagesShown();
        QVERIFY(spreads.size() > 2);
        QCOMPARE(spreads.join(u' ').simplified(), "First " + words.join(u' ') + " Last");

        // The journal keeps it.
        press({Qt::Key_J});
        QVERIFY(pagesShown().startsWith("First"));
        press({Qt::Key_Right});
        QVERIFY(pagesShown().startsWith("word"));
        m_app->click("previous-page");
        QVERIFY(pagesShown().startsWith("First"));
    }

    void aBookThatEndsTheGameCanBeShut()
    {
        QVERIFY(placeBook(m_adventure, MapId(), at(0, North), addBook(m_adventure, {.pages = {{"The End"}}})));
        addLine(map(), at(0, North), {op::EndGame()});
        play();

        press({Qt::Key_Space});
        QVERIFY(world().finished && isShown("book-sheet"));
        press({Qt::Key_Escape});
        QVERIFY(!isShown("book-sheet"));
    }
};

KOSTKA_TEST(TestDungeonShopsAndBooks);

} // namespace kostka::dungeon

#include "tst_DungeonShopsAndBooks.moc"
