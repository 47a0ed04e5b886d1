#pragma once

#include "libgame/core/Result.h"

#include <QCommandLineParser>

#include <functional>

/// The files that commands write. Nobody can be asked before one is replaced, so the old one is kept.
namespace kostka::cli {

QCommandLineOption overwriteOption();

/// Calls `write`, which writes the file. Any other content that it had is kept beside it, and a remark says where.
Result<> writeKeepingOld(const QString& path, const std::function<Result<>()>& write);

/// The same for OUT, the last argument of a command that has overwriteOption().
Result<> writeOutput(const QCommandLineParser& parser, const std::function<Result<>(const QString& path)>& write);
Result<> writeOutput(const QCommandLineParser& parser, const Result<QByteArray>& bytes);

} // namespace kostka::cli
