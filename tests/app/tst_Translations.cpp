#include "libgame/combat/commands/Verb.h"
#include "libgame/dungeon/content/Content.h"
#include "libgame/dungeon/formats/AdventureFile.h"
#include "libgame/dungeon/model/Map.h"
#include "tests/support/App.h"
#include "tests/support/Catalogue.h"
#include "tests/support/Registry.h"
#include "tests/support/TestFiles.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QDialog>
#include <QInputDialog>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QProcess>
#include <QRegularExpression>
#include <QTabBar>

namespace kostka::test {

class TestTranslations : public QObject
{
    Q_OBJECT

    static QStringList placeholdersIn(const QString& text)
    {
        QStringList found;
        for (const auto& match : QRegularExpression("%[0-9n]|&").globalMatch(text))
            found << match.captured();
        found.sort();
        return found;
    }

    /// Every word that the window's widgets and actions hold, shown or not.
    static QStringList wordsIn(const QWidget& window)
    {
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);

        QStringList words;
        for (const QObject* object : window.findChildren<QObject*>()) {
            for (const char* property : {"text", "title", "toolTip", "placeholderText", "currentText", "plainText"})
                words << object->property(property).toString();

            if (const auto* tabs = qobject_cast<const QTabBar*>(object)) {
                for (int i = 0; i < tabs->count(); ++i)
                    words << tabs->tabText(i);
            }
        }
        words.sort();
        words.removeDuplicates();
        return words;
    }

    static void visitEveryTab(App& app)
    {
        for (const char* name : {"battle.kbattle", "game.kszewc", "ambush.kcombat", "cellar.kdungeon"})
            app.window().openFiles({dataFile("version-1/") + name});
        app.click("play");
    }

private slots:
    void everyTextOfTheSourceIsTranslated_data()
    {
        QTest::addColumn<QString>("name");
        for (const char* code : {"cs", "pl", "nl", "en"})
            QTest::newRow(code) << QString("kostka_%1.ts").arg(code);
    }

    void everyTextOfTheSourceIsTranslated()
    {
        QFETCH(QString, name);
        const QString root = KOSTKA_SOURCE_DIR;
        const QTemporaryDir folder;
        const QString catalogue = written(folder.filePath(name), contentOf(root + "/translations/" + name));

        QStringList arguments{"-silent", "-no-obsolete",    "-extensions",     "cpp,h",       "-I",
                              root,      root + "/libgame", root + "/editors", root + "/app", KOSTKA_HELP_SECTIONS};
        if (name == "kostka_en.ts")
            arguments << "-pluralonly";
        QCOMPARE(QProcess::execute(KOSTKA_LUPDATE, arguments << "-ts" << catalogue), 0);

        const QList<CatalogueMessage> messages = messagesIn(catalogue);
        QVERIFY(!messages.isEmpty());
        for (const CatalogueMessage& message : messages) {
            const QString where = message.context + ": " + message.source;
            QVERIFY2(message.isFinished && !message.translations.isEmpty(), qPrintable(where));

            for (const QString& translation : message.translations)
                QVERIFY2(!translation.isEmpty() && placeholdersIn(translation) == placeholdersIn(message.source),
                         qPrintable(where));
        }
    }

    void theLanguageFollowsTheSystem()
    {
        QCOMPARE(Language::bestFor({"de-DE", "nl-BE", "en-GB"}), "nl");
        QCOMPARE(Language::bestFor({"cs-CZ"}), "cs");
        QCOMPARE(Language::bestFor({"ja-JP"}), "en");
    }

    void aTranslatorTriesANewLanguageWithoutABuild()
    {
        const Home home;
        QVERIFY(QDir().mkpath(Language::folderForTranslators()));
        const auto release = [&](const QByteArray& words) {
            const QString catalogue = written(
                home.file("kostka_de.ts"), "<TS version='2.1' language='de'><context><name>DungeonTab</name><message>"
                                           "<source>Dungeon</source><translation>" +
                                               words + "</translation></message></context></TS>");
            return QProcess::execute(KOSTKA_LRELEASE,
                                     {"-silent", catalogue, "-qm", Language::folderForTranslators() + "/kostka_de.qm"});
        };

        QCOMPARE(release("Verlies"), 0);
        App app;
        app.showTab("szewc");
        app.click("preferences");
        app.choose("language", "Deutsch");
        QTRY_VERIFY(wordsIn(app.window()).contains("Verlies"));
        QVERIFY(wordsIn(app.window()).contains("1,0"));

        QCOMPARE(release("Kerker"), 0);
        QTRY_VERIFY(wordsIn(app.window()).contains("Kerker"));
    }

    void pluralsFollowEachLanguagesRule()
    {
        Language language;
        const auto endings = [&](const char* code) {
            language.use(code);
            QStringList words;
            for (const int count : {0, 1, 2, 5, 12, 22, 101})
                words << QCoreApplication::translate("Combat", "%n round(s) left", nullptr, count)
                             .section(QString::number(count), 1)
                             .simplified()
                             .section(u' ', 0, 0);
            return words.join(u' ');
        };

        QCOMPARE(endings("en"), "rounds round rounds rounds rounds rounds rounds");
        QCOMPARE(endings("cs"), "kol kolo kola kol kol kol kol");
        QCOMPARE(endings("pl"), "rund runda rundy rund rund rundy rund");
        QCOMPARE(endings("nl"), "rondes ronde rondes rondes rondes rondes rondes");
    }

    void aSwitchGivesTheSameWordsAsAStartInThatLanguage_data()
    {
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("entry");
        QTest::addColumn<QString>("aWord");
        QTest::newRow("cs") << "cs" << "Čeština" << "Bitva u Stalingradu";
        QTest::newRow("pl") << "pl" << "Polski" << "Piwnica strażnika";
        QTest::newRow("nl") << "nl" << "Nederlands" << "Volgende beurt";
    }

    void aSwitchGivesTheSameWordsAsAStartInThatLanguage()
    {
        QFETCH(QString, code);
        QFETCH(QString, entry);
        QFETCH(QString, aWord);

        QStringList switched;
        {
            const Home home;
            App app;
            visitEveryTab(app);
            app.click("preferences");
            app.choose("language", entry);
            QTRY_VERIFY(wordsIn(app.window()).contains(aWord));
            switched = wordsIn(app.window());
        }

        const Home home;
        Settings().setLanguage(code);
        App app;
        visitEveryTab(app);
        app.click("preferences");
        QCOMPARE(switched, wordsIn(app.window()));

        const QSize needed = app.window().minimumSizeHint();
        QVERIFY(needed.width() <= 1280 && needed.height() <= 680);
    }

    void ourNamesAreTranslatedInFormsButNotWhileTheyAreTyped()
    {
        const Home home;
        Settings().setLanguage("cs");
        App app;
        app.showTab("dungeon");
        app.click("library");
        const QString listed = app.find<QListWidget>("item-kinds").currentItem()->text();
        QCOMPARE(app.find<QLineEdit>("name").text(), listed);

        const auto untouched = app.state<dungeon::Adventure>().itemKinds;
        app.find<QLineEdit>("name").setFocus();
        app.type("x");
        app.press(Qt::Key_Backspace);
        QVERIFY(app.state<dungeon::Adventure>().itemKinds == untouched);

        app.fill("name", "Goblin king");
        QCOMPARE(app.find<QLineEdit>("name").text(), "Goblin king");
    }

    void theEditorSavesOurAdventureUnchanged()
    {
        const Home home;
        Settings().setLanguage("pl");
        App app;
        const QByteArray ours = contentOf(KOSTKA_SOURCE_DIR "/resources/adventures/dawn-bell.kdungeon");
        app.window().openFiles({written(home.file("ours.kdungeon"), ours)});
        app.click("library");
        app.saveAs(home.file("again.kdungeon"));
        QVERIFY(contentOf(home.file("again.kdungeon")) == ours);
    }

    void anAuthorTranslatesAnAdventureAndPlayFollowsTheLanguage()
    {
        const Home home;
        App app;
        dungeon::Adventure adventure = dungeon::sampleAdventure();
        adventure.translations = {};
        app.window().openFiles({written(home.file("mine.kdungeon"), dungeon::writeAdventure(adventure))});

        app.window().findChild<QAction*>("export-texts")->trigger();
        app.find<QInputDialog>().setTextValue("nl");
        QTest::keyClick(&app.find<QInputDialog>(), Qt::Key_Return);
        app.chooseFile(home.file("mine.ts"));
        QTRY_VERIFY(QFile::exists(home.file("mine.ts")));
        written(home.file("mine.ts"),
                contentOf(home.file("mine.ts")).replace("></translation>", ">Vertaald</translation>"));

        app.window().findChild<QAction*>("import-translation")->trigger();
        app.chooseFile(home.file("mine.ts"));
        QTRY_VERIFY(app.banner().contains("“nl”: 7 of 7"));

        app.click("play");
        app.click("messages");
        const auto log = [&] { return app.find<QPlainTextEdit>("log").toPlainText(); };
        QVERIFY(log().startsWith("The trapdoor"));
        app.window().settings().setLanguage("nl");
        QTRY_COMPARE(log(), "Vertaald");

        // Kostka has these very words in Czech, but this adventure has not.
        app.window().settings().setLanguage("cs");
        QTRY_VERIFY(log().startsWith("The trapdoor"));
    }

    void eachCommandOfTheTrackerIsOneWordOfItsOwn()
    {

        const Home home;
        App app;

        for (const QString& code : Language::available()) {
            app.window().settings().setLanguage(code);
            for (const combat::Word word : combat::allWords())
                QVERIFY2(!combat::localOf(word).contains(u' '), word.english.data());

            for (const combat::Verb& verb : combat::allVerbs()) {
                const QStringList spellings = QString::fromUtf8(verb.word.shortForms).split(u' ', Qt::SkipEmptyParts)
                                              << combat::englishOf(verb.word) << combat::localOf(verb.word);
                for (const QString& typed : spellings) {
                    const auto isMeant = [&](const combat::Verb& each) { return combat::spells(typed, each.word); };
                    QVERIFY2(std::ranges::count_if(combat::allVerbs(), isMeant) == 1, qPrintable(code + ": " + typed));
                }
            }
        }
    }
};

KOSTKA_TEST(TestTranslations);

} // namespace kostka::test

#include "tst_Translations.moc"
