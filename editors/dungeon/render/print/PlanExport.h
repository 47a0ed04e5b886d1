#pragma once

#include "editors/dungeon/render/print/PrintOptions.h"
#include "libgame/dungeon/formats/Imported.h"

#include <stop_token>

/// These need a QGuiApplication for its fonts, and may run on any thread.
namespace kostka::dungeon {

/// Writes one file, or after a failure or a request to stop none. Returns what the format could not hold.
Result<Losses> exportPlan(const Adventure& adventure, PlanFormat format, const PrintOptions& options,
                          const QString& path, const std::stop_token& stop = {});

/// How many pages a PDF would have, even if that is over printLimits::pages. 0 if there can be none.
int pageCount(const Adventure& adventure, const PrintOptions& options);

} // namespace kostka::dungeon
