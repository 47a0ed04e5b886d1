#pragma once

#include "libgame/dungeon/solver/Solver.h"

namespace kostka::dungeon::solver {

/// A move after which the game can no longer be finished, although the party lives.
struct DeadEnd
{
    Walkthrough way; ///< its last stage is the fatal one

    const Finding& mistake() const { return way.stages.constLast().macroMove; }
};

struct DeadEnds
{
    QList<DeadEnd> found; ///< each is proved, and comes with one example
    bool isComplete = false;
    Text summary;
    QList<Finding> hindrances; ///< why it is not complete
    qint64 states = 0;
};

/// `solution` is a finishable one of the same adventure and seed. Any thread may ask.
DeadEnds findDeadEnds(const Adventure& adventure, const Solution& solution, const SolverOptions& solverOptions = {});

} // namespace kostka::dungeon::solver
