#pragma once

#include "libgame/core/Text.h"

#include <QCommandLineParser>

namespace kostka::cli {

/// For every command that imports text.
QCommandLineOption encodingOption();

/// Empty if the encoding is to be detected.
QByteArray chosenEncoding(const QCommandLineParser& parser);

/// Says on standard error what was assumed about a file.
void printGuess(const QString& path, const Text& guess);

} // namespace kostka::cli
