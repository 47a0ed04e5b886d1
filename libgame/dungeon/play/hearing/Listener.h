#pragma once

#include "libgame/audio/Requests.h"
#include "libgame/dungeon/play/state/Events.h"
#include "libgame/dungeon/play/state/World.h"

namespace kostka::dungeon {

/// What the player hears at one moment.
struct Heard
{
    std::vector<audio::SoundEffect> effects; ///< those that begin now; no sound twice
    std::vector<audio::Loop> loops;
    audio::MusicRequest playlist;
};

/// Follows one game, and turns what happens in it into sound. It changes nothing in the world.
class Listener
{
public:
    /// Only the loudest are heard, so that they leave voices for the effects.
    static constexpr size_t mostLoops = 8;

    explicit Listener(const World& world);

    /// `events` are those since the last call.
    Heard listen(const World& world, const QList<Event>& events);

private:
    qint64 m_tick;
    MapId m_map;
    bool m_wasOver;
    std::vector<MonsterId> m_enemies;
    audio::Sound m_interlude;
    int m_interludeNumber = 0;
    Random m_random;
};

} // namespace kostka::dungeon
