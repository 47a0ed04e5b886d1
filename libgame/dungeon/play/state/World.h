#pragma once

#include "libgame/core/Random.h"
#include "libgame/dungeon/model/GameEvent.h"
#include "libgame/dungeon/play/state/Automap.h"
#include "libgame/dungeon/play/state/Fight.h"
#include "libgame/dungeon/play/state/MessageLog.h"
#include "libgame/dungeon/play/state/Monster.h"
#include "libgame/dungeon/play/state/Party.h"
#include "libgame/dungeon/script/State.h"

#include <bitset>
#include <map>
#include <set>

namespace kostka::dungeon {

struct DelayedAction
{
    Action action;
    qint64 dueTick = 0;

    static Description<DelayedAction> describe();
    bool operator==(const DelayedAction&) const = default;
};

/// An item in the air.
struct FlyingThing
{
    static constexpr int sectorDepth = 128;
    static constexpr int slowest = 8;
    static constexpr int fastest = 64;
    static constexpr int rangeOfThrow = 4;
    static constexpr int rangeOfTrap = 64;

    ItemId item;
    Place place;                   ///< its sector, and the way it flies
    int depth = 0;                 ///< from -64 where it enters the sector to 63 where it leaves
    int across = 250;              ///< of 500
    int height = 160;              ///< of 320
    int speed = fastest;           ///< in depth a tick
    int range = 0;                 ///< how many more sectors it can enter
    std::optional<HeroId> thrower; ///< empty for a trap's

    static Description<FlyingThing> describe();
    bool operator==(const FlyingThing&) const = default;
};

/// A sound that goes on until another line replaces it.
struct SoundLoop
{
    static constexpr qsizetype most = 256; ///< in a map; beyond that, the oldest ends

    Place place;
    op::PlaySound line;

    static Description<SoundLoop> describe();
    bool operator==(const SoundLoop&) const = default;
};

/// A program that waits for a game event.
struct Hook
{
    Place side;
    bool suppressesOutcome = false;
    int argument = 0;
    qint64 dueTick = 0; ///< of a timer, or of the next round outside a fight; else 0

    static Description<Hook> describe();
    bool operator==(const Hook&) const = default;
};

/// What moves and waits in the sides of one map.
struct MovingParts
{
    std::set<Place> animated;
    std::map<Place, SideFlags> notedFlags; ///< what a moving door's maskable flags will be
    QList<DelayedAction> delayed;          ///< oldest first
    std::set<std::pair<Place, LineId>> spentLines;
    QList<SoundLoop> soundLoops; ///< oldest first

    static Description<MovingParts> describe();
    bool operator==(const MovingParts&) const = default;
};

/// A map's state in play, beyond its Map record. Its time stands still while the party is elsewhere.
struct MapState
{
    QList<Monster> monsters; ///< in the order of their ids
    QList<Monster> reviving; ///< the dead that will come back, under new ids
    QList<FlyingThing> flying;
    Automap automap;
    MovingParts parked; ///< while the party is elsewhere; `dueTick` then counts from its return

    static Description<MapState> describe();
    bool operator==(const MapState&) const = default;
};

/// Two are equal if they read alike.
struct Speech
{
    Text speaker; ///< empty for narration
    Text words;

    bool operator==(const Speech& other) const;
};

/// A dialogue as the player sees it. Where it stands is in World::scriptState.
struct Conversation
{
    std::optional<MonsterId> monster; ///< who is spoken to, unless a side began it
    QList<Speech> said;               ///< since the last answer
    MessageLog answers;               ///< with none, those were the last words, and the next move clears them
    QString portrait;                 ///< of the speaker; if empty, the monster's own picture
    QString picture;                  ///< shown with the words

    static Description<Conversation> describe();
    bool operator==(const Conversation&) const = default;
};

/// Heroes who wait while others go on. They weigh on a plate; nothing else notices them.
struct WaitingGroup
{
    Place place;
    QList<Hero> heroes;

    static Description<WaitingGroup> describe();
    bool operator==(const WaitingGroup&) const = default;
};

/// An entry in the journal. One without words only begins or completes its quest.
struct StoryEntry
{
    static constexpr qsizetype most = 10'000;

    MapId map;
    TextId text;   ///< one of that map's
    QString words; ///< or else a script's, as the author wrote them
    QuestId quest;
    bool completes = false; ///< the quest

    static Description<StoryEntry> describe();
    bool operator==(const StoryEntry&) const = default;
};

/// Everything that changes in play. It has its own copy of the adventure, so the author's stays as it was:
/// doors move in that copy, and items lie in its piles and niches. Its MovingParts is that of the party's map.
struct World : MovingParts
{
    /// The limit on kinds of item, on items in the pack and on things in the air, however many a script asks for.
    static constexpr qsizetype mostThings = 65'535;

    Adventure adventure;
    QList<MapState> mapStates; ///< by MapId
    qsizetype mapIndex = 0;
    Place party;
    bool alive = true;
    bool finished = false;
    bool peaceful = false; ///< hostile monsters stand still, and fall when met
    qint64 tick = 0;
    Random random;

    QList<Hero> heroes;          ///< of the group that moves, which is "the party" everywhere else
    QList<WaitingGroup> waiting; ///< on the same map; the first is the next to move
    QList<ItemId> pack;          ///< shared by all, in the order of finding
    std::optional<ItemId> hand;
    int money = 0;
    std::map<ItemId, int> drawnMana; ///< from the wand of each kind that is in use
    qint64 litUntil = 0;             ///< by magic

    MonsterId lastMonsterId;
    std::optional<Fight> fight;
    std::optional<Conversation> conversation;

    std::bitset<op::gameFlagCount> gameFlags;
    ActionCode lastAction = ActionCode::None; ///< that any side received
    std::map<int, QString> codeLocks;         ///< the last characters entered in each
    script::State scriptState;                ///< variables, visited paragraphs and the dialogue that waits

    QList<ScriptId> waitingScripts;  ///< dialogues that begin when no fight and no other dialogue goes on
    std::map<GameEvent, Hook> hooks; ///< until the party leaves the map
    QString ending;                  ///< the author's words for the end of the game

    MessageLog messages;
    QList<StoryEntry> story; ///< the journal, oldest first
    QList<BookId> booksRead;
    std::optional<ShopId> shop; ///< that is open; its stock changes in `adventure`
    std::optional<BookId> book; ///< that is open
    QString playlist;           ///< the one that plays, as its map text has it

    const Map& map() const { return adventure.maps[mapIndex]; }
    MapId mapId() const { return MapId(int(mapIndex)); }
    const MapState& here() const { return mapStates[mapIndex]; }
    MapState& here() { return mapStates[mapIndex]; }

    bool isOver() const { return !alive || finished; }
    bool isLit() const { return tick < litUntil; }

    /// Time stands still while a dialogue waits for an answer.
    bool isTalking() const { return scriptState.isTalking(); }

    // These need one that exists; a monster, on the party's map.
    const Hero& hero(HeroId id) const { return heroes[id.value]; }
    Hero& edit(HeroId id) { return heroes[id.value]; }
    Monster& edit(MonsterId id);

    bool has(HeroId id) const { return id.value >= 0 && id.value < heroes.size(); }
    std::vector<HeroId> heroesUp() const;

    /// With those who wait.
    qsizetype partySize() const;

    /// Null if it is dead, or on another map.
    const Monster* find(MonsterId id) const;

    /// Null if the adventure lacks it, which no living monster's does.
    const MonsterKind* kindOf(const Monster& monster) const { return adventure.monsterKind(map(), monster.kind); }

    /// Says why no game can be in this state.
    Result<> validate() const;

    static Description<World> describe();
    bool operator==(const World&) const = default;
};

/// Says that a field of a saved game contradicts the others.
Error misfitIn(const char* field);

} // namespace kostka::dungeon
