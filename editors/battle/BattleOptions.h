#pragma once

#include "libgame/battle/Battle.h"

#include <chrono>

namespace kostka {
class Settings;
}

namespace kostka::battle {

/// What the tab remembers from one battle to the next.
struct BattleOptions
{
    /// The share of their normal length that animations take, in hundredths.
    enum class Speed { Slow = 200, Normal = 100, Fast = 50, VeryFast = 20, Instant = 0 };

    /// The best level's time for a move, in milliseconds.
    enum class Thinking { Glance = 100, Short = 500, Second = 1000, Long = 3000, VeryLong = 10'000 };

    BattleSeats seats{person, Level::Strong};
    Speed speed = Speed::Normal;
    Thinking thinking = Thinking::Second;
    bool showsEnemyReach = false;
    bool suitsColourBlind = false;

    static BattleOptions in(const Settings& settings);
    void storeIn(Settings& settings) const;

    /// How long something takes at this speed.
    std::chrono::milliseconds paced(std::chrono::milliseconds normal) const { return normal * int(speed) / 100; }

    static Description<BattleOptions> describe();
    bool operator==(const BattleOptions&) const = default;
};

/// How long an animation takes at the tab's speed and that of the preferences together.
std::chrono::milliseconds animationLength(const Settings& settings, std::chrono::milliseconds normal);

} // namespace kostka::battle
