#include "app/cli/Console.h"

#include <iostream>

namespace kostka::cli {
namespace {

void complain(const QString& message)
{
    std::cerr << "kostka-cli: " << message.toStdString() << '\n';
}

} // namespace

void printLine(const QString& line)
{
    std::cout << line.toStdString() << '\n' << std::flush;
}

ExitCode badInput(const Error& error)
{
    complain(error.message());
    return ExitCode::BadInput;
}

ExitCode wrongUsage(const QString& message)
{
    complain(message);
    return ExitCode::WrongUsage;
}

ExitCode answerEachLine(const std::function<Result<>(const QString&)>& answer)
{
    std::string bytes;

    for (qint64 number = 1; std::getline(std::cin, bytes); ++number) {
        const QString line = QString::fromStdString(bytes).remove(QChar::ByteOrderMark).trimmed();
        if (line.isEmpty() || line.startsWith(u'#'))
            continue;

        const Result<> answered =
            line.contains(QChar::Null) ? fail(Text::verbatim("This is not UTF-8 text.")) : answer(line);
        if (!answered)
            return badInput(answered.error().atLine(number).inFile("standard input"));
    }
    return ExitCode::Done;
}

} // namespace kostka::cli
