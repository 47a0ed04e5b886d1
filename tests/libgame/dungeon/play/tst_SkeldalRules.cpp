#include "libgame/dungeon/analysis/Problems.h"
#include "libgame/dungeon/edit/Maps.h"
#include "libgame/dungeon/media/StandIns.h"
#include "libgame/dungeon/play/SavedGame.h"
#include "libgame/dungeon/solver/Solver.h"
#include "tests/support/Registry.h"
#include "tests/support/dungeon/Corridor.h"

namespace kostka::dungeon {

/// The finer points of how the original game moves sides, delivers actions and runs programs.
class TestSkeldalRules : public QObject, private Corridor
{
    Q_OBJECT

    using enum SideFlag;

    const Place m_wall = at(1, North);

    bool has(Place place, SideFlag flag) { return world().map().side(place).flags.testFlag(flag); }

    template <class Test>
    void branch(Place place, Test test, Triggers triggers = Trigger::Touched)
    {
        test.jump = LineId(int(map().side(place).program.size()) + 2);
        line(place, test, triggers);
        map().edit(place).program.append(
            {.multiaction = op::ShowText{text("no")}, .triggers = triggers, .stops = true});
        tell(place, "yes", triggers);
    }

    void levitate(HeroId id)
    {
        addStats(adventure.heroes[id.value].stats, statsWith({{Stat::Conditions, int(Condition::Levitating)}}));
    }

    QStringList problems() const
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
        map().start = m_wall;
    }

    void backAndForthRestsAndSpringsBackOnce()
    {
        map().edit(m_wall).primaryAnimation.last = 3;
        map().edit(m_wall).flags |= PrimaryBounces;
        map().edit(m_wall).action = {ActionCode::Open, m_wall};
        line(m_wall, op::Wound{.everyone = true, .least = 10, .most = 10}, Trigger::Opened);
        tell(m_wall, "back", Trigger::Closed);

        play("wait 100");
        QVERIFY(health(bob) == 30 && !game().isBusy());

        QList<int> frames;
        for (const char* move : {"touch", "wait 1", "wait 1", "wait 1", "wait 1", "wait 1", "wait 100"}) {
            play(move);
            frames << world().map().side(m_wall).primaryAnimation.frame;
        }
        QCOMPARE(frames, (QList{1, 2, 3, 2, 1, 0, 0}));
        QVERIFY(health(bob) == 20 && log() == "back" && !has(m_wall, PrimaryForward) && !game().isBusy());
    }

    void backAndForthSwingsForEverOnlyIfEndless()
    {
        map().edit(m_wall).primaryAnimation.last = 2;
        map().edit(m_wall).flags |= PrimaryBounces | PrimaryEndless;
        tell(m_wall, "frame", Trigger::AnyFrame);

        QList<int> frames;
        while (frames.size() < 7) {
            play("wait 1");
            frames << world().map().side(m_wall).primaryAnimation.frame;
        }
        QCOMPARE(frames, (QList{1, 2, 1, 0, 1, 2, 1}));
        QCOMPARE(log(), "");
    }

    void aTouchFlipsBothDirectionsOfALever()
    {
        QVERIFY(placeLever(map(), m_wall));
        branch(m_wall, op::IfSideFlag{11});
        tell(m_wall, "received", Trigger::ActionReceived);
        play("touch, touch");
        QCOMPARE(log(), "yes no");

        map().edit(m_wall).flags |= PrimaryEndless;
        restart();
        play("touch");
        QVERIFY(log() == "no" && has(m_wall, SecondaryForward));
    }

    void toggleInvertsEachDirectionAndOpenSparesAnEndlessPrimary()
    {
        map().edit(at(5)).flags |= PrimaryForward;
        map().edit(at(6)).flags |= PrimaryEndless;
        line(m_wall, op::SendAction{{ActionCode::Toggle, at(5)}});
        line(m_wall, op::SendAction{{ActionCode::Open, at(6)}});
        play("touch");
        QVERIFY(!has(at(5), PrimaryForward) && has(at(5), SecondaryForward));
        QVERIFY(!has(at(6), PrimaryForward) && has(at(6), SecondaryForward));
    }

    void theSecondaryRaisesTriggersOnlyAloneAndIsNeverOpen()
    {
        QVERIFY(placeLever(map(), m_wall));
        tell(m_wall, "odd", Trigger::OddFrame);
        tell(m_wall, "open", Trigger::Opened);
        tell(m_wall, "shut", Trigger::Closed);
        play("touch, wait 9, touch, wait 9");
        QCOMPARE(log(), "odd odd odd shut");

        map().edit(m_wall).primaryAnimation.last = 1;
        restart();
        play("touch, wait 9, touch, wait 9");
        QCOMPARE(log(), "odd open shut");
    }

    void hidingSomethingOnAMovingDoorKeepsItBlocking()
    {
        QVERIFY(placeDoor(map(), at(1, East)) && placeOrnament(map(), at(1, East), wallPicture(map(), Look::Keyhole)));
        line(m_wall, op::SendAction{{ActionCode::Open, at(1, East), blocksAll}});
        line(m_wall, op::SendAction{{ActionCode::HideSecondary, at(1, East)}});
        QCOMPARE(play("touch, wait 9, right"), 1);

        moveLine(map().edit(m_wall).program, LineId(0), LineId(1));
        restart();
        QCOMPARE(play("touch, wait 9, right"), 2);
    }

    void anActionTakesEffect_data()
    {
        QTest::addColumn<int>("code");
        QTest::addColumn<int>("timesOfTwo");
        for (const int code : {3, 4, 7, 8, 11, 14, 17, 18})
            QTest::addRow("%d always", code) << code << 2;
        for (const int code : {1, 6, 9, 12})
            QTest::addRow("%d if it changes", code) << code << 1;
        for (const int code : {0, 2, 5, 10, 15, 16, 19})
            QTest::addRow("%d not here", code) << code << 0;
    }

    void anActionTakesEffect()
    {
        QFETCH(int, code);
        QFETCH(int, timesOfTwo);
        map().edit(m_wall).action = {ActionCode(code), at(5), blocksAll};
        tell(at(5), "done", Trigger::ActionTookEffect);
        play("touch, touch");
        QCOMPARE(log().count("done"), timesOfTwo);
    }

    void theLastActionAnywhereIsTestedUnderAnyTrigger()
    {
        branch(m_wall, op::IfAction{ActionCode::HideBoth});
        map().edit(at(1, West)).action = {ActionCode::HideBoth, at(5)};
        map().edit(at(1, South)).action = {ActionCode::None, at(6)};
        play("touch, turn-left, touch, turn-right, touch, turn-left, turn-left, touch, turn-left, turn-left, touch");
        QCOMPARE(log(), "no yes no");
    }

    void sectorZeroReceivesOnAllSidesButTheNorth()
    {
        for (const Direction direction : allDirections) {
            tell(at(0, direction), nameOf(direction).toString(), Trigger::ActionReceived);
            line(m_wall, op::SendAction{{ActionCode::None, at(0, direction)}});
        }
        line(at(0, West), op::CreateItem{addItemKind(adventure, {.name = "Stone"})}, Trigger::ActionReceived);
        play("touch");
        QCOMPARE(log(), "east south west");
        QVERIFY(world().map().piles.isEmpty() && world().validate());
        QCOMPARE(problems(), QStringList{"no-target"});
    }

    void aStepGoesOnAfterAProgramHasTeleportedTheParty()
    {
        line(at(1, East), op::TeleportParty{at(6)}, Trigger::Passed);
        map().edit(at(1, East)).flags |= Secret | Alarm | ActsOnPassing;
        map().edit(at(1, East)).action = {.code = ActionCode::ShowText, .text = text("passed")};
        QCOMPARE(play("right"), 6);
        QVERIFY(log() == "passed" && !has(at(1, East), Secret));
        QCOMPARE(take<event::Noise>().value(0).source, SectorId(2));
    }

    void aTeleportToNowhereKillsAndSwallows()
    {
        shape(2, SectorType::Teleport);
        own({.name = "Stone"});
        play("turn-right, throw stone, wait 20");
        QVERIFY(world().map().piles.isEmpty());
        play("forward");
        QVERIFY(!world().alive);
        QCOMPARE(problems(), (QStringList{"unreachable", "no-target"}));
    }

    void levitationSparesFromAcidAndWhirlpools()
    {
        shape(2, SectorType::Acid);
        shape(3, SectorType::Whirlpool);
        levitate(ann);
        play("right, wait 16");
        QVERIFY(health(ann) == 60 && health(bob) < 30);

        levitate(bob);
        restart();
        play("right, wait 16, right, wait 12");
        QVERIFY(health(bob) == 30 && world().party == at(3, North) && log().isEmpty());
    }

    void aSwapDropsWhatStandsOnANewPit()
    {
        shape(8, SectorType::Pit, at(6));
        lay(1, {.name = "Stone"});
        line(m_wall, op::SwapSectors{SectorId(1), SectorId(8)});
        QCOMPARE(play("touch"), 6);
        QCOMPARE(floorOf(6), "Stone");

        post(4);
        map().edit(m_wall).program = {{op::SwapSectors{SectorId(4), SectorId(8)}}};
        restart();
        play("touch");
        QCOMPARE(world().here().monsters.first().place.sector, SectorId(6));
    }

    void aSwapWeighsPlatesWithoutTheirActing()
    {
        shape(8, SectorType::PlateUp, at(5));
        tell(at(5), "click", Trigger::ActionReceived);
        line(m_wall, op::SwapSectors{SectorId(1), SectorId(8)});
        play("touch");
        QVERIFY(typeOf(1) == SectorType::PlateDown && log().isEmpty());
    }

    void aCarriedItemIsFoundOnlyInTheLinesSector()
    {
        map().edit(m_wall).action.target = at(5);
        branch(at(5), op::IfItem{own({.name = "Idol"})}, Trigger::ActionReceived);
        play("touch");
        QCOMPARE(log(), "no");

        std::get<op::IfItem>(map().edit(at(5)).program.first().multiaction).anywhere = true;
        restart();
        play("touch");
        QCOMPARE(log(), "yes");
    }

    void aLockThatRunsOnceIsSpentByAFailureToo()
    {
        map().edit(m_wall).program = {{.multiaction = op::KeyLock{7}, .once = true}};
        tell(m_wall, "open");
        play("touch, touch");
        QCOMPARE(log(), "It is locked. open");
    }

    void aLockpickIsAWrongKeyWhereItCannotPick()
    {
        own({.name = "Pick", .keyNumber = ItemKind::lockpickNumber});
        line(m_wall, op::KeyLock{7, -1});
        tell(m_wall, "wrong", Trigger::WrongKey);
        play("use pick");
        QCOMPARE(log(), "This lock cannot be picked. wrong");
    }

    void aLockWithNoCodeNeverOpens()
    {
        line(m_wall, op::CodeLock{"A"});
        tell(m_wall, "open");
        play("touch");
        QCOMPARE(log(), "");
        QCOMPARE(problems(), QStringList{"impossible-code"});
    }

    void dustVanishesWhenItIsPickedUp()
    {
        lay(1, {.name = "Ash", .itemClass = ItemClass::Dust});
        play("take");
        QVERIFY(world().pack.isEmpty() && floorOf(1).isEmpty() && log().contains("Ash"));
    }

    void aHeroWaitsOnAPlateAndIsFetchedAgain()
    {
        QVERIFY(placeDoor(map(), at(3, East)));
        shape(2, SectorType::PlateUp);
        QVERIFY(wireFloor(map(), SectorId(2), at(3, East)));
        map().edit(at(3, East)).primaryAnimation.last = 1;
        line(at(8), op::EndGame());
        VERIFY_REFUSED(attempt("stay"), "keeps together");
        QCOMPARE(solver::solve(adventure)->verdict, solver::Verdict::Unfinishable);

        map().partyMaySplit = true;
        restart();
        QCOMPARE(solver::solve(adventure)->verdict, solver::Verdict::Undecided);
        VERIFY_REFUSED(attempt("switch"), "Nobody is waiting");
        QCOMPARE(play("right, stay by Ann, right, wait 9, right"), 4);
        VERIFY_REFUSED(attempt("stay"), "go on");
        QVERIFY(readSavedGame(writeSavedGame(world())).value().world() == world());

        QCOMPARE(play("switch"), 2);
        QCOMPARE(world().hero(HeroId()).name, "Ann");
        QCOMPARE(play("switch, left, left"), 2);
        QVERIFY(world().waiting.isEmpty() && world().heroes.size() == 2);
    }

    void nobodyIsLeftBehindOnAnotherMapOrInAHazard()
    {
        map().partyMaySplit = true;
        const MapId attic = addMap(adventure);
        line(m_wall, op::GoToMap{adventure.map(attic).file});
        shape(2, SectorType::Acid);
        play("stay, touch");
        QVERIFY(world().mapId() == MapId() && log().contains("some of you wait"));
        play("right");
        VERIFY_REFUSED(attempt("switch"), "just now");

        World damaged = world();
        damaged.waiting.first().place = at(99);
        VERIFY_REFUSED(readSavedGame(writeSavedGame(damaged)), "waiting");
    }

    void theCopyOfARoomRoundASpareSectorIsNotCutOff()
    {
        const auto spare = drawSectors(map(), std::array{Cell{0, 5}, Cell{1, 5}}).value();
        line(m_wall, op::SwapSectors{SectorId(8), spare[1]});
        map().edit({spare[1], West}).flags |= BlocksParty;
        QCOMPARE(problems(), QStringList{"unreachable"});
        map().edit(spare[1]).exits[size_t(West)] = SectorId(7);
        QCOMPARE(problems(), QStringList());
    }

    void aGateWithNoActionStaysShut()
    {
        QVERIFY(placeDoor(map(), at(1, East), Look::Gate));
        const auto choose = [&](ActionCode code) {
            Side side = map().side(at(1, East));
            side.action.code = code;
            replaceSide(map(), at(1, East), side);
            restart();
            return play("turn-right, touch, wait 9, forward");
        };
        QCOMPARE(choose(ActionCode::None), 1);
        QCOMPARE(choose(ActionCode::Open), 2);
        QCOMPARE(choose(ActionCode::ToggleSecondary), 1);
    }

    void theMaskOfALineOrAPlateFollowsItsActionUnlessItWasChosen()
    {
        const auto maskAfter = [](SideFlags mask, const char* code) {
            const op::SendAction send{{ActionCode::Toggle, at(1), mask}};
            QJsonObject action = valuesOf(send)["action"].toObject();
            action["code"] = code;
            return std::get<op::SendAction>(withFields(send, {{"action", action}}).value()).action.mask;
        };
        QCOMPARE(maskAfter(blocksAll, "none"), SideFlags());
        QCOMPARE(maskAfter(BlocksParty, "none"), SideFlags());
        QCOMPARE(maskAfter(BlocksParty, "open"), BlocksParty);

        shape(2, SectorType::PlateUp);
        for (const ActionCode code : {ActionCode::Open, ActionCode::None}) {
            Sector plate = map().sector(SectorId(2));
            plate.actionCode = code;
            replaceSector(map(), SectorId(2), plate);
            QCOMPARE(map().sector(SectorId(2)).plateMask, code == ActionCode::Open ? blocksAll : SideFlags());
        }
    }

    void aLeverHungOnADoorDoesNotJamIt()
    {
        QVERIFY(placeDoor(map(), at(1, East)) && placeOrnament(map(), at(1, East), wallPicture(map(), Look::Lever)));
        QCOMPARE(play("turn-right, touch, wait 9, forward"), 2);
    }

    /// Skeldal's maps set that flag on nearly every side.
    void onlyWhatMovesAtATouchIsALever()
    {
        Side& side = map().edit(m_wall);
        side.secondary = PictureId(99);
        side.flags |= SecondaryVisible | TouchFlips;
        QCOMPARE(problems(), QStringList());
        QCOMPARE(standInForSecondary(side, false, false), Look::Plaque);
        play("touch");
        QVERIFY(take<event::SoundPlayed>().isEmpty());

        Side other = map().side(m_wall);
        other.flags.setFlag(PrimaryVisible, false);
        QCOMPARE(standInForSecondary(other, true, false), std::nullopt);

        other = map().side(m_wall);
        other.secondaryAnimation.last = 1;
        QCOMPARE(standInForSecondary(other, false, false), Look::Lever);
        map().edit(m_wall) = other;
        QCOMPARE(problems(), QStringList{"no-target"});

        other.flags |= SecondaryBounces;
        QCOMPARE(standInForSecondary(other, false, false), Look::Button);
        other.flags |= SecondaryEndless;
        QCOMPARE(standInForSecondary(other, false, false), Look::Torch);
        QCOMPARE(standInForSecondary(other, false, true), std::nullopt);
    }

    void aDialogueMustNameASectorOfTheMapWhereItIsHeld()
    {
        const MapId attic = addMap(adventure);
        const Place start = adventure.map(attic).start;
        line(m_wall, op::GoToMap{adventure.map(attic).file});
        adventure.scripts = {{ScriptId(1), ScriptKind::Dialogue, "Hermit", "say \"Go.\"\nopen sector 7 west"}};
        adventure.edit(attic).edit(start).program = {{op::StartDialogue{1}}};

        const std::vector<Problem> found = findProblems(adventure);
        QCOMPARE(problems(), QStringList{"dangling-target"});
        QVERIFY(found.front().severity == Severity::Error && found.front().location.script == (ScriptPlace{0, 2, 1}));

        post(3, 1);
        QCOMPARE(findProblems(adventure).at(0).severity, Severity::Warning);
        adventure.edit(attic).edit(start).program.clear();
        QCOMPARE(problems(), QStringList());
    }
};

KOSTKA_TEST(TestSkeldalRules);

} // namespace kostka::dungeon

#include "tst_SkeldalRules.moc"
