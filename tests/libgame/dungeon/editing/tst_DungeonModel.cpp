#include "libgame/core/Codecs.h"
#include "libgame/dungeon/analysis/Summary.h"
#include "libgame/dungeon/edit/Editing.h"
#include "libgame/dungeon/formats/AdventureFile.h"
#include "tests/support/Registry.h"
#include "tests/support/dungeon/Places.h"

#include <rapidcheck.h>

namespace kostka::dungeon {

class TestDungeonModel : public QObject
{
    Q_OBJECT

    using enum Direction;

    Adventure m_adventure;

    Map& map() { return m_adventure.maps.first(); }

private slots:
    /// Sectors 1 to 3 run from the west to the east.
    void init()
    {
        m_adventure = blankAdventure();
        drawSector(map(), {1, 0});
        drawSector(map(), {2, 0});
    }

    void drawingLinksNeighboursBothWays()
    {
        QCOMPARE(map().exitOf(at(1, East)), SectorId(2));
        QCOMPARE(map().exitOf(at(2, West)), SectorId(1));
        QCOMPARE(map().exitOf(at(2, North)), std::nullopt);
        QCOMPARE(summarise(m_adventure).links, 4);

        map().edit(SectorId(3)).exits[size_t(East)] = SectorId(1);
        QCOMPARE(summarise(m_adventure).oneWayLinks, 1);
    }

    void drawingDoesNotBreakThroughALever()
    {
        QVERIFY(placeLever(map(), at(1, North)));
        drawSector(map(), {0, -1});

        QVERIFY(map().side(at(1, North)).showsSecondary());
        QCOMPARE(map().exitOf(at(1, North)), std::nullopt);
    }

    void toolsRefuseWhatMakesNoSense()
    {
        const Map before = map();

        VERIFY_REFUSED(placeDoor(map(), at(1, North)), "needs a passage");
        VERIFY_REFUSED(placeLever(map(), at(1, East)), "needs a wall");
        VERIFY_REFUSED(wire(map(), at(1, East), at(2, North)), "nothing to work");
        VERIFY_REFUSED(wire(map(), at(1, North), at(2, East)), "from a lever");
        VERIFY_REFUSED(drawSector(map(), {40'000, 0}), "edge of the plan");
        QCOMPARE(map(), before);
    }

    void erasingLeavesNoReferenceForTheNextSectorToInherit()
    {
        QVERIFY(placeDoor(map(), at(3, West)) && placeLever(map(), at(1, North)) &&
                wire(map(), at(1, North), at(3, West)));
        addLine(map(), at(1, North), {op::TeleportParty{at(3, North)}});
        eraseSectors(map(), std::array{SectorId(3)});

        QCOMPARE(drawSector(map(), {9, 9}), SectorId(3));
        QCOMPARE(map().side(at(2, East)), Side());
        QCOMPARE(map().exitOf(at(2, East)), std::nullopt);
        QCOMPARE(map().side(at(1, North)).action.target.sector, nowhere);
        QCOMPARE(std::get<op::TeleportParty>(map().side(at(1, North)).program[0].multiaction).target.sector, nowhere);
    }

    void takingADoorAwayCutsItsWires()
    {
        map().edit(SectorId(2)).type = SectorType::PlateUp;
        QVERIFY(placeDoor(map(), at(2, East)) && placeLever(map(), at(1, North)));
        QVERIFY(wire(map(), at(1, North), at(2, East)) && wire(map(), at(2, South), at(3, West)));
        clearSide(map(), at(3, West));

        QCOMPARE(map().side(at(1, North)).action, Action());
        QCOMPARE(map().sector(SectorId(2)).target, Place());
    }

    void aPictureChosenInAFormShowsAndCanMove()
    {
        Side side = map().side(at(1, East));
        side.primary = wallPicture(map(), Look::Gate);
        replaceSide(map(), at(1, East), side);

        QVERIFY(map().side(at(1, East)).isDoor());
    }

    void jumpsFollowTheirLines()
    {
        Program program{{op::RandomJump{50, LineId(2)}}, {op::Nothing()}, {op::EndGame()}};
        const auto target = [&] {
            return program[std::get<op::RandomJump>(program[0].multiaction).jump.value].multiaction;
        };

        moveLine(program, LineId(1), LineId(2));
        QCOMPARE(target(), Multiaction(op::EndGame()));

        moveLine(program, LineId(1), LineId(2));
        removeLine(program, LineId(1));
        QCOMPARE(target(), Multiaction(op::EndGame()));
    }

    void anyDrawingKeepsLinksMutualAndSurvivesSaving()
    {
        QVERIFY(rc::check([this](quint64 seed) {
            Random random(seed);
            m_adventure = blankAdventure();

            for (int step = 0; step < 30; ++step) {
                const Place place{drawSector(map(), {random.below(4), random.below(4)}).value(),
                                  Direction(random.below(4))};
                switch (random.below(6)) {
                case 0: eraseSectors(map(), std::array{place.sector}); break;
                case 1: placeDoor(map(), place); break;
                case 2: placeLever(map(), place); break;
                case 3: clearSide(map(), place); break;
                default: break;
                }
            }
            RC_ASSERT(summarise(m_adventure).oneWayLinks == 0);
            RC_ASSERT((readAdventure(writeAdventure(m_adventure)).value() == m_adventure));
        }));
    }

    void everythingThatASkeldalMapHoldsSurvivesSaving()
    {
        Sector& sector = map().edit(SectorId(2));
        sector.cell.layer = -3;
        sector.type = SectorType(57);
        sector.target = at(60'000, West);
        sector.actionCode = ActionCode(200);
        sector.floorMode = 15;
        sector.flags = QFlags<SectorFlag>::fromInt(0xffff);

        Side& side = sector.sides[0];
        side = {.primary = PictureId(255),
                .flags = SideFlags::fromInt(0xe0ffffff),
                .action = {ActionCode::LatchingGate, at(9, South), maskableFlags},
                .primaryAnimation = {15, 7},
                .secondaryX = 510,
                .primaryStorey = Storey::Down,
                .arch = 15,
                .hasNiche = true,
                .spare = "\x01\xff"};
        for (const Multiaction& multiaction : codec::everyKindOf<Multiaction>())
            side.program.append({multiaction, Triggers::fromInt(0xffff), true, true});
        side.program.append({op::Unknown{41, QByteArray("\0\1\2", 3)}});

        map().texts = {{TextId(0), "RANDOM TRACK1.MUS"}, {TextId(7), "Příliš žluťoučký"}};
        map().piles = {{at(1, East), {{ItemId(4), {ItemId(1), ItemId(2)}}}}};
        map().niches = {{at(2, North), 250, 100, 80, 60, {ItemId(3)}}};
        map().monsters = {{MonsterKindId(5), at(3, West)}};
        map().monsterKinds = {{.id = MonsterKindId(5), .name = "Rat", .behaviour = Behaviour::Hears}};
        map().backdrops[2] = "SKY.PCX";
        map().fog = {10, 20, 30};
        map().foreignBlocks = {{0x9000, "abc"}};
        m_adventure.itemKinds = {{.name = "Key", .keyNumber = 3}};

        QCOMPARE(readAdventure(writeAdventure(m_adventure)).value(), m_adventure);
    }

    void aBadFileNamesItsField()
    {
        QVERIFY(placeDoor(map(), at(1, East)));
        VERIFY_REFUSED(readAdventure(writeAdventure(m_adventure).replace("\"toggle\"", "\"wiggle\"")),
                       "maps[0].sectors[1].sides[1].action.code: Expected one of");
        VERIFY_REFUSED(readAdventure(fileFormat.wrap({})), "needs a map");
    }
};

KOSTKA_TEST(TestDungeonModel);

} // namespace kostka::dungeon

#include "tst_DungeonModel.moc"
