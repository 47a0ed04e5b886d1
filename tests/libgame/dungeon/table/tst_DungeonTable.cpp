#include "libgame/combat/creature/Compendium.h"
#include "libgame/dungeon/edit/Arranging.h"
#include "libgame/dungeon/edit/Contents.h"
#include "libgame/dungeon/formats/AdventureFile.h"
#include "libgame/dungeon/model/Identity.h"
#include "libgame/dungeon/table/ExpeditionFile.h"
#include "libgame/dungeon/table/Exploring.h"
#include "libgame/dungeon/table/RoomChecklist.h"
#include "libgame/dungeon/table/RoomMonsters.h"
#include "libgame/dungeon/table/RoomNotes.h"
#include "libgame/dungeon/table/Rooms.h"
#include "tests/support/Registry.h"
#include "tests/support/TestFiles.h"
#include "tests/support/dungeon/Keep.h"
#include "tests/support/dungeon/PartyAtTable.h"
#include "tests/support/dungeon/PlanSketch.h"

namespace kostka::dungeon {

class TestDungeonTable : public QObject
{
    Q_OBJECT

    using enum Direction;

    Adventure m_keep;
    std::optional<test::PartyAtTable> m_party;

    const Map& map() const { return m_keep.maps.first(); }
    SectorId at(int x, int y) const { return map().sectorAt({x, y}).value(); }
    qsizetype seenSectors() const { return m_party->expedition.visitedMaps.first().seen.size(); }
    const combat::Encounter& fight() const { return m_party->table.fight; }

    void meetGoblins()
    {
        m_party->become(
            meetMonsters(m_party->table, *m_party->level, m_party->expedition, roomAround(map(), at(5, 0))).value());
    }

    void tick(QPoint square, const QString& words)
    {
        const DungeonLevel& level = *m_party->level;
        const QList<ChecklistEntry> entries =
            checklistOf(level, m_party->expedition, fight(), level.sectorsAround(square));
        const auto entry = std::ranges::find_if(
            entries, [&](const ChecklistEntry& each) { return each.title.toString().contains(words); });
        QVERIFY(entry != entries.end() && entry->canChange);

        combat::Table next = m_party->table;
        entry->toggle(level, next.fight, m_party->expedition);
        m_party->become(next);
    }

    QStringList tokensSeen() const
    {
        QStringList names;
        for (const combat::PlayerView::Figure& token : m_party->playersView().tokens)
            names << token.name;
        return names;
    }

    void walk(std::initializer_list<Direction> steps)
    {
        for (const Direction step : steps)
            QVERIFY(m_party->step(step));
    }

private slots:
    void init()
    {
        m_keep = test::keep(true);
        m_party.emplace(m_keep);
    }

    void aRoomEndsAtADoorOrWhereItNarrows()
    {
        QCOMPARE(roomAround(map(), at(0, 0)).size(), 6);
        QCOMPARE(roomAround(map(), at(2, 1)), (std::vector{at(2, 1), at(3, 1)}));
        QCOMPARE(roomAround(map(), at(5, 2)).size(), 6);
        QCOMPARE(joined(notesOn(m_keep, MapId(), roomAround(map(), at(0, 0))), " ").toString(),
                 "The steward lies. To be found here: Iron key.");
    }

    void aStepOpensADoorAndTheNextPassesIt()
    {
        walk({South, East, East, East});
        QCOMPARE(seenSectors(), 8);
        walk({East});
        QCOMPARE(m_party->square(), QPoint(4, 2));
        QVERIFY(m_party->map().doors.first().isOpen && seenSectors() > 8);
        VERIFY_REFUSED(m_party->step(North), "no way through");
        walk({East});
        QCOMPARE(seenSectors(), 14);
    }

    void realCharactersReplaceTheStandInAndWalkInFile()
    {
        for (const char* name : {"Ann", "Bob"})
            m_party->run(combat::AddCombatant{name, 9});
        m_party->enter(m_keep);
        QCOMPARE(tokensSeen(), (QStringList{"Ann", "Bob"}));

        walk({South, East, East});
        QCOMPARE(fight().find(partyIn(fight()).last())->square, QPoint(2, 2));
        walk({West});
        QCOMPARE(fight().find(partyIn(fight()).last())->square, QPoint(3, 2));
    }

    void theOnlySavedPartyJoinsAnEmptyFight()
    {
        const combat::Table saved =
            after(after(combat::Table(), combat::AddCombatant{"Ann", 9}).value(), combat::Store()).value();
        m_party->table = {.stored = saved.stored};
        m_party->enter(m_keep);
        QCOMPARE(tokensSeen(), QStringList{"Ann"});
    }

    void aPartyThatReplacesAnotherStandsWhereThatStood()
    {
        walk({South, East, East});
        m_party->table.stored =
            after(after(combat::Table(), combat::AddCombatant{"Ann", 9}).value(), combat::Store()).value().stored;
        m_party->become(after(m_party->table, combat::Fetch{combat::StoredKind::Party, "Ann"}).value());
        QCOMPARE(m_party->square(), QPoint(3, 2));
    }

    void aSecretDoorIsPassedOnceItIsFound()
    {
        walk({South, South});
        VERIFY_REFUSED(m_party->step(South), "secret door");
        tick({1, 3}, "secret door");
        walk({South, South});
        QCOMPARE(m_party->square(), QPoint(1, 4));
    }

    void monstersJoinOnTheirSquaresUnseenAndTheDeadStayDead()
    {
        meetGoblins();
        const QList<combat::CombatantId> goblins = fight().withRole(combat::Role::Monster);
        QCOMPARE(goblins.size(), 2);
        QCOMPARE(fight().find(goblins.first())->square, QPoint(6, 1));
        QCOMPARE(fight().find(goblins.last())->square, QPoint(6, 3));
        QCOMPARE(tokensSeen(), QStringList{"Party"});
        QVERIFY(roomToFight(*m_party->level, m_party->expedition, fight(), QPoint(5, 1)).empty());

        walk({South, East, East, East, East, East});
        QCOMPARE(tokensSeen(), (QStringList{"Goblin 1", "Goblin 2", "Party"}));

        m_party->run(combat::NextTurn());
        const combat::Table beforeBlow = m_party->table;
        m_party->run(combat::Damage{{goblins.last()}, {{26}}});
        m_party->run(combat::EndFight());
        const std::vector<SectorId> room = roomToFight(*m_party->level, m_party->expedition, fight(), {});
        QCOMPARE(monstersToMeet(m_keep, m_party->expedition, MapId(), room, fight()).size(), 1);

        m_party->become(beforeBlow);
        QVERIFY(m_party->expedition.visitedMaps.first().dead.isEmpty());
    }

    void aLevelIsAsItWasLeftAlsoWhenTheDungeonHasMovedAndGrown()
    {
        walk({South, East, East, East, East});
        tick({1, 3}, "secret door");
        tick({3, 2}, "trap");
        tick({6, 1}, "Goblin");
        combat::MapRoom hall = m_party->map().rooms.first();
        hall.notes = "Bribed.";
        m_party->run(combat::SetRoom{0, hall});
        m_party->run(
            combat::SetRoom{m_party->map().rooms.size(), combat::MapRoom{.notes = "Damp.", .label = {3.5, 0.5}}});
        m_party->run(combat::DrawOnMap{
            .sketch = {{{{1, 1}, {2, 2}}}}, .walls = {{6, 1, 6, 2}}, .marks = {{{2, 1}, combat::MarkKind::Water}}});
        const combat::BattleMap left = m_party->map();
        const qsizetype seen = seenSectors();

        const Expedition stored = readExpedition(writeExpedition(m_party->expedition)).value();
        m_party.emplace(m_keep, stored);
        const combat::BattleMap& back = m_party->map();
        QVERIFY(std::tie(back.doors, back.marks, back.rooms, back.sketch, back.walls) ==
                std::tie(left.doors, left.marks, left.rooms, left.sketch, left.walls));
        QVERIFY(m_party->expedition == stored);

        QVERIFY(editKeepingIdentity(m_keep, [](Adventure& adventure) {
            return moveSectors(adventure, MapId(), adventure.maps.first().sectorsInUse(), {{7, 7}}).and_then([&] {
                return drawSector(adventure.edit(MapId()), {5, 7}).map([](SectorId /*id*/) {});
            });
        }));
        m_party.emplace(m_keep, stored);
        QCOMPARE(m_party->square(), QPoint(6, 2));
        QCOMPARE(seenSectors(), seen);
        QCOMPARE(m_party->map().rooms.first().notes, "Bribed.");
        QCOMPARE(m_party->map().rooms.last().label, QPointF(5.5, 0.5));
        QVERIFY(m_party->map().doors.first().isOpen && m_party->map().doors.last().kind == combat::PortalKind::Door);
    }

    void whatWasErasedOrCutThroughStaysSo()
    {
        const combat::BattleMap whole = m_party->map();
        m_party->run(combat::EraseOnMap{{whole.doors.first().line.center()}});
        m_party->run(combat::EraseOnMap{{whole.walls.first().center()}});
        m_party->run(combat::DrawOnMap{.doors = {{whole.walls.last()}}});
        m_party->run(combat::SetRoom{0, std::nullopt});
        const combat::BattleMap left = m_party->map();
        QCOMPARE(left.walls.size(), whole.walls.size() - 2);

        const Expedition stored = readExpedition(writeExpedition(m_party->expedition)).value();
        m_party.emplace(m_keep, stored);
        const combat::BattleMap& back = m_party->map();
        QVERIFY(std::tie(back.doors, back.rooms, back.walls) == std::tie(left.doors, left.rooms, left.walls));
    }

    void aMapThatIsBehindTheExpeditionTakesNothingAway()
    {
        const combat::BattleMap early = m_party->map();
        walk({South, East, East, East, East, East});
        Expedition expedition = m_party->expedition;
        recordChanges(*m_party->level, m_party->level->ground(), early, expedition);
        QVERIFY(expedition == m_party->expedition);
    }

    void stairsLeadOnAndOnlyMonstersThatWereMetFollow()
    {
        Map& keep = m_keep.maps.first();
        const SectorId below = drawSector(keep, {0, 0, -1}).value();
        QVERIFY(drawSector(keep, {1, 0, -1}));
        keep.edit(at(0, 0)).type = SectorType::Stairs;
        keep.edit(at(0, 0)).target = {below};
        const auto monstersBelow = [&](bool isFighting) {
            m_party.emplace(m_keep);
            meetGoblins();
            if (isFighting) {
                m_party->run(combat::NextTurn());
                m_party->run(combat::SetHidden{{fight().withRole(combat::Role::Monster).first()}, false});
            }
            m_party->goTo(wayOfParty(*m_party->level, fight(), {}).value());
            return fight().withRole(combat::Role::Monster).size();
        };

        QCOMPARE(monstersBelow(true), 1);
        QCOMPARE(monstersBelow(false), 0);
        QCOMPARE(m_party->map().size, QSize(4, 3));
        QCOMPARE(whereIsParty(m_keep, m_party->expedition).value().sector, below);
    }

    void aPassageThatLeadsElsewhereIsFollowed()
    {
        test::PlanSketch sketch;
        sketch.draw({"## #"});
        sketch.open({sketch.id(0, 0), East}, sketch.id(3, 0));
        m_party.emplace(sketch.adventure);
        QVERIFY(m_party->playersView().map->marks.isEmpty());
        walk({East});
        QCOMPARE(m_party->square(), QPoint(4, 1));
    }

    void aBestiaryCreatureKeepsItsStatBlock()
    {
        for (const combat::Creature& creature : combat::builtInCreatures(combat::Rules::Fifth2014)) {
            Adventure keep = m_keep;
            const MonsterKindId kind = adoptCreature(keep, creature);
            QCOMPARE(adoptCreature(keep, creature), kind);
            QVERIFY(statBlockOf(readAdventure(writeAdventure(keep)).value(), MapId(), kind) == creature);
        }
    }

    void aStatBlockOfAnOlderDungeonIsRead()
    {
        const QByteArray older =
            R"({"format": "kostka-dungeon", "version": 2, "maps": [{"sectors": [{}]}], "monster_kinds": [
            {"stat_block": {"name": "Yak", "resistances": ["cold"], "features": [{"text": "+3 to hit, 1d6 piercing"}]}}]})";
        const combat::Creature yak = readAdventure(older).value().monsterKinds.first().statBlock.value();

        QCOMPARE(yak.defences.first().types, QList{combat::DamageType::Cold});
        QCOMPARE(yak.features.first().rules.attack.value().bonus, 3);
    }

    void aBestiaryCreatureGetsTheNearestDrawing()
    {
        const QList<combat::Creature> starters = combat::builtInCreatures(combat::Rules::Fifth2014);
        QStringList drawings;
        for (const char* name : {"Giant Spider", "Specter", "Zombie", "Wolf", "Kobold", "Bandit", "Ogre", "Harpy"}) {
            const auto creature = std::ranges::find(starters, QString(name), &combat::Creature::name);
            const MonsterKindId kind = adoptCreature(m_keep, *creature);
            drawings << m_keep.monsterKind(map(), kind)->picture;
        }
        QCOMPARE(drawings.join(u' '), "spider ghost zombie wolf goblin bandit ogre bat");
    }
};

KOSTKA_TEST(TestDungeonTable);

} // namespace kostka::dungeon

#include "tst_DungeonTable.moc"
