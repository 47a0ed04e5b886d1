#pragma once

#include <QByteArrayList>
#include <QString>

namespace kostka::test {

/// Reads the bytes as each of Skeldal's files. Whatever is accepted is saved as a dungeon, reopened and exported.
/// Returns what went wrong, or nothing.
QString skeldalFault(const QByteArray& input);

/// Files of each kind from our own writer.
QByteArrayList skeldalSeeds();

} // namespace kostka::test

// What libFuzzer calls. With KOSTKA_FUZZ_SEEDS in the environment, the seeds are first written to that folder.
// NOLINTBEGIN(readability-identifier-naming)
extern "C" int LLVMFuzzerInitialize(int* argumentCount, char*** arguments);
extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size);
// NOLINTEND(readability-identifier-naming)
