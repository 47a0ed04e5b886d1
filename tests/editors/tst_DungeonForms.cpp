#include "libgame/dungeon/content/Content.h"
#include "libgame/dungeon/edit/library/Library.h"
#include "libgame/dungeon/model/Stat.h"
#include "libgame/dungeon/play/state/Party.h"
#include "tests/support/DungeonApp.h"
#include "tests/support/Registry.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QColorDialog>
#include <QComboBox>
#include <QTest>

namespace kostka::dungeon {

class TestDungeonForms : public QObject
{
    Q_OBJECT

    std::optional<test::Home> m_home;
    std::optional<test::DungeonApp> m_app;

    const Adventure& adventure() { return m_app->adventure(); }

    QStringList namesOf(const QList<ItemId>& items)
    {
        QStringList names;
        for (const ItemId item : items)
            names << adventure().itemKind(item)->name;
        return names;
    }

    bool isShown(const QString& name)
    {
        return std::ranges::any_of(m_app->window().findChildren<QWidget*>(name), &QWidget::isVisible);
    }

    void addKind(const QString& page, const QString& name)
    {
        m_app->click("library");
        m_app->turnTo("library-tabs", page);
        m_app->click("add-kind");
        m_app->type(name);
    }

    /// As on a real screen. Without one, an open list becomes the active window.
    void keepWindowActive()
    {
        m_app->activate();
        QApplication::processEvents();
    }

    /// Waits for it to be painted.
    QImage thumbnailOf(const QString& list, const QString& entry)
    {
        const auto& combo = m_app->find<QComboBox>(list);
        const QIcon icon = combo.itemIcon(combo.findText(entry));
        QImage image;
        const bool isPainted = QTest::qWaitFor(
            [&] {
                image = icon.pixmap(32).toImage();
                return !image.isNull() && image.pixelColor(16, 16).alpha() > 0;
            },
            30'000);
        return isPainted ? image : QImage();
    }

private slots:
    void init()
    {
        m_home.emplace();
        m_app.emplace();
    }

    void cleanup()
    {
        m_app.reset();
        m_home.reset();
    }

    void newStartsWithAnEquippedPartyAndNoProblems()
    {
        m_app->click("new");
        QCOMPARE(adventure().heroes.size(), starters().heroes.size());
        QVERIFY(!adventure().itemKinds.isEmpty() && !adventure().scripts.isEmpty());
        QVERIFY(adventure().itemKinds.size() < starters().itemKinds.size() / 4);
        QCOMPARE(m_app->problems(), QStringList());
    }

    void aToolCopiesInWhatItPlacesInOneUndoStep()
    {
        m_app->drag({0.5, 0.5}, {2.5, 0.5});
        const Adventure before = adventure();
        m_app->click("tool-monster");
        m_app->choose("tool-choice", "Goblin shaman");
        QCOMPARE(adventure(), before);

        m_app->clickPlan({1.5, 0.1});
        m_app->clickPlan({2.5, 0.1});
        QCOMPARE(m_app->find<QComboBox>("tool-choice").currentText(), "Goblin shaman");
        QCOMPARE(adventure().monsterKinds.size(), 1);
        QCOMPARE(m_app->map().monsters.size(), 2);
        QCOMPARE(m_app->problems(), QStringList());

        m_app->click("undo");
        m_app->click("undo");
        QCOMPARE(adventure(), before);
    }

    void lootAndSpellsAreListsThatOfferTheLibrary()
    {
        addKind("Monsters", "Witch");
        const Adventure before = adventure();
        m_app->choose("loot.add", "Healing potion");
        m_app->click("undo");
        QCOMPARE(adventure(), before);

        for (const char* item : {"Gem", "Spear", "Gem"})
            m_app->choose("loot.add", item);
        m_app->click("remove-loot");
        m_app->choose("spells.add", "Spark");

        const MonsterKind& witch = adventure().monsterKinds.first();
        QCOMPARE(namesOf(witch.loot), (QStringList{"Spear", "Gem"}));
        QCOMPARE(adventure().script(ScriptKind::Spell, witch.spells.first())->name, "Spark");
        QVERIFY(witch.traits.testFlag(Trait::Casts));
    }

    void aHerosEquipmentIsAList()
    {
        m_app->click("library");
        m_app->turnTo("library-tabs", "Party");
        m_app->choose("equipment.add", "Spear");
        m_app->choose("equipment.add", "Leather cap");
        m_app->choose("equipment-item", "Mace");
        QCOMPARE(namesOf(adventure().heroes.first().equipment), (QStringList{"Mace", "Leather cap"}));
    }

    void theLibrarysPagesAddStandardEntries()
    {
        m_app->click("library");
        m_app->choose("from-library", "Spear");
        QCOMPARE(m_app->rowsOf("item-kinds"), QStringList("Spear"));
        QCOMPARE(m_app->find<QComboBox>("from-library").findText("Spear"), -1);

        m_app->turnTo("library-tabs", "Scripts");
        m_app->choose("from-library", "Mend");
        QCOMPARE(m_app->rowsOf("scripts"), QStringList("Mend"));

        m_app->click("add-dialogue");
        m_app->fill("script-source", "give \"Gem\"");
        QCOMPARE(m_app->label("script-verdict"), "No mistakes.");
        QCOMPARE(m_app->find<QAbstractItemView>("scripts").currentIndex().row(), 1);
    }

    void aLockOffersKeysByName()
    {
        m_app->addLine("lock with a key");
        m_app->choose("key_number.key", "Silver key");
        QCOMPARE(adventure().itemKinds.first().name, "Silver key");
        QCOMPARE(std::get<op::KeyLock>(m_app->map().side(m_app->map().start).program.first().multiaction).keyNumber,
                 adventure().itemKinds.first().keyNumber);
    }

    void arrowKeysOpenAListOfTheLibraryAndCopyNothingIn()
    {
        addKind("Monsters", "Witch");
        const Adventure before = adventure();
        auto& list = m_app->find<QComboBox>("loot.add");
        QTest::keyClick(&list, Qt::Key_Down);
        QVERIFY(list.view()->isVisible());
        QCOMPARE(adventure(), before);
        list.hidePopup();
    }

    void escClosesAnOpenListAndOnlyThenTheLibrary()
    {
        addKind("Items", "Ruby");
        auto& list = m_app->find<QComboBox>("class");
        QTest::mouseClick(&list, Qt::LeftButton);
        keepWindowActive();
        QVERIFY(list.view()->isVisible());

        m_app->press(Qt::Key_Escape);
        QTRY_VERIFY(!list.view()->isVisible());
        QVERIFY(isShown("library-tabs"));

        keepWindowActive();
        m_app->press(Qt::Key_Escape);
        QVERIFY(!isShown("library-tabs"));
    }

    void aNewMeleeWeaponCanBeEquipped()
    {
        addKind("Items", "Cleaver");
        QVERIFY(!isShown("stat_changes.10"));
        m_app->choose("class", "Melee weapon");
        m_app->fill("stat_changes.10", "11");
        m_app->choose("stat_changes.21", "water");

        Hero hero;
        QVERIFY(wear(adventure(), hero, ItemId(0)));
        QCOMPARE(statIn(weaponOf(adventure(), hero)->statChanges, Stat::MostAttack), 11);
        QCOMPARE(statIn(weaponOf(adventure(), hero)->statChanges, Stat::AttackElement), 1);
    }

    void rareFieldsWaitUnderMore()
    {
        addKind("Items", "Ruby");
        QVERIFY(isShown("price") && !isShown("icon") && !isShown("weapon_class"));
        m_app->tick("more");
        QTest::keyClick(&m_app->find("icon"), Qt::Key_Up);
        QCOMPARE(adventure().itemKinds.first().icon, 1);
    }

    void anItemThatTheAuthorNamesDartIsNotTranslated()
    {
        m_app->click("library");
        m_app->choose("from-library", "Dart");
        m_app->fill("name", "Needle");
        m_app->click("add-kind");
        m_app->type("Dart");
        QCOMPARE(titleOf(adventure(), ItemId(1)).toStringIn("cs"), "Dart");
    }

    void fogIsAColour()
    {
        m_app->turnTo("inspector", "Map");
        m_app->choose("fog", "Red glow");
        QVERIFY(m_app->map().fog[0] > m_app->map().fog[2]);

        m_app->choose("fog", "Another Colour…");
        m_app->find<QColorDialog>().setCurrentColor(QColor(1, 2, 3));
        m_app->find<QColorDialog>().accept();
        QCOMPARE(m_app->map().fog, (std::array{1, 2, 3}));
        QCOMPARE(m_app->find<QComboBox>("fog").currentText(), "#010203");
    }

    void picturesHaveThumbnailsAndAFileCanBeAddedFromTheirList()
    {
        const QImage door = thumbnailOf("primary", "Wooden door");
        QVERIFY(!door.isNull() && door != thumbnailOf("primary", "Stone"));

        QImage red(8, 8, QImage::Format_RGB32);
        red.fill(Qt::red);
        QVERIFY(red.save(m_home->file("red.png")));
        addKind("Monsters", "Blob");
        QVERIFY(!thumbnailOf("picture", "Slime").isNull());

        m_app->choose("picture", "Add a File…");
        m_app->chooseFile(m_home->file("red.png"));
        QCOMPARE(adventure().monsterKinds.first().picture, "red.png");
        QCOMPARE(thumbnailOf("picture", "red.png").pixelColor(16, 16), QColor(Qt::red));
    }
};

KOSTKA_TEST(TestDungeonForms);

} // namespace kostka::dungeon

#include "tst_DungeonForms.moc"
