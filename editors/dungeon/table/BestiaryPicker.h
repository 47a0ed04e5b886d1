#pragma once

#include "editors/dungeon/table/TableSession.h"

namespace kostka::dungeon {

/// Lets the author search the tracker's bestiary, and hands over the creature that is chosen.
void askForCreature(QWidget* parent, TableSession& table, const std::function<void(const combat::Creature&)>& take);

} // namespace kostka::dungeon
