#pragma once

#include "editors/dungeon/table/Tracker.h"

namespace kostka::dungeon {

/// Lets the author search the tracker's bestiary, and hands over the creature that is chosen.
void askForCreature(QWidget* parent, Tracker& tracker, const std::function<void(const combat::Creature&)>& take);

} // namespace kostka::dungeon
