#include "libgame/dungeon/edit/library/ShopsAndBooks.h"

#include "libgame/dungeon/edit/Editing.h"
#include "libgame/dungeon/edit/Furniture.h"
#include "libgame/dungeon/edit/Sweep.h"
#include "libgame/dungeon/edit/library/Library.h"

#include <QSet>

namespace kostka::dungeon {

namespace {

template <class Entry>
Text nameOrNumber(const Adventure& adventure, const Entry* entry, QString Entry::* name, const Text& numbered)
{
    return entry && !(entry->*name).isEmpty() ? adventure.shown(entry->*name) : numbered;
}

/// Scripts go by these names, so two should not be alike.
template <class Entry>
QString unusedEntryName(const QList<Entry>& entries, QString Entry::* name, const Text& numbered)
{
    for (qsizetype number = entries.size() + 1;; ++number) {
        if (QString words = numbered.arg(number).toString(); std::ranges::count(entries, words, name) == 0)
            return words;
    }
}

void renumberEntries(Adventure& adventure, const Renumbering& renumbering)
{
    const auto renumber = [&](auto& record) { descriptionOf(record).renumber(record, renumbering); };
    std::ranges::for_each(adventure.itemKinds, renumber);
    for (Map& map : adventure.maps)
        changeLines(map, renumber);
}

template <class Entry>
decltype(Entry::id) addNumberedEntry(Adventure& adventure, QList<Entry>& entries, Domain meaning, Entry entry)
{
    // An imported map refers to entries that it lacks, and a new one must not slip into their place.
    QSet<int> taken;
    Adventure scratch = adventure;
    renumberEntries(scratch, {meaning, [&](int number) { return *taken.insert(number); }});
    for (const Entry& each : std::as_const(entries))
        taken << each.id.value;

    entry.id.value = 1;
    while (taken.contains(entry.id.value))
        ++entry.id.value;
    if (entry.id.value > highestEntryNumber)
        return {};
    return entries.emplace_back(std::move(entry)).id;
}

template <class Entry>
void removeNumberedEntry(Adventure& adventure, QList<Entry>& entries, Domain meaning, decltype(Entry::id) id)
{
    entries.removeIf([&](const Entry& entry) { return entry.id == id; });
    renumberEntries(adventure, {meaning, [&](int number) { return number == id.value ? 0 : number; }});
}

template <class Opening>
Result<> openAtTouch(Map& map, Place place, Look furniture, const Opening& opening)
{
    if (!map.side(place).showsSecondary() || map.side(place).isDoor()) {
        if (auto placed = placeFurniture(map, place, furniture); !placed)
            return placed;
    }

    for (Line& line : map.edit(place).program) {
        if (std::holds_alternative<Opening>(line.multiaction)) {
            line.multiaction = opening;
            return {};
        }
    }
    appendLines(map.edit(place).program, {{opening, Trigger::Touched}});
    return {};
}

} // namespace

Text titleOf(const Adventure& adventure, ShopId id)
{
    return nameOrNumber(adventure, adventure.shop(id), &Shop::name, translate("Dungeon", "Shop %1").arg(id.value));
}

Text titleOf(const Adventure& adventure, BookId id)
{
    return nameOrNumber(adventure, adventure.book(id), &Book::title, translate("Dungeon", "Book %1").arg(id.value));
}

Text titleOf(const Adventure& adventure, QuestId id)
{
    return nameOrNumber(adventure, adventure.quest(id), &Quest::name, translate("Dungeon", "Quest %1").arg(id.value));
}

Shop newShop(const Adventure& adventure)
{
    return {.name = unusedEntryName(adventure.shops, &Shop::name, translate("Dungeon", "Shop %1")),
            .keeper = translate("Dungeon", "Shopkeeper").toString(),
            .greeting = translate("Dungeon", "Welcome! Have a look around.").toString(),
            .picture = "face-merchant"};
}

Book newBook(const Adventure& adventure)
{
    return {.title = unusedEntryName(adventure.books, &Book::title, translate("Dungeon", "Book %1")),
            .pages = {BookPage()}};
}

Quest newQuest(const Adventure& adventure)
{
    return {.name = unusedEntryName(adventure.quests, &Quest::name, translate("Dungeon", "Quest %1"))};
}

ShopId addShop(Adventure& adventure, Shop shop)
{
    return addNumberedEntry(adventure, adventure.shops, domain::shop, std::move(shop));
}

BookId addBook(Adventure& adventure, Book book)
{
    return addNumberedEntry(adventure, adventure.books, domain::book, std::move(book));
}

QuestId addQuest(Adventure& adventure, Quest quest)
{
    return addNumberedEntry(adventure, adventure.quests, domain::quest, std::move(quest));
}

void removeShop(Adventure& adventure, ShopId id)
{
    removeNumberedEntry(adventure, adventure.shops, domain::shop, id);
}

void removeBook(Adventure& adventure, BookId id)
{
    removeNumberedEntry(adventure, adventure.books, domain::book, id);
}

void removeQuest(Adventure& adventure, QuestId id)
{
    removeNumberedEntry(adventure, adventure.quests, domain::quest, id);
}

Result<> placeShop(Adventure& adventure, MapId map, Place side, ShopId id)
{
    return openAtTouch(adventure.edit(map), side, Look::Counter, op::OpenShop{id.value});
}

Result<> placeBook(Adventure& adventure, MapId map, Place side, BookId id)
{
    return openAtTouch(adventure.edit(map), side, Look::Bookcase, op::WriteInBook{.paragraph = id.value});
}

ItemId itemOfBook(Adventure& adventure, BookId id)
{
    const QList<ItemKind>& kinds = adventure.itemKinds;
    if (const auto found = std::ranges::find(kinds, id.value, &ItemKind::book); found != kinds.end())
        return ItemId(int(found - kinds.begin()));

    const Book* book = adventure.book(id);
    return addItemKind(adventure, {.name = book ? book->title : QString(),
                                   .weight = 1,
                                   .itemClass = ItemClass::WrittenScroll,
                                   .picture = "book",
                                   .book = id.value});
}

void placeJournalEntry(Map& map, Place side, QuestId quest)
{
    const TextId text = freeTextId(map);
    setText(map, text, {});

    const Trigger trigger = map.side(side).isDoor() ? Trigger::Passed : usualTrigger(map.side(side));
    for (const Place each : trigger == Trigger::Passed ? bothSides(map, side) : std::vector{side})
        appendLines(map.edit(each).program, {{op::AddToStory{text, quest.value}, trigger}});
}

} // namespace kostka::dungeon
