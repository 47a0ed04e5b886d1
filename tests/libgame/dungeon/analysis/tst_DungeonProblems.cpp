#include "libgame/core/Limits.h"
#include "libgame/dungeon/analysis/Problems.h"
#include "libgame/dungeon/content/Content.h"
#include "libgame/dungeon/edit/Editing.h"
#include "libgame/dungeon/edit/Recipes.h"
#include "libgame/dungeon/edit/library/Library.h"
#include "libgame/dungeon/play/Playthrough.h"
#include "tests/support/Registry.h"
#include "tests/support/dungeon/Places.h"

#include <rapidcheck.h>

namespace kostka::dungeon {

class TestDungeonProblems : public QObject
{
    Q_OBJECT

    using enum Direction;

    Adventure m_adventure;

    Map& map() { return m_adventure.maps.first(); }
    Sector& sector(int id) { return map().edit(SectorId(id)); }
    Side& side(int id, Direction direction) { return map().edit(at(id, direction)); }
    Program& program(int id = 1) { return side(id, North).program; }

    /// A row for each problem, with "!" before an error.
    QString found() const
    {
        QStringList rows;
        for (const Problem& problem : findProblems(m_adventure)) {
            rows << (problem.severity == Severity::Error ? "!" : "") + problem.key + ": " +
                        whereIs(m_adventure, problem.location).toString();
        }
        return rows.join("; ");
    }

    QString foundAfterFix()
    {
        findProblems(m_adventure).at(0).fix(m_adventure);
        return found();
    }

    void makeFifthExit(int id, SectorType type, int target)
    {
        sector(id).type = type;
        sector(id).target = at(target, North);
    }

    /// Sectors 3 and 4 lie behind it.
    void shutGate()
    {
        placeDoor(map(), at(2, East));
        side(2, East).action = {};
    }

    static Action opening() { return {ActionCode::Open, at(2, East), blocksAll}; }

    static Multiaction anyMultiaction(Random& random)
    {
        const Place place{SectorId(random.below(7)), Direction(random.below(2))};
        const LineId jump(random.between(-1, 5));
        const int number = random.below(3);
        const std::array<Multiaction, 11> choices{
            op::ShowText{TextId(number)},
            op::SendAction{{ActionCode::Toggle, place, blocksAll}},
            op::ShareProgram{place},
            op::TeleportParty{place},
            op::SwapSectors{place.sector, SectorId(random.below(7))},
            op::RandomJump{50 * number, jump},
            op::IfItem{.item = ItemId(number), .jump = jump},
            op::CreateItem{ItemId(number)},
            op::KeyLock{number},
            op::CodeLock{"a", QString("ab").left(number)},
            op::GoToMap{"cellar.map", place.sector.value},
        };
        return choices[size_t(random.below(int(choices.size())))];
    }

    void damage(Random& random)
    {
        const Place here{SectorId(random.between(1, 4)), Direction(random.below(2))};
        const Place there{SectorId(random.below(7)), Direction(random.below(2))};
        const ItemId item(random.below(3));
        constexpr std::array types{SectorType::Pit, SectorType::Stairs, SectorType::PlateUp, SectorType::Normal};
        constexpr std::array triggers{Triggers(), Triggers(Trigger::Touched), Triggers(Trigger::ActionReceived)};

        switch (random.below(12)) {
        case 0: map().edit(here.sector).exits[size_t(here.direction)] = there.sector; break;
        case 1: makeFifthExit(here.sector.value, types[size_t(random.below(4))], there.sector.value); break;
        case 2: map().edit(here).action = {ActionCode(random.below(19)), there, blocksAll}; break;
        case 3: map().piles.append({there, {{item, {ItemId(random.below(3))}}}}); break;
        case 4: map().niches.append({.side = there, .items = {item}}); break;
        case 5: map().monsters.append({MonsterKindId(random.below(2)), there}); break;
        case 6: map().start = there; break;
        default: map().edit(here).program.append({anyMultiaction(random), triggers[size_t(random.below(3))]});
        }
    }

private slots:
    void aFileThatIsRemovedWhileInUseIsAProblem()
    {
        Adventure adventure = blankAdventure();
        const Place wall = adventure.maps.first().start;
        const QStringList names{"wall.png", "rat.png", "bell.wav", "spare.png"};
        for (const QString& name : names)
            QVERIFY(addAsset(adventure, {name, name.endsWith("wav") ? AssetKind::Sound : AssetKind::Picture, "x"}));

        Map& first = adventure.maps.first();
        listPicture(first, domain::wallPicture, "spare.png");
        const PictureId picture = listPicture(first, domain::wallPicture, "wall.png");
        first.edit(wall).primary = picture;
        addLine(first, wall, {op::PlaySound{.file = "bell.wav"}});
        addMonsterKind(adventure, {.picture = "rat.png"});
        QVERIFY(findProblems(adventure).empty());

        for (const QString& name : names)
            removeAsset(adventure, name);
        QStringList found;
        for (const Problem& problem : findProblems(adventure))
            found << problem.key + problem.text.toString().section(u'“', 1).section(u'”', 0, 0).prepend(u' ');
        QCOMPARE(found, (QStringList{"missing-picture wall.png", "missing-sound bell.wav", "missing-picture rat.png"}));
    }

    /// Sectors 1 to 4 run from the west to the east.
    void init()
    {
        m_adventure = blankAdventure();
        for (int x = 1; x <= 3; ++x)
            drawSector(map(), {x, 0});
    }

    void ourOwnDungeonsHaveNone()
    {
        QCOMPARE(found(), "");
        QVERIFY(findProblems(blankAdventure()).empty());
        QVERIFY(findProblems(sampleAdventure()).empty());
    }

    void recipesMakeNone()
    {
        const std::array picks{at(2, East), at(1, North), at(2, North)};
        for (const Recipe& recipe : recipes()) {
            init();
            QVERIFY(
                recipe.build(m_adventure, MapId(), std::span(picks).first(std::min(recipe.mostPicks, picks.size()))));
            QCOMPARE(found(), "");
        }
    }

    void namesPlaces()
    {
        map().name = "Cellar";
        const Location line{MapId(), SectorId(12), North, LineId(2)};
        QCOMPARE(whereIs(m_adventure, line).toString(), "sector 12, north, line 3");
        QCOMPARE(whereIs(m_adventure, {}).toString(), "Cellar");

        m_adventure.maps.append(Map());
        QCOMPARE(whereIs(m_adventure, line).toString(), "Cellar, sector 12, north, line 3");
        QCOMPARE(whereIs(m_adventure, {MapId(1), SectorId(4)}).toString(), "map 2, sector 4");
    }

    void findsNoStart()
    {
        map().start = {};
        QCOMPARE(found(), "!no-start: map 1");
        QCOMPARE(foundAfterFix(), "");
    }

    void findsDanglingExitsAndTargets()
    {
        sector(4).exits[size_t(East)] = SectorId(9);
        side(4, East) = Side::passage();
        QCOMPARE(found(), "!dangling-exit: sector 4, east");
        QCOMPARE(foundAfterFix(), "");
        QCOMPARE(side(4, East), Side());

        makeFifthExit(4, SectorType::Teleport, 9);
        QCOMPARE(found(), "!dangling-target: sector 4");
        QCOMPARE(foundAfterFix(), "no-target: sector 4");

        sector(4).type = SectorType::Pit;
        program() = {{op::SendMonster{SectorId(2), SectorId(9)}}};
        QCOMPARE(found(), "!dangling-target: sector 1, north, line 1");
        QCOMPARE(foundAfterFix(), "");
    }

    void findsFittingsThatDoNothing()
    {
        sector(2).type = SectorType::PlateUp;
        placeLever(map(), at(3, North));
        sector(4).type = SectorType::Stairs;
        QCOMPARE(found(), "no-target: sector 2; no-target: sector 3, north; no-target: sector 4");
    }

    void onlyWarnsOfWhatRealMapsHold()
    {
        map().sectors.append({.type = SectorType::Unused, .exits = {SectorId(60'000)}});
        map().niches.append({.items = {ItemId(7)}});
        side(1, South).action = {ActionCode::Open, {}, blocksAll};
        side(2, South).action = {.target = at(5, North)};
        side(3, South).action = {.code = ActionCode::ShowText, .target = at(900, North), .text = TextId(900)};
        sector(1).target = at(5, North);
        sector(2).type = SectorType::PlateUp;
        sector(2).actionCode = ActionCode::ShowText;
        sector(2).target = at(901, North);
        sector(4).type = SectorType::Stairs;
        side(3, East).program = {{op::GoToMap{"LESPRED.MAP", 700}, Trigger::Passed}};
        program() = {{op::StartDialogue{5}}, {op::Unknown{40}}, {op::FireProjectile{ItemId(-1)}}};

        QCOMPARE(found(), "dangling-target: sector 1; missing-text: sector 2; missing-text: sector 3, south; "
                          "missing-map: sector 3, east, line 1; missing-dialogue: sector 1, north, line 1");
    }

    void findsMissingKinds()
    {
        m_adventure.itemKinds = {ItemKind()};
        m_adventure.monsterKinds = {{.id = MonsterKindId(3), .loot = {ItemId(0), ItemId(1)}}};
        map().piles = {{at(2, North), {{ItemId(1), {ItemId(0)}}}}};
        map().monsters = {{MonsterKindId(3), at(3, North)}, {MonsterKindId(4), at(4, North)}};
        QCOMPARE(found(), "!missing-item: sector 2; !missing-item: sector 3; !missing-monster-kind: sector 4");

        foundAfterFix();
        foundAfterFix();
        QCOMPARE(foundAfterFix(), "");
        QCOMPARE(map().piles.first().items, {PlacedItem{ItemId(0)}});
        QCOMPARE(m_adventure.monsterKinds.first().loot, QList{ItemId(0)});
        QCOMPARE(map().monsters.size(), 1);
    }

    void reportsEachCutOffRegionOnce()
    {
        shutGate();
        drawSector(map(), {9, 9});
        QCOMPARE(found(), "unreachable: sector 3; unreachable: sector 5");
        QCOMPARE(findProblems(m_adventure)[0].text.toString(), "The party cannot get here. Sectors cut off: 2.");

        sector(5).type = SectorType::Pillar;
        side(4, North).action = opening();
        QCOMPARE(found(), "unreachable: sector 3");
        side(1, North).action = opening();
        QCOMPARE(found(), "");
        side(1, North).action.mask = {};
        QCOMPARE(found(), "unreachable: sector 3");
    }

    void followsActionsThroughRelaysMirrorsAndGates()
    {
        shutGate();
        side(1, North).action = {ActionCode::Open, at(4, North), blocksAll};
        side(4, North).action.target = at(3, West);
        QCOMPARE(found(), "unreachable: sector 3");
        side(4, North).flags |= SideFlag::Relays;
        QCOMPARE(found(), "");

        drawSector(map(), {9, 9});
        sector(5).target = at(2, East);
        sector(5).actionCode = ActionCode::Open;
        side(1, North).action = {ActionCode::OldLogicGate, at(5, North)};
        QCOMPARE(found(), "");
    }

    void followsFifthExitsAndLines()
    {
        makeFifthExit(2, SectorType::Pit, 0);
        QCOMPARE(found(), "unreachable: sector 3");
        makeFifthExit(2, SectorType::Stairs, 4);
        QCOMPARE(found(), "");

        makeFifthExit(2, SectorType::Teleport, 1);
        program() = {{op::SendAction{{ActionCode::CloseTeleport, at(2, North)}}}};
        QCOMPARE(found(), "");
        program() = {{op::TeleportParty{at(4, North)}}};
        QCOMPARE(found(), "");
        program() = {{op::SwapSectors{SectorId(4), SectorId(2)}}};
        QCOMPARE(found(), "");
        program().first().triggers = Trigger::ActionReceived;
        QCOMPARE(found(), "unreachable: sector 3");
    }

    void followsLinksBetweenMaps()
    {
        map().file = "top.map";
        m_adventure.maps.append(map());
        QCOMPARE(found(), "shared-file-name: top.map; unreachable: top.map, sector 1");

        m_adventure.maps[1].file = "deep.map";
        program() = {{op::GoToMap{"DEEP.MAP", 3}}};
        QCOMPARE(found(), "");
        program() = {{op::GoToMap{"DEEP.MAP", 9}}};
        QCOMPARE(found(), "!dangling-target: top.map, sector 1, north, line 1; unreachable: deep.map, sector 1");
    }

    void findsLocksWithNoKey()
    {
        program() = {{op::KeyLock{7}}};
        QVERIFY(findProblems(m_adventure).at(0).text.toString().contains("no kind of item"));
        QCOMPARE(foundAfterFix(), "");

        map().piles.clear();
        program(2) = {{op::IfItem{.item = ItemId(0), .jump = LineId(1)}}};
        QVERIFY(findProblems(m_adventure).at(0).text.toString().contains("nowhere to be had"));
        program(2) = {{op::CreateItem{ItemId(0)}}};
        QCOMPARE(found(), "");

        m_adventure.itemKinds = {{.isPlaceholder = true}};
        QCOMPARE(found(), "");

        m_adventure.itemKinds = {ItemKind()};
        program() = {{op::KeyLock{0}}};
        QCOMPARE(found(), "no-key: sector 1, north, line 1");
        program(2) = {{op::CreateUniqueItem{{ItemKind{.keyNumber = -1}}}}};
        QCOMPARE(found(), "");
    }

    void findsCodesThatCannotBeSpelt()
    {
        program(1) = {{op::CodeLock{"a", "aab", 1}}};
        program(2) = {{op::CodeLock{"b", "aab", 1}}, {op::EndGame()}};
        QCOMPARE(found(), "");

        program(1) = {{op::CodeLock{"a", "aab", 2}}};
        QCOMPARE(found(), "impossible-code: sector 2, north, line 1");

        program(1) = {{op::CodeLock{"a", "aab", 1}}, {op::EndGame()}};
        program(2).removeLast();
        QCOMPARE(found(), "impossible-code: sector 1, north, line 1");
    }

    void findsFaultyLines()
    {
        program() = {{op::RandomJump{50, LineId(3)}}, {op::RandomJump{50, LineId(4)}}, {op::EndGame(), Triggers()}};
        QCOMPARE(found(), "no-trigger: sector 1, north, line 3; stray-jump: sector 1, north, line 2");
        foundAfterFix();
        QCOMPARE(foundAfterFix(), "");
    }

    void findsEndlessJumps()
    {
        program() = {{op::RandomJump{100, LineId(2)}}, {op::EndGame()}, {op::RandomJump{100, LineId(0)}}};
        QCOMPARE(found(), "endless-jump: sector 1, north, line 3");
        program()[2].triggers = Trigger::Bumped;
        program()[1] = {op::Nothing(), Trigger::Bumped, false, true};
        QCOMPARE(found(), "");

        program() = {{op::Nothing()}, {op::IfFlag{.flag = 1, .jump = LineId(0)}}};
        QCOMPARE(found(), "endless-jump: sector 1, north, line 2");
        program()[0] = {op::ChangeFlag{1, op::FlagChange::Toggle}};
        QCOMPARE(found(), "");
        program()[1] = {op::RandomJump{10, LineId(0)}};
        QCOMPARE(found(), "endless-jump: sector 1, north, line 2");
    }

    void findsEndlessCalls()
    {
        program(1) = {{op::ShareProgram{at(2, North)}}};
        program(2) = {{op::ShareProgram{at(1, North)}}};
        QCOMPARE(found(), "endless-sharing: sector 2, north, line 1");
        program(2).first().triggers = Trigger::Bumped;
        QCOMPARE(found(), "");

        program(1) = {{op::SendAction{{ActionCode::None, at(2, North)}}, Trigger::ActionReceived}};
        program(2) = {{op::ShareProgram{at(1, North)}, Trigger::ActionReceived}};
        QCOMPARE(found(), "endless-sharing: sector 2, north, line 1");
        program(2) = {{op::SendAction{{ActionCode::None, at(1, North)}}, Trigger::ActionReceived}};
        QCOMPARE(found(), "endless-actions: sector 2, north, line 1");
        QCOMPARE(foundAfterFix(), "");
    }

    void findsPitsInARingAndSharedCells()
    {
        makeFifthExit(3, SectorType::Pit, 4);
        makeFifthExit(4, SectorType::Pit, 3);
        sector(2).cell = sector(1).cell;
        QCOMPARE(found(), "shared-cell: sector 2; pit-ring: sector 4");
    }

    void stopsWhenAsked()
    {
        map().start = {};
        const std::stop_source source;
        source.request_stop();
        QVERIFY(findProblems(m_adventure, source.get_token()).empty());
    }

    void followsTheLongestChain()
    {
        m_adventure = blankAdventure();
        for (int id = 2; id <= limits::sectors; ++id) {
            Sector pit{.cell = {id % 256, id / 256}, .type = SectorType::Pit, .target = at(id + 1, North)};
            pit.sides[0].program = {{op::ShareProgram{pit.target}}};
            map().sectors.append(pit);
        }
        sector(limits::sectors).target = at(2, North);
        program(limits::sectors) = {{op::ShareProgram{at(2, North)}}};
        program() = {{op::TeleportParty{at(2, North)}}, {op::ShareProgram{at(2, North)}}};

        QCOMPARE(found(), "endless-sharing: sector 65535, north, line 1; pit-ring: sector 65535");
    }

    void everyFixRemovesItsProblemAndAddsNoError()
    {
        QVERIFY(rc::check([this](quint64 seed) {
            Random random(seed);
            init();
            map().file = "cellar.map";
            m_adventure.itemKinds = {{.keyNumber = 1}};
            m_adventure.monsterKinds = {{.loot = {ItemId(2)}}};
            for (int step = 0; step < 20; ++step)
                damage(random);

            const std::vector<Problem> before = findProblems(m_adventure);
            for (const Problem& problem : before) {
                if (!problem.fix)
                    continue;
                Adventure mended = m_adventure;
                problem.fix(mended);
                const std::vector<Problem> after = findProblems(mended);

                // Removing a line moves the later ones up.
                const auto isAlike = [&](const Problem& other) {
                    return other.key == problem.key && other.location.sector == problem.location.sector &&
                           other.location.side == problem.location.side;
                };
                RC_ASSERT(std::ranges::count_if(after, isAlike) < std::ranges::count_if(before, isAlike));
                RC_ASSERT(std::ranges::count(after, Severity::Error, &Problem::severity) <=
                          std::ranges::count(before, Severity::Error, &Problem::severity));
            }
        }));
    }

    void noWalkEndsWhereThePartyCannotGet()
    {
        QVERIFY(rc::check([this](quint64 seed) {
            Random random(seed);
            init();
            shutGate();
            for (int step = 0; step < 12; ++step)
                damage(random);
            map().start = at(1, North);

            const std::vector<Problem> problems = findProblems(m_adventure);
            const auto runsAway = [](const Problem& problem) { return problem.key.startsWith("endless"); };
            RC_PRE(std::ranges::none_of(problems, runsAway));

            Playthrough game = Playthrough::begin(m_adventure, random).value();
            for (int step = 0; step < 100; ++step) {
                game.perform(BasicMove(random.below(7)));
                for (const Problem& problem : problems)
                    RC_ASSERT(problem.key != "unreachable" || problem.location.sector != game.world().party.sector);
            }
        }));
    }
};

KOSTKA_TEST(TestDungeonProblems);

} // namespace kostka::dungeon

#include "tst_DungeonProblems.moc"
