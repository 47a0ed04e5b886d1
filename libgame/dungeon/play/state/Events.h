#pragma once

#include "libgame/dungeon/model/GameEvent.h"
#include "libgame/dungeon/multiactions/Multiaction.h"
#include "libgame/dungeon/play/state/Ids.h"
#include "libgame/dungeon/play/state/Party.h"

namespace kostka::dungeon {
namespace event {

enum class SoundCue {
    File,  ///< one of the author's
    Music, ///< a piece that interrupts the playlist
    Step,
    Bump,
    Door,
    Lever,
    Plate,
    Locked,
    Unlocked,
    Take,
    Drop,
    Throw,
    Splash,
    Fall,
    Teleport,
    Alarm,
    Swing,
    Hit,
    Death,
    Spell,
    Shout,
    Drink,
    LevelUp,
    Flute,
};

/// One that is played once. Loops and music are a part of the world.
struct SoundPlayed
{
    SoundCue cue = SoundCue::File;
    MapId map;
    SectorId sector;
    std::optional<Direction> side;
    bool isAtParty = false; ///< at that moment
    op::PlaySound line;     ///< for a file
};

/// What monsters hear.
struct Noise
{
    SectorId source;
    std::vector<std::vector<SectorId>> reached; ///< by distance from the source; only while tracing
};

/// An attack or a spell reaches one of its targets. Any Blow that it causes follows.
struct Strike
{
    enum class Kind { Blow, Shot, Spell };

    Kind kind = Kind::Blow;
    Someone by;
    Someone at;
    SectorId from;
    SectorId to;
    script::Element element = script::Element::None;
    Effectiveness effectiveness = Effectiveness::Normal;
    QString picture;         ///< of the weapon that is swung or thrown; empty for claws, fists and arrows
    bool isFriendly = false; ///< a spell on the caster's own side
};

/// Someone was hurt or healed.
struct Blow
{
    Someone who;
    SectorId sector;
    int change = 0; ///< of health: below 0 for a wound, 0 for a blow that did no harm
};

/// The author wants the game saved here.
struct SaveWanted
{};

/// Only while tracing.
struct Trace
{
    enum class Kind { Sent, Received, Line };

    Kind kind = Kind::Line;
    Location location;
    Text text;
};

} // namespace event

using Event =
    std::variant<event::SoundPlayed, event::Noise, event::Strike, event::Blow, event::SaveWanted, event::Trace>;

/// What has happened since somebody last asked. It is no part of the world, and is not saved.
struct EventQueue
{
    static constexpr qsizetype most = 1000; ///< beyond that, the oldest are forgotten

    QList<Event> events;
    QList<GameEvent> forHooks; ///< their programs run when the engine settles
    bool isTracing = false;
};

} // namespace kostka::dungeon
