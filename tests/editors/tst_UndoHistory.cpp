#include "editors/common/ValueDocument.h"
#include "libgame/core/Limits.h"
#include "libgame/dungeon/edit/Editing.h"
#include "tests/support/DungeonApp.h"
#include "tests/support/Registry.h"

namespace kostka::test {

class TestUndoHistory : public QObject
{
    Q_OBJECT

    /// Holds a number that is not negative. A step takes a MiB for each unit of its change.
    struct Counter : ValueDocument<int>
    {
        Counter()
            : ValueDocument(0, read, write, memoryOfChange)
        {}

        static Result<int> read(const QByteArray& bytes)
        {
            return bytes.startsWith('-') ? fail(Text::verbatim("Negative.")) : Result<int>(bytes.toInt());
        }
        static QByteArray write(const int& number) { return QByteArray::number(number); }
        static qint64 memoryOfChange(const int& before, const int& after)
        {
            return std::abs(after - before) * limits::mebibyte;
        }

        void add(int more, const QString& key = {}) { commit(state() + more, {Text::verbatim("sum"), {}, key}); }

        int undoAll()
        {
            int steps = 0;
            for (; !undoText().isEmpty(); ++steps)
                undo();
            return steps;
        }
    };

private slots:
    void theOldestStepsMakeRoom()
    {
        Counter counter;
        for (int step = 0; step < 30; ++step)
            counter.add(35);

        QCOMPARE(counter.undoAll(), 7);
        QCOMPARE(counter.state(), 23 * 35);
        QVERIFY(counter.isModified());

        // What was undone gives its room back.
        for (int step = 0; step < 200; ++step)
            counter.add(1);
        QCOMPARE(counter.undoAll(), 200);
    }

    void theSavedStateIsStillKnownAfterOlderStepsAreGone()
    {
        Counter counter;
        counter.add(200);
        counter.setStatus("file", false);
        counter.add(100);

        QCOMPARE(counter.undoAll(), 1);
        QVERIFY(!counter.isModified());
    }

    void evenAHugeStepCanBeUndone()
    {
        Counter counter;
        counter.add(1000);
        counter.undo();
        QCOMPARE(counter.state(), 0);
    }

    void joinedStepsTakeTheRoomOfOne()
    {
        Counter counter;
        counter.add(1);
        for (int step = 0; step < 31; ++step)
            counter.add(step % 2 == 0 ? 100 : -100, "nudge");

        QCOMPARE(counter.undoAll(), 2);
        counter.redo();
        counter.redo();
        QCOMPARE(counter.state(), 101);
    }

    void whatWouldNotOpenAgainIsNotSaved()
    {
        Counter counter;
        counter.add(1);
        QCOMPARE(counter.checkedSnapshot()().value(), "1");
        counter.add(-2);
        VERIFY_REFUSED(counter.checkedSnapshot()(),
                       "Nothing was saved, because Kostka could not open the file again. Neg");
    }

    void nudgesOfSixtyThousandSectorsAreOneStep()
    {
        std::vector<dungeon::Cell> cells;
        cells.reserve(60'000);
        for (int i = 0; i < 60'000; ++i)
            cells.push_back({i % 250, i / 250});
        dungeon::Adventure hall = dungeon::blankAdventure();
        QVERIFY(dungeon::drawSectors(hall.maps.first(), cells));

        const Home home;
        DungeonApp app;
        app.openDungeon(home, hall);
        app.find("plan").setFocus();
        app.press(Qt::Key_A, Qt::ControlModifier);
        for (int press = 0; press < 3; ++press)
            app.press(Qt::Key_Right, Qt::ShiftModifier);
        QCOMPARE(app.map().sector(dungeon::SectorId(1)).cell.x, 3);

        app.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(app.adventure() == hall);
        QVERIFY(app.document().undoText().isEmpty());
    }
};

KOSTKA_TEST(TestUndoHistory);

} // namespace kostka::test

#include "tst_UndoHistory.moc"
