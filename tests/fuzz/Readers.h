#pragma once

#include "libgame/core/Result.h"

#include <functional>

namespace kostka::test {

struct Reading
{
    bool isAccepted = false; ///< of typed lines, at least one
    QString fault;           ///< what went wrong, or nothing; a refusal is not wrong
};

/// One of our readers of files or typed lines. Skeldal's formats and scripts have targets of their own.
struct Reader
{
    QString name;
    std::function<QList<QByteArray>()> samples;

    /// Reads the bytes and uses what is accepted.
    std::function<Reading(const QByteArray&)> read;
};

const std::vector<Reader>& readers();

} // namespace kostka::test
