#include "libgame/dungeon/formats/AdventureSize.h"

#include "libgame/core/Limits.h"
#include "libgame/dungeon/formats/AdventureFile.h"

#include <bit>

namespace kostka::dungeon {
namespace {

/// A map that is absent counts as an empty one.
template <class Visit>
void forEachPairOfMaps(const Adventure& before, const Adventure& after, const Visit& visit)
{
    static const Map none;
    for (qsizetype i = 0; i < std::max(before.maps.size(), after.maps.size()); ++i)
        visit(i < before.maps.size() ? before.maps[i] : none, i < after.maps.size() ? after.maps[i] : none);
}

template <class T>
qint64 memoryOfLists(const QList<T>& before, const QList<T>& after)
{
    return before.isSharedWith(after) ? 0 : std::max(before.size(), after.size()) * qint64(sizeof(T));
}

/// The same, with what the entries of `before` hold in `member` and no entry of `after` shares.
template <class T, class Content>
qint64 memoryOfLists(const QList<T>& before, const QList<T>& after, Content T::* member)
{
    if (before.isSharedWith(after))
        return 0;

    QSet<const void*> kept;
    for (const T& entry : after)
        kept.insert((entry.*member).constData());

    qint64 memory = memoryOfLists(before, after);
    for (const T& entry : before) {
        if (const Content& content = entry.*member; !kept.contains(content.constData()))
            memory += content.size() * qint64(sizeof(typename Content::value_type));
    }
    return memory;
}

qint64 memoryOfBooks(const QList<Book>& before, const QList<Book>& after)
{
    if (before.isSharedWith(after))
        return 0;

    qint64 memory = memoryOfLists(before, after);
    for (const Book& old : before) {
        const auto now = std::ranges::find(after, old.id, &Book::id);
        memory += memoryOfLists(old.pages, now == after.end() ? QList<BookPage>() : now->pages, &BookPage::words);
    }
    return memory;
}

qint64 memoryOfSectors(const SharedList<Sector>& before, const SharedList<Sector>& after)
{
    // A changed sector is copied together with its neighbours in the list.
    constexpr qsizetype copiedTogether = 8;
    const std::vector<qsizetype> changed = after.differencesFrom(before);
    qint64 memory =
        std::min(copiedTogether * std::ssize(changed), std::max(before.size(), after.size())) * qint64(sizeof(Sector));

    for (const qsizetype index : changed) {
        if (index >= before.size() || index >= after.size())
            continue;

        const Sector& old = before[index];
        memory += old.note.isSharedWith(after[index].note) ? 0 : old.note.size() * qint64(sizeof(QChar));
        for (size_t i = 0; i < old.sides.size(); ++i)
            memory += memoryOfLists(old.sides[i].program, after[index].sides[i].program);
    }
    return memory;
}

/// What they take if a text takes `perText`, and each of its characters `perCharacter`.
qint64 sizeOfTranslations(const ContentTranslations& translations, qint64 perText, qint64 perCharacter)
{
    qint64 size = 0;
    for (const QString& language : translations.languages()) {
        const ContentTranslations::BySource texts = translations.in(language);
        for (auto text = texts.begin(); text != texts.end(); ++text)
            size += perText + perCharacter * (text.key().size() + text.value().size());
    }
    return size;
}

/// Generous guesses at what scanJson() will reckon for the parts of an adventure, made without writing them.
namespace guess {

constexpr qint64 record = 2'500;
constexpr qint64 kind = 20'000;
constexpr qint64 flag = 200;
constexpr qint64 character = 12;
constexpr qint64 foreignByte = 48;

qint64 of(const Side& side)
{
    static const Side passage = Side::passage();
    if (side == passage || side == Side{.primary = side.primary})
        return 0;
    return record * (1 + side.program.size()) + flag * std::popcount(quint32(side.flags.toInt()));
}

qint64 of(const Sector& sector)
{
    qint64 size = record + character * (sector.name.size() + sector.note.size() + sector.treasure.size());
    for (const Side& side : sector.sides)
        size += of(side);
    return size;
}

qint64 withoutSectors(const Map& map)
{
    qint64 size = kind * map.monsterKinds.size() +
                  record * (map.texts.size() + map.niches.size() + map.monsters.size() + map.wallPictures.size());
    for (const Pile& pile : map.piles)
        size += record * (1 + pile.items.size());
    for (const MapText& text : map.texts)
        size += character * text.words.size();
    for (const ForeignBlock& block : map.foreignBlocks)
        size += foreignByte * block.bytes.size();
    return size;
}

qint64 withoutMaps(const Adventure& adventure)
{
    qint64 size = kind * (adventure.maps.size() + adventure.itemKinds.size() + adventure.monsterKinds.size());
    for (const Script& script : adventure.scripts)
        size += record + character * script.source.size();
    for (const Shop& shop : adventure.shops)
        size += record * (1 + shop.wares.size()) + character * shop.greeting.size();
    for (const Quest& quest : adventure.quests)
        size += record + character * quest.summary.size();
    for (const Book& book : adventure.books) {
        size += record;
        for (const BookPage& page : book.pages)
            size += record + character * page.words.size();
    }
    size += kind * adventure.companions.size();
    for (const NamedFlag& named : adventure.flagNames)
        size += record + character * named.name.size();
    for (const MapText& text : adventure.texts)
        size += record + character * text.words.size();
    for (const Asset& asset : adventure.assets)
        size += record + character * asset.bytes.size();
    for (const ForeignBlock& block : adventure.itemBlocks)
        size += foreignByte * block.bytes.size();
    return size;
}

qint64 growth(const Adventure& before, const Adventure& after)
{
    qint64 size = withoutMaps(after) - withoutMaps(before);
    if (after.translations != before.translations)
        size += sizeOfTranslations(after.translations, flag, character) -
                sizeOfTranslations(before.translations, flag, character);
    forEachPairOfMaps(before, after, [&](const Map& old, const Map& map) {
        if (&old == &map)
            return;
        size += withoutSectors(map) - withoutSectors(old);
        for (const qsizetype i : map.sectors.differencesFrom(old.sectors))
            size +=
                (i < map.sectors.size() ? of(map.sectors[i]) : 0) - (i < old.sectors.size() ? of(old.sectors[i]) : 0);
    });
    return size;
}

} // namespace guess

/// A twentieth of each limit is left for the edits until the next measuring, and for the state of a saved game.
Result<> checkRoomInFile(const Adventure& adventure)
{
    const auto refuse = [](const Text& cause) {
        return fail(translate("Dungeon", "The dungeon would become too large to be opened again. %1").arg(cause));
    };
    const auto isNear = [](qint64 size, qint64 limit) { return size > limit - limit / 20; };

    const qint64 guessed = guess::growth({}, adventure);
    if (guessed < limits::dataBytes / 2)
        return {};
    if (guessed > limits::dataBytes * 4)
        return refuse(tooMuchData());

    const QByteArray bytes = writeAdventure(adventure);
    if (isNear(bytes.size(), limits::fileBytes))
        return refuse(translate("Dungeon", "A file holds at most %1 MiB.").arg(limits::fileMebibytes));
    if (const auto scan = scanJson(bytes, fileFormat.longestList); !scan || isNear(scan->memory, limits::dataBytes))
        return refuse(tooMuchData());
    return {};
}

} // namespace

qint64 memoryOfChange(const Adventure& before, const Adventure& after)
{
    qint64 memory = memoryOfLists(before.maps, after.maps) + memoryOfLists(before.itemKinds, after.itemKinds) +
                    memoryOfLists(before.monsterKinds, after.monsterKinds) +
                    memoryOfLists(before.scripts, after.scripts, &Script::source) +
                    memoryOfLists(before.companions, after.companions) +
                    memoryOfLists(before.texts, after.texts, &MapText::words) +
                    memoryOfLists(before.assets, after.assets, &Asset::bytes);
    memory += memoryOfLists(before.shops, after.shops, &Shop::wares) + memoryOfBooks(before.books, after.books) +
              memoryOfLists(before.quests, after.quests, &Quest::summary);
    if (after.translations != before.translations)
        memory += sizeOfTranslations(before.translations, 4 * sizeof(QString), sizeof(QChar));

    forEachPairOfMaps(before, after, [&](const Map& old, const Map& map) {
        memory += memoryOfSectors(old.sectors, map.sectors) + memoryOfLists(old.texts, map.texts, &MapText::words) +
                  memoryOfLists(old.piles, map.piles) + memoryOfLists(old.niches, map.niches) +
                  memoryOfLists(old.monsters, map.monsters) + memoryOfLists(old.monsterKinds, map.monsterKinds) +
                  memoryOfLists(old.wallPictures, map.wallPictures);
    });
    return memory;
}

Result<> SizeGuard::admit(const Adventure& before, const Adventure& after)
{
    constexpr qint64 growthBetweenMeasurings = 16 * limits::mebibyte;

    if (after.maps.size() > limits::maps)
        return fail(translate("Dungeon", "A dungeon holds at most %1 maps.").arg(limits::maps));
    if (const auto scripts = checkLengthOfScripts(after.scripts); !scripts)
        return scripts;

    const qint64 growth = guess::growth(before, after);
    if (growth <= 0)
        return {};

    if (m_unmeasuredGrowth + growth < growthBetweenMeasurings) {
        m_unmeasuredGrowth += growth;
        return {};
    }
    return checkRoomInFile(after).map([this] { m_unmeasuredGrowth = 0; });
}

} // namespace kostka::dungeon
