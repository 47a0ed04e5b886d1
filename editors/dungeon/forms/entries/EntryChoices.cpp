#include "editors/dungeon/forms/entries/EntryChoices.h"

#include "editors/dungeon/forms/choices/Thumbnails.h"
#include "libgame/dungeon/edit/library/ShopsAndBooks.h"

namespace kostka::dungeon {

bool refersToEntry(Domain entries)
{
    return entries == domain::shop || entries == domain::book || entries == domain::quest;
}

std::vector<ListedValue> listEntries(const Adventure& adventure, Domain entries)
{
    std::vector<ListedValue> listed;
    if (entries == domain::shop) {
        for (const Shop& shop : adventure.shops)
            listed.push_back({shop.id.value, titleOf(adventure, shop.id), figureThumbnail(adventure, shop.picture)});
    } else if (entries == domain::book) {
        for (const Book& book : adventure.books)
            listed.push_back({book.id.value, titleOf(adventure, book.id)});
    } else {
        for (const Quest& quest : adventure.quests)
            listed.push_back({quest.id.value, titleOf(adventure, quest.id)});
    }
    return listed;
}

std::vector<ListedValue> offerEntries(const Adventure& adventure, Domain entries)
{
    std::vector<ListedValue> listed = listEntries(adventure, entries);
    listed.push_back({"new", entries == domain::shop   ? translate("DungeonTab", "A new shop")
                             : entries == domain::book ? translate("DungeonTab", "A new book")
                                                       : translate("DungeonTab", "A new quest")});
    return listed;
}

int takeOfferedEntry(Adventure& adventure, Domain entries, const QJsonValue& choice)
{
    if (!choice.isString())
        return choice.toInt();
    if (entries == domain::shop)
        return addShop(adventure, newShop(adventure)).value;
    if (entries == domain::book)
        return addBook(adventure, newBook(adventure)).value;
    return addQuest(adventure, newQuest(adventure)).value;
}

std::optional<Subject> subjectOfEntry(const Adventure& adventure, Domain entries, int number)
{
    if (entries == domain::shop && adventure.shop(ShopId(number)))
        return ShopId(number);
    if (entries == domain::book && adventure.book(BookId(number)))
        return BookId(number);
    if (entries == domain::quest && adventure.quest(QuestId(number)))
        return QuestId(number);
    return std::nullopt;
}

} // namespace kostka::dungeon
