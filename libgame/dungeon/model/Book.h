#pragma once

#include "libgame/dungeon/model/Place.h"

namespace kostka::dungeon {

/// The number that ItemKind::book and op::WriteInBook::paragraph hold.
using BookId = Id<struct BookTag>;

/// What does not fit on the player's page runs on to the next.
struct BookPage
{
    QString heading;
    QString words;
    QString picture; ///< shown between the heading and the words

    static Description<BookPage> describe();
    bool operator==(const BookPage&) const = default;
};

struct Book
{
    BookId id;
    QString title;
    QList<BookPage> pages;

    static Description<Book> describe();
    bool operator==(const Book&) const = default;
};

} // namespace kostka::dungeon
