#include "editors/combat/bestiary/BestiaryPanel.h"
#include "libgame/combat/TableFile.h"
#include "libgame/combat/bestiary/CreatureSearch.h"
#include "libgame/combat/creature/Compendium.h"
#include "libgame/combat/creature/Sentences.h"
#include "tests/support/App.h"
#include "tests/support/Fight.h"
#include "tests/support/Registry.h"
#include "tests/support/TestFiles.h"

#include <QTextBrowser>

namespace kostka::combat {

/// The built-in creatures and the examples of commands, in each language.
class TestTrackerLanguages : public QObject
{
    Q_OBJECT

    static QStringList diceOf(const Creature& creature, Tongue tongue)
    {
        QStringList found;
        for (const Feature& feature : creature.features) {
            for (const Sentence sentence = sentenceOf(creature, feature, tongue); const SentencePart& part : sentence) {
                if (part.role == SentenceRole::Roll && !part.dice.isPlainNumber())
                    found << part.dice.toString();
            }
        }
        found.sort();
        found.removeDuplicates();
        return found;
    }

private slots:
    void aCreatureRollsTheSameDiceInEveryLanguage()
    {
        const test::Home home;
        Language language;
        const QRegularExpression english(R"(\dd\d)");

        for (const QString code : {"cs", "pl", "nl"}) {
            language.use(code);
            for (const Creature& creature : builtInCreatures(Rules::Fifth2014) + builtInCreatures(Rules::Fifth2024)) {
                QCOMPARE(diceOf(creature, Tongue::Users), diceOf(creature, Tongue::English));
                for (const StatBlockText shown = textOf(creature); const FeatureText& feature : shown.features)
                    QVERIFY2(code == "nl" || !(shown.hitDice + feature.text).contains(english),
                             qPrintable(feature.text));
            }
        }
        language.use("en");
    }

    void czechFindsAndOrdersCreaturesAndSpells()
    {
        const test::Home home;
        Language language;
        language.use("cs");

        const QList<Creature> creatures{
            builtInCreature("Gargoyle"), {.name = "Wolf"}, builtInCreature("Harpy"), builtInCreature("Mimic")};
        const CreatureSearch search(creatures);
        QCOMPARE(search.find("").indexes, (QList<qsizetype>{2, 0, 3, 1}));
        QCOMPARE(search.find("vlk 4").indexes, QList<qsizetype>{1});
        QCOMPARE(search.find("gargoyle").indexes, search.find("chrlic").indexes);
        QCOMPARE(spellNamed(Rules::Fifth2014, "ohniva koule"), findSpell(Rules::Fifth2014, "Fireball"));

        // A starter in a fight of version 1 is translated, and the user's own words are not.
        const Table old = readTable(test::contentOf(test::dataFile("version-1/ambush.kcombat"))).value();
        QCOMPARE(textOf(old.fight.creatures[0]).features.first(),
                 (FeatureText{FeatureKind::Action, "Šavle", "+4 k zásahu: 1k6+2 sečné."}));
        QCOMPARE(textOf({.name = "Wolf", .features = {{.name = "Bite", .text = "Bite for 1d4."}}}).features.first(),
                 (FeatureText{.name = "Bite", .text = "Bite for 1k4."}));
        language.use("en");
    }

    void aBuiltInCreatureIsFoundAndFoughtUnderItsTranslatedName()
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
        QVERIFY2(statBlock.contains("Záchrana OBR (SO 12), při neúspěchu: 6k6 oheň."), qPrintable(statBlock));

        test::Fight typed(Rules::Fifth2014, builtInCreatures(Rules::Fifth2014));
        typed.run("add vlk init 3; add orc init 2; add pekelny pes init 1; use pek ohnivy dech");
        QCOMPARE(typed.order(), "Vlk, Orc, Pekelný pes");
        QCOMPARE(typed.encounter().log[3].text().toString().section(u' ', -2), "Ohnivý dech.");
        typed.run("effect poisoned on vlk");
        QCOMPARE(typed.effectsOn("Vlk"), "Poisoned");
        VERIFY_REFUSED(typed.tryTo("add obri"), "Obří ");
    }

    void aTranslatedExampleDoesWhatTheEnglishOneDoes()
    {
        const test::Home home;
        test::App app;

        test::Fight before(Rules::Fifth2014, builtInCreatures(Rules::Fifth2014));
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
