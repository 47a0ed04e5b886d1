#include "libgame/dungeon/content/Content.h"
#include "libgame/dungeon/media/Sounds.h"
#include "libgame/dungeon/play/SavedGame.h"
#include "libgame/dungeon/play/hearing/Listener.h"
#include "libgame/dungeon/play/hearing/SoundPaths.h"
#include "tests/support/Registry.h"
#include "tests/support/dungeon/Lair.h"

namespace kostka::dungeon {

class TestDungeonHearing : public QObject, Lair
{
    Q_OBJECT

    audio::Placement placementOf(char name, Direction facing = East)
    {
        return SoundPaths(map(), side('P', facing)).placementOf(sector(name)).value_or(audio::Placement{0, 0});
    }

    Heard hear(const QString& moves)
    {
        Listener listener(world());
        play(moves);
        return listener.listen(world(), game().takeEvents());
    }

    QString namesHeard(const QString& moves)
    {
        QStringList names;
        for (const audio::SoundEffect& effect : hear(moves).effects)
            names << effect.sound.name;
        return names.join(u' ');
    }

private slots:
    void aSoundFadesWithTheLengthOfItsWay()
    {
        // b is as near as a, but the way to it goes round.
        draw({"P.a.c", "    .", "b...."});

        QCOMPARE(placementOf('P').volume, 1.0F);
        QCOMPARE(placementOf('a').volume, 0.8F);
        QCOMPARE(placementOf('c').volume, 0.5F);
        QCOMPARE(placementOf('b').volume, 1 / 7.25F);

        draw({"P" + QString(31, u'.') + "ab", "", "c"});
        QVERIFY(placementOf('a').volume > 0 && placementOf('b').volume == 0 && placementOf('c').volume == 0);
    }

    void aSoundComesFromTheSideByWhichItArrives()
    {
        // It lies to the south, but its corridor comes in from the north.
        draw({"...", "P .", "  .", "a.."});

        QCOMPARE(placementOf('a', East).pan, -0.8F);
        QCOMPARE(placementOf('a', West).pan, 0.8F);
        QVERIFY(placementOf('a', North).pan == 0 && placementOf('a', South).pan == 0);
        QCOMPARE(placementOf('a', South).volume, 0.7F * placementOf('a', North).volume);
    }

    void aShutDoorMufflesAndALouderWayRoundWins()
    {
        draw({"Pa"});
        QVERIFY(placeDoor(map(), side('P', East)));
        QCOMPARE(placementOf('a').volume, 0.5F);

        draw({"Pa", ".."});
        QVERIFY(placeDoor(map(), side('P', East)));
        QVERIFY(placementOf('a').pan > 0 && placementOf('a').volume > 0.5F);
    }

    void whatHappensIsHeard()
    {
        draw({"P.a"});
        QVERIFY(placeDoor(map(), side('a', West)));

        QCOMPARE(namesHeard("forward"), "step");
        QCOMPARE(namesHeard("forward"), "bump");
        QCOMPARE(namesHeard("touch"), "door");
        QCOMPARE(namesHeard("wait 20, forward, back, forward"), "step");
    }

    void theStepIntoATeleportIsHeardThoughThePartyIsGone()
    {
        draw({"Pt a"});
        shape(sector('t').value, SectorType::Teleport, side('a', East));
        QCOMPARE(namesHeard("forward"), "step teleport");
    }

    void monstersAreHeardWalkingAndCryWhenTheyFight()
    {
        draw({"P", ".", ".", "a"});
        put(walker(), 'a', North);
        const Heard steps = hear("wait 2");
        QVERIFY(steps.effects.size() == 1 && steps.effects[0].sound.name == "prowl");
        QVERIFY(steps.effects[0].manner.placement.pan > 0 && steps.effects[0].manner.placement.volume < 1);

        MonsterKind kind = hunter();
        kind.picture = "skeleton";
        for (const auto& [cry, heard] : {std::pair{"", "rattle"}, {"wail", "wail"}}) {
            kind.cry = cry;
            draw({"Pa"});
            put(kind, 'a');
            QVERIFY(namesHeard("wait 4").contains(heard));
            QVERIFY(!namesHeard("wait 4").contains(heard));
        }
    }

    void theEndOfTheGameIsHeardAndStopsTheMusic()
    {
        draw({"P"});
        setText(map(), playlistText, "crypt");
        line(side('P', East), op::EndGame());
        QCOMPARE(hear("wait 1").playlist.pieces.size(), 1);

        const Heard end = hear("touch");
        QVERIFY(end.effects.back().sound.name == "win" && end.playlist.pieces.isEmpty());
    }

    void anAuthorsSoundComesBeforeOursInAnyLetterCase()
    {
        draw({"P"});
        adventure.assets = {{"GONG.WAV", AssetKind::Sound, "gong"}, {"bell", AssetKind::Sound, "own"}};
        for (const char* name : {"gong.wav", "bell", "flute", "missing.wav"})
            line(side('P', East), op::PlaySound{.file = name, .volume = 40, .rate = 11'025});

        const std::vector<audio::SoundEffect> effects = hear("touch").effects;
        QCOMPARE(effects.size(), 3);
        QVERIFY(effects[0].sound.file == "gong" && effects[1].sound.file == "own" && effects[2].sound.file.isEmpty());
        QVERIFY(effects[0].manner.placement.volume == 0.4F && effects[0].manner.rate == 11'025);
    }

    void aLoopFollowsThePartySurvivesASaveAndEndsWithItsTrack()
    {
        draw({"P...a"});
        line(side('P', North), op::PlaySound{.file = "drips", .track = 3, .loopEnd = INT_MAX}, Trigger::MapEntered);
        line(side('a', East), op::PlaySound{.track = 3});

        QCOMPARE(hear("wait 1").loops.at(0).effect.manner.placement.pan, -0.8F);
        QCOMPARE(hear("forward, forward, forward, forward").loops.at(0).effect.manner.placement.volume, 0.5F * 0.7F);

        const World resumed = readSavedGame(writeSavedGame(world()))->world();
        QCOMPARE(Listener(resumed).listen(resumed, {}).loops.size(), 1);
        QVERIFY(hear("touch").loops.empty());
    }

    void onlyTheLoudestLoopsAreHeard()
    {
        rebuild();
        for (int x = 8; x < 12; ++x)
            drawSector(map(), {x, 0});
        for (int id = 12; id > 0; --id)
            line(at(id), op::PlaySound{.file = "drips", .loopEnd = INT_MAX}, Trigger::MapEntered);

        const std::vector<audio::Loop> loops = hear("wait 1").loops;
        QVERIFY(loops.size() == Listener::mostLoops && loops.front().effect.manner.placement.volume == 1);
    }

    void aPlaylistIsWrittenAsSkeldalHasIt()
    {
        using enum audio::PlayOrder;
        QCOMPARE(Playlist::parse(" first A.MUS\nB.MUS "), (Playlist{{"A.MUS", "B.MUS"}, First}));
        QCOMPARE(Playlist::parse("A.MUS"), (Playlist{{"A.MUS"}, audio::PlayOrder::Random}));

        const Playlist odd{{"FIRST", "night song.ogg", "the \"end\".ogg", "7\".wav"}, Forward};
        QCOMPARE(Playlist::parse(odd.toString()), odd);
    }

    void everyMapOfOurAdventureHasItsMusic()
    {
        const Adventure& own = ownAdventure();

        QStringList first;
        for (MapId id; id.value < own.maps.size(); ++id.value) {
            const World begun = Playthrough::begin(own, Random(), {.map = id})->world();
            first << Listener(begun).listen(begun, {}).playlist.pieces.value(0).name;
        }
        QCOMPARE(first, (QStringList{"cloister", "crypt", "belfry"}));
    }
};

KOSTKA_TEST(TestDungeonHearing);

} // namespace kostka::dungeon

#include "tst_DungeonHearing.moc"
