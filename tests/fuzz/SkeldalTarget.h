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
