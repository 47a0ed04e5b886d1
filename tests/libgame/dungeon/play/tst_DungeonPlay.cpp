#include "libgame/dungeon/content/Content.h"
#include "libgame/dungeon/edit/Editing.h"
#include "libgame/dungeon/play/Playthrough.h"
#include "tests/support/Registry.h"
#include "tests/support/dungeon/Places.h"

namespace kostka::dungeon {

class TestDungeonPlay : public QObject
{
    Q_OBJECT

    using enum Direction;

    Adventure m_adventure;
    std::optional<Playthrough> m_game;

    Map& map() { return m_adventure.maps.first(); }
    bool blocks(Place place) const { return m_game->world().map().side(place).flags.testFlag(SideFlag::BlocksParty); }

    /// The keys of the game, with "!" to touch and "." to wait for a door. Returns the party's sector.
    int play(const QString& keys)
    {
        if (!m_game)
            m_game = Playthrough::begin(m_adventure).value();

        for (const QChar key : keys) {
            if (key == u'.')
                m_game->wait(8);
            else
                m_game->perform(BasicMove(QString("wsadqe!").indexOf(key)));
        }
        return m_game->world().party.sector.value;
    }

    void say(Place place, const QString& words, Line line = {})
    {
        line.multiaction = op::ShowText();
        const LineId id = addLine(map(), place, line);
        setText(map(), std::get<op::ShowText>(map().side(place).program[id.value].multiaction).text, words);
    }

    QString messages() const
    {
        QStringList all;
        for (const Text& message : m_game->world().messages)
            all << message.toString();
        return all.join(u' ');
    }

private slots:
    /// Sectors 1 to 4 run from the west to the east, and the party faces that way.
    void init()
    {
        m_game.reset();
        m_adventure = blankAdventure();
        for (int x = 1; x <= 3; ++x)
            drawSector(map(), {x, 0});
    }

    void wallsStopThePartyAndExitsLeadAnywhere()
    {
        map().edit(SectorId(2)).exits[size_t(East)] = SectorId(4);

        QCOMPARE(play("ads"), 1);
        QCOMPARE(play("ww"), 4);
        QCOMPARE(play("qa"), 3);
    }

    void aDoorIsPassableOnlyWhileFullyOpen()
    {
        QVERIFY(placeDoor(map(), at(1, East)));

        QCOMPARE(play("w!w"), 1);
        QCOMPARE(play(".w"), 2);
        QVERIFY(!blocks(at(2, West)));

        play("qq!");
        QVERIFY(blocks(at(2, West)) && blocks(at(1, East)));
    }

    void aWiredDoorObeysOnlyItsLever()
    {
        QVERIFY(placeDoor(map(), at(1, East)) && placeLever(map(), at(1, North)) &&
                wire(map(), at(1, North), at(1, East)));

        QCOMPARE(play("!.w"), 1);
        QCOMPARE(play("q!.ew"), 2);
        const Animation lever = m_game->world().map().side(at(1, North)).secondaryAnimation;
        QVERIFY(lever.last > 0);
        QCOMPARE(lever.frame, lever.last);
        QVERIFY(!m_game->isBusy());
        QVERIFY(map().side(at(1, East)).flags.testFlag(SideFlag::BlocksParty));
    }

    void aDelayedActionComesOnItsTick()
    {
        addLine(map(), at(1, East), {op::SendAction{{ActionCode::None, at(2, East), blocksAll}, 5}, Trigger::Passed});
        play("w");

        m_game->wait(3);
        QVERIFY(!blocks(at(2, East)));
        m_game->wait(1);
        QVERIFY(blocks(at(2, East)));
    }

    void aRingOfRelaysStopsByItself()
    {
        for (const auto& [from, to] : {std::pair{at(1, North), at(2, North)}, {at(2, North), at(1, North)}}) {
            map().edit(from).action = {ActionCode::None, to};
            map().edit(from).flags |= SideFlag::Relays;
        }
        say(at(1, North), "heard", {.triggers = Trigger::ActionReceived});

        play("q!");
        QCOMPARE(messages(), "heard");
    }

    void linesObeyTheirTriggersOnceAndStop()
    {
        say(at(1, North), "ouch", {.triggers = Trigger::Bumped});
        say(at(1, North), "first", {.once = true});
        say(at(1, North), "again", {.stops = true});
        say(at(1, North), "never");

        play("q!!w");
        QCOMPARE(messages(), "first again again ouch");
    }

    void aFlagSteersAJump()
    {
        addLine(map(), at(1, North), {op::ChangeFlag{7, op::FlagChange::Toggle}});
        addLine(map(), at(1, North), {op::IfFlag{7, false, LineId(3)}});
        say(at(1, North), "off", {.stops = true});
        say(at(1, North), "on");

        play("q!!!");
        QCOMPARE(messages(), "on off on");
    }

    void aCodeLockGoesOnOnlyAfterItsCode()
    {
        addLine(map(), at(1, North), {op::CodeLock{"A", "AAB"}});
        addLine(map(), at(1, West), {op::CodeLock{"B", "AAB"}});
        say(at(1, West), "open");

        play("q!q!");
        QCOMPARE(messages(), "");
        play("e!!q!");
        QCOMPARE(messages(), "open");
    }

    void aPlateActsWhenPressedAndWhenLeft()
    {
        QVERIFY(placeDoor(map(), at(3, East)));
        map().edit(SectorId(2)).type = SectorType::PlateUp;
        QVERIFY(wire(map(), at(2, South), at(3, East)));

        play("w.");
        QVERIFY(!blocks(at(3, East)));
        play("w.");
        QVERIFY(blocks(at(3, East)));
    }

    void aTeleportCarriesAndAPitToNowhereKills()
    {
        map().edit(SectorId(2)).type = SectorType::Teleport;
        QVERIFY(wire(map(), at(2, North), at(4, West)));
        map().edit(SectorId(3)).type = SectorType::Pit;

        QCOMPARE(play("w"), 4);
        play("w");
        QVERIFY(!m_game->world().alive);
    }

    void newLinesLeftAsTheyAreDoNotLoop()
    {
        for (const Multiaction& multiaction : multiactionPalette()) {
            // A lock would keep the lines after it from running.
            if (!std::holds_alternative<op::KeyLock>(multiaction))
                addLine(map(), at(1, North), {multiaction});
        }

        play("q!");
        QCOMPARE(messages(), "");
    }

    void aRunawayScriptIsStoppedAndNamed()
    {
        addLine(map(), at(1, North), {op::RandomJump{100, LineId(0)}});
        addLine(map(), at(1, South), {op::ShareProgram{at(1, South)}});

        play("q!qq!");
        QVERIFY(messages().contains("sector 1, north") && messages().contains("sector 1, south"));
    }

    void aDungeonWithNoStartCannotBegin()
    {
        eraseSectors(map(), std::array{SectorId(1)});
        VERIFY_REFUSED(Playthrough::begin(m_adventure), "no start");
    }

    void theSampleCanBeFinishedButNotByDawdling()
    {
        m_adventure = sampleAdventure();
        play("wew!.wwqw!.sqwwwewwwwwww!");
        const Playthrough atTheLever = *m_game;

        play("sew.......ww");
        QVERIFY(blocks(m_game->world().party));

        m_game = atTheLever;
        play("sew.wwwqw!.w");
        QVERIFY(m_game->world().finished);
    }
};

KOSTKA_TEST(TestDungeonPlay);

} // namespace kostka::dungeon

#include "tst_DungeonPlay.moc"
