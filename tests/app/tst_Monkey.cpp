#include "app/desktop/Tab.h"
#include "libgame/core/Random.h"
#include "tests/support/Registry.h"
#include "tests/support/Rounds.h"
#include "tests/support/Tour.h"

#include <QApplication>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenu>
#include <QRegularExpression>
#include <QScopedValueRollback>
#include <QTabWidget>
#include <QThread>
#include <QWindow>

namespace kostka::test {

/// Works the real window at random. It acts from a timer, because a menu does not return while it is open.
class Monkey : public QObject
{
public:
    Monkey(App& app, const Home& home, Random random)
        : m_app(app)
        , m_home(home)
        , m_random(random)
    {}

    int tabsSeen() const { return int(m_tabsSeen.size()); }

    void run(int acts)
    {
        m_acts = acts;
        QTimer::singleShot(0, this, &Monkey::act);
        m_loop.exec();
    }

private:
    template <class List>
    auto oneOf(const List& list)
    {
        return list[m_random.below(int(std::size(list)))];
    }

    static QWidget* popupOrDialog()
    {
        return QApplication::activePopupWidget() ? QApplication::activePopupWidget()
                                                 : QApplication::activeModalWidget();
    }

    void act()
    {
        QWidget* front = popupOrDialog();
        if (m_acted == m_acts && !front && m_busyLevel == 0) {
            m_loop.quit();
            return;
        }

        // Qt Test lets events through in the middle of a click. That is no time for another, unless a menu has opened.
        QTimer::singleShot(0, this, &Monkey::act);
        if (m_busyLevel == thread()->loopLevel())
            return;
        const QScopedValueRollback busy(m_busyLevel, thread()->loopLevel());

        if (m_acted == m_acts) {
            if (front)
                front->close();
            return;
        }

        ++m_acted;
        if (auto* dialog = qobject_cast<QFileDialog*>(front))
            answer(*dialog);
        else if (front && m_random.below(12) == 0)
            front->close();
        else
            actIn(front ? *front : m_app.window());
    }

    /// It must not be let loose on the disk.
    void answer(QFileDialog& dialog)
    {
        const QString suffix = dialog.defaultSuffix().isEmpty()
                                   ? oneOf(QStringList{"kszewc", "kbattle", "kdungeon", "kcombat"})
                                   : dialog.defaultSuffix();
        const QString path = m_home.file("monkey." + suffix);
        if (dialog.acceptMode() == QFileDialog::AcceptSave)
            QFile::remove(path);
        else if (!QFile::exists(path)) {
            dialog.reject();
            return;
        }
        dialog.findChild<QLineEdit*>("fileNameEdit")->setText(path);
        static_cast<QDialog&>(dialog).accept();
    }

    void actIn(QWidget& window)
    {
        m_app.window().show();
        m_tabsSeen.insert(m_app.tabKey());
        if (!qobject_cast<QMenu*>(&window) && !window.isActiveWindow())
            window.activateWindow();

        const int roll = m_random.below(1000);
        if (roll < 2)
            m_app.window().settings().setLanguage(oneOf(Language::available()));
        else if (roll < 12)
            press(window, Qt::Key(Qt::Key_1 + m_random.below(4)), Qt::ControlModifier);
        else if (roll < 60)
            press(window, m_random.below(3) == 0 ? Qt::Key_Y : Qt::Key_Z, Qt::ControlModifier);
        else if (roll < 420)
            pressAnyKey(window);
        else
            useMouse(window);
    }

    /// Unlike keyClick(), this outlives a window that the key has closed.
    static void press(QWidget& window, Qt::Key key, Qt::KeyboardModifiers modifiers)
    {
        const QPointer<QWindow> handle = window.windowHandle();
        const bool types = key < Qt::Key_Escape && !modifiers.testFlag(Qt::ControlModifier);

        for (const bool isDown : {true, false}) {
            if (handle)
                QTest::simulateEvent(handle, isDown, key, modifiers, types ? QChar(int(key)).toLower() : QString(),
                                     false);
        }
    }

    void pressAnyKey(QWidget& window)
    {
        using namespace Qt;
        static constexpr std::array common{Key_Up,     Key_Down,     Key_Left,   Key_Right,  Key_Space,
                                           Key_Return, Key_Tab,      Key_Escape, Key_Delete, Key_Backspace,
                                           Key_PageUp, Key_PageDown, Key_Home,   Key_End,    Key_Slash};

        const std::array keys{oneOf(common), oneOf(common), Key(Key_A + m_random.below(26)),
                              Key(Key_0 + m_random.below(10)), Key(Key_F1 + m_random.below(12))};
        const Key key = oneOf(keys);
        press(window, key,
              oneOf(std::array{NoModifier, NoModifier, NoModifier, NoModifier, ShiftModifier, ControlModifier}));
    }

    /// Half of the time it aims at a widget, so that small buttons get their share.
    QPoint randomPointIn(QWidget& window)
    {
        QList<QWidget*> targets = shownIn(window);
        targets.removeIf(
            [](const QWidget* widget) { return widget->size().isEmpty() || widget->visibleRegion().isEmpty(); });

        const QWidget* target = targets.isEmpty() || m_random.below(2) == 0 ? &window : oneOf(targets);
        const int x = m_random.below(target->width());
        return target->mapTo(&window, QPoint(x, m_random.below(target->height())));
    }

    void useMouse(QWidget& window)
    {
        const QPointer<QWindow> handle = window.windowHandle();
        const QPoint point = randomPointIn(window);
        const QPoint nearby = point + QPoint{m_random.between(-90, 90), m_random.between(-90, 90)};

        const int roll = m_random.below(10);
        if (roll == 0) {
            QTest::mouseDClick(handle, Qt::LeftButton, {}, point);
        } else if (roll == 1) {
            QTest::mouseClick(handle, Qt::RightButton, {}, point);
        } else if (roll < 4 && window.rect().contains(nearby)) {
            QTest::mousePress(handle, Qt::LeftButton, {}, point);
            if (handle)
                QTest::mouseMove(handle, nearby);
            if (handle)
                QTest::mouseRelease(handle, Qt::LeftButton, {}, nearby);
        } else {
            QTest::mouseClick(handle, Qt::LeftButton, {}, point);
        }
    }

    App& m_app;
    const Home& m_home;
    Random m_random;
    QEventLoop m_loop;
    int m_acts = 0;
    int m_acted = 0;
    int m_busyLevel = 0; ///< of the event loop in which an act is under way
    QSet<QString> m_tabsSeen;
};

class TestMonkey : public QObject
{
    Q_OBJECT

private slots:
    void theWindowOutlivesAMonkeyAndWhatItLeavesReopens()
    {
        const int acts = roundsOfTest(600, 2'000);
        QTest::failOnWarning(QRegularExpression("Ambiguous shortcut"));
        const Home home;
        {
            App app;
            Monkey monkey(app, home, Random(seedOfTest()));
            monkey.run(acts);
            QVERIFY(monkey.tabsSeen() > 1);

            // It seldom gets as far as these by itself, and then leaves them soon.
            for (const char* action : {"play", "table"}) {
                for (int visit = 0; visit < 5; ++visit) {
                    app.showTab("dungeon");
                    app.window().findChild<Tab*>("dungeon")->findChild<QAction*>("own-adventure")->trigger();
                    app.click(action);
                    Monkey(app, home, Random(seedOfTest() + quint64(visit))).run(acts / 30);
                }
            }

            app.window().close();
        }

        App app;
        for (const QString& key : tabKeys()) {
            app.showTab(key);
            QCOMPARE(app.banner(), "");
        }

        app.showTab("dungeon");
        app.activate();
        app.press(Qt::Key_Escape);
        for (const char* action : {"continue", "table"}) {
            app.click(action);
            app.press(Qt::Key_F9);
            app.press(Qt::Key_Escape);
            QCOMPARE(app.banner(), "");
        }
    }
};

KOSTKA_TEST(TestMonkey);

} // namespace kostka::test

#include "tst_Monkey.moc"
