#include "libgame/dungeon/play/SavedGame.h"
#include "libgame/dungeon/play/engine/Hooks.h"
#include "libgame/dungeon/play/hearing/Listener.h"
#include "tests/support/Registry.h"
#include "tests/support/dungeon/Lair.h"

namespace kostka::dungeon {

/// Hooks, the Multiactions from 38 on, and what the engine raises by itself.
class TestGameEvents : public QObject, private Lair
{
    Q_OBJECT

    /// The event's program stands far from the party, and says "heard".
    void hook(GameEvent event, bool suppresses = false, int argument = 0)
    {
        tell(side('z', North), "heard", Trigger::ActionReceived);
        line(side('z', South), op::HookEvent{int(event), side('z', North), suppresses, argument}, Trigger::MapEntered);
    }

    qsizetype timesHeard() { return log().count("heard"); }

    void learn(const QString& source) { adventure.heroes[0].spells << write(ScriptKind::Spell, "Flare", source); }

    void addCellar()
    {
        adventure.maps << blankAdventure().maps.first();
        adventure.maps.last().file = "CELLAR.MAP";
        line(side('P', East), op::GoToMap{"CELLAR.MAP"});
    }

private slots:
    void init() { draw({"Pabcd z"}); }

    void aHookRunsItsProgram_data()
    {
        using enum GameEvent;
        QTest::addColumn<int>("event");
        QTest::addColumn<QString>("moves");
        const auto row = [](GameEvent event, const char* moves) {
            QTest::addRow("%d", int(event)) << int(event) << moves;
        };
        row(Step, "forward");
        row(Turn, "turn-left");
        row(BeforeSleep, "rest");
        row(AfterSleep, "rest");
        row(BeforeCasting, "cast Flare");
        row(AfterCasting, "cast Flare");
        row(WaterMagic, "cast Flare");
        row(FirstSpell, "cast Flare");
        row(ManHit, "cast Flare");
        row(ItemPickedUp, "take");
        row(RuneFound, "take");
        row(Alarm, "forward");
        row(Round, "wait 90");
        row(FirstTune, "use Flute");
        row(BeforeBook, "turn-right, touch");
        row(AfterBook, "turn-right, touch, close");
    }

    void aHookRunsItsProgram()
    {
        QFETCH(int, event);
        QFETCH(QString, moves);
        learn("target self\ndamage 1 water");
        adventure.heroes[0].isWoman = false;
        lay(1, {.name = "Rune", .itemClass = ItemClass::Rune});
        own({.name = "Flute", .itemClass = ItemClass::Special});
        shape(1, SectorType::FluteEast);
        map().edit(side('P', East)).flags |= SideFlag::Alarm;
        adventure.books.append({BookId(1), "Diary", {BookPage()}});
        line(side('P', South), op::WriteInBook{.paragraph = 1});
        hook(GameEvent(event), false, 1);

        QCOMPARE(timesHeard(), 0);
        play(moves);
        QCOMPARE(timesHeard(), 1);
    }

    void aHookedProgramStandsWhereThePartyDoes()
    {
        hook(GameEvent::Step);
        line(side('z', North), op::Wound{.everyone = true, .least = 1, .most = 1}, Trigger::ActionReceived);
        play("forward, forward");
        QCOMPARE(wounds(), 2 * int(world().heroes.size()));
    }

    void aHookCanStandInForTheOutcome()
    {
        using enum GameEvent;
        learn("target self\ndamage 1 fire");
        addCellar();
        for (const GameEvent event : {Step, Turn, BeforeSleep, FireMagic, LeavingMap})
            line(side('z', South), op::HookEvent{int(event), {}, true}, Trigger::MapEntered);

        play("forward, turn-left, cast Flare, touch, rest");
        QCOMPARE(world().party, side('P', East));
        QCOMPARE(world().mapId(), MapId());
        QCOMPARE(wounds(), 0);
        QVERIFY(world().tick < 10);
    }

    void aFightIsAnnouncedAtBothEndsAndCanBeForbidden()
    {
        put(hunter(1), 'a');
        hook(GameEvent::BeforeFight);
        line(side('z', South), op::HookEvent{int(GameEvent::AfterFight), side('z', North)}, Trigger::MapEntered);
        play("wait 3");
        QCOMPARE(timesHeard(), 1);
        fightOn(move::Attack());
        QCOMPARE(timesHeard(), 2);

        line(side('z', South), op::HookEvent{int(GameEvent::BeforeFight), {}, true}, Trigger::MapEntered);
        restart();
        play("wait 20");
        QVERIFY(!world().fight && wounds() == 0);
    }

    void deathsTellWomenFromMen()
    {
        adventure.heroes.resize(1);
        adventure.heroes[0].isWoman = true;
        line(side('P', East), op::Wound{.least = 999, .most = 999});
        hook(GameEvent::ManDies);
        play("touch");
        QCOMPARE(timesHeard(), 0);

        for (const GameEvent event : {GameEvent::WomanDies, GameEvent::EveryoneDies})
            line(side('z', South), op::HookEvent{int(event), side('z', North)}, Trigger::MapEntered);
        restart();
        play("touch");
        QCOMPARE(timesHeard(), 2);
    }

    void aTimerRingsOnceAlsoAfterSaving_data()
    {
        QTest::addColumn<int>("time");
        QTest::addColumn<int>("units");
        QTest::newRow("from now") << 2 << 2;
        QTest::newRow("at three past midnight") << -3 << 18;
    }

    void aTimerRingsOnceAlsoAfterSaving()
    {
        QFETCH(int, time);
        QFETCH(int, units);
        hook(GameEvent::FirstTimer, false, time);
        game().wait(qint64(units) * Hooks::ticksInTimeUnit - 1);
        game() = readSavedGame(writeSavedGame(world())).value();
        QCOMPARE(timesHeard(), 0);
        game().wait();
        QCOMPARE(timesHeard(), 1);
        QVERIFY(!game().isBusy());
    }

    void hooksEndWithTheMapOrByALineWithNoSide()
    {
        addCellar();
        hook(GameEvent::Turn);
        line(side('P', North), op::HookEvent{int(GameEvent::Turn)});
        play("turn-left, touch, turn-right");
        QCOMPARE(timesHeard(), 1);

        restart();
        play("touch");
        QVERIFY(world().mapId() == MapId(1) && world().hooks.empty());
    }

    void aHookThatRaisesItsOwnEventIsStopped()
    {
        hook(GameEvent::ManHit);
        for (HeroKind& hero : adventure.heroes)
            hero.isWoman = false;
        line(side('z', North), op::Wound{.least = 1, .most = 1}, Trigger::ActionReceived);
        line(side('P', East), op::Wound{.least = 1, .most = 1});
        play("touch");
        QVERIFY(log().contains("endless script") && world().alive);
    }

    void fogPicturesMessagesAndSavingArePlayed()
    {
        adventure.texts.append({TextId(7), "A bell tolls."});
        line(side('P', East), op::ChangeFog{{10, 20, 300}});
        line(side('P', East), op::ShowGameText{7});
        line(side('P', East), op::ShowOverlay{text("A portrait."), "hermit"});
        line(side('P', East), op::Autosave());
        play("touch");

        QCOMPARE(world().map().fog, (std::array{10, 20, 255}));
        QCOMPARE(log(), "A bell tolls. A portrait.");
        QCOMPARE(world().conversation.value().picture, "hermit");
        QCOMPARE(take<event::SaveWanted>().size(), 1);
        QCOMPARE(readSavedGame(writeSavedGame(world())).value().world().conversation, world().conversation);
        play("forward");
        QVERIFY(!world().conversation);
    }

    void aPieceOfMusicInterruptsThePlaylistEachTime()
    {
        line(side('P', East), op::PlayMusic{text("win")});
        Listener listener(world());
        for (const int number : {1, 2}) {
            play("touch");
            const Heard heard = listener.listen(world(), game().takeEvents());
            QVERIFY(heard.effects.empty());
            QCOMPARE(heard.playlist.interlude.name, "win");
            QCOMPARE(heard.playlist.interludeNumber, number);
        }
    }

    void theGameEndsWithTheAuthorsWords()
    {
        line(side('P', East), op::WinGame{text("Dawn comes.")});
        line(side('P', North), op::LoseGame{text("Night falls.")});
        play("touch");
        QVERIFY(world().finished && world().alive);
        QCOMPARE(world().ending, "Dawn comes.");

        restart();
        play("turn-left, touch");
        QVERIFY(!world().finished && !world().alive && world().validate());
        QCOMPARE(world().ending, "Night falls.");
    }

    void onlyTheChosenPartsAreSwapped()
    {
        using enum op::SectorPart;
        shape(3, SectorType::Water);
        ground('b').floor = PictureId(2);
        map().edit(side('b', Direction::North)).primary = PictureId(3);
        map().edit(side('b', Direction::South)).primary = PictureId(3);
        line(side('P', Direction::East), op::SwapParts{sector('a'), sector('b'), {Type, op::SectorPart::North}});
        play("touch");

        const Sector& changed = world().map().sector(sector('a'));
        QVERIFY(changed.type == SectorType::Water && typeOf(3) == SectorType::Normal);
        QCOMPARE(changed.sides[0].primary, PictureId(3));
        QVERIFY(changed.sides[2] == ground('a').sides[2] && changed.floor == ground('a').floor &&
                changed.exits == ground('a').exits);
    }

    void loadingAGameRaisesMapEntered()
    {
        tell(side('z', North), "heard", Trigger::MapEntered);
        map().edit(side('z', North)).program.append({op::ShowText{text("first")}, Trigger::MapEntered, true});
        game() = loadSavedGame(writeSavedGame(world())).value();
        QCOMPARE(log(), "heard first heard");
    }

    void anItemThrownOnATalkersSquareIsKept()
    {
        draw({"Pab"});
        own({.name = "Stone"});
        post(3, write(ScriptKind::Dialogue, "Hermit", "say \"Ouch.\"").value);
        play("throw Stone, wait 20");
        QCOMPARE(floorOf(2), "Stone");
    }

    void aMonsterOnALandingGivesWay_data()
    {
        QTest::addColumn<QString>("plan");
        QTest::newRow("with room beside it") << "Ps ab";
        QTest::newRow("with none") << "Ps a";
    }

    void aMonsterOnALandingGivesWay()
    {
        QFETCH(QString, plan);
        draw({plan});
        shape(2, SectorType::Stairs, side('a', North));
        put(hunter(), 'a');
        play("forward");
        QCOMPARE(party(), 'a');
        QCOMPARE(where(), plan.contains(u'b') ? 'b' : 'P');
    }
};

KOSTKA_TEST(TestGameEvents);

} // namespace kostka::dungeon

#include "tst_GameEvents.moc"
