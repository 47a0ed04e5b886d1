#include "libgame/combat/bestiary/BestiaryJournal.h"
#include "libgame/combat/bestiary/CreatureEditing.h"
#include "libgame/combat/bestiary/CreatureSearch.h"
#include "libgame/combat/bestiary/import/Import.h"
#include "libgame/combat/creature/Compendium.h"
#include "libgame/core/files/Json.h"
#include "tests/support/Registry.h"
#include "tests/support/TestFiles.h"

#include <QTemporaryDir>

namespace kostka::combat {

class TestBestiary : public QObject
{
    Q_OBJECT

    const Creature m_ox{.name = "Ox", .maxHitPoints = 15};
    const Creature m_elk{.name = "Elk", .maxHitPoints = 13};
    std::optional<QTemporaryDir> m_folder;

    QString path() const { return m_folder->filePath("bestiary.jsonl"); }

    Bestiary stored() const
    {
        BestiaryJournal journal(path());
        return journal.catchUp().map([&] { return journal.bestiary(); }).value();
    }

    static QString found(const QList<Creature>& creatures, const QString& query)
    {
        const Matches matches = CreatureSearch(creatures).find(query);
        QStringList names;
        for (const qsizetype index : matches.indexes)
            names << creatures[index].name;
        return names.join(", ") + (matches.count ? QString(" x%1").arg(*matches.count) : QString());
    }

private slots:
    void init() { m_folder.emplace(); }

    void aLastLineWithoutALineEndIsKeptAndTheJournalCanBeImported()
    {
        QVERIFY(BestiaryJournal(path()).change({m_ox}));
        test::written(path(), test::contentOf(path()).trimmed());
        QVERIFY(looksLikeCreatures(test::contentOf(path())));
        QCOMPARE(importCreatures(test::contentOf(path())).value().creatures, QList{m_ox});

        BestiaryJournal earlier(path());
        QVERIFY(earlier.catchUp() && BestiaryJournal(path()).change({m_elk}) && earlier.catchUp());
        QCOMPARE(stored().creatures, (QList{m_ox, m_elk}));
        QCOMPARE(earlier.bestiary().creatures, (QList{m_ox, m_elk}));
        QVERIFY(earlier.takeProblems().isEmpty());

        QVERIFY(earlier.change({}, {m_ox}));
        QCOMPARE(importCreatures(test::contentOf(path()).replace("\n", "\r\n")).value().creatures, QList{m_elk});
    }

    void anEditedCreatureIsChecked()
    {
        const Creature troll = builtInCreature("Troll");
        QCOMPARE(checkedCreature(troll).value(), troll);

        VERIFY_REFUSED(importCreatures(writeBestiary({m_ox}).replace("\"version\": 2", "\"version\": 3")), "newer");
        VERIFY_REFUSED(checkedCreature({.name = "Ox", .hitDice = "lots"}), "2d8+2");
    }

    void typingTextKeepsACorrectionOfOtherFields()
    {
        const Feature pasted = withTextRead({}, {.text = "Spit (Recharge 6). +4 to hit, 1d6+2 acid"}, {});
        QCOMPARE(pasted.name, "Spit");
        QCOMPARE(pasted.usage.leastRoll, 6);
        QCOMPARE(pasted.rules.attack.value().bonus, 4);

        Feature corrected = pasted;
        corrected.rules.attack->bonus = 9;
        Feature typed = corrected;
        typed.text += ".";
        QCOMPARE(withTextRead(corrected, typed, {}), typed);
    }

    void searchPutsTheClosestFirst()
    {
        const QList<Creature> creatures{{.name = "Half-orc"},
                                        {.name = "Sorcerer"},
                                        {.name = "Orca", .challenge = Challenge{3}, .type = "beast"},
                                        {.name = "Orc", .challenge = Challenge{1, 2}},
                                        {.name = "Żółw"},
                                        {.name = "Unit 7"}};

        QCOMPARE(found(creatures, "ORC"), "Orc, Orca, Half-orc, Sorcerer");
        QCOMPARE(found(creatures, "zolw4"), "Żółw x4");
        QCOMPARE(found(creatures, "beast x12"), "Orca x12");
        QCOMPARE(found(creatures, "cr 1/2"), "Orc");
        QCOMPARE(found(creatures, "cr 0.5 orc 2"), "Orc x2");
        QCOMPARE(found(creatures, "unit 7"), "Unit 7");
        QCOMPARE(found(creatures, "cr 2-4"), "Orca");
        QCOMPARE(found(creatures, "cr 1/4 - 3 x2"), "Orc, Orca x2");
        QCOMPARE(found(creatures, "cr 1-"), "Orca");
        QCOMPARE(found(creatures, "cr 1/"), "Orc");
    }

    void aVersion1JournalOpens()
    {
        test::written(path(), test::contentOf(test::dataFile("version-1/bestiary.jsonl")));
        QCOMPARE(stored().creatures.size(), 2);
        QCOMPARE(stored().creatures.last().name, "Žabí král");
        QCOMPARE(stored().removals.size(), 1);
        QCOMPARE(stored().removals.first().last(), m_ox);
        QCOMPARE(std::ranges::count(stored().withBuiltIn(Rules::Fifth2014), "Goblin", &Creature::name), 1);
    }

    void aVersion1JournalGoesOnInVersion2()
    {
        const QByteArray wolf = compactJson(
            descriptionOf<StatBlockText>().write(*std::ranges::find(version1Starters(), "Wolf", &StatBlockText::name)));
        const QByteArray older =
            test::contentOf(test::dataFile("version-1/bestiary.jsonl")) + "{\"remove\":" + wolf + "}\n";
        const Creature frog = importCreatures(older).value().creatures.last();
        const Creature yak{.name = "Yak", .defences = {{.types = {DamageType::Cold}}}};

        BestiaryJournal other(test::written(path(), older));
        QVERIFY(other.catchUp() && BestiaryJournal(path()).change({yak}, {frog}) && other.change({m_elk}));
        QVERIFY(test::contentOf(path()).startsWith(older) && other.takeProblems().isEmpty());
        QCOMPARE(test::contentOf(path()).count("\"version\":2"), 1);
        QCOMPARE(stored().creatures.mid(1), (QList{yak, m_elk}));

        // The Wolf that version 1 shipped was removed, and today's is restored in its place.
        QCOMPARE(std::ranges::count(stored().withBuiltIn(Rules::Fifth2014), "Wolf", &Creature::name), 0);
        QVERIFY(other.change(stored().removals[1]));
        QVERIFY(stored().withBuiltIn(Rules::Fifth2014).contains(builtInCreature("Wolf")));
    }

    void bothVersionsOfTheExportHoldTheSame()
    {
        const auto creaturesIn = [](const char* name) {
            return importCreatures(test::contentOf(test::dataFile(name))).value().creatures;
        };

        QCOMPARE(creaturesIn("version-1/bestiary.json")[1].features.first().usage.leastRoll, 5);
        QCOMPARE(creaturesIn("version-1/bestiary.json"), creaturesIn("version-2/bestiary.json"));
        QCOMPARE(creaturesIn("version-1/bestiary.jsonl"), creaturesIn("version-2/bestiary.jsonl"));
    }

    void twoCopiesShareOneJournal()
    {
        BestiaryJournal one(path());
        BestiaryJournal other(path());
        QCOMPARE(one.change({m_ox, m_ox}).value(), 1);
        QCOMPARE(other.change({m_ox, m_elk}).value(), 1);
        QVERIFY(one.change({}, {m_ox}));

        QCOMPARE(one.bestiary().creatures, QList{m_elk});
        QCOMPARE(stored().creatures, QList{m_elk});
    }

    void whatIsRemovedCanBeRestored()
    {
        const Creature starter = builtInCreatures(Rules::Fifth2014).first();
        BestiaryJournal journal(path());
        QVERIFY(journal.change({}, {starter}));
        QVERIFY(!stored().withBuiltIn(Rules::Fifth2014).contains(starter));

        QVERIFY(journal.change(stored().removals.value(0)));
        QCOMPARE(stored().withBuiltIn(Rules::Fifth2014).count(starter), 1);
        QVERIFY(stored().removals.isEmpty() && stored().creatures.isEmpty());
    }

    void damageCostsOnlyItsOwnLine()
    {
        QVERIFY(BestiaryJournal(path()).change({m_ox}));
        test::written(path(), test::contentOf(path()) + "rubbish\n{\"add\":{\"na");

        BestiaryJournal journal(path());
        QVERIFY(journal.change({m_elk}));
        QVERIFY(journal.takeProblems().value(0).message().contains("line 3"));
        QCOMPARE(stored().creatures, QList({m_ox, m_elk}));
    }

    void aNewerJournalIsLeftAlone()
    {
        const QByteArray newer = "{\"format\":\"kostka-bestiary-journal\",\"version\":3}\n";
        VERIFY_REFUSED(BestiaryJournal(test::written(path(), newer)).change({m_ox}), "newer");
        QCOMPARE(test::contentOf(path()), newer);
    }
};

KOSTKA_TEST(TestBestiary);

} // namespace kostka::combat

#include "tst_Bestiary.moc"
