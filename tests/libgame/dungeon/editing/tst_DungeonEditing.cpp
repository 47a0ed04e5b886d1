#include "libgame/dungeon/analysis/Problems.h"
#include "libgame/dungeon/analysis/Summary.h"
#include "libgame/dungeon/content/Content.h"
#include "libgame/dungeon/edit/Contents.h"
#include "libgame/dungeon/edit/Copying.h"
#include "libgame/dungeon/edit/Editing.h"
#include "libgame/dungeon/edit/Floors.h"
#include "libgame/dungeon/edit/Maps.h"
#include "libgame/dungeon/edit/PlanIndex.h"
#include "libgame/dungeon/edit/library/Library.h"
#include "libgame/dungeon/formats/AdventureFile.h"
#include "libgame/dungeon/formats/skeldal/SkeldalFiles.h"
#include "libgame/dungeon/play/Playthrough.h"
#include "tests/support/Registry.h"
#include "tests/support/dungeon/RandomEdits.h"
#include "tests/support/dungeon/SkeldalRecords.h"

#include <rapidcheck.h>

namespace kostka::dungeon {

class TestDungeonEditing : public QObject
{
    Q_OBJECT

    using enum Direction;

    Adventure m_adventure;

    Map& map() { return m_adventure.maps.first(); }
    Place at(int x, int y, Direction direction = North, int layer = 0)
    {
        return {map().sectorAt({x, y, layer}).value(), direction};
    }

    static Adventure editedAtRandom(quint64 seed, int edits)
    {
        Random random(seed);
        Adventure adventure = blankAdventure();
        for (int i = 0; i < edits; ++i) {
            if (Adventure edited = adventure; test::editAtRandom(edited, random))
                adventure = edited;
        }
        return adventure;
    }

    /// Skeldal does not let a side with no exit be seen through.
    static std::string inWords(Sector sector)
    {
        for (const Direction direction : allDirections) {
            if (sector.exits[size_t(direction)] == nowhere)
                sector.sides[size_t(direction)].flags.setFlag(SideFlag::SeeThrough, false);
        }
        return compactJson(descriptionOf(sector).write(sector)).toStdString();
    }

    static Place walk(const Adventure& adventure, std::initializer_list<BasicMove> commands)
    {
        Playthrough playthrough = Playthrough::begin(adventure).value();
        for (const BasicMove command : commands)
            playthrough.perform(command);
        return playthrough.world().party;
    }

    /// A lever in the first sector works a door between the second and the third.
    void fitLeverAndDoor()
    {
        QVERIFY(placeDoor(map(), at(1, 0, East)) && placeLever(map(), at(0, 0)) &&
                wire(map(), at(0, 0), at(1, 0, East)));
    }

private slots:
    /// A corridor of four runs from the west to the east.
    void init()
    {
        m_adventure = blankAdventure();
        QVERIFY(drawSectors(map(), std::array{Cell{1, 0}, Cell{2, 0}, Cell{3, 0}}));
    }

    void aMapTakesItsLimitAndNoMore()
    {
        std::vector<Cell> cells;
        for (int i = 0; i < 65'532; ++i)
            cells.push_back({i % 256 * 2, 2 + i / 256 * 2});

        const Map before = map();
        VERIFY_REFUSED(drawSectors(map(), cells), "at most 65535");
        QCOMPARE(map(), before);
    }

    void stairsLeadDownAndBackUp()
    {
        using enum BasicMove;
        QCOMPARE(placeStairs(map(), at(1, 0, East), StairDirection::Down).value().direction, East);

        QCOMPARE(walk(m_adventure, {Forward}), at(2, 0, East, -1));
        QCOMPARE(walk(m_adventure, {Forward, Back}), at(0, 0, East));
    }

    void whatIsThrownOntoStairsCanBeFetched()
    {
        const ItemId key = addItemKind(m_adventure, newItemKind());
        placeItem(map(), at(0, 0), key);
        QVERIFY(toggleWall(map(), at(1, 0, East)) && placeStairs(map(), at(1, 0, East), StairDirection::Down));

        Playthrough game = Playthrough::begin(m_adventure).value();
        QVERIFY(game.perform(move::Take()) && game.perform(move::Throw{key}));
        game.wait(30);
        QCOMPARE(game.world().map().piles.first().corner.sector, at(2, 0, East, -1).sector);
    }

    void aSecretDoorGivesWayToATouch()
    {
        using enum BasicMove;
        QVERIFY(placeSecretDoor(map(), at(0, 0, East)));

        QCOMPARE(walk(m_adventure, {Forward}), at(0, 0, East));
        QCOMPARE(walk(m_adventure, {Touch, Forward}), at(1, 0, East));
        QCOMPARE(walk(m_adventure, {Touch, Forward, Back}), at(0, 0, East));
    }

    void aPitLeadsToWhatIsUnderIt()
    {
        const SectorId below = drawSector(map(), {1, 0, -1}).value();
        placePit(map(), at(1, 0).sector);
        placePit(map(), at(2, 0).sector);

        QCOMPARE(map().sector(at(1, 0).sector).target.sector, below);
        QCOMPARE(map().sector(at(2, 0).sector).target.sector, nowhere);
    }

    void aRedirectedExitHasNoWayBack()
    {
        redirectExit(map(), at(0, 0, North), at(3, 0).sector);

        QCOMPARE(walk(m_adventure, {BasicMove::StepLeft}), at(3, 0, East));
        QCOMPARE(walk(m_adventure, {BasicMove::StepLeft, BasicMove::StepRight}), at(3, 0, East));
        QCOMPARE(summarise(m_adventure).oneWayLinks, 1);
    }

    void aWallComesAndGoes()
    {
        const Map before = map();

        QVERIFY(toggleWall(map(), at(1, 0, East)));
        QCOMPARE(summarise(m_adventure).links, 4);
        QVERIFY(toggleWall(map(), at(2, 0, West)));
        QCOMPARE(map(), before);
        VERIFY_REFUSED(toggleWall(map(), at(0, 0, North)), "only rock");
    }

    void aLeverWorksASecondDoorToo()
    {
        fitLeverAndDoor();
        QVERIFY(placeDoor(map(), at(2, 0, East)) && wire(map(), at(0, 0), at(2, 0, East)));

        QCOMPARE(map().side(at(0, 0)).action.target, at(1, 0, East));
        QCOMPARE(map().side(at(0, 0)).program,
                 (Program{{op::SendAction{{ActionCode::Toggle, at(2, 0, East), blocksAll}}}}));
    }

    void turningCarriesSidesWiresAndThings()
    {
        fitLeverAndDoor();
        placeMonster(map(), at(3, 0, West), MonsterKindId(1));
        setSectorType(map(), at(2, 0).sector, SectorType::ArrowEast);
        QVERIFY(moveSectors(m_adventure, {}, map().sectorsInUse(), {.quarters = 1}));

        QCOMPARE(map().start, at(0, 0, South));
        QCOMPARE(map().side(at(0, 0, East)).action.target, at(0, 1, South));
        QVERIFY(map().side(at(0, 1, South)).isDoor());
        QCOMPARE(map().exitOf(at(0, 1, South)), at(0, 2).sector);
        QCOMPARE(map().sector(at(0, 2).sector).type, SectorType::ArrowSouth);
        QCOMPARE(map().monsters.first().place, at(0, 3, North));
    }

    void turningOneEndOfStairsChangesTheirTurn()
    {
        QVERIFY(placeStairs(map(), at(1, 0, East), StairDirection::Down));
        const std::array below{at(1, 0, North, -1).sector, at(2, 0, North, -1).sector};
        QVERIFY(moveSectors(m_adventure, {}, below, {.quarters = 1}));

        QCOMPARE(walk(m_adventure, {BasicMove::Forward}), (Place{below[1], South}));
        QCOMPARE(walk(m_adventure, {BasicMove::Forward, BasicMove::Back}), at(0, 0, East));
    }

    void fourTurnsChangeNothing()
    {
        m_adventure = sampleAdventure();
        const std::vector<SectorId> all = map().sectorsInUse();

        for (int turn = 0; turn < 4; ++turn)
            QVERIFY(moveSectors(m_adventure, {}, all, turnInPlace(map(), all, 1)));
        QCOMPARE(m_adventure, sampleAdventure());
    }

    void movingAwayCutsLinksAndMovingBackMendsThem()
    {
        fitLeverAndDoor();
        const Adventure before = m_adventure;
        const std::array end{at(2, 0).sector, at(3, 0).sector};

        VERIFY_REFUSED(moveSectors(m_adventure, {}, end, {.shift = {-1, 0}}), "in the way");
        QVERIFY(moveSectors(m_adventure, {}, end, {.shift = {5, 5}}));
        QCOMPARE(map().exitOf(at(1, 0, East)), std::nullopt);
        QCOMPARE(map().exitOf(at(7, 5, East)), end[1]);

        QVERIFY(moveSectors(m_adventure, {}, end, {.shift = {-5, -5}}));
        QCOMPARE(m_adventure, before);
    }

    void aCopyIsWiredToItself()
    {
        fitLeverAndDoor();
        addLine(map(), at(0, 0), {op::TeleportParty{at(3, 0)}});
        addLine(map(), at(0, 0), {op::ShowText()});
        const std::vector copied{at(0, 0).sector, at(1, 0).sector, at(2, 0).sector};
        QVERIFY(pasteSectors(m_adventure, {}, {m_adventure, {}, copied}, {.shift = {0, 5}}, PasteTarget::SameMap));

        const Side lever = map().side(at(0, 5));
        QCOMPARE(lever.action.target, at(1, 5, East));
        QCOMPARE(lever.program[0].multiaction, Multiaction(op::TeleportParty{at(3, 0)}));
        QCOMPARE(lever.program[1].multiaction, Multiaction(op::ShowText{TextId(2)}));
        QCOMPARE(map().side(at(2, 5, East)), Side());
        QCOMPARE(summarise(m_adventure).oneWayLinks, 0);
    }

    void aCopyTakesItsKindsAndPicturesToAnotherAdventure()
    {
        addItemKind(m_adventure, {.name = "Unused"});
        QVERIFY(addAsset(m_adventure, {"mural.png", AssetKind::Picture, "bytes"}));
        placeItem(map(), at(1, 0), addItemKind(m_adventure, {.name = "Gem"}));
        QVERIFY(placeOrnament(map(), at(1, 0), listPicture(map(), domain::wallPicture, "mural.png")));
        addLine(map(), at(1, 0), {op::TeleportParty{at(0, 0)}});
        const CopiedSectors copied{m_adventure, {}, {at(1, 0).sector}};

        m_adventure = blankAdventure();
        listPicture(map(), domain::wallPicture, "other.png");
        QVERIFY(pasteSectors(m_adventure, {}, copied, {}, PasteTarget::Elsewhere));

        QCOMPARE(m_adventure.itemKinds, QList<ItemKind>{{.name = "Gem"}});
        QCOMPARE(map().piles, (QList<Pile>{{at(1, 0), {{ItemId(0)}}}}));
        QCOMPARE(pictureName(map(), domain::wallPicture, map().side(at(1, 0)).secondary), "mural.png");
        QVERIFY(m_adventure.asset("mural.png"));
        QCOMPARE(map().side(at(1, 0)).program[0].multiaction, Multiaction(op::TeleportParty()));
        QCOMPARE(map().exitOf(at(0, 0, East)), at(1, 0).sector);
    }

    void aCopyOfAPlateTakesItsMessageAndNeverThePlaylist()
    {
        setText(map(), TextId(), "FIRST crypt");
        setText(map(), TextId(7), "Click.");
        QVERIFY(map().text(TextId()).isEmpty());

        Sector& plate = map().edit(at(1, 0).sector);
        plate.actionCode = ActionCode::ShowText;
        plate.target.sector = SectorId(7);
        const CopiedSectors copied{m_adventure, {}, {at(1, 0).sector}};

        m_adventure = blankAdventure();
        QVERIFY(pasteSectors(m_adventure, {}, copied, {}, PasteTarget::Elsewhere));
        QCOMPARE(map().text(TextId(map().sector(at(1, 0).sector).target.sector.value)), "Click.");
    }

    void aCopyThatBringsMorePicturesThanAFileHoldsIsRefused()
    {
        const QByteArray large(qsizetype(13) * 1024 * 1024, 'x');
        QVERIFY(addAsset(m_adventure, {"mural.png", AssetKind::Picture, large}));
        QVERIFY(placeOrnament(map(), at(1, 0), listPicture(map(), domain::wallPicture, "mural.png")));
        const CopiedSectors copied{m_adventure, {}, {at(1, 0).sector}};

        m_adventure = blankAdventure();
        QVERIFY(addAsset(m_adventure, {"other.png", AssetKind::Picture, large}));
        VERIFY_REFUSED(pasteSectors(m_adventure, {}, copied, {}, PasteTarget::Elsewhere), "24 MiB");
        QCOMPARE(m_adventure.assets.size(), 1);
    }

    void jumpsSurviveAnyReordering()
    {
        QVERIFY(rc::check([](quint64 seed) {
            Random random(seed);
            Program program;
            for (int mark = 0; mark < 7; ++mark)
                program.append({op::RandomJump{mark, LineId(random.below(8))}});

            const auto ways = [&] {
                std::map<int, int> targets;
                for (const Line& line : std::as_const(program)) {
                    const auto jump = std::get<op::RandomJump>(line.multiaction);
                    targets[jump.percent] =
                        std::get<op::RandomJump>(program.value(jump.jump.value, {op::RandomJump{-1}}).multiaction)
                            .percent;
                }
                targets.erase(99);
                return targets;
            };

            const auto before = ways();
            const LineId from(random.below(7));
            moveLine(program, from, LineId(random.below(7)));
            appendLines(program, {{op::RandomJump{99}}});
            RC_ASSERT(ways() == before);
        }));
    }

    void removingAKindOfItemKeepsTheOthersRight()
    {
        const ItemId first = addItemKind(m_adventure, {.name = "First"});
        const ItemId second = addItemKind(m_adventure, {.name = "Second"});
        addMonsterKind(m_adventure, {.loot = {first, second}});
        placeItem(map(), at(0, 0), first);
        placeItem(map(), at(1, 0), second);
        addLine(map(), at(0, 0), {op::CreateItem{second, true}});
        removeItemKind(m_adventure, first);

        QCOMPARE(map().piles, (QList<Pile>{{at(1, 0), {{ItemId(0)}}}}));
        QCOMPARE(map().side(at(0, 0)).program[0].multiaction, Multiaction(op::CreateItem{ItemId(0), true}));
        QCOMPARE(m_adventure.monsterKinds.first().loot, QList{ItemId(0)});
    }

    void waysBetweenMapsFollowRenamingAndErasing()
    {
        const MapId cellar = addMap(m_adventure);
        addLine(map(), at(0, 0), {op::GoToMap{m_adventure.map(cellar).file.toLower(), 1}});
        const auto way = [&] { return std::get<op::GoToMap>(map().side(at(0, 0)).program[0].multiaction); };

        Map renamed = m_adventure.map(cellar);
        renamed.file = map().file;
        VERIFY_REFUSED(replaceMap(m_adventure, cellar, renamed), "Another map");
        renamed.file = "CELLAR.MAP";
        QVERIFY(replaceMap(m_adventure, cellar, renamed));
        QCOMPARE(way().file, "CELLAR.MAP");

        const MapId copy = addMaps(m_adventure, Adventure(m_adventure));
        const auto copiedWay = std::get<op::GoToMap>(m_adventure.map(copy).side(at(0, 0)).program[0].multiaction);
        QCOMPARE(m_adventure.mapCalled(copiedWay.file), MapId(3));

        eraseSectors(m_adventure, cellar, std::array{SectorId(1)});
        QCOMPARE(way().sector, 0);
    }

    void tooManyFilesAreRefused()
    {
        QVERIFY(addAsset(m_adventure, {"a.wav", AssetKind::Sound, QByteArray(20 << 20, 'a')}));
        QVERIFY(addAsset(m_adventure, {"a.wav", AssetKind::Sound, QByteArray(20 << 20, 'b')}));
        VERIFY_REFUSED(addAsset(m_adventure, {"b.wav", AssetKind::Sound, QByteArray(5 << 20, 'a')}), "at most 24 MiB");
    }

    void theIndexFollowsAnyEditAndUndo()
    {
        QVERIFY(rc::check([](quint64 seed) {
            PlanIndex index;
            for (const int edits : {12, 13, 4, 20}) {
                const Map edited = editedAtRandom(seed, edits).maps.first();
                index.follow(edited);

                size_t found = 0;
                for (const int layer : index.layers())
                    found += index.within(layer, index.boundsOf(layer)).size();
                RC_ASSERT(found == edited.sectorsInUse().size());
                for (const SectorId id : edited.sectorsInUse())
                    RC_ASSERT(index.at(edited.sector(id).cell).value().value == id.value);
            }
        }));
    }

    void randomEditsRoundTripBothFormatsAndLeaveNothingDangling()
    {
        QVERIFY(rc::check([](quint64 seed) {
            const Adventure adventure = editedAtRandom(seed, 40);
            RC_ASSERT((readAdventure(writeAdventure(adventure)).value() == adventure));

            const SkeldalFiles files = writeSkeldal(adventure);
            const Adventure imported = readAdventure(writeAdventure(readSkeldal(files).value().adventure)).value();
            RC_ASSERT((writeSkeldal(imported) == files));

            const Map& authored = adventure.maps.first();
            const Map& back = imported.maps.first();
            for (const SectorId id : authored.sectorsInUse())
                RC_ASSERT(inWords(back.sector(id)) == inWords(authored.sector(id)));
            RC_ASSERT((back.niches == authored.niches));
            RC_ASSERT((back.monsters == authored.monsters));
            RC_ASSERT((back.piles == authored.piles));

            for (const Problem& problem : findProblems(adventure))
                RC_ASSERT_FALSE(problem.key.startsWith("dangling") || problem.key == "stranded");
        }));
    }
};

KOSTKA_TEST(TestDungeonEditing);

} // namespace kostka::dungeon

#include "tst_DungeonEditing.moc"
