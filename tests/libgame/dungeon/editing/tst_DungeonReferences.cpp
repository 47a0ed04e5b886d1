#include "libgame/dungeon/analysis/Problems.h"
#include "libgame/dungeon/analysis/References.h"
#include "libgame/dungeon/edit/Editing.h"
#include "tests/support/Registry.h"
#include "tests/support/dungeon/Places.h"

namespace kostka::dungeon {

class TestDungeonReferences : public QObject
{
    Q_OBJECT

    using enum Direction;

    Adventure m_adventure;

    Map& map(int id = 0) { return m_adventure.maps[id]; }

    QString found(const Subject& subject, int map = 0) const
    {
        QStringList rows;
        for (const Reference& reference : findReferences(m_adventure, MapId(map), subject))
            rows << whereIs(m_adventure, reference.location).toString();
        return rows.join("; ");
    }

private slots:
    /// Two maps, A and B, whose sectors 1 to 4 run from the west to the east.
    void init()
    {
        m_adventure = blankAdventure();
        for (int x = 1; x <= 3; ++x)
            drawSector(map(), {x, 0});
        m_adventure.maps.append(Map(map()));
        map(0).file = "A";
        map(1).file = "B";
    }

    void findsWaysIntoASector()
    {
        QCOMPARE(found(SectorId(3)), "");
        QCOMPARE(found(SectorId(1)), "A, sector 1");

        map().edit(SectorId(1)).exits[size_t(West)] = SectorId(3);
        map().edit(SectorId(2)).type = SectorType::Pit;
        map().edit(SectorId(2)).target = at(3, North);
        map().edit(at(4, North)).program = {{op::SwapSectors{SectorId(3), SectorId(3)}}};
        map(1).edit(at(4, North)).program = {{op::TeleportParty{at(3, North)}}, {op::GoToMap{"a", 3}}};

        QCOMPARE(found(SectorId(3)),
                 "A, sector 1, west; A, sector 2; A, sector 4, north, line 1; B, sector 4, north, line 2");
        QCOMPARE(found(SectorId(3), 1), "B, sector 4, north, line 1");
        QCOMPARE(found(MapId(0)), "B, sector 4, north, line 2");
        QCOMPARE(found(at(3, North)), "");
        QCOMPARE(found(nowhere), "");
    }

    void findsWhatWorksASide()
    {
        map().edit(at(1, North)).action = {ActionCode::Open, at(3, East)};
        map().edit(at(1, South)).action = {ActionCode::Open, at(3, West)};
        map().edit(SectorId(2)).type = SectorType::PlateUp;
        map().edit(SectorId(2)).target = at(3, East);
        map().edit(at(4, North)).program = {{op::CancelAction{at(3, East)}}};

        QCOMPARE(found(at(3, East)), "A, sector 1, north; A, sector 2; A, sector 4, north, line 1");
        QCOMPARE(found(at(3, East), 1), "");
        QCOMPARE(findReferences(m_adventure, MapId(), SectorId(3)).size(), 4);
        QCOMPARE(findReferences(m_adventure, MapId(), at(3, West)).at(0).text.toString(), "Its action is sent there");
    }

    void findsAnItemAndItsLocks()
    {
        m_adventure.itemKinds = {{}, {.keyNumber = 7}};
        m_adventure.monsterKinds = {{.loot = {ItemId(1)}}};
        map().piles = {{at(1, North), {{ItemId(0), {ItemId(1), ItemId(1)}}}}};
        map().niches = {{.side = at(2, South), .items = {ItemId(1)}}};
        map(1).monsters = {{MonsterKindId(), at(3, North)}};
        map().edit(at(4, North)).program = {{op::CreateItem{ItemId(1)}}, {op::KeyLock{7}}, {op::KeyLock{8}}};

        QCOMPARE(found(ItemId(1)), "A, sector 4, north, line 1; A, sector 1; A, sector 2, south; B, sector 3; "
                                   "A, sector 4, north, line 2");
        QCOMPARE(found(ItemId(0)), "A, sector 1");
    }

    void tellsAMapsOwnMonstersFromTheSharedOnes()
    {
        m_adventure.monsterKinds = {{.id = MonsterKindId(5)}};
        map(0).monsters = {{MonsterKindId(5), at(2, North)}};
        map(1).monsters = {{MonsterKindId(5), at(3, North)}};
        QCOMPARE(found(MonsterKindId(5)), "A, sector 2; B, sector 3");

        map(1).monsterKinds = {{.id = MonsterKindId(5)}};
        QCOMPARE(found(MonsterKindId(5)), "A, sector 2");
    }

    void findsTextsInOneMapAndFlagsInAll()
    {
        map(0).edit(at(1, North)).action = {.code = ActionCode::ShowText, .text = TextId(4)};
        map(0).edit(at(2, North)).program = {{op::AddToStory{TextId(4)}}, {op::ChangeFlag{4}}};
        map(1).edit(at(3, North)).program = {{op::ShowText{TextId(4)}}, {op::IfFlag{4}}};

        QCOMPARE(found(TextId(4)), "A, sector 1, north; A, sector 2, north, line 1");
        QCOMPARE(found(GameFlag(4)), "A, sector 2, north, line 2; B, sector 3, north, line 2");
    }
};

KOSTKA_TEST(TestDungeonReferences);

} // namespace kostka::dungeon

#include "tst_DungeonReferences.moc"
