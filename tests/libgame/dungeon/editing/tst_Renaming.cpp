#include "libgame/dungeon/edit/Copying.h"
#include "libgame/dungeon/edit/Maps.h"
#include "libgame/dungeon/edit/library/Naming.h"
#include "libgame/dungeon/script/Compiler.h"
#include "tests/support/Registry.h"
#include "tests/support/dungeon/Corridor.h"

namespace kostka::dungeon {

/// Names in scripts, as their things are renamed and copied.
class TestRenaming : public QObject, private Corridor
{
    Q_OBJECT

    RenameFollower m_follower;

    void edit(const std::function<void()>& work, const QString& key = {})
    {
        const Adventure before = adventure;
        work();
        m_follower.follow(before, adventure, key);
    }

    QString& source() { return adventure.scripts[0].source; }

    /// Nine things, all called "Old".
    std::vector<QString*> names()
    {
        return {&adventure.itemKinds[0].name,
                &adventure.scripts[1].name,
                &adventure.flagNames[0].name,
                &map().edit(SectorId(3)).name,
                &map().name,
                &adventure.companions[0].name,
                &adventure.shops[0].name,
                &adventure.books[0].title,
                &adventure.quests[0].name};
    }

    const QStringList m_lines{R"(give 2 "Old")",    R"(teach "Old")",      R"(set flag "Old")",  R"(open "Old" east)",
                              R"(travel to "Old")", R"(recruit "Old")",    R"(open shop "Old")", R"(open book "Old")",
                              R"(complete "Old")",  R"(say "Old" # "Old")"};

private slots:
    void init()
    {
        rebuild();
        m_follower = {};
        adventure.itemKinds = {{.name = "Old"}, {.name = "Key"}};
        adventure.scripts = {{ScriptId(1), ScriptKind::Dialogue, "Hermit", m_lines.join(u'\n')},
                             {ScriptId(1), ScriptKind::Spell, "Old", "target self"}};
        adventure.flagNames = {{5, "Old"}};
        adventure.companions = {{"Old"}};
        adventure.shops.append({.id = ShopId(2), .name = "Old"});
        adventure.books.append({.id = BookId(3), .title = "Old"});
        adventure.quests.append({.id = QuestId(4), .name = "Old"});
        map().name = map().edit(SectorId(3)).name = "Old";
    }

    void scriptsFollowEachKindOfThingAndNoOther()
    {
        QStringList expected = m_lines;
        for (size_t i = 0; i < names().size(); ++i) {
            edit([&] { *names()[i] = R"(The "new" \ one)"; });
            expected[qsizetype(i)].replace("Old", R"(The \"new\" \\ one)");
            QCOMPARE(source(), expected.join(u'\n'));
            QVERIFY(script::compile(adventure.scripts[0], adventure));
        }
    }

    void aScriptWithAMistakeFollowsToo()
    {
        source() =
            "nonsense\nif has \"old\" and has no “Old”\n    stop\nelse if has \"Key\" or has \"Old\"\n    take \"Old\"";
        edit([&] { adventure.itemKinds[0].name = "Gem"; });
        QCOMPARE(source(), "nonsense\nif has \"Gem\" and has no \"Gem\"\n    stop\nelse if has \"Key\" or has "
                           "\"Gem\"\n    take \"Gem\"");
    }

    void aNameMayBeEmptyOrTakenWhileItIsTyped()
    {
        source() = "give \"Old\"\ntake \"Key\"";
        for (const char* typed : {"", "K", "Key", "Key 2", "Key", "Ol", "Old"})
            edit([&] { adventure.itemKinds[0].name = typed; }, "typing");
        QCOMPARE(source(), "give \"Old\"\ntake \"Key\"");

        for (const char* typed : {"", "Key", "Key 2"})
            edit([&] { adventure.itemKinds[0].name = typed; }, "typing");
        QCOMPARE(source(), "give \"Key 2\"\ntake \"Key\"");
    }

    void removingAndReorderingAreNoRenaming()
    {
        const QString before = source();
        edit([&] { adventure.edit(addMap(adventure)).name = "Cellar"; });
        edit([&] { makeFirstMap(adventure, MapId(1)); });
        edit([&] { removeItemKind(adventure, ItemId(0)); });
        edit([&] { addItemKind(adventure, {.name = "Gem"}); });
        QCOMPARE(source(), before);
    }

    void aCopyOfAPlaceDoesNotTakeItsName()
    {
        const CopiedSectors copied{adventure, MapId(), {SectorId(3)}};
        const auto paste = [&](Adventure& into, PasteTarget target) {
            const SectorId copy = pasteSectors(into, MapId(), copied, {.shift = {0, 5}}, target).value().front();
            return into.map(MapId()).sector(copy).name;
        };
        Adventure other = blankAdventure();
        QCOMPARE(paste(adventure, PasteTarget::SameMap), "");
        QCOMPARE(paste(other, PasteTarget::Elsewhere), "Old");
    }

    void addedMapsBringWhatTheirScriptsAndLinesName()
    {
        line(at(1), op::ShowGameText{addGameText(adventure, "Theirs").value});
        Adventure other = blankAdventure();
        addGameText(other, "Ours");
        const MapId added = addMaps(other, adventure);

        const auto compiled = script::compile(*other.script(ScriptKind::Dialogue, ScriptId(1)), other);
        QCOMPARE(compiled ? QString() : compiled.error().message(), "");
        const auto show = std::get<op::ShowGameText>(other.map(added).side(at(1)).program.at(0).multiaction);
        QCOMPARE(other.text(TextId(show.number)), "Theirs");
    }

    void aNewFlagIsOneThatNothingUses()
    {
        line(at(1), op::ChangeFlag{0});
        source() = "set flag 1";
        QCOMPARE(addFlag(adventure, "Next"), 2);
    }
};

KOSTKA_TEST(TestRenaming);

} // namespace kostka::dungeon

#include "tst_Renaming.moc"
