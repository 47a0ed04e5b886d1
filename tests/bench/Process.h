#pragma once

#include <QString>

/// What Linux says of a running process.
namespace kostka::bench {

/// `field` is VmRSS for now, or VmHWM for the peak.
double mebibytesOf(qint64 process, const QString& field);

/// Over all threads.
double processorMilliseconds(qint64 process);

} // namespace kostka::bench
