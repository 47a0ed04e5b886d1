#include "libgame/dungeon/edit/Maps.h"
#include "libgame/dungeon/play/SavedGame.h"
#include "tests/support/Registry.h"
#include "tests/support/dungeon/Corridor.h"

#include <rapidcheck.h>

namespace kostka::dungeon {

/// Random play on random maps, whose references dangle as often as not.
class TestDungeonSaves : public QObject, private Corridor
{
    Q_OBJECT

    Random m_random;

    int upTo(int most) { return m_random.between(0, most); }
    Place anyPlace() { return {SectorId(upTo(10)), Direction(upTo(3))}; }
    Place realPlace() { return {SectorId(1 + upTo(7)), Direction(upTo(3))}; }
    ItemId anyItem() { return ItemId(upTo(9) - 1); }

    Action anyAction()
    {
        return {ActionCode(upTo(19)), anyPlace(), SideFlags::fromInt(quint32(upTo(31))), TextId(upTo(2))};
    }

    /// Jumps go only forward: a runaway script is slow, and has tests of its own.
    Multiaction anyMultiaction(LineId jump)
    {
        const std::vector<Multiaction> choices{
            op::ShowText{TextId(upTo(2))},
            op::SendAction{anyAction(), upTo(6)},
            op::FireProjectile{anyItem(), upTo(200) - 100, 0, 0, upTo(200) - 20},
            op::DestroyHeldItem(),
            op::GoToMap{upTo(2) == 0 ? "LOST.MAP" : adventure.maps.at(upTo(1)).file, upTo(3)},
            op::CreateItem{anyItem(), upTo(1) == 0},
            op::StartDialogue{upTo(3)},
            op::CodeLock{"A", "AA", upTo(2)},
            op::CancelAction{anyPlace()},
            op::KeyLock{upTo(2) - 1, upTo(90) - 5},
            op::SwapSectors{anyPlace().sector, anyPlace().sector},
            op::Wound{op::WoundKind(upTo(8)), upTo(1) == 0, upTo(9) - 3, upTo(9) - 3},
            op::IfSideFlag{upTo(34), false, jump},
            op::RunSpecproc{upTo(2) * 2, upTo(12) - 2},
            op::IfItem{anyItem(), false, true, jump},
            op::AddToStory{TextId(upTo(2))},
            op::GiveExperience{upTo(300) - 50},
            op::TeleportParty{anyPlace()},
            op::ChangeFlag{upTo(255), op::FlagChange::Toggle},
            op::CreateUniqueItem{{{.name = "Orb"}}, upTo(1) == 0},
            op::DropMoney{upTo(9) - 3, upTo(3)},
            op::RandomJump{50, jump},
            op::SendMonster{anyPlace().sector, anyPlace().sector},
            op::ShareProgram{at(upTo(1) * 10)},
            op::ChangePlaylist{TextId(upTo(2))}};
        return choices[size_t(m_random.below(int(choices.size())))];
    }

    void stock()
    {
        adventure.scripts = {
            {ScriptId(1), ScriptKind::Dialogue, "Hermit",
             "paragraph top\nsay \"Well, {n}?\"\nanswer \"Again.\" once\n    add 1 to n\n    go to top\n"
             "answer \"Fight!\"\n    start a fight\nanswer \"Bye.\"\n    say \"Bye.\""},
            {ScriptId(2), ScriptKind::Dialogue, "Broken", "frobnicate"},
            {ScriptId(1), ScriptKind::Spell, "Venom",
             "cost 1\ntarget enemy\npush back\nlight for 2 rounds\n"
             "effect \"Poison\" damages 1 each round for 3 rounds"}};
        adventure.heroes.last().spells = {ScriptId(1), ScriptId(9)};

        for (int i = 0; i < 7; ++i) {
            const bool isWorn = upTo(1) == 1;
            own({.name = QString("Thing %1").arg(upTo(5)),
                 .statChanges = statsWith({{Stat(upTo(22)), upTo(20) - 10}}),
                 .itemClass = ItemClass(upTo(15)),
                 .slot = Slot(isWorn ? upTo(12) : 0),
                 .spell = upTo(2),
                 .mana = upTo(3),
                 .keyNumber = upTo(2) - 1,
                 .price = upTo(9) - 2});
            map().piles.append({anyPlace(), {{anyItem(), {anyItem()}}}});
            map().niches.append({.side = anyPlace(), .items = {anyItem()}});
        }

        MonsterKind kind = newMonsterKind();
        kind.dialogue = upTo(3) - 1;
        kind.spells = {ScriptId(upTo(2))};
        kind.specproc = upTo(12);
        kind.loot = {ItemId(upTo(10) - 1)};
        const MonsterKindId id = addMonsterKind(adventure, kind);
        for (int i = 0; i < 3; ++i)
            map().monsters.append({MonsterKindId(id.value + upTo(1)), anyPlace()});
    }

    void buildAtRandom(quint64 seed)
    {
        m_random = Random(seed);
        rebuild();
        const MapId attic = addMap(adventure);
        adventure.edit(attic).edit(at(1)).program = {{op::GoToMap{map().file}, Trigger::Bumped | Trigger::Touched}};
        text("words");
        map().partyMaySplit = true;
        stock();
        std::ignore = placeDoor(map(), at(2 + upTo(4), East));

        for (int i = 0; i < 3; ++i) {
            const int sector = 2 + upTo(6);
            const auto type = SectorType(upTo(23));
            shape(sector, type, anyPlace());
            map().edit(realPlace().sector).actionCode = ActionCode(upTo(13));
            map().edit(realPlace()).action = anyAction();
            map().edit(realPlace()).flags ^= SideFlag(1U << upTo(23));
            map().edit(realPlace()).takesItemsBeyond = true;
            map().edit(realPlace().sector).exits[size_t(upTo(3))] = anyPlace().sector;
        }
        for (int i = 0; i < 30; ++i) {
            Program& program = map().edit(realPlace()).program;
            const int rareTrigger = 1 << upTo(15);
            program.append({anyMultiaction(LineId(int(program.size()) + 1 + upTo(2))),
                            Triggers::fromInt(rareTrigger | 1 << upTo(2)), upTo(3) == 0, upTo(5) == 0});
        }
        const PlayOptions options{.peaceful = upTo(3) == 0};
        restart(m_random, options);
    }

    PartyMove anyMove()
    {
        if (world().isTalking() && upTo(3) > 0)
            return move::Answer{upTo(3)};
        if (upTo(1) == 0)
            return upTo(1) == 0 ? BasicMove::Forward : BasicMove(upTo(6));

        const auto hero = upTo(1) == 0 ? std::nullopt : std::optional(HeroId(upTo(2)));
        const std::array<std::optional<Someone>, 4> targets{HeroId(upTo(2)), MonsterId(upTo(3))};
        const ItemId item(upTo(8));
        const std::vector<PartyMove> choices{move::Wait{upTo(9)},
                                             move::Take(),
                                             move::Take{item},
                                             move::Drop{item, ItemPlace(upTo(2))},
                                             move::Throw{item},
                                             move::Hold{item},
                                             move::Stow(),
                                             move::Equip{item, hero},
                                             move::Unequip{item, hero},
                                             move::Use{item, hero, targets[size_t(upTo(3))]},
                                             move::Attack{hero},
                                             move::ChangeRank{hero},
                                             move::Cast{ScriptId(1 + upTo(1)), hero, targets[size_t(upTo(3))]},
                                             move::Talk(),
                                             move::Pass(),
                                             move::Rest(),
                                             move::Stay{hero},
                                             move::Switch()};
        return choices[size_t(m_random.below(int(choices.size())))];
    }

    void refusedAfter(const std::function<void(World&)>& damage, const char* field)
    {
        World damaged = world();
        damage(damaged);
        VERIFY_REFUSED(readSavedGame(writeSavedGame(damaged)), field);
    }

private slots:
    void init() { rebuild(); }

    void savingAndLoadingAtAnyStepChangesNothing()
    {
        QVERIFY(rc::check([this](quint64 seed) {
            buildAtRandom(seed);
            for (int steps = upTo(40); steps > 0; --steps)
                std::ignore = game().perform(anyMove());

            auto loaded = readSavedGame(writeSavedGame(world()));
            RC_ASSERT((loaded ? std::string() : loaded.error().message().toStdString()) == std::string());
            RC_ASSERT(loaded->world() == world());

            for (int step = 0; step < 10; ++step) {
                const PartyMove move = anyMove();
                RC_ASSERT(loaded->perform(move).has_value() == game().perform(move).has_value());
            }
            RC_ASSERT(loaded->world() == world());
        }));
    }

    void anyMoveOnAnyMapIsMadeOrChangesNothing()
    {
        QVERIFY(rc::check([this](quint64 seed) {
            buildAtRandom(seed);
            for (int step = 0; step < 40 && !world().isOver(); ++step) {
                const PartyMove move = anyMove();
                RC_ASSERT(parseMove(world(), textOf(world(), move)) == move);

                const World before = world();
                RC_ASSERT(game().perform(move) || world() == before);
                RC_ASSERT(world().validate().has_value());
            }
        }));
    }

    void aGameIsSavedWithDoorsMovingAndAQuestionOpen()
    {
        stock();
        map().monsters.clear();
        QVERIFY(placeDoor(map(), at(1, East)));
        line(at(1, North), op::StartDialogue{1});
        play("touch, turn-left, touch");

        Playthrough loaded = readSavedGame(writeSavedGame(world())).value();
        QVERIFY(loaded.world().isTalking() && !loaded.world().notedFlags.empty());
        for (const PartyMove& move : {PartyMove(move::Answer{0}), PartyMove(move::Answer{1}), PartyMove(move::Wait{9})})
            QVERIFY(loaded.perform(move) && game().perform(move));
        QVERIFY(loaded.world() == world() && log().contains("Well, 1?"));
        QCOMPARE(play("right"), 2);
    }

    void aGameIsSavedInTheMiddleOfAFight()
    {
        stock();
        map().monsters = {{addMonsterKind(adventure, newMonsterKind()), at(2, West)}};
        adventure.heroes.first().spells = {ScriptId(1)};
        addStats(adventure.heroes.first().stats, statsWith({{Stat::MostMana, 20}}));
        play("wait 10, cast venom");
        QVERIFY(world().fight);

        Playthrough loaded = readSavedGame(writeSavedGame(world())).value();
        for (int turn = 0; turn < 10; ++turn) {
            QVERIFY(loaded.world() == world());
            QVERIFY(loaded.perform(move::Pass()) && game().perform(move::Pass()));
        }
    }

    void aSaveWhosePartsDoNotFitIsRefused()
    {
        post(5);

        refusedAfter([](World& each) { each.mapIndex = 1; }, "map");
        refusedAfter([](World& each) { each.mapStates.clear(); }, "map_states");
        refusedAfter([](World& each) { each.party = at(99); }, "party");
        refusedAfter([](World& each) { each.animated.insert(at(99)); }, "animated");
        refusedAfter([](World& each) { each.heroes.clear(); }, "heroes");
        refusedAfter([](World& each) { each.pack << ItemId(3); }, "pack");
        refusedAfter([](World& each) { each.hand = ItemId(3); }, "hand");
        refusedAfter([](World& each) { each.story.append({MapId(4)}); }, "story");
        refusedAfter([](World& each) { each.here().flying.append({ItemId(3), at(1)}); }, "map_states");
        refusedAfter([](World& each) { each.here().monsters.first().place = at(99); }, "map_states");
        refusedAfter([](World& each) { each.here().monsters << Monster(each.here().monsters.first()); }, "map_states");
        refusedAfter([](World& each) { each.scriptState.offered = {0}; }, "conversation");
        refusedAfter(
            [](World& each) {
                each.scriptState = {ScriptId(1), {0}};
                each.conversation.emplace().answers.append(Text::verbatim("Yes."));
            },
            "conversation");
    }

    void aDamagedSaveIsRefusedOrCanBePlayed()
    {
        buildAtRandom(5);
        for (int step = 0; step < 12; ++step)
            std::ignore = game().perform(anyMove());
        const QByteArray bytes = writeSavedGame(world());
        QVERIFY(!readSavedGame(bytes.left(bytes.size() / 2)));

        for (int attempt = 0; attempt < 40; ++attempt) {
            QByteArray damaged = bytes;
            for (int i = 0; i < 3; ++i) {
                const auto digit = std::find_if(damaged.begin() + upTo(int(damaged.size()) - 2), damaged.end() - 1,
                                                [](char byte) { return byte >= '0' && byte <= '9'; });
                *digit = char('0' + upTo(9));
            }

            auto loaded = readSavedGame(damaged);
            for (int step = 0; loaded && step < 10; ++step)
                std::ignore = loaded->perform(anyMove());
            QVERIFY(loaded ? loaded->world().validate().has_value() : !loaded.error().cause.isEmpty());
        }
    }
};

KOSTKA_TEST(TestDungeonSaves);

} // namespace kostka::dungeon

#include "tst_DungeonSaves.moc"
