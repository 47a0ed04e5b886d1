#include "editors/dungeon/play/PlayView.h"
#include "editors/dungeon/play/hud/HeroCards.h"
#include "libgame/dungeon/content/Content.h"
#include "libgame/dungeon/edit/Contents.h"
#include "libgame/dungeon/edit/Editing.h"
#include "libgame/dungeon/edit/Recipes.h"
#include "libgame/dungeon/edit/library/Library.h"
#include "libgame/dungeon/formats/AdventureFile.h"
#include "libgame/dungeon/media/Figures.h"
#include "libgame/dungeon/play/state/Queries.h"
#include "tests/support/DungeonApp.h"
#include "tests/support/Registry.h"
#include "tests/support/TestFiles.h"
#include "tests/support/dungeon/Keep.h"

#include <QApplication>
#include <QMenu>
#include <QPlainTextEdit>
#include <QTextEdit>

namespace kostka::dungeon {

class TestDungeonPlayScreen : public QObject
{
    Q_OBJECT

    using enum Direction;

    std::optional<test::Home> m_home;
    std::optional<test::DungeonApp> m_app;
    Adventure m_adventure;

    Map& map() { return m_adventure.maps.first(); }
    static Place at(int x, Direction direction = East) { return {SectorId(x + 1), direction}; }
    const World& world() { return m_app->find<PlayView>().world(); }

    void play()
    {
        m_app->openDungeon(*m_home, m_adventure);
        m_app->press(Qt::Key_F5);
    }

    void chooseEntry(const QString& words)
    {
        test::App::chooseEntry(words);
        m_app->activate();
    }

private slots:
    /// A corridor of five runs to the east.
    void init()
    {
        m_home.emplace();
        m_app.emplace();
        m_adventure = blankAdventure();
        QVERIFY(drawSectors(map(), std::array{Cell{1, 0}, Cell{2, 0}, Cell{3, 0}, Cell{4, 0}}));
    }

    void cleanup() { m_app.reset(); }

    void aKeyIsTakenAndUsedFromThePack()
    {
        QVERIFY(recipes().front().build(m_adventure, {}, std::array{at(0), at(0)}));
        play();

        m_app->press(Qt::Key_Space);
        m_app->press(Qt::Key_L);
        QVERIFY(m_app->find<QPlainTextEdit>("log").toPlainText().contains("locked"));
        m_app->press(Qt::Key_Escape);

        m_app->press(Qt::Key_G);
        m_app->press(Qt::Key_I);
        QCOMPARE(m_app->rowsOf("pack"), QStringList{"Key 1"});

        m_app->click("use-item");
        QVERIFY(m_app->find("scene").hasFocus());
        QTRY_VERIFY(!world().map().side(at(0)).flags.testFlag(SideFlag::BlocksParty));
    }

    void aHeroIsLeftBehindAndLedOn()
    {
        map().partyMaySplit = true;
        play();
        m_app->press(Qt::Key_4);
        m_app->press(Qt::Key_H);
        chooseEntry("Leave Here: Zora");
        m_app->press(Qt::Key_Up);
        QVERIFY(world().party == at(1) && world().heroes.size() == 3);

        m_app->press(Qt::Key_H);
        chooseEntry("Switch To: Zora");
        QVERIFY(world().party == at(0) && world().heroes.size() == 1);
        m_app->press(Qt::Key_Up);
        QCOMPARE(world().heroes.size(), 4);
    }

    void aTouchTriesTheKeyThatFits()
    {
        QVERIFY(recipes().front().build(m_adventure, {}, std::array{at(0), at(0)}));
        play();

        m_app->press(Qt::Key_G);
        m_app->press(Qt::Key_Space);
        QTRY_VERIFY(!world().map().side(at(0)).flags.testFlag(SideFlag::BlocksParty));
    }

    void aHeroChangesRankByKeyByClickAndByDragging()
    {
        play();
        auto& party = m_app->find<HeroCards>();
        const HeroId first(0);
        const auto standsIn = [&](Rank rank) {
            QApplication::processEvents();
            return world().hero(first).rank == rank && party.rectOf(rank).contains(party.rectOf(first));
        };
        QVERIFY(standsIn(Rank::Front));

        m_app->press(Qt::Key_X);
        QVERIFY(standsIn(Rank::Back));

        QTest::mouseClick(&party, Qt::LeftButton, {}, party.rectOf(first, HeroCards::Part::Rank).center());
        QVERIFY(standsIn(Rank::Front));

        m_app->dragBetween(party, party.rectOf(first).center(), party, party.rectOf(Rank::Back).center());
        QVERIFY(standsIn(Rank::Back));
    }

    void theCardsOfSixHeroesFitOnASmallScreen()
    {
        m_adventure.heroes = QList<HeroKind>(HeroKind::largestParty, defaultParty().first());
        m_adventure.heroes.last().rank = Rank::Back;
        play();
        m_app->press(Qt::Key_1);

        const auto& party = m_app->find<HeroCards>();
        for (HeroId id; world().has(id); ++id.value) {
            QVERIFY(party.rect().contains(party.rectOf(id)));
            QCOMPARE(party.heroAt(party.rectOf(id).center()), id);
        }
        QCOMPARE(m_app->window().size(), QSize(1280, 720));
    }

    void theDefaultPartyHasPortraitsThatFitTheirNames()
    {
        const QStringList women{"ranger", "cleric", "paladin", "sorceress"};
        for (const HeroKind& hero : defaultParty()) {
            QVERIFY(ownFigureNamed(hero.portrait));
            QCOMPARE(women.contains(hero.portrait), hero.name == "Jitka" || hero.name == "Zora");
        }
    }

    void aFightIsWonWithASpellAndBlows()
    {
        m_adventure.scripts = {{ScriptId(1), ScriptKind::Spell, "Spark", "cost 1\ntarget enemy\ndamage 5 fire\n"}};
        for (HeroKind& hero : ownParty(m_adventure)) {
            hero.spells = {ScriptId(1)};
            hero.stats[size_t(Stat::MostMana)] = 5;
        }
        placeMonster(map(), at(1, West), addMonsterKind(m_adventure, newMonsterKind()));
        play();

        QTRY_VERIFY(actingHero(world()));
        m_app->press(Qt::Key_C);
        chooseEntry("Spark");
        QCOMPARE(world().here().monsters.first().health, newMonsterKind().health - 5);

        for (int blow = 0; blow < 100 && world().fight; ++blow) {
            QTRY_VERIFY(actingHero(world()) || !world().fight);
            QTest::mouseClick(&m_app->find("scene"), Qt::LeftButton);
        }
        QVERIFY(world().here().monsters.isEmpty());
        QVERIFY(world().heroes.first().experience > 0);
    }

    void aDialogueIsAnsweredByKeyAndByMouse()
    {
        m_adventure.scripts = {
            {ScriptId(1), ScriptKind::Dialogue, "Well",
             "paragraph top\nsay \"<b>Wish!</b>\"\nanswer \"Gold.\" once\n    give 7 money\n    go to top\n"
             "answer \"Nothing.\"\n"}};
        addLine(map(), at(0, East), {op::StartDialogue{1}});
        play();

        m_app->press(Qt::Key_Space);
        QVERIFY(m_app->find<QTextEdit>("said").toPlainText().contains("<b>Wish!</b>"));
        QCOMPARE(m_app->rowsOf("answers"), (QStringList{"1. Gold.", "2. Nothing."}));

        m_app->press(Qt::Key_1);
        QCOMPARE(world().money, 7);
        QCOMPARE(m_app->rowsOf("answers"), QStringList{"1. Nothing."});
        m_app->clickRow("answers", 0);
        QVERIFY(!world().isTalking());
    }

    void eachSpeakerHasAPortraitAndTheArrowsChooseAnAnswer()
    {
        m_adventure.scripts = {{ScriptId(1), ScriptKind::Dialogue, "Gate",
                                "say \"Halt!\"\nsay \"Why?\" as \"Jitka\"\nsay \"Hush.\" as \"A voice\"\n"
                                "answer \"Leave.\"\nanswer \"Rob him.\"\n    give 7 money\n"}};
        m_adventure.scripts.first().portrait = "face-guard";
        addLine(map(), at(0, East), {op::StartDialogue{1}});
        play();
        m_app->press(Qt::Key_Space);

        const QString html = m_app->find<QTextEdit>("said").toHtml();
        QVERIFY(html.count("portrait:face-guard") == 1 && html.contains("portrait:ranger"));

        m_app->press(Qt::Key_Space);
        QVERIFY(world().isTalking());
        m_app->press(Qt::Key_Down);
        m_app->press(Qt::Key_Return);
        QCOMPARE(world().money, 7);
    }

    void aGameIsSavedLoadedAndContinuedAfterQuitting()
    {
        play();
        m_app->press(Qt::Key_Up);
        m_app->press(Qt::Key_F7);
        m_app->press(Qt::Key_Up);
        m_app->press(Qt::Key_F7, Qt::ShiftModifier);
        m_app->chooseFile(m_home->file("two.ksave"));
        QTRY_VERIFY(m_app->statusBar().contains("Saved as"));
        m_app->activate();

        m_app->press(Qt::Key_F9);
        QCOMPARE(world().party, at(1));
        m_app->press(Qt::Key_F9, Qt::ShiftModifier);
        m_app->chooseFile(m_home->file("two.ksave"));
        QCOMPARE(world().party, at(2));
        m_app->press(Qt::Key_Up);

        m_app->window().close();
        m_app.emplace(test::DungeonApp::Start::AsLeft);
        QCOMPARE(world().party, at(3));
    }

    void aScriptsPictureFillsTheViewUntilAClick()
    {
        addLine(map(), at(0, East), {op::ShowOverlay{.picture = "face-witch"}});
        play();
        QWidget& view = m_app->find("scene");
        const QPoint point(view.width() / 2, view.height() / 3);
        const QColor corridor = view.grab().toImage().pixelColor(point);

        m_app->press(Qt::Key_Space);
        QVERIFY(view.grab().toImage().pixelColor(point) != corridor);

        QTest::mouseClick(&m_app->find("dialogue"), Qt::LeftButton, {}, point);
        QVERIFY(!world().conversation);
    }

    void aLineSavesTheGameAndLoadingItEntersTheMap()
    {
        m_adventure.scripts = {{ScriptId(1), ScriptKind::Dialogue, "Toll", "give 1 money\n"}};
        addLine(map(), at(4, East), {op::StartDialogue{1}, Trigger::MapEntered});
        addLine(map(), at(0, East), {op::Autosave()});
        play();
        QCOMPARE(world().money, 1);

        for (const Qt::Key key : {Qt::Key_Space, Qt::Key_Up, Qt::Key_Escape, Qt::Key_F6})
            m_app->press(key);
        QVERIFY(world().party == at(1) && world().money == 1);

        m_app->press(Qt::Key_F9);
        QVERIFY(world().party == at(0) && world().money == 2);
    }

    void hooksForbidSavingAndTheAutomap()
    {
        for (const GameEvent event : {GameEvent::BeforeSaving, GameEvent::BeforeAutomap})
            addLine(map(), at(0, East), {op::HookEvent{int(event), at(4), true}});
        play();

        for (const Qt::Key key : {Qt::Key_Space, Qt::Key_M, Qt::Key_F7, Qt::Key_Up, Qt::Key_F9})
            m_app->press(key);
        QCOMPARE(world().party, at(1));
        QVERIFY(m_app->window().findChild<QWidget*>("large-automap")->isHidden());
    }

    void anAuthorWatchesPausesAndStepsAndTheMapStaysAsItWas()
    {
        QVERIFY(placeDoor(map(), at(2)) && placeLever(map(), at(0, North)) && wire(map(), at(0, North), at(2)));
        map().start.direction = North;
        play();

        m_app->press(Qt::Key_F12);
        m_app->press(Qt::Key_F10);
        const QImage calm = m_app->find("live-plan").grab().toImage();
        m_app->press(Qt::Key_Space);
        QVERIFY(m_app->find<QPlainTextEdit>("trace").toPlainText().contains("sector 3"));
        QVERIFY(m_app->find("live-plan").grab().toImage() != calm);

        QTest::qWait(300);
        QCOMPARE(world().map().side(at(2)).primaryAnimation.frame, 1);
        m_app->click("step");
        QCOMPARE(world().map().side(at(2)).primaryAnimation.frame, 2);
        m_app->click("pause");
        QTRY_COMPARE(world().map().side(at(2)).primaryAnimation.frame, 7);

        m_app->press(Qt::Key_Escape);
        QCOMPARE(m_app->adventure(), m_adventure);
    }

    void theAdventureAndEveryExampleOpenFromTheMenuAndPlay()
    {
        m_app->chooseFromMenu("examples", "own-adventure");
        QCOMPARE(m_app->adventure(), ownAdventure());

        for (const Example& example : examples()) {
            m_app->chooseFromMenu("examples", QString("example-") + example.key);
            QCOMPARE(m_app->adventure(), example.adventure);

            m_app->click("play");
            QVERIFY2(!world().messages.isEmpty(), qPrintable(example.key));
            m_app->press(Qt::Key_Escape);
        }
    }

    void aScreenReaderIsToldWhatLiesAround()
    {
        m_app->openDungeon(*m_home, test::keep(true));
        m_app->click("play");
        m_app->press(Qt::Key_D);
        QTRY_COMPARE(m_app->find("scene").accessibleDescription(),
                     "Facing east. Ahead: passage. Left: passage. Right: passage.");

        // A secret door sounds like a wall.
        m_app->press(Qt::Key_D);
        QTRY_COMPARE(m_app->find("scene").accessibleDescription(),
                     "Facing east. Ahead: passage. Left: passage. Right: wall. Within reach: Iron key.");
    }
};

KOSTKA_TEST(TestDungeonPlayScreen);

} // namespace kostka::dungeon

#include "tst_DungeonPlayScreen.moc"
