#pragma once

#include "libgame/dungeon/edit/Contents.h"
#include "libgame/dungeon/play/state/Move.h"
#include "libgame/dungeon/play/state/World.h"

/// What a player's screen and the engine ask about a world. Party.h has a hero's stats.
namespace kostka::dungeon {

struct Reachable
{
    ItemId item;
    ItemPlace itemPlace = ItemPlace::Floor;

    bool operator==(const Reachable&) const = default;
};

/// What can be taken now: from the niche ahead, the floor, and beyond the side ahead.
QList<Reachable> withinReach(const World& world);

/// Whether something can be left there now.
bool canReach(const World& world, ItemPlace itemPlace);

/// In the hand and the pack, and worn.
int countCarried(const World& world, ItemId item);

/// Empty outside a fight, and while a monster or an effect has the turn.
std::optional<HeroId> actingHero(const World& world);

/// The monster ahead that has a dialogue; null if there is none.
const Monster* speakerAhead(const World& world);

/// Talks to whoever stands ahead, tries the right key in a lock, or else touches the side.
PartyMove touchingMove(const World& world);

/// The one move that needs no choice: it closes last words, strikes in a fight, or else touches.
PartyMove obviousMove(const World& world);

/// Whether every hero who is up has the condition.
bool partyIs(const World& world, Condition condition);

/// Magical light gives true seeing, which shows the side for what it is: it should not be drawn.
bool isExposedIllusion(const World& world, Place side);

/// Translated, if it is one of ours.
Text nameOf(const World& world, ItemId item);
Text nameOf(const World& world, Someone who);

/// The journal's entries under a quest, or those under none, oldest first.
QList<Text> storyOf(const World& world, QuestId quest = {});

/// The quests in the journal, in the order in which they began.
QList<QuestId> questsOf(const World& world);
bool isCompleted(const World& world, QuestId quest);

/// In the fight, if there is one.
bool takesPart(const World& world, Someone who);

bool hasBody(const World& world, const Monster& monster);

/// The monsters that take up the sector, and weigh on its plate.
std::vector<MonsterId> standingIn(const World& world, SectorId sector);

} // namespace kostka::dungeon
