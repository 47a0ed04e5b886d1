#include "libgame/battle/BattleFile.h"
#include "libgame/battle/BattleSummary.h"
#include "libgame/battle/ScenarioEdits.h"
#include "libgame/battle/Stock.h"
#include "libgame/battle/Threats.h"
#include "libgame/core/ContentLanguage.h"
#include "tests/support/Registry.h"
#include "tests/support/TestFiles.h"

namespace kostka::battle {

/// What the tab builds on the rules: edits, previews, the report and their files.
class TestBattleScenarios : public QObject
{
    Q_OBJECT

    static Scenario duel()
    {
        return {.unitTypes = {{"Scouts", {}, {10, 4, 10, 28}}},
                .stacks = {{Faction::Soviet, {}, 5, 4}, {Faction::German, {}, 3, 4}}};
    }

    static QByteArray pngHeader(char widthOver256)
    {
        return QByteArray("\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0", 18) + widthOver256 + QByteArray("\0\0\0\0\1", 5);
    }

    static Result<Scenario> editedAtRandom(const Scenario& scenario, Random& random)
    {
        const Hex hex = Hex::fromIndex(random.below(Hex::count));
        const int stack = random.below(int(scenario.stacks.size()));
        const UnitTypeId type(random.below(int(scenario.unitTypes.size())));
        const auto side = Faction(random.below(2));

        switch (random.below(9)) {
        case 0: return withStackCopied(scenario, stack);
        case 1: return withoutStack(scenario, stack);
        case 2: return withStack(scenario, stack, {side, type, random.between(1, Stack::mostUnits), hex.y});
        case 3: return withUnitTypeAdded(scenario, stockUnits().unitTypes[stack], stockUnits().translations);
        case 4: return withoutUnitType(scenario, type);
        case 5: return withSidesSwapped(scenario);
        case 6: return withoutObstacle(scenario, hex);
        default: return withObstacle(scenario, {hex, "ruin", 150});
        }
    }

private slots:
    void ourSixScenariosCanBePlayedEitherWayRound()
    {
        const QList<Scenario>& scenarios = stockScenarios();
        QCOMPARE(scenarios.size(), 6);
        QCOMPARE(scenarios.first(), defaultScenario());

        for (const Scenario& scenario : scenarios) {
            QCOMPARE(readBattle(writeBattle(Battle(scenario))).value().scenario(), scenario);
            QCOMPARE(withSidesSwapped(scenario).and_then(withSidesSwapped).value(), scenario);
        }
    }

    void cleanup() { setContentLanguage({}); }

    void ourScenariosHaveEveryNameInEveryLanguage()
    {
        for (const Scenario& scenario : QList{stockUnits()} + stockScenarios()) {
            QStringList texts = scenario.texts();
            texts.sort();
            for (const char* language : {"cs", "nl", "pl"}) {
                const auto translated = scenario.translations.in(language);
                QCOMPARE(translated.keys(), texts);
                for (const UnitType& type : scenario.unitTypes)
                    QCOMPARE(translated[type.name], stockUnits().translations.in(language)[type.name]);
            }
        }
    }

    void onlyTheScenariosOwnTranslationsAreShown()
    {
        setContentLanguage("cs");
        const UnitType ours = stockUnits().unitTypes.constFirst();

        const Scenario typed = withUnitTypeAdded(duel(), {.name = ours.name}).value();
        QCOMPARE(typed.nameOf(typed.unitTypes.last()).toString(), "Riflemen");

        const Scenario taken = withUnitTypeAdded(duel(), ours, stockUnits().translations).value();
        QCOMPARE(taken.nameOf(taken.unitTypes.last()).toString(), "Střelci");
        QCOMPARE(withoutUnitType(taken, UnitTypeId(1)).value(), duel());
        QVERIFY(withUnitType(taken, UnitTypeId(1), {.name = "Sailors"})->translations.isEmpty());
    }

    void anOlderFileGetsTheTranslationsOfOurNamesOnly()
    {
        setContentLanguage("cs");
        const auto asVersion2 = [](Scenario scenario) {
            scenario.translations = {};
            const QByteArray old = writeBattle(Battle(scenario)).replace("\"version\": 3", "\"version\": 2");
            return readBattle(old).value().scenario();
        };
        for (const Scenario& scenario : stockScenarios())
            QCOMPARE(asVersion2(scenario), scenario);

        Scenario own = duel();
        own.unitTypes.first().name = "Guards";
        QCOMPARE(asVersion2(own), own);

        for (const char* name : {"version-1/battle.kbattle", "version-2/battle.kbattle"}) {
            const Battle stored = readBattle(test::contentOf(test::dataFile(name))).value();
            for (const QString& text : stored.scenario().texts())
                QVERIFY2(stored.scenario().translations.in("nl").contains(text), qPrintable(text));
        }
        const Battle first = readBattle(test::contentOf(test::dataFile("version-1/battle.kbattle"))).value();
        QCOMPARE(first.scenario().displayName().toString(), "Traktorový závod");
        QVERIFY(first.tell(first.reports()[0]).toString().startsWith("Jezdci"));
    }

    void swappedArmiesKeepTheirNamesAndOrder()
    {
        const Scenario swapped = withSidesSwapped(duel()).value();
        const Stack first = swapped.startingPosition().activeStack();

        QCOMPARE(first.count, 5);
        QCOMPARE(first.at, (Hex{14, 7}));
        QCOMPARE(swapped.nameOf(first.side).toString(), "Soviets");
    }

    void noEditMakesAScenarioThatCannotBeOpened()
    {
        Random random(3);
        Scenario scenario = defaultScenario();
        int refusals = 0;

        for (int step = 0; step < 150; ++step) {
            const auto edited = editedAtRandom(scenario, random);
            refusals += !edited;
            scenario = edited.value_or(scenario);
            QCOMPARE(readBattle(writeBattle(Battle(scenario))).value().scenario(), scenario);
        }
        QVERIFY(refusals > 10 && refusals < 100);
    }

    void aRefusedEditSaysWhy()
    {
        VERIFY_REFUSED(withObstacle(duel(), {{0, 4}}), "free hex");
        VERIFY_REFUSED(withoutStack(duel(), 0), "from 1 to 5 stacks");
        VERIFY_REFUSED(withStackCopied(defaultScenario(), defaultScenario().stacks.size() - 1), "from 1 to 5 stacks");
        VERIFY_REFUSED(withObstacle(withObstacle(duel(), {{1, 0}}).value(), {{0, 1}}), "in two");

        Scenario full = duel();
        for (int i = 0; i < Position::mostBlocked; ++i)
            full = withObstacle(full, {{1 + i % 12, 2 + i / 12 * 4}}).value();
        VERIFY_REFUSED(withObstacle(full, {{7, 9}}), "the limit is 24");
        QCOMPARE(withObstacle(full, {{1, 2}, "pine"}).value().obstacles.first().picture, "pine");
    }

    void aRemovedTypeTakesItsStacksAndLeavesTheOthersAlone()
    {
        const Scenario before = defaultScenario();
        const Scenario after = withoutUnitType(before, before.stacks.first().type).value();

        QCOMPARE(after.stacks.size(), before.stacks.size() - 1);
        for (qsizetype i = 0; i < after.stacks.size(); ++i)
            QCOMPARE(after.unitTypes[after.stacks[i].type.value], before.unitTypes[before.stacks[i + 1].type.value]);
    }

    void aFilesPicturesAreSmallPngs()
    {
        Scenario scenario = duel();
        const auto reopenedWith = [&](const QByteArray& picture) {
            scenario.unitTypes[0].ownPicture = picture;
            return readBattle(writeBattle(Battle(scenario)));
        };

        QCOMPARE(reopenedWith(pngHeader(1)).value().scenario().unitTypes[0].ownPicture, pngHeader(1));
        for (const QByteArray& bad : {pngHeader(2), pngHeader(1).left(20), QByteArray("<svg/>")})
            VERIFY_REFUSED(reopenedWith(bad),
                           "scenario.unit_types[0].own_picture: Expected a PNG picture of at most 256");

        UnitType heavy{.ownPicture = pngHeader(1) + QByteArray(qsizetype(8) * 1024 * 1024, ' ')};
        VERIFY_REFUSED(withUnitTypeAdded(duel(), heavy), "at most 8 MiB");
    }

    void givingUpEndsTheBattleAndIsStored()
    {
        Battle battle(duel(), {person, Level::Best});
        QVERIFY(battle.giveUp(Faction::Soviet));

        QCOMPARE(battle.outcome(), (BattleOutcome{Faction::German, Ending::Surrender}));
        VERIFY_REFUSED(battle.play({{1, 4}}), "over");
        VERIFY_REFUSED(battle.giveUp(Faction::German), "over");
        QCOMPARE(readBattle(writeBattle(battle)).value(), battle);
    }

    void aStackFacesTheWayThatItLastWentOrStruck()
    {
        Battle battle(duel());
        const StackId scouts(0);
        const StackId enemy(1);
        QVERIFY(!battle.facesLeft(scouts) && battle.facesLeft(enemy));

        QVERIFY(battle.play({{10, 4}}) && battle.play({{9, 4}, scouts}));
        QVERIFY(!battle.facesLeft(enemy));
        QVERIFY(battle.play({{5, 9}}) && battle.play({{9, 4}}));
        QVERIFY(battle.facesLeft(scouts) && !battle.facesLeft(enemy));
    }

    void theSummaryCountsOnlyDamageThatWasTaken()
    {
        Battle battle(duel());
        QVERIFY(battle.play({{13, 4}, StackId(1)}));
        const Battle afterOne = battle;
        QVERIFY(battle.play({{14, 4}, StackId(0)}) && battle.play({{13, 4}, StackId(1)}));
        QCOMPARE(battle.rewoundTo(1), afterOne);

        // A unit's strength is 20. Two blows of 25 meet 30 hit points.
        const BattleSummary summary = BattleSummary::of(battle);
        QList<int> strengths;
        for (const BattleSummary::Moment& moment : summary.moments)
            strengths << moment.soviet << moment.german;
        QCOMPARE(strengths, QList({100, 60, 100, 20, 100, 20, 100, 0}));
        QCOMPARE(summary.stacks[0].damage, 30);
        QCOMPARE(summary.stacks[0].kills, 3);
        QCOMPARE(summary.stacks[1].damage, 5);
    }

    void theEnemysReachIsWhereTheRulesLetItStrike()
    {
        Random random(5);
        Position position = defaultScenario().startingPosition();
        int threats = 0;

        for (int turn = 0; turn < 30; ++turn) {
            const std::vector<Hex> reach = position.reachOf(position.active).toList();
            for (int tried = 0; tried < 4; ++tried) {
                const Hex hex = reach[random.below(int(reach.size()))];
                const std::vector<StackId> able = threatsAfter(position, {hex});
                for (const StackId enemy : position.stacksOf(opponentOf(position.activeStack().side)))
                    QCOMPARE(threatenedBy(position, enemy).contains(hex), std::ranges::count(able, enemy) == 1);
                threats += threatenedAtCloseQuarters(position).contains(hex);
            }
            position = position.after({reach[random.below(int(reach.size()))]});
        }
        QVERIFY(threats > 10);
    }
};

KOSTKA_TEST(TestBattleScenarios);

} // namespace kostka::battle

#include "tst_BattleScenarios.moc"
