#include "libgame/core/ContentLanguage.h"
#include "libgame/dungeon/content/Content.h"
#include "libgame/dungeon/edit/Copying.h"
#include "libgame/dungeon/edit/Editing.h"
#include "libgame/dungeon/edit/Recipes.h"
#include "libgame/dungeon/edit/library/Library.h"
#include "libgame/dungeon/formats/AdventureFile.h"
#include "libgame/dungeon/generate/Generator.h"
#include "libgame/dungeon/play/SavedGame.h"
#include "libgame/dungeon/wording/AdventureTexts.h"
#include "tests/support/Registry.h"
#include "tests/support/TestFiles.h"
#include "tests/support/dungeon/Walkthroughs.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace kostka::dungeon {

class TestAdventureTranslations : public QObject
{
    Q_OBJECT

    static QStringList wordsIn(const Adventure& adventure)
    {
        QStringList words;
        for (const SourceText& text : textsToTranslate(adventure))
            words << text.words;
        words.removeDuplicates();
        words.sort();
        return words;
    }

    static void checkFullyTranslated(const Adventure& adventure)
    {
        for (const char* language : {"cs", "pl", "nl"}) {
            const ContentTranslations::BySource translated = adventure.translations.in(language);
            QCOMPARE(translated.keys(), wordsIn(adventure));
            for (auto text = translated.begin(); text != translated.end(); ++text)
                QVERIFY2(text.key().count(u'%') == text.value().count(u'%'), qPrintable(text.value()));
        }
    }

    /// As it opens if the last release has saved it.
    static Adventure throughVersion2(Adventure adventure)
    {
        adventure.translations = {};
        return readAdventure(writeAdventure(adventure).replace("\"version\": 3", "\"version\": 2")).value();
    }

    static const Adventure& exampleCalled(const QString& key)
    {
        return std::ranges::find(examples(), key, &Example::key)->adventure;
    }

private slots:
    void cleanup() { setContentLanguage({}); }

    void ourFilesAreSavedUnchangedAndHaveEveryLanguage()
    {
        size_t files = 0;
        QDirIterator folder(KOSTKA_SOURCE_DIR "/resources/adventures", QDir::Files, QDirIterator::Subdirectories);
        for (; folder.hasNext(); ++files) {
            const QByteArray bytes = test::contentOf(folder.next());
            const Adventure adventure = readAdventure(bytes).value();
            QVERIFY2(writeAdventure(adventure) == bytes, qPrintable(folder.filePath()));
            checkFullyTranslated(adventure);
        }
        QCOMPARE(files, builtInAdventures().size());
    }

    void allThatPeopleReadIsListedAndNothingElse()
    {
        Adventure adventure = blankAdventure();
        adventure.itemKinds.append({.name = "item", .description = "description", .picture = "picture"});
        adventure.monsterKinds.append(MonsterKind{.name = "monster", .pictureStem = "STEM"});
        adventure.heroes.append(HeroKind{.name = "hero", .portrait = "mage"});
        adventure.assets.append({.name = "file.png"});
        adventure.scripts.append({ScriptId(1), ScriptKind::Dialogue, "script",
                                  "# \"remark\"\nsay \"owe {debt}\" as \"speaker\"\nmistake\nanswer \"yes\""});

        Map& map = adventure.edit(MapId());
        map.name = "map";
        map.file = "A.MAP";
        map.monsterKinds.append({.name = "local monster"});
        map.edit(map.start.sector).note = "note";
        map.texts = {{TextId(0), "FIRST crypt"}, {TextId(1), "text", "comment"}, {TextId(2), "RANDOM depths"}};
        map.edit(map.start).program = {{op::ChangePlaylist{TextId(2)}}, {op::CodeLock{"A", "ABC"}}};

        QCOMPARE(wordsIn(adventure).join(u'|'),
                 "description|hero|item|local monster|map|monster|note|owe %1|script|speaker|text|yes");

        const QList<SourceText> texts = textsToTranslate(adventure);
        const auto note = std::ranges::find(texts, QString("note"), &SourceText::words);
        QCOMPARE(note->context + u' ' + note->comment, "map maps[0].sectors[1].note");
    }

    void noWordOfTheAuthorsReachesThePlayerUntranslated()
    {
        Adventure adventure = ownAdventure();
        QStringList patterns;
        for (const QString& words : wordsIn(adventure)) {
            adventure.translations.set("eo", words, "~");
            patterns << QRegularExpression::escape(words);
        }
        const QRegularExpression anyOfThem("\\b(" + patterns.join(u'|') + ")(?!\\w)");

        Playthrough game = Playthrough::begin(adventure).value();
        qint64 told = 0;
        int translated = 0;
        for (const QString& line : QString(test::contentOf(test::dataFile("walkthrough.txt"))).split(u'\n')) {
            if (line.isEmpty() || line.startsWith(u'#'))
                continue;
            test::obeyAll(game, {line});

            const World& world = game.world();
            QList<Text> shown = world.messages.since(std::exchange(told, world.messages.total()));
            if (world.conversation)
                shown += world.conversation->answers;
            for (const Text& text : std::as_const(shown)) {
                QVERIFY2(!text.toStringIn("eo").contains(anyOfThem), qPrintable(text.toStringIn("eo")));
                translated += int(text.toStringIn("eo").contains(u'~'));
            }
        }
        QVERIFY(game.world().finished && translated > 100);
    }

    void aSavedGameOffersItsAnswersInTheLanguageOfTheMoment()
    {
        Playthrough game = Playthrough::begin(exampleCalled("dialogue")).value();
        test::obeyAll(game, {"talk"});
        const QByteArray saved = writeSavedGame(game.world());
        const QString english = game.world().conversation->answers.first().toString();

        setContentLanguage("nl");
        QCOMPARE(readSavedGame(saved)->world().conversation->answers.first().toString(),
                 game.world().adventure.translations.in("nl").value(english));
    }

    void whatIsCopiedBringsItsTranslations()
    {
        for (const Adventure* source : {&ownAdventure(), &exampleCalled("dialogue"), &exampleCalled("spells")}) {
            Adventure added = blankAdventure();
            addMaps(added, *source);
            checkFullyTranslated(added);

            Adventure pasted = blankAdventure();
            const CopiedSectors copied{*source, MapId(), source->maps.first().sectorsInUse()};
            eraseSectors(pasted.edit(MapId()), pasted.maps.first().sectorsInUse());
            QVERIFY(pasteSectors(pasted, MapId(), copied, {}, PasteTarget::Elsewhere));
            QVERIFY(wordsIn(pasted).size() > 3);
            checkFullyTranslated(pasted);
        }
    }

    void generatedDungeonsAndRecipesBringTheirs()
    {
        for (const int sectors : {leastGeneratedSectors, 3'000})
            checkFullyTranslated(generateAdventure(sectors, Random(5)).value());

        Adventure adventure = blankAdventure();
        drawSector(adventure.edit(MapId()), {1, 0}).value();
        QVERIFY(recipes().back().build(adventure, MapId(), std::array{adventure.maps.first().start}));
        QCOMPARE(wordsIn(adventure), QStringList{"A wire snaps, and darts fly from the walls!"});
        checkFullyTranslated(adventure);
        checkFullyTranslated(throughVersion2(adventure));
    }

    void anOldCopyOfOursKeepsItsTranslations()
    {
        checkFullyTranslated(readAdventure(test::contentOf(test::dataFile("version-2/cellar.kdungeon"))).value());
        checkFullyTranslated(readAdventure(test::contentOf(test::dataFile("version-2/generated.kdungeon"))).value());
        for (const Example& example : examples())
            checkFullyTranslated(throughVersion2(example.adventure));

        Adventure changed = ownAdventure();
        for (MonsterKind& kind : changed.monsterKinds)
            kind.health += 1;
        for (Map& map : changed.maps)
            map.name.clear();
        checkFullyTranslated(throughVersion2(changed));
    }

    void aFormShowsAnAuthorsOriginalSoThatTypingCannotLoseIt()
    {
        Adventure adventure = ownAdventure();
        adventure.translations.set("cs", "My own riddle", "Moje hádanka");
        setContentLanguage("cs");

        QCOMPARE(shownInForm(adventure, "My own riddle").toString(), "My own riddle");
        const QString ours = adventure.itemKinds.first().name;
        QCOMPARE(shownInForm(adventure, ours).toString(), adventure.translations.in("cs").value(ours));
    }

    void anAuthorsOwnWordsAreNeverTakenForOurs()
    {
        Adventure adventure = blankAdventure();
        adventure.maps.first().name = ownAdventure().maps.first().name;
        addItemKind(adventure, {.name = "Iron key"});
        addMonsterKind(adventure, {.name = "Goblin"});
        addMessage(adventure.edit(MapId()), adventure.maps.first().start, Trigger::Touched,
                   "This lever ends the game.");
        QVERIFY(throughVersion2(adventure).translations.isEmpty());

        adventure.maps.first().name = "Mine";
        addMonsterKind(adventure, starters().monsterKinds.first());
        addMessage(adventure.edit(MapId()), adventure.maps.first().start, Trigger::Touched,
                   "The door is locked. It needs the right key.");
        QCOMPARE(throughVersion2(adventure).translations.in("cs").keys(),
                 QStringList({"Giant rat", "The door is locked. It needs the right key."}));
    }
};

KOSTKA_TEST(TestAdventureTranslations);

} // namespace kostka::dungeon

#include "tst_AdventureTranslations.moc"
