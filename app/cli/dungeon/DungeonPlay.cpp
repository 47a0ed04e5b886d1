#include "app/cli/dungeon/DungeonPlay.h"

#include "app/cli/Console.h"
#include "app/cli/Output.h"
#include "app/cli/SearchOptions.h"
#include "app/cli/dungeon/DungeonFiles.h"
#include "libgame/core/files/Files.h"
#include "libgame/core/files/Readable.h"
#include "libgame/dungeon/play/SavedGame.h"
#include "libgame/dungeon/play/moves/MoveText.h"
#include "libgame/dungeon/play/state/Queries.h"

#include <set>

namespace kostka::cli {
namespace {

using namespace dungeon;

QJsonArray wordsAsJson(const QList<Text>& texts, const QString& language)
{
    QJsonArray json;
    for (const Text& text : texts)
        json.append(text.toStringIn(language));
    return json;
}

QJsonArray itemsAsJson(const World& world, const QList<ItemId>& items)
{
    QJsonArray json;
    for (const ItemId item : items)
        json.append(nameOf(world, item).toString());
    return json;
}

QJsonArray heroesAsJson(const Playthrough& game)
{
    const World& world = game.world();

    QJsonArray json;
    for (HeroId id; world.has(id); ++id.value) {
        const Hero& hero = world.hero(id);
        const Stats stats = statsOf(world.adventure, hero);

        QJsonArray spells;
        for (const CastableSpell& spell : game.spellsOf(id))
            spells.append(spell.name.toString());

        json.append(QJsonObject{{"name", hero.name},
                                {"health", hero.health},
                                {"max_health", statIn(stats, Stat::MostHealth)},
                                {"mana", hero.mana},
                                {"max_mana", statIn(stats, Stat::MostMana)},
                                {"stamina", hero.stamina},
                                {"level", hero.level},
                                {"experience", hero.experience},
                                {"rank", rankCodec().write(hero.rank)},
                                {"equipment", itemsAsJson(world, hero.equipment)},
                                {"spells", spells}});
    }
    return json;
}

/// Undefined, and so left out, while the party is together.
QJsonValue waitingAsJson(const World& world)
{
    QJsonArray groups;
    for (const WaitingGroup& group : world.waiting) {
        QJsonArray names;
        for (const Hero& hero : group.heroes)
            names.append(hero.name);
        groups.append(QJsonObject{{"sector", group.place.sector.value}, {"heroes", names}});
    }
    return groups.isEmpty() ? QJsonValue(QJsonValue::Undefined) : groups;
}

/// Undefined, and so left out, unless a shop is open. So are the next two while they have nothing to tell.
QJsonValue shopAsJson(const World& world, const QString& language)
{
    if (!world.shop)
        return QJsonValue::Undefined;

    const Adventure& adventure = world.adventure;
    const Shop& shop = *adventure.shop(*world.shop);
    QJsonArray sells;
    for (const ItemId item : itemsForSale(adventure, shop)) {
        const std::optional<int> stock = wareForSale(shop, item)->stock;
        sells.append(QJsonObject{{"item", nameOf(world, item).toString()},
                                 {"price", priceToBuy(adventure, shop, item).value_or(0)},
                                 {"stock", stock ? QJsonValue(*stock) : QJsonValue()}});
    }

    QJsonArray buys;
    std::set<ItemId> carried(world.pack.begin(), world.pack.end());
    if (world.hand)
        carried.insert(*world.hand);
    for (const ItemId item : carried) {
        if (const std::optional<int> price = priceToSell(adventure, shop, item))
            buys.append(QJsonObject{{"item", nameOf(world, item).toString()}, {"price", *price}});
    }
    return QJsonObject{{"name", shop.name},
                       {"greeting", adventure.shown(shop.greeting).toStringIn(language)},
                       {"sells", sells},
                       {"buys", buys}};
}

QJsonValue bookAsJson(const World& world, const QString& language)
{
    if (!world.book)
        return QJsonValue::Undefined;

    const Book& book = *world.adventure.book(*world.book);
    QJsonArray pages;
    for (const BookPage& page : book.pages) {
        pages.append(QJsonObject{{"heading", world.adventure.shown(page.heading).toStringIn(language)},
                                 {"text", world.adventure.shown(page.words).toStringIn(language)},
                                 {"picture", page.picture}});
    }
    return QJsonObject{{"title", book.title}, {"pages", pages}};
}

QJsonValue journalAsJson(const World& world, const QString& language)
{
    if (world.story.isEmpty() && world.booksRead.isEmpty())
        return QJsonValue::Undefined;

    QJsonArray quests;
    for (const QuestId id : questsOf(world)) {
        const Quest& quest = *world.adventure.quest(id);
        quests.append(QJsonObject{{"name", quest.name},
                                  {"task", world.adventure.shown(quest.summary).toStringIn(language)},
                                  {"completed", isCompleted(world, id)},
                                  {"entries", wordsAsJson(storyOf(world, id), language)}});
    }

    QJsonArray books;
    for (const BookId id : world.booksRead)
        books.append(world.adventure.book(id)->title);
    return QJsonObject{{"quests", quests}, {"notes", wordsAsJson(storyOf(world), language)}, {"books", books}};
}

QJsonValue fightAsJson(const World& world)
{
    if (!world.fight)
        return {};

    QJsonArray enemies;
    for (const Fighter& fighter : world.fight->fighters) {
        const auto* id = std::get_if<MonsterId>(&fighter.who);
        if (const Monster* monster = id ? world.find(*id) : nullptr) {
            enemies.append(QJsonObject{{"id", id->value},
                                       {"name", nameOf(world, fighter.who).toString()},
                                       {"health", monster->health},
                                       {"sector", monster->place.sector.value}});
        }
    }

    const std::optional<Someone> acting = world.fight->acting();
    return QJsonObject{{"round", world.fight->ring.round},
                       {"turn", acting ? QJsonValue(nameOf(world, *acting).toString()) : QJsonValue()},
                       {"enemies", enemies}};
}

/// A playthrough that is steered by lines of text.
class TextPlayer
{
public:
    TextPlayer(Playthrough game, qint64 messagesTold, const QByteArray& savedGame = {})
        : m_game(std::move(game))
        , m_messagesTold(messagesTold)
        , m_seenSaves{digestOf(savedGame)}
    {}

    /// For messages and answers. Names in the rest of the status stay those that commands take.
    void useLanguage(const QString& code)
    {
        const QStringList codes = m_game.world().adventure.translations.languages();
        const auto isAkin = [&](const QString& other) { return other.section(u'_', 0, 0) == code.section(u'_', 0, 0); };
        if (!code.isEmpty() && std::ranges::none_of(codes, isAkin))
            printRemark(
                Text::verbatim("The adventure has no translation into %1, so its texts are as written.").arg(code));
        m_language = code;
    }

    /// Fails for a line that is no command, and for a save that cannot be written. A refused move is only remarked on.
    Result<> obey(const QString& line)
    {
        const QString word = line.simplified().section(u' ', 0, 0).toLower();
        const QString rest = line.trimmed().mid(word.size()).trimmed();
        if (word == "status" && rest.isEmpty()) {
            printStatus();
            return {};
        }
        if (word == "save") {
            return rest.isEmpty() ? fail(Text::verbatim("save needs the name of a file after it.")) : save(rest);
        }

        const Result<dungeon::PartyMove> move = parseMove(m_game.world(), line);
        if (!move && !namesMove(line))
            return fail(move.error());

        if (const Result<> made = move.and_then([&](const dungeon::PartyMove& each) { return m_game.perform(each); });
            !made)
            printRemark(Text::verbatim("%1: %2").arg(line.simplified()).arg(made.error().text()));
        m_game.takeEvents();
        collectMessages();
        return {};
    }

private:
    /// Keeps a copy of the file that it replaces, unless this run has loaded or saved that very game.
    Result<> save(const QString& path)
    {
        const auto bytes = ifReadable(writeSavedGame(m_game.world()), readSavedGame);
        if (!bytes)
            return fail(bytes.error());

        const auto write = [&] { return writeFile(path, *bytes); };
        const bool isSeen = m_seenSaves.contains(digestOfFile(path));

        m_seenSaves << digestOf(*bytes);
        return isSeen ? write() : writeKeepingOld(path, write);
    }

    /// Copies new messages out of the game's log, which may drop them before the next `status`.
    void collectMessages()
    {
        const MessageLog& log = m_game.world().messages;
        m_untold << log.since(std::exchange(m_messagesTold, log.total()));
    }

    void printStatus()
    {
        const World& world = m_game.world();
        collectMessages();

        QList<ItemId> reach;
        for (const Reachable& each : withinReach(world))
            reach << each.item;

        printLine(compactJson({
            {"sector", world.party.sector.value},
            {"facing", int(world.party.direction)},
            {"alive", world.alive},
            {"finished", world.finished},
            {"messages", wordsAsJson(std::exchange(m_untold, {}), m_language)},
            {"map", world.map().name},
            {"heroes", heroesAsJson(m_game)},
            {"pack", itemsAsJson(world, world.pack)},
            {"hand", world.hand ? QJsonValue(nameOf(world, *world.hand).toString()) : QJsonValue()},
            {"money", world.money},
            {"reach", itemsAsJson(world, reach)},
            {"waiting", waitingAsJson(world)},
            {"shop", shopAsJson(world, m_language)},
            {"book", bookAsJson(world, m_language)},
            {"journal", journalAsJson(world, m_language)},
            {"fight", fightAsJson(world)},
            {"answers", world.conversation ? wordsAsJson(world.conversation->answers, m_language) : QJsonArray()},
        }));
    }

    Playthrough m_game;
    QString m_language;
    qint64 m_messagesTold = 0;
    QList<Text> m_untold;
    QSet<QByteArray> m_seenSaves; ///< their digests
};

/// A saved game keeps its own random state, and its old messages are not printed again.
Result<TextPlayer> openPlayer(const QCommandLineParser& parser, Random random)
{
    const QString path = parser.positionalArguments().constFirst();
    const bool peaceful = parser.isSet("peaceful");
    const auto inFile = [&](const Error& error) { return error.inFile(path); };

    if (const auto bytes = readFile(path); bytes && savedGameFormat.recognises(*bytes)) {
        return loadSavedGame(*bytes).map_error(inFile).map([&](const Playthrough& game) {
            if (peaceful && !game.world().peaceful)
                printRemark(Text::verbatim("--peaceful is ignored: a saved game goes on as it began."));
            return TextPlayer(game, game.world().messages.total(), *bytes);
        });
    }

    return openFirstArgument(parser)
        .and_then([&](const Adventure& adventure) {
            return Playthrough::begin(adventure, random, {.peaceful = peaceful}).map_error(inFile);
        })
        .map([](const Playthrough& game) { return TextPlayer(game, 0); });
}

ExitCode playDungeon(const QCommandLineParser& parser)
{
    const auto random = readSeed(parser);
    if (!random)
        return wrongUsage(random.error().message());

    const auto language = parser.isSet("language") ? languageCode(parser.value("language")) : QString();
    if (!language)
        return wrongUsage("--language: " + language.error().message());

    auto player = openPlayer(parser, *random);
    if (!player)
        return badInput(player.error());
    player->useLanguage(*language);
    return answerEachLine([&](const QString& line) { return player->obey(line); });
}

} // namespace

Subcommand playCommand()
{
    return {
        .name = "play",
        .summary = "Plays a dungeon or a saved game, a command a line: forward, back, left, right, turn-left, "
                   "turn-right, touch, wait N, take, drop, put, push, throw, hold, stow, equip, unequip, use, buy, "
                   "sell, read, close, "
                   "attack, cast, talk, answer N, pass, rest, stay, switch, status and save FILE.",
        .example = R"(printf 'forward\ntouch\nstatus\n' | kostka-cli dungeon play cellar.kdungeon)",
        .arguments = {"FILE"},
        .options = {seedOption(),
                    {"peaceful", "Hostile monsters stand still, and fall when they are met."},
                    {"language", "Give the adventure's own texts in messages and answers in this language.", "CODE"}},
        .run = playDungeon};
}

} // namespace kostka::cli
