#include "libgame/dungeon/play/World.h"

namespace kostka::dungeon {

bool Speech::operator==(const Speech& other) const
{
    return speaker.toString() == other.speaker.toString() && words.toString() == other.words.toString();
}

Monster& World::edit(MonsterId id)
{
    return *std::ranges::lower_bound(here().monsters, id, {}, &Monster::id);
}

const Monster* World::find(MonsterId id) const
{
    const auto found = std::ranges::lower_bound(here().monsters, id, {}, &Monster::id);
    return found != here().monsters.end() && found->id == id ? &*found : nullptr;
}

std::vector<HeroId> World::heroesUp() const
{
    std::vector<HeroId> ids;
    for (HeroId id; has(id); ++id.value) {
        if (hero(id).isUp())
            ids.push_back(id);
    }
    return ids;
}

} // namespace kostka::dungeon
