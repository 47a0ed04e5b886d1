#include "libgame/combat/creature/Compendium.h"
#include "libgame/dungeon/edit/Contents.h"
#include "libgame/dungeon/formats/AdventureFile.h"
#include "libgame/dungeon/table/Exploring.h"
#include "libgame/dungeon/table/RoomMonsters.h"
#include "libgame/dungeon/table/RoomNotes.h"
#include "libgame/dungeon/table/Rooms.h"
#include "libgame/dungeon/table/SeenMap.h"
#include "tests/support/Registry.h"
#include "tests/support/TestFiles.h"
#include "tests/support/dungeon/Keep.h"

namespace kostka::dungeon {

class TestDungeonTable : public QObject
{
    Q_OBJECT

    using enum Direction;

    Adventure m_keep;
    Expedition m_expedition;

    const Map& map() const { return m_keep.maps.first(); }
    SectorId at(int x, int y) const { return map().sectorAt({x, y}).value(); }
    qsizetype seenSectors() const { return std::ssize(SeenMap::of(m_keep, m_expedition).map.sectorsInUse()); }

    void walk(std::initializer_list<Direction> steps)
    {
        for (const Direction step : steps)
            QVERIFY(stepParty(m_keep, m_expedition, step));
    }

private slots:
    void init()
    {
        m_keep = test::keep(true);
        m_expedition = newExpedition(m_keep);
    }

    void aRoomEndsAtADoorOrWhereItNarrows()
    {
        QCOMPARE(roomAround(map(), at(0, 0)).size(), 6);
        QCOMPARE(roomAround(map(), at(2, 1)), (std::vector{at(2, 1), at(3, 1)}));
        QCOMPARE(roomAround(map(), at(5, 2)).size(), 6);
        QCOMPARE(joined(notesOn(m_keep, MapId(), roomAround(map(), at(0, 0))), " ").toString(),
                 "The steward lies. To be found here: Iron key.");
    }

    void thePartySeesUpToADoor()
    {
        QCOMPARE(seenSectors(), 6);
        walk({South});
        QCOMPARE(seenSectors(), 8);
        walk({East, East, East});
        QCOMPARE(seenSectors(), 8);
        walk({East});
        QCOMPARE(seenSectors(), 14);
        VERIFY_REFUSED(
            stepParty(m_keep, m_expedition, West).and_then([&] { return stepParty(m_keep, m_expedition, North); }),
            "no way through");
    }

    void secretsMakeNoDifferenceToWhatIsSeen()
    {
        const Adventure plain = test::keep(false);
        Expedition elsewhere = newExpedition(plain);

        Random random(9);
        for (int i = 0; i < 200; ++i) {
            const auto step = Direction(random.below(4));
            QCOMPARE(stepParty(m_keep, m_expedition, step).has_value(), stepParty(plain, elsewhere, step).has_value());
            QVERIFY(SeenMap::of(m_keep, m_expedition) == SeenMap::of(plain, elsewhere));
        }
        QCOMPARE(seenSectors(), 14);
    }

    void aSecretDoorIsPassedOnceItIsFound()
    {
        walk({South, South});
        VERIFY_REFUSED(stepParty(m_keep, m_expedition, South), "secret door");

        setRevealed(m_keep, m_expedition, MapId(), {at(0, 2), South}, true);
        walk({South, North});
        QCOMPARE(seenSectors(), 10);
    }

    void thoseKilledInTheTrackerAreDeadOnTheMap()
    {
        const std::vector<SectorId> room = roomAround(map(), at(5, 0));
        combat::Encounter fight = combat::after(combat::Encounter(), combat::AddCombatant{.name = "Ann"}).value();

        const RoomEncounter roomEncounter = RoomEncounter::of(m_keep, m_expedition, MapId(), room, fight);
        QCOMPARE(roomEncounter.bands.size(), 1);
        QCOMPARE(roomEncounter.bands.first().count, 2);
        QCOMPARE(roomEncounter.bands.first().creature.maxHitPoints, 7);

        // A kind that names no creature has its own health.
        Adventure plain = m_keep;
        plain.monsterKinds.first().creatureName.clear();
        QCOMPARE(RoomEncounter::of(plain, m_expedition, MapId(), room, fight).bands.first().creature.maxHitPoints, 26);

        fight = combat::after(fight, roomEncounter.bands.first()).value();
        engage(m_keep, m_expedition, MapId(), roomEncounter, fight);
        QVERIFY(RoomEncounter::of(m_keep, m_expedition, MapId(), room, fight).bands.isEmpty());

        const combat::CombatantId second = m_expedition.visitedMaps.first().engagements.last().combatant;
        const combat::Encounter later = combat::after(fight, combat::Damage{{second}, {{26}}}).value();
        countTheDead(m_expedition, later);
        QCOMPARE(m_expedition.visitedMaps.first().dead, QList{roomEncounter.roomMonsters.last()});

        // The dead stay dead when the fight is cleared away, and rise when the blow is undone.
        countTheDead(m_expedition, {});
        QCOMPARE(RoomEncounter::of(m_keep, m_expedition, MapId(), room, {}).roomMonsters.size(), 1);
        countTheDead(m_expedition, fight);
        QVERIFY(m_expedition.visitedMaps.first().dead.isEmpty());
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
        QCOMPARE(drawings.join(u' '), "spider ghost skeleton rat goblin knight golem bat");
    }
};

KOSTKA_TEST(TestDungeonTable);

} // namespace kostka::dungeon

#include "tst_DungeonTable.moc"
