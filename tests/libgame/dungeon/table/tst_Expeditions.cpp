#include "libgame/dungeon/content/Content.h"
#include "libgame/dungeon/edit/Arranging.h"
#include "libgame/dungeon/edit/Copying.h"
#include "libgame/dungeon/edit/Maps.h"
#include "libgame/dungeon/formats/AdventureFile.h"
#include "libgame/dungeon/generate/Generator.h"
#include "libgame/dungeon/model/Identity.h"
#include "libgame/dungeon/table/ExpeditionFile.h"
#include "libgame/dungeon/table/Logbook.h"
#include "libgame/dungeon/table/RoomMonsters.h"
#include "libgame/dungeon/table/Rooms.h"
#include "tests/support/Registry.h"
#include "tests/support/TestFiles.h"
#include "tests/support/dungeon/Keep.h"
#include "tests/support/dungeon/PartyAtTable.h"

namespace kostka::dungeon {

/// How an expedition knows its dungeon.
class TestExpeditions : public QObject
{
    Q_OBJECT

    Adventure m_keep;
    Expedition m_expedition;

    const Map& map() const { return m_keep.maps.first(); }
    SectorId at(int x, int y) const { return map().sectorAt({x, y}).value(); }

    void edit(const std::function<void(Adventure&)>& work)
    {
        QVERIFY(editKeepingIdentity(m_keep, [&](Adventure& adventure) {
            work(adventure);
            return Result<>();
        }));
    }

    /// What the table shows of the expedition in one map, by the sectors' numbers.
    QString progressIn(MapId id) const
    {
        const Map& shown = m_keep.map(id);
        const MapProgress progress = dungeon::progressIn(m_keep, m_expedition, id);
        QStringList parts;
        for (const SectorId sector : shown.sectorsInUse()) {
            const auto isDead = [&](const RoomMonster& each) { return progress.dead.contains(each); };
            const auto isFound = [&](Place each) { return progress.revealed.contains(SideMark::of(shown, each)); };
            if (progress.hasSeen(shown, sector)) {
                parts << QString::number(sector.value) +
                             QString(std::ranges::count_if(roomMonstersIn(shown, {sector}), isDead), u'x') +
                             QString(std::ranges::count_if(secretsIn(shown, {sector}), isFound), u's') +
                             (whereIsParty(m_keep, m_expedition) == Location{id, sector} ? "p" : "");
            }
        }
        return parts.join(u' ');
    }

    static QByteArray firstVersion() { return test::contentOf(test::dataFile("version-1/keep.kexpedition")); }

private slots:
    void init()
    {
        m_keep = test::keep(true);
        m_expedition = newExpedition(m_keep);
        MapProgress& progress = editProgress(m_keep, m_expedition, MapId());
        markDoor(progress.revealed, map(), {at(0, 2), Direction::South}, true);
        markSectors(progress.seen, map(), roomAround(map(), at(0, 0)), true);
        markSectors(progress.seen, map(), roomAround(map(), at(4, 0)), true);
        putParty(m_keep, m_expedition, {MapId(), at(4, 0)});
        setDead(m_keep, m_expedition, MapId(), roomMonstersIn(map(), {at(5, 2)}).first(), true);
    }

    void itFollowsItsDungeonThroughAnyEdit()
    {
        const QString before = progressIn(MapId());
        QCOMPARE(before, "1 2 3p 4 5 6 9 10 11s 12 13 14x");

        MapId where;
        Random random(16);
        for (int step = 0; step < 60; ++step) {
            edit([&](Adventure& adventure) {
                const Motion motion{{random.between(-9, 9), random.between(-9, 9), random.between(-1, 1)},
                                    random.below(4)};
                const MapId other(random.below(int(adventure.maps.size())));
                switch (random.below(6)) {
                case 0: QVERIFY(moveSectors(adventure, where, adventure.map(where).sectorsInUse(), motion)); break;
                case 1: addMaps(adventure, Adventure(adventure.maps.size() < 4 ? adventure : test::keep(true))); break;
                case 2: renameMapFile(adventure, where, freeMapFile(adventure)); break;
                case 3: adventure.edit(where).name = QString::number(step); break;
                case 4:
                    makeFirstMap(adventure, other);
                    where = other == where ? MapId() : MapId(where.value + int(other > where));
                    break;
                default:
                    if (other != where && removeMap(adventure, other))
                        where.value -= int(other < where);
                }
            });

            m_keep = readAdventure(writeAdventure(m_keep)).value();
            QCOMPARE(identityOf(m_keep), m_expedition.dungeon);
            for (MapId id; id.value < m_keep.maps.size(); ++id.value)
                QCOMPARE(progressIn(id), id == where ? before : "");
        }
    }

    void aNewSectorThatGetsAnOldNumberIsUnseen()
    {
        const SectorId number = at(4, 0);
        edit([&](Adventure& adventure) { eraseSectors(adventure, MapId(), {&number, 1}); });
        edit([&](Adventure& adventure) { QCOMPARE(drawSector(adventure.edit(MapId()), {0, 5}).value(), number); });

        QCOMPARE(progressIn(MapId()), "1 2 4 5 6 9 10 11s 12 13 14x");
        QVERIFY(!whereIsParty(m_keep, m_expedition));
    }

    void anEditThatChangesNothingLeavesNoTrace()
    {
        edit([](const Adventure& /*adventure*/) {});
        QVERIFY(m_keep == test::keep(true));
    }

    void generatedDungeonsDifferAndOneSeedGivesOne()
    {
        const auto identity = [](quint64 seed) { return identityOf(generateAdventure(40, Random(seed)).value()); };

        QSet<QUuid> identities;
        for (quint64 seed = 0; seed < 30; ++seed)
            identities << identity(seed);
        QCOMPARE(identities.size(), 30);
        QCOMPARE(identity(21), identity(21));
    }

    void thePresentVersionOfTheFileOpensOnlyForItsDungeon()
    {

        const QByteArray file = test::contentOf(test::dataFile("version-2/keep.kexpedition"));
        QVERIFY(readExpeditionInto(m_keep, file).value() == m_expedition);
        QCOMPARE(writeExpedition(m_expedition), file);

        VERIFY_REFUSED(readExpeditionInto(test::keep(false), file), "another dungeon");
        VERIFY_REFUSED(readExpeditionInto(m_keep, QByteArray(file).replace("\"version\": 2", "\"version\": 3")),
                       "newer");
    }

    void theFirstVersionOfTheFileOpens()
    {
        m_expedition = readExpeditionInto(m_keep, firstVersion()).value();
        QCOMPARE(progressIn(MapId()), "1 2 3 4 5 6 7 8 9p 10 11 12 13 14x");
        QCOMPARE(m_expedition.visitedMaps.first().engagements.size(), 2);

        const test::PartyAtTable party(m_keep, m_expedition);
        QCOMPARE(party.square(), QPoint(5, 2));
        QCOMPARE(party.playersView().map->floor.size(), 14);
        VERIFY_REFUSED(readExpeditionInto(ownAdventure(), firstVersion()), "another dungeon");
    }

    void anOldExpeditionGoesToNoSecondDungeonThatIsOnlyAlike()
    {
        const QJsonObject logbook = expeditionFormat.unwrap(firstVersion()).value();
        const Adventure alike = test::keep(false);

        QVERIFY(findInLogbook(logbook, alike).value());
        QVERIFY(!findInLogbook(logbook, alike, {0}).value());
        QVERIFY(findInLogbook(logbook, m_keep, {0}).value());
    }
};

KOSTKA_TEST(TestExpeditions);

} // namespace kostka::dungeon

#include "tst_Expeditions.moc"
