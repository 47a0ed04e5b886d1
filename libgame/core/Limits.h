#pragma once

#include <QtGlobal>

/// Input beyond these is refused at once. The manual states them.
namespace kostka::limits {

constexpr qint64 fileMebibytes = 64;
constexpr qint64 fileBytes = fileMebibytes * 1024 * 1024;
constexpr qint64 assetMebibytes = 24; ///< in Base64, beside the largest map, they still fit in a file
constexpr int nesting = 64;
constexpr int sectors = 65'535;
constexpr int combatants = 1'000;
constexpr int dice = 1'000;
constexpr int scriptLength = 200'000; ///< in characters
constexpr int scriptSteps = 100'000;

} // namespace kostka::limits
