#include "libgame/dungeon/model/NamedNumbers.h"
#include "libgame/dungeon/play/Playthrough.h"
#include "libgame/dungeon/wording/Sentences.h"
#include "tests/support/Registry.h"
#include "tests/support/dungeon/Places.h"

#include <set>

namespace kostka::dungeon {

class TestSentences : public QObject
{
    Q_OBJECT

    using enum Direction;
    using enum ActionCode;
    using Examples = std::vector<std::pair<Multiaction, QString>>;

    static constexpr TextId gate{1};
    static constexpr ItemId key{0};
    static constexpr LineId fifth{4};

    Adventure m_adventure;

    /// As the first of five lines.
    QString sentence(const Line& line) const
    {
        Program program(5);
        program[0] = line;
        return sentenceOf(m_adventure, m_adventure.maps[0], program, LineId(0)).toString();
    }

    QString sentence(const Action& action) const
    {
        return sentenceOf(m_adventure, m_adventure.maps[0], action).toString();
    }

    void compare(const Examples& examples) const
    {
        for (const auto& [multiaction, clause] : examples)
            QCOMPARE(sentence(Line{multiaction}), "When touched: " + clause);
    }

    /// The keys of the fields, choices and flags that a form would leave out.
    static QStringList unlabelled(const std::vector<FieldInfo>& fields)
    {
        QStringList keys;
        for (const FieldInfo& field : fields) {
            if (field.label.isEmpty()) {
                keys << field.key;
                continue;
            }
            for (const Option& option : field.type.options) {
                if (option.label.isEmpty())
                    keys << option.key;
            }
            if (field.type.kind == FieldKind::Record)
                keys << unlabelled(field.type.fields);
        }
        return keys;
    }

    template <class Record>
    static QString unlabelledOf()
    {
        QStringList keys = unlabelled(descriptionOf<Record>().fields());
        keys.sort();
        return keys.join(u' ');
    }

    static Examples oneOfEachKind()
    {
        using namespace op;
        return {
            {Nothing(), "do nothing"},
            {PlaySound{"bell.wav"}, "play the sound “bell.wav”"},
            {ShowGameText{8}, "show game-wide message 8"},
            {op::ShowText{gate}, "show “The gate will not move.”"},
            {SendAction{{Close, at(3, West)}, 5}, "close the west door of sector 3 after 0.6 s"},
            {FireProjectile{key}, "fire “Iron key” from this side"},
            {DestroyHeldItem(), "destroy the held item"},
            {GoToMap{"crypt.map", 2, East}, "go to sector 2 of the map “Crypt”, facing east"},
            {CreateItem{key}, "drop “Iron key” on the floor"},
            {StartDialogue{128}, "start the dialogue at paragraph 128"},
            {OpenShop{2}, "open the shop 2 (missing)"},
            {CodeLock{"A", "ABBA", 1}, "enter “A” into code lock 1, and go on only if it spells “ABBA”"},
            {CancelAction{at(2, South)}, "cancel the delayed action due on the south side of sector 2"},
            {KeyLock{7, 40}, "go on only with key “Iron key” or a lockpick"},
            {SwapSectors{SectorId(1), SectorId(2)}, "swap sector 1 with sector 2"},
            {Wound{WoundKind::Fire, true, 5, 10}, "deal 5 to 10 fire damage to everyone here"},
            {IfSideFlag{1, false, fifth}, "if this side has the flag “Blocks the party”, go to line 5"},
            {RunSpecproc{3}, "run special routine “Fatal snare”"},
            {IfItem{key, false, false, fifth}, "if the party carries “Iron key”, go to line 5"},
            {AddToStory{gate}, "write “The gate will not move.” in the journal"},
            {IfAction{Open, false, fifth}, "if the action is “Open the door”, go to line 5"},
            {GiveExperience{300}, "give the party 300 experience"},
            {TeleportParty{at(9, South)}, "teleport the party to sector 9, facing south"},
            {PlayVideo{"END.MGF"}, "play the video “END.MGF”"},
            {IfFlag{3, false, fifth}, "if game flag 3 is set, go to line 5"},
            {ChangeFlag{3}, "set game flag 3"},
            {CreateUniqueItem{{{.name = "Crown"}}, true}, "put “Crown” in the hand"},
            {DropMoney{10, 20}, "drop money worth 10 to 20"},
            {WriteInBook{"BOOK.TXT", 4}, "copy paragraph 4 of the file “BOOK.TXT” into the book"},
            {RandomJump{30, fifth}, "with a chance of 30 in 100, go to line 5"},
            {EndGame(), "end the game"},
            {SendMonster{SectorId(4), SectorId(9)}, "send the monster in sector 4 to sector 9"},
            {ShareProgram{at(2, East)}, "run the program on the east side of sector 2 as though it were here"},
            {ChangePlaylist{TextId(3)}, "use “RANDOM A.MUS” as the playlist"},
            {HookEvent{39, at(1, North)},
             "from now on, let the event “Timer 2” also trigger the program on the north side of sector 1"},
            {ChangeFog{{16, 32, 255}}, "change the fog to #1020ff"},
            {PlayMusic{TextId(3)}, "play the music “A.MUS” once"},
            {LoseGame(), "show a message (not chosen yet) and end the game in defeat"},
            {WinGame{TextId(3)}, "end the game with the epilogue “RANDOM A.MUS”"},
            {ShowOverlay{.picture = "map.png"}, "show the picture “map.png”"},
            {SwapParts{SectorId(4), SectorId(9)}, "swap the chosen parts of sectors 4 and 9"},
            {Autosave(), "save the game"},
            {Unknown{45}, "skip unknown multiaction 45"},
        };
    }

private slots:
    /// Two maps, each with the sectors 1 to 12.
    void init()
    {
        Map map{.name = "Hall", .file = "HALL.MAP"};
        for (int i = 0; i <= 12; ++i)
            map.sectors.append(Sector());
        map.texts = {{gate, "The gate will not move."}, {TextId(2), ""}, {TextId(3), "RANDOM A.MUS"}};

        m_adventure = {.maps = {map, map},
                       .itemKinds = {{.name = "Iron key", .keyNumber = 7}, {}},
                       .assets = {{"bell.wav", AssetKind::Sound}}};
        m_adventure.maps[1].name = "Crypt";
        m_adventure.maps[1].file = "CRYPT.MAP";
    }

    void everyKindOfMultiactionHasItsSentence()
    {
        std::set<size_t> kinds;
        for (const auto& example : oneOfEachKind())
            kinds.insert(example.first.index());

        QCOMPARE(kinds.size(), std::variant_size_v<Multiaction>);
        compare(oneOfEachKind());
    }

    void theWordingFollowsTheFields()
    {
        using namespace op;
        compare({
            {KeyLock{4, -1}, "go on only with key 4"},
            {KeyLock{4, -2}, "go on only with key 4"},
            {KeyLock{0, 0}, "go on only with a lockpick"},
            {KeyLock{0, -1}, "never go on, as nothing opens this lock"},
            {Wound{WoundKind::Direct, false, 4, 4}, "deal 4 damage to someone here"},
            {IfSideFlag{25, true, fifth}, "if this side lacks the flag “Action flips: Blocks the party”, go to line 5"},
            {IfSideFlag{32, true, fifth}, "if no monster lives, go to line 5"},
            {IfSideFlag{33, false, fifth}, "if a monster can be reached from here, go to line 5"},
            {IfItem{key, true, true, fifth}, "if “Iron key” is not in the hand, go to line 5"},
            {IfAction{ActionCode(200), true, fifth}, "if the action is not 200, go to line 5"},
            {ChangeFlag{3, FlagChange::Clear}, "clear game flag 3"},
            {ChangeFlag{3, FlagChange::Toggle}, "toggle game flag 3"},
            {RunSpecproc{2, 9}, "teleport everyone here to sector 9"},
            {RunSpecproc{77}, "run special routine 77"},
            {HookEvent{1, at(1, West), true},
             "from now on, let the event “Before sleep” only trigger the program on the west side of sector 1"},
        });
    }

    void whatIsNotChosenOrMissingIsSaid()
    {
        using namespace op;
        compare({
            {SendAction(), "open or close a door (not chosen yet)"},
            {SendAction{{Open, at(99, East)}}, "open the east door of sector 99 (missing)"},
            {ShareProgram(), "run the program on a side (not chosen yet) as though it were here"},
            {SwapSectors{SectorId(1)}, "swap sector 1 with sector (not chosen yet)"},
            {op::ShowText(), "show a message (not chosen yet)"},
            {op::ShowText{TextId(2)}, "show a message (not written yet)"},
            {op::ShowText{TextId(7)}, "show message 7 (missing)"},
            {CreateItem{ItemId(-1)}, "drop an item (not chosen yet) on the floor"},
            {CreateItem{ItemId(1)}, "drop item 1 on the floor"},
            {CreateItem{ItemId(2)}, "drop item 2 (missing) on the floor"},
            {CreateUniqueItem(), "drop a nameless item on the floor"},
            {PlaySound{.file = "bell.wav", .loopEnd = 9}, "play the sound “bell.wav” over and over"},
            {PlaySound(), "play the sound (not chosen yet)"},
            {PlaySound{"gong.wav"}, "play the sound “gong.wav” (missing)"},
            {GoToMap(), "go to the map (not chosen yet)"},
            {GoToMap{"TOWER.MAP"}, "go to the map “TOWER.MAP” (missing)"},
            {GoToMap{"CRYPT.MAP", 13}, "go to sector 13 (missing) of the map “Crypt”, facing north"},
            {IfFlag{3, false, LineId(5)}, "if game flag 3 is set, do nothing (there is no line 6)"},
        });
    }

    void triggersLeadTheSentence()
    {
        using enum Trigger;
        QCOMPARE(sentence({op::SendAction{{Open, at(12, North)}, 17}, Touched, true}),
                 "When touched, once: open the north door of sector 12 after 2 s");
        QCOMPARE(sentence({op::IfFlag{3, true, fifth}, ActionReceived}),
                 "When an action arrives: if game flag 3 is not set, go to line 5");
        QCOMPARE(sentence({op::EndGame(), Touched | Passed | Struck | MapEntered}),
                 "When touched, passed through or struck or when the map is entered: end the game");
        QCOMPARE(sentence({op::EndGame(), Triggers()}), "Never (no trigger is ticked): end the game");

        std::set<QString> different{sentence({op::EndGame(), Triggers()})};
        for (int bit = 0; bit < 16; ++bit)
            different.insert(sentence({op::EndGame(), Trigger(1 << bit)}));
        QCOMPARE(different.size(), size_t(17));
    }

    void stoppingIsToldAsItIsPlayed()
    {
        const auto stopping = [this](const Multiaction& multiaction) {
            return sentence({multiaction, Trigger::Touched | Trigger::Bumped, false, true});
        };

        QCOMPARE(stopping(op::ShowText{gate}),
                 "When touched or bumped into: show “The gate will not move.”, then stop");
        QVERIFY(stopping(op::IfFlag{3, false, fifth}).endsWith("go to line 5, otherwise stop"));
        QVERIFY(stopping(op::IfFlag{3, false, LineId(8)}).endsWith("(there is no line 9), then stop"));
        QVERIFY(stopping(op::KeyLock{4, -1}).endsWith("with key 4"));
    }

    void aMessageStaysOnOneShortLine()
    {
        const auto shown = [this](const QString& words) {
            m_adventure.maps[0].texts[0].words = words;
            return sentence(Action{.code = ShowText, .text = gate});
        };

        QCOMPARE(shown("Two\nlines, 100%1 sure"), "Shows “Two lines, 100%1 sure”");
        QCOMPARE(shown("Whoever rings the five gongs in the right order shall pass."),
                 "Shows “Whoever rings the five gongs in the right order…”");
        QCOMPARE(shown(QString(47, u'a') + "🔔🔔"), "Shows “" + QString(47, u'a') + "…”");
    }

    void aSidesOwnActionIsAStatement()
    {
        QCOMPARE(sentence(Action()), "Sends no action");
        QCOMPARE(sentence(Action{Toggle, at(9, East)}), "Opens or closes the east door of sector 9");
        QCOMPARE(sentence(Action{HidePrimary, at(9, South)}), "Hides the primary on the south side of sector 9");
        QCOMPARE(sentence(Action{OpenTeleport, at(9, East)}), "Opens the teleport in sector 9");
        QCOMPARE(sentence(Action{None, at(9, West)}), "Triggers the program on the west side of sector 9");
        QCOMPARE(sentence(Action{None, at(9, West), blocksAll}), "Flips the chosen flags on the west side of sector 9");

        // Of the 19 codes, only the old logic gate reads like another.
        std::set<QString> different;
        for (int code = 0; code <= 18; ++code)
            different.insert(sentence(Action{ActionCode(code), at(9, East)}));
        QCOMPARE(different.size(), size_t(18));
    }

    void ticksAreToldInSeconds()
    {
        QCOMPARE(durationOf(1).toString(), "0.1 s");
        QCOMPARE(durationOf(8).toString(), "1 s");
        QCOMPARE(durationOf(255).toString(), "30.6 s");
        QCOMPARE(durationOf(1000).toString(), QString("%1 s").arg(Playthrough::tickLength.count()));
    }

    void everyKnownMultiactionHasATitleAndAWholeForm()
    {
        const std::vector<Multiaction> palette = multiactionPalette();
        QCOMPARE(palette.size(), std::variant_size_v<Multiaction> - 1);

        for (const Multiaction& multiaction : palette) {
            QVERIFY(!std::holds_alternative<op::Unknown>(multiaction));
            QCOMPARE(unlabelled(fieldsOf(multiaction)), QStringList());
            for (const FieldInfo& field : fieldsOf(multiaction))
                QVERIFY2(field.type.kind <= FieldKind::Series, qPrintable(field.key));
        }
    }

    void formsLeaveOutOnlyWhatHasAnotherEditorOrNoMeaning()
    {
        QCOMPARE(unlabelledOf<Side>(), "has_niche program spare");
        QCOMPARE(unlabelledOf<Sector>(), "at exits generation sides spare unused");
        QCOMPARE(unlabelledOf<Line>(), "do spare");
        QCOMPARE(unlabelledOf<Niche>(), "items side spare");
        QCOMPARE(unlabelledOf<ItemKind>(), "figure_positions flight_pictures placeholder spare");
        QCOMPARE(unlabelledOf<MonsterKind>(), "frame_counts id picture_centres placeholder spare stat_block");
    }

    void namedNumbersAreCompleteAndStayNumbersInFiles()
    {
        const auto countsUpTo = [](const std::vector<Option>& options, qint64 last) {
            std::set<qint64> values;
            for (const Option& option : options)
                values.insert(option.value);
            return std::ssize(values) == last + 1 && *values.begin() == 0 && *values.rbegin() == last;
        };

        QCOMPARE(statLabels().size(), Stats().size());
        QVERIFY(countsUpTo(sideTestOptions(), 33));
        QVERIFY(countsUpTo(gameEventOptions(), 49));
        QVERIFY(countsUpTo(monsterSpecprocOptions(), 12));
        QCOMPARE(valuesOf(op::HookEvent{21})["event"].toInt(), 21);
        QCOMPARE(withFields(op::HookEvent(), {{"event", 200}}).value(), Multiaction(op::HookEvent{200}));
    }
};

KOSTKA_TEST(TestSentences);

} // namespace kostka::dungeon

#include "tst_Sentences.moc"
