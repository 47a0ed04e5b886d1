#pragma once

#include <QString>

namespace kostka::test {

/// A file in tests/data.
QString dataFile(const QString& name);

/// A file of the reference material beside the checkout, which may be absent.
QString sharedFile(const QString& name);

/// BILA_VEZ.MAP of Gates of Skeldal: where KOSTKA_WHITE_TOWER says, or among that material. It may be absent.
QString whiteTowerFile();

/// These throw if the file cannot be used.
QByteArray contentOf(const QString& path);
QString written(const QString& path, const QByteArray& bytes);

} // namespace kostka::test
