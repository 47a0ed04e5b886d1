#pragma once

namespace kostka::dungeon {

/// What op::HookEvent can watch for. The values are Skeldal's.
enum class GameEvent {
    LeavingMap,
    BeforeSleep,
    AfterSleep,
    BeforeSaving,
    AfterSaving,
    BeforeCasting,
    AfterCasting,
    BeforeAutomap,
    AfterAutomap,
    BeforeFight,
    AfterFight,
    BeforeBook,
    AfterBook,
    Round,
    ManDies,
    WomanDies,
    EveryoneDies,
    ManHit,
    WomanHit,
    RuneFound,
    ItemPickedUp,
    Step,
    Turn,
    Alarm,
    FireMagic,
    WaterMagic,
    EarthMagic,
    AirMagic,
    MindMagic,
    FirstSpell,
    LastSpell = 37,
    FirstTimer,
    LastTimer = 41,
    FirstTune,
    LastTune = 49,
};

constexpr bool isTimer(GameEvent event)
{
    return event >= GameEvent::FirstTimer && event <= GameEvent::LastTimer;
}

} // namespace kostka::dungeon
