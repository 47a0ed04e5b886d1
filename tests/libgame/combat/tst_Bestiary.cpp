#include "libgame/combat/bestiary/BestiaryJournal.h"
#include "libgame/combat/bestiary/CreatureFields.h"
#include "libgame/combat/bestiary/CreatureSearch.h"
#include "libgame/combat/bestiary/import/Import.h"
#include "libgame/combat/creature/Starters.h"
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

    void startersHaveTheFiguresOfTheReferenceDocument()
    {
        const QString sample = test::sharedFile("combat/samples/5edb-srd2014-monsters.json");
        if (!QFile::exists(sample))
            QSKIP("The reference material is absent.");

        const auto figures = [](const Creature& each) {
            return std::tie(each.maxHitPoints, each.armorClass, each.initiativeModifier, each.challenge, each.abilities,
                            each.hitDice, each.vulnerabilities, each.resistances, each.immunities);
        };

        const QList<Creature> reference = importCreatures(test::contentOf(sample)).value().creatures;
        for (const Creature& starter : starterCreatures()) {
            const auto original = std::ranges::find(reference, starter.name, &Creature::name);
            QVERIFY2(original != reference.end() && figures(starter) == figures(*original), qPrintable(starter.name));

            for (const Feature& feature : starter.features) {
                const auto entry = std::ranges::find(original->features, feature.name, &Feature::name);
                QVERIFY2(entry != original->features.end(), qPrintable(feature.name));
                if (feature.kind != FeatureKind::Action)
                    continue;
                for (const auto& match :
                     QRegularExpression("\\+\\d+ to hit|DC \\d+|\\d+d\\d+(\\+\\d+)?").globalMatch(feature.text))
                    QVERIFY2(QString(entry->text).remove(u' ').contains(match.captured().remove(u' ')),
                             qPrintable(starter.name + feature.name));
            }
        }
    }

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

    void jsonAndTheEditorsFieldsLoseNothing()
    {
        QCOMPARE(importCreatures(writeBestiary(starterCreatures())).value().creatures, starterCreatures());
        for (const Creature& starter : starterCreatures())
            QCOMPARE(withFields({.features = starter.features}, fieldsOf(starter)).value(), starter);

        VERIFY_REFUSED(importCreatures(writeBestiary({m_ox}).replace("\"version\": 1", "\"version\": 2")), "newer");
        VERIFY_REFUSED(withFields({}, {{Column::Name, "Ox"}, {Column::HitDice, "lots"}}), "Hit dice");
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
    }

    void aVersion1JournalOpens()
    {
        test::written(path(), test::contentOf(test::dataFile("version-1/bestiary.jsonl")));
        QCOMPARE(stored().creatures.size(), 2);
        QCOMPARE(stored().creatures.last().name, "Žabí král");
        QCOMPARE(stored().removals.size(), 1);
        QCOMPARE(stored().removals.first().last(), m_ox);
        QCOMPARE(std::ranges::count(stored().withStarters(), "Goblin", &Creature::name), 1);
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
        const Creature starter = starterCreatures().first();
        BestiaryJournal journal(path());
        QVERIFY(journal.change({}, {starter}));
        QVERIFY(!stored().withStarters().contains(starter));

        QVERIFY(journal.change(stored().removals.value(0)));
        QCOMPARE(stored().withStarters().count(starter), 1);
        QVERIFY(stored().removals.isEmpty());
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
        const QByteArray newer = "{\"format\":\"kostka-bestiary-journal\",\"version\":2}\n";
        VERIFY_REFUSED(BestiaryJournal(test::written(path(), newer)).change({m_ox}), "newer");
        QCOMPARE(test::contentOf(path()), newer);
    }
};

KOSTKA_TEST(TestBestiary);

} // namespace kostka::combat

#include "tst_Bestiary.moc"
