#include "editors/dungeon/play/PartyBar.h"
#include "editors/dungeon/play/PlayView.h"
#include "libgame/dungeon/content/Content.h"
#include "libgame/dungeon/edit/Contents.h"
#include "libgame/dungeon/edit/Editing.h"
#include "libgame/dungeon/edit/Library.h"
#include "libgame/dungeon/edit/Recipes.h"
#include "libgame/dungeon/formats/AdventureFile.h"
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
        QVERIFY(m_app->find<QPlainTextEdit>("log").toPlainText().contains("locked"));
        m_app->press(Qt::Key_G);
        QCOMPARE(m_app->rowsOf("pack"), QStringList{"Key 1"});

        m_app->clickRow("pack", 0);
        chooseEntry("Use");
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

    void aHeroIsChosenAndEquipped()
    {
        placeItem(map(), at(0),
                  addItemKind(m_adventure, {.name = "Axe", .itemClass = ItemClass::Melee, .slot = Slot::Hand}));
        play();
        m_app->click("take");
        m_app->clickRow("pack", 0);
        chooseEntry("Equip: " + world().heroes[1].name);

        auto& party = m_app->find<PartyBar>();
        QTest::mouseClick(&party, Qt::LeftButton, {}, party.cardOf(HeroId(1)).center());
        QCOMPARE(m_app->rowsOf("equipment"), QStringList{"Axe"});
        m_app->clickRow("equipment", 0);
        chooseEntry("Take Off");
        QCOMPARE(world().pack, QList{ItemId(0)});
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
            QVERIFY2(!m_app->find<QPlainTextEdit>("log").toPlainText().isEmpty(), qPrintable(example.key));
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
