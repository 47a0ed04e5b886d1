#pragma once

#include "libgame/dungeon/model/Map.h"

/// The items, monsters and heroes that our adventure and the examples share.
namespace kostka::dungeon::content {

// Items.cpp
namespace item {
ItemKind cellarKey();
ItemKind cryptKey();
ItemKind belfryKey();
ItemKind clapper();
ItemKind weddingRing();
ItemKind complaint();
ItemKind stone();
ItemKind dart();
ItemKind potion();

ItemKind knife();
ItemKind staff();
ItemKind sword();
ItemKind axe();
ItemKind hammer();

ItemKind shield();
ItemKind helmet();
ItemKind mail();
ItemKind luckyRing();
ItemKind amulet();
} // namespace item

// Creatures.cpp. An adventure with a caster or a speaker needs its script too.
namespace creature {
MonsterKind rat();
MonsterKind bat();
MonsterKind slime();
MonsterKind goblin();
MonsterKind sentry();
MonsterKind trickster();
MonsterKind shaman();
MonsterKind skeleton();
MonsterKind warden();
MonsterKind spider();
MonsterKind galeBat();
MonsterKind night();

/// Someone who stays put, and has the dialogue's name.
MonsterKind speaker(const Script& dialogue, const QString& picture);
} // namespace creature

/// Gives the adventure our four heroes, with their equipment and spells.
void addParty(Adventure& adventure);

} // namespace kostka::dungeon::content
