#include "libgame/core/ContentLanguage.h"
#include "libgame/core/Limits.h"
#include "libgame/dungeon/script/CommandEffects.h"
#include "libgame/dungeon/script/Compiler.h"
#include "libgame/dungeon/script/Examples.h"
#include "libgame/dungeon/script/Interpreter.h"
#include "libgame/dungeon/script/Sandbox.h"
#include "tests/fuzz/ScriptTarget.h"
#include "tests/support/Registry.h"

#include <QRegularExpression>
#include <QScopeGuard>

#include <rapidcheck.h>

namespace kostka::dungeon::script {

class TestScripts : public QObject
{
    Q_OBJECT

    using enum ScriptKind;

    const Adventure m_adventure = test::adventureForScripts();
    std::optional<Sandbox> m_game;
    Compiled m_script;
    State m_state;

    void load(const QString& source, ScriptKind kind = Dialogue, const Circumstances& circumstances = {})
    {
        const auto compiled = compile({ScriptId(2), kind, "Olda", source}, m_adventure);
        if (!compiled)
            QFAIL(qPrintable(compiled.error().message()));
        m_script = *compiled;
        m_state = {};
        m_game.emplace(m_adventure, circumstances, Random(1942));
    }

    /// What happened, then the answers in brackets, then any error.
    QString told(const Result<>& done)
    {
        QStringList parts;
        for (const SandboxEvent& happening : m_game->takeEventQueue())
            parts << happening.text.toString();
        for (const Text& offered : answers(m_script, m_state))
            parts << u'[' + offered.toString() + u']';
        if (!done)
            parts << done.error().message();
        return parts.join(u' ');
    }

    QString talk() { return told(start(m_script, m_state, *m_game)); }
    QString choose(int choice) { return told(answer(m_script, choice, m_state, *m_game)); }
    QString castIt() { return told(cast(m_script, m_state, *m_game)); }

    QString mistakeIn(const QString& source, ScriptKind kind = Dialogue) const
    {
        const auto compiled = compile({ScriptId(2), kind, "Olda", source}, m_adventure);
        return compiled ? QString() : compiled.error().message();
    }

    /// The least and the greatest of many rolls.
    std::pair<int, int> spreadOf(const QString& amount)
    {
        load("set x to " + amount);
        std::vector<int> values;
        for (int i = 0; i < 400; ++i) {
            talk();
            values.push_back(m_state.variable("x"));
        }
        return {std::ranges::min(values), std::ranges::max(values)};
    }

private slots:
    void theManualsExamplesCompile()
    {
        const QList<Script> examples = test::scriptsInManual();
        QCOMPARE(examples.size(), 5);
        for (const Script& example : examples)
            QCOMPARE(mistakeIn(example.source, example.kind), "");
    }

    void theEditorsExamplesCompile()
    {
        for (const ScriptKind kind : {Dialogue, Spell}) {
            QCOMPARE(mistakeIn(cheatSheet(kind), kind), "");
            QVERIFY(compile(newScript(kind), Adventure()));
        }
    }

    void theFerrymanRowsForAnApple()
    {
        load(test::scriptsInManual().first().source, Dialogue, {.items = {{ItemId(1), 1}}, .money = 4});
        QCOMPARE(talk(), "An old man dozes in a flat boat. Olda: Strangers! It has been years. "
                         "[Who are you?] [Would you like an apple?] [Goodbye.]");
        QCOMPARE(choose(0), "Olda: I row. That is all there is to me. [Would you like an apple?] [Goodbye.]");
        QCOMPARE(choose(1), "");
        QVERIFY(!m_state.isTalking());

        QCOMPARE(talk(), "An old man dozes in a flat boat. Olda: You again. [Would you like an apple?] [Goodbye.]");
        QCOMPARE(choose(0), "Item taken: Apple. Olda: Mind the step. Action sent: Open the door (sector 12, north).");
        QCOMPARE(m_state.variable("kindness"), 1);
    }

    void runs_data()
    {
        QTest::addColumn<QString>("source");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* source, const char* expected) {
            QTest::newRow(QByteArray(source).simplified().constData()) << source << expected;
        };

        row("", "");
        row("SAY “Hi” AS „Eva“ # a comment\r\nnarrate \"a \\\"#\\\" b\"", "Eva: Hi a \"#\" b");
        row("set a to 2\nadd 5 to a\nsubtract 1 + 2 from a\nnarrate \"{a}, {A} and 9% {\"", "4, 4 and 9% {");
        row("if no:\n\theal 1\nelse if yes\n    heal 2\nelse\n  heal 3\nheal 4", "Healing: 2. Healing: 4.");
        row("if yes\n if no\n  heal 1\nelse\n heal 2", "");
        row("heal 1\nparagraph a\n  heal 2\nparagraph b\nheal 3", "Healing: 1. Healing: 2.");
        row("paragraph a\nadd 1 to n\nif n < 3\n go to a\nheal n\nstop\nheal 9", "Healing: 3.");
        row("answer \"a\" if no\nanswer \"b\" if no\nheal 1", "Healing: 1.");
        row("set flag 255\nif flag 255\n clear flag 255", "Flag 255 is set. Flag 255 is cleared.");
        row("give 2 \"apple\"\ntake 5 \"Ápple\"",
            "Item given: Apple. Item given: Apple. Item taken: Apple. Item taken: Apple.");
        row("give 5 money\ntake 9 money\ngive -3 experience", "Money given: 5. Money taken: 5. Experience given: 0.");
        row("teach \"Spark\"\nif knows \"Spark\"\n damage 3 mind", "Spell taught: Spark. Damage: 3 (mind).");
        row("start a fight\nheal 1", "A fight starts.");
        row("end the game\nheal 1", "The game ends.");
    }

    void runs()
    {
        QFETCH(QString, source);
        load(source);
        QTEST(talk(), "expected");
    }

    void computes_data()
    {
        QTest::addColumn<QString>("value");
        QTest::addColumn<int>("expected");
        const auto row = [](const char* value, int expected) { QTest::newRow(value) << value << expected; };

        row("2 + 3 * 4 - 10 / 3", 11);
        row("(2 + 3) * -4", -20);
        row("7 - 2 - 1", 4);
        row("5 / 0", 0);
        row("1000000 * 1000000", largestNumber);
        row("-1000000 - 1000000", -largestNumber);
        row("3 is 3 and 3 is not 4 and 3 != 4 and 3 = 3", 1);
        row("3 is at least 3 and 3 is at most 3 and 3 <= 4 and 4 >= 3", 1);
        row("3 is above 3 or 3 is below 3 or 3 > 4 or 4 < 3", 0);
        row("yes or yes and no", 1);
        row("not 1 is 2", 1);
        row("money", 7);
        row("has 7 money and not has 8 money and has money and not has no money", 1);
        row("has \"Apple\" and has 2 \"Apple\" and not has 3 \"Apple\" and has no \"Brass key\"", 1);
        row("flag 3 and not flag 4", 1);
    }

    void computes()
    {
        QFETCH(QString, value);
        load("set x to " + value, Dialogue, {.flags = {3}, .items = {{ItemId(1), 2}}, .money = 7});
        talk();
        QTEST(m_state.variable("x"), "expected");
    }

    void rollsWithinBounds()
    {
        QCOMPARE(spreadOf("2d4 + 1"), std::pair(3, 9));
        QCOMPARE(spreadOf("k6"), std::pair(1, 6));
        QCOMPARE(spreadOf("8 to 3"), std::pair(3, 8));
        QCOMPARE(spreadOf("chance 0%"), std::pair(0, 0));
        QCOMPARE(spreadOf("chance 50%"), std::pair(0, 1));
        QCOMPARE(spreadOf("chance 100%"), std::pair(1, 1));
    }

    void nestedAnswersCarryOnBelowTheLast()
    {
        load("answer \"a\"\n answer \"c\"\n  heal 1\n answer \"d\"\n heal 2\nanswer \"b\"\n heal 3\nheal 4");
        QCOMPARE(talk(), "[a] [b]");
        QCOMPARE(choose(2), "[a] [b] That answer is not on offer.");
        QCOMPARE(choose(0), "[c] [d]");
        QCOMPARE(choose(0), "Healing: 1. Healing: 2. Healing: 4.");
        QCOMPARE(choose(0), "That answer is not on offer.");
    }

    void remembersOnlyWhatCanMatter()
    {
        load("set x to 1\nset x to 0\nif no and first time\n stop\nparagraph a\ngo to b\nparagraph b");
        talk();
        QVERIFY(m_state == State());

        load("if visited a\n heal 1\nparagraph a");
        QCOMPARE(talk(), "");
        QCOMPARE(talk(), "Healing: 1.");
    }

    void carriesOnFromASavedQuestion()
    {
        load("set debt to 3\nanswer \"Pay {debt}\" once\n heal debt\nanswer \"No\"");
        talk();
        const QJsonObject saved = descriptionOf<State>().write(m_state);
        m_state = descriptionOf<State>().read(saved).value();
        QCOMPARE(told({}), "[Pay 3] [No]");
        QCOMPARE(choose(0), "Healing: 3.");

        m_state = {.dialogue = m_script.id, .offered = {0, 2}};
        QCOMPARE(choose(0), "That answer is not on offer.");
    }

    void sendsActionsWithTheirUsualMasks()
    {
        load("hide sector 3, east\ntrigger sector 4 west\nsend \"open-teleport\" to sector 5 south");
        const QList<Action> expected{{ActionCode::HidePrimary, {SectorId(3), Direction::East}, blocksAll},
                                     {ActionCode::None, {SectorId(4), Direction::West}},
                                     {ActionCode::OpenTeleport, {SectorId(5), Direction::South}}};
        QList<Action> sent;
        for (const auto& send : only<effect::SendsAction>(effectsOf(m_script)))
            sent << send.action;
        QCOMPARE(sent, expected);
    }

    void castsASpell()
    {
        load("cost 6\ntarget ahead\ndamage 4 fire\npush back\nlight for 9 rounds\n"
             "effect \"Weak\" lowers attack by 2 for 1 round\neffect \"Ward\" raises air resistance by 5 for 2 rounds\n"
             "effect \"Rot\" damages 3 earth each round for 4 rounds\neffect \"Balm\" heals 1 for 5 rounds\n"
             "effect \"Brief\" heals 1 for 0 rounds",
             Spell);
        QCOMPARE(m_script.header.cost, 6);
        QCOMPARE(m_script.header.target, Target::Ahead);
        QCOMPARE(castIt(), "Damage: 4 (fire). The target is pushed back one square. Light, rounds: 9. "
                           "Effect “Weak”, rounds: 1. Attack from: -2. Attack to: -2. "
                           "Effect “Ward”, rounds: 2. Air resistance: +5. "
                           "Effect “Rot”, rounds: 4. Damage each round: 3 (earth). "
                           "Effect “Balm”, rounds: 5. Healing each round: 1.");
    }

    void stopsARunaway()
    {
        load("heal 1\nparagraph again\n\ngo to again");
        QVERIFY(talk().contains(QRegularExpression("“Olda” would not end, and was stopped at line [24]\\.$")));

        load("\ngive 1000000 \"Apple\"");
        QCOMPARE(talk(), "The script “Olda” would not end, and was stopped at line 2.");

        load("target self\nparagraph again\nadd 1 to rounds\nset x to 1000d6\ngo to again", Spell);
        QVERIFY(castIt().contains("stopped"));
        QVERIFY(m_state.variable("rounds") <= limits::scriptSteps / 1000);
    }

    void fillsVariablesInAfterTranslation()
    {
        const auto restore = qScopeGuard([] { setContentLanguage({}); });
        setContentLanguage("cs");

        load("set a to 1\nset b to 2\nsay \"{a} of {b}\" as \"Eva\"\nanswer \"Bye\"\nanswer \"Bye\"");
        m_script.translations.set("cs", "%1 of %2", "z %2 jen %1");
        QCOMPARE(talk(), "Eva: z 2 jen 1 [Bye] [Bye]");
    }

    void namesTheMistake_data()
    {
        QTest::addColumn<QString>("source");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* source, const QString& place, const char* cause) {
            QTest::newRow(QByteArray(source).simplified().constData())
                << source << "line " + QString(place).replace(":", ", column ") + ": " + cause;
        };

        row("\n# c\nsya \"Hi\"", "3:1", "There is no command “sya”. Did you mean “say”?");
        row("goto a", "1:1", "There is no command “goto”. Did you mean “go to”?");
        row("dance", "1:1", "There is no command “dance”.");
        row("\"Hi\"", "1:1", "Put “say”, “narrate” or “answer” before the words.");
        row("say Hi", "1:5", "Words in quotes are expected here.");
        row("say \"Hi", "1:5", "The closing quote is missing.");
        row("say \"Hi\" there", "1:10", "The line should end before this.");
        row("give \"Bras key\"", "1:6", "There is no item “Bras key”. Did you mean “Brass key”?");
        row("teach \"Sparc\"", "1:7", "There is no spell “Sparc”. Did you mean “Spark”?");
        row("go to gaet\nparagraph gate", "1:7", "There is no paragraph “gaet”. Did you mean “gate”?");
        row("paragraph a\nparagraph A", "2:11", "The script has “a” already.");
        row("set trust to 1\nheal trsut", "2:6", "No script sets a variable “trsut”. Did you mean “trust”?");
        row("say \"{debt}\"", "1:5", "No script sets a variable “debt”.");
        row("set money to 1", "1:5", "“money” cannot be the name of a variable.");
        row("set flag 256", "1:10", "A number from 0 to 255 is expected here.");
        row("heal 99999999999", "1:6", "A number from 0 to 1000000 is expected here.");
        row("heal 1001d6", "1:6", "A roll has at most 1000 dice and 100 terms.");
        row("heal (1 +", "1:10", "A number, dice or a variable is expected here.");
        row("heal (1", "1:8", "“)” is expected here.");
        row("open sector 13 north", "1:13", "No map has a sector 13.");
        row("open sector 1 nort", "1:15",
            "One of these is expected here: north, east, south, west. Did you mean “north”?");
        row("if yes\nstop", "1:7", "An indented line must follow this one.");
        row("if yes\n    stop\n  stop", "3:3", "The indentation does not match the lines above.");
        row("if yes\n paragraph a", "2:2", "“paragraph” cannot be indented.");
        row("stop\nelse", "2:1", "This “else” stands under no “if”.");
        row("end", "1:1", "Write “stop” or “end the game”. Indented lines need no end.");
        row("push back", "1:1", "“push” is only for spells.");
    }

    void namesTheMistake()
    {
        QFETCH(QString, source);
        QTEST(mistakeIn(source), "expected");
    }

    void refusesWhatASpellCannotBe()
    {
        QCOMPARE(mistakeIn("heal 1", Spell), "line 1, column 1: A spell needs a line such as “target enemy”.");
        QCOMPARE(mistakeIn("target self\ntarget ally", Spell), "line 2, column 1: The script has “target” already.");
        for (const QString line : {"say \"a\"", "answer \"a\"", "heal money", "set a to first time", "give 1 money"})
            QVERIFY2(mistakeIn("target self\n" + line, Spell).endsWith("is only for dialogues."), qPrintable(line));
    }

    void refusesWhatIsTooBig()
    {
        const auto bracketed = [](int depth) { return "heal " + QString(depth, u'(') + "1" + QString(depth, u')'); };
        QCOMPARE(mistakeIn(bracketed(limits::nesting)), "");

        QString stairs;
        for (int depth = 0; depth < 100; ++depth)
            stairs += QString(depth, u' ') + "if yes\n";
        for (const QString& deep : {bracketed(limits::nesting + 1), stairs, "heal " + QString(9'000, u'-'),
                                    "if " + QString("not ").repeated(9'000)})
            QVERIFY(mistakeIn(deep).endsWith("nested more than 64 levels deep."));

        QVERIFY(mistakeIn(QString(limits::scriptLength + 1, u'#')).endsWith("at most 200000 characters."));
        QVERIFY(mistakeIn("set a to 1\nsay \"" + QString("{a}").repeated(10) + '"').endsWith("nine variables."));
    }

    void shuffledScriptsAreRefusedOrRun()
    {
        const QList<Script> examples = test::scriptsInManual();
        QVERIFY(rc::check([&](quint64 seed) {
            Random random(seed);
            const QChar separator = random.below(2) == 0 ? u'\n' : u' ';
            QStringList parts = examples[random.below(int(examples.size()))].source.split(separator);
            const int one = random.below(int(parts.size()));
            parts.swapItemsAt(one, random.below(int(parts.size())));
            RC_ASSERT(test::scriptFault(parts.join(separator).toUtf8()).toStdString() == "");
        }));
    }
};

KOSTKA_TEST(TestScripts);

} // namespace kostka::dungeon::script

#include "tst_Scripts.moc"
