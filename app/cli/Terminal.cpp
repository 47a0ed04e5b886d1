#include "app/cli/Terminal.h"
#include "app/cli/Console.h"

#include <iostream>

#ifdef Q_OS_WIN
#include <io.h>
#else
#include <unistd.h>
#endif

#ifdef KOSTKA_HAS_LIBEDIT
#include <editline/readline.h>
#endif

namespace kostka::cli {

bool isInteractive()
{
    return isatty(0) != 0 && isatty(1) != 0;
}

#ifdef KOSTKA_HAS_LIBEDIT

std::optional<QString> askForLine(const char* prompt, const std::function<QStringList(const QString&)>& complete)
{
    // libedit takes plain functions, and completes words; with no separators the whole line is one word.
    static std::function<QStringList(const QString&)> completer;
    static char noSeparators[] = "";

    completer = [complete](const QString& typed) {
        // libedit prints them as they are.
        QStringList lines = complete(typed);
        lines.removeIf([](const QString& line) { return harmless(line) != line; });
        return lines;
    };
    rl_basic_word_break_characters = rl_completer_word_break_characters = noSeparators;
    static constexpr auto nthCompletion = [](const char* line, int index) -> char* {
        const QStringList lines = completer(QString::fromLocal8Bit(line));
        return index < lines.size() ? strdup(lines[index].toLocal8Bit().constData()) : nullptr;
    };

    // Without this function libedit takes the lines for file names, and escapes their spaces.
    rl_attempted_completion_function = [](const char* line, int /*start*/, int /*end*/) {
        rl_attempted_completion_over = 1;
        return rl_completion_matches(line, nthCompletion);
    };

    const std::unique_ptr<char, decltype(&free)> line(readline(prompt), free);
    if (!line)
        return std::nullopt;

    if (*line != '\0')
        add_history(line.get());
    return QString::fromLocal8Bit(line.get());
}

#else

std::optional<QString> askForLine(const char* prompt, const std::function<QStringList(const QString&)>& /*complete*/)
{
    std::cout << prompt << std::flush;

    std::string line;
    return std::getline(std::cin, line) ? std::optional(QString::fromStdString(line)) : std::nullopt;
}

#endif

} // namespace kostka::cli
