#include "libgame/dungeon/analysis/Problems.h"
#include "libgame/dungeon/analysis/References.h"
#include "libgame/dungeon/edit/Copying.h"
#include "libgame/dungeon/edit/Editing.h"
#include "libgame/dungeon/edit/library/Library.h"
#include "libgame/dungeon/edit/library/Scripts.h"
#include "libgame/dungeon/formats/AdventureFile.h"
#include "tests/support/Registry.h"

namespace kostka::dungeon {

class TestScriptsInAdventure : public QObject
{
    Q_OBJECT

    using enum ScriptKind;

    static constexpr Place gate{SectorId(1), Direction::East};

    Adventure m_adventure;

    Map& map() { return m_adventure.maps.first(); }

    template <class Finding>
    QStringList told(const std::vector<Finding>& findings) const
    {
        QStringList rows;
        for (const Finding& finding : findings)
            rows << whereIs(m_adventure, finding.location).toString() + ": " + finding.text.toString();
        return rows;
    }

private slots:
    /// A guard, who opens the gate between two sectors.
    void init()
    {
        m_adventure = blankAdventure();
        map().name = "Keep";
        drawSector(map(), {1, 0});
        placeDoor(map(), gate);
        map().edit(gate).action = {};

        m_adventure.itemKinds = {{.name = "Wand", .spell = 1}};
        m_adventure.monsterKinds = {{.id = MonsterKindId(1), .name = "Guard", .dialogue = 1}};
        map().monsters = {{MonsterKindId(1), map().start}};
        m_adventure.scripts = {{ScriptId(1), Dialogue, "Guard",
                                "if has \"Wand\" and sparks > 0\n    teach \"Spark\"\nopen sector 1 east\n"},
                               {ScriptId(1), Spell, "Spark", "target enemy\nadd 1 to sparks\nset flag 9"}};
    }

    void areSaved() { QCOMPARE(readAdventure(writeAdventure(m_adventure)).value(), m_adventure); }

    void aDoorThatADialogueOpensCutsNothingOff()
    {
        QCOMPARE(told(findProblems(m_adventure)), QStringList());

        map().monsters.clear();
        QCOMPARE(findProblems(m_adventure).at(0).key, "unreachable");

        map().edit(map().start).program = {{op::StartDialogue{1}}};
        QCOMPARE(told(findProblems(m_adventure)), QStringList());
    }

    void aMistakeIsAnError()
    {
        m_adventure.scripts[1].source = "target enemy\nadd 1 to sparks\nheal  x";
        QCOMPARE(told(findProblems(m_adventure)),
                 QStringList("script “Spark”, line 3, column 7: No script sets a variable “x”."));
        QCOMPARE(findProblems(m_adventure).at(0).severity, Severity::Error);
    }

    void aMissingScriptIsAWarning()
    {
        m_adventure.itemKinds[0].spell = 4;
        m_adventure.monsterKinds.append({.id = MonsterKindId(2), .name = "Rat", .dialogue = 3});
        QCOMPARE(told(findProblems(m_adventure)),
                 QStringList({"Keep: Monster “Rat”: there is no dialogue with the number 3.",
                              "Keep: Item “Wand”: there is no spell with the number 4."}));
        QCOMPARE(findProblems(m_adventure).at(0).severity, Severity::Warning);
    }

    void findsTheirUsers()
    {
        QCOMPARE(told(findReferences(m_adventure, MapId(), ScriptPlace{0})), QStringList("Keep: Monster “Guard”"));
        QCOMPARE(told(findReferences(m_adventure, MapId(), ScriptPlace{1})),
                 QStringList({"Keep: Item “Wand”", "script “Guard”, line 2, column 1: A script names it"}));
    }

    void aNewOneAvoidsNumbersThatAreReferredTo()
    {
        map().edit(gate).program = {{op::StartDialogue{2}}};
        QCOMPARE(addScript(m_adventure, {.kind = Dialogue}).value(), ScriptId(3));
        QCOMPARE(addScript(m_adventure, {.kind = Spell}).value(), ScriptId(2));
    }

    void removingOneClearsItsUses()
    {
        map().edit(map().start).program = {{op::StartDialogue{1}}};
        removeScript(m_adventure, 0);
        QCOMPARE(m_adventure.monsterKinds[0].dialogue, MonsterKind().dialogue);
        QCOMPARE(m_adventure.itemKinds[0].spell, 1);
        QVERIFY(told(findProblems(m_adventure)).contains("sector 1, east, line 1: The line has no target."));
    }

    void heroesForgetASpellThatIsRemoved()
    {
        m_adventure.heroes = {{.spells = {ScriptId(1)}}};
        removeScript(m_adventure, 1);
        QVERIFY(!m_adventure.heroes[0].spells.contains(addScript(m_adventure, {.kind = Spell}).value()));
        VERIFY_REFUSED(removeHero(m_adventure, 0), "needs a hero");
    }

    void aKeyThatADialogueGivesIsToBeHad()
    {
        m_adventure.itemKinds[0].keyNumber = 4;
        map().edit(gate).program = {{op::KeyLock{4, -1}}, {op::EndGame()}};
        const auto lacksKey = [this] { return told(findProblems(m_adventure)).join(u' ').contains("needs key"); };
        QVERIFY(lacksKey());

        m_adventure.scripts[0].source = "give \"Wand\"\nadd 1 to trust:";
        QVERIFY2(!lacksKey(), qPrintable(told(findProblems(m_adventure)).join(u'\n')));
    }

    void comeAlongWithMaps()
    {
        Adventure other = blankAdventure();
        other.scripts = {{ScriptId(1), Dialogue, "Cook"}, {ScriptId(1), Spell, "Light", "target self"}};
        addMaps(other, m_adventure);
        addMaps(other, m_adventure);

        QCOMPARE(other.scripts.size(), 4);
        QCOMPARE(other.itemKinds.size(), 1);
        QCOMPARE(other.script(Dialogue, ScriptId(other.monsterKinds.at(0).dialogue))->name, "Guard");
        QCOMPARE(other.script(Spell, ScriptId(other.itemKinds.at(0).spell))->name, "Spark");
        QCOMPARE(std::ranges::count(findProblems(other), Severity::Error, &Problem::severity), 0);
    }

    void comeAlongWithAProgramAndBringWhatTheyName()
    {
        map().edit(gate).program = {{op::StartDialogue{1}}};
        Adventure other = blankAdventure();
        other.scripts = {{ScriptId(1), Dialogue, "Cook"}};
        pasteProgram(other, MapId(), std::array{gate}, {m_adventure, MapId(), gate}, PasteTarget::Elsewhere);

        const auto start = std::get<op::StartDialogue>(other.maps[0].side(gate).program.at(0).multiaction);
        QCOMPARE(other.script(Dialogue, ScriptId(start.paragraph))->name, "Guard");
        QVERIFY(findProblems(other).empty());
    }

    void findsWhatTheyName()
    {
        const auto last = [&](const Subject& subject) {
            return findReferences(m_adventure, MapId(), subject).back().location.script;
        };
        QCOMPARE(last(ItemId(0)), ScriptPlace(0, 1, 1));
        QCOMPARE(last(gate), ScriptPlace(0, 3, 1));
        QCOMPARE(last(GameFlag(9)), ScriptPlace(1, 3, 1));
    }
};

KOSTKA_TEST(TestScriptsInAdventure);

} // namespace kostka::dungeon

#include "tst_ScriptsInAdventure.moc"
