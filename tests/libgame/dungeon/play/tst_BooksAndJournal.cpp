#include "libgame/dungeon/edit/library/ShopsAndBooks.h"
#include "libgame/dungeon/play/SavedGame.h"
#include "tests/support/Registry.h"
#include "tests/support/dungeon/Corridor.h"

#include <QTest>

namespace kostka::dungeon {

class TestBooksAndJournal : public QObject, private Corridor
{
    Q_OBJECT

    BookId m_diary;
    QuestId m_quest;

    QString entriesOf(QuestId quest) { return joined(storyOf(world(), quest), "|").toString(); }

private slots:
    void init()
    {
        rebuild();
        m_diary = addBook(adventure, {.title = "Diary", .pages = {{"Monday", "Rain."}}});
        m_quest = addQuest(adventure, {.name = "The Well", .summary = "Find out why it is dry."});
    }

    void aBookOnAWallOpensAtATouchAndCanBeReadAgainAnywhere()
    {
        QVERIFY(placeBook(adventure, MapId(), at(1, North), m_diary));
        QCOMPARE(attempt("read #1").error().message(), "You have not found that book.");

        play("turn-left, touch");
        QVERIFY(world().book == m_diary);
        play("touch, turn-right, forward");
        QVERIFY(!world().book && world().booksRead == QList{m_diary});

        play("read diary");
        QVERIFY(world().book == m_diary);
        play("close");
        QVERIFY(!world().book && !attempt("close"));
    }

    void anItemOpensItsBookAndStaysInThePack()
    {
        const ItemId item = itemOfBook(adventure, m_diary);
        QVERIFY(itemOfBook(adventure, m_diary) == item);
        placeItem(map(), at(1), item);

        play("take, use diary");
        QVERIFY(world().book == m_diary && world().pack.contains(item));
    }

    void aBookThatEndsTheGameCanStillBeShut()
    {
        line(at(1, East), op::WriteInBook{.paragraph = m_diary.value});
        line(at(1, East), op::EndGame());

        play("touch");
        QVERIFY(world().finished && world().book);
        play("close");
        QVERIFY(!world().book);
    }

    void aQuestBeginsGainsEntriesAndIsCompletedOnce()
    {
        placeJournalEntry(map(), at(1, East), m_quest);
        line(at(2, East), op::AddToStory{text("A rope leads down."), m_quest.value}, Trigger::Passed);
        line(at(2, East), op::AddToStory{text("Nice weather.")}, Trigger::Passed);
        line(at(3, East), op::AddToStory{text("Water!"), m_quest.value, true}, Trigger::Passed);
        QVERIFY(questsOf(world()).isEmpty());

        play("forward");
        QVERIFY(questsOf(world()) == QList{m_quest} && entriesOf(m_quest).isEmpty() && !isCompleted(world(), m_quest));

        play("forward, forward, back, back, back, forward, forward, forward");
        QVERIFY(isCompleted(world(), m_quest));
        QCOMPARE(entriesOf(m_quest), "A rope leads down.|Water!");
        QCOMPARE(entriesOf({}), "Nice weather.");
        QCOMPARE(log().count("New quest: The Well."), 1);
        QCOMPARE(log().count("Quest completed: The Well."), 1);
    }

    void whatDoesNotExistIsPassedOver()
    {
        line(at(1, East), op::OpenShop{7});
        line(at(1, East), op::WriteInBook{"KNIHA.TXT", 7});
        line(at(1, East), op::AddToStory{text("We came."), 7, true});

        play("touch");
        QVERIFY(!world().shop && !world().book && questsOf(world()).isEmpty());
        QCOMPARE(entriesOf({}), "We came.");
    }

    void aSavedGameHoldsTheJournalAndChecksIt()
    {
        line(at(1, East), op::WriteInBook{.paragraph = m_diary.value});
        line(at(1, East), op::AddToStory{text("Water!"), m_quest.value, true});
        play("touch");
        QVERIFY(readSavedGame(writeSavedGame(world())).value().world() == world());

        const auto refuses = [this](const char* field, const std::function<void(World&)>& damage) {
            World damaged = world();
            damage(damaged);
            const auto loaded = readSavedGame(writeSavedGame(damaged));
            return !loaded && loaded.error().message().contains(field);
        };
        QVERIFY(refuses("story", [](World& each) { each.adventure.quests.clear(); }));
        QVERIFY(refuses("books_read", [](World& each) { each.adventure.books.clear(); }));
        QVERIFY(refuses("book", [](World& each) { each.booksRead.clear(); }));
    }
};

KOSTKA_TEST(TestBooksAndJournal);

} // namespace kostka::dungeon

#include "tst_BooksAndJournal.moc"
