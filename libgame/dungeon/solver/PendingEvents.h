#pragma once

#include "libgame/dungeon/solver/Relevance.h"

/// What is still under way on the party's map.
namespace kostka::dungeon::solver {

/// Whether a door, a thrown thing or a monster on an errand is on its way.
bool isSettling(const World& world, const Relevance& relevance);

/// The ticks until a timer next does something relevant. While a timer runs, the solver calls the state a race.
std::optional<int> ticksOnTimer(const World& world, const Relevance& relevance);

} // namespace kostka::dungeon::solver
