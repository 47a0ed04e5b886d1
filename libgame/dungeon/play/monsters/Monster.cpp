#include "libgame/dungeon/play/monsters/Monster.h"

#include "libgame/core/Codecs.h"

namespace kostka::dungeon {

Description<Monster> Monster::describe()
{
    return Description<Monster>()
        .stored("id", &Monster::id, monsterIdCodec())
        .stored("monster", &Monster::kind, codec::reference<MonsterKindId>(domain::monsterKind, INT_MIN, INT_MAX))
        .stored("place", &Monster::place, codec::record<Place>())
        .stored("came_from", &Monster::cameFrom, codec::record<Place>())
        .stored("moved_at", &Monster::movedAt, tickCodec())
        .stored("health", &Monster::health, codec::number(0, script::largestNumber))
        .stored("effects", &Monster::effects, codec::list(codec::record<LastingEffect>()))
        .stored("home", &Monster::home, codec::record<Place>())
        .stored("goal", &Monster::goal, sectorCodec())
        .stored("path", &Monster::path, codec::list(directionCodec()))
        .stored("carried", &Monster::carried, codec::list(itemCodec()))
        .stored("memory", &Monster::memory, codec::array<4>(longCodec()));
}

} // namespace kostka::dungeon
