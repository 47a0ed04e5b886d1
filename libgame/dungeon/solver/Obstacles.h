#pragma once

#include "libgame/dungeon/solver/Relevance.h"
#include "libgame/dungeon/solver/Walkthrough.h"

#include <stop_token>

/// Puts into words why a dungeon cannot be finished, and what a search has taken for granted.
namespace kostka::dungeon::solver {

using IsReached = std::function<bool(MapId, SectorId)>;

/// The doors at the edge of where the party can stand, each with the reason why it stays shut. Causes come before
/// their consequences. With no such door, the endings that stay out of reach.
QList<Finding> obstaclesIn(const Relevance& relevance, const IsReached& isStoodIn, const std::stop_token& stop);

/// The lines and dialogues that end the game.
QList<Location> endingsOf(const Relevance& relevance);

/// Only those that bear on this adventure.
QList<Text> assumptionsFor(const Relevance& relevance);

} // namespace kostka::dungeon::solver
