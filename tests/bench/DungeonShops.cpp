// Times the player's shop and book when they are very large. docs/benchmarks.md has the method.

#include "libgame/dungeon/content/Content.h"
#include "libgame/dungeon/edit/Contents.h"
#include "libgame/dungeon/edit/Editing.h"
#include "libgame/dungeon/edit/library/Library.h"
#include "libgame/dungeon/edit/library/ShopsAndBooks.h"
#include "tests/bench/Benchmarks.h"
#include "tests/bench/Timings.h"
#include "tests/support/DungeonApp.h"

#include <QApplication>

namespace kostka::dungeon::shopBench {

namespace {

constexpr int wareCount = 500;
constexpr int pageCount = 1000;
constexpr int repeats = 50;

/// The party faces the shop, and has the book on its right.
Adventure largeShopAndBook()
{
    Adventure adventure = blankAdventure();
    const Place start = adventure.maps.constFirst().start;
    const QList<ItemKind>& kinds = starters().itemKinds;

    Shop shop = newShop(adventure);
    for (int i = 0; i < wareCount; ++i) {
        const ItemKind& kind = kinds[i % kinds.size()];
        shop.wares.append({addItemKind(adventure, {.name = kind.name, .price = 10, .picture = kind.picture}), repeats});
    }
    placeItem(adventure.maps.first(), start, addItemKind(adventure, {.itemClass = ItemClass::Money, .price = 9999}));
    std::ignore = placeShop(adventure, MapId(), start, addShop(adventure, shop));

    const BookPage page{"A heading", QString("Some words on a page. ").repeated(100), "sword"};
    const BookId book = addBook(adventure, {.pages = QList<BookPage>(pageCount, page)});
    std::ignore = placeBook(adventure, MapId(), {start.sector, turned(start.direction, 1)}, book);
    return adventure;
}

void start(int argc, char** argv)
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    const test::Home home;
    test::DungeonApp app;
    app.openDungeon(home, largeShopAndBook());
    app.press(Qt::Key_F5);
    app.press(Qt::Key_G);

    bench::Timings timings;
    const auto visit = [&](const char* opening, const char* step, Qt::Key key) {
        for (int i = 0; i < repeats; ++i) {
            timings.time(opening, [&] { app.press(Qt::Key_Space); });
            timings.time(step, [&] { app.press(key); });
            app.press(Qt::Key_Escape);
        }
    };
    visit("Opening the shop", "Buying", Qt::Key_Return);
    app.press(Qt::Key_Right);
    visit("Opening the book", "Turning a page", Qt::Key_Right);
    timings.print();
}

const bool isEnlisted = bench::enlist("dungeon-shops", start);

} // namespace

} // namespace kostka::dungeon::shopBench
