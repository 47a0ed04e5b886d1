#include "libgame/dungeon/analysis/Problems.h"
#include "libgame/dungeon/formats/skeldal/SkeldalFiles.h"
#include "libgame/dungeon/media/StandIns.h"
#include "libgame/dungeon/play/moves/MoveText.h"
#include "tests/support/Registry.h"
#include "tests/support/TestFiles.h"
#include "tests/support/dungeon/Corridor.h"
#include "tests/support/dungeon/SkeldalBytes.h"

#include <QTemporaryDir>

#include <deque>

namespace kostka::dungeon {

/// A real map of Gates of Skeldal. It is not ours, so these tests skip without it.
class TestWhiteTower : public QObject, private Corridor
{
    Q_OBJECT

    QStringList m_commands;

    void make(const PartyMove& move)
    {
        const QString command = textOf(world(), move);
        m_commands << command;
        test::obeyAll(game(), {command});
    }

    void face(Direction direction)
    {
        while (world().party.direction != direction)
            make(BasicMove::TurnRight);
    }

    /// The first step of the shortest way, through open sides and teleports. Empty if there is none.
    std::optional<Direction> wayTo(int goal)
    {
        const Map& tower = world().map();
        std::map<SectorId, std::optional<Direction>> first{{world().party.sector, {}}};
        for (std::deque pending{world().party.sector}; !pending.empty(); pending.pop_front()) {
            for (const Direction direction : allDirections) {
                auto next = tower.exitOf({pending.front(), direction});
                if (!next || tower.side({pending.front(), direction}).flags.testFlag(SideFlag::BlocksParty))
                    continue;
                if (next->value != goal && std::ranges::count(world().waiting, *next, [](const WaitingGroup& group) {
                                               return group.place.sector;
                                           }) > 0)
                    continue;
                if (tower.sector(*next).isTeleport())
                    next = tower.sector(*next).target.sector;
                if (first.try_emplace(*next, first[pending.front()].value_or(direction)).second)
                    pending.push_back(*next);
            }
        }
        return first[SectorId(goal)];
    }

    /// Throws if there is no way.
    void walkTo(Place place)
    {
        while (world().party.sector != place.sector) {
            const auto way = wayTo(place.sector.value);
            if (!way || !world().alive)
                throw std::runtime_error("No way to sector " + std::to_string(place.sector.value));
            face(*way);
            make(BasicMove::Forward);
        }
        face(place.direction);
    }

    void touchAll(std::initializer_list<Place> places)
    {
        for (const Place place : places) {
            walkTo(place);
            make(BasicMove::Touch);
        }
    }

    void switchTo(int sector)
    {
        for (qsizetype left = world().waiting.size(); left > 0 && world().party.sector.value != sector; --left)
            make(move::Switch());
    }

    void pushPillars()
    {
        QVERIFY(!wayTo(59));
        for (const Place pillar : {at(419, West), at(422, East)}) {
            walkTo(pillar);
            make(BasicMove::Forward);
        }
        QVERIFY(typeOf(10) == SectorType::Pillar && typeOf(12) == SectorType::Pillar);
        QVERIFY(!world().map().side(at(4, North)).flags.testFlag(SideFlag::BlocksParty));
    }

    void strikeGongs()
    {
        touchAll({at(139), at(53), at(137), at(51), at(141)});
        QCOMPARE(typeOf(223), SectorType::Normal);
        touchAll({at(139), at(53), at(51), at(137), at(141)});
        QCOMPARE(typeOf(223), SectorType::Teleport);
    }

    void pressButtons()
    {
        // Each button closes the teleport that leads on from it, so it takes four heroes who split up.
        for (const int post : {259, 249, 301}) {
            walkTo(at(post));
            make(move::Stay());
        }
        touchAll({at(330), at(240, East)});
        QVERIFY(!wayTo(301));

        switchTo(301);
        touchAll({at(301)});
        switchTo(249);
        touchAll({at(249, East), at(251, West)});
        switchTo(259);
        touchAll({at(259, West)});
        QCOMPARE(typeOf(244), SectorType::Teleport);
        make(move::Wait{9});
        QCOMPARE(world().map().side(at(259, West)).secondaryAnimation.frame, 0);

        while (!world().waiting.isEmpty())
            walkTo(world().waiting.first().place);
        QCOMPARE(world().heroes.size(), 4);
    }

    void pullLevers()
    {
        // Two logic gates feed a third. One input of each is set already, so two of the eight levers stay up.
        touchAll({at(298), at(362, East), at(418, East), at(431, South), at(412, West)});
        QCOMPARE(typeOf(387), SectorType::Normal);
        touchAll({at(356, West)});
        QCOMPARE(typeOf(387), SectorType::Teleport);
    }

private slots:
    void init()
    {
        if (!QFile::exists(test::whiteTowerFile()))
            QSKIP("Set KOSTKA_WHITE_TOWER to BILA_VEZ.MAP of Gates of Skeldal.");
        startOver(importSkeldal(test::whiteTowerFile()).value().adventure);
    }

    void itsPuzzlesCanBeFinished()
    {
        pushPillars();
        strikeGongs();
        pressButtons();
        pullLevers();

        // The last of four plaques starts the dialogue at the top.
        touchAll({at(345), at(365, East), at(355, South)});
        game().setTracing(true);
        touchAll({at(366, West)});
        QVERIFY(std::ranges::any_of(take<event::Trace>(), [](const event::Trace& trace) {
            return trace.kind == event::Trace::Kind::Line && trace.location.sector == SectorId(445);
        }));
        QVERIFY(world().alive && world().hero(ann).level > 1);
        qInfo().noquote() << m_commands.join(u',');
    }

    void itsCheckNamesOnlyWhatIsSo()
    {
        std::map<QString, QList<int>> found;
        for (const Problem& problem : findProblems(adventure))
            found[problem.key] << problem.location.sector.value;

        // Its texts, dialogues and neighbour are in other files.
        const std::map<QString, QList<int>> expected{{"missing-dialogue", {174, 176, 178, 180, 182, 445}},
                                                     {"missing-map", {58}},
                                                     {"missing-text", {345, 355, 365, 366}}};
        QCOMPARE(found, expected);
    }

    void itHasEightLeversAndSixButtonsAllOnWalls()
    {
        std::map<Look, int> counts;
        map().forEachSector([&](SectorId id, const Sector& sector) {
            for (const Direction direction : allDirections) {
                const Side& side = map().side({id, direction});
                const auto look =
                    standInForSecondary(side, map().exitOf({id, direction}).has_value(), sector.isTeleport());
                if (look && side.showsSecondary()) {
                    ++counts[*look];
                    QVERIFY(side.showsPrimary());
                }
            }
        });
        QCOMPARE(counts[Look::Lever], 8);
        QCOMPARE(counts[Look::Button], 6);
    }

    void itIsExportedAsItCame()
    {
        const QTemporaryDir folder;
        QVERIFY(exportSkeldal(adventure, folder.filePath("OUT.MAP")));
        QVERIFY(test::blocksOf(test::contentOf(folder.filePath("OUT.MAP"))) ==
                test::blocksOf(test::contentOf(test::whiteTowerFile())));
    }
};

KOSTKA_TEST(TestWhiteTower);

} // namespace kostka::dungeon

#include "tst_WhiteTower.moc"
