#pragma once

#include "libgame/core/Result.h"

#include <QByteArray>

namespace kostka::combat {

/// Each document of the YAML as a line of JSON, in file order, with aliases and merge keys filled in. Refuses what is
/// too long or too deep, or grows too much through its aliases. Errors count lines from `firstLine`.
Result<QByteArray> jsonOfYaml(const QByteArray& utf8, qsizetype firstLine = 1);

} // namespace kostka::combat
