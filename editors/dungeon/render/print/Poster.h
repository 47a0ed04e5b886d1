#pragma once

#include "editors/dungeon/render/print/Printout.h"

/// One picture with the title, the layers one under another, and the key.
namespace kostka::dungeon {

Result<PrintedFile> pngPoster(const Printout& printout, const std::stop_token& stop);
Result<PrintedFile> svgPoster(const Printout& printout, const std::stop_token& stop);

} // namespace kostka::dungeon
