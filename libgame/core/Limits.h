#pragma once

#include <QtGlobal>

/// Input beyond these is refused at once, and whatever is within them is read within 1 GiB. The manual states them.
namespace kostka::limits {

constexpr qint64 mebibyte = 1024LL * 1024;

constexpr qint64 fileMebibytes = 128;
constexpr qint64 fileBytes = fileMebibytes * mebibyte;
constexpr qint64 textMebibytes = 64; ///< of a file that must be decoded, or that holds creatures
constexpr qint64 textBytes = textMebibytes * mebibyte;
constexpr qint64 dataMebibytes = 768; ///< that reading a JSON file may take, as scanJson() reckons
constexpr qint64 dataBytes = dataMebibytes * mebibyte;
constexpr int nesting = 64;
constexpr int lineLength = 30'000; ///< typed or piped; below the length at which a QLineEdit cuts text off

constexpr int maps = 1'000;
constexpr int sectors = 65'535;
constexpr qint64 assetMebibytes = 24;
constexpr int scriptLength = 200'000; ///< in characters
constexpr int allScriptsLength = 10'000'000;
constexpr int scriptSteps = 100'000;
constexpr int skeldalBlocks = 10'000;
constexpr qint64 skeldalKindMebibytes = 16;

constexpr int combatants = 1'000;
constexpr int fightEntries = 300'000; ///< log lines, effects, combatants and stat blocks, also those put aside
constexpr int dice = 1'000;

constexpr int records = 100'000;            ///< in a file of creatures
constexpr qint64 recordMebibytes = 8;       ///< of one of those
constexpr qint64 allRecordsMebibytes = 384; ///< that they may take once they are read
constexpr int cells = 4'000'000;            ///< of a table, or elements of XML
constexpr int entityUses = 10'000;

constexpr int soundSamples = 67'000'000; ///< as a WAV file they stay within fileBytes
constexpr qint64 undoBytes = 256 * mebibyte;

} // namespace kostka::limits
