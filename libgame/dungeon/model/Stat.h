#pragma once

#include "libgame/dungeon/model/Item.h"

namespace kostka::dungeon {

/// The places in Stats.
enum class Stat {
    Strength,
    Magic,
    Mobility,
    Dexterity,
    MostHealth,
    MostStamina,
    MostMana,
    LeastDefence,
    MostDefence,
    LeastAttack,
    MostAttack,
    FireResistance, ///< in percent, like the next four
    WaterResistance,
    EarthResistance,
    AirResistance,
    MindResistance,
    HealthRecovery,
    ManaRecovery,
    StaminaRecovery,
    LeastMagicAttack,
    MostMagicAttack,
    AttackElement,
    ExtraDamage,
    Conditions,
};

/// The bits of Stat::Conditions. The values are Skeldal's.
enum class Condition {
    Invisible = 1 << 0,
    EyeForAnEye = 1 << 1,
    TurnsTheCheek = 1 << 2,
    Drains = 1 << 3,
    ManaShield = 1 << 4,
    HalfDamage = 1 << 5,
    CappedDamage = 1 << 6,
    Blind = 1 << 7,
    Regenerating = 1 << 8,
    FrostProof = 1 << 9,
    HeatProof = 1 << 10,
    KnocksBack = 1 << 11,
    Afraid = 1 << 12,
    Petrified = 1 << 13,
    Levitating = 1 << 14,
    Demon = 1 << 15,
};

constexpr int statIn(const Stats& stats, Stat stat)
{
    return stats[size_t(stat)];
}

constexpr bool hasCondition(const Stats& stats, Condition condition)
{
    return (statIn(stats, Stat::Conditions) & int(condition)) != 0;
}

/// Those not named are 0.
Stats statsWith(std::initializer_list<std::pair<Stat, int>> values);

/// Numbers add up, to a million at most either way. Conditions join, and an attack's element is replaced.
void addStats(Stats& stats, const Stats& changes);

} // namespace kostka::dungeon
