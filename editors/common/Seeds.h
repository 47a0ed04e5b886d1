#pragma once

#include <QtGlobal>

namespace kostka {

/// A seed for a new game.
quint64 freshSeed();

/// From now on freshSeed() gives the sequence that `first` determines, so that a test can be replayed.
void fixSeeds(quint64 first);

} // namespace kostka
