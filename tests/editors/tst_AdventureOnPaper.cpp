#include "editors/dungeon/render/print/Appendix.h"
#include "editors/dungeon/render/print/PlanExport.h"
#include "editors/dungeon/render/print/Printout.h"
#include "libgame/dungeon/content/Content.h"
#include "libgame/dungeon/edit/Contents.h"
#include "libgame/dungeon/edit/Furniture.h"
#include "libgame/dungeon/edit/library/Library.h"
#include "libgame/dungeon/edit/library/ShopsAndBooks.h"
#include "libgame/dungeon/formats/DungeonFile.h"
#include "libgame/dungeon/multiactions/GameEffect.h"
#include "tests/support/Registry.h"
#include "tests/support/TestFiles.h"
#include "tests/support/dungeon/Corridor.h"

#include <QTemporaryDir>

namespace kostka::dungeon {

class TestAdventureOnPaper : public QObject, private Corridor
{
    Q_OBJECT

    QTemporaryDir m_folder;
    Losses m_losses;

    static Adventure sample(const QString& name)
    {
        return openDungeon(test::dataFile("players/" + name)).value().adventure;
    }

    QByteArray exported(const Adventure& dungeon, PlanFormat format, const PrintOptions& options = {})
    {
        m_losses = exportPlan(dungeon, format, options, m_folder.filePath("plan")).value();
        return test::contentOf(m_folder.filePath("plan"));
    }

    /// The keys of all maps and the appendix.
    static QString wordsOf(const Adventure& dungeon)
    {
        QStringList words;
        for (MapId id; id.value < dungeon.maps.size(); ++id.value) {
            const Printout printout = Printout::forGameMaster(dungeon, {.map = id}).value();
            for (const KeyEntry& entry : printout.key())
                words += entry.paragraphs;
        }
        for (const Chapter& chapter : appendixOf(dungeon)) {
            for (const ChapterEntry& entry : chapter.entries)
                words << entry.title << entry.paragraphs;
        }
        return words.join(u' ').simplified();
    }

private slots:
    void init() { rebuild(); }

    void aTeleportAndItsSpecprocArePrintedAlikeForPlayers()
    {
        const PrintOptions players{.audience = Audience::Players};
        QVERIFY(exported(sample("teleport.kdungeon"), PlanFormat::Svg, players) ==
                exported(sample("specproc.kdungeon"), PlanFormat::Svg, players));
    }

    void theMapHasTheSymbolsOfItsLegendAndNoPictures()
    {
        const QByteArray svg = exported(sample("village.kdungeon"), PlanFormat::Svg, {.map = MapId(1)});
        QVERIFY(!svg.contains("<image"));
        for (const char* name : {">Monster<", ">Item<", ">Several items<", ">Faces this way<", ">Number of a sector<"})
            QVERIFY2(svg.contains(name), name);
    }

    void noLabelCoversAnother()
    {
        // One square works twelve others on another layer, and has an entry in the key.
        for (int x = 0; x < 12; ++x) {
            drawSector(map(), {x, 0, 1});
            line(at(4, North), op::SendAction{{ActionCode::Open, {map().sectorAt({x, 0, 1}).value()}}});
        }
        for (const Adventure& dungeon : {adventure, sample("village.kdungeon"), ownAdventure()}) {
            for (MapId id; id.value < dungeon.maps.size(); ++id.value) {
                const Printout printout = Printout::forGameMaster(dungeon, {.map = id}).value();
                for (const PrintedLayer& layer : printout.layers()) {
                    for (size_t i = 0; i < layer.labels.size(); ++i) {
                        for (size_t j = 0; j < i; ++j)
                            QVERIFY2(!layer.labels[i].box.intersects(layer.labels[j].box),
                                     qPrintable(layer.labels[i].text));
                    }
                }
            }
        }
    }

    void aPdfHoldsTheWholeAdventure()
    {
        const Adventure village = sample("village.kdungeon");
        const int maps = pageCount(village, {.wholeAdventure = false}) +
                         pageCount(village, {.map = MapId(1), .wholeAdventure = false});
        const qsizetype pages = exported(village, PlanFormat::Pdf).count("/Type /Page\n");
        QCOMPARE(pages, pageCount(village, {}));
        QVERIFY(pages >= 1 + maps + 1 && m_losses.isEmpty());

        const QString words = wordsOf(village);
        for (const char* text :
             {"Day 6. He is at the door.", "answer \"We will go.\"", "Loot: Bone crown.", "Health: 70.",
              "damage 2d4 water", "The plate in sector 37", "Opens or closes the east door of sector 25"})
            QVERIFY2(words.contains(text), text);
    }

    void everyTextOfOurAdventureIsOnPaper()
    {
        const Adventure& dungeon = ownAdventure();
        const QString words = wordsOf(dungeon);
        for (const Map& each : dungeon.maps) {
            each.forEachSector([&](SectorId /*id*/, const Sector& sector) {
                for (const Side& side : sector.sides) {
                    for (const auto& show : only<effect::ShowsText>(effectsOf(side.program)))
                        QVERIFY2(words.contains(each.text(show.text).simplified()), qPrintable(each.text(show.text)));
                }
            });
        }
    }

    void aSectorThatTheKeyNamesBearsItsNumber()
    {
        line(at(1, North), op::TeleportParty{at(6)});
        const Printout printout = Printout::forGameMaster(adventure, {}).value();
        QStringList numbers;
        for (const PlanLabel& label : printout.layers().front().labels) {
            if (label.kind == PlanLabel::Kind::Sector)
                numbers << label.text;
        }
        QCOMPARE(numbers, QStringList({"1", "6"}));
    }

    void shopsBooksAndChestsAreForTheGameMasterAlone()
    {
        QVERIFY(placeFurniture(map(), at(2, North), Look::Chest) &&
                placeFurniture(map(), at(3, North), Look::Counter) &&
                placeFurniture(map(), at(4, North), Look::Bookcase));
        const PrintOptions players{.audience = Audience::Players};
        const QByteArray bare = exported(adventure, PlanFormat::Svg, players);
        QVERIFY(bare.contains(">Chest<") && !bare.contains(">Niche<"));

        const ItemId rope = addItemKind(adventure, {.name = "Rope", .price = 10});
        QVERIFY(shelveItem(map(), at(2, North), rope));
        QVERIFY(
            placeShop(adventure, MapId(), at(3, North), addShop(adventure, {.name = "Smithy", .wares = {{rope, 3}}})));
        const Book diary{.title = "Diary", .pages = {{"Monday", "It rained.", "book"}}};
        QVERIFY(placeBook(adventure, MapId(), at(4, North), addBook(adventure, diary)));
        QVERIFY(exported(adventure, PlanFormat::Svg, players) == bare);

        const QString words = wordsOf(adventure);
        for (const char* text : {"In a chest: Rope.", "Rope. Costs: 12. In stock: 3. The shop pays: 8.",
                                 "Diary, page 1: Monday It rained."})
            QVERIFY2(words.contains(text), text);
        QVERIFY(exported(adventure, PlanFormat::Pdf).contains("/Subtype /Image"));
    }
};

KOSTKA_TEST(TestAdventureOnPaper);

} // namespace kostka::dungeon

#include "tst_AdventureOnPaper.moc"
