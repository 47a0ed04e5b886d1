#pragma once

#include "libgame/dungeon/content/Site.h"

namespace kostka::dungeon::content::example {

struct Lesson
{
    QString title;
    QString whatToTry;  ///< the first message
    QString howItWorks; ///< the note on the start
};

/// Draws the first map, which is added if need be. The party starts on the S, facing east.
Site stage(Adventure& adventure, const Lesson& lesson, const QStringList& plan, Decor decor = {});

// ExamplesOfWays.cpp
Adventure leverAndDoor();
Adventure secrets();
Adventure plate();
Adventure pitAndStairs();
Adventure teleport();
Adventure oneWay();
Adventure twoMaps();

// ExamplesOfPrograms.cpp
Adventure keyAndLock();
Adventure timedGate();
Adventure codeLock();
Adventure logic();
Adventure flags();
Adventure traps();
Adventure niche();

// ExamplesOfCreatures.cpp
Adventure alarmAndNoise();
Adventure arrows();
Adventure sending();
Adventure specprocs();
Adventure conversation();
Adventure spells();

} // namespace kostka::dungeon::content::example
