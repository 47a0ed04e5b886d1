#include "libgame/dungeon/edit/Maps.h"
#include "libgame/dungeon/play/SavedGame.h"
#include "libgame/dungeon/script/Interpreter.h"
#include "libgame/dungeon/script/Sandbox.h"
#include "libgame/dungeon/wording/AdventureTexts.h"
#include "tests/support/Registry.h"
#include "tests/support/dungeon/Lair.h"

namespace kostka::dungeon {

/// What dialogues do to the world, beyond words and items.
class TestScriptCommands : public QObject, private Lair
{
    Q_OBJECT

    /// A touch of the side ahead runs it.
    void dialogue(const QString& source)
    {
        line(side('P', East), op::StartDialogue{write(ScriptKind::Dialogue, "Hermit", source).value});
    }

    QString mistakeIn(const QString& source)
    {
        const auto compiled = script::compileOrLocate({.source = source}, adventure);
        return compiled ? QString() : compiled.error().cause.toString();
    }

    Map& cellar() { return adventure.edit(MapId(1)); }

private slots:
    void init()
    {
        draw({"Pabc"});
        ground('c').name = "Shrine";
        addMap(adventure);
        cellar().name = "Cellar";
        cellar().edit(drawSector(cellar(), {1, 0}).value()).name = "Vault";
        QVERIFY(placeDoor(cellar(), at(2, West)));
        adventure.flagNames = {{9, "bell rung"}};
        adventure.companions = {{"Ida", "mage", statsWith({{Stat::MostHealth, 17}})}};
        adventure.shops.append({.id = ShopId(4), .name = "Smithy"});
        adventure.books.append({BookId(2), "Diary", {BookPage()}});
        adventure.quests.append({.id = QuestId(3), .name = "The bell"});
    }

    void aNamedFlagIsTheOneThatLinesUse()
    {
        dialogue("set flag \"Bell Rung\"\nif flag 9 and flag \"bell rung\"\n  narrate \"yes\"");
        play("touch");
        QVERIFY(world().gameFlags[9] && log() == "yes");
    }

    void aTeleportFindsItsPlaceInAnyMap()
    {
        dialogue("teleport to \"Shrine\" facing west\nanswer \"On.\"\n  teleport to \"Vault\"\n  answer \"Never.\"");
        play("touch");
        QCOMPARE(world().party, side('c', West));
        play("answer 1");
        QVERIFY(world().mapId() == MapId(1) && !world().isTalking() && world().validate());
        QCOMPARE(world().party, at(2, West));
    }

    void travelLeadsToAMapsStart()
    {
        dialogue("travel to \"Cellar\"");
        play("touch");
        QVERIFY(world().mapId() == MapId(1) && world().party == cellar().start);
    }

    void anActionForAnotherMapWaitsThere()
    {
        dialogue("close \"Vault\"\nopen \"Vault\"\nanswer \"Go.\"\n  travel to \"Cellar\"");
        play("touch");
        game() = readSavedGame(writeSavedGame(world())).value();
        QCOMPARE(play("answer 1, wait 12, forward"), 2);
    }

    void picturesStayUntilTheyAreTakenAway()
    {
        dialogue("show picture \"Ghost\"\nplay sound \"alarm\"\nanswer \"a\"\n  portrait \"rat\"\n"
                 "  answer \"b\"\n    hide picture\n    say \"Bye.\"");
        adventure.scripts[0].portrait = "hermit";
        const auto shown = [&] { return world().conversation->portrait + u' ' + world().conversation->picture; };

        play("touch");
        QCOMPARE(shown(), "hermit ghost");
        QCOMPARE(take<event::SoundPlayed>().last().line.file, "alarm");
        play("answer 1");
        QCOMPARE(shown(), "rat ghost");
        play("answer 1");
        QCOMPARE(shown(), "rat ");
    }

    void aCompanionJoinsOnceAndOnlyIfThereIsRoom()
    {
        dialogue("recruit \"Ida\"\nif with \"Ida\"\n  narrate \"together\"");
        const qsizetype before = adventure.heroes.size();
        play("touch, touch");
        QVERIFY(world().heroes.size() == before + 1 && world().heroes.last().health == 17 &&
                log().contains("together"));

        adventure.heroes.resize(HeroKind::largestParty, HeroKind(adventure.heroes.first()));
        restart();
        play("touch");
        QCOMPARE(log(), "The party has no room for Ida.");
    }

    void shopsBooksAndTheJournalAreReached()
    {
        dialogue("journal \"Ask the smith.\" in \"The bell\"\nopen shop \"Smithy\"\n"
                 "answer \"a\"\n  open book \"Diary\"\n  complete \"The bell\"");
        play("touch");
        QCOMPARE(world().shop, ShopId(4));
        QCOMPARE(world().story.value(0).words, "Ask the smith.");
        QVERIFY(!isCompleted(world(), QuestId(3)));
        play("answer 1");
        QVERIFY(world().book == BookId(2) && isCompleted(world(), QuestId(3)));
    }

    void theGameCanBeLost()
    {
        dialogue("lose the game\nnarrate \"never\"");
        play("touch");
        QVERIFY(!world().alive && !log().contains("never"));
    }

    void deathScriptsWaitForTheEndOfTheFight()
    {
        MonsterKind kind = hunter(1);
        kind.deathScript = write(ScriptKind::Dialogue, "Orc", "add 1 to dead\nsay \"Dead: {dead}\"").value;
        put(kind, 'a');
        put(kind, 'a');
        play("wait 3");
        while (lives(1) && lives(2) && world().fight)
            QVERIFY(game().perform(move::Attack()));
        QVERIFY(world().fight && world().waitingScripts.size() == 1 && !log().contains("Dead"));

        fightOn(move::Attack());
        QCOMPARE(world().scriptState.variable("dead"), 2);
        QCOMPARE(world().conversation.value().said.size(), 2);
    }

    void aDeathScriptRunsInAPeacefulGameToo()
    {
        MonsterKind kind = hunter();
        kind.deathScript = write(ScriptKind::Dialogue, "Orc", "end the game").value;
        put(kind, 'a');
        restart({}, {.peaceful = true});
        play("forward");
        QVERIFY(world().finished);
    }

    void aNameThatNothingHasIsAMistake()
    {
        QCOMPARE(mistakeIn("teleport to \"Shrin\""), "No sector is called “Shrin”. Did you mean “Shrine”?");
        for (const char* source :
             {"set flag \"x\"", "travel to \"x\"", "recruit \"x\"", "show picture \"x\"", "play sound \"x\"",
              "open \"x\"", "open shop \"x\"", "open book \"x\"", "complete \"x\""})
            QVERIFY2(mistakeIn(source).contains("“x”"), source);
    }

    void tryingOutTellsEachCommand()
    {
        const Script source{.source = "set flag 9\nteleport to \"Vault\"\nrecruit \"Ida\"\nopen shop \"Smithy\"\n"
                                      "journal \"Done.\"\nlose the game"};
        script::Sandbox sandbox(adventure, {}, Random());
        script::State state;
        QVERIFY(script::start(script::compile(source, adventure).value(), state, sandbox));

        QStringList told;
        for (const script::SandboxEvent& event : sandbox.takeEventQueue())
            told << event.text.toString();
        QCOMPARE(told, (QStringList{"Flag “bell rung” is set.", "The party is moved: Vault, sector 2.",
                                    "Ida joins the party.", "Shop opened: Smithy.", "In the journal: Done.",
                                    "The game is lost."}));
    }

    void onlyWhatPlayersReadIsOfferedForTranslation()
    {
        const Script source{.source =
                                "set flag \"bell rung\"\nopen \"Vault\"\nshow picture \"rat\"\njournal \"Done.\""};
        QCOMPARE(textsIn(source), QStringList{"Done."});
    }
};

KOSTKA_TEST(TestScriptCommands);

} // namespace kostka::dungeon

#include "tst_ScriptCommands.moc"
