#include "editors/combat/bestiary/BestiaryPanel.h"
#include "libgame/combat/bestiary/CreatureSearch.h"
#include "libgame/combat/creature/DiceInText.h"
#include "libgame/combat/creature/StarterWords.h"
#include "libgame/combat/creature/Starters.h"
#include "tests/support/App.h"
#include "tests/support/Catalogue.h"
#include "tests/support/Fight.h"
#include "tests/support/Registry.h"

#include <QTextBrowser>
#include <QTranslator>

namespace kostka::combat {

/// The starter creatures and the examples of commands, in each language.
class TestTrackerLanguages : public QObject
{
    Q_OBJECT

    /// Notes what is looked up, and translates nothing.
    class Eavesdropper : public QTranslator
    {
    public:
        mutable QSet<QString> heard;

        bool isEmpty() const override { return false; }

        QString translate(const char* context, const char* source, const char* /*comment*/, int /*n*/) const override
        {
            if (QByteArrayView(context) == "Starters")
                heard << source;
            return {};
        }
    };

    static QStringList diceOf(const Creature& creature)
    {
        QStringList found;
        for (const Feature& feature : creature.features) {
            for (const DiceInText& each : findDice(feature.text))
                found << each.dice.toString() + u' ' + keyOf(each.type);
        }
        return found;
    }

private slots:
    void theCatalogueHasEveryTermOfTheStartersAndNoOther()
    {
        Eavesdropper eavesdropper;
        QCoreApplication::installTranslator(&eavesdropper);
        for (const Creature& starter : starterCreatures())
            QVERIFY2(inUsersLanguage(starter) == starter, qPrintable(starter.name));

        for (const test::CatalogueMessage& message : test::messagesIn(KOSTKA_SOURCE_DIR "/translations/kostka_cs.ts")) {
            if (message.context == "Starters")
                QVERIFY2(eavesdropper.heard.remove(message.source), qPrintable(message.source));
        }
        QCOMPARE(eavesdropper.heard.values(), QStringList());
    }

    void aStarterRollsTheSameDiceInEveryLanguage()
    {
        const test::Home home;
        test::App app;

        for (const QString& code : Language::available()) {
            app.window().settings().setLanguage(code);
            for (const Creature& starter : starterCreatures())
                QCOMPARE(diceOf(inUsersLanguage(starter)), diceOf(starter));
        }
    }

    void aStarterIsFoundAndFoughtUnderItsTranslatedName()
    {
        const test::Home home;
        test::App app;
        app.showTab("combat");
        app.window().settings().setLanguage("cs");
        QCoreApplication::processEvents();
        QTRY_VERIFY(!app.find<BestiaryPanel>().isBusy());

        app.fill("search", "pekelny pes 2");
        app.press(Qt::Key_Return);
        const Encounter& fight = app.state<Table>().fight;
        QCOMPARE(fight.nameOf(fight.order().first()), "Pekelný pes 1");
        QCOMPARE(fight.creatureOf(fight.order().first()).name, "Hell Hound");

        const QString statBlock = app.find<QTextBrowser>("stat-block").toPlainText();
        QVERIFY2(statBlock.contains("Ohnivý dech (obnovení 5-6). SO 12 OBR, 6d6 oheň"), qPrintable(statBlock));

        test::Fight typed(Rules::Fifth2014, starterCreatures());
        typed.run("add vlk init 3; add orc init 2; add pekelny init 1; use pek ohnivy dech");
        QCOMPARE(typed.order(), "Vlk, Orc, Pekelný pes");
        QCOMPARE(typed.encounter().log[3].text().toString().section(u' ', -2), "Ohnivý dech.");
        typed.run("effect poisoned on vlk");
        QCOMPARE(typed.effectsOn("Vlk"), "Poisoned");
        VERIFY_REFUSED(typed.tryTo("add obri"), "Obří krysa, Obří pavouk");

        const QList<Creature> starters = starterCreatures();
        QCOMPARE(starters[CreatureSearch(starters).find("wolf").indexes.first()].name, "Wolf");

        Creature edited = starters.first();
        edited.speed = "30 ft.; fly 60 ft.";
        QCOMPARE(inUsersLanguage(edited).speed, edited.speed);

        const Creature imported{.name = "Wolf", .features = {{FeatureKind::Action, "Bite", "Melee Weapon Attack"}}};
        QVERIFY(inUsersLanguage(imported) == imported);
    }

    void aTranslatedExampleDoesWhatTheEnglishOneDoes()
    {
        const test::Home home;
        test::App app;

        test::Fight before(Rules::Fifth2014, starterCreatures());
        before.run("add Ann hp 20 init 20 pc; add goblin x2 init 5; add adult red init 9; set adult name Dragon drak "
                   "smok draak; start");
        const Text madeInEnglish = localExampleOf(commandHelp().front());

        for (const QString& code : Language::available()) {
            app.window().settings().setLanguage(code);
            QCOMPARE(madeInEnglish.toString() == commandHelp().front().example, code == "en");

            for (const CommandHelp& help : commandHelp()) {
                const QString example = localExampleOf(help).toString();
                const auto english = parseRequest(help.example, before.context());
                const auto local = parseRequest(example, before.context());
                QVERIFY2(english.has_value() == local.has_value(), qPrintable(example));

                const auto outcome = [&](const Result<Request>& request) {
                    const auto* command = request ? std::get_if<TableCommand>(&*request) : nullptr;
                    return command ? after(before.table, *command).value_or(before.table) : before.table;
                };
                QVERIFY2(outcome(english) == outcome(local), qPrintable(example));
            }
        }
    }
};

KOSTKA_TEST(TestTrackerLanguages);

} // namespace kostka::combat

#include "tst_TrackerLanguages.moc"
