#pragma once

#include <QStringList>

#include <functional>
#include <optional>

namespace kostka::cli {

/// Whether a person is typing, as opposed to a program or a file.
bool isInteractive();

/// Reads a line from a person, with editing, history and completion on Tab where libedit is there. Empty at the end.
/// `complete` gives whole lines that begin like its argument.
std::optional<QString> askForLine(const char* prompt, const std::function<QStringList(const QString&)>& complete);

} // namespace kostka::cli
