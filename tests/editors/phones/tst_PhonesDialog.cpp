#include "editors/combat/ColumnDialog.h"
#include "editors/combat/phones/PhonesDialog.h"
#include "editors/combat/phones/server/QrCode.h"
#include "tests/support/Browser.h"
#include "tests/support/CombatApp.h"
#include "tests/support/Phone.h"
#include "tests/support/Registry.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QTreeWidget>

namespace kostka::test {

class TestPhonesDialog : public QObject
{
    Q_OBJECT

    static constexpr int patience = 60'000;

    static QString startServing(CombatApp& app)
    {
        app.click("phones");
        return app.find<QLineEdit>("phones-url").text();
    }

    static void closeDialog(CombatApp& app)
    {
        QTest::keyClick(&app.find("phones-dialog"), Qt::Key_Escape);
        app.activate();
    }

    /// Whether the widget shows that code, whole and at some scale.
    static bool showsCodeOf(QWidget& widget, const QString& url)
    {
        const QImage shown = widget.grab().toImage().convertToFormat(QImage::Format_RGB32);
        const QImage code = combat::qrCodeOf(url);
        QRect dark;
        for (int y = 0; y < shown.height(); ++y) {
            for (int x = 0; x < shown.width(); ++x)
                dark |= shown.pixel(x, y) == qRgb(0, 0, 0) ? QRect(x, y, 1, 1) : QRect();
        }
        const QImage modules = code.copy(code.rect().adjusted(4, 4, -4, -4));
        return dark.width() >= 6 * modules.width() && shown.copy(dark).scaled(modules.size()) == modules;
    }

private slots:
    void theGameMasterRunsTheServer()
    {
        const Home home;
        CombatApp app;
        app.command("add Ann hp 20 pc; add Bob hp 20 pc");
        QVERIFY(!app.window().findChild<combat::PhonesDialog*>());

        const QString url = startServing(app);
        QVERIFY(showsCodeOf(app.find("qr-code"), url));
        QTest::keyClick(&app.find<QCheckBox>("code-on-player-window"), Qt::Key_Space);
        QVERIFY(showsCodeOf(app.find("player-window"), url));

        const Phone phone(url);
        phone.post("claim?name=Ann");
        auto& claims = app.find<QTreeWidget>("claims");
        QTreeWidgetItem* ann = nullptr;
        QTRY_COMPARE((ann = claims.findItems("Ann", Qt::MatchExactly).first())->text(1), "127.0.0.1");
        app.clickRow("claims", claims.indexOfTopLevelItem(ann));
        app.click("release");
        QVERIFY(phone.get("view")["own"].toObject().isEmpty());

        app.click("renew-key");
        const QString renewed = app.find<QLineEdit>("phones-url").text();
        QCOMPARE(phone.get("state").status, 404);
        QVERIFY(showsCodeOf(app.find("player-window"), renewed));

        closeDialog(app);
        QVERIFY(!app.window().findChild<QWidget*>("large-qr-code"));
        QCOMPARE(Phone(renewed).get("state").status, 200);
        QCOMPARE(startServing(app), renewed);
        app.click("stop-phones");
        QCOMPARE(Phone(renewed).get("state").status, 0);
        QVERIFY(!app.window().findChild<QAction*>("phones")->isChecked());
    }

    void itListensOnlyWhereItIsTold()
    {
        const Home home;
        CombatApp app;
        qputenv(combat::PhonesDialog::addressVariable, "nowhere");
        QCOMPARE(startServing(app), "");
        QVERIFY(app.label("phones-advice").contains("“nowhere” is not an address"));
        closeDialog(app);

        qputenv(combat::PhonesDialog::addressVariable, "127.0.0.1:0, 127.0.0.2:0");
        const Phone first(startServing(app));
        app.choose("phones-network", "127.0.0.2");
        const QString url = app.find<QLineEdit>("phones-url").text();
        QVERIFY(url.startsWith("http://127.0.0.2:"));
        QCOMPARE(first.get("state").status, 0);
        QCOMPARE(Phone(url).get("state").status, 200);
    }

    void aPlayersRollIsAnOrdinaryStep()
    {
        const Home home;
        CombatApp app;
        app.command("add Ann hp 20 pc; add Orc hp 9 init 30");
        const Phone phone(startServing(app));
        closeDialog(app);
        phone.post("claim?name=Ann");
        phone.post("roll?asked=initiative&number=3");
        QCOMPARE(app.statusBar(), "Ann, by phone: change of initiative.");
        app.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(phone.get("view")["own"]["asked"][0]["key"], "initiative");

        // The column that asks the game master for the rolls fills as they come.
        app.click("next");
        phone.post("roll?asked=initiative&number=31");
        auto* field = app.find<combat::ColumnDialog>().findChild<QLineEdit*>();
        QCOMPARE(field->text(), "31");
        QTest::keyClick(field, Qt::Key_Return);
        QCOMPARE(phone.get("state")["active"], "Ann");
    }

    void aPlayerPlaysInChromium()
    {
        if (Browser::program().isEmpty())
            QSKIP("Chromium is not on the PATH.");

        const Home home;
        CombatApp app;
        const QString markup = "<img src=x onerror=alert(1)>";
        app.command("add Ann hp 20 pc; add Bob hp 20 init 5 pc; add \"" + markup +
                    "\" hp 9 init 10; add Stalker hp 9 init 1 hidden; map 12 8; place Ann 2 2; place Bob 1 6");
        const QString url = startServing(app);
        app.choose("token-freedom", "On their turn");
        closeDialog(app);

        Browser phone("cs-CZ,cs");
        phone.open(url);
        phone.tap("#characters button");
        phone.tap("#number");
        QCOMPARE(phone.textOf("#me, #ask-title"), "Ann|Hoď si na iniciativu");
        phone.type("17");
        phone.tap("#send");
        QTRY_COMPARE_WITH_TIMEOUT(app.named("Ann").initiative, 17, patience);

        app.click("next");
        QTRY_COMPARE_WITH_TIMEOUT(phone.textOf("#turn"), "Jsi na tahu!", patience);
        QCOMPARE(phone.textOf("#order .name"), "Ann|" + markup + "|Bob");
        phone.tap(".token.mine", 2);
        phone.tap("#move");
        QTRY_COMPARE_WITH_TIMEOUT(app.named("Ann").square, QPoint(4, 2), patience);

        app.click("next");
        QTRY_COMPARE_WITH_TIMEOUT(phone.textOf("#turn, #order .acting .name, #tap"), markup + u'|' + markup, patience);
        QVERIFY(phone.evaluate("document.documentElement.scrollWidth <= 375").toBool());

        // Asleep and off the network, it misses a turn and a save, and catches up.
        const auto setOffline = [&](bool isOffline) {
            phone.call("Network.emulateNetworkConditions",
                       {{"offline", isOffline}, {"latency", 0}, {"downloadThroughput", -1}, {"uploadThroughput", -1}});
        };
        phone.call("Network.enable");
        setOffline(true);
        app.command("next; saves dex 15 Ann 8 fire");
        QTRY_VERIFY_WITH_TIMEOUT(!phone.textOf("#trouble").isEmpty(), patience);
        setOffline(false);
        QTRY_COMPARE_WITH_TIMEOUT(phone.textOf("#turn, #trouble, #ask-title"), "Bob|Záchranný hod: Obratnost",
                                  patience);

        phone.open(url);
        phone.tap("#number");
        phone.type("15");
        phone.tap("#send");
        QTRY_COMPARE_WITH_TIMEOUT(app.named("Ann").hitPoints, 16, patience);

        app.click("phones");
        app.click("renew-key");
        QTRY_VERIFY_WITH_TIMEOUT(phone.textOf("#trouble").startsWith("Tato adresa"), patience);
        QCOMPARE(phone.complaints(), QStringList());
    }
};

KOSTKA_TEST(TestPhonesDialog);

} // namespace kostka::test

#include "tst_PhonesDialog.moc"
