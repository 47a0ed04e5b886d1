#pragma once

#include "libgame/szewc/engine/Graph.h"

namespace kostka::szewc::engine {

/// A hash that tells different graphs apart, and is nearly always the same for graphs of one form, however their joints
/// are numbered. That covers every symmetry of a board, and many more.
quint64 keyOf(const Graph& graph);

} // namespace kostka::szewc::engine
