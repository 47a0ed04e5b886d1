#include "libgame/dungeon/formats/AdventureFile.h"
#include "libgame/dungeon/formats/skeldal/SkeldalFiles.h"
#include "tests/support/Registry.h"
#include "tests/support/dungeon/Places.h"
#include "tests/support/dungeon/SkeldalBytes.h"
#include "tests/support/dungeon/SkeldalRecords.h"

namespace kostka::dungeon {

using namespace test;

class TestSkeldalLines : public QObject
{
    Q_OBJECT

    using enum Direction;

    struct Example
    {
        int opcode;
        int length;
        QByteArray fields;
        Multiaction meaning;
    };

    static QByteArray two(int first, int second) { return le16(first) + le16(second); }
    static QByteArray wide(int number) { return le8(0) + le32(number); }

    static QByteArray fileWith(const QByteArray& programs)
    {
        RawMap raw = RawMap::corridor(2);
        raw.blocks[0x800D] = programs;
        return raw.file();
    }

    static QByteArray fileWithLines(const QList<QByteArray>& lines)
    {
        return fileWith(programBytes(5, lines) + le32(0));
    }

    /// As it is after saving and reopening.
    static Adventure opened(const QByteArray& file)
    {
        return readAdventure(writeAdventure(readSkeldal({.map = file}).value().adventure)).value();
    }

    static Program& programIn(Adventure& adventure) { return adventure.maps.first().edit(at(1, East)).program; }

    /// Each is the second line of its program.
    static std::vector<Example> examples()
    {
        using namespace op;
        const QByteArray sword = recordOf(222, {{0, "Me\x87"}, {190, le32(70'000)}});
        const QList<ItemKind> swords{{.name = "Meč", .price = 70'000}};
        return {
            {0, 4, {}, Nothing()},
            {1, 32, le8(9) + le8(80) + le8(2) + le16(44'100) + le32(5) + le32(6) + le32(7) + "GONGGONG.WAV",
             PlaySound{"GONGGONG.WAV", 80, 2, 44'100, 5, 6, 7,
                       QFlags(SoundOption::SixteenBit) | SoundOption::RandomBalance}},
            {2, 8, wide(70'000), ShowGameText{70'000}},
            {3, 8, wide(12), ShowText{TextId(12)}},
            {4, 11, le8(2) + two(40'000, 3) + le16(1) + le8(200),
             SendAction{{ActionCode::Open, at(40'000, West), SideFlag::BlocksParty}, 200}},
            {4, 11, le8(0) + two(6, 0) + le16(13), SendAction{{.code = ActionCode::ShowText, .text = TextId(6)}}},
            {5, 13, two(-63, 499) + two(319, 8) + le16(4), FireProjectile{ItemId(3), -63, 499, 319, 8}},
            {6, 4, {}, DestroyHeldItem()},
            {7, 19, le16(77) + le8(2) + "skreti.map", GoToMap{"skreti.map", 77, South}},
            {8, 5, le16(4), CreateItem{ItemId(4)}},
            {9, 8, wide(256), StartDialogue{256}},
            {10, 8, wide(3), OpenShop{3}},
            {11, 13, "CABCDEFGH" + le8(15), CodeLock{"C", "ABCDEFGH", 15}},
            {12, 8, le8(0) + two(2, 1), CancelAction{at(2, East)}},
            {13, 7, two(9, -1), KeyLock{9, -1}},
            {14, 8, le8(0) + two(1, 2), SwapSectors{SectorId(1), SectorId(2)}},
            {15, 8, le8(2 << 1 | 1) + two(3, 8), Wound{WoundKind::Fire, true, 3, 8}},
            {16, 7, two(-34, 2), IfSideFlag{33, true, LineId(3)}},
            {17, 7, two(2, 50), RunSpecproc{2, 50}},
            {18, 7, two(5, -1), IfItem{ItemId(4), false, false, LineId(0)}},
            {19, 8, wide(4), AddToStory{TextId(4)}},
            {20, 7, two(-1, 1), IfAction{ActionCode::None, true, LineId(2)}},
            {21, 7, le16(500), GiveExperience{500}},
            {22, 7, two(2, 0x83), TeleportParty{at(2, West), true}},
            {23, 19, le16(0) + le8(1) + "INTRO.MGF", PlayVideo{"INTRO.MGF", true}},
            {24, 5, le16(0), CreateItem{ItemId(0), true}},
            {25, 7, two(256, -5), IfFlag{255, false, LineId(-4)}},
            {26, 7, two(255, 2), ChangeFlag{255, FlagChange::Toggle}},
            {27, 225, sword, CreateUniqueItem{swords}},
            {28, 7, two(10, 20), DropMoney{10, 20}},
            {29, 225, sword, CreateUniqueItem{swords, true}},
            {30, 7, two(-1, 30), IfItem{ItemId(0), true, true, LineId(31)}},
            {31, 19, le16(6) + le8(0) + "KNIHA.TXT", WriteInBook{"KNIHA.TXT", 6}},
            {32, 7, two(25, 0), RandomJump{25, LineId(1)}},
            {33, 19, {}, EndGame()},
            {34, 7, two(1, 2), SendMonster{SectorId(1), SectorId(2)}},
            {35, 7, two(2, 2), ShareProgram{at(2, South)}},
            {36, 8, wide(1), ChangePlaylist{TextId(1)}},
            {37, 12, le8(38) + le16(2) + le8(3) + le8(1) + le32(-1230), HookEvent{38, at(2, West), true, -1230}},
            {38, 10, le8(0) + le16(10) + le16(20) + le16(255), ChangeFog{{10, 20, 255}}},
            {39, 8, wide(2), PlayMusic{TextId(2)}},
            {40, 8, wide(3), LoseGame{TextId(3)}},
            {41, 19, le16(0) + le8(0) + "END.TXT", WinGame{.file = "END.TXT"}},
            {42, 20, le8(0) + le16(4) + QByteArray(9, 0) + le8(1), ShowOverlay{TextId(4), {}, true}},
            {43, 8, le8(0x22) + two(1, 2), SwapParts{SectorId(1), SectorId(2), {SectorPart::West, SectorPart::Type}}},
            {44, 3, {}, Autosave()},
        };
    }

private slots:
    void everyOpcodeHasItsFields()
    {
        for (const Example& example : examples()) {
            const QByteArray line = padded(lineBytes(example.opcode, 0x8002, example.fields), example.length);
            const QByteArray file = fileWithLines({lineBytes(0, 4, le8(0)), line});
            Adventure adventure = opened(file);

            const Line expected{example.meaning, Trigger::Bumped | Trigger::Struck};
            QVERIFY2(programIn(adventure).value(1) == expected, QByteArray::number(example.opcode));
            QCOMPARE(writeSkeldal(adventure).map, file);
        }
    }

    void everyMultiactionHasAnOpcode()
    {
        for (const Multiaction& multiaction : multiactionPalette()) {
            Adventure adventure = opened(fileWithLines({lineBytes(0, 4, le8(0))}));
            programIn(adventure) = {{multiaction}};
            adventure = opened(writeSkeldal(adventure).map);
            QCOMPARE(programIn(adventure).value(0).multiaction.index(), multiaction.index());
        }
    }

    void whatNoMultiactionCanStandForIsKept()
    {
        const QList<QByteArray> lines{
            lineBytes(38, 4, "sector"),  lineBytes(39, 4, "type"),      lineBytes(45, 4, {}),
            lineBytes(63, 4, "?"),       lineBytes(25, 4, two(257, 1)), lineBytes(26, 4, two(-1, 1)),
            lineBytes(18, 4, two(0, 1)), lineBytes(32, 4, two(-5, 1)),  lineBytes(4, 4, "short"),
        };
        Adventure adventure = opened(fileWithLines(lines));

        for (qsizetype i = 0; i < lines.size(); ++i)
            QCOMPARE(programIn(adventure).value(i), (Line{op::Unknown{lines[i][0], lines[i].sliced(3)}}));
        QCOMPARE(writeSkeldal(adventure).map, fileWithLines(lines));
    }

    void oddLengthsAndStrayBytesAreKept()
    {
        const QByteArray file = fileWithLines({lineBytes(0x80 | 33, 4, {}), lineBytes(0x40 | 6, 4, {}),
                                               lineBytes(35, 4, two(2, 7) + "more"),
                                               lineBytes(7, 4, le16(1) + le8(0) + padded("A.MAP", 6) + "garbage")});
        Adventure adventure = opened(file);
        QCOMPARE(writeSkeldal(adventure).map, file);

        Program program = programIn(adventure);
        for (Line& line : program)
            line.spare.clear();
        QCOMPARE(program, (Program{{.multiaction = op::EndGame(), .once = true},
                                   {.multiaction = op::DestroyHeldItem(), .stops = true},
                                   {op::ShareProgram{at(2, West)}},
                                   {op::GoToMap{"A.MAP", 1}}}));
    }

    void jumpsFollowTheirLines()
    {
        const QByteArray nothing = lineBytes(0, 4, {});
        Adventure adventure = opened(fileWithLines({lineBytes(25, 4, two(-3, 2) + "!"), nothing, nothing}));
        removeLine(programIn(adventure), LineId(1));

        QCOMPARE(writeSkeldal(adventure).map, fileWithLines({lineBytes(25, 4, two(-3, 1) + "!"), nothing}));
    }

    void aLineOfAnotherKindInheritsNoStrayBytes()
    {
        Adventure adventure = opened(fileWithLines({lineBytes(35, 4, two(2, 7) + "more")}));
        programIn(adventure).first().multiaction = op::GiveExperience{1};

        QCOMPARE(writeSkeldal(adventure).map, fileWithLines({lineBytes(21, 4, two(1, 0))}));
    }

    void programsMayComeInAnyOrder()
    {
        const QByteArray end = padded(lineBytes(33, 1, {}), 19);
        const QByteArray file = fileWith(programBytes(9, {end}) + programBytes(7, {}) + programBytes(5, {end}));
        Adventure adventure = opened(file);
        QCOMPARE(writeSkeldal(adventure).map, file);

        programIn(adventure).clear();
        QCOMPARE(writeSkeldal(adventure).map, fileWith(programBytes(9, {end}) + le32(0)));
    }
};

KOSTKA_TEST(TestSkeldalLines);

} // namespace kostka::dungeon

#include "tst_SkeldalLines.moc"
