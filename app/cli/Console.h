#pragma once

#include "app/cli/Subcommand.h"

/// The standard streams, in UTF-8 whatever the locale.
namespace kostka::cli {

/// A terminal would obey control characters, so all but line feeds and tabs are spelt out as JSON does: \u001b.
/// Everything that is printed goes through this.
QString harmless(const QString& text);

/// Flushes, so that a program at the other end of a pipe has its answer at once.
void printLine(const QString& line);

// These write to standard error.
void printRemark(const Text& remark);
ExitCode badInput(const Error& error);
ExitCode wrongUsage(const QString& message);

/// The error of the first of these results that has one.
template <class... Results>
std::optional<Error> firstError(const Results&... results)
{
    std::optional<Error> error;
    const auto check = [&](const auto& result) {
        if (!error && !result)
            error = result.error();
    };
    (check(results), ...);
    return error;
}

/// Replaces the line of progress on standard error, if that is a terminal. An empty line clears it.
void showProgress(const QString& line);

enum class OnFailure {
    Stop, ///< so that the reader cannot mistake a later answer for the missing one
    GoOn,
};

/// Hands over each line of standard input as it comes, except blank ones and those that begin with "#".
ExitCode answerEachLine(const std::function<Result<>(const QString&)>& answer, OnFailure onFailure = OnFailure::Stop,
                        const std::function<bool()>& isDone = {});

} // namespace kostka::cli
