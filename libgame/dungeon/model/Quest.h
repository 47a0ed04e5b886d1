#pragma once

#include "libgame/dungeon/model/Place.h"

namespace kostka::dungeon {

/// The number that op::AddToStory::quest holds.
using QuestId = Id<struct QuestTag>;

/// A heading in the party's journal. It appears there with the first entry that names it.
struct Quest
{
    QuestId id;
    QString name;
    QString summary; ///< what the party is to do

    static Description<Quest> describe();
    bool operator==(const Quest&) const = default;
};

} // namespace kostka::dungeon
