#pragma once

#include "libgame/dungeon/play/engine/Engine.h"

namespace kostka::dungeon {

/// Books, and the party's journal. A book or a quest that does not exist is passed over.
class Writings : public EnginePart
{
public:
    using EnginePart::EnginePart;

    /// The journal keeps it for reading again.
    void openBook(BookId id);
    void closeBook();

    /// An entry that would tell nothing new is not written.
    void writeInJournal(StoryEntry entry);
};

} // namespace kostka::dungeon
