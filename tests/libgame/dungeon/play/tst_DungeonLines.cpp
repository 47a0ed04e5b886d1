#include "libgame/dungeon/analysis/Problems.h"
#include "tests/support/Registry.h"
#include "tests/support/dungeon/Corridor.h"

namespace kostka::dungeon {

/// Multiactions, and the dialogues that they and monsters start.
class TestDungeonLines : public QObject, private Corridor
{
    Q_OBJECT

    const Place m_ahead = at(1, East);

    /// The test, then "no" and a stop, then "yes".
    template <class Test>
    void branch(Test test)
    {
        test.jump = LineId(int(map().side(m_ahead).program.size()) + 2);
        line(m_ahead, test);
        map().edit(m_ahead).program.append({.multiaction = op::ShowText{text("no")}, .stops = true});
        tell(m_ahead, "yes");
    }

    void write(const QString& source)
    {
        adventure.scripts.append({ScriptId(1), ScriptKind::Dialogue, "Hermit", source});
    }

private slots:
    void init() { rebuild(); }

    void aLockTellsAnEmptyHandFromAWrongKey()
    {
        own({.name = "Iron key", .keyNumber = 3});
        own({.name = "Brass key", .keyNumber = 7});
        line(m_ahead, op::KeyLock{7});
        line(m_ahead, op::DestroyHeldItem());
        tell(m_ahead, "open");
        tell(m_ahead, "wrong", Trigger::WrongKey);
        tell(m_ahead, "empty", Trigger::LockTouched);

        play("touch, use iron, hold brass, touch");
        QCOMPARE(log(), "empty wrong open");
        QVERIFY(!world().hand && world().pack == QList{ItemId(0)});
    }

    void aLockWithNoWordsOfItsOwnStillAnswersAndNoKeyFitsNumber0()
    {
        own({.name = "Stone"});
        line(m_ahead, op::KeyLock{0});

        play("touch, use stone");
        QCOMPARE(log(), "It is locked. That does not fit the lock.");
    }

    void aLockpickRollsDexterityAndMayBreak()
    {
        own({.name = "Pick", .keyNumber = -1});
        const auto outOf200 = [&](int difficulty, const QString& outcome) {
            map().edit(m_ahead).program.clear();
            line(m_ahead, op::KeyLock{7, difficulty});
            tell(m_ahead, "open");

            int count = 0;
            for (quint64 seed = 0; seed < 200; ++seed) {
                restart(Random(seed));
                std::ignore = game().perform(move::Use{ItemId(0)});
                count += log().contains(outcome) && log().contains("breaks") == world().pack.isEmpty() ? 1 : 0;
            }
            return count;
        };

        QCOMPARE(outOf200(20, "open"), 200);
        QCOMPARE(outOf200(-1, "cannot be picked"), 200);
        QVERIFY(std::abs(outOf200(0, "open") - 40) < 15);
        QVERIFY(std::abs(outOf200(500, "breaks") - 50) < 15);
    }

    void aBlowAtTheWallIsATrigger()
    {
        tell(at(1, North), "clang", Trigger::Struck);

        play("turn-left, touch, attack");
        QVERIFY(log().contains("clang"));
    }

    void itemsAreCreatedOnTheFloorOrInTheHand()
    {
        const ItemId stone = addItemKind(adventure, {.name = "Stone"});
        line(m_ahead, op::CreateItem{stone});
        line(m_ahead, op::CreateItem{stone, true});
        line(m_ahead, op::CreateUniqueItem{{{.name = "Orb"}}});
        line(m_ahead, op::CreateUniqueItem{{{.name = "Crown"}}, true});
        line(m_ahead, op::DropMoney{12, 12});

        play("touch");
        QCOMPARE(floorOf(1), "Stone Orb Coins (12)");
        QVERIFY(nameOf(world(), *world().hand).toString() == "Crown" && world().pack == QList{stone});

        play("touch, take");
        QCOMPARE(world().money, 24);
        QCOMPARE(world().adventure.itemKinds.size(), 4);
    }

    void anItemIsTestedWhereverItIsCarriedOrOnlyInTheHand()
    {
        const ItemId ring = own({.name = "Ring", .slot = Slot::Ring});
        branch(op::IfItem{ring});
        play("touch, unequip ring, touch, drop ring, touch");
        QCOMPARE(log(), "yes yes no");

        std::get<op::IfItem>(map().edit(m_ahead).program.first().multiaction).inHand = true;
        restart();
        play("unequip ring, touch, hold ring, touch");
        QCOMPARE(log(), "no yes");
    }

    void aLineCanAskForMonsters()
    {
        branch(op::IfSideFlag{32});
        play("touch");
        QCOMPARE(log(), "no");

        post(8);
        restart();
        play("touch");
        QCOMPARE(log(), "yes");
    }

    void woundsMeetDefenceAndResistance()
    {
        using enum Stat;
        addStats(adventure.heroes.first().stats, statsWith({{LeastDefence, 3}, {MostDefence, 3}, {AirResistance, 50}}));
        line(m_ahead, op::Wound{op::WoundKind::Direct, true, 1, 1});
        line(m_ahead, op::Wound{op::WoundKind::AgainstDefence, true, 4, 4});
        line(m_ahead, op::Wound{op::WoundKind::Air, true, 10, 10});
        line(at(1, North), op::Wound{op::WoundKind::Fire, false, 2, 2});

        play("touch");
        QVERIFY(health(ann) == 53 && health(bob) == 15);
        QCOMPARE(take<event::Blow>().last().change, -10);
        play("turn-left, touch");
        QCOMPARE(health(ann) + health(bob), 66);
    }

    void aWoundElsewhereMissesTheParty()
    {
        map().edit(m_ahead).action.target = at(5);
        line(at(5), op::Wound{op::WoundKind::Direct, true, 9, 9}, Trigger::ActionReceived);

        play("touch");
        QCOMPARE(health(ann), 60);
    }

    void experienceIsScaledByLevelAndBringsLevels()
    {
        line(m_ahead, op::Wound{op::WoundKind::Direct, true, 30, 30});
        line(m_ahead, op::GiveExperience{100});
        line(at(1, North), op::GiveExperience{40});

        play("touch");
        QVERIFY(world().hero(ann).level == 2 && health(ann) == 35 && world().hero(bob).experience == 0);
        play("rest, turn-left, touch");
        QVERIFY(world().hero(ann).experience == 140 && world().hero(bob).experience == 20);
    }

    void aProjectileFliesAwayFromItsWall()
    {
        using enum Stat;
        const ItemId dart =
            addItemKind(adventure, {.name = "Dart", .statChanges = statsWith({{LeastAttack, 5}, {MostAttack, 5}})});
        map().edit(m_ahead).action.target = at(8, East);
        line(at(8, East), op::FireProjectile{.item = dart, .depth = -63, .speed = 64}, Trigger::ActionReceived);

        play("touch, touch, wait 10");
        QVERIFY(health(ann) + health(bob) == 90 && world().here().flying.size() == 2);
        play("wait 10");
        QVERIFY(health(ann) + health(bob) == 80 && floorOf(1) == "Dart");
        QVERIFY(take<event::Noise>().isEmpty());
    }

    void specialRoutinesReportSuccess()
    {
        own({.name = "Orb", .description = "It hums."});
        line(m_ahead, op::RunSpecproc{4});
        tell(m_ahead, "done", Trigger::SpecprocSucceeded);
        line(at(1, North), op::RunSpecproc{2, 6});
        line(at(6, North), op::RunSpecproc{3});

        play("touch, use orb");
        QCOMPARE(log(), "Identified: Orb. It hums. done");
        QCOMPARE(play("turn-left, touch"), 6);
        play("touch");
        QVERIFY(!world().alive);
    }

    void sectorsSwapAllButTheirProgramsAndCells()
    {
        shape(5, SectorType::Acid);
        tell(at(5), "five");
        line(m_ahead, op::SwapSectors{SectorId(2), SectorId(5)});

        play("touch");
        QVERIFY(typeOf(2) == SectorType::Acid && world().map().side(at(2)).program.isEmpty());
        QCOMPARE(world().map().sector(SectorId(2)).cell, (Cell{1, 0}));
        QCOMPARE(play("forward, forward"), 6);
    }

    void cancellingRemovesTheNewestAction()
    {
        line(m_ahead, op::SendAction{{ActionCode::None, at(5)}, 3});
        line(m_ahead, op::SendAction{{ActionCode::None, at(5)}, 9});
        line(m_ahead, op::CancelAction{at(5)});

        play("touch");
        QVERIFY(world().delayed.size() == 1 && world().delayed.first().dueTick == 3);
    }

    void linesPlaySoundsAndChangeTheMusic()
    {
        map().texts.append({TextId(0), "calm.ogg"});
        line(m_ahead, op::PlaySound{.file = "gong.wav", .volume = 40});
        line(m_ahead, op::PlaySound{.file = "creak.wav", .options = op::SoundOption::SilentClosing});
        line(at(1, North), op::ChangePlaylist{text("FIRST a.ogg b.ogg")});
        QCOMPARE(world().playlist, "calm.ogg");

        play("touch");
        const QList<event::SoundPlayed> sounds = take<event::SoundPlayed>();
        QVERIFY(sounds.size() == 1 && sounds.first().line.file == "gong.wav" && sounds.first().line.volume == 40);

        play("turn-left, touch");
        QCOMPARE(world().playlist, "FIRST a.ogg b.ogg");
    }

    void aDoorSoundsOnce()
    {
        QVERIFY(placeDoor(map(), m_ahead));

        play("touch, wait 10");
        QCOMPARE(std::ranges::count(take<event::SoundPlayed>(), event::SoundCue::Door, &event::SoundPlayed::cue), 1);
    }

    void theStoryHoldsEachTextOnce()
    {
        line(m_ahead, op::AddToStory{text("We came.")});
        line(m_ahead, op::ShowGameText{12});

        play("touch, touch");
        QVERIFY(storyOf(world()).size() == 1 && storyOf(world()).first().toString() == "We came.");
        QVERIFY(log().contains("12"));
    }

    void theTraceFollowsActionsAndLines()
    {
        using enum event::Trace::Kind;
        map().edit(m_ahead).action.target = at(5);
        tell(at(5), "heard", Trigger::ActionReceived);

        play("touch");
        QVERIFY(take<event::Trace>().isEmpty());

        game().setTracing(true);
        play("touch");
        const QList<event::Trace> trace = take<event::Trace>();
        QCOMPARE(trace.size(), 3);
        QVERIFY(trace[0].kind == Sent && trace[0].location == (Location{{}, SectorId(1), East}));
        QVERIFY(trace[1].kind == Received && trace[1].location == (Location{{}, SectorId(5), North}));
        QVERIFY(trace[2].location.line == LineId(0) && trace[2].text.toString().contains("heard"));
    }

    void aChattyScriptFillsNeitherTheLogNorTheEvents()
    {
        tell(m_ahead, "again");
        line(m_ahead, op::PlaySound{"a.wav"});
        line(m_ahead, op::RandomJump{100, LineId(0)});

        play("touch");
        QVERIFY(world().messages.size() == MessageLog::longest && world().messages.total() > 30'000);
        QVERIFY(world().messages.since(world().messages.total() - 1).first().toString().contains("sector 1, east"));
        QCOMPARE(game().takeEvents().size(), EventQueue::most);
    }

    void theCheckerNamesWhatIsNotPlayed()
    {
        for (const Multiaction& multiaction : multiactionPalette())
            line(m_ahead, multiaction);

        std::vector<Problem> problems = findProblems(adventure);
        std::erase_if(problems, [](const Problem& problem) { return problem.key != "not-played"; });
        QCOMPARE(problems.size(), 1);
        QCOMPARE(std::ranges::count(problems, Severity::Warning, &Problem::severity), 1);
    }

    void aDialogueStopsTimeUntilItIsAnswered()
    {
        QVERIFY(placeDoor(map(), at(3, East)));
        own({.name = "Apple"});
        addItemKind(adventure, {.name = "Key"});
        post(2, 1);
        write("say \"Well?\"\n"
              "answer \"Gold?\" if has 5 money\n"
              "answer \"An apple.\" if has \"Apple\"\n"
              "    take \"Apple\"\n    give \"Key\"\n    give 9 money\n    set flag 7\n    add 2 to trust\n"
              "    open sector 3 east\n    say \"Thanks.\"\n"
              "answer \"Nothing.\"\n");

        play("talk, wait 50");
        QVERIFY(world().tick == 0 && world().conversation->answers.size() == 2);
        QCOMPARE(world().conversation->said.first().speaker.toString(), "Hermit");
        VERIFY_REFUSED(attempt("back"), "answer first");
        VERIFY_REFUSED(attempt("answer 3"), "no such answer");

        play("answer 1");
        QVERIFY(!world().isTalking() && world().conversation->said.first().words.toString() == "Thanks.");
        QVERIFY(world().pack == QList{ItemId(1)} && world().money == 9 && world().gameFlags[7]);
        QCOMPARE(world().scriptState.variable("trust"), 2);

        play("turn-left, wait 10");
        QVERIFY(!world().conversation && !world().map().side(at(3, East)).flags.testFlag(SideFlag::BlocksParty));
        VERIFY_REFUSED(attempt("talk"), "nobody");
    }

    void aSideStartsADialogue()
    {
        adventure.scripts.append({ScriptId(4), ScriptKind::Spell, "Spark", "target self"});
        write("teach \"Spark\"\ndamage 4\nheal 1\ngive 30 experience\nend the game");
        line(m_ahead, op::StartDialogue{1}, Trigger::Passed);

        QCOMPARE(play("forward"), 2);
        QVERIFY(world().finished && health(ann) == 57 && world().hero(ann).experience == 30);
        QVERIFY(game().spellsOf(ann).isEmpty() && game().spellsOf(bob).first().name.toString() == "Spark");
    }

    void aScriptThatDoesNotCompileOrRunsAwayIsReported()
    {
        line(m_ahead, op::StartDialogue{1});
        write("say \"Hm.\"\nfrobnicate");
        play("touch");
        QVERIFY2(log().count("“Hermit” cannot run") == 2 && log().contains("line 2"), qPrintable(log()));

        adventure.scripts.first().source = "trigger sector 5 north";
        line(at(5), op::StartDialogue{1}, Trigger::ActionReceived);
        restart();
        play("touch");
        QVERIFY(log().contains("endless script"));
    }
};

KOSTKA_TEST(TestDungeonLines);

} // namespace kostka::dungeon

#include "tst_DungeonLines.moc"
