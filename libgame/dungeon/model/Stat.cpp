#include "libgame/dungeon/model/Stat.h"

namespace kostka::dungeon {

Stats statsWith(std::initializer_list<std::pair<Stat, int>> values)
{
    Stats stats{};
    for (const auto& [stat, value] : values)
        stats[size_t(stat)] = value;
    return stats;
}

void addStats(Stats& stats, const Stats& changes)
{
    constexpr qint64 largest = 1'000'000;

    for (size_t i = 0; i < stats.size(); ++i) {
        if (Stat(i) == Stat::Conditions)
            stats[i] |= changes[i];
        else if (Stat(i) != Stat::AttackElement)
            stats[i] = int(std::clamp(qint64(stats[i]) + changes[i], -largest, largest));
        else if (statIn(changes, Stat::MostMagicAttack) > 0)
            stats[i] = changes[i];
    }
}

} // namespace kostka::dungeon
