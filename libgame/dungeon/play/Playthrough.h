#pragma once

#include "libgame/dungeon/play/state/Events.h"
#include "libgame/dungeon/play/state/Move.h"
#include "libgame/dungeon/play/state/World.h"
#include "libgame/dungeon/script/Compiler.h"

#include <chrono>

namespace kostka::dungeon {

class Engine;

struct PlayOptions
{
    MapId map;
    std::optional<Place> start; ///< instead of that map's own
    bool peaceful = false;
    bool tracing = false; ///< from the first moment on
};

struct CastableSpell
{
    ScriptId id;
    Text name;
    script::SpellHeader header; ///< its cost and target
    bool canBeCast = false;     ///< now: the hero is up, has the mana, and in a fight the turn
};

/// An adventure being played. Copies are cheap, and independent of each other.
class Playthrough
{
public:
    /// How long a tick lasts in real time.
    static constexpr std::chrono::milliseconds tickLength{120};

    /// Fails if there is no place to start from.
    static Result<Playthrough> begin(const Adventure& adventure, Random random = Random(),
                                     const PlayOptions& options = {});

    /// Goes on from a world, if a game can be in that state.
    static Result<Playthrough> resume(const World& world);

    const World& world() const { return m_world; }
    const script::CompiledScripts& scripts() const { return *m_scripts; }

    /// Makes a move and lets one tick pass. A refusal says why, and changes nothing.
    /// In a fight, time first runs on until a hero has the turn.
    Result<> perform(const PartyMove& move);

    void wait(qint64 ticks = 1);

    /// For the game events that only a screen knows of. Returns whether the usual outcome should follow.
    bool notify(GameEvent event);

    /// Raises "Map entered" for a game that the player has loaded, unless that is in a fight or a dialogue.
    void reenterMap();

    /// Whether waiting would change anything but the time.
    bool isBusy() const;

    /// Those that compile.
    QList<CastableSpell> spellsOf(HeroId hero) const;

    /// What has happened since the last call, oldest first.
    QList<Event> takeEvents() { return std::exchange(m_eventQueue.events, {}); }

    /// Drops the events and the messages so far, which keeps the many games of a search small.
    void forgetHistory();

    void setTracing(bool isOn) { m_eventQueue.isTracing = isOn; }

private:
    explicit Playthrough(World world);

    /// Each new engine has a fresh budget of script steps.
    Engine newEngine();

    Result<> attempt(const PartyMove& move);

    /// Lets time pass until a hero can act. Returns whether one can.
    bool awaitTurn();
    void rest();

    World m_world;
    std::shared_ptr<const script::CompiledScripts> m_scripts;
    EventQueue m_eventQueue;
};

} // namespace kostka::dungeon
