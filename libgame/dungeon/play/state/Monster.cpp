#include "libgame/dungeon/play/state/Monster.h"

#include "libgame/core/Codecs.h"
#include "libgame/dungeon/model/Stat.h"

namespace kostka::dungeon {

Description<Monster> Monster::describe()
{
    const Codec<int> amount = codec::number(0, script::largestNumber);
    return Description<Monster>()
        .stored("id", &Monster::id, monsterIdCodec())
        .stored("monster", &Monster::kind, codec::reference<MonsterKindId>(domain::monsterKind, INT_MIN, INT_MAX))
        .stored("place", &Monster::place, codec::record<Place>())
        .stored("came_from", &Monster::cameFrom, codec::record<Place>())
        .stored("moved_at", &Monster::movedAt, tickCodec())
        .stored("health", &Monster::health, amount)
        .stored("effects", &Monster::effects, codec::list(codec::record<LastingEffect>()))
        .stored("home", &Monster::home, codec::record<Place>())
        .stored("carried", &Monster::carried, codec::list(itemCodec()))
        .stored("money", &Monster::money, amount)
        .stored("goal", &Monster::goal, sectorCodec())
        .stored("failures", &Monster::failures, amount)
        .stored("last_seen", &Monster::lastSeen, sectorCodec())
        .stored("path", &Monster::path, codec::list(directionCodec()))
        .stored("path_end", &Monster::pathEnd, sectorCodec())
        .stored("rest", &Monster::rest, amount)
        .stored("exit_count", &Monster::exitCount, amount)
        .stored("roused", &Monster::roused, amount)
        .stored("fleeing", &Monster::fleeing, amount)
        .stored("calm", &Monster::calm, amount)
        .stored("provoked", &Monster::isProvoked, codec::flag())
        .stored("memory", &Monster::memory, codec::array<4>(amount));
}

Stats statsOf(const MonsterKind& kind, const Monster& monster)
{
    Stats stats = kind.stats;
    for (const LastingEffect& lasting : monster.effects)
        addStats(stats, lasting.effect.statChanges);
    return stats;
}

int fullHealthOf(const MonsterKind& kind)
{
    return std::clamp(kind.health > 0 ? kind.health : statIn(kind.stats, Stat::MostHealth), 1, script::largestNumber);
}

int paceOf(const MonsterKind& kind)
{
    constexpr int slowest = 32;
    constexpr int quickest = 2;
    return std::max(quickest, slowest / std::max(1, kind.speed));
}

} // namespace kostka::dungeon
