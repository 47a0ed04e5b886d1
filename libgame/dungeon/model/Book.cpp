#include "libgame/dungeon/model/Book.h"

#include "libgame/core/Codecs.h"

namespace kostka::dungeon {

Description<BookPage> BookPage::describe()
{
    return Description<BookPage>()
        .field("heading", translate("Dungeon", "Heading"), &BookPage::heading, codec::words())
        .field("picture", translate("Dungeon", "Picture"), &BookPage::picture, codec::name(domain::picture))
        .field("text", translate("Dungeon", "Text", "of a page"), &BookPage::words, proseCodec());
}

Description<Book> Book::describe()
{
    return Description<Book>()
        .stored("id", &Book::id, entryIdCodec<BookId>())
        .field("title", translate("Dungeon", "Title", "of a book"), &Book::title, codec::words())
        .field("pages", translate("Dungeon", "Pages"), &Book::pages, codec::list(codec::record<BookPage>()));
}

} // namespace kostka::dungeon
