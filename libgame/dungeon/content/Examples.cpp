#include "libgame/dungeon/content/Examples.h"

#include "libgame/dungeon/content/Content.h"

namespace kostka::dungeon {

content::Site content::example::stage(Adventure& adventure, const Lesson& lesson, const QStringList& plan, Decor decor)
{
    if (adventure.maps.isEmpty())
        adventure.maps << newMap();

    const Site site(adventure, MapId(), plan, decor);
    site.map().name = lesson.title;
    site.map().start = site.at('S', Direction::East);
    site.tell(site.at('S', Direction::West), lesson.whatToTry, Trigger::MapEntered);
    site.note('S', lesson.howItWorks);
    return site;
}

const std::vector<Example>& examples()
{
    using namespace content::example;

    const auto entry = [](const char* key, Adventure (*make)()) {
        return Example{key, make().maps.first().displayName(), make};
    };
    static const std::vector<Example> all{
        entry("lever", leverAndDoor),    entry("secrets", secrets),   entry("plate", plate),
        entry("pit", pitAndStairs),      entry("teleport", teleport), entry("one-way", oneWay),
        entry("two-maps", twoMaps),      entry("key", keyAndLock),    entry("timed-gate", timedGate),
        entry("code-lock", codeLock),    entry("logic", logic),       entry("flags", flags),
        entry("traps", traps),           entry("niche", niche),       entry("alarm", alarmAndNoise),
        entry("arrows", arrows),         entry("sending", sending),   entry("specprocs", specprocs),
        entry("dialogue", conversation), entry("spells", spells),
    };
    return all;
}

} // namespace kostka::dungeon
