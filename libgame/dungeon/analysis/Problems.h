#pragma once

#include "libgame/dungeon/model/Map.h"

#include <stop_token>

namespace kostka::dungeon {

/// An error would break play: no start, or a reference to nothing.
enum class Severity { Error, Warning };

struct Problem
{
    Severity severity = Severity::Warning;
    QString key; ///< names the rule in any language, such as "dangling-exit"
    Location location;
    Text text; ///< without the place
    Text fixTitle;
    std::function<void(Adventure&)> fix; ///< for the adventure that was checked; empty if none is obvious
};

/// Errors come first. Any thread may ask; one that is told to stop gets nothing.
std::vector<Problem> findProblems(const Adventure& adventure, const std::stop_token& stop = {});

/// "Cellar, sector 12, north, line 3". The map is named if there are several, or if nothing else is.
Text whereIs(const Adventure& adventure, const Location& location);

} // namespace kostka::dungeon
