#include "libgame/dungeon/analysis/Problems.h"
#include "libgame/dungeon/analysis/References.h"
#include "libgame/dungeon/edit/Copying.h"
#include "libgame/dungeon/edit/library/ShopsAndBooks.h"
#include "libgame/dungeon/formats/AdventureFile.h"
#include "libgame/dungeon/formats/skeldal/SkeldalFiles.h"
#include "libgame/dungeon/wording/AdventureTexts.h"
#include "tests/support/Registry.h"
#include "tests/support/dungeon/Corridor.h"

#include <QTemporaryDir>
#include <QTest>

namespace kostka::dungeon {

class TestShopsAndBooksInEditing : public QObject, private Corridor
{
    Q_OBJECT

    QStringList problemKeys()
    {
        QStringList keys;
        for (const Problem& problem : findProblems(adventure))
            keys << problem.key;
        return keys;
    }

private slots:
    void init()
    {
        rebuild();
        addItemKind(adventure, {.name = "Rock"});
        const ItemId sword = addItemKind(adventure, {.name = "Sword", .price = 50});
        const Shop smithy{.name = "Smithy", .keeper = "Hana", .greeting = "Welcome!", .wares = {{sword, 2}}};
        QVERIFY(placeShop(adventure, MapId(), at(2, North), addShop(adventure, smithy)));
        const BookId diary = addBook(adventure, {.title = "Diary", .pages = {{"Monday", "Rain."}}});
        placeItem(map(), at(2), itemOfBook(adventure, diary));
        placeJournalEntry(map(), at(2, South), addQuest(adventure, {.name = "The Well", .summary = "Mend it."}));
    }

    void theyAreSavedAndFoundForTranslation()
    {
        QVERIFY(readAdventure(writeAdventure(adventure)).value() == adventure);

        const QStringList texts = textsIn(adventure);
        for (const char* words : {"Smithy", "Hana", "Welcome!", "Diary", "Monday", "Rain.", "The Well", "Mend it."})
            QVERIFY2(texts.contains(words), words);
    }

    void twoWithOneNumberAreRefused()
    {
        adventure.books.append(Book(adventure.books.first()));
        const auto read = readAdventure(writeAdventure(adventure));
        QVERIFY(!read && read.error().message().contains("books[1]"));
    }

    void placingASecondShopOnAWallReplacesTheFirst()
    {
        const ShopId other = addShop(adventure, newShop(adventure));
        QVERIFY(placeShop(adventure, MapId(), at(2, North), other));
        QVERIFY(map().side(at(2, North)).program == (Program{{op::OpenShop{other.value}, Trigger::Touched}}));

        const Adventure before = adventure;
        QVERIFY(!placeShop(adventure, MapId(), at(2, East), other) && adventure == before);
    }

    void pastingBringsThemAlongOnce()
    {
        Adventure other = blankAdventure();
        addShop(other, {.name = "Inn"});
        addBook(other, {.title = "Menu"});
        addQuest(other, {.name = "Supper"});
        for (const int row : {3, 6})
            QVERIFY(
                pasteSectors(other, MapId(), {adventure, MapId(), {SectorId(2)}}, {{0, row}}, PasteTarget::Elsewhere));

        QVERIFY(other.shops.size() == 2 && other.books.size() == 2 && other.quests.size() == 2);
        const Map& pasted = other.maps.first();
        const auto& opening = std::get<op::OpenShop>(pasted.side(at(2, North)).program.first().multiaction);
        QCOMPARE(other.itemKind(other.shop(ShopId(opening.shop))->wares.first().item)->name, "Sword");
        QCOMPARE(other.book(BookId(other.itemKind(pasted.piles.first().items.first().kind)->book))->title, "Diary");
        const auto& entry = std::get<op::AddToStory>(pasted.side(at(2, South)).program.first().multiaction);
        QCOMPARE(other.quest(QuestId(entry.quest))->name, "The Well");
    }

    void addedMapsBringEvenThoseThatNothingOpens()
    {
        addBook(adventure, {.title = "Draft"});
        Adventure other = blankAdventure();
        addMaps(other, adventure);
        QVERIFY(other.shops.size() == 1 && other.books.size() == 2 && other.quests.size() == 1);
    }

    void waresFollowTheRemovalOfAKindOfItem()
    {
        removeItemKind(adventure, ItemId(0));
        QCOMPARE(adventure.itemKind(adventure.shops.first().wares.first().item)->name, "Sword");
        removeItemKind(adventure, ItemId(0));
        QVERIFY(adventure.shops.first().wares.isEmpty());
    }

    void whatIsRemovedIsNamedByNothing()
    {
        removeShop(adventure, ShopId(1));
        removeBook(adventure, BookId(1));
        removeQuest(adventure, QuestId(1));
        QCOMPARE(adventure.itemKinds.last().book, 0);
        QCOMPARE(problemKeys(), QStringList{"no-target"});
    }

    void findReferencesLeadsToWhatNamesThem()
    {
        const auto sentenceAbout = [this](const Subject& subject) {
            const std::vector<Reference> found = findReferences(adventure, MapId(), subject);
            return found.size() == 1 ? found.front().text.toString() : QString();
        };
        QCOMPARE(sentenceAbout(ShopId(1)), "Open a shop");
        QCOMPARE(sentenceAbout(QuestId(1)), "Write in the journal");
        QCOMPARE(sentenceAbout(BookId(1)), "The item “Diary” opens it");
        QCOMPARE(sentenceAbout(ItemId(1)), "The shop “Smithy” deals in it");
    }

    void aNewOneDoesNotTakeANumberThatAnImportedLineNames()
    {
        line(at(3, North), op::OpenShop{2});
        QCOMPARE(addShop(adventure, newShop(adventure)).value, 3);
    }

    void theCheckerFindsWhatIsMissingUnusedOrUnpriced()
    {
        QCOMPARE(problemKeys(), QStringList());

        line(at(3, North), op::WriteInBook{.paragraph = 5});
        addQuest(adventure, newQuest(adventure));
        adventure.shops.first().wares << Ware{ItemId(0)} << Ware{ItemId(9)};
        QCOMPARE(problemKeys(), (QStringList{"missing-item", "missing-book", "unused-quest", "no-price"}));
    }

    void theSkeldalExportSaysThatTheyAreLeftOut()
    {
        const QTemporaryDir folder;
        const QString losses = joined(exportSkeldal(adventure, folder.filePath("TOWN.MAP")).value(), " ").toString();
        QVERIFY(losses.contains("Smithy") && losses.contains("Diary") && losses.contains("The Well"));
    }
};

KOSTKA_TEST(TestShopsAndBooksInEditing);

} // namespace kostka::dungeon

#include "tst_ShopsAndBooksInEditing.moc"
