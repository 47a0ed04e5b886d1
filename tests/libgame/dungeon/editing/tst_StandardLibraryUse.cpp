#include "libgame/dungeon/analysis/Problems.h"
#include "libgame/dungeon/content/Content.h"
#include "libgame/dungeon/content/Starters.h"
#include "libgame/dungeon/edit/Editing.h"
#include "libgame/dungeon/edit/library/KindDefaults.h"
#include "libgame/dungeon/edit/library/Library.h"
#include "libgame/dungeon/edit/library/Scripts.h"
#include "libgame/dungeon/play/state/Party.h"
#include "libgame/dungeon/script/Compiler.h"
#include "libgame/dungeon/wording/AdventureTexts.h"
#include "tests/support/Registry.h"

#include <QTest>

namespace kostka::dungeon {

class TestStandardLibraryUse : public QObject
{
    Q_OBJECT

    Adventure m_adventure;

    QString inCzech(const QString& words) const { return m_adventure.shown(words).toStringIn("cs"); }

    /// The names of its loot and spells.
    static QStringList needsOf(const Adventure& adventure, const MonsterKind& kind)
    {
        QStringList names;
        for (const ItemId item : kind.loot)
            names << adventure.itemKind(item)->name;
        for (const ScriptId spell : kind.spells)
            names << adventure.script(ScriptKind::Spell, spell)->name;
        return names;
    }

    ItemKind withClass(const ItemKind& kind, ItemClass itemClass) const
    {
        ItemKind changed = kind;
        changed.itemClass = itemClass;
        return withUsualValues(m_adventure, kind, changed);
    }

    std::vector<Problem> problemsCalled(const QString& key) const
    {
        std::vector<Problem> problems = findProblems(m_adventure);
        std::erase_if(problems, [&](const Problem& problem) { return problem.key != key; });
        return problems;
    }

private slots:
    void init() { m_adventure = blankAdventure(); }

    void everyMonsterBringsItsLootSpellsAndTranslationsAndNothingElse()
    {
        for (const MonsterKind& ours : starters().monsterKinds) {
            m_adventure = blankAdventure();
            addItemKind(m_adventure, {.name = "Mine"});
            addScript(m_adventure, {.kind = ScriptKind::Spell, .name = "Mine", .source = "heal 1"}).value();
            addStarterMonster(m_adventure, ours.name);

            const QStringList needs = needsOf(starters(), ours);
            QCOMPARE(needsOf(m_adventure, m_adventure.monsterKinds.first()), needs);
            for (const ItemKind& item : m_adventure.itemKinds.sliced(1))
                QVERIFY2(needs.contains(item.name), qPrintable(item.name));
            forEachText(m_adventure, [&](const QString& words, const FieldPath& /*path*/) {
                QCOMPARE(inCzech(words), starters().shown(words).toStringIn("cs"));
            });
        }
    }

    void everyItemBringsItsSpell()
    {
        for (const ItemKind& ours : starters().itemKinds) {
            const ItemId id = addStarterItem(m_adventure, ours.name);
            const Script* spell = m_adventure.script(ScriptKind::Spell, ScriptId(m_adventure.itemKind(id)->spell));
            const Script* original = starters().script(ScriptKind::Spell, ScriptId(ours.spell));
            QCOMPARE(spell ? spell->source : QString(), original ? original->source : QString());
            QVERIFY(!spell || script::compile(*spell, m_adventure));
        }
    }

    void anEntryIsCopiedOnceAndKeepsTheAuthorsChanges()
    {
        const ItemId dagger = addStarterItem(m_adventure, "Dagger");
        m_adventure.itemKinds[dagger.value].price = 999;
        const Adventure before = m_adventure;

        QCOMPARE(addStarterItem(m_adventure, "Dagger"), dagger);
        QCOMPARE(m_adventure, before);
    }

    void aCopiedKeyOpensNoOtherKeysLock()
    {
        addItemKind(m_adventure, {.name = "Mine", .keyNumber = takeStarterItem(m_adventure, "Iron key").keyNumber});
        addStarterItem(m_adventure, "Iron key");
        QVERIFY(m_adventure.itemKinds[1].keyNumber > 0);
        QVERIFY(m_adventure.itemKinds[1].keyNumber != m_adventure.itemKinds[0].keyNumber);
    }

    void aScriptBringsWhatItNamesButNotWhatItOnlySays()
    {
        const Script script{.source = "say \"Spear\"\ngive \"long sword\"\nteach \"Spark\"\ngive \"Moon\""};
        addStartersNamedIn(m_adventure, script);

        QCOMPARE(m_adventure.itemKinds.size(), 1);
        QCOMPARE(m_adventure.itemKinds.first().name, "Long sword");
        QCOMPARE(m_adventure.scripts.size(), 1);
        QCOMPARE(script::compileOrLocate(script, m_adventure).error().line, 4);
    }

    void anAuthorsDartStaysADartInCzech()
    {
        QVERIFY(starters().shown("Dart").toStringIn("cs") != "Dart");
        addStarterParty(m_adventure);
        addItemKind(m_adventure, {.name = "Dart"});
        addStarterItem(m_adventure, "Dart");
        QCOMPARE(inCzech("Dart"), "Dart");

        addItemKind(m_adventure, {.name = "Wolf"});
        addStarterMonster(m_adventure, "Wolf");
        QCOMPARE(inCzech("Wolf"), "Wolf");

        m_adventure.translations.set("cs", "Dart", "Střelka");
        QCOMPARE(inCzech("Dart"), "Střelka");
    }

    void aRemovedEntryLeavesOnlyTheAuthorsTranslations()
    {
        addStarterItem(m_adventure, "Spear");
        removeItemKind(m_adventure, addStarterItem(m_adventure, "Dart"));
        m_adventure.translations.set("pl", "Dart", "Moja strzałka");
        dropUnusedStarterTranslations(m_adventure);

        QCOMPARE(inCzech("Dart"), "Dart");
        QVERIFY(inCzech("Spear") != "Spear");
        QCOMPARE(m_adventure.translations.in("pl").value("Dart"), "Moja strzałka");
    }

    void newWeaponsAndArmourCanBeEquippedAndDoSomething()
    {
        for (const ItemClass itemClass : {ItemClass::Melee, ItemClass::Thrown, ItemClass::Ranged, ItemClass::Armour}) {
            const ItemId item = addItemKind(m_adventure, withClass(newItemKind(), itemClass));
            Hero hero;
            QVERIFY(wear(m_adventure, hero, item));
            QVERIFY(statIn(statsOf(m_adventure, hero),
                           itemClass == ItemClass::Armour ? Stat::MostDefence : Stat::MostAttack) > 0);
            QCOMPARE(weaponOf(m_adventure, hero) != nullptr, itemClass != ItemClass::Armour);
        }
    }

    void aChangeOfClassKeepsWhatTheAuthorHasSet()
    {
        ItemKind sword = withClass(newItemKind(), ItemClass::Melee);
        QCOMPARE(withClass(sword, ItemClass::Other), newItemKind());

        sword.price = 777;
        QCOMPARE(withClass(sword, ItemClass::Potion).price, 777);
        QCOMPARE(withClass(sword, ItemClass::Potion).slot, Slot::None);
    }

    void aWeaponThatCannotBeEquippedIsAProblemWithAFix()
    {
        const ItemId sword = addItemKind(m_adventure, {.name = "Sword", .itemClass = ItemClass::Melee});
        problemsCalled("item-not-worn").at(0).fix(m_adventure);

        Hero hero;
        QVERIFY(wear(m_adventure, hero, sword));
        QVERIFY(problemsCalled("item-not-worn").empty());
    }

    void aWandWithoutASpellIsAProblem()
    {
        addItemKind(m_adventure, withClass(newItemKind(), ItemClass::Wand));
        addStarterSpell(m_adventure, "Spark");
        addItemKind(m_adventure, withClass(newItemKind(), ItemClass::Wand));
        QCOMPARE(problemsCalled("wand-without-spell").size(), 1U);
    }
};

KOSTKA_TEST(TestStandardLibraryUse);

} // namespace kostka::dungeon

#include "tst_StandardLibraryUse.moc"
