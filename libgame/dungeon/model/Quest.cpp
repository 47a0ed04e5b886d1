#include "libgame/dungeon/model/Quest.h"

#include "libgame/core/Codecs.h"

namespace kostka::dungeon {

Description<Quest> Quest::describe()
{
    return Description<Quest>()
        .stored("id", &Quest::id, entryIdCodec<QuestId>())
        .field("name", translate("Dungeon", "Name"), &Quest::name, codec::words())
        .field("summary", translate("Dungeon", "Task", "of a quest"), &Quest::summary, proseCodec());
}

} // namespace kostka::dungeon
