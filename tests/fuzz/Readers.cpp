#include "tests/fuzz/Readers.h"

#include "libgame/audio/Mus.h"
#include "libgame/battle/BattleFile.h"
#include "libgame/combat/TableFile.h"
#include "libgame/combat/bestiary/Bestiary.h"
#include "libgame/combat/bestiary/BestiaryJournal.h"
#include "libgame/combat/bestiary/import/Import.h"
#include "libgame/combat/bestiary/import/text/StatBlocksInText.h"
#include "libgame/combat/creature/Compendium.h"
#include "libgame/combat/language/Language.h"
#include "libgame/core/files/TextDecoding.h"
#include "libgame/dungeon/analysis/Problems.h"
#include "libgame/dungeon/content/Content.h"
#include "libgame/dungeon/formats/AdventureFile.h"
#include "libgame/dungeon/formats/generators/Donjon.h"
#include "libgame/dungeon/formats/generators/Watabou.h"
#include "libgame/dungeon/media/Sounds.h"
#include "libgame/dungeon/play/SavedGame.h"
#include "libgame/dungeon/play/moves/MoveText.h"
#include "libgame/dungeon/solver/DeadEnds.h"
#include "libgame/dungeon/table/ExpeditionFile.h"
#include "libgame/szewc/BoardFiles.h"
#include "libgame/szewc/GameFile.h"
#include "tests/support/TestFiles.h"
#include "tests/support/dungeon/Keep.h"
#include "tests/support/dungeon/PartyAtTable.h"

#include <QTemporaryDir>

namespace kostka::test {
namespace {

using Inputs = QList<QByteArray>;

auto dataFiles(const QStringList& names)
{
    return [names] {
        Inputs samples;
        for (const QString& name : names)
            samples << contentOf(dataFile(name));
        return samples;
    };
}

/// A refusal must name its cause, and what is accepted must be fit for `use`.
template <class Value, class Use>
Reading readingOf(const Result<Value>& read, const Use& use)
{
    if (read)
        return {true, use(*read)};
    return {false, read.error().cause.toString().isEmpty() ? "A refusal has no cause." : ""};
}

/// What is accepted can be saved, opened unchanged, and saved the same.
template <class Value>
QString faultOfSaving(const Value& value, Result<Value> (*read)(const QByteArray&), QByteArray (*write)(const Value&))
{
    const QByteArray saved = write(value);
    const Result<Value> again = read(saved);
    if (!again)
        return "What was saved does not open: " + again.error().message();
    if (*again != value)
        return "What was saved opens as something else.";
    return write(*again) == saved ? "" : "Saving twice gives two files.";
}

template <class Value>
auto roundTrip(Result<Value> (*read)(const QByteArray&), QByteArray (*write)(const Value&))
{
    return [=](const QByteArray& bytes) {
        return readingOf(read(bytes), [&](const Value& value) { return faultOfSaving(value, read, write); });
    };
}

QString faultOfAdventure(const dungeon::Adventure& adventure)
{
    using namespace dungeon;
    const solver::SolverOptions options{.budget = {.nodes = 30}};

    findProblems(adventure);
    if (const auto entrance = entranceOf(adventure);
        entrance && !DungeonLevel(adventure, *entrance).ground().validate())
        return "its battle map is not sound";
    if (const auto solution = solver::solve(adventure, options);
        solution && solution->verdict == solver::Verdict::Finishable)
        solver::findDeadEnds(adventure, *solution, options);
    return faultOfSaving(adventure, readAdventure, writeAdventure);
}

auto importing(Result<dungeon::Imported> (*read)(const QByteArray&))
{
    return [read](const QByteArray& bytes) {
        return readingOf(read(bytes),
                         [](const dungeon::Imported& imported) { return faultOfAdventure(imported.adventure); });
    };
}

Reading readingOfSavedGame(const QByteArray& bytes)
{
    using namespace dungeon;
    return readingOf(readSavedGame(bytes), [](Playthrough game) {
        for (const BasicMove command : {BasicMove::Forward, BasicMove::Touch, BasicMove::TurnLeft, BasicMove::Back})
            game.perform(command);
        game.wait(20);
        return readSavedGame(writeSavedGame(game.world())) ? QString() : "A game that went on does not open.";
    });
}

Reading readingOfExpedition(const QByteArray& bytes)
{
    using namespace dungeon;
    static const Adventure adventure = keep(true);

    return readingOf(readExpeditionInto(adventure, bytes), [](const Expedition& read) {
        std::ignore = PartyAtTable(adventure, read).step(Direction::West);
        return faultOfSaving(read, readExpedition, writeExpedition);
    });
}

Reading readingOfMoves(const QByteArray& bytes)
{
    using namespace dungeon;
    static const Playthrough beginning = Playthrough::begin(ownAdventure()).value();
    constexpr int longestWait = 50;

    Playthrough game = beginning;
    bool isAnyMade = false;
    for (const QByteArray& line : bytes.split('\n')) {
        const Result<PartyMove> move = parseMove(game.world(), QString::fromUtf8(line));
        if (move && parseMove(game.world(), textOf(game.world(), *move)).value_or(PartyMove()) != *move)
            return {true, "A move is not read as it is written."};
        if (const auto* wait = move ? std::get_if<move::Wait>(&*move) : nullptr;
            move && (!wait || wait->ticks < longestWait))
            isAnyMade |= game.perform(*move).has_value();
    }
    return {isAnyMade};
}

Reading readingOfCommands(const QByteArray& bytes)
{
    using namespace combat;
    static const QList<Creature> bestiary = builtInCreatures(Rules::Fifth2014);

    const Table sample = sampleTable(Random());
    Table table = sample;
    for (const QByteArray& line : bytes.split('\n')) {
        completions(QString::fromUtf8(line), {table, bestiary});
        const Result<Request> request = parseRequest(QString::fromUtf8(line), {table, bestiary});
        if (const auto* command = request ? std::get_if<TableCommand>(&*request) : nullptr)
            table = after(table, *command).value_or(table);
    }
    return {table != sample, faultOfSaving(table, readTable, writeTable)};
}

Reading readingOfStatBlockText(const QByteArray& bytes)
{
    return readingOf(decodeText(bytes).and_then([](const QString& text) { return combat::readStatBlocksInText(text); }),
                     [](const combat::TextReading& reading) {
                         const QList<combat::Creature>& creatures = reading.import.creatures;
                         return creatures.isEmpty() || combat::importCreatures(combat::writeBestiary(creatures))
                                                               .value_or(combat::Import())
                                                               .creatures == creatures
                                    ? ""
                                    : "What was read cannot be stored.";
                     });
}

Reading readingOfJournal(const QByteArray& bytes)
{
    static const QTemporaryDir folder;
    combat::BestiaryJournal journal(written(folder.filePath("bestiary.jsonl"), bytes));
    return readingOf(journal.catchUp().map([] { return true; }), [](bool /*isRead*/) { return QString(); });
}

Reading readingOfMus(const QByteArray& bytes)
{
    const auto clip =
        audio::openMus(bytes).and_then([](const auto& stream) { return audio::readClip(*stream, 100'000); });
    return readingOf(clip, [](const audio::Clip& read) {
        return read.samples.size() % size_t(read.format.channels) == 0 ? "" : "A frame is cut in two.";
    });
}

Reading readingOfSmallTexts(const QByteArray& bytes)
{
    const QString text = decodeText(bytes).value_or(QString());
    const auto playlist = dungeon::Playlist::parse(text);
    if (dungeon::Playlist::parse(playlist.toString()) != playlist)
        return {true, "A playlist is not read as it is written."};

    std::ignore = combat::Challenge::parse(text);
    std::ignore = parseJson(bytes).and_then(battle::readPosition);
    return readingOf(Dice::parse(text), [](const Dice& dice) {
        Random random;
        dice.roll(random);
        return QString();
    });
}

Inputs szewcSamples()
{
    const szewc::Board board = szewc::Board::parse("torus 2 2 1010 0110").value();
    return dataFiles({"version-1/game.kszewc", "version-2/timed.kszewc"})() +
           Inputs{szewc::writePositionText(board), szewc::writeContestBoard(board).value()};
}

Inputs dungeonSamples()
{
    Inputs samples = dataFiles({"version-1/cellar.kdungeon", "version-2/old-rules.kdungeon"})();
    for (const dungeon::Example& example : dungeon::examples())
        samples << dungeon::writeAdventure(example.adventure);
    return samples;
}

/// Whoever is read can join a party, be imported again, and be saved.
Reading readingOfImport(const QByteArray& bytes)
{
    using namespace combat;
    return readingOf(importCreatures(bytes), [](const Import& import) {
        Table table;
        for (int i = 0; i < 2; ++i)
            table = after(table, ImportCharacters{import.creatures, true}).value_or(table);
        return faultOfSaving(table, readTable, writeTable);
    });
}

Inputs creatureSamples()
{
    return dataFiles({"creatures/5e-database.json", "creatures/fight-club.xml", "creatures/foundry.json",
                      "creatures/improved-initiative.json", "creatures/open5e.json", "imports/foundry5-enrichers.json",
                      "imports/foundry5-paladin.json", "imports/pf2e-npc.json", "imports/pf2e-character.json",
                      "imports/fightclub-cleric.xml", "imports/gm5-campaign.xml", "imports/excel-dates.csv",
                      "version-1/bestiary.json"})() +
           Inputs{"Name;HP;AC;CR;Str;Dex\n\"Ox\";15 (2d10+4);11;1/4;18;10\n"};
}

Inputs commandSamples()
{
    QByteArray lines;
    for (const combat::CommandHelp& help : combat::commandHelp())
        lines += help.example.toUtf8() + '\n';
    return {lines, "add goblin x2\nstart\ndamage g1 2d6+1 fire\neffect Hex on g2 rounds 1d2\ndelay\nnext"};
}

} // namespace

const std::vector<Reader>& readers()
{
    using namespace dungeon;

    static const std::vector<Reader> all{
        {"szewc", szewcSamples, roundTrip(szewc::readGame, szewc::writeGame)},
        {"battle",
         dataFiles({"version-1/battle.kbattle", "version-2/battle.kbattle", "version-2/surrender.kbattle",
                    "version-3/battle.kbattle"}),
         roundTrip(battle::readBattle, battle::writeBattle)},
        {"dungeon", dungeonSamples,
         [](const QByteArray& bytes) { return readingOf(readAdventure(bytes), faultOfAdventure); }},
        {"saved-game", dataFiles({"version-1/corridor.ksave", "version-1/old-rules.ksave"}), readingOfSavedGame},
        {"expedition", dataFiles({"version-1/keep.kexpedition", "version-2/keep.kexpedition"}), readingOfExpedition},
        {"watabou", dataFiles({"generators/watabou.json"}), importing(readWatabou)},
        {"donjon-json", dataFiles({"generators/donjon.json"}), importing(readDonjonJson)},
        {"donjon-tsv", dataFiles({"generators/donjon.tsv"}), importing(readDonjonTsv)},
        {"moves",
         [] { return Inputs{"forward\ntouch\nwait 7\ntake sword\nequip \"Porter's sword\" by @1\ncast #3 on Ida"}; },
         readingOfMoves},
        {"encounter", dataFiles({"version-1/ambush.kcombat"}), roundTrip(combat::readTable, combat::writeTable)},
        {"creatures", creatureSamples,
         [](const QByteArray& bytes) {
             return readingOf(combat::importCreatures(bytes), [](const auto& /*import*/) { return QString(); });
         }},
        {"dnd-beyond", dataFiles({"creatures/dnd-beyond.json"}), readingOfImport},
        {"pathbuilder", dataFiles({"creatures/pathbuilder.json"}), readingOfImport},
        {"5etools", dataFiles({"formats/5etools.json"}), readingOfImport},
        {"fantasy-statblocks", dataFiles({"formats/note.md", "formats/front-matter.md"}), readingOfImport},
        {"yaml", dataFiles({"formats/foundry.yml"}), readingOfImport},
        {"critterdb", dataFiles({"formats/critterdb.json"}), readingOfImport},
        {"combat-manager", dataFiles({"formats/combat-manager.xml", "formats/party.cmpt"}), readingOfImport},
        {"pf2-tools", dataFiles({"formats/pf2-tools.json"}), readingOfImport},
        {"stat-block-text",
         dataFiles({"stat-blocks/pdf-2014.txt", "stat-blocks/web-2024.txt", "stat-blocks/homebrewery.md",
                    "stat-blocks/pathfinder-1.txt", "stat-blocks/pathfinder-2.txt"}),
         readingOfStatBlockText},
        {"journal", dataFiles({"version-1/bestiary.jsonl"}), readingOfJournal},
        {"commands", commandSamples, readingOfCommands},
        {"mus", [] { return Inputs{audio::writeMus({{.rate = 22'050, .channels = 2}, {0, 5, 900, -900, 3, 4}})}; },
         readingOfMus},
        {"small-texts",
         [] {
             return Inputs{"4d6kh3+2", "1/8", "FIRST cloister \"my tune\"",
                           "\xff\xfe"
                           "2d\x9e"};
         },
         readingOfSmallTexts},
    };
    return all;
}

} // namespace kostka::test
